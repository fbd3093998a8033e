//! One program holds all of the crate's tests, so that it is linked once.

mod advice;
mod cases;
mod common;
mod declarations;
mod exports;
mod inputs;
mod misreads;
mod party;
mod reference;
mod reports;
mod robustness;
mod saved;
mod skills;
mod tabulate;
mod upgrades;
