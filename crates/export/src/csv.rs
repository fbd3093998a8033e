//! Tables for a spreadsheet.

use crate::Source;
use crate::html::data_value;
use engine::report::Table;
use engine::{Lang, Say, formula, row, say};

/// The value of a cell that is one figure and nothing else, and whether it is a percent.
fn lone_figure(cell: &Say) -> Option<(f64, bool)> {
    match cell {
        Say::Result(_, inner) | Say::Marked(inner) | Say::Link(_, inner) => lone_figure(inner),
        Say::List(_, items) if items.len() == 1 => lone_figure(&items[0]),
        Say::List(..) => None,
        Say::Chance(chance) | Say::Sampled(chance, _) => Some((chance.value() * 100.0, true)),
        cell => cell.number().filter(|value| value.is_finite()).map(|value| (value, matches!(cell, Say::Percent(_)))),
    }
}

/// The figure of a cell that has only signs and remarks besides it, as an estimate has.
fn annotated_figure(cell: &Say) -> Option<&Say> {
    let parts = match cell {
        _ if lone_figure(cell).is_some() => return Some(cell),
        Say::Result(_, inner) | Say::Marked(inner) | Say::Link(_, inner) => return annotated_figure(inner),
        Say::Phrase(text, parts) if !text.0.contains(char::is_alphabetic) => parts,
        Say::List(_, parts) => parts,
        _ => return None,
    };
    let is_sign = |part: &Say| !part.plain(Lang::En).contains(char::is_alphanumeric);
    let mut meant = parts.iter().filter(|part| !matches!(part, Say::Aside(_)) && !is_sign(part));
    meant.next().filter(|_| meant.next().is_none()).and_then(annotated_figure)
}

/// The header and rows with every figure bare. What stood beside the figures goes into one more column.
fn bare(table: &Table) -> Vec<Vec<Say>> {
    let mut remarks = vec![say!("Remarks")];
    let mut rows = vec![table.header.clone()];
    for row in &table.rows {
        let mut beside = Vec::new();
        let mut row = row.clone();
        for (cell, heading) in row.iter_mut().zip(&table.header).skip(1).filter(|(cell, _)| lone_figure(cell).is_none())
        {
            if let Some(figure) = annotated_figure(cell).cloned() {
                beside.push(formula!("{0}: {1}", *heading, std::mem::replace(cell, figure)));
            }
        }
        rows.push(row);
        remarks.push(Say::list("; ", beside));
    }
    if remarks[1..].iter().any(|remark| !remark.is_nothing()) {
        rows.iter_mut().zip(remarks).for_each(|(row, remark)| row.push(remark));
    }
    rows
}

fn cell(cell: &Say, lang: Lang) -> String {
    if let Some((value, percent)) = lone_figure(cell) {
        let rounded = match value.abs() {
            ..1e-30 => 0.0,
            1e-3..1e6 => (value * 1e9).round() / 1e9,
            _ => value,
        };
        let number = data_value(rounded).replace('.', &lang.locale().decimal_mark.to_string());
        return number + if percent { "%" } else { "" };
    }
    let text = cell.plain(lang);
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

/// Excel takes its separator and decimal mark from the system's language, and needs the mark to read UTF-8.
pub fn write(tables: &[Table], source: &Source, lang: Lang) -> String {
    let mut out = String::from("\u{feff}");
    let separator = lang.locale().csv_separator.to_string();
    let mut line = |row: &[Say]| {
        out += &row.iter().map(|say| cell(say, lang)).collect::<Vec<_>>().join(&separator);
        out += "\r\n";
    };
    for table in tables {
        line(&row![table.title]);
        bare(table).iter().for_each(|row| line(row));
        if !table.note.is_nothing() {
            line(&row![table.note]);
        }
        line(&[]);
    }
    source.inputs.iter().for_each(|(label, value)| line(&row![*label, *value]));
    line(&row![source.title, source.url]);
    out
}
