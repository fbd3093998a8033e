//! A player in a seeded, simulated browser: two tabs that share storage, each with its history.

mod browser;
mod model;
mod stories;
