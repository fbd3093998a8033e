//! Enchanting and compounding.

pub mod bag_page;
pub mod climb;
pub mod compound_page;
pub mod enchant_page;
pub mod fit;
pub mod parameters;
pub mod plan;
pub mod players;
pub mod prices;
pub mod rates;
pub mod shopping;
pub mod streak_page;
pub mod upgrade;
pub mod value;
pub mod worth_page;
