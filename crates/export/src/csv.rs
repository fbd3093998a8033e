//! Tables for a spreadsheet.

use crate::Source;
use crate::html::data_value;
use engine::report::Table;
use engine::{Lang, Say, row};

/// The value of a cell that is one figure and nothing else, and whether it is a percent.
fn lone_figure(cell: &Say) -> Option<(f64, bool)> {
    match cell {
        Say::Result(_, inner) | Say::Marked(inner) | Say::Link(_, inner) => lone_figure(inner),
        Say::List(_, items) if items.len() == 1 => lone_figure(&items[0]),
        Say::List(..) => None,
        Say::Chance(chance) => Some((chance.value() * 100.0, true)),
        cell => cell.number().filter(|value| value.is_finite()).map(|value| (value, matches!(cell, Say::Percent(_)))),
    }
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
        out += &row.iter().map(|own| cell(own, lang)).collect::<Vec<_>>().join(&separator);
        out += "\r\n";
    };
    for table in tables {
        line(&row![table.title]);
        line(&table.header);
        table.rows.iter().for_each(|row| line(row));
        if !table.note.is_nothing() {
            line(&row![table.note]);
        }
        line(&[]);
    }
    source.inputs.iter().for_each(|(label, value)| line(&row![*label, *value]));
    line(&row![source.title, source.url]);
    out
}
