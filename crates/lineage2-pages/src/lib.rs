//! The Lineage 2 calculators.
//!
//! [`inputs`] declares what pages share, [`working`] words the rules' results, and [`pages`] has one file for each
//! calculator. Each uses only those before it.

pub mod catalogue;
pub mod inputs;
pub mod names;
pub mod pages;
pub mod working;

use engine::{Game, Text};

pub static GAME: Game = Game {
    key: "l2",
    name: Text("Lineage 2"),
    topics: &pages::TOPICS,
    catalogue: Some(catalogue::DOWNLOAD),
    purse: None,
    heirs: &[("l2-target", "l2/fight"), ("l2-shots", "l2/fight"), ("l2-constants", "l2/fight")],
    shelf: &inputs::build::SHELF,
};
