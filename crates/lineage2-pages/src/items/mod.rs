//! Items: the way to get them, crafting them, and waiting for them to drop.

pub mod craft_page;
pub mod drop_page;
mod enchant_link;
pub mod item_page;
mod item_rows;
pub mod lines;
pub mod order;
mod places;
pub mod planner;
mod recipe;
mod shortcuts;
mod sources;
mod steps;
pub mod stock;
pub mod stock_editor;
mod ways;
