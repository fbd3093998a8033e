//! How many tries it takes for random amounts to add up to a total.

use crate::{Chance, Mass, Pace, gcd};

/// Weight below this is dropped from the edges, and a search ends when less than `DONE` is left.
const FLOOR: f64 = 1e-17;
const DONE: f64 = 1e-15;
/// Multiplications allowed for an exact answer, for one with a total in the millions, and for a rounded one.
const EXACT_WORK: f64 = 1.5e8;
const QUICK_WORK: f64 = 1.5e7;

/// The running total is followed over this many standard deviations, and so is the normal curve.
const DEVIATIONS_FOLLOWED: f64 = 12.0;
/// The work of one cell besides its kernel, and of one cell in spreading hits over tries.
const CELL_OVERHEAD: f64 = 4.0;
const SPREADING_WORK: f64 = 60.0;
/// Keeps the estimate of that spreading above zero when every try lands.
const LEAST_MISS_SHARE: f64 = 1e-4;
/// From this many cells a total counts as "in the millions".
const HUGE_TOTAL: f64 = 1e6;
/// The grid is made coarser by doubling, at most this many times.
const MOST_DOUBLINGS: i32 = 40;
/// With fewer hits the normal curve fits badly, so even coarse rounding is better.
const FEWEST_NORMAL_HITS: f64 = 50.0;
/// The bound on rounding fails once in this many cases.
const ROUNDING_ODDS: f64 = 1e6;
/// The exact mean is summed up to this many cells, and this many multiplications.
const RENEWAL_CELLS: u64 = 2_000_000;
const RENEWAL_WORK: u64 = 50_000_000;
/// From this many hits the overshoot has settled at its long-run mean.
const FEWEST_WALD_HITS: f64 = 200.0;
/// Squaring a wider running total would outlast a frame.
const WIDEST_SQUARED: usize = 4000;
/// Shevtsova's constant in the Berry–Esseen theorem.
const BERRY_ESSEEN: f64 = 0.4748;
/// Below this, relative to the values compared, a difference is rounding.
const ROUNDING_NOISE: f64 = 1e-9;

/// Tries that each add a random amount, until a total is reached: swings against HP, for one.
///
/// ```
/// use odds::{Attrition, Chance, Pace, finish};
///
/// let swings = Attrition { total: 30, lands: Chance::ratio(1, 2), amounts: &[(10, 1.0)], undone: Chance::NEVER };
/// assert!((finish(swings.tries(&Pace::default())).mean - 6.0).abs() < 1e-9);
/// ```
pub struct Attrition<'a> {
    pub total: u64,
    /// The chance that a try adds anything.
    pub lands: Chance,
    /// What it then adds, at least 1, with the chances.
    pub amounts: &'a [(u64, f64)],
    /// The chance that a try which would reach the total is undone.
    pub undone: Chance,
}

/// How a count of tries was found, with the bound on its error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accuracy {
    Exact,
    /// Amounts were rounded at random, keeping their means. That moves their sum by less than this share of the
    /// total, but for one time in a million (Hoeffding's inequality).
    Rounded(f64),
    /// The normal curve. No cumulative chance is off by more than this (the Berry–Esseen theorem).
    Normal(f64),
}

impl Accuracy {
    /// For so many amounts rounded to `unit`s.
    pub fn rounded(unit: f64, amounts: f64, total: f64) -> Self {
        Self::Rounded(unit * (1.0 + (amounts * (2.0 * ROUNDING_ODDS).ln() / 2.0).sqrt()) / total)
    }
}

/// The number of tries that an [`Attrition`] takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Tries {
    /// Increasing counts with their chances.
    pub counts: Vec<(f64, f64)>,
    pub accuracy: Accuracy,
    pub mean: f64,
    /// How far the mean can be off; 0 if it is exact.
    pub mean_error: f64,
}

impl Tries {
    /// A normal curve for a sum of unlike amounts. `lyapunov` is their summed third moments over the cubed deviation.
    pub fn normal(mean: f64, deviation: f64, lyapunov: f64) -> Self {
        const STEPS: i32 = 1200;
        /// Shevtsova's constant where the amounts differ.
        const UNLIKE: f64 = 0.56;
        let z = |step: i32| (f64::from(step) / f64::from(STEPS) - 0.5) * DEVIATIONS_FOLLOWED;
        let slice = |step| ((mean + z(step) * deviation).max(0.0), normal_below(z(step + 1)) - normal_below(z(step)));
        let counts: Vec<(f64, f64)> = (0..STEPS).map(slice).collect();
        let bound = (UNLIKE * lyapunov + counts[counts.len() / 2].1).min(1.0);
        Self { counts, accuracy: Accuracy::Normal(bound), mean, mean_error: 0.0 }
    }
    pub fn percentile(&self, share: f64) -> f64 {
        let mut cumulative = 0.0;
        let reached = self.counts.iter().find(|(_, chance)| {
            cumulative += chance;
            cumulative >= share - crate::TIE
        });
        reached.map_or(f64::INFINITY, |(count, _)| *count)
    }

    /// The chance to finish no later than `rival`, when each one's try takes the given time.
    pub fn beats(&self, time: f64, rival: &Self, rival_time: f64) -> Chance {
        let (mut ahead, mut behind, mut passed) = (0.0, 0.0, 0.0);
        let mut rivals = rival.counts.iter().peekable();
        // The rival's tail sums, the whole of it on top.
        let mut later: Vec<f64> = Vec::new();
        for (_, chance) in rival.counts.iter().rev() {
            later.push(chance + later.last().unwrap_or(&0.0));
        }
        for (count, chance) in &self.counts {
            while let Some((_, chance)) =
                rivals.next_if(|(other, _)| other * rival_time < count * time * (1.0 - crate::TIE))
            {
                passed += chance;
                later.pop();
            }
            ahead += chance * later.last().copied().unwrap_or(0.0);
            behind += chance * passed;
        }
        Chance::weighed(ahead, behind)
    }
}

impl Attrition<'_> {
    fn moment(&self, power: &dyn Fn(f64) -> f64) -> f64 {
        self.amounts.iter().map(|&(amount, chance)| chance * power(amount.min(self.total) as f64)).sum()
    }

    /// `lands` must not be never, nor `undone` certain.
    pub async fn tries(&self, pace: &Pace) -> Tries {
        let (total, lands) = (self.total as f64, self.lands.value());
        let common = self.amounts.iter().fold(0, |unit, &(amount, _)| gcd(unit, amount.min(self.total))).max(1);
        let largest = self.amounts.iter().map(|&(amount, _)| amount.min(self.total)).max().unwrap_or(1) as f64;
        let mean = self.moment(&|amount| amount);
        let spread = self.moment(&|amount| (amount - mean).powi(2)).sqrt();
        let hits = total / mean + 1.0;
        let work = |unit: f64| {
            let window = (DEVIATIONS_FOLLOWED * spread * hits.sqrt() + largest).min(total) / unit + 1.0;
            let kernel = (self.amounts.len() as f64).min(largest / unit + 2.0);
            let spreading = (hits / lands).powf(1.5) * SPREADING_WORK * (1.0 - lands + LEAST_MISS_SHARE).sqrt();
            hits * window * (kernel + CELL_OVERHEAD) + spreading
        };
        let allowed = if total / common as f64 >= HUGE_TOTAL { QUICK_WORK } else { EXACT_WORK };
        if work(common as f64) <= allowed {
            let counts = self.spread_over_tries(&self.hits_needed(common as f64, pace).await, pace).await;
            let mean = counts.iter().map(|(count, chance)| count * chance).sum();
            return Tries { counts, accuracy: Accuracy::Exact, mean, mean_error: 0.0 };
        }
        let unit = (1..MOST_DOUBLINGS)
            .map(|doubling| common as f64 * 2f64.powi(doubling))
            .find(|&unit| work(unit) <= QUICK_WORK);
        let (counts, accuracy) = match unit.filter(|&unit| unit <= spread / 2.0 || hits < FEWEST_NORMAL_HITS) {
            Some(unit) => {
                let counts = self.spread_over_tries(&self.hits_needed(unit, pace).await, pace).await;
                (counts, Accuracy::rounded(unit, hits, total))
            }
            None => self.normal(),
        };
        let cells = self.total.div_ceil(common);
        let (mean, mean_error) =
            if self.undone.is_never() && cells <= RENEWAL_CELLS && cells * self.amounts.len() as u64 <= RENEWAL_WORK {
                (self.renewal_mean(common, pace).await / lands, 0.0)
            } else if hits < FEWEST_WALD_HITS {
                (counts.iter().map(|(count, chance)| count * chance).sum(), largest / mean / lands)
            } else {
                // Wald's identity, with the overshoot at its long-run mean; the overshoot is less than one amount.
                let overshoot = self.moment(&|amount| amount * (amount - common as f64)) / (2.0 * mean);
                (((cells * common) as f64 + overshoot) / mean / lands, largest / mean / lands)
            };
        Tries { counts, accuracy, mean, mean_error }
    }

    /// The number of tries that must land, with amounts counted in `unit`s.
    async fn hits_needed(&self, unit: f64, pace: &Pace) -> Mass {
        let mut steps = Mass::default();
        for &(amount, chance) in self.amounts {
            let cells = amount.min(self.total) as f64 / unit;
            let cells = if amount >= self.total { cells.ceil() } else { cells };
            steps.add_at(cells as usize, chance * (1.0 - cells.fract()));
            steps.add_at(cells as usize + 1, chance * cells.fract());
        }
        let limit = (self.total as f64 / unit).ceil() as usize;
        let (mut sum, mut needed) = (Mass::at(0, 1.0), Mass::default());
        // While the total is out of reach, hits can be doubled; that pays once they outnumber the cells per amount.
        let mut next_hit = 1;
        loop {
            let (hits, mut next) = (next_hit, Mass::default());
            let doubles = hits > 2
                && needed.is_empty()
                && 2 * sum.end() <= limit
                && sum.len() < (hits - 1) * self.amounts.len()
                && sum.len() < WIDEST_SQUARED;
            if doubles {
                next.add_moved(&sum, &sum, 1.0, limit);
                next.trim(FLOOR);
                pace.spend(sum.len() * sum.len()).await;
                (sum, next_hit) = (next, 2 * hits - 1);
                continue;
            }
            next_hit += 1;
            needed.add_at(hits, next.add_moved(&sum, &steps, 1.0, limit) * (!self.undone).value());
            if !self.undone.is_never() {
                let (mut reaching, mut step) = (0.0, steps.end());
                for (value, weight) in sum.iter() {
                    while step > steps.start() && value + step > limit {
                        step -= 1;
                        reaching += steps.get(step);
                    }
                    next.add_at(value, weight * reaching * self.undone.value());
                }
            }
            next.trim(FLOOR);
            sum = next;
            if sum.total() < DONE {
                break;
            }
            pace.reach(sum.start() as f64 / limit as f64);
            pace.spend(sum.len() * self.amounts.len()).await;
        }
        needed
    }

    /// Adds the tries that miss.
    async fn spread_over_tries(&self, needed: &Mass, pace: &Pace) -> Vec<(f64, f64)> {
        let mut step = Mass::at(0, (!self.lands).value());
        step.add_at(1, self.lands.value());
        let (mut landed, mut counts) = (Mass::at(0, 1.0), Vec::new());
        for count in 1.. {
            let next_to_last = landed.start().max(needed.start().saturating_sub(1))..landed.end();
            let ends: f64 = next_to_last.map(|hits| landed.get(hits) * needed.get(hits + 1)).sum();
            if ends > 0.0 {
                counts.push((f64::from(count), ends * self.lands.value()));
            }
            let mut next = Mass::default();
            next.add_moved(&landed, &step, 1.0, needed.end().saturating_sub(1));
            next.trim(FLOOR);
            landed = next;
            if landed.is_empty() {
                break;
            }
            pace.spend(6 * landed.len() + 50).await;
        }
        counts
    }

    /// The exact mean number of landed tries: the sum of the chances to pass through each running total.
    async fn renewal_mean(&self, unit: u64, pace: &Pace) -> f64 {
        const BLOCK: usize = 2048;
        let cells = self.total.div_ceil(unit) as usize;
        let steps: Vec<(usize, f64)> =
            self.amounts.iter().map(|&(amount, chance)| ((amount.min(self.total) / unit) as usize, chance)).collect();
        // Cells closer together than the smallest step cannot feed each other, so they are filled as one block.
        let block = steps.iter().map(|step| step.0).min().unwrap_or(1).min(BLOCK);
        let mut passes = vec![0.0; cells];
        passes[0] = 1.0;
        for start in (0..cells).step_by(block) {
            for &(step, chance) in steps.iter().filter(|step| start + step.0 < cells) {
                let (before, after) = passes.split_at_mut(start + step);
                crate::kernels::add_scaled(after, &before[start..start + block], chance);
            }
            pace.spend((block + 8) * steps.len()).await;
        }
        passes.iter().sum()
    }

    fn normal(&self) -> (Vec<(f64, f64)>, Accuracy) {
        const BUCKETS: f64 = 2000.0;
        let (total, lands, misses) = (self.total as f64, self.lands.value(), (!self.lands).value());
        let mean = lands * self.moment(&|amount| amount);
        let central =
            |power: i32| lands * self.moment(&|amount| (amount - mean).abs().powi(power)) + misses * mean.powi(power);
        let (spread, middle) = (central(2).sqrt(), total / mean);
        if spread < ROUNDING_NOISE * mean {
            return (vec![((middle - ROUNDING_NOISE).ceil(), 1.0)], Accuracy::Exact);
        }
        let reach = DEVIATIONS_FOLLOWED / 2.0 * spread * middle.sqrt() / mean + 1.0;
        let (first, bucket) = ((middle - reach).floor().max(1.0), (2.0 * reach / BUCKETS).ceil());
        let (mut counts, mut before, mut heaviest) = (Vec::new(), 0.0, 0.0f64);
        for count in (0..=(2.0 * reach / bucket) as u32 + 1).map(|index| first + f64::from(index) * bucket) {
            let within = normal_below((count * mean - total + 0.5) / (spread * count.sqrt())).max(before);
            counts.push((count, within - before));
            heaviest = heaviest.max(within - before);
            before = within;
        }
        let bucketing = if bucket > 1.0 { heaviest } else { 0.0 };
        (counts, Accuracy::Normal((BERRY_ESSEEN * central(3) / spread.powi(3) / first.sqrt() + bucketing).min(1.0)))
    }
}

/// Abramowitz and Stegun 26.2.17, good to 1e-7.
fn normal_below(z: f64) -> f64 {
    let t = 1.0 / (1.0 + 0.231_641_9 * z.abs());
    let series = [1.330_274_429, -1.821_255_978, 1.781_477_937, -0.356_563_782, 0.319_381_530]
        .iter()
        .fold(0.0, |sum, term| (sum + term) * t);
    let tail = series * (-z * z / 2.0).exp() / std::f64::consts::TAU.sqrt();
    if z > 0.0 { 1.0 - tail } else { tail }
}
