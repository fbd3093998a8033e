//! A caster's spells, ranked by how often the party wins with each.

use super::gauges;
use super::matchup::Matchup;
use super::sampled::sampled;
use crate::names;
use crate::party::{Action, Hero, lineup};
use engine::report::{Gauge, Table};
use engine::{Say, row, say, text};
use mm1::character::training::TOP_LEVEL;
use mm1::combat::battle::{Battle, Ground, Tally};
use mm1::combat::monster::HP_DIE;
use mm1::combat::spell::{self, Casting, Kind, SPELLS, Spell, Targets};
use mm1::party::MAX_MEMBERS;
use odds::{Pace, wilson_interval};

/// Every spell plays one batch of fights. Those that may be the best play more, until their chance is known this closely.
const BATCH: usize = 200;
const MOST_FIGHTS: usize = 2000;
const CLOSELY: f64 = 0.02;
/// A fight that is longer is not won.
const MOST_ROUNDS: usize = 200;
/// One ground for every spell, and the one on which all can be cast.
const GROUND: Ground = Ground::Outdoors;

/// The party with the caster in it: in its own place, in that of a namesake or one of the same class, or at the back.
fn seat(caster: &Hero, party: &[Hero]) -> (Vec<Hero>, usize) {
    let mut party: Vec<Hero> = party.iter().filter(|hero| !hero.ailments.is_lost()).cloned().collect();
    let itself = party.iter().position(|hero| hero == caster);
    let namesake = party.iter().position(|hero| !hero.name.is_empty() && hero.name == caster.name);
    let colleague = party.iter().position(|hero| hero.class == caster.class);
    let place = itself.or(namesake).or(colleague).unwrap_or(party.len().min(MAX_MEMBERS - 1));
    if place < party.len() {
        party[place] = caster.clone();
    } else {
        party.push(caster.clone());
    }
    (party, place)
}

struct Trial {
    spell: &'static Spell,
    casting: Casting,
    cost: i32,
    burns_party: bool,
    lacks_points: bool,
    /// Whether it can be cast at this monster, and then do anything.
    works: bool,
    battle: Battle,
    tally: Tally,
}

impl Trial {
    fn new(spell: &'static Spell, matchup: &Matchup, party: &[Hero]) -> Self {
        let (rules, level, monster) = (matchup.rules, matchup.hero.level, matchup.monster());
        let (mut heroes, place) = seat(&matchup.hero, party);
        heroes[place].tactic = Action::Cast;
        heroes[place].spell = Some(spell);
        let members: Vec<_> = heroes.iter().map(|hero| lineup::fighting(hero, rules)).collect();
        // A monster on its own is always in melee.
        let reaches = spell.index != spell::WEB && !matches!(spell.targets, Targets::OutsideMelee);
        Self {
            spell,
            casting: spell.cast(level, spell.dice(level).as_ref(), &monster, rules),
            cost: spell.cost(level),
            burns_party: spell.backlash(level).is_some(),
            lacks_points: members[place].spell_points < spell.cost(level),
            works: reaches && members[place].can_cast(spell, GROUND) && spell.can_affect(level, &monster, rules),
            battle: Battle {
                members,
                monsters: vec![monster],
                spells: matchup.spells,
                ground: GROUND,
                surprised: false,
                rules,
            },
            tally: Tally::default(),
        }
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
            let ending = self.battle.fight(&mut self.tally.common_dice(0), MOST_ROUNDS, None);
            pace.spend(self.tally.add(&self.battle, &ending)).await;
        }
    }

    /// The chance to win, and then what settles a tie.
    fn gauges(&self) -> [Gauge; 6] {
        let mean_hp = f64::from(self.battle.monsters[0].base_hp) + f64::from(HP_DIE + 1) / 2.0;
        let by_killing = self.casting.kill.value() * mean_hp;
        let damage = self.casting.damage.as_ref().map_or(by_killing, |damage| damage.mean());
        [
            gauges::simulated_win(&self.tally),
            Gauge::less(&Say::Nothing, &i32::from(self.burns_party)),
            // Past the monster's HP, a surer kill is worth more than more damage.
            Gauge::more(&Say::Nothing, &damage.min(mean_hp)),
            Gauge::more(&Say::Nothing, &self.casting.kill),
            Gauge::more(&Say::Nothing, &damage),
            Gauge::more(&Say::Nothing, &self.casting.lands),
        ]
    }

    fn name(&self) -> Say {
        names::spell(self.spell.index).linked(&format!("mm1/spell?spell={}", self.spell.index))
    }

    fn row(&self, shown: &Spell) -> Vec<Say> {
        let remarks = row![
            say!("outdoors").only_if(self.spell.outdoors_only),
            say!("in melee, burns the party too").only_if(self.burns_party),
            say!("too few spell points").only_if(self.lacks_points),
            say!("no use here").only_if(!self.works && !self.lacks_points)
        ];
        let afflicts = matches!(self.spell.kind, Kind::Condition(_));
        row![
            self.name().marked_if(self.spell.index == shown.index).aside(Say::list("; ", remarks)),
            sampled(&self.tally, self.tally.wins).only_if(self.works),
            Say::Chance(self.casting.kill).only_if(!afflicts),
            self.casting.damage.as_ref().map_or(Say::Nothing, |damage| Say::Rounded(damage.mean())),
            Say::Chance(self.casting.lands).only_if(afflicts),
            self.cost
        ]
    }
}

/// The spells that a character knows, the best first.
pub struct Ranking {
    trials: Vec<Trial>,
    /// Who fights beside the caster, in words.
    company: Say,
}

impl Ranking {
    /// With no `party`, the caster is in a typical one of the same level.
    pub async fn of(matchup: &Matchup, party: Option<&[Hero]>, pace: &Pace) -> Self {
        let (caster, level) = (matchup.hero.character(), matchup.hero.level.min(TOP_LEVEL));
        let company = if party.is_some() { say!("the party") } else { say!("a typical party of level {0}", level) };
        let party = party.map_or_else(|| Hero::typical_party(level, matchup.rules), <[Hero]>::to_vec);
        let mut trials = Vec::new();
        for spell in SPELLS.iter().filter(|spell| spell.is_known_to(&caster)) {
            let mut trial = Trial::new(spell, matchup, &party);
            pace.spend(300_000).await;
            if trial.works {
                trial.play_batch(pace).await;
            }
            trials.push(trial);
        }
        let (mut working, useless): (Vec<Trial>, Vec<Trial>) = trials.into_iter().partition(|trial| trial.works);
        for _ in 1..MOST_FIGHTS / BATCH {
            let to_beat = working.iter().map(|trial| trial.interval().0).fold(0.0, f64::max);
            for trial in working.iter_mut().filter(|trial| !trial.is_settled(to_beat)) {
                trial.play_batch(pace).await;
            }
        }
        let gauges: Vec<[Gauge; 6]> = working.iter().map(Trial::gauges).collect();
        let numbered = working.into_iter().enumerate().collect();
        let ranked = Gauge::rank(numbered, 0, |(index, trial)| (&gauges[*index][..], Some(trial.cost)));
        Self { trials: ranked.into_iter().map(|(_, trial)| trial).chain(useless).collect(), company }
    }

    pub fn best(&self) -> Option<&'static Spell> {
        self.trials.first().filter(|trial| trial.works).map(|trial| trial.spell)
    }

    /// Names the best spell, and the best indoors if that is another.
    pub fn verdict(&self) -> Say {
        let Some(best) = self.trials.first() else { return Say::Nothing };
        if !best.works {
            return say!("None of this character’s spells is of any use here.");
        }
        let indoors = self.trials.iter().find(|trial| trial.works && !trial.spell.outdoors_only);
        let indoors =
            indoors.filter(|_| best.spell.outdoors_only).map(|trial| say!("Indoors, cast {0}.", trial.name()));
        let win = sampled(&best.tally, best.tally.wins);
        let verdict = say!(
            "The best spell is {0}: with it, {1} wins {2} of fights.",
            best.name().marked_if(true),
            self.company,
            win
        );
        Say::list(" ", row![verdict, indoors.unwrap_or_default()])
    }

    /// Nothing for a character with no spells.
    pub fn table(&self, shown: &Spell) -> Option<Table> {
        if self.trials.is_empty() {
            return None;
        }
        let header = row![
            text!("Spell"),
            text!("Win"),
            text!(chance: "Kills"),
            text!("Mean damage"),
            text!("Lands"),
            text!("Cost")
        ];
        let title = text!("Your spells against this monster, best first");
        let mut table = Table { ranked: true, ..Table::new("ranking", &title, header) };
        table.rows = self.trials.iter().map(|trial| trial.row(shown)).collect();
        if self.trials.iter().all(|trial| trial.tally.wins == trial.tally.fights) {
            table.remove_column(1);
            table.note = say!("The figures are for one cast.");
            return Some(table.without_empty_columns());
        }
        table.note = say!(
            "“Win” is for {0}, outdoors, against one such monster; simulated. Chances too close to tell apart are \
             ordered by damage up to the monster’s HP, and then by the chance to kill. The other columns are for one cast.",
            self.company
        );
        Some(table.without_empty_columns())
    }
}
