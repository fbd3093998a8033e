//! The Might and Magic calculators, in a folder for each topic. A calculator's file ends in `_page`.
//!
//! A topic uses only those before it: [`party`], [`rules`], [`combat`], [`character`], [`dungeons`] and [`guide`].

pub mod character;
pub mod combat;
pub mod dice;
pub mod dungeons;
pub mod guide;
mod index;
mod menu;
pub mod names;
pub mod party;
pub mod rules;

use combat::{target, target_editor};
use engine::input::Choice;
use engine::{Catalogues, Game, Text, on_demand};
use ui::{EditorCode, EditorListing};

pub static GAME: Game = Game {
    key: "mm1",
    name: Text("Might and Magic"),
    colours: [0x2b2153, 0x5a3fa8],
    topics: &menu::TOPICS,
    index: on_demand!(picker, of_might: fn(Catalogues) -> Vec<Choice> = index::all),
    catalogues: &[],
};

pub static EDITORS: &[EditorListing] = &[
    EditorListing::new(&party::THING, on_demand!(party_editor, of_party: EditorCode = party::EDITOR)),
    EditorListing::new(&target::THING, on_demand!(party_editor, of_monster: EditorCode = target_editor::EDITOR)),
];
