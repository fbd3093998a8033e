//! Items: crafting them, and waiting for them to drop.

pub mod craft_page;
pub mod drop_page;
pub mod enchant_link;
pub mod item_boxes;
pub mod item_page;
pub mod order;
pub mod recipe;
pub mod sources;
pub mod stock;
pub mod stock_editor;
