//! Articles, whose figures come from the calculators.

pub mod luck_guide;
pub mod myths;
pub mod stats_guide;
