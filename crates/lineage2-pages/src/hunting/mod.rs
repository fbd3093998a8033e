//! Monsters, zones and levels.

pub mod farm_page;
pub mod groups;
pub mod level_page;
mod loot_table;
pub mod monster_page;
pub mod question;
pub mod takings;
pub mod zones;
