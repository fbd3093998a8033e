//! The Lineage 2 calculators, and the inputs that they share.

mod assault;
pub mod blow;
mod breakdown;
mod buffs;
pub mod build;
pub mod catalogue;
pub mod craft;
mod dyes;
mod effects;
pub mod enchant;
pub mod fight;
mod fighters;
mod gear;
mod ladder;
pub mod luck;
mod lucky;
pub mod myths;
mod pin;
mod plan;
pub mod server;
pub mod sheet;
pub mod streak;

use crate::Say;

const MAX_HP: i32 = 1_000_000_000;

/// The name of a stat, slot, weapon type or other key of the tables.
pub fn word(key: &str) -> Say {
    crate::text::word(catalogue::words(), key)
}
