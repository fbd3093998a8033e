//! The Lineage 2 calculators, in a folder for each topic. A calculator's own file ends in `_page`.
//!
//! A topic uses only those before it: [`server`], [`luck`], [`upgrades`], [`character`], [`fights`], [`sheet`],
//! [`hunting`], [`items`] and [`guides`].

pub mod catalogue;
pub mod character;
mod duration;
pub mod edition;
pub mod fights;
pub mod guides;
pub mod hunting;
mod index;
pub mod items;
mod limits;
pub mod luck;
mod menu;
pub mod names;
pub mod server;
pub mod sheet;
mod slang;
pub mod things;
pub mod upgrades;
pub mod world;

pub use menu::MYTHS;

use engine::input::Choice;
use engine::{Catalogues, Game, Text, on_demand};

pub static GAME: Game = Game {
    key: "l2",
    name: Text("Lineage 2"),
    colours: [0x0d3b2e, 0x0b6b4e],
    topics: &menu::TOPICS,
    index: on_demand!(picker, of_lineage: fn(Catalogues) -> Vec<Choice> = index::all),
    catalogues: &[&catalogue::DOWNLOAD, &world::WORLD],
};
