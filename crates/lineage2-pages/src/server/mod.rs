//! The player's server: its version, its rates and tables, and its market.

pub mod comforts;
pub mod constants;
pub mod custom_rates;
mod edit;
mod editor;
pub mod enchant_rates;
pub mod files;
pub mod item_lists;
pub mod jewels;
mod layout_boxes;
mod multiplier_boxes;
pub mod multipliers;
pub mod pasted_table;
mod rate_changes;
mod rate_grid;
pub mod rate_lists;
mod table_box;
pub mod tables;
mod thing;
mod value;
pub mod version;

pub use edit::ServerEdit;
pub use editor::EDITOR;
pub use thing::THING;
pub use value::Server;
