//! The controls of a table, and the values that they propose.

use super::axis::{MOST_VALUES, spelled};
use super::{COLUMNS, RESULT, ROWS, is_asked};
use crate::calculator::COMMON;
use crate::input::number::Range;
use crate::input::{Control, Field, Input, Parameter, Place, Problem, Widget, joined};
use crate::{Inputs, Say, say, text};

/// The control that tabulates the result which it is sent.
pub const START: &str = "table/start";
const ROWS_PROPOSED: f64 = 9.0;
/// As many as a phone shows.
const COLUMNS_PROPOSED: f64 = 5.0;

/// The controls whose inputs can be an axis, the key inputs first.
fn candidates(inputs: &Inputs) -> Vec<Control> {
    let groups = inputs.calculator().groups.iter().filter(|group| group.place != Place::Play);
    let slots = inputs.slots_of(groups).into_iter().filter(|slot| slot.matters());
    let varies = |control: &Control| matches!(control.widget, Widget::Number(_) | Widget::Select(_) | Widget::Check);
    let own = |slot: crate::Slot| {
        let drawn = slot.input.controls.map(|controls| (controls.draw)(&slot.scope));
        drawn.map_or_else(
            || Some(slot.input.control(&slot.scope)),
            |all| all.into_iter().find(|own| own.id == slot.parameter),
        )
    };
    let (mut key, rest): (Vec<_>, Vec<_>) =
        slots.filter_map(own).filter(varies).partition(|control| inputs.calculator().is_key(&control.id));
    key.extend(rest);
    key
}

/// About `count` round values, with the player's own among them.
fn around(own: f64, range: Range, count: f64) -> String {
    let rough = if own == 0.0 { 1.0 } else { own.abs() / count * 1.5 };
    let unit = 10f64.powf(rough.log10().floor());
    let step = [5.0, 2.0, 1.0].into_iter().find(|times| times * unit <= rough).unwrap_or(1.0) * unit;
    let step = if range.whole { step.max(1.0) } else { step };
    let [below, above] = [own - range.min, range.max - own].map(|room| (room / step + 1e-9).floor());
    let below = below.min((count / 2.0).floor().max(count - 1.0 - above));
    let [first, last] = [-below, above.min(count - 1.0 - below)].map(|steps| spelled(own + steps * step));
    if step == 1.0 { format!("{first}..{last}") } else { format!("{first}..{last}/{}", spelled(step)) }
}

fn proposal(control: &Control, count: f64) -> String {
    let values = match &control.widget {
        Widget::Number(range) => {
            let own = range.read(&control.text).ok().or(control.placeholder.number());
            around(own.unwrap_or(0.0).clamp(range.min, range.max), *range, count)
        }
        Widget::Select(options) => {
            joined(options.iter().map(|(key, _)| key).filter(|key| !key.is_empty()).take(MOST_VALUES))
        }
        _ => "0,1".to_owned(),
    };
    format!("{}:{values}", control.id)
}

/// An axis's parameter and its values, as typed.
fn parts(inputs: &Inputs, axis: &Input<String>) -> (String, String) {
    let text = inputs.slot(axis.name).and_then(|slot| Some(slot.draft()?.text.clone())).unwrap_or(inputs.get(axis));
    let (parameter, values) = text.split_once(':').unwrap_or(("", &text));
    (parameter.to_owned(), values.to_owned())
}

/// Returns whether the control was a table's.
pub(crate) fn edit(inputs: &mut Inputs, parameter: &str, key: &str, text: &str) -> bool {
    let axis = [&ROWS, &COLUMNS].into_iter().find(|axis| axis.name == parameter);
    match (axis, key) {
        (Some(axis), "by") => {
            let count = if axis.name == ROWS.name { ROWS_PROPOSED } else { COLUMNS_PROPOSED };
            let chosen = candidates(inputs).into_iter().find(|control| control.id == text);
            inputs.put(axis.name, &chosen.map_or(String::new(), |control| proposal(&control, count)));
        }
        // The box holds only the values, and a link the whole axis.
        (Some(axis), _) => {
            let own = parts(inputs, axis).0;
            let whole = if own.is_empty() || text.contains(':') { text.to_owned() } else { format!("{own}:{text}") };
            let error = axis.read(inputs, &whole).err();
            inputs.note(&COMMON, axis, &whole, error);
        }
        (None, _) if parameter != RESULT.name => return false,
        (None, _) if text.is_empty() => {
            [&RESULT, &ROWS, &COLUMNS].into_iter().for_each(|input| inputs.put(input.name, ""))
        }
        (None, key) => {
            inputs.put(RESULT.name, text);
            if !key.is_empty() && inputs.get(&ROWS).is_empty() {
                let all = candidates(inputs);
                let numbers = || all.iter().filter(|control| matches!(control.widget, Widget::Number(_)));
                let first = numbers()
                    .rfind(|control| inputs.calculator().is_key(&control.id))
                    .or(numbers().next())
                    .or(all.first());
                inputs.put(ROWS.name, &first.map_or(String::new(), |control| proposal(control, ROWS_PROPOSED)));
            }
        }
    }
    true
}

/// None unless a table is asked for.
pub fn controls(inputs: &Inputs, problems: &[Problem]) -> Vec<Control> {
    let calculator = inputs.calculator();
    let has_problem =
        problems.iter().any(|problem| [RESULT.name, ROWS.name, COLUMNS.name].contains(&&*problem.parameter));
    if calculator.groups.is_empty() || !(is_asked(inputs) || has_problem) {
        return Vec::new();
    }
    let all = candidates(inputs);
    let error = |field: &Field| {
        problems
            .iter()
            .find(|problem| problem.parameter == field.name)
            .map_or(Say::Nothing, |problem| problem.message.clone())
    };
    let heading = Control::new(RESULT.name, &text!("A table of one figure"), Widget::Entry(Vec::new()), "");
    let mut controls = vec![Control { error: error(&RESULT), ..heading }];
    for (axis, other) in [(&ROWS, &COLUMNS), (&COLUMNS, &ROWS)] {
        let ((parameter, values), (taken, _)) = (parts(inputs, axis), parts(inputs, other));
        let parameter = parameter.as_str();
        let mut parameters: Vec<&str> =
            all.iter().map(|control| control.id.as_str()).filter(|id| *id != taken).collect();
        if calculator.takes(parameter) && !parameters.contains(&parameter) {
            parameters.push(parameter);
        }
        let none = (axis.name == COLUMNS.name).then(|| (String::new(), say!("none: draw a line")));
        let options = parameters.into_iter().map(|id| (id.to_owned(), calculator.label_of(id)));
        controls.push(axis.part(
            "by",
            &axis.label,
            Widget::Select(none.into_iter().chain(options).collect()),
            parameter,
        ));
        if !parameter.is_empty() || !values.is_empty() || axis.name == ROWS.name {
            let values = Control::new(axis.name, &text!("Values: 1, 2, 5..9"), Widget::Line, &values);
            controls.push(Control { error: error(axis), ..values });
        }
    }
    controls
}
