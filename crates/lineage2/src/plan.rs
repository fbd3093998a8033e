//! The cheapest choice of scroll and stone at each step.

use crate::enchant::{GIANT_GAINS, Run, Scroll, Step};
use odds::{Budget, Chance, Pace, Purchase, spend_percentile};

/// What a new item, each scroll and a lucky stone cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prices {
    pub item: f64,
    /// In the order of `Scroll::ALL`; `None` is not for sale.
    pub scrolls: [Option<f64>; 4],
    pub stone: Option<f64>,
}

impl Prices {
    /// `None` if it is not for sale.
    pub fn scroll(&self, scroll: Scroll) -> Option<f64> {
        let [normal, blessed, ancient, giant] = self.scrolls;
        match scroll {
            Scroll::Normal => normal,
            Scroll::Blessed => blessed,
            Scroll::Ancient => ancient,
            Scroll::Giant => giant,
        }
    }

    pub fn for_sale(&self) -> impl Iterator<Item = Scroll> + '_ {
        Scroll::ALL.into_iter().filter(|&scroll| self.scroll(scroll).is_some())
    }

    /// The scroll and stone of one attempt.
    pub fn attempt(&self, step: &Step) -> f64 {
        self.scroll(step.scroll).unwrap_or(0.0) + step.stone.and(self.stone).unwrap_or(0.0)
    }

    /// The mean spend of a run. The first item is already owned.
    pub fn mean(&self, run: &Run) -> f64 {
        run.mean_of(&|step| self.attempt(step) + run.loss(step) * self.item)
    }

    /// The spend that suffices with chance `share`.
    pub async fn budget(&self, run: &Run, share: f64, pace: &Pace) -> Budget {
        let mut moves = Vec::new();
        for (from, step) in run.steps.iter().enumerate() {
            let (success, price) = (step.success(run.luck), self.attempt(step));
            for (gain, part) in step.scroll.gains() {
                moves.push(Purchase { from, to: from + gain, chance: success.value() * part, price });
            }
            let (to, chance) = (step.scroll.level_after_failure(from), (!success).value());
            moves.push(Purchase {
                from,
                to,
                chance,
                price: price + if step.scroll.destroys() { self.item } else { 0.0 },
            });
        }
        moves.retain(|purchase| purchase.chance > 0.0);
        spend_percentile(run.steps.len(), &moves, run.from, self.mean(run), share, pace).await
    }
}

/// From some level until the target or the first fall to +0.
#[derive(Clone, Copy)]
struct Climb {
    arrives: f64,
    spends: f64,
}

/// The plan with the lowest mean spend, using the scrolls in `allowed` on unsafe steps.
///
/// A level costs `spends + (1 − arrives) × restart`, where `restart` is the cost from +0. For a given `restart`, one
/// pass from the top finds the best choice at every level; that plan gives a new `restart`, which never rises. When it
/// stops falling, no single change helps, which proves the plan optimal (policy iteration). Keeping the two terms
/// apart lets a cheap scroll at +4 be judged even when `restart` is 10¹⁶.
pub fn cheapest(rates: &[f64], from: usize, stone: f64, luck: Chance, prices: &Prices, allowed: &[Scroll]) -> Run {
    let mut run = Run::uniform(rates, from, allowed.first().copied().unwrap_or(Scroll::Normal), None, luck);
    let stones: &[Option<f64>] = if prices.stone.is_some() { &[None, Some(stone)] } else { &[None] };
    let mut restart = f64::MAX;
    loop {
        let mut climbs = vec![Climb { arrives: 1.0, spends: 0.0 }; rates.len() + GIANT_GAINS.len()];
        for level in (0..rates.len()).rev() {
            let mut best: Option<Climb> = None;
            for &scroll in allowed {
                for &stone in stones {
                    let step = Step::new(rates[level], scroll, stone);
                    let climb = climb(&step, &climbs[level..], &run, prices);
                    if best.is_none_or(|best| (climb.arrives - best.arrives) * restart > climb.spends - best.spends) {
                        (best, run.steps[level]) = (Some(climb), step);
                    }
                }
            }
            climbs[level] = best.unwrap_or(climbs[level]);
        }
        let next = climbs[0].spends / climbs[0].arrives;
        if next.is_nan() || next >= restart * (1.0 - 1e-14) {
            return run;
        }
        restart = next;
    }
}

/// `above[gain]` is the climb from `gain` levels higher.
fn climb(step: &Step, above: &[Climb], run: &Run, prices: &Prices) -> Climb {
    let (success, price) = (step.success(run.luck).value(), prices.attempt(step));
    if step.scroll == Scroll::Ancient && success > 0.0 {
        return Climb { arrives: above[1].arrives, spends: above[1].spends + price / success };
    }
    let mut climb = Climb { arrives: 0.0, spends: price + run.loss(step) * prices.item };
    for (gain, share) in step.scroll.gains() {
        climb.arrives += success * share * above[gain].arrives;
        climb.spends += success * share * above[gain].spends;
    }
    climb
}
