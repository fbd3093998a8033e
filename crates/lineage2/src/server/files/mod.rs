//! The files that servers really keep their rates and bonuses in.

mod groups;
mod keys;
mod properties;
mod xml;

pub use keys::Multiplier;

use super::tables::{TableError, read_sections};
use crate::stats::bonus::Tables;
use crate::upgrades::enchant::Scroll;
use crate::upgrades::ladder::{LEAST_RATE, Ladder, MAX_STEPS};
use odds::Pace;

/// Several times what the largest server has.
pub const MAX_LISTS: usize = 200;
/// The longest name of an item.
pub const MAX_NAME: usize = 60;
/// So that a file of nothing but mistakes takes no memory.
const MOST_SKIPPED: usize = 100;

/// One scroll's percents from +0 for one kind of item.
#[derive(Clone, Debug, PartialEq)]
pub struct List {
    /// Lower-case letters, digits and `_`.
    pub item: String,
    pub scroll: Scroll,
    pub percents: Vec<f64>,
}

/// The item's rates among `lists`, if it has a normal scroll's.
pub fn ladder_of(lists: &[List], item: &str) -> Option<Ladder> {
    let (normal, own): (Vec<&List>, _) =
        lists.iter().filter(|list| list.item == item).partition(|list| list.scroll == Scroll::Normal);
    let own = own.into_iter().map(|list| (list.scroll, list.percents.iter().copied().map(Some).collect()));
    Some(Ladder { normal: normal.last()?.percents.clone(), own: own.collect(), blessed_floor: 0 })
}

/// Where in a server's files something stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    pub file: String,
    pub line: usize,
}

/// What the files leave open, and only their owner knows.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// A key that looks like a rate, and that no known family of servers has.
    Key(String),
    /// The id of a scroll group that no file gives a scroll.
    ScrollGroup(u32),
}

/// The owner's word on a doubt: the item that it is for, unless the files say so, and the scroll.
pub type Answer = (Doubt, &'static str, Scroll);

/// Why a part of a file was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// `<LUC>` of `statBonus.xml` is that server's own chance.
    NotAMultiplier,
    NotModelled,
    /// Servers disagree on what their failure does.
    CrystalScroll,
    Unreadable,
    /// Another scroll's rates, for an item with none for the normal scroll.
    NoNormalRates,
    /// A new item could not be enchanted.
    NoFirstStep,
    TooMany,
    /// A switch in the file turns it off, or another key overrides it.
    SwitchedOff,
    /// It is in force, but whether it counts from the level before an attempt or after is not known.
    UnknownLevels,
}

/// How the file's numbers were taken, where that is not as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// `0.7` is 70%.
    Fractions,
    /// Armor's chance is raised to the power of its level − 2.
    ArmorPower,
    /// The file does not say how many steps are safe.
    UsualSafeSteps,
}

/// What some files come to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    pub tables: Tables,
    pub lists: Vec<List>,
    /// One for each list.
    pub origins: Vec<Origin>,
    pub blessed_floor: usize,
    pub multipliers: Vec<(Multiplier, f64)>,
    pub doubts: Vec<Doubt>,
    /// By their names in the file.
    pub skipped: Vec<(String, Reason)>,
    pub remarks: Vec<Remark>,
}

/// Files as they were read, before one is joined with another.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    found: Contents,
    settings: Vec<properties::Setting>,
    groups: groups::Groups,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileError {
    Table(TableError),
    /// With the line at which it breaks off or stops being XML.
    Xml(usize),
    /// XML of some other kind.
    OtherXml,
}

impl Contents {
    pub fn is_empty(&self) -> bool {
        self.tables.0.is_empty() && self.lists.is_empty() && self.multipliers.is_empty() && self.doubts.is_empty()
    }

    fn has(&self, item: &str, scroll: Scroll) -> bool {
        self.lists.iter().any(|list| list.item == item && list.scroll == scroll)
    }

    /// A chance of 0 ends a normal scroll's list. `name` is what the file calls it.
    fn add(&mut self, name: &str, item: &str, scroll: Scroll, percents: &[f64], origin: &Origin) {
        let rounded = percents.iter().take(MAX_STEPS).map(|percent| (percent.min(100.0) * 1e10).round() / 1e10);
        let rounded = rounded.map(|percent| if percent < LEAST_RATE { 0.0 } else { percent });
        let percents: Vec<f64> = rounded.take_while(|&percent| percent > 0.0 || scroll != Scroll::Normal).collect();
        if percents.is_empty() {
            self.skip(name, Reason::NoFirstStep);
        } else if scroll != Scroll::Normal && !self.has(item, Scroll::Normal) {
            self.skip(name, Reason::NoNormalRates);
        } else if self.lists.len() == MAX_LISTS {
            self.skip(name, Reason::TooMany);
        } else if !self.has(item, scroll) {
            self.lists.push(List { item: item.to_owned(), scroll, percents });
            self.origins.push(origin.clone());
        }
    }

    fn set_table(&mut self, kind: crate::stats::bonus::TableKind, entries: crate::stats::bonus::Entries) {
        self.tables.0.retain(|(own, _)| *own != kind);
        self.tables.0.push((kind, entries));
    }

    fn skip(&mut self, name: &str, reason: Reason) {
        let skipped = (name.chars().take(MAX_NAME).collect(), reason);
        if self.skipped.len() < MOST_SKIPPED && !self.skipped.contains(&skipped) {
            self.skipped.push(skipped);
        }
    }
}

impl Reading {
    /// Adds a file. Gives false for text of no known format, which may yet be a spreadsheet. One that is refused adds nothing.
    pub async fn add(&mut self, file: &str, text: &str, pace: &Pace) -> Result<bool, FileError> {
        let text = text.trim_start_matches('\u{feff}');
        if text.trim_start().starts_with('<') {
            let mut with = self.clone();
            xml::read(file, text, &mut with, pace).await?;
            *self = with;
            return Ok(true);
        }
        let tables = read_sections(text, pace).await.map_err(FileError::Table)?;
        if !tables.0.is_empty() {
            tables.0.into_iter().for_each(|(kind, entries)| self.found.set_table(kind, entries));
            return Ok(true);
        }
        Ok(properties::read(file, text, &mut self.settings, pace).await)
    }

    /// Whether it only says which scroll has which group, and so completes files that were read before.
    pub fn has_only_scrolls(&self) -> bool {
        self.groups.has_only_scrolls() && self.settings.is_empty()
    }

    pub fn take_scrolls_of(&mut self, other: Self) {
        self.groups.scrolls = other.groups.scrolls;
    }

    /// A server that has rates in XML does not use those in its properties.
    pub fn contents(&self, answers: &[Answer]) -> Contents {
        let mut contents = self.found.clone();
        self.groups.list(answers, &mut contents);
        properties::list(&self.settings, answers, &mut contents);
        contents
    }
}
