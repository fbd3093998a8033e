//! The catalogue's download, and the words for what is in it.

use engine::input::number::quoted;
use engine::{Download, Inputs, Say, formula, on_demand, say, text};
use lineage2::catalogue::{Catalogue, Monster, Skill, TEXT};
use std::str::FromStr;
use std::sync::LazyLock;

pub static DOWNLOAD: Download = Download {
    read: on_demand!(catalogue, reader: fn() -> engine::Catalogue = read),
    failed: text!(
        "The tables of classes, items and monsters could not be downloaded. Check the connection and try again; your \
         inputs are kept."
    ),
};

/// Everything else is handed it, with a page's inputs.
fn read() -> engine::Catalogue {
    static READ: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::read(TEXT).unwrap_or_else(|error| panic!("{error}")));
    &*READ
}

pub(crate) fn skill_name(skill: &Skill, level: i32) -> Say {
    let name = Say::Name(skill.name, skill.name_ru);
    if skill.ranks.len() > 1 { formula!("{0}\u{a0}{1}", name, level) } else { name }
}

pub(crate) fn monster_name(monster: &Monster) -> Say {
    Say::Names(monster.name, monster.name_ru)
}

pub(crate) fn unknown(id: &str) -> Say {
    say!("there is no “{0}” in the tables. Choose from the list.", quoted(id))
}

/// What `find` has under a numeric id.
pub(crate) fn by_id<Id: FromStr, T>(
    id: &str,
    inputs: &Inputs,
    find: fn(&'static Catalogue, Id) -> Option<T>,
) -> Result<T, Say> {
    id.trim().parse().ok().and_then(|id| find(inputs.catalogue(), id)).ok_or_else(|| unknown(id))
}
