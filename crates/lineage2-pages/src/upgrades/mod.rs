//! Enchanting and compounding.

pub mod bag_page;
pub mod compound_page;
pub mod enchant_page;
pub mod ladder;
pub mod plan;
pub mod players;
pub mod rates;
pub mod scroll;
pub mod shopping;
pub mod streak_page;
pub mod worth_page;
