//! Enchanting as a chain over the item's level.

use super::ladder::Ladder;
use super::scroll::{GIANT_GAINS, Scroll};
use crate::luck::attempt;
use odds::{Chain, Chance, Dice};

/// How one level is attempted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// The table's percent.
    pub rate: f64,
    pub scroll: Scroll,
    /// A lucky stone's points, if one is used.
    pub stone: Option<f64>,
    /// See [`Ladder::blessed_floor`].
    pub floor: usize,
}

impl Step {
    /// A safe step takes a normal scroll and no stone, whatever was asked for.
    pub fn new(rate: f64, scroll: Scroll, stone: Option<f64>) -> Self {
        if rate >= 100.0 {
            Self { rate, scroll: Scroll::Normal, stone: None, floor: 0 }
        } else {
            Self { rate, scroll, stone, floor: 0 }
        }
    }

    /// The same, at the ladder's rate for that scroll.
    pub fn on(ladder: &Ladder, level: usize, scroll: Scroll, stone: Option<f64>) -> Self {
        if ladder.is_safe(level) {
            Self::new(ladder.normal[level], scroll, stone)
        } else {
            Self { rate: ladder.rate(scroll, level), scroll, stone, floor: ladder.blessed_floor }
        }
    }

    /// 100% with another scroll does not make a step safe.
    pub fn is_safe(&self) -> bool {
        self.rate >= 100.0 && self.scroll == Scroll::Normal
    }

    pub fn rate_with_stone(&self) -> Chance {
        Chance::percent(self.rate + self.stone.unwrap_or(0.0))
    }

    pub fn success(&self, luck: Chance) -> Chance {
        attempt(luck, self.rate_with_stone())
    }
}

/// Enchanting from `from` until the item is at `steps.len()` or above.
///
/// ```
/// use lineage2::upgrades::{enchant::Run, scroll::Scroll};
///
/// let run = Run::uniform(&[100.0, 100.0, 100.0, 50.0], 3, Scroll::Ancient, None, odds::Chance::NEVER);
/// assert_eq!(run.means().scrolls, 2.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub steps: Vec<Step>,
    pub from: usize,
    pub luck: Chance,
}

/// What a run uses up on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Means {
    pub scrolls: f64,
    pub risky_scrolls: f64,
    /// Includes the first item.
    pub items: f64,
}

/// One rolled attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub lucky: bool,
    pub succeeded: bool,
    pub level: usize,
}

impl Run {
    /// The same scroll on every unsafe step. `rates` runs from +0 to the last step before the target.
    pub fn uniform(rates: &[f64], from: usize, scroll: Scroll, stone: Option<f64>, luck: Chance) -> Self {
        Self::up(&Ladder::new(rates), from, scroll, stone, luck)
    }

    /// The same, where scrolls may have rates of their own.
    pub fn up(ladder: &Ladder, from: usize, scroll: Scroll, stone: Option<f64>, luck: Chance) -> Self {
        Self {
            steps: (0..ladder.normal.len()).map(|level| Step::on(ladder, level, scroll, stone)).collect(),
            from,
            luck,
        }
    }

    pub fn chain(&self) -> Chain {
        let mut chain = Chain::new(self.steps.len());
        for (level, step) in self.steps.iter().enumerate() {
            let success = step.success(self.luck);
            for (gain, share) in step.scroll.gains() {
                chain.add(level, level + gain, success.value() * share);
            }
            chain.add(level, step.scroll.level_after_failure(level, step.floor), (!success).value());
        }
        chain
    }

    /// The chance to reach `target` or more with no failure at all.
    pub fn unbroken(&self, target: usize) -> Chance {
        let mut at = vec![0.0; self.steps.len() + GIANT_GAINS.len()];
        let mut failed = 0.0;
        at[self.from] = 1.0;
        for (level, step) in self.steps.iter().enumerate().take(target) {
            let success = step.success(self.luck);
            failed += at[level] * (!success).value();
            for (gain, share) in step.scroll.gains() {
                at[level + gain] += at[level] * success.value() * share;
            }
        }
        Chance::weighed(at[target..].iter().sum(), failed)
    }

    /// The mean total of something that each attempt at a step costs.
    pub fn mean_of(&self, cost: &dyn Fn(&Step) -> f64) -> f64 {
        self.chain().totals(vec![self.steps.iter().map(cost).collect()])[0][self.from]
    }

    /// The fewest of what each attempt at the `counted` steps uses that are enough for this share of runs.
    pub async fn enough_for(&self, counted: &dyn Fn(&Step) -> bool, share: f64, pace: &odds::Pace) -> f64 {
        let chain = self.chain().counting(self.from, &|level| counted(&self.steps[level]));
        odds::Waiting::new(chain, self.steps.len(), 0.0, pace).await.percentile(share) - 1.0
    }

    /// The chance that an attempt destroys the item.
    pub fn loss(&self, step: &Step) -> f64 {
        if step.scroll.destroys() { (!step.success(self.luck)).value() } else { 0.0 }
    }

    pub fn means(&self) -> Means {
        Means {
            scrolls: self.mean_of(&|_| 1.0),
            risky_scrolls: self.mean_of(&|step| if step.is_safe() { 0.0 } else { 1.0 }),
            items: 1.0 + self.mean_of(&|step| self.loss(step)),
        }
    }

    /// Rolls one attempt as the game does: luck, then the rate, then a giant's gain.
    pub fn roll(&self, level: usize, dice: &mut Dice) -> Attempt {
        let step = &self.steps[level];
        let lucky = !step.is_safe() && dice.passes(self.luck);
        let succeeded = lucky || dice.passes(step.rate_with_stone());
        let level = match (succeeded, step.scroll) {
            (false, scroll) => scroll.level_after_failure(level, step.floor),
            (true, Scroll::Giant) => {
                let roll = dice.roll(100);
                level + 1 + usize::from(roll > GIANT_GAINS[0]) + usize::from(roll > GIANT_GAINS[0] + GIANT_GAINS[1])
            }
            (true, _) => level + 1,
        };
        Attempt { lucky, succeeded, level }
    }
}
