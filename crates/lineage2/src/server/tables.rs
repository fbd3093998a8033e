//! Reads a server's own bonus tables: `pc_parameter.txt`, or two columns from a spreadsheet.

use super::compact::read_compact;
use super::rows::{Fault, Line, RefusedLine, insert, lines, next, number};
use super::spreadsheet::{Spreadsheet, departure};
use crate::stats::bonus::{Entries, TableKind, Tables};
use odds::Pace;

pub const MAX_FILE_BYTES: usize = 20 * 1024 * 1024;

/// The table that a line such as `luc_bonus_begin` opens or closes.
fn marker(line: Line, suffix: &str) -> Option<TableKind> {
    let (name, end) = line.text.split_at_checked(line.text.len().checked_sub(suffix.len())?)?;
    TableKind::ALL.into_iter().find(|kind| end.eq_ignore_ascii_case(suffix) && name.eq_ignore_ascii_case(kind.key()))
}

/// Every bonus table of a parameter file. A text with no such section gives none.
pub async fn read_sections(text: &str, pace: &Pace) -> Result<Tables, RefusedLine> {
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

async fn sections(text: &str, in_thousandths: bool, pace: &Pace) -> Result<Tables, RefusedLine> {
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
pub async fn read_columns(text: &str, kind: TableKind, pace: &Pace) -> Result<Entries, RefusedLine> {
    Spreadsheet::new(text, kind, pace).await?.read_sure()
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
pub fn read_pasted(text: &str, kind: TableKind) -> Result<Entries, RefusedLine> {
    if is_compact(text) {
        return read_compact(text.trim_end(), kind);
    }
    let pace = &Pace::default();
    match odds::finish(read_sections(text, pace))?.entries(kind) {
        Some(entries) => Ok(entries.clone()),
        None => odds::finish(read_columns(text, kind, pace)),
    }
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
        if key.trim().contains(' ') {
            return None;
        }
        number(key).zip(number(value))
    })
}
