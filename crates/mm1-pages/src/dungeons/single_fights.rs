//! One random encounter on each map, with a rested party.

use super::simulation::{SEED, fights_input};
use super::{outings, party_notes, patrol};
use crate::combat::gauges;
use crate::combat::sampled::sampled;
use crate::party::Party;
use crate::rules::comparison::RuleSets;
use engine::input::Input;
use engine::report::{Figure, Table};
use engine::{Context, Inputs, Report, Say, row, say, text};
use mm1::combat::battle::Tally;
use mm1::dungeons::map::MAPS;
use mm1::dungeons::patrol::Patrol;
use mm1::dungeons::place::Place;
use odds::Pace;

/// Experience is compared over a walk of so many steps.
const WALK: f64 = 100.0;

pub static SAFE: Input<f64> = Input::percent("safe", text!("A map is safe if I win, %"), "95");
pub static FIGHTS: Input<usize> = fights_input("1000");

pub struct Question {
    party: Party,
    safe: f64,
    fights: usize,
    seed: u64,
}

/// One map under both rule sets.
struct Rating {
    chosen: Patrol,
    other: Patrol,
    /// For each character, over a walk.
    xp: f64,
}

fn sampled_win(patrol: &Patrol) -> Say {
    sampled(&patrol.tally, patrol.tally.wins)
}

fn win(patrol: &Patrol) -> f64 {
    patrol.tally.share(patrol.tally.wins).value()
}

impl Rating {
    fn name(&self) -> Say {
        outings::linked(Place { map: self.chosen.expedition.map, fixed: None })
    }

    fn row(&self) -> Vec<Say> {
        let Patrol { expedition, tally, .. } = &self.chosen;
        let named = |name: &str, value: Say| Say::result(&format!("{name}@{}", expedition.map.file), &value);
        row![
            self.name(),
            named("win", sampled_win(&self.chosen)),
            named("loses_somebody", sampled(tally, tally.with_a_loss)),
            named("xp", Say::Rounded(self.xp))
        ]
    }
}

impl Question {
    pub fn read(inputs: &Inputs) -> Self {
        let party = inputs.thing::<Party>().clone();
        Self { party, safe: inputs.get(&SAFE) / 100.0, fights: inputs.get(&FIGHTS), seed: inputs.get(&SEED) }
    }

    /// For the pickers: the wins on all maps together.
    pub async fn gauges(&self, pace: &Pace) -> Report {
        let mut patrols: Vec<_> =
            MAPS.iter().map(|map| patrol::start(map, &self.party, self.party.rules, self.seed)).collect();
        for patrol in &mut patrols {
            while patrol.tally.fights < gauges::FIGHTS / MAPS.len() {
                pace.spend(patrol.fight_with_common_dice().work).await;
            }
        }
        let sum = |count: fn(&Tally) -> usize| patrols.iter().map(|patrol| count(&patrol.tally)).sum();
        let everywhere = Tally { fights: sum(|tally| tally.fights), wins: sum(|tally| tally.wins), ..Tally::default() };
        gauges::of_party(&patrols[0].battle, None, &everywhere)
    }

    /// The safe maps first, by their experience, and then the rest by the chance to win.
    async fn ratings(&self, pace: &Pace) -> Vec<Rating> {
        let (rules, mut ratings) = (self.party.rules, Vec::new());
        for map in MAPS.iter() {
            let [mut chosen, mut other] =
                [rules, rules.other()].map(|rules| patrol::start(map, &self.party, rules, self.seed));
            let expedition = chosen.expedition;
            let xp = expedition.xp_mean() / expedition.characters as f64 * WALK / f64::from(map.steps_per_encounter);
            pace.spend(100_000 + 2000 * expedition.budget).await;
            for _ in 0..self.fights {
                pace.spend(chosen.fight().work + other.fight().work).await;
            }
            ratings.push(Rating { chosen, other, xp });
        }
        let merit =
            |rating: &Rating| if win(&rating.chosen) >= self.safe { 1.0 + rating.xp } else { win(&rating.chosen) };
        odds::sorted_by(ratings, |one, other| merit(other).total_cmp(&merit(one)))
    }

    pub async fn add_to(&self, report: &mut Report, context: &Context) {
        let ratings = self.ratings(&context.pace).await;
        let best = &ratings[0];
        let count = |pick: fn(&Rating) -> &Patrol| {
            let count = ratings.iter().filter(|rating| win(pick(rating)) >= self.safe).count();
            Figure::new("safe", &text!("Safe maps"), &count).noted(say!("of {0}", ratings.len()))
        };
        let mut safe = count(|rating| &rating.chosen);
        RuleSets::new(self.party.rules, context).contrast(&mut safe, count(|rating| &rating.other), &[]);
        let header = row![text!("Map"), text!("Win"), text!("A death or a defeat"), text!("Experience in 100 steps")];
        let mut rows: Vec<Vec<Say>> = ratings.iter().map(Rating::row).collect();
        let first =
            [Say::result("best_win", &sampled_win(&best.chosen)), Say::result("best_xp", &Say::Rounded(best.xp))];
        rows.push(row![say!("The best of these maps"), first[0], Say::Nothing, first[1]]);
        rows.push(row![safe.label, safe.value, safe.other, Say::Nothing]);
        report.table(Table {
            rows,
            folded: true,
            note: say!("One random encounter with a rested party, from {0} rolled on each map.", self.fights),
            ..Table::new("maps", &text!("Single encounters"), header)
        });
        // Of a party's faults, only those that show where it should go are worth its while.
        party_notes::tactics(&self.party, &best.chosen.battle, &best.chosen.tally, report);
        party_notes::explain(report);
    }
}
