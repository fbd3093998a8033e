//! The fan guide’s rules beside the DOS game’s.

pub mod comparison;
pub mod differences;
