//! How much of each thing to bring, so that all of them together are enough.

use super::enchant::Run;
use super::scroll::Scroll;
use super::supplies::{Supply, outcomes};
use odds::Pace;

/// Past so many lists, or so many states of a run, the counts are estimated.
const MOST_LISTS: f64 = 1e6;
const MOST_STATES: f64 = 2e7;
/// A chance that falls short by less than this is rounding.
const NOISE: f64 = 1e-12;
/// Runs this unlikely are not followed. All of them together are less than that rounding.
const NEGLIGIBLE: f64 = 1e-20;

/// One way that an attempt at a level turns out.
struct Turn {
    level: usize,
    chance: f64,
    /// A bit for each supply that it uses.
    supplies: u32,
    /// How much further on the list with those is.
    stride: usize,
}

/// Every list up to the longest, in one sequence. The first count varies fastest.
struct Lists {
    longest: Vec<usize>,
    strides: Vec<usize>,
    size: usize,
}

impl Lists {
    fn up_to(longest: Vec<usize>) -> Self {
        let size_of = |counts: &[usize]| counts.iter().map(|count| count + 1).product();
        let strides = (0..longest.len()).map(|kind| size_of(&longest[..kind])).collect();
        Self { strides, size: size_of(&longest), longest }
    }

    fn turns(&self, run: &Run, supplies: &[Supply], level: usize) -> Vec<Turn> {
        let mut turns = Vec::new();
        for (next, chance, has_failed) in outcomes(run, level) {
            let mut turn = Turn { level: next, chance, supplies: 0, stride: 0 };
            for (kind, supply) in supplies.iter().enumerate() {
                if supply.is_used(&run.steps[level], has_failed) {
                    turn.supplies |= 1 << kind;
                    turn.stride += self.strides[kind];
                }
            }
            turns.push(turn);
        }
        turns
    }

    fn counts(&self, list: usize) -> impl Iterator<Item = usize> {
        self.strides.iter().zip(&self.longest).map(move |(stride, most)| list / stride % (most + 1))
    }

    /// A bit for each supply of which the list has the most.
    fn used_up(&self, list: usize) -> u32 {
        self.counts(list).enumerate().map(|(kind, count)| u32::from(count == self.longest[kind]) << kind).sum()
    }

    /// For each list, the chance that a run uses exactly that.
    async fn chances_of_using(&self, run: &Run, supplies: &[Supply], pace: &Pace) -> Vec<f64> {
        let levels = run.steps.len();
        let turns: Vec<Vec<Turn>> = (0..levels).map(|level| self.turns(run, supplies, level)).collect();
        // An attempt leads to a later list, but not far, so only a window of the unfinished runs is kept.
        let window = (self.strides.iter().sum::<usize>() + 1).next_power_of_two();
        let place = |list: usize| list & (window - 1);
        let (mut unfinished, mut is_reached) = (vec![0.0; window * levels], vec![false; window]);
        let mut finished = vec![0.0; self.size];
        (unfinished[run.from], is_reached[0]) = (1.0, true);
        for list in 0..self.size {
            if !std::mem::take(&mut is_reached[place(list)]) {
                continue;
            }
            let used_up = self.used_up(list);
            for (level, turns) in turns.iter().enumerate() {
                let mass = std::mem::take(&mut unfinished[place(list) * levels + level]);
                if mass < NEGLIGIBLE {
                    continue;
                }
                for turn in turns.iter().filter(|turn| turn.supplies & used_up == 0) {
                    let next = list + turn.stride;
                    if turn.level >= levels {
                        finished[next] += mass * turn.chance;
                    } else {
                        unfinished[place(next) * levels + turn.level] += mass * turn.chance;
                        is_reached[place(next)] = true;
                    }
                }
            }
            pace.spend(8 * levels).await;
        }
        finished
    }

    /// For each list, the chance that it is enough.
    async fn chances(&self, run: &Run, supplies: &[Supply], pace: &Pace) -> Vec<f64> {
        let mut chances = self.chances_of_using(run, supplies, pace).await;
        for (&stride, &most) in self.strides.iter().zip(&self.longest) {
            for block in chances.chunks_mut(stride * (most + 1)) {
                for list in stride..block.len() {
                    block[list] += block[list - stride];
                }
                pace.spend(2 * block.len()).await;
            }
        }
        chances
    }

    /// The shortest list that is enough. Each count is taken as a share of its most, as few items weigh as much as many
    /// scrolls.
    async fn shortest(&self, chances: &[f64], share: f64, pace: &Pace) -> Vec<f64> {
        let length = |list| -> f64 {
            self.counts(list).zip(&self.longest).map(|(count, &most)| count as f64 / (most + 1) as f64).sum()
        };
        let (mut shortest, width) = (self.size - 1, self.longest[0] + 1);
        for (index, row) in chances.chunks(width).enumerate() {
            let first_count = row.partition_point(|&chance| chance < share - NOISE);
            if first_count < width && length(index * width + first_count) < length(shortest) {
                shortest = index * width + first_count;
            }
            pace.spend(30).await;
        }
        self.counts(shortest).map(|count| count as f64).collect()
    }
}

/// The variance of the gap between a run's use of two supplies, each as a share of its mean.
fn variance_of_gap(run: &Run, one: Supply, other: Supply) -> f64 {
    let (ones, others) = (one.means(run), other.means(run));
    let gap = |of_one: f64, of_other: f64| of_one / ones[run.from] - of_other / others[run.from];
    let expected = |level: usize| if level < ones.len() { gap(ones[level], others[level]) } else { 0.0 };
    let mut squares = vec![0.0; run.steps.len()];
    for (level, step) in run.steps.iter().enumerate() {
        for (next, chance, has_failed) in outcomes(run, level) {
            let used = gap(one.is_used(step, has_failed).into(), other.is_used(step, has_failed).into());
            squares[level] += chance * (used + (expected(next) - expected(level))).powi(2);
        }
    }
    run.chain().totals(vec![squares])[0][run.from]
}

/// A long run uses its supplies nearly in step. So each takes what is enough for it alone, and a margin for another
/// running out first.
async fn estimated(run: &Run, supplies: &[Supply], share: f64, pace: &Pace) -> Vec<f64> {
    /// A normal gap is ahead by 0.4 of its deviation on average. The rest is to be safe.
    const DEVIATIONS: f64 = 0.5;
    /// Covers the rounding in a large count of spare items.
    const LEAST_MARGIN: f64 = 0.005;
    let mut counts = Vec::new();
    for supply in supplies {
        counts.push(supply.enough(run, share, pace).await);
    }
    let mean_runs = counts[0] / supplies[0].mean(run);
    let mut margin = LEAST_MARGIN;
    for (place, &supply) in supplies.iter().enumerate().skip(1) {
        // Running out adds to the risk only if it is before the one that this supply follows most closely.
        let variances = supplies[..place].iter().map(|&earlier| variance_of_gap(run, earlier, supply));
        margin += DEVIATIONS * (mean_runs * variances.fold(f64::INFINITY, f64::min)).sqrt();
    }
    supplies.iter().zip(counts).map(|(supply, count)| (count + margin * supply.mean(run)).ceil()).collect()
}

async fn enough_together(run: &Run, supplies: &[Supply], share: f64, pace: &Pace) -> Vec<f64> {
    // With an even share of the risk for each, the list is surely enough.
    let mut ample = Vec::new();
    for supply in supplies {
        ample.push(supply.enough(run, 1.0 - (1.0 - share) / supplies.len() as f64, pace).await);
    }
    let size: f64 = ample.iter().map(|count| count + 1.0).product();
    if supplies.len() < 2 || !size.is_finite() {
        return ample;
    }
    if size > MOST_LISTS || size * run.steps.len() as f64 > MOST_STATES {
        let estimate = estimated(run, supplies, share, pace).await;
        let is_shorter = estimate.iter().zip(&ample).all(|(estimate, ample)| estimate <= ample);
        return if is_shorter { estimate } else { ample };
    }
    let lists = Lists::up_to(ample.into_iter().map(|count| count as usize).collect());
    lists.shortest(&lists.chances(run, supplies, pace).await, share, pace).await
}

/// What the run uses, with counts that together are enough for `share` of runs. Unless there are too many lists to try,
/// one fewer of anything is not enough.
pub async fn shopping_list(run: &Run, share: f64, pace: &Pace) -> Vec<(Supply, f64)> {
    let mut supplies: Vec<Supply> =
        Scroll::KINDS.into_iter().rev().map(Supply::Scroll).chain([Supply::Stone, Supply::Spare]).collect();
    supplies.retain(|supply| supply.mean(run) > 0.0);
    let (mut distinct, mut places) = (Vec::new(), Vec::new());
    for &supply in &supplies {
        let twin = distinct.iter().position(|&other| supply.goes_with(other, run));
        places.push(twin.unwrap_or(distinct.len()));
        if twin.is_none() {
            distinct.push(supply);
        }
    }
    let counts = enough_together(run, &distinct, share, pace).await;
    supplies.into_iter().zip(places).map(|(supply, place)| (supply, counts[place])).collect()
}
