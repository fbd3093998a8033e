//! Reading a table that was pasted, by a guess at its layout that the player may correct.

use super::tables::{self, complaint};
use engine::{Say, formula, say};
use lineage2::server::spreadsheet::{Layout, LayoutDoubt, Spreadsheet, Units};
use lineage2::server::tables::{is_spreadsheet, read_pasted};
use lineage2::stats::bonus::{Entries, TableKind};
use odds::Pace;

const PREVIEWED_ROWS: usize = 3;

/// What the player has set of a [`Layout`]. The rest is guessed.
#[derive(Clone, Copy, Default)]
pub struct Corrections {
    pub in_rows: Option<bool>,
    pub key: Option<usize>,
    pub bonus: Option<usize>,
    pub units: Option<Units>,
    pub grouped: Option<bool>,
    /// Whether the player has said yes to a reading that was in doubt.
    pub is_confirmed: bool,
}

impl Corrections {
    /// Columns are counted the other way once the table is turned, so they start again as the first two.
    pub fn turn(&mut self, in_rows: bool) {
        *self = Self { in_rows: Some(in_rows), key: Some(0), bonus: Some(1), ..*self };
    }
}

/// How a spreadsheet is read, with the player's corrections.
#[derive(Clone, PartialEq)]
pub struct Guess {
    pub layout: Layout,
    /// The name of each.
    pub columns: Vec<String>,
    pub may_be_grouped: bool,
    pub doubt: Option<LayoutDoubt>,
}

impl Guess {
    fn new(sheet: &Spreadsheet, corrections: Corrections) -> Self {
        let (guessed, doubt) = sheet.guess();
        let layout = Layout {
            in_rows: corrections.in_rows.unwrap_or(guessed.in_rows),
            key: corrections.key.unwrap_or(guessed.key),
            bonus: corrections.bonus.unwrap_or(guessed.bonus),
            units: corrections.units.unwrap_or(guessed.units),
            grouped: corrections.grouped.unwrap_or(guessed.grouped),
        };
        let doubt = if corrections.is_confirmed { None } else { doubt };
        Self { layout, columns: sheet.columns(layout.in_rows), may_be_grouped: sheet.may_be_grouped(), doubt }
    }
}

fn spreadsheet(text: &str, kind: TableKind) -> Result<Spreadsheet<'_>, Say> {
    odds::finish(Spreadsheet::new(text, kind, &Pace::default())).map_err(complaint)
}

/// Nothing for a link's form or a parameter file's, which leave nothing to choose.
pub fn guess(text: &str, corrections: Corrections, kind: TableKind) -> Option<Guess> {
    if !is_spreadsheet(text, kind) {
        return None;
    }
    Some(Guess::new(&spreadsheet(text, kind).ok()?, corrections))
}

pub fn units_name(units: Units, kind: TableKind) -> Say {
    match units {
        Units::Multiplier => say!("1.25, a multiplier"),
        Units::Fraction => say!("0.25, a fraction"),
        Units::Percent => say!("{0}, in percent", if kind == TableKind::Level { 125 } else { 25 }),
        Units::Thousandths => say!("250, in thousandths"),
    }
}

/// A few rows as multipliers, from the first to the last.
pub fn preview(entries: &Entries, kind: TableKind) -> Say {
    let last = entries.len().saturating_sub(1);
    let is_shown = |index| (0..PREVIEWED_ROWS).any(|nth| index == nth * last / (PREVIEWED_ROWS - 1));
    let shown = entries.iter().enumerate().filter(|(index, _)| is_shown(*index));
    let row = |(_, &(key, value))| formula!("{0}\u{a0}→\u{a0}×\u{a0}{1}", key, Say::Precise(kind.multiplier(value)));
    say!("Read as: {0}.", Say::list("; ", shown.map(row).collect()))
}

pub fn read(text: &str, corrections: Corrections, kind: TableKind) -> Result<Entries, Say> {
    if !is_spreadsheet(text, kind) {
        return read_pasted(text, kind).map_err(complaint);
    }
    let sheet = spreadsheet(text, kind)?;
    let guess = Guess::new(&sheet, corrections);
    let entries = sheet.read(guess.layout).map_err(complaint)?;
    let question = match guess.doubt {
        None => return Ok(entries),
        Some(LayoutDoubt::OtherTable(other)) => {
            say!("the header says that this is “{0}”.", tables::field_of(other).label)
        }
        Some(LayoutDoubt::Columns) => say!("there are more than two columns of numbers."),
        Some(LayoutDoubt::Units) => say!("the units are not clear."),
    };
    Err(say!("{0} {1} Is that right?", question, preview(&entries, kind)))
}

/// A link's form as rows, under a header that keeps their units beyond doubt.
pub fn as_rows(entries: &Entries, kind: TableKind) -> String {
    let sign = match kind {
        TableKind::Luc => '‰',
        TableKind::Stat(_) => '%',
        TableKind::Level => '×',
    };
    let rows = entries.iter().map(|(key, value)| format!("\n{key}\t{value}"));
    format!("{}\t{sign}", kind.key().to_uppercase()) + &rows.collect::<String>()
}
