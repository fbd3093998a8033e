//! A bonus table as links carry it.

use super::rows::{Fault, Line, RefusedLine, insert, number};
use crate::stats::bonus::{Entries, TableKind};

/// Reads `34:-1,12,25,50:249`. A value without a key follows the one before.
pub fn read_compact(text: &str, kind: TableKind) -> Result<Entries, RefusedLine> {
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
