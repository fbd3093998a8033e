//! Items, and how they are dropped and crafted.

pub mod craft;
pub mod crafting;
pub mod drops;
pub mod enchanting;
pub mod loot_rates;
pub mod plan;
pub mod reward;
pub mod world;
