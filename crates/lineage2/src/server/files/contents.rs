//! What a server's files come to, and what can be wrong with one.

use super::multipliers::Multipliers;
use crate::server::rows::RefusedLine;
use crate::stats::bonus::Tables;
use crate::upgrades::ladder::{LEAST_RATE, Ladder, MAX_STEPS};
use crate::upgrades::scroll::Scroll;

/// Several times what the largest server has.
pub const MAX_LISTS: usize = 200;
/// The longest name of an item.
pub const MAX_NAME: usize = 60;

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
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    /// With its folders, where they are known.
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
    /// They disagree, and their paths do not tell which the server opens.
    Files(Vec<String>),
}

/// The owner's word on a doubt.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The item that the rates are for, unless the files say so, and the scroll.
    Rates(Doubt, &'static str, Scroll),
    File(Doubt, String),
}

impl Answer {
    pub fn doubt(&self) -> &Doubt {
        match self {
            Self::Rates(doubt, ..) | Self::File(doubt, _) => doubt,
        }
    }

    pub(super) fn about(doubt: &Doubt, answers: &[Self]) -> Option<(&'static str, Scroll)> {
        answers.iter().find_map(|answer| match answer {
            Self::Rates(asked, item, scroll) if asked == doubt => Some((*item, *scroll)),
            _ => None,
        })
    }
}

/// A key, or a part of an XML file, and what became of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub name: String,
    /// Its start.
    pub value: String,
    pub origin: Origin,
    pub fate: Fate,
}

impl Entry {
    pub(super) fn new(name: &str, value: &str, origin: &Origin, fate: Fate) -> Self {
        let start = |text: &str, length| match text.char_indices().nth(length) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        };
        Self { name: start(name, MAX_NAME), value: start(value, 24), origin: origin.clone(), fate }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Used,
    /// Its name says that no page counts it.
    AnotherMatter,
    /// It is not known, but is 1, off or empty.
    Neutral,
    /// Another line or file counts in its place.
    Overridden,
    /// Another file says otherwise, and the owner has not chosen.
    Disputed,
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
    /// A switch in the file turns it off.
    SwitchedOff,
    /// It is in force, but whether it counts from the level before an attempt or after is not known.
    UnknownLevels,
}

impl Fate {
    /// With these, our odds may differ from the server's.
    pub const WORTH_TELLING: [Self; 9] = [
        Self::Disputed,
        Self::Unreadable,
        Self::UnknownLevels,
        Self::NoFirstStep,
        Self::NoNormalRates,
        Self::TooMany,
        Self::NotAMultiplier,
        Self::CrystalScroll,
        Self::NotModelled,
    ];
    /// All the rest, but for [`Self::Used`].
    pub const HARMLESS: [Self; 4] = [Self::Overridden, Self::SwitchedOff, Self::Neutral, Self::AnotherMatter];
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
    /// Lucera's highest level is the first that cannot be reached.
    StopsOneShort,
    /// Only the highest grade's scrolls are read.
    GradesDiffer,
    /// Their rate counts for their jewellery alone.
    GrandBosses,
    TooManyItems,
}

/// A file that the others point to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needed {
    /// The names that this family keeps its enchant rates under.
    Ladders(&'static [&'static str]),
    /// `EnchantItemData.xml`, for the scrolls' highest levels and bonuses.
    Scrolls,
    Multipliers,
}

/// What some files come to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    pub tables: Tables,
    pub lists: Vec<List>,
    /// One for each list.
    pub origins: Vec<Origin>,
    pub blessed_floor: usize,
    pub multipliers: Multipliers,
    pub doubts: Vec<Doubt>,
    /// Every key that may be a rate, and every part of an XML file that was left out.
    pub entries: Vec<Entry>,
    /// A file, and the one that counts in its place.
    pub passed_over: Vec<(String, String)>,
    pub remarks: Vec<Remark>,
    pub needed: Vec<Needed>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileError {
    Table(RefusedLine),
    /// With the line at which it breaks off or stops being XML.
    Xml(usize),
    /// XML of some other kind.
    OtherXml,
    TooManyKeys,
}

impl Contents {
    pub fn is_empty(&self) -> bool {
        self.tables.0.is_empty() && self.lists.is_empty() && self.multipliers.is_empty() && self.doubts.is_empty()
    }

    pub fn lacks_ladders(&self) -> bool {
        self.needed.iter().any(|needed| matches!(needed, Needed::Ladders(_)))
    }

    pub fn only_lists(self) -> Self {
        Self { lists: self.lists, blessed_floor: self.blessed_floor, ..Self::default() }
    }

    pub(super) fn has(&self, item: &str, scroll: Scroll) -> bool {
        self.lists.iter().any(|list| list.item == item && list.scroll == scroll)
    }

    /// A chance of 0 ends a normal scroll's list.
    pub(super) fn add(&mut self, item: &str, scroll: Scroll, percents: &[f64], origin: &Origin) -> Fate {
        let rounded = percents.iter().take(MAX_STEPS).map(|percent| (percent.min(100.0) * 1e10).round() / 1e10);
        let rounded = rounded.map(|percent| if percent < LEAST_RATE { 0.0 } else { percent });
        let percents: Vec<f64> = rounded.take_while(|&percent| percent > 0.0 || scroll != Scroll::Normal).collect();
        if percents.is_empty() {
            Fate::NoFirstStep
        } else if scroll != Scroll::Normal && !self.has(item, Scroll::Normal) {
            Fate::NoNormalRates
        } else if self.lists.len() == MAX_LISTS {
            Fate::TooMany
        } else if self.has(item, scroll) {
            Fate::Overridden
        } else {
            self.lists.push(List { item: item.to_owned(), scroll, percents });
            self.origins.push(origin.clone());
            Fate::Used
        }
    }

    /// A part of an XML file.
    pub(super) fn skip(&mut self, name: &str, origin: &Origin, fate: Fate) {
        add_once(&mut self.entries, Entry::new(name, "", origin, fate));
    }

    pub(super) fn ask(&mut self, doubt: Doubt) {
        add_once(&mut self.doubts, doubt);
    }

    pub(super) fn remark(&mut self, remark: Remark) {
        add_once(&mut self.remarks, remark);
    }

    pub(super) fn pass_over(&mut self, path: &str, opened: &str) {
        add_once(&mut self.passed_over, (path.to_owned(), opened.to_owned()));
    }
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, new: T) {
    if !list.contains(&new) {
        list.push(new);
    }
}
