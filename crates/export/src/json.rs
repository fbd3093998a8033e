//! Tables and results as JSON.

use crate::Source;
use engine::input::Problem;
use engine::report::Table;
use engine::{Lang, Report, Say};
use serde_json::{Map, Value, json};

/// A number, or `"inf"` for never. A whole one is written without decimals.
pub fn number(value: f64) -> Value {
    const LARGEST_EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    match value {
        _ if !value.is_finite() => json!("inf"),
        _ if value.fract() == 0.0 && value.abs() < LARGEST_EXACT => json!(value as i64),
        _ => json!(value),
    }
}

fn cell(cell: &Say, lang: Lang) -> Value {
    match cell.number() {
        Some(value) => json!({ "text": cell.plain(lang), "value": number(value) }),
        None => json!({ "text": cell.plain(lang) }),
    }
}

fn table(table: &Table, lang: Lang) -> Value {
    let header: Vec<String> = table.header.iter().map(|heading| heading.plain(lang)).collect();
    let rows: Vec<Vec<Value>> = table.rows.iter().map(|row| row.iter().map(|own| cell(own, lang)).collect()).collect();
    json!({
        "id": table.id,
        "title": table.title.plain(lang),
        "note": table.note.plain(lang),
        "header": header,
        "rows": rows,
    })
}

pub(crate) fn write(tables: &[Table], source: &Source, lang: Lang) -> String {
    let input = |(label, value): &(Say, Say)| json!({ "label": label.plain(lang), "value": cell(value, lang) });
    let inputs: Vec<Value> = source.inputs.iter().map(input).collect();
    let tables: Vec<Value> = tables.iter().map(|own| table(own, lang)).collect();
    let document = json!({ "title": source.title.plain(lang), "link": source.url, "inputs": inputs, "tables": tables });
    format!("{document:#}\n")
}

/// What `window.ladyLuck.calculate` resolves to.
pub fn outcome(outcome: &Result<Report, Vec<Problem>>, ignored: &Say, lang: Lang) -> String {
    let named = outcome.iter().flat_map(Report::results);
    let results: Map<String, Value> = named.map(|(name, value)| (name, number(value))).collect();
    let problems = outcome.as_ref().err().into_iter().flatten();
    let errors: Map<String, Value> =
        problems.map(|problem| (problem.parameter.clone(), json!(problem.message.plain(lang)))).collect();
    let notices = outcome.iter().flat_map(|report| &report.notices).chain([ignored]);
    let notices: Vec<String> = notices.filter(|notice| !notice.is_nothing()).map(|notice| notice.plain(lang)).collect();
    json!({ "results": results, "errors": errors, "notices": notices }).to_string()
}
