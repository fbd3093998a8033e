//! The catalogue once it has been loaded.

use engine::input::number::quoted;
use engine::{Download, Install, Say, formula, from_part, say, text};
use lineage2::catalogue::{Catalogue, Skill};
use std::sync::OnceLock;

static LOADED: OnceLock<Catalogue> = OnceLock::new();

pub const DOWNLOAD: Download = Download {
    is_loaded,
    reader: || Box::pin(from_part!(interlude, catalogue: Install = install)),
    failed: text!(
        "The tables of classes, items and monsters could not be downloaded. Check the connection and try again; your \
         inputs are kept."
    ),
};

/// The file that the site serves. The app never calls this, so it does not carry the text.
pub fn file() -> String {
    lineage2::catalogue::TEXT.to_owned()
}

pub fn is_loaded() -> bool {
    LOADED.get().is_some()
}

/// Whether `text` was the whole file.
pub fn install(text: String) -> bool {
    if !is_loaded()
        && let Ok(catalogue) = Catalogue::read(text.leak())
    {
        _ = LOADED.set(catalogue);
    }
    is_loaded()
}

/// Only for calculators that declare `needs_catalogue`, which are not started without it.
pub(crate) fn get() -> &'static Catalogue {
    LOADED.get().expect("the catalogue is loaded first")
}

pub(crate) fn skill_name(skill: &Skill, level: i32) -> Say {
    let name = Say::Name(skill.name, skill.name_ru);
    if skill.ranks.len() > 1 { formula!("{0}\u{a0}{1}", name, level) } else { name }
}

pub(crate) fn unknown(id: &str) -> Say {
    say!("there is no “{0}” in the tables. Choose from the list.", quoted(id))
}

/// What `find` has under a numeric id.
pub(crate) fn by_id<T>(id: &str, find: fn(&'static Catalogue, i32) -> Option<T>) -> Result<T, Say> {
    id.trim().parse().ok().and_then(|id| find(get(), id)).ok_or_else(|| unknown(id))
}
