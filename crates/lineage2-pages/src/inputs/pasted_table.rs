//! The box that one of a server's tables is pasted into: how its text was read, and the controls that change that.
//!
//! What the player chose is kept as a last line of the text, which the box does not show. Typing drops it, so a
//! changed table is guessed afresh.

use super::server;
use engine::input::number::quoted;
use engine::input::{Control, Field, Widget};

use engine::{Link, Say, Text, formula, say, text};
use lineage2::bonus::{Entries, TableKind};
use lineage2::server::{Fault, MAX_KEY, MAX_MULTIPLIER, TableError, is_spreadsheet, read_compact, read_pasted};
use lineage2::spreadsheet::{Doubt, Layout, Spreadsheet, Units};
use odds::Pace;

const CHOICES: &str = "\n#read ";
const PREVIEWED_ROWS: usize = 3;

/// A spreadsheet, as guessed or as the player set it.
struct Reading<'a> {
    sheet: Spreadsheet<'a>,
    layout: Layout,
    /// Until the player says yes.
    doubt: Option<Doubt>,
}

fn typed_and_chosen(text: &str) -> (&str, Link) {
    let (typed, chosen) = text.rsplit_once(CHOICES).unwrap_or((text, ""));
    (typed, Link::from_query(chosen))
}

impl<'a> Reading<'a> {
    /// `None` for a link's form or a parameter file's, which leave nothing to choose.
    fn new(text: &'a str, kind: TableKind) -> Option<Result<Self, TableError>> {
        let (typed, chosen) = typed_and_chosen(text);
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
            let label = say!("Move it to “{0}”", server::field_of(other).label);
            controls.push(field.part("move", &label, Widget::Button, server::field_of(other).name).wide());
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

pub fn read(text: &str, kind: TableKind) -> Result<Entries, Say> {
    let Some(reading) = Reading::new(text, kind) else { return read_pasted(text, kind).map_err(complaint) };
    let reading = reading.map_err(complaint)?;
    let entries = reading.sheet.read(reading.layout).map_err(complaint)?;
    let question = match reading.doubt {
        None => return Ok(entries),
        Some(Doubt::OtherTable(other)) => say!("the header says that this is “{0}”.", server::field_of(other).label),
        Some(Doubt::Columns) => say!("there are more than two columns of numbers."),
        Some(Doubt::Units) => say!("the units are not clear."),
    };
    Err(say!("{0} {1} Is that right?", question, preview(&entries, kind)))
}

/// A link's form as rows, under a header that keeps their units beyond doubt.
fn as_rows(entries: &Entries, kind: TableKind) -> String {
    let sign = match kind {
        TableKind::Luc => '‰',
        TableKind::Stat(_) => '%',
        TableKind::Level => '×',
    };
    let rows = entries.iter().map(|(key, value)| format!("\n{key}\t{value}"));
    format!("{}\t{sign}", kind.key().to_uppercase()) + &rows.collect::<String>()
}

pub fn controls(field: &Field, link: &Link, kind: TableKind) -> Vec<Control> {
    let text = link.value(field);
    let mut area = field.control(link, Widget::Area).hinted(say!("Paste two columns: a value and its bonus."));
    if text.trim().is_empty() {
        return vec![area];
    }
    let from_link = read_compact(text, kind).ok().filter(|_| text.contains(':'));
    area.text = from_link.map_or(typed_and_chosen(text).0.to_owned(), |entries| as_rows(&entries, kind));
    area.hint = read(text, kind).map_or(Say::Nothing, |entries| preview(&entries, kind));
    let mut controls = vec![area];
    if let Some(Ok(reading)) = Reading::new(text, kind) {
        controls.extend(reading.controls(field, kind));
    }
    controls.push(field.part("clear", &text!("Remove this table"), Widget::Button, "").wide());
    controls
}

/// The text after one of its controls was set.
pub fn chosen(text: &str, control: &str, value: &str) -> String {
    let (typed, mut chosen) = typed_and_chosen(text);
    if control == "rows" {
        // Columns are counted the other way now.
        chosen = chosen.with("key", "0").with("bonus", "1");
    }
    [typed, CHOICES, &chosen.with(control, value).query()].concat()
}

/// The text alone, to be guessed afresh.
pub fn typed(text: &str) -> &str {
    typed_and_chosen(text).0
}

pub fn complaint(error: TableError) -> Say {
    let cause = match error.fault {
        Fault::NotTwoNumbers => {
            say!("two numbers are expected, a value and its bonus")
        }
        Fault::BadKey => say!("the first column takes whole numbers from 0 to {0}, each once", MAX_KEY),
        Fault::BadValue => say!("the bonus must come to a multiplier from 0 to {0}", MAX_MULTIPLIER),
        Fault::Repeated(key) => say!("{0} came before with another bonus", key),
        Fault::MixedUnits => say!("the units are not clear"),
        Fault::Unclosed(kind) => {
            say!("the section has no {0}_bonus_end", kind.key())
        }
        Fault::NoRows => say!("no bonus section or rows of two numbers follow"),
    };
    say!("line {0}, “{1}”: {2}.", error.line, error.text, cause)
}
