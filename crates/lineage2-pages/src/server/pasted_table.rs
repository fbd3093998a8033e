//! Reading a table that was pasted: the guess at its layout, and the controls that change that guess.

use super::tables::{self, complaint};
use engine::input::number::quoted;
use engine::input::{Control, Field, Widget};
use engine::{Link, Say, Text, formula, say, text};
use lineage2::server::spreadsheet::{Doubt, Layout, Spreadsheet, Units};
use lineage2::server::tables::{TableError, is_spreadsheet, read_pasted};
use lineage2::stats::bonus::{Entries, TableKind};
use odds::Pace;

const PREVIEWED_ROWS: usize = 3;

/// A spreadsheet, as guessed or as the player set it.
struct Reading<'a> {
    sheet: Spreadsheet<'a>,
    layout: Layout,
    /// Until the player says yes.
    doubt: Option<Doubt>,
}

impl<'a> Reading<'a> {
    /// `None` for a link's form or a parameter file's, which leave nothing to choose.
    fn new(typed: &'a str, chosen: &Link, kind: TableKind) -> Option<Result<Self, TableError>> {
        let sheet =
            is_spreadsheet(typed, kind).then(|| odds::finish(Spreadsheet::new(typed, kind, &Pace::default())))?;
        Some(sheet.map(|sheet| {
            let (guess, doubt) = sheet.guess();
            let number = |name| chosen.text(name).parse::<usize>().ok();
            let layout = Layout {
                in_rows: number("rows").map_or(guess.in_rows, |flag| flag == 1),
                key: number("key").unwrap_or(guess.key),
                bonus: number("bonus").unwrap_or(guess.bonus),
                units: number("units").and_then(|index| Units::of(kind).get(index)).copied().unwrap_or(guess.units),
                grouped: number("grouped").map_or(guess.grouped, |flag| flag == 1),
            };
            Self { sheet, layout, doubt: doubt.filter(|_| chosen.get("yes").is_none()) }
        }))
    }

    fn controls(&self, field: &Field, kind: TableKind) -> Vec<Control> {
        let Layout { in_rows, key, bonus, units, grouped } = self.layout;
        let select = |name, label: Text, options: Vec<Say>, chosen: usize| {
            let options = options.into_iter().enumerate().map(|(index, label)| (index.to_string(), label));
            field.part(name, &label, Widget::Select(options.collect()), &chosen.to_string())
        };
        let check = |name, label: Text, on| field.part(name, &label, Widget::Check, if on { "1" } else { "0" });
        let names = self.sheet.columns(in_rows);
        let columns: Vec<Say> = (1..).zip(&names).map(|(at, name)| formula!("{0}: {1}", at, quoted(name))).collect();
        let all_units = Units::of(kind);
        let mut controls = vec![
            select("key", text!("Values are in"), columns.clone(), key),
            select("bonus", text!("Bonuses are in"), columns, bonus),
            select(
                "units",
                text!("A bonus of × 1.25 is written as"),
                all_units.iter().map(|&units| units_name(units, kind)).collect(),
                all_units.iter().position(|own| *own == units).unwrap_or(0),
            )
            .wide(),
            check("rows", text!("The table runs left to right"), in_rows),
        ];
        if self.sheet.may_be_grouped() {
            controls.push(check("grouped", text!("1,047 means a thousand and 47"), grouped));
        }
        if let Some(Doubt::OtherTable(other)) = self.doubt {
            let label = say!("Move it to “{0}”", tables::field_of(other).label);
            controls.push(field.part("move", &label, Widget::Button, tables::field_of(other).name).wide());
        }
        if self.doubt.is_some() {
            controls.push(field.part("yes", &text!("Yes, read it so"), Widget::Button, "").wide());
        }
        controls
    }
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

/// `chosen` has what the player set each of the [`controls`] to, by its key.
pub fn read(text: &str, chosen: &Link, kind: TableKind) -> Result<Entries, Say> {
    let Some(reading) = Reading::new(text, chosen, kind) else { return read_pasted(text, kind).map_err(complaint) };
    let reading = reading.map_err(complaint)?;
    let entries = reading.sheet.read(reading.layout).map_err(complaint)?;
    let question = match reading.doubt {
        None => return Ok(entries),
        Some(Doubt::OtherTable(other)) => say!("the header says that this is “{0}”.", tables::field_of(other).label),
        Some(Doubt::Columns) => say!("there are more than two columns of numbers."),
        Some(Doubt::Units) => say!("the units are not clear."),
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

/// None unless there is something to choose.
pub fn controls(text: &str, chosen: &Link, kind: TableKind) -> Vec<Control> {
    let reading = Reading::new(text, chosen, kind).and_then(Result::ok);
    reading.map_or(Vec::new(), |reading| reading.controls(tables::field_of(kind), kind))
}
