//! The cheapest choice of scroll and stone at each step.

use super::enchant::{Run, Step};
use super::ladder::Ladder;
use super::scroll::{GIANT_GAINS, Scroll};
use odds::{Budget, Chain, Chance, Pace, Purchase, Spending, spend_percentile};

/// A saving below this share of the sums compared is rounding.
const NOISE: f64 = 1e-13;
/// Policy iteration takes a handful of rounds. This only ends one that rounding keeps going.
const MOST_ROUNDS: usize = 60;

/// What a new item, each scroll that is for sale, and a lucky stone cost.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Market {
    pub item: f64,
    pub scrolls: Vec<(Scroll, f64)>,
    pub stone: Option<f64>,
}

/// From some level until the target or the first fall to +0.
#[derive(Clone, Copy)]
struct Climb {
    arrives: f64,
    spends: f64,
}

impl Market {
    /// `None` if it is not for sale.
    pub fn scroll(&self, scroll: Scroll) -> Option<f64> {
        self.scrolls.iter().find(|(sold, _)| *sold == scroll).map(|(_, price)| *price)
    }

    pub fn for_sale(&self) -> Vec<Scroll> {
        self.scrolls.iter().map(|(scroll, _)| *scroll).collect()
    }

    /// The scroll and stone of one attempt.
    pub fn attempt(&self, step: &Step) -> f64 {
        self.scroll(step.scroll).unwrap_or(0.0) + step.stone.and(self.stone).unwrap_or(0.0)
    }

    /// The same, with the item that it may destroy.
    fn mean_attempt(&self, step: &Step, run: &Run) -> f64 {
        self.attempt(step) + run.loss(step) * self.item
    }

    /// The mean spend of a run. The first item is already owned.
    pub fn mean(&self, run: &Run) -> f64 {
        run.mean_of(&|step| self.mean_attempt(step, run))
    }

    fn purchases(&self, run: &Run) -> Vec<Purchase> {
        let mut moves = Vec::new();
        for (from, step) in run.steps.iter().enumerate() {
            let (success, price) = (step.success(run.luck), self.attempt(step));
            for (gain, part) in step.scroll.gains() {
                moves.push(Purchase { from, to: from + gain, chance: success.value() * part, price });
            }
            let (to, chance) = (step.scroll.level_after_failure(from, step.floor), (!success).value());
            moves.push(Purchase {
                from,
                to,
                chance,
                price: price + if step.scroll.destroys() { self.item } else { 0.0 },
            });
        }
        moves.retain(|purchase| purchase.chance > 0.0);
        moves
    }

    /// The spend that suffices with chance `share`.
    pub async fn budget(&self, run: &Run, share: f64, pace: &Pace) -> Budget {
        spend_percentile(run.steps.len(), &self.purchases(run), run.from, self.mean(run), share, pace).await
    }

    /// The distribution of a run's spend, for sums of about `scale`.
    pub fn spending(&self, run: &Run, scale: f64) -> Spending {
        Spending::new(run.steps.len(), &self.purchases(run), run.from, scale)
    }

    /// The plan with the lowest mean spend, using the scrolls in `allowed` on unsafe steps.
    ///
    /// A level costs `spends + (1 − arrives) × restart`, where `restart` is the cost from +0. Each round works those
    /// out for the plan so far, and changes every step at which another choice costs less. When none does, the plan is
    /// optimal (policy iteration). Keeping the two terms apart lets a cheap scroll at +4 be judged even when `restart`
    /// is 10¹⁶.
    pub fn cheapest(&self, ladder: &Ladder, from: usize, stone: f64, luck: Chance, allowed: &[Scroll]) -> Run {
        let stones: &[Option<f64>] = if self.stone.is_some() { &[None, Some(stone)] } else { &[None] };
        let choices = |level| {
            let with_stones = move |&scroll| stones.iter().map(move |&stone| Step::on(ladder, level, scroll, stone));
            allowed.iter().flat_map(with_stones).collect::<Vec<Step>>()
        };
        let mut run = Run::up(ladder, from, allowed.first().copied().unwrap_or(Scroll::Normal), None, luck);
        self.plan_upwards(&mut run, &choices);
        for _ in 0..MOST_ROUNDS {
            let before = run.steps.clone();
            self.improve(&mut run, &choices);
            if run.steps == before {
                break;
            }
        }
        run
    }

    /// Takes the cheapest way up each step, given the cost of regaining those below. That is the best plan unless a
    /// scroll jumps, and it needs no subtraction.
    fn plan_upwards(&self, run: &mut Run, choices: &dyn Fn(usize) -> Vec<Step>) {
        let mut costs: Vec<f64> = Vec::new();
        for level in 0..run.steps.len() {
            let mut least = f64::INFINITY;
            for step in choices(level) {
                let success = step.success(run.luck);
                let regaining: f64 = costs[step.scroll.level_after_failure(level, step.floor)..].iter().sum();
                let cost = (self.mean_attempt(&step, run) + (!success).value() * regaining) / success.value();
                if cost < least {
                    (least, run.steps[level]) = (cost, step);
                }
            }
            costs.push(least.min(f64::MAX / 100.0));
        }
    }

    fn improve(&self, run: &mut Run, choices: &dyn Fn(usize) -> Vec<Step>) {
        let mut climbs = self.climbs(run);
        let restart = (climbs[0].spends / climbs[0].arrives).min(f64::MAX);
        for level in (0..run.steps.len()).rev() {
            let mut best = self.climb(&run.steps[level], level, &climbs, run);
            for step in choices(level) {
                let other = self.climb(&step, level, &climbs, run);
                let saving = (other.arrives - best.arrives) * restart + (best.spends - other.spends);
                if saving > NOISE * (best.spends + best.arrives * restart) {
                    (best, run.steps[level]) = (other, step);
                }
            }
            climbs[level] = best;
        }
    }

    /// The climb from each level under the plan, and from those past the target.
    fn climbs(&self, run: &Run) -> Vec<Climb> {
        let target = run.steps.len();
        let (mut chain, mut arriving) = (Chain::new(target), vec![0.0; target]);
        for (level, step) in run.steps.iter().enumerate() {
            let success = step.success(run.luck);
            for (gain, share) in step.scroll.gains() {
                chain.add(level, level + gain, success.value() * share);
                arriving[level] += if level + gain >= target { success.value() * share } else { 0.0 };
            }
            chain.add(level, foothold(step, level, run).unwrap_or(target), (!success).value());
        }
        let totals = chain.totals(vec![arriving, run.steps.iter().map(|step| self.mean_attempt(step, run)).collect()]);
        let below = totals[0].iter().zip(&totals[1]).map(|(&arrives, &spends)| Climb { arrives, spends });
        below.chain([Climb { arrives: 1.0, spends: 0.0 }; GIANT_GAINS.len()]).collect()
    }

    /// The climb that starts with `step`, and goes on as `climbs` do.
    fn climb(&self, step: &Step, level: usize, climbs: &[Climb], run: &Run) -> Climb {
        let success = step.success(run.luck);
        let after_success = step.scroll.gains().map(|(gain, share)| (level + gain, success.value() * share));
        let mut climb = Climb { arrives: 0.0, spends: self.mean_attempt(step, run) };
        for (next, chance) in after_success.chain(foothold(step, level, run).map(|kept| (kept, (!success).value()))) {
            climb.arrives += chance * climbs[next].arrives;
            climb.spends += chance * climbs[next].spends;
        }
        climb
    }
}

/// Where a climb goes on after a failure. Being stuck for ever is no better than a fall.
fn foothold(step: &Step, level: usize, run: &Run) -> Option<usize> {
    Some(step.scroll.level_after_failure(level, step.floor))
        .filter(|&kept| kept > 0 && !step.success(run.luck).is_never())
}
