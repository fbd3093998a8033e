//! How a game describes itself.

use crate::input::Shelf;
use crate::{Calculator, Text};

pub struct Game {
    /// What its routes start with.
    pub key: &'static str,
    pub name: Text,
    pub topics: &'static [Topic],
    /// The tables that calculators with `needs_catalogue` wait for.
    pub catalogue: Option<Download>,
    pub shelf: &'static Shelf,
}

/// A group of calculators in the menu.
pub struct Topic {
    pub title: Text,
    pub calculators: &'static [&'static Calculator],
    pub questions: &'static [Question],
}

/// Something that players ask, and the link that answers it.
pub struct Question {
    pub text: Text,
    pub link: &'static str,
}

/// Data that is too large for the program, and is fetched when a page first needs it.
pub struct Download {
    pub is_loaded: fn() -> bool,
    /// Returns whether the text was the whole file.
    pub install: fn(String) -> bool,
    pub failed: Text,
}

impl Game {
    pub fn calculators(&self) -> impl Iterator<Item = &'static Calculator> + use<> {
        self.topics.iter().flat_map(|topic| topic.calculators).copied()
    }
}
