//! The files that servers really keep their rates and bonuses in.

mod properties;
mod xml;

use crate::bonus::Tables;
use crate::enchant::Scroll;
use crate::ladder::Ladder;
use crate::server::{TableError, read_sections};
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
    Some(Ladder { normal: normal.last()?.percents.clone(), own: own.collect() })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Parameters,
    StatBonus,
    ItemGroups,
    Properties,
}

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

/// What a file held.
#[derive(Clone, Debug, PartialEq)]
pub struct Contents {
    pub format: Format,
    pub tables: Tables,
    pub lists: Vec<List>,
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
    fn new(format: Format) -> Self {
        Self { format, tables: Tables::default(), lists: Vec::new(), skipped: Vec::new(), remarks: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.tables.0.is_empty() && self.lists.is_empty()
    }

    fn skip(&mut self, name: &str, reason: Reason) {
        let skipped = (name.chars().take(MAX_NAME).collect(), reason);
        if self.skipped.len() < MOST_SKIPPED && !self.skipped.contains(&skipped) {
            self.skipped.push(skipped);
        }
    }
}

/// Reads a file of a known format. `None` for any other text, which may yet be a spreadsheet.
pub async fn read(text: &str, pace: &Pace) -> Result<Option<Contents>, FileError> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_start().starts_with('<') {
        return xml::read(text, pace).await.map(Some);
    }
    let tables = read_sections(text, pace).await.map_err(FileError::Table)?;
    if !tables.0.is_empty() {
        return Ok(Some(Contents { tables, ..Contents::new(Format::Parameters) }));
    }
    Ok(properties::read(text, pace).await)
}
