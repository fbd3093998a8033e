//! Reads a server's own bonus tables: `pc_parameter.txt`, or two columns from a spreadsheet.

use crate::bonus::{Entries, TableKind, Tables};
use odds::Pace;

pub const MAX_FILE_BYTES: usize = 20 * 1024 * 1024;
pub const MAX_KEY: i32 = 999;
/// The largest multiplier. The real tables end near 47.
pub const MAX_MULTIPLIER: f64 = 1000.0;
/// Only this much of a line is looked at, so that no line outlasts a frame. Rows are far shorter.
const LINE_BYTES: usize = 1000;

/// What is wrong with a line of a server's table.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    NotTwoNumbers,
    BadKey,
    BadValue,
    /// The key came before with another value.
    Repeated(i32),
    /// A LUC table mixes thousandths with fractions, so `1,068` could be either.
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
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn error(self, fault: Fault) -> TableError {
        TableError { line: self.number, text: self.text.chars().take(40).collect(), fault }
    }
}

/// Every line, without its comment and padding.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let split = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let padding =
        |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}' | ';' | ',' | '"' | '|');
    (1..).zip(split).map(move |(number, line)| {
        let line = &line[..line.floor_char_boundary(LINE_BYTES)];
        let bytes = line.as_bytes();
        let comment = (0..bytes.len()).find(|&at| bytes[at] == b'#' || bytes[at..].starts_with(b"//"));
        Line { number, text: line[..comment.unwrap_or(line.len())].trim_matches(padding) }
    })
}

/// The next line that holds something.
async fn next<'a>(lines: &mut dyn Iterator<Item = Line<'a>>, pace: &Pace) -> Option<Line<'a>> {
    for line in lines {
        pace.spend(LINE_BYTES).await;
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

/// Two columns: the key and its bonus, in the server's units or as multipliers (`1.20` for 20%).
/// Lines above the first row are titles, unless they look like a row with one bad cell.
pub async fn read_columns(text: &str, kind: TableKind, pace: &Pace) -> Result<Entries, TableError> {
    let mut rows: Vec<(Line, f64, f64)> = Vec::new();
    let mut header: Option<Line> = None;
    let (mut lines, mut first) = (lines(text), None);
    while let Some(line) = next(&mut lines, pace).await {
        first.get_or_insert(line);
        match pair(line.text) {
            Some(_) if rows.len() > 4 * MAX_KEY as usize => return Err(line.error(Fault::BadKey)),
            Some((key, value)) => rows.push((line, key, value)),
            None if rows.is_empty() && !has_number_at(line, 0) => header = Some(line),
            None if header.is_some_and(|header| header.text == line.text) => {}
            None => return Err(line.error(Fault::NotTwoNumbers)),
        }
    }
    if let Some(header) = header
        .filter(|&header| has_number_at(header, 1) && rows.first().is_some_and(|row| row.0.number == header.number + 1))
    {
        return Err(header.error(Fault::NotTwoNumbers));
    }
    let fraction = rows.iter().find(|row| row.2.fract() != 0.0);
    let multipliers = fraction.is_some()
        && rows.iter().all(|row| row.2 > 0.0 && row.2 < 50.0 && !row.0.text.ends_with('%'))
        && rows.iter().any(|row| row.2 < 3.0);
    if let Some(row) = fraction.filter(|_| kind == TableKind::Luc && !multipliers) {
        return Err(row.0.error(Fault::MixedUnits));
    }
    let mut entries = Entries::new();
    for &(line, key, value) in &rows {
        let percent = line.text.ends_with('%');
        let value = match kind {
            TableKind::Luc if percent => value * 10.0,
            TableKind::Luc if multipliers => (value - 1.0) * 1000.0,
            TableKind::Stat(_) if multipliers => (value - 1.0) * 100.0,
            TableKind::Level if percent => value / 100.0,
            _ => value,
        };
        insert(&mut entries, kind, key, value).map_err(|fault| line.error(fault))?;
    }
    if entries.is_empty() {
        return Err(first.unwrap_or(Line { number: 1, text: "" }).error(Fault::NoRows));
    }
    Ok(entries)
}

fn has_number_at(line: Line, column: usize) -> bool {
    line.text.split(['\t', ';', ',', '=']).nth(column).and_then(number).is_some()
}

/// The form that links carry: `34:-1,12,25,50:249`. A value without a key follows the one before.
pub fn read_compact(text: &str, kind: TableKind) -> Result<Entries, TableError> {
    let (mut entries, mut key) = (Entries::new(), 0.0);
    for cell in text.split(',') {
        let line = Line { number: 1, text: cell };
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

/// One table from whatever a player pastes into its box.
pub fn read_pasted(text: &str, kind: TableKind) -> Result<Entries, TableError> {
    let text = text.trim_end();
    if text.contains(':') && !text.contains(['\n', '\r', '\t']) {
        return read_compact(text, kind);
    }
    let pace = &Pace::default();
    match odds::finish(read_sections(text, pace))?.entries(kind) {
        Some(entries) => Ok(entries.clone()),
        None => odds::finish(read_columns(text, kind, pace)),
    }
}

fn insert(entries: &mut Entries, kind: TableKind, key: f64, value: f64) -> Result<(), Fault> {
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

fn number(cell: &str) -> Option<f64> {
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
