//! Enchanting and compounding.

pub mod bag;
pub mod compound;
pub mod enchant;
pub mod jewels;
pub mod ladder;
pub mod plan;
pub mod scroll;
pub mod shopping;
pub mod supplies;
