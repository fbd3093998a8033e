//! One program holds all of the crate's tests, so that it is linked once.

mod best_buffs;
mod common;
mod drops;
mod luck;
mod plan;
mod rotation;
mod server;
mod server_files;
mod server_folders;
mod server_keys;
mod sheet;
mod supplies;
mod upgrades;
