//! One program holds all of the crate's tests, so that it is linked once.

mod common;
mod differences;
mod duel;
mod encounters;
mod outings;
mod party;
mod roster;
mod rules;
