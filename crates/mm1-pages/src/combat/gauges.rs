//! What the gear pickers compare their choices by.

use super::matchup::Matchup;
use engine::report::Gauge;
use engine::{Report, Say, Text, say, text};
use mm1::character::{Character, Reach};
use mm1::combat::attack::Attack;
use mm1::combat::battle::{Battle, Tally};
use mm1::combat::duel::Duel;
use mm1::combat::monster::{Entry, Monster};
use mm1::party::spells::PartySpells;
use mm1::rules::Rules;
use odds::{Chance, Pace};

/// Far finer than a change is printed.
const TOLERANCE: f64 = 1e-5;
/// The fights that a party plays for each choice.
pub const FIGHTS: usize = 3000;
const WIN: Text = text!("Win");

/// The characters' damage in a round and their AC, each summed, against an average one of the monsters.
fn arms(characters: &[&Character], monsters: &[Monster], spells: PartySpells, rules: Rules) -> [Gauge; 3] {
    let damage = |reach| {
        let armed = characters.iter().filter(|character| character.weapon(reach).die > 0);
        let attacks = armed.flat_map(|character| {
            monsters.iter().map(move |monster| Attack::by_character(character, monster, reach, false, spells, rules))
        });
        attacks.map(|attack| attack.damage().mean()).sum::<f64>() / monsters.len() as f64
    };
    [
        Gauge::more(&text!("Damage"), &damage(Reach::Melee)),
        Gauge::more(&text!("Shot"), &damage(Reach::Missile)),
        Gauge::more(&text!("AC"), &characters.iter().map(|character| character.ac(rules)).sum::<i32>()),
    ]
}

async fn of_duels(
    label: Say,
    character: &Character,
    monsters: &[Monster],
    spells: PartySpells,
    rules: Rules,
    pace: &Pace,
) -> Report {
    let mut wins = 0.0;
    for monster in monsters {
        wins += Duel { character, monster, spells, rules }.solve(TOLERANCE, pace).await.win.value();
    }
    let win = Gauge { noise: 10.0 * TOLERANCE, ..Gauge::more(&label, &Chance::new(wins / monsters.len() as f64)) };
    Report {
        gauges: [win].into_iter().chain(arms(&[character], monsters, spells, rules)).collect(),
        ..Report::default()
    }
}

pub async fn against_monster(matchup: &Matchup, pace: &Pace) -> Report {
    of_duels(Say::Text(WIN), &matchup.hero.character(), &[matchup.monster()], matchup.spells, matchup.rules, pace).await
}

/// For a page with no monster: the 16 of the highest level that such a character's party usually meets.
pub async fn against_peers(character: &Character, rules: Rules, pace: &Pace) -> Report {
    let level = peers_level(character.level);
    let label = say!("Win against level {0}", level);
    of_duels(label, character, &peers(level, rules), PartySpells::default(), rules, pace).await
}

pub fn peers_level(level: i32) -> i32 {
    (level / 2 + 1).min(10)
}

pub fn peers(level: i32, rules: Rules) -> Vec<Monster> {
    Entry::of_level(level).iter().map(|entry| entry.monster(rules)).collect()
}

pub fn simulated_win(tally: &Tally) -> Gauge {
    // A share of none or all is not certain either, so one win and one loss are added.
    let share = (tally.wins + 1) as f64 / (tally.fights + 2) as f64;
    // Three standard errors of a difference: among dozens of choices, some would pass two by luck.
    let noise = 3.0 * (2.0 * share * (1.0 - share) / tally.fights as f64).sqrt();
    Gauge { noise, ..Gauge::more(&say!("Win, simulated"), &tally.share(tally.wins)) }
}

/// `monsters` are those to measure damage against; with none, the party's peers.
pub fn of_party(party: &Battle, monsters: Option<&[Monster]>, tally: &Tally) -> Report {
    let characters: Vec<&Character> = party.members.iter().map(|member| &member.character).collect();
    let highest = characters.iter().map(|character| character.level).max().unwrap_or(1);
    let monsters = monsters.map_or_else(|| peers(peers_level(highest), party.rules), <[Monster]>::to_vec);
    let win = simulated_win(tally);
    Report {
        gauges: [win].into_iter().chain(arms(&characters, &monsters, party.spells, party.rules)).collect(),
        ..Report::default()
    }
}
