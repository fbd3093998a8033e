//! A caster's spells, ranked by how often casting each wins the fight.

use super::matchup::Matchup;
use super::sampled::sampled;
use crate::names;
use crate::party::{Action, Hero, lineup};
use crate::rules::comparison::{RuleSets, beside};
use engine::report::Table;
use engine::{Say, row, say, text};
use mm1::combat::battle::{Battle, Ground, Tally};
use mm1::combat::spell::{Kind, SPELLS, Spell};
use odds::{Dice, Pace, wilson_interval};

/// Every spell plays one batch of fights. Those that may be the best play more, until their chance is known this closely.
const BATCH: usize = 200;
const MOST_FIGHTS: usize = 2000;
const CLOSELY: f64 = 0.02;
/// A fight that is longer is not won.
const MOST_ROUNDS: usize = 200;

struct Trial {
    spell: &'static Spell,
    battle: Battle,
    dice: Dice,
    tally: Tally,
}

impl Trial {
    fn new(spell: &'static Spell, matchup: &Matchup) -> Self {
        let caster = Hero { tactic: Action::Cast, spell: Some(spell), ..matchup.hero.clone() };
        let battle = Battle {
            members: vec![lineup::fighting(&caster, matchup.rules)],
            monsters: vec![matchup.monster()],
            spells: matchup.spells,
            ground: if spell.outdoors_only { Ground::Outdoors } else { Ground::Corridor },
            surprised: false,
            rules: matchup.rules,
        };
        Self { spell, battle, dice: Dice::new(1), tally: Tally::default() }
    }

    fn win(&self) -> f64 {
        self.tally.share(self.tally.wins).value()
    }

    fn interval(&self) -> (f64, f64) {
        let (low, high) = wilson_interval(self.tally.fights as u32, self.tally.wins as u32);
        (low.value(), high.value())
    }

    /// `to_beat` is what some spell surely wins.
    fn is_settled(&self, to_beat: f64) -> bool {
        let (low, high) = self.interval();
        high < to_beat || high - low <= CLOSELY
    }

    async fn play_batch(&mut self, pace: &Pace) {
        for _ in 0..BATCH {
            let ending = self.battle.fight(&mut self.dice, MOST_ROUNDS, None);
            pace.spend(self.tally.add(&self.battle, &ending)).await;
        }
    }

    fn row(&self, asked: &Spell, matchup: &Matchup) -> Vec<Say> {
        let (spell, level) = (self.spell, self.battle.members[0].character.level);
        let dice = spell.dice(level);
        let [chosen, other] = [matchup.rules, matchup.rules.other()].map(|rules| {
            let casting = spell.cast(level, dice.as_ref(), &matchup.target.entry().monster(rules), rules);
            let afflicts = matches!(spell.kind, Kind::Condition(_));
            [
                Say::Chance(casting.kill).only_if(!afflicts),
                casting.damage.map_or(Say::Nothing, |damage| Say::Rounded(damage.mean())),
                Say::Chance(casting.lands).only_if(afflicts),
            ]
        });
        let title = names::spell(spell.index)
            .linked(&format!("mm1/spell?spell={}", spell.index))
            .marked_if(spell.index == asked.index)
            .aside(say!("outdoors").only_if(spell.outdoors_only))
            .aside(say!("in melee, burns the party too").only_if(spell.backlash(level).is_some()));
        let cells = chosen.into_iter().zip(other).map(|(chosen, other)| beside(chosen, other));
        [title, sampled(&self.tally, self.tally.wins)].into_iter().chain(cells).chain(row![spell.cost(level)]).collect()
    }
}

/// Nothing for a character with no spells.
pub async fn ranking(asked: &Spell, matchup: &Matchup, sets: &RuleSets, pace: &Pace) -> Option<Table> {
    let caster = matchup.hero.character();
    let mut trials: Vec<Trial> =
        SPELLS.iter().filter(|spell| spell.is_known_to(&caster)).map(|spell| Trial::new(spell, matchup)).collect();
    if trials.is_empty() {
        return None;
    }
    for trial in &mut trials {
        trial.play_batch(pace).await;
    }
    for _ in 1..MOST_FIGHTS / BATCH {
        let to_beat = trials.iter().map(|trial| trial.interval().0).fold(0.0, f64::max);
        for trial in trials.iter_mut().filter(|trial| !trial.is_settled(to_beat)) {
            trial.play_batch(pace).await;
        }
    }
    let cost = |trial: &Trial| trial.spell.cost(caster.level);
    let trials =
        odds::sorted_by(trials, |one, other| other.win().total_cmp(&one.win()).then(cost(one).cmp(&cost(other))));
    let header =
        row![text!("Spell"), text!("Win"), text!(chance: "Kills"), text!("Mean damage"), text!("Lands"), text!("Cost")];
    let measure = say!(
        "Ranked by how often you win alone, casting it while spell points last and then striking; simulated. The other \
         columns are for one cast."
    );
    let mut table = Table::new("ranking", &text!("Your spells against this monster, best first"), header);
    for trial in &trials {
        table.push(trial.row(asked, matchup));
        pace.spend(300_000).await;
    }
    Some(Table { note: Say::list(" ", row![measure, sets.legend()]), ..table })
}
