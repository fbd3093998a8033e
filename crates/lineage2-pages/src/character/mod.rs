//! An Interlude character.

pub mod breakdown;
pub mod build;
pub mod notices;
