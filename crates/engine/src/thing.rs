//! What a player has, and asks questions about: a server, a build, a party. Every page that uses a thing shares it.

use crate::input::Group;
use crate::{Inputs, Link, Say, Text};
use std::any::Any;
use std::sync::Arc;

/// What pages and storage know of a thing. Its value is a plain struct, which [`Inputs::thing`] finds by its type.
pub struct Thing {
    /// Its chip's `data-thing`.
    pub key: &'static str,
    pub title: Text,
    /// A value for its parameters to fill in.
    pub blank: fn(&Inputs) -> Arc<dyn Any + Send + Sync>,
    pub parts: &'static [Part],
    /// What its chip says on a page.
    pub summary: fn(&Inputs) -> Say,
    /// The keys of the parts that decide whether its chip says "Example". Empty for all of them.
    pub lead: fn(&Inputs) -> &'static [&'static str],
    pub shelf: Option<&'static Shelf>,
    /// Whether files can be read into it.
    pub takes_files: bool,
    /// The label of a file button that stands beside its chip while it is the example.
    pub invitation: Option<Text>,
}

/// A type that can be a thing's value.
pub trait Value: Any + Clone + Send + Sync {}

impl<T: Any + Clone + Send + Sync> Value for T {}

/// Something that the player does to a thing.
pub trait Edit {
    type Of: Value;

    /// Gives what to tell the player, if the edit does more than it shows.
    fn apply(self, thing: &mut Self::Of) -> Say;
}

/// The inputs of a thing that are stored in one record. Few pages use all of a thing, and keeping a page's link leaves
/// the other parts alone.
pub struct Part {
    pub key: &'static str,
    pub groups: &'static [Group],
    /// What it holds until the player has made it, as a query.
    pub example: &'static str,
    pub keeping: Keeping,
    /// If this is false for a link, the part is shown as the link has it, but Keep skips it.
    pub when: fn(&Inputs) -> bool,
    /// Its companions: parts that make sense only beside it, so a link that names it names them too.
    pub with: &'static [&'static str],
}

/// What keeping a link does to the player's part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    Replaces,
    /// The player's values stay, but for those that the link has too. A list of `id:number` is joined by id.
    Adds,
}

impl Part {
    /// The groups all have the part's key.
    pub const fn new(groups: &'static [Group]) -> Self {
        Self { key: groups[0].part, groups, example: "", keeping: Keeping::Replaces, when: |_| true, with: &[] }
    }
}

/// A list of builds or characters that the player has saved under their names.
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
}

/// The parameter that holds an entry's name.
pub const NAME: &str = "name";
