//! One program holds all of the crate's tests, so that it is linked once.

mod luck;
mod rotation;
mod server;
mod server_files;
mod sheet;
mod supplies;
mod upgrades;
