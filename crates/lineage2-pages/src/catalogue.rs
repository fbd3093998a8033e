//! The catalogue once it has been loaded.

use engine::input::number::quoted;
use engine::{Download, Say, formula, from_part, say, text};
use lineage2::catalogue::{Catalogue, Skill, TEXT};
use std::sync::OnceLock;

static LOADED: OnceLock<Catalogue> = OnceLock::new();

pub const DOWNLOAD: Download = Download {
    part: "catalogue",
    is_loaded: || LOADED.get().is_some(),
    fetch: || Box::pin(from_part!(catalogue, reader: fn() = read)),
    failed: text!(
        "The tables of classes, items and monsters could not be downloaded. Check the connection and try again; your \
         inputs are kept."
    ),
};

fn read() {
    LOADED.get_or_init(|| Catalogue::read(TEXT).unwrap_or_else(|error| panic!("{error}")));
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
