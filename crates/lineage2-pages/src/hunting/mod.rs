//! Monsters, zones and levels.

pub mod account;
pub mod farm_page;
pub mod groups;
pub mod level_page;
mod loot_table;
mod monster_list;
pub mod monster_page;
pub mod question;
pub mod zones;
