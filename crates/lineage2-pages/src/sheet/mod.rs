//! The character sheet, and the best buffs and dyes for it.

pub mod best_dyes;
pub mod buff_aim;
pub mod buffers;
pub mod buffs;
pub mod buffs_page;
mod olympiad;
pub mod sheet_page;
pub mod what_if;
