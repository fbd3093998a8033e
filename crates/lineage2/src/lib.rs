//! The rules of Lineage 2: a folder for each topic, and a file for each mechanic. Holds no user-facing text.

pub mod catalogue;
pub mod character;
mod exact;
pub mod fights;
pub mod hunting;
pub mod items;
pub mod luck;
pub mod server;
pub mod stats;
pub mod upgrades;

pub use exact::Exact;
