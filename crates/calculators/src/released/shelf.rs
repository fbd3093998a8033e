//! Characters and builds kept under a name, and the files that carry them.

use engine::input::Field;
pub use engine::input::Import;
use engine::saved::Store;
pub use engine::shelf::MAX_FILE_BYTES;
use engine::{Calculator, Link, Say, Text};

pub static NAME: Field = engine::shelf::NAME.field;

/// The shelves of release 1. A [`Group`](crate::input::Group) holds a game's own description of one, which converts
/// to this and compares with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Characters,
    Builds,
}

impl PartialEq<Shelf> for &engine::input::Shelf {
    fn eq(&self, other: &Shelf) -> bool {
        *self == other.described()
    }
}

impl From<&engine::input::Shelf> for Shelf {
    fn from(shelf: &engine::input::Shelf) -> Self {
        if shelf == Self::Builds { Self::Builds } else { Self::Characters }
    }
}

impl Shelf {
    /// What [`Group::shelf`](crate::input::Group::shelf()) takes.
    pub const fn described(self) -> &'static engine::input::Shelf {
        match self {
            Self::Characters => &mm1_pages::inputs::character::SHELF,
            Self::Builds => &lineage2_pages::inputs::build::SHELF,
        }
    }

    pub fn key(self) -> &'static str {
        self.described().key
    }

    pub fn title(self) -> Text {
        self.described().title
    }

    pub fn entry(self, link: &Link) -> Link {
        self.described().entry(link)
    }

    pub fn places(calculator: &Calculator) -> Vec<(&'static str, Text)> {
        engine::shelf::places(calculator)
    }

    pub fn apply(self, entry: &Link, link: &mut Link, prefix: &str) {
        self.described().apply(entry, link, prefix);
    }

    pub fn describe(self, entry: &Link) -> Say {
        self.described().describe(entry)
    }

    pub fn list(self, store: &dyn Store) -> Vec<Link> {
        self.described().list(store)
    }

    pub fn save(self, store: &dyn Store, entry: &Link, replace: bool) -> Result<String, Say> {
        self.described().save(store, entry, replace)
    }

    pub fn delete(self, store: &dyn Store, entry: &Link) {
        self.described().delete(store, entry);
    }

    pub fn export(self, entries: &[Link]) -> String {
        self.described().export(entries)
    }

    pub fn too_large(self) -> Say {
        self.described().too_large()
    }

    pub fn import(self, bytes: &[u8]) -> Result<Import, Say> {
        self.described().import(bytes)
    }
}
