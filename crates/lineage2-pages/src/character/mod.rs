//! An Interlude character.

pub mod breakdown;
pub mod build;
pub mod dye_goal;
pub mod improvements;
pub mod notices;
