//! Each scroll's own rates, and the table in which all rates are edited: a row for each step, a column for each scroll.

use super::custom_rates::{self, MAX_STEPS, is_plain, parse_with_gaps, spell_with_gaps};
use super::version::{self, AS_CHOSEN, CUSTOM, RATES, Rates, shortened};
use engine::input::{Cell, Control, Editor, Field, Grid, Group, Input, Widget, joined};
use engine::{Inputs, Link, Say, Text, fields, formula, row, say, text};
use lineage2::enchant::Scroll;

type OwnRates = Input<Vec<Option<f64>>>;

const fn own_rates(name: &'static str, label: Text) -> OwnRates {
    let check = |text: &str| parse_with_gaps(text).map(|rates| spell_with_gaps(&rates));
    Input::custom(name, label, Editor { check, controls, edit, ..Editor::PLAIN }, parse_with_gaps, "")
        .written("as `custom`; an empty or missing entry is the normal scroll's")
        .overridden("", &[AS_CHOSEN])
}

static BLESSED: OwnRates = own_rates("custom_blessed", text!("Blessed, from +0"));
static ANCIENT: OwnRates = own_rates("custom_ancient", text!("Ancient, from +0"));
static GIANT: OwnRates = own_rates("custom_giant", text!("Giant’s, from +0"));
static DROP_ONE: OwnRates = own_rates("custom_drop_one", text!("Drops one, from +0"));

static OWN: [(Scroll, &OwnRates); 4] =
    [(Scroll::Blessed, &BLESSED), (Scroll::Ancient, &ANCIENT), (Scroll::Giant, &GIANT), (Scroll::DropOne, &DROP_ONE)];

pub const GROUP: Group =
    Group::new(text!("Edit the rates"), fields![BLESSED, ANCIENT, GIANT, DROP_ONE]).family(version::FAMILY).folded();

/// The scrolls that have rates of their own.
pub fn read(inputs: &Inputs) -> Vec<(Scroll, Vec<Option<f64>>)> {
    OWN.iter().map(|(scroll, input)| (*scroll, inputs.get(*input))).filter(|(_, rates)| !rates.is_empty()).collect()
}

fn written(rate: Option<f64>) -> String {
    rate.map_or(String::new(), |rate| shortened(rate).to_string())
}

/// A list's entries as they were typed, so that a half-typed one stays.
fn entries(list: &str) -> Vec<String> {
    match parse_with_gaps(list) {
        Ok(rates) if list.is_empty() || !is_plain(list) => rates.into_iter().map(written).collect(),
        _ => list.trim_end_matches('%').split(',').take(MAX_STEPS as usize).map(str::to_owned).collect(),
    }
}

/// The text of every cell, by column, as it counts now.
fn columns(link: &Link) -> Vec<Vec<String>> {
    let ladder = version::ladder_so_far(link).unwrap_or_default();
    let normal = if version::is_custom(link) {
        entries(link.value(&CUSTOM))
    } else {
        ladder.normal.iter().map(|&rate| written(Some(rate))).collect()
    };
    let own = |(scroll, input): &(Scroll, &OwnRates)| match input.counted(link) {
        "" => (0..ladder.normal.len()).map(|level| written(ladder.own_rate(*scroll, level))).collect(),
        typed => entries(typed),
    };
    [normal].into_iter().chain(OWN.iter().map(own)).collect()
}

fn grid(link: &Link) -> Grid {
    let columns = columns(link);
    let text = |column: usize, level: usize| columns[column].get(level).cloned().unwrap_or_default();
    let cell = |column: usize, level: usize| {
        let text = text(column, level);
        let is_needed = column == 0 && level + 1 < columns[0].len();
        let wrong = (is_needed || !text.is_empty()) && custom_rates::rate(&text).is_err();
        let placeholder = columns[0].get(level).filter(|_| column > 0).cloned().unwrap_or_default();
        Cell { text, placeholder, wrong }
    };
    let row = |level| (formula!("+{0}", level), (0..columns.len()).map(|column| cell(column, level)).collect());
    Grid {
        header: row![
            text!(rates: "From"),
            text!(short: "Normal"),
            text!(short: "Blessed"),
            text!(short: "Ancient"),
            text!(short: "Giant’s"),
            text!(short: "Drops one")
        ],
        // The last row is blank, to add a step.
        rows: (0..(columns[0].len() + 1).min(MAX_STEPS as usize)).map(row).collect(),
    }
}

/// The first list brings the table.
fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let table = (field.name == BLESSED.name).then(|| {
        let hint = say!(
            "In percent. An empty box is as the normal scroll. The first edit makes these your own rates. To paste \
             whole lists, use the boxes below."
        );
        field.part("table", &GROUP.title, Widget::Grid(grid(link)), "").wide().hinted(hint)
    });
    let list = custom_rates::controls(field, link)
        .into_iter()
        .map(|control| Control { placeholder: Say::Text(text!("as the normal scroll")), ..control });
    table.into_iter().chain(list).collect()
}

fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    let Some((level, column)) = Grid::place(key) else { return custom_rates::edit(field, link, key, text) };
    let mut columns = columns(link);
    let Some(cells) = columns.get_mut(column).filter(|_| level < MAX_STEPS as usize) else { return };
    cells.resize(cells.len().max(level + 1), String::new());
    cells[level] = text.replace(',', ".").replace([';', ' ', '\t', '\n'], "");
    let lists = [&CUSTOM.field].into_iter().chain(OWN.iter().map(|(_, input)| &input.field));
    for (list, cells) in lists.zip(columns) {
        let text = joined(cells).trim_end_matches(',').to_owned();
        // A box is headed as a percent, so 1 is not in doubt.
        let sure = format!("{text}%");
        link.set(list.name, if list.check(&text).is_err() && list.check(&sure).is_ok() { &sure } else { &text });
    }
    link.set(RATES.name, RATES.key_of(Rates::Custom));
    link.set(AS_CHOSEN, "");
}
