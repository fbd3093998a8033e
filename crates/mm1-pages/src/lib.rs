//! The Might and Magic calculators.
//!
//! [`party`] is what a player owns, [`questions`] has the inputs that pages share, [`working`] words the rules' results,
//! and [`pages`] has one file for each calculator. Each uses only those before it.

pub mod dice;
mod index;
pub mod names;
pub mod pages;
pub mod party;
pub mod questions;
pub mod working;

use engine::input::Choice;
use engine::{Catalogues, Game, Text, on_demand};
use ui::{EditorCode, EditorListing};

pub static GAME: Game = Game {
    key: "mm1",
    name: Text("Might and Magic"),
    topics: &pages::TOPICS,
    index: on_demand!(picker, of_might: fn(Catalogues) -> Vec<Choice> = index::all),
    catalogues: &[],
};

pub static EDITORS: &[EditorListing] =
    &[EditorListing::new(&party::THING, on_demand!(party_editor, of_party: EditorCode = party::EDITOR))];
