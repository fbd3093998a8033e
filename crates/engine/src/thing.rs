//! What a player has, and asks questions about.

use crate::input::Group;
use crate::{Inputs, Link, Say, Text};
use std::any::Any;
use std::sync::Arc;

pub trait Thing: Clone + Send + Sync + 'static {
    /// In storage, and in its chip's `data-thing`.
    const KEY: &str;

    type Edit;

    /// Gives what to tell the player, if the edit does more than it shows.
    fn apply(&mut self, edit: Self::Edit) -> Say;
}

/// A thing's type, as far as pages and storage need to know it.
pub struct Kind {
    pub key: &'static str,
    pub title: Text,
    /// A value for its parameters to fill in.
    pub blank: fn(&Inputs) -> Arc<dyn Any + Send + Sync>,
    pub parts: &'static [Part],
    /// What its chip says on a page.
    pub summary: fn(&Inputs) -> Say,
    /// The keys of the parts that its chip speaks for there. Empty for all of them.
    pub lead: fn(&Inputs) -> &'static [&'static str],
    pub shelf: Option<&'static Shelf>,
    /// Whether its editor reads files.
    pub takes_files: bool,
    /// The label of a file button that stands beside its chip while it is the example.
    pub invitation: Option<Text>,
}

/// So much of a thing as is stored in one record. A link names all of a part, or none of it.
pub struct Part {
    pub key: &'static str,
    pub groups: &'static [Group],
    /// What it holds until the player has made it, as a query.
    pub example: &'static str,
    /// The parts that must never come from elsewhere than this one.
    pub with: &'static [&'static str],
}

impl Part {
    /// Its groups all have its key.
    pub const fn new(groups: &'static [Group]) -> Self {
        Self { key: groups[0].part, groups, example: "", with: &[] }
    }
}

/// Things that the player keeps under their names.
pub struct Shelf {
    /// In storage and in exported files.
    pub key: &'static str,
    pub title: Text,
    /// The inputs of one entry. One of them is [`NAME`].
    pub groups: &'static [Group],
    /// An entry in a few words, without its name.
    pub summary: fn(&Link, &Inputs) -> Say,
    /// Gives why not, if the entry cannot be read.
    pub load: fn(&mut Inputs, &Link) -> Result<(), Say>,
    /// A second use for an entry: a button's label, and the parameter that takes the entry's query.
    pub role: Option<(Text, &'static str)>,
}

/// The parameter that holds an entry's name.
pub const NAME: &str = "name";
