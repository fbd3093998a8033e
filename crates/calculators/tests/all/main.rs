//! One program holds all of the crate's tests, so that it is linked once.

mod advice;
mod browser;
mod cases;
mod common;
mod declarations;
mod exports;
mod following;
mod inputs;
mod items;
mod misreads;
mod model;
mod party;
mod player;
mod reference;
mod reports;
mod robustness;
mod saved;
mod servers;
mod skills;
mod snapshots;
mod stories;
mod tabulate;
mod target;
mod trips;
mod upgrades;
mod world;
