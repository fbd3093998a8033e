//! What a server's files come to, and what can be wrong with one.

use super::keys::Multiplier;
use crate::server::rows::TableError;
use crate::stats::bonus::Tables;
use crate::upgrades::ladder::{LEAST_RATE, Ladder, MAX_STEPS};
use crate::upgrades::scroll::Scroll;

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
    let (normal, others): (Vec<&List>, _) =
        lists.iter().filter(|list| list.item == item).partition(|list| list.scroll == Scroll::Normal);
    let others = others.into_iter().map(|list| (list.scroll, list.percents.iter().copied().map(Some).collect()));
    Some(Ladder { normal: normal.last()?.percents.clone(), other_scrolls: others.collect(), blessed_floor: 0 })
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

    pub(super) fn has(&self, item: &str, scroll: Scroll) -> bool {
        self.lists.iter().any(|list| list.item == item && list.scroll == scroll)
    }

    /// A chance of 0 ends a normal scroll's list. `name` is what the file calls it.
    pub(super) fn add(&mut self, name: &str, item: &str, scroll: Scroll, percents: &[f64], origin: &Origin) {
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

    pub(super) fn set_table(&mut self, kind: crate::stats::bonus::TableKind, entries: crate::stats::bonus::Entries) {
        self.tables.0.retain(|(listed, _)| *listed != kind);
        self.tables.0.push((kind, entries));
    }

    pub(super) fn skip(&mut self, name: &str, reason: Reason) {
        let skipped = (name.chars().take(MAX_NAME).collect(), reason);
        if self.skipped.len() < MOST_SKIPPED && !self.skipped.contains(&skipped) {
            self.skipped.push(skipped);
        }
    }
}
