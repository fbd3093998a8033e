//! How a game describes itself.

use crate::input::Shelf;
use crate::on_demand::Fetch;
use crate::{Calculator, Text};

pub struct Game {
    /// What its routes start with.
    pub key: &'static str,
    pub name: Text,
    pub topics: &'static [Topic],
    /// The tables that calculators with `needs_catalogue` wait for.
    pub catalogue: Option<Download>,
    pub shelf: &'static Shelf,
    /// What a picker calls the sum that its priced choices are kept within.
    pub purse: Option<Text>,
    /// Families whose values format 1 may hold with one page, and that page. They count until the family has a record.
    pub heirs: &'static [(&'static str, &'static str)],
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

/// Tables that are a part of the download of their own, fetched when a page first needs them.
pub struct Download {
    pub part: &'static str,
    pub is_loaded: fn() -> bool,
    /// Fetches the part, and gives the function that reads its tables.
    pub fetch: Fetch<fn()>,
    pub failed: Text,
}

impl Topic {
    /// Its calculators that no question leads to.
    pub fn unasked(&self) -> impl Iterator<Item = &'static Calculator> {
        self.calculators.iter().copied().filter(|own| self.questions.iter().all(|question| question.link != own.route))
    }
}

impl Game {
    pub fn calculators(&self) -> impl Iterator<Item = &'static Calculator> + use<> {
        self.topics.iter().flat_map(|topic| topic.calculators).copied()
    }
}
