//! Tables and results as JSON.

use crate::Source;
use engine::input::Problem;
use engine::report::Table;
use engine::{Lang, Report, Say};
use serde::{Serialize, Serializer};

/// A number, or `"inf"` for never. A whole one is written without decimals.
pub struct Number(pub f64);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        const LARGEST_EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
        match self.0 {
            value if value.is_infinite() => serializer.serialize_str("inf"),
            value if value.fract() == 0.0 && value.abs() < LARGEST_EXACT => serializer.serialize_i64(value as i64),
            value => serializer.serialize_f64(value),
        }
    }
}

#[derive(Serialize)]
struct Cell {
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Number>,
}

#[derive(Serialize)]
struct Input {
    label: String,
    value: Cell,
}

#[derive(Serialize)]
struct Grid {
    id: &'static str,
    title: String,
    note: String,
    header: Vec<String>,
    rows: Vec<Vec<Cell>>,
}

#[derive(Serialize)]
struct Document<'a> {
    title: String,
    link: &'a str,
    inputs: Vec<Input>,
    tables: Vec<Grid>,
}

pub(crate) fn write(tables: &[Table], source: &Source, lang: Lang) -> String {
    let cell = |cell: &Say| Cell { text: cell.plain(lang), value: cell.number().map(Number) };
    let grid = |table: &Table| Grid {
        id: table.id,
        title: table.title.plain(lang),
        note: table.note.plain(lang),
        header: table.header.iter().map(|heading| heading.plain(lang)).collect(),
        rows: table.rows.iter().map(|row| row.iter().map(cell).collect()).collect(),
    };
    let document = Document {
        title: source.title.plain(lang),
        link: &source.url,
        inputs: source
            .inputs
            .iter()
            .map(|(label, value)| Input { label: label.plain(lang), value: cell(value) })
            .collect(),
        tables: tables.iter().map(grid).collect(),
    };
    serde_json::to_string_pretty(&document).unwrap_or_default() + "\n"
}

#[derive(Serialize)]
struct Outcome {
    #[serde(serialize_with = "in_order")]
    results: Vec<(String, Number)>,
    #[serde(serialize_with = "in_order")]
    errors: Vec<(String, String)>,
    notices: Vec<String>,
}

fn in_order<S: Serializer>(members: &[(String, impl Serialize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(members.iter().map(|(name, value)| (name, value)))
}

/// What `window.ladyLuck.calculate` resolves to.
pub fn outcome(outcome: &Result<Report, Vec<Problem>>, ignored: &Say, lang: Lang) -> String {
    let problems = outcome.as_ref().err().into_iter().flatten();
    let notices = outcome.iter().flat_map(|report| report.notices.iter().chain(&report.caveats)).chain([ignored]);
    let outcome = Outcome {
        results: outcome.iter().flat_map(Report::results).map(|(name, value)| (name, Number(value))).collect(),
        errors: problems.map(|problem| (problem.parameter.clone(), problem.message.plain(lang))).collect(),
        notices: notices.filter(|notice| !notice.is_nothing()).map(|notice| notice.plain(lang)).collect(),
    };
    serde_json::to_string(&outcome).unwrap_or_default()
}
