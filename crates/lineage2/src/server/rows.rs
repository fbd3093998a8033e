//! The lines and numbers that every form of a bonus table is made of, and what can be wrong with them.

use crate::stats::bonus::{Entries, TableKind};
use odds::Pace;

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
pub struct RefusedLine {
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
    pub fn error(self, fault: Fault) -> RefusedLine {
        RefusedLine { line: self.number, text: self.text.chars().take(40).collect(), fault }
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
