//! The catalogue once it has been loaded, and the names of what is in it.

use crate::input::number::quoted;
use crate::text::{formula, word};
use crate::{Say, say};
use lineage2::catalogue::{Catalogue, Class, Skill};
use std::sync::OnceLock;

static CATALOGUE: OnceLock<Catalogue> = OnceLock::new();

pub fn is_loaded() -> bool {
    CATALOGUE.get().is_some()
}

/// Whether `text` was a whole catalogue.
pub fn install(text: String) -> bool {
    is_loaded()
        || Catalogue::parse(text.leak()).is_some_and(|catalogue| CATALOGUE.get_or_init(|| catalogue).classes.len() > 1)
}

pub fn load_failed() -> Say {
    say!(
        "The tables of classes, items and monsters could not be downloaded. Check the connection and try again; your inputs are kept.",
        "Не удалось загрузить таблицы классов, предметов и монстров. Проверьте соединение и повторите; введённое сохранено."
    )
}

/// Only for calculators that declare `needs_catalogue`, which are not started without it.
pub(crate) fn get() -> &'static Catalogue {
    CATALOGUE.get().expect("the catalogue is loaded first")
}

pub(crate) fn class_name(class: &Class) -> Say {
    word(include_str!("../../words/l2_classes.tsv"), &class.id.to_string())
}

pub(crate) fn skill_name(skill: &Skill, level: i32) -> Say {
    let name = Say::Name(skill.name, skill.name_ru);
    if skill.ranks.len() > 1 { formula!("{0}\u{a0}{1}", name, level) } else { name }
}

pub(crate) fn unknown(id: &str) -> Say {
    say!(
        "there is no “{0}” in the tables. Choose from the list.",
        "в таблицах нет «{0}». Выберите из списка.",
        quoted(id)
    )
}
