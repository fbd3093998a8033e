//! Chances, distributions and absorbing chains. Knows no game.
//!
//! A [`Chance`] carries its complement, and a [`Chain`] sums a state's ways out where it could take `1 − stay`. So a
//! rare event is never found as the difference of two near-equal numbers, and a chance of 1e-16 keeps its digits.
//! The exception is the normal curve in [`Attrition`], which is labelled with its error.

mod attrition;
mod binomial;
mod chain;
mod chance;
mod dice;
mod distribution;
mod gamble;
mod kernels;
mod mass;
mod order;
mod pace;
mod spend;
pub mod table;
mod waiting;

pub use attrition::{Accuracy, Attrition, Tries};
pub use binomial::{Binomial, plausible_rates, wilson_interval};
pub use chain::Chain;
pub use chance::Chance;
pub use dice::Dice;
pub use distribution::Distribution;
pub use gamble::Gamble;
pub use mass::Mass;
pub use order::{sorted_by, sorted_by_key};
pub use pace::{Pace, advance, finish};
pub use spend::{Budget, Purchase, Spending, spend_percentile};
pub use waiting::Waiting;

/// Slack for comparing a cumulative chance with a percentile, so that exactly 90% is not lost to rounding.
pub const TIE: f64 = 1e-13;

/// The greatest common divisor; `gcd(0, n)` is `n`.
pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
