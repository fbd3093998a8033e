//! What a run uses up, and what a stock of scrolls yields.

use super::enchant::{Run, Step};
use super::scroll::Scroll;
use odds::{Distribution, Mass, Pace};

/// Something that a run uses up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    Scroll(Scroll),
    Stone,
    /// An item in place of one that broke.
    Spare,
}

impl Supply {
    pub(super) fn is_used(self, step: &Step, has_failed: bool) -> bool {
        match self {
            Self::Scroll(scroll) => step.scroll == scroll,
            Self::Stone => step.stone.is_some(),
            Self::Spare => has_failed && step.scroll.destroys(),
        }
    }

    pub fn mean(self, run: &Run) -> f64 {
        self.means(run)[run.from]
    }

    /// From each level.
    pub(super) fn means(self, run: &Run) -> Vec<f64> {
        let used = |step| if self == Self::Spare { run.loss(step) } else { f64::from(self.is_used(step, false)) };
        run.chain().totals(vec![run.steps.iter().map(used).collect()]).remove(0)
    }

    /// Whether the run uses the two at the very same attempts, as it may a stone and its scroll.
    pub(super) fn goes_with(self, other: Self, run: &Run) -> bool {
        let is_alike =
            |step| [false, true].iter().all(|&failed| self.is_used(step, failed) == other.is_used(step, failed));
        run.steps.iter().all(is_alike)
    }

    /// The fewest that are enough for this share of runs, given plenty of the others.
    pub(super) async fn enough(self, run: &Run, share: f64, pace: &Pace) -> f64 {
        match self {
            Self::Spare => {
                super::plan::Market { item: 1.0, ..Default::default() }.budget(run, share, pace).await.amount.ceil()
            }
            _ => run.enough_for(&|step| self.is_used(step, false), share, pace).await,
        }
    }
}

/// Where an attempt leads: the next level, its chance, and whether it failed.
pub(super) fn outcomes(run: &Run, level: usize) -> impl Iterator<Item = (usize, f64, bool)> {
    let (step, success) = (run.steps[level], run.steps[level].success(run.luck));
    let gains = step.scroll.gains().map(move |(gain, share)| (level + gain, success.value() * share, false));
    gains
        .chain([(step.scroll.level_after_failure(level, step.floor), (!success).value(), true)])
        .filter(|(_, chance, _)| *chance > 0.0)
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
