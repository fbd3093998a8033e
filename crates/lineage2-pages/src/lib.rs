//! The Lineage 2 calculators.
//!
//! [`things`] has what a player owns, [`questions`] the inputs that pages share, [`working`] words the rules' results,
//! and [`pages`] has one file for each calculator. Each uses only those before it.

pub mod catalogue;
pub mod names;
pub mod pages;
pub mod questions;
pub mod things;
pub mod working;

use engine::{Game, Text};

pub static GAME: Game = Game { key: "l2", name: Text("Lineage 2"), topics: &pages::TOPICS };
