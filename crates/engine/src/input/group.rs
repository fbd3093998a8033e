//! Inputs that belong together, and the ways that a game can fill them from outside the form.

use super::Field;
use crate::on_demand::Fetch;
use crate::team::Team;
use crate::{Link, Say, Text};
use std::pin::Pin;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Open,
    Folded,
    /// Beside the simulation that it drives.
    Play,
}

#[derive(Clone, Copy)]
pub struct Group {
    pub title: Text,
    pub fields: &'static [&'static Field],
    /// Put before each field's name, so that a party can repeat one declaration.
    pub prefix: &'static str,
    pub place: Place,
    /// On a phone, even an open group starts folded, unless this is set.
    pub open_on_phones: bool,
    /// Its starting values are only examples, and are marked until the player changes them.
    pub examples: bool,
    /// Groups of one family carry their values from one calculator to the next.
    pub family: Option<&'static str>,
    pub when: Option<fn(&Group, &Link) -> bool>,
    /// Where this group's values can be saved under a name.
    pub shelf: Option<&'static Shelf>,
    pub file: Option<&'static FileReader>,
}

impl Group {
    pub const fn new(title: Text, fields: &'static [&'static Field]) -> Self {
        Self {
            title,
            fields,
            prefix: "",
            place: Place::Open,
            open_on_phones: false,
            examples: false,
            family: None,
            when: None,
            shelf: None,
            file: None,
        }
    }

    pub const fn folded(self) -> Self {
        Self { place: Place::Folded, ..self }
    }

    pub const fn open_on_phones(self) -> Self {
        Self { open_on_phones: true, ..self }
    }

    pub const fn examples(self) -> Self {
        Self { examples: true, ..self }
    }

    pub const fn family(self, family: &'static str) -> Self {
        Self { family: Some(family), ..self }
    }

    pub const fn when(self, when: fn(&Group, &Link) -> bool) -> Self {
        Self { when: Some(when), ..self }
    }

    pub const fn shelf(self, shelf: &'static Shelf) -> Self {
        Self { shelf: Some(shelf), ..self }
    }

    pub const fn file(self, reader: &'static FileReader) -> Self {
        Self { file: Some(reader), ..self }
    }

    pub fn matters(&self, link: &Link) -> bool {
        self.when.is_none_or(|when| when(self, link))
    }
}

type GameFile = fn(&[u8]) -> Result<Import, Say>;

/// A kind of thing that players keep under a name. [`crate::shelf`] saves, exports and imports them.
pub struct Shelf {
    /// In storage and in exported files.
    pub key: &'static str,
    pub title: Text,
    /// What its file button says.
    pub file_label: Text,
    /// The inputs of one entry.
    pub groups: &'static [Group],
    /// An entry in a few words, without its name.
    pub summary: fn(&Link) -> Say,
    /// A second use for an entry: a button's label, and the parameter that takes the entry's query.
    pub role: Option<(Text, &'static str)>,
    /// Readies a calculator's inputs for an entry that was put under a prefix.
    pub make_room: fn(&mut Link, &str),
    pub team: Option<&'static Team>,
    /// Reads the game's own save file.
    pub game_file: Option<GameFile>,
    /// Added to the refusal of a file that is too large.
    pub size_hint: Option<Text>,
    /// What reading the game's own file also sets: a note for the player, and the query.
    pub with_game_file: Option<(Text, &'static str)>,
}

impl PartialEq for Shelf {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Shelf {}

impl std::fmt::Debug for Shelf {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(self.key)
    }
}

/// What a file held.
#[derive(Debug, Default)]
pub struct Import {
    pub entries: Vec<Link>,
    /// One for each record that was left out.
    pub faults: Vec<Say>,
    /// What the player should know of those that were read.
    pub notes: Vec<Say>,
    /// It was the game's own file, not one that was exported.
    pub from_roster: bool,
}

/// Paced work that gives the inputs in a file, with a note of what was read.
pub type Loading<'a> = Pin<Box<dyn Future<Output = Result<(Link, Say), Say>> + 'a>>;

/// Takes the page's inputs and the file's text.
pub type Load = for<'a> fn(&'a Link, &'a str) -> Loading<'a>;

/// Fills a group's inputs from a file.
pub struct FileReader {
    /// The id of the file's control.
    pub control: &'static str,
    pub max_bytes: usize,
    pub too_large: Text,
    /// Fetches the code that reads it.
    pub download: Fetch<Load>,
}
