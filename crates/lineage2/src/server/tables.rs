//! Reads a server's own bonus tables: `pc_parameter.txt`, or two columns from a spreadsheet.

use super::spreadsheet::{Spreadsheet, departure};
use crate::stats::bonus::{Entries, TableKind, Tables};
use odds::Pace;

pub const MAX_FILE_BYTES: usize = 20 * 1024 * 1024;
pub const MAX_KEY: i32 = 999;
/// The largest multiplier. The real tables end near 47.
pub const MAX_MULTIPLIER: f64 = 1000.0;
/// Only this much of a line is looked at, so that no line outlasts a frame. A whole table in one row is shorter.
pub(crate) const LINE_BYTES: usize = 10_000;

/// What is wrong with a line of a server's table.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    NotTwoNumbers,
    BadKey,
    BadValue,
    /// The key came before with another value.
    Repeated(i32),
    /// The units are in doubt: `1,068` among thousandths, say.
    MixedUnits,
    Unclosed(TableKind),
    NoRows,
}

/// The line at which a server's table was refused.
#[derive(Clone, Debug, PartialEq)]
pub struct TableError {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
    pub fault: Fault,
}

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// With its quotes and empty cells.
    pub padded: &'a str,
}

impl Line<'_> {
    pub fn error(self, fault: Fault) -> TableError {
        TableError { line: self.number, text: self.text.chars().take(40).collect(), fault }
    }
}

/// Whether the text is a spreadsheet's error, such as `#N/A` or `#REF!`, and so no comment.
fn is_cell_error(text: &str) -> bool {
    let name = &text[1..];
    let rest = name.trim_start_matches(char::is_uppercase);
    rest.len() < name.len() && rest.starts_with(['/', '!', '?'])
}

/// Every line, without its comment and padding.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let split = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let padding =
        |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}' | ';' | ',' | '"' | '|');
    (1..).zip(split).map(move |(number, line)| {
        let line = &line[..line.floor_char_boundary(LINE_BYTES)];
        let bytes = line.as_bytes();
        let opens_comment =
            |at: usize| (bytes[at] == b'#' && !is_cell_error(&line[at..])) || bytes[at..].starts_with(b"//");
        let padded = &line[..(0..bytes.len()).find(|&at| opens_comment(at)).unwrap_or(line.len())];
        Line { number, text: padded.trim_matches(padding), padded }
    })
}

/// The next line that holds something.
pub(crate) async fn next<'a>(lines: &mut dyn Iterator<Item = Line<'a>>, pace: &Pace) -> Option<Line<'a>> {
    for line in lines {
        pace.spend(3000 + 100 * line.padded.len()).await;
        if !line.text.is_empty() {
            return Some(line);
        }
    }
    None
}

/// The table that a line such as `luc_bonus_begin` opens or closes.
fn marker(line: Line, suffix: &str) -> Option<TableKind> {
    let (name, end) = line.text.split_at_checked(line.text.len().checked_sub(suffix.len())?)?;
    TableKind::ALL.into_iter().find(|kind| end.eq_ignore_ascii_case(suffix) && name.eq_ignore_ascii_case(kind.key()))
}

/// Every bonus table of a parameter file. A text with no such section gives none.
pub async fn read_sections(text: &str, pace: &Pace) -> Result<Tables, TableError> {
    let late = sections(text, true, pace).await?;
    let stats = || late.0.iter().filter(|(kind, _)| matches!(kind, TableKind::Stat(_)));
    let distance = |scale: f64| {
        let of_table = |(kind, entries): &(TableKind, Entries)| {
            entries.iter().map(|&(key, value)| departure(*kind, (key, value * scale)).ln()).sum::<f64>()
        };
        stats().map(of_table).sum::<f64>()
    };
    // A file with luck has its base stats in thousandths, unless somebody has added the luck to an older one.
    let impossible_percent = stats().flat_map(|(_, entries)| entries).any(|(_, value)| value * 10.0 < -100.0);
    let has_luck = late.entries(TableKind::Luc).is_some();
    if stats().next().is_none() || (has_luck && (impossible_percent || distance(1.0) <= distance(10.0))) {
        return Ok(late);
    }
    sections(text, false, pace).await
}

async fn sections(text: &str, in_thousandths: bool, pace: &Pace) -> Result<Tables, TableError> {
    let mut tables = Tables::default();
    let mut lines = lines(text);
    while let Some(begin) = next(&mut lines, pace).await {
        let Some(kind) = marker(begin, "_bonus_begin") else { continue };
        let mut entries = Entries::new();
        loop {
            let line = next(&mut lines, pace).await.filter(|line| !line.text.ends_with("_begin"));
            let line = line.ok_or_else(|| begin.error(Fault::Unclosed(kind)))?;
            if marker(line, "_bonus_end").is_some() {
                break;
            }
            let (key, value) = pair(line.text).ok_or_else(|| line.error(Fault::NotTwoNumbers))?;
            let value = if in_thousandths && matches!(kind, TableKind::Stat(_)) { value / 10.0 } else { value };
            insert(&mut entries, kind, key, value).map_err(|fault| line.error(fault))?;
        }
        if entries.is_empty() {
            return Err(begin.error(Fault::NoRows));
        }
        tables.0.retain(|(earlier, _)| *earlier != kind);
        tables.0.push((kind, entries));
    }
    Ok(tables)
}

/// Two columns: the key and its bonus. A table that could be read in two ways is refused; see [`Spreadsheet`] to ask.
pub async fn read_columns(text: &str, kind: TableKind, pace: &Pace) -> Result<Entries, TableError> {
    Spreadsheet::new(text, kind, pace).await?.read_sure()
}

/// The form that links carry: `34:-1,12,25,50:249`. A value without a key follows the one before.
pub fn read_compact(text: &str, kind: TableKind) -> Result<Entries, TableError> {
    let (mut entries, mut key) = (Entries::new(), 0.0);
    for cell in text.split(',') {
        let line = Line { number: 1, text: cell, padded: cell };
        let (given, value) = cell.split_once(':').map_or((Some(key), cell), |(key, value)| (number(key), value));
        let (given, value) = given.zip(number(value)).ok_or_else(|| line.error(Fault::NotTwoNumbers))?;
        insert(&mut entries, kind, given, value).map_err(|fault| line.error(fault))?;
        key = given + 1.0;
    }
    Ok(entries)
}

pub fn write_compact(entries: &Entries) -> String {
    let cell = |(index, &(key, value)): (usize, &(i32, f64))| {
        if index > 0 && entries[index - 1].0 + 1 == key { value.to_string() } else { format!("{key}:{value}") }
    };
    entries.iter().enumerate().map(cell).collect::<Vec<_>>().join(",")
}

fn is_compact(text: &str) -> bool {
    text.contains(':') && !text.trim_end().contains(['\n', '\r', '\t'])
}

/// Whether pasted text is neither a link's form nor a parameter file with this table.
pub fn is_spreadsheet(text: &str, kind: TableKind) -> bool {
    !is_compact(text)
        && odds::finish(read_sections(text, &Pace::default())).is_ok_and(|tables| tables.entries(kind).is_none())
}

/// One table from whatever a player pastes into its box.
pub fn read_pasted(text: &str, kind: TableKind) -> Result<Entries, TableError> {
    if is_compact(text) {
        return read_compact(text.trim_end(), kind);
    }
    let pace = &Pace::default();
    match odds::finish(read_sections(text, pace))?.entries(kind) {
        Some(entries) => Ok(entries.clone()),
        None => odds::finish(read_columns(text, kind, pace)),
    }
}

pub(crate) fn insert(entries: &mut Entries, kind: TableKind, key: f64, value: f64) -> Result<(), Fault> {
    if key.fract() != 0.0 || !(0.0..=f64::from(MAX_KEY)).contains(&key) {
        return Err(Fault::BadKey);
    }
    if !(0.0..=MAX_MULTIPLIER).contains(&kind.multiplier(value)) {
        return Err(Fault::BadValue);
    }
    let (key, value) = (key as i32, (value * 1e6).round() / 1e6 + 0.0);
    match entries.binary_search_by_key(&key, |entry| entry.0) {
        Ok(index) if entries[index].1 != value => return Err(Fault::Repeated(key)),
        Ok(_) => {}
        Err(index) => entries.insert(index, (key, value)),
    }
    Ok(())
}

/// Splits at the strongest separator in the line, so that a comma after it is a decimal mark.
fn pair(line: &str) -> Option<(f64, f64)> {
    ['=', '\t', ';', '|', ':', ',', ' '].into_iter().find_map(|separator| {
        let (key, value) = line.split_once(separator)?;
        let key = key.rsplit_once('_').map_or(key, |(_, number)| number);
        let value = value.trim_start_matches(separator);
        // A third column of words is a note.
        let is_note = |cell: &str| cell.trim_matches(['"', ' ']).starts_with(char::is_alphabetic);
        let value = value
            .split_once(separator)
            .filter(|(_, rest)| separator != ' ' && is_note(rest))
            .map_or(value, |(value, _)| value);
        // "1 0,9" has a space between its columns, not inside its key.
        (!key.trim().contains(' ')).then_some(())?;
        number(key).zip(number(value))
    })
}

pub(crate) fn number(cell: &str) -> Option<f64> {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '%'));
    let plain = |c| match c {
        ',' => Some('.'),
        '−' | '–' => Some('-'),
        '\u{a0}' | '\u{202f}' => None,
        c => Some(c),
    };
    let mut cell: String = cell.chars().take(40).filter_map(plain).collect();
    if let Some(space) = cell.find(' ').filter(|&space| cell.len() - space == 4 && space <= 2) {
        cell.remove(space);
    }
    cell.parse().ok().filter(|value: &f64| value.is_finite())
}
