//! Enchanting and compounding.

pub mod bag;
pub mod compound;
pub mod enchant;
pub mod ladder;
pub mod plan;
pub mod supplies;
