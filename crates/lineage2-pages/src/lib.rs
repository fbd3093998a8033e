//! The Lineage 2 calculators.
//!
//! [`things`] has what a player owns, [`questions`] the inputs that pages share, [`working`] words the rules' results,
//! and [`pages`] has one file for each calculator. Each uses only those before it.

pub mod catalogue;
mod index;
pub mod names;
pub mod pages;
pub mod questions;
mod slang;
pub mod things;
pub mod working;
pub mod world;

use engine::input::Choice;
use engine::{Catalogues, Game, Text, on_demand};

pub static GAME: Game = Game {
    key: "l2",
    name: Text("Lineage 2"),
    topics: &pages::TOPICS,
    index: on_demand!(picker, of_lineage: fn(Catalogues) -> Vec<Choice> = index::all),
    catalogues: &[&catalogue::DOWNLOAD, &world::WORLD],
};
