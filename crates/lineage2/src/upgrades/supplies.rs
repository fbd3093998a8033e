//! How much of each thing to bring, so that all of them together are enough; and what a stock of scrolls yields.

use super::enchant::{Run, Step};
use super::scroll::Scroll;
use odds::{Distribution, Mass, Pace};

/// Past so many states, each supply is given an even share of the risk. That is enough too, and a little more.
const MOST_STATES: f64 = 2e6;

/// Something that a run uses up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    Scroll(Scroll),
    Stone,
    /// An item in place of one that broke.
    Spare,
}

impl Supply {
    fn is_used(self, step: &Step, has_failed: bool) -> bool {
        match self {
            Self::Scroll(scroll) => step.scroll == scroll,
            Self::Stone => step.stone.is_some(),
            Self::Spare => has_failed && step.scroll.destroys(),
        }
    }

    pub fn mean(self, run: &Run) -> f64 {
        run.mean_of(&|step| if self == Self::Spare { run.loss(step) } else { f64::from(self.is_used(step, false)) })
    }

    /// The fewest that are enough for this share of runs, given plenty of the others.
    async fn enough(self, run: &Run, share: f64, pace: &Pace) -> f64 {
        match self {
            Self::Spare => {
                super::plan::Market { item: 1.0, ..Default::default() }.budget(run, share, pace).await.amount.ceil()
            }
            _ => run.enough_for(&|step| self.is_used(step, false), share, pace).await,
        }
    }
}

/// Where an attempt leads: the next level, its chance, and whether it failed.
fn outcomes(run: &Run, level: usize) -> impl Iterator<Item = (usize, f64, bool)> {
    let (step, success) = (run.steps[level], run.steps[level].success(run.luck));
    let gains = step.scroll.gains().map(move |(gain, share)| (level + gain, success.value() * share, false));
    gains
        .chain([(step.scroll.level_after_failure(level, step.floor), (!success).value(), true)])
        .filter(|(_, chance, _)| *chance > 0.0)
}

/// The chance to finish with no more than each count, for all counts up to `most`. The first count varies fastest.
async fn within(run: &Run, supplies: &[Supply], most: &[usize], strides: &[usize], pace: &Pace) -> Vec<f64> {
    let (levels, cells) = (run.steps.len(), most.iter().map(|most| most + 1).product());
    let used = |cell: usize, kind: usize| cell / strides[kind] % (most[kind] + 1);
    let (mut at, mut done) = (vec![0.0; cells * levels], vec![0.0; cells]);
    at[run.from] = 1.0;
    // Every attempt uses a scroll, so it leads to a later cell.
    for (cell, level) in (0..cells).flat_map(|cell| (0..levels).map(move |level| (cell, level))) {
        let mass = at[cell * levels + level];
        for (next, chance, has_failed) in outcomes(run, level).filter(|_| mass > 0.0) {
            let kinds = || (0..supplies.len()).filter(|&kind| supplies[kind].is_used(&run.steps[level], has_failed));
            if kinds().all(|kind| used(cell, kind) < most[kind]) {
                let cell = cell + kinds().map(|kind| strides[kind]).sum::<usize>();
                *if next >= levels { &mut done[cell] } else { &mut at[cell * levels + next] } += mass * chance;
            }
        }
        pace.spend(if mass > 0.0 { 60 } else { 2 }).await;
    }
    for (kind, stride) in strides.iter().enumerate() {
        for cell in (0..cells).filter(|&cell| used(cell, kind) > 0) {
            done[cell] += done[cell - stride];
        }
        pace.spend(5 * cells).await;
    }
    done
}

/// What the run uses, with counts that together are enough for `share` of runs.
pub async fn shopping_list(run: &Run, share: f64, pace: &Pace) -> Vec<(Supply, f64)> {
    let mut supplies: Vec<Supply> =
        Scroll::KINDS.into_iter().rev().map(Supply::Scroll).chain([Supply::Stone, Supply::Spare]).collect();
    supplies.retain(|supply| supply.mean(run) > 0.0);
    let mut safe = Vec::new();
    for supply in &supplies {
        safe.push(supply.enough(run, 1.0 - (1.0 - share) / supplies.len() as f64, pace).await);
    }
    let states = safe.iter().map(|count| count + 1.0).product::<f64>() * run.steps.len() as f64;
    if supplies.len() < 2 || states > MOST_STATES {
        return supplies.into_iter().zip(safe).collect();
    }
    let mut counts: Vec<usize> = safe.iter().map(|&count| count as usize).collect();
    let strides: Vec<usize> =
        (0..counts.len()).map(|kind| counts[..kind].iter().map(|most| most + 1).product()).collect();
    let chances = within(run, &supplies, &counts, &strides, pace).await;
    // Takes away whatever is missed least, for as long as the rest is enough.
    let mut cell = chances.len() - 1;
    loop {
        let fewer = (0..counts.len()).filter(|&kind| counts[kind] > 0 && chances[cell - strides[kind]] >= share);
        let Some(kind) =
            fewer.max_by(|&one, &other| chances[cell - strides[one]].total_cmp(&chances[cell - strides[other]]))
        else {
            return supplies.into_iter().zip(counts.into_iter().map(|count| count as f64)).collect();
        };
        (counts[kind], cell) = (counts[kind] - 1, cell - strides[kind]);
    }
}

/// How many items reach the target when so many `scrolls` of one kind are spent. Other steps are free, and each item
/// that is finished is followed by another at the run's start. The last value stands for `most` or more.
pub async fn finished(run: &Run, scroll: Scroll, scrolls: usize, most: usize, pace: &Pace) -> Distribution {
    let levels = run.steps.len();
    let mut at = vec![vec![0.0; levels]; most + 1];
    at[0][run.from] = 1.0;
    for spent in 0..=scrolls {
        let mut next = vec![vec![0.0; levels]; most + 1];
        let mut left = Mass::default();
        for (count, level) in (0..=most).flat_map(|count| (0..levels).map(move |level| (count, level))) {
            let (mass, is_free) = (at[count][level], run.steps[level].scroll != scroll);
            if mass == 0.0 {
                continue;
            } else if count == most || (spent == scrolls && !is_free) {
                next[count][level] += mass;
                left.add_at(count, mass);
                continue;
            }
            // A free step is a safe one, so it leads to a state that this pass has yet to visit.
            for (reached, chance, _) in outcomes(run, level) {
                let (count, reached) = if reached >= levels { (count + 1, run.from) } else { (count, reached) };
                (if is_free { &mut at } else { &mut next })[count][reached] += mass * chance;
            }
        }
        if spent == scrolls {
            return left.normalised().unwrap_or(Distribution::constant(0));
        }
        at = next;
        pace.reach(spent as f64 / scrolls as f64);
        pace.spend(12 * levels * (most + 1)).await;
    }
    Distribution::constant(0)
}
