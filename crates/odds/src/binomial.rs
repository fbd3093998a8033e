use crate::{Chance, Distribution, Mass};

/// The number of successes in independent attempts.
///
/// ```
/// let heads = odds::Binomial::new(3, odds::Chance::ratio(1, 2));
/// assert_eq!(heads.at_least(3).short_fraction(), Some((1, 8)));
/// ```
pub struct Binomial {
    attempts: u64,
    chance: Chance,
    pub successes: Distribution,
}

impl Binomial {
    /// Works outwards from the likeliest count, which avoids factorials and stops where weights vanish.
    pub fn new(attempts: u64, chance: Chance) -> Self {
        const VANISHED: f64 = 1e-290;
        let (yes, no) = (chance.value(), (!chance).value());
        let likeliest = (((attempts + 1) as f64 * yes) as u64).min(attempts);
        let mut cells = vec![1.0];
        let (mut start, mut weight) = (likeliest, 1.0);
        while start > 0 && weight > VANISHED {
            weight *= start as f64 / (attempts - start + 1) as f64 * no / yes;
            cells.push(weight);
            start -= 1;
        }
        cells.reverse();
        let (mut count, mut weight) = (likeliest, 1.0);
        while count < attempts && weight > VANISHED {
            weight *= (attempts - count) as f64 / (count + 1) as f64 * yes / no;
            cells.push(weight);
            count += 1;
        }
        let successes = Mass::from_cells(start as usize, cells).normalised().unwrap_or(Distribution::constant(0));
        Self { attempts, chance, successes }
    }

    pub fn at_least(&self, count: usize) -> Chance {
        self.successes
            .at_least(count)
            .possible_if(count as u64 <= self.attempts && !self.chance.is_never())
            .uncertain_if(count > 0 && !self.chance.is_certain())
    }

    pub fn at_most(&self, count: usize) -> Chance {
        !self.at_least(count + 1)
    }
}

/// The 95% Clopper–Pearson interval: the rates under which the result is in neither 2.5% tail.
pub fn plausible_rates(attempts: usize, successes: usize) -> (Chance, Chance) {
    let rate_where = |count: usize, tail: f64| {
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..40 {
            let middle = (low + high) / 2.0;
            let reached = Binomial::new(attempts as u64, Chance::new(middle)).at_least(count).value() >= tail;
            *(if reached { &mut high } else { &mut low }) = middle;
        }
        Chance::new((low + high) / 2.0)
    };
    (
        if successes == 0 { Chance::NEVER } else { rate_where(successes, 0.025) },
        if successes >= attempts { Chance::ALWAYS } else { rate_where(successes + 1, 0.975) },
    )
}

/// The 95% Wilson interval for a simulated chance.
pub fn wilson_interval(runs: u32, successes: u32) -> (Chance, Chance) {
    const Z: f64 = 1.959_963_984_540_054;
    let (runs, hits) = (f64::from(runs.max(1)), f64::from(successes));
    let centre = (hits + Z * Z / 2.0) / (runs + Z * Z);
    let half = Z * (hits * (runs - hits) / runs + Z * Z / 4.0).sqrt() / (runs + Z * Z);
    (
        if successes == 0 { Chance::NEVER } else { Chance::new(centre - half) },
        if hits == runs { Chance::ALWAYS } else { Chance::new(centre + half) },
    )
}
