//! One program holds all of the crate's tests, so that it is linked once.

mod best_buffs;
mod common;
mod luck;
mod rotation;
mod server;
mod server_files;
mod sheet;
mod supplies;
mod upgrades;
