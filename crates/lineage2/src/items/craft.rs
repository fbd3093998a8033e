//! Crafting. In a private workshop the customer's luck counts, never the crafter's.

use odds::{Binomial, Chance, TIE};

/// Past this many attempts, doubles no longer count in ones.
pub const COUNTABLE: f64 = 1e13;

/// The mean number of attempts to make `wanted` items.
pub fn mean_attempts(success: Chance, wanted: usize) -> f64 {
    if wanted == 0 { 0.0 } else { wanted as f64 / success.value() }
}

/// The fewest attempts that make `wanted` items with chance `share`; infinite if none do.
pub fn attempts_for(success: Chance, wanted: usize, share: f64) -> f64 {
    if wanted == 0 || success.is_never() {
        return mean_attempts(success, wanted);
    }
    let enough = |attempts: f64| Binomial::new(attempts as u64, success).at_least(wanted).value() >= share - TIE;
    // `low` is never enough and `high` always is, by Markov's inequality.
    let (mut low, mut high) = (wanted as f64 - 1.0, (mean_attempts(success, wanted) / (1.0 - share)).ceil());
    while high - low > 1.0 {
        let middle = ((low + high) / 2.0).floor();
        *(if enough(middle) { &mut high } else { &mut low }) = middle;
    }
    high
}
