//! How long a plan takes with bad luck, by dice.

use super::economy::{Economy, Trade};
use super::programme::Plan;
use crate::catalogue::ItemId;
use crate::items::world::ADENA;
use odds::{Dice, Pace};

const RUNS: usize = 1000;
/// Past so many, a sum of random waits is scaled from this many.
const MOST_ROLLED: f64 = 30.0;

/// The sum of so many waits, each rolled by `wait` and `mean` long on average.
fn waits(count: f64, mean: f64, mut wait: impl FnMut() -> f64) -> f64 {
    let rolled = count.min(MOST_ROLLED);
    let sum: f64 = (0..rolled as usize).map(|_| wait()).sum();
    count * mean + (sum - rolled * mean) * (count / rolled).sqrt()
}

fn attempts(trade: &Trade, successes: f64, dice: &mut Dice) -> f64 {
    if trade.chance >= 1.0 {
        return successes;
    }
    waits(successes, 1.0 / trade.chance, || (dice.wait() / -(1.0 - trade.chance).ln()).ceil()).round()
}

impl Economy {
    /// Each hunt goes on until it has given what it is there for, and any adena that is then lacking is earned.
    fn hours_once(&self, plan: &Plan, order: &[ItemId], dice: &mut Dice) -> f64 {
        let list = self.list_with(plan, order, &mut |trade, successes| attempts(trade, successes, dice));
        // None is cut short, as other hunts count on what it gives.
        let mut hours: Vec<f64> = plan.hunts.iter().map(|&(_, planned)| planned).collect();
        let mut adena = self.owns(ADENA) - list.adena;
        for &(item, pieces) in &list.gathered {
            let Some(main) = self.main_hunt(plan, item) else { continue };
            let (place, planned) = plan.hunts[main];
            let hunt = &self.hunts[place];
            let drops_an_hour = hunt.drops(item);
            let size = hunt.pieces(item) / drops_an_hour;
            let took = waits((pieces / size - 1e-9).ceil(), 1.0, || dice.wait()) / drops_an_hour;
            // What the other hunts bring of it, in hours of this one.
            let elsewhere = self.gathers(plan, item) / hunt.pieces(item) - planned;
            hours[main] = hours[main].max(took - elsewhere);
            adena -= pieces * self.sale_prices[&item];
        }
        for (hours, &(place, _)) in hours.iter().zip(&plan.hunts) {
            adena += hours * self.worth(&self.hunts[place]);
        }
        hours.iter().sum::<f64>() + self.income().map_or(0.0, |income| (-adena).max(0.0) / income)
    }

    /// The hours that are enough nine times in ten.
    pub async fn enough_hours(&self, plan: &Plan, pace: &Pace) -> f64 {
        let (order, mut dice, mut runs) = (self.top_down(plan), Dice::new(1), Vec::new());
        for _ in 0..RUNS {
            runs.push(self.hours_once(plan, &order, &mut dice));
            pace.spend(2_000 * order.len()).await;
        }
        odds::sorted_by(runs, f64::total_cmp)[RUNS * 9 / 10]
    }
}
