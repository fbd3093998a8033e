//! The Might and Magic calculators.
//!
//! [`inputs`] declares what pages share, [`working`] words the rules' results, and [`pages`] has one file for each
//! calculator. Each uses only those before it.

pub mod dice;
pub mod inputs;
pub mod names;
pub mod pages;
pub mod working;

use engine::{Game, Text, text};

pub static GAME: Game = Game {
    key: "mm1",
    name: Text("Might and Magic"),
    topics: &pages::TOPICS,
    catalogue: None,
    shelf: &inputs::character::SHELF,
    purse: Some(text!("My gold")),
    heirs: &[(inputs::party::FAMILY, "mm1/party")],
};
