//! The catalogue once it has been loaded, and the names of what is in it.

use crate::input::number::quoted;
use crate::text::{formula, word};
use crate::{Say, say};
use lineage2::catalogue::{Catalogue, Class, Skill};
use std::sync::OnceLock;

static LOADED: OnceLock<(&str, Catalogue)> = OnceLock::new();

/// The file that the site serves: translations, then the tables. The app never calls this, so it carries neither.
pub fn file() -> String {
    [include_str!("../../words/l2.tsv"), lineage2::catalogue::TEXT].concat()
}

pub fn is_loaded() -> bool {
    LOADED.get().is_some()
}

/// Whether `text` was the whole file.
pub fn install(text: String) -> bool {
    let (words, tables) = text.split_at(text.find('#').unwrap_or(0));
    if !is_loaded()
        && let Some(catalogue) = Catalogue::parse(tables.to_owned().leak())
    {
        _ = LOADED.set((words.to_owned().leak(), catalogue));
    }
    is_loaded()
}

pub fn load_failed() -> Say {
    say!(
        "The tables of classes, items and monsters could not be downloaded. Check the connection and try again; your inputs are kept.",
        "Не удалось загрузить таблицы классов, предметов и монстров. Проверьте соединение и повторите; введённое сохранено."
    )
}

/// Only for calculators that declare `needs_catalogue`, which are not started without it.
fn loaded() -> &'static (&'static str, Catalogue) {
    LOADED.get().expect("the catalogue is loaded first")
}

pub(crate) fn get() -> &'static Catalogue {
    &loaded().1
}

pub(crate) fn words() -> &'static str {
    loaded().0
}

pub(crate) fn class_name(class: &Class) -> Say {
    word(words(), &class.id.to_string())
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
