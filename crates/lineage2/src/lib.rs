//! The rules of Lineage 2, one file per mechanic. Holds no user-facing text.

pub mod bag;
pub mod best_buffs;
pub mod blow;
pub mod bonus;
pub mod buffs;
pub mod build;
pub mod catalogue;
pub mod combatant;
pub mod compound;
pub mod craft;
pub mod debuff;
pub mod drops;
pub mod dyes;
pub mod enchant;
pub mod formulas;
pub mod hunt;
pub mod ladder;
pub mod outfit;
pub mod reward;
pub mod rotation;
pub mod server_files;
pub mod skill;
pub mod world;
mod wounds;

pub mod era;
mod exact;
pub mod fight;
pub mod luck;
pub mod plan;
pub mod server;
pub mod sheet;
pub mod spreadsheet;
pub mod stat;
pub mod supplies;

pub use exact::Exact;
