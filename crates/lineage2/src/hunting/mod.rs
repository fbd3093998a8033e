//! Hunting: one kill, a zone, and the way from level to level.

mod guess;
mod hunter;
pub mod levelling;
pub mod zones;

pub use hunter::{Conditions, Fight, Hunter, SAFE, Toll};
