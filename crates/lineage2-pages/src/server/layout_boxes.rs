//! The controls with which a player corrects the guess at a pasted table's layout.

use super::pasted_table::{Corrections, Guess, units_name};
use super::tables::field_of;
use engine::input::number::quoted;
use engine::input::{Control, Widget};
use engine::{Say, Text, formula, say, text};
use leptos::prelude::*;
use lineage2::server::spreadsheet::{LayoutDoubt, Units};
use lineage2::stats::bonus::TableKind;
use ui::Field;

/// The control for a guess, if that leaves it anything to ask.
type Draw = fn(&Guess, TableKind) -> Option<Control>;
/// Takes the text that the control sent.
type Correct = fn(&mut Corrections, &str, TableKind);

fn control(kind: TableKind, key: &str, label: Say, widget: Widget, text: &str) -> Control {
    Control::new(&format!("{}/{key}", field_of(kind).name), &label, widget, text)
}

/// Each option's value is its place in the list.
fn list(kind: TableKind, key: &str, label: Text, options: Vec<Say>, chosen: usize) -> Control {
    let options = options.into_iter().enumerate().map(|(place, label)| (place.to_string(), label)).collect();
    control(kind, key, Say::Text(label), Widget::Select(options), &chosen.to_string())
}

fn tick(kind: TableKind, key: &str, label: Text, is_on: bool) -> Control {
    control(kind, key, Say::Text(label), Widget::Check, if is_on { "1" } else { "0" })
}

fn column_names(guess: &Guess) -> Vec<Say> {
    (1..).zip(&guess.columns).map(|(number, name)| formula!("{0}: {1}", number, quoted(name))).collect()
}

fn key_column(guess: &Guess, kind: TableKind) -> Option<Control> {
    Some(list(kind, "key", text!("Values are in"), column_names(guess), guess.layout.key))
}

fn bonus_column(guess: &Guess, kind: TableKind) -> Option<Control> {
    Some(list(kind, "bonus", text!("Bonuses are in"), column_names(guess), guess.layout.bonus))
}

fn units(guess: &Guess, kind: TableKind) -> Option<Control> {
    let names = Units::of(kind).iter().map(|&units| units_name(units, kind)).collect();
    let chosen = Units::of(kind).iter().position(|&units| units == guess.layout.units).unwrap_or(0);
    Some(list(kind, "units", text!("A bonus of × 1.25 is written as"), names, chosen).wide())
}

fn direction(guess: &Guess, kind: TableKind) -> Option<Control> {
    Some(tick(kind, "rows", text!("The table runs left to right"), guess.layout.in_rows))
}

fn thousands(guess: &Guess, kind: TableKind) -> Option<Control> {
    if !guess.may_be_grouped {
        return None;
    }
    Some(tick(kind, "grouped", text!("1,047 means a thousand and 47"), guess.layout.grouped))
}

fn other_table(guess: &Guess) -> Option<TableKind> {
    if let Some(LayoutDoubt::OtherTable(other)) = guess.doubt { Some(other) } else { None }
}

fn move_button(guess: &Guess, kind: TableKind) -> Option<Control> {
    let label = say!("Move it to “{0}”", field_of(other_table(guess)?).label);
    Some(control(kind, "move", label, Widget::Button, "").wide())
}

fn yes_button(guess: &Guess, kind: TableKind) -> Option<Control> {
    guess.doubt.map(|_| control(kind, "yes", say!("Yes, read it so"), Widget::Button, "").wide())
}

#[component]
pub fn LayoutBoxes(
    kind: TableKind,
    guess: Memo<Option<Guess>>,
    corrections: RwSignal<Corrections>,
    on_correct: Callback<()>,
    /// Takes the table that the text is to go to instead.
    on_move: Callback<TableKind>,
) -> impl IntoView {
    let field = move |draw: Draw, on_edit: Callback<String>| {
        let drawn = Memo::new(move |_| draw(guess.read().as_ref()?, kind));
        let is_drawn = Memo::new(move |_| drawn.read().is_some());
        move || {
            if !is_drawn.get() {
                return None;
            }
            let first = drawn.get_untracked()?;
            let control = Memo::new(move |_| drawn.get().unwrap_or_else(|| first.clone()));
            Some(view! { <Field control on_edit /> })
        }
    };
    let correcting = move |correct: Correct| {
        Callback::new(move |text: String| {
            corrections.update(|corrections| correct(corrections, &text, kind));
            on_correct.run(());
        })
    };
    let move_it = Callback::new(move |_| {
        if let Some(other) = guess.get_untracked().as_ref().and_then(other_table) {
            on_move.run(other);
        }
    });
    view! {
        <div class="controls">
            {field(key_column, correcting(|corrections, place, _| corrections.key = place.parse().ok()))}
            {field(bonus_column, correcting(|corrections, place, _| corrections.bonus = place.parse().ok()))}
            {field(units, correcting(|corrections, place, kind| corrections.units = units_at(place, kind)))}
            {field(direction, correcting(|corrections, tick, _| corrections.turn(tick == "1")))}
            {field(thousands, correcting(|corrections, tick, _| corrections.grouped = Some(tick == "1")))}
            {field(move_button, move_it)}
            {field(yes_button, correcting(|corrections, _, _| corrections.is_confirmed = true))}
        </div>
    }
}

fn units_at(place: &str, kind: TableKind) -> Option<Units> {
    Units::of(kind).get(place.parse::<usize>().ok()?).copied()
}
