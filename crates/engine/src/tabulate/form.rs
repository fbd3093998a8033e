//! The controls of a table, and the values that they propose.

use super::axis::{MOST_VALUES, spelled};
use super::{COLUMNS, RESULT, ROWS, is_asked};
use crate::input::number::Range;
use crate::input::{Control, Field, Place, Problem, Widget, joined};
use crate::{Calculator, Link, Say, say, text};

/// The control that tabulates the result which it is sent.
pub const START: &str = "table/start";
const ROWS_PROPOSED: f64 = 9.0;
/// As many as a phone shows.
const COLUMNS_PROPOSED: f64 = 5.0;

/// The controls whose inputs can be an axis, the key inputs first.
fn candidates(calculator: &Calculator, link: &Link) -> Vec<Control> {
    let sections = calculator.sections(link, &[]).filter(|section| section.place != Place::Play);
    let varies = |control: &Control| {
        !control.id.contains('/') && matches!(control.widget, Widget::Number(_) | Widget::Select(_) | Widget::Check)
    };
    let (mut key, rest): (Vec<_>, Vec<_>) = sections
        .flat_map(|section| section.controls)
        .filter(varies)
        .partition(|control| calculator.is_key(&control.id));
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
fn parts<'a>(link: &'a Link, axis: &Field) -> (&'a str, &'a str) {
    link.value(axis).split_once(':').unwrap_or(("", link.value(axis)))
}

/// Returns whether the control was a table's.
pub(crate) fn edit(calculator: &Calculator, link: &mut Link, parameter: &str, key: &str, text: &str) -> bool {
    let axis = [&ROWS.field, &COLUMNS.field].into_iter().find(|axis| axis.name == parameter);
    match (axis, key) {
        (Some(axis), "by") => {
            let count = if axis.name == ROWS.name { ROWS_PROPOSED } else { COLUMNS_PROPOSED };
            let chosen = candidates(calculator, link).into_iter().find(|control| control.id == text);
            link.set(axis.name, &chosen.map_or(String::new(), |control| proposal(&control, count)));
        }
        // The box holds only the values, and a link the whole axis.
        (Some(axis), _) => match parts(link, axis).0 {
            own if own.is_empty() || text.contains(':') => link.set(axis.name, text),
            own => link.set(axis.name, &format!("{own}:{text}")),
        },
        (None, _) if parameter != RESULT.name => return false,
        (None, _) if text.is_empty() => {
            [&RESULT, &ROWS, &COLUMNS].into_iter().for_each(|input| link.set(input.name, ""))
        }
        (None, key) => {
            link.set(RESULT.name, text);
            if !key.is_empty() && link.is(&ROWS, "") {
                let all = candidates(calculator, link);
                let numbers = || all.iter().filter(|control| matches!(control.widget, Widget::Number(_)));
                let first =
                    numbers().rfind(|control| calculator.is_key(&control.id)).or(numbers().next()).or(all.first());
                link.set(ROWS.name, &first.map_or(String::new(), |control| proposal(control, ROWS_PROPOSED)));
            }
        }
    }
    true
}

/// None unless a table is asked for.
pub fn controls(calculator: &Calculator, link: &Link, problems: &[Problem]) -> Vec<Control> {
    if !is_asked(link) {
        return Vec::new();
    }
    let all = candidates(calculator, link);
    let error = |field: &Field| {
        problems
            .iter()
            .find(|problem| problem.parameter == field.name)
            .map_or(Say::Nothing, |problem| problem.message.clone())
    };
    let heading = RESULT.part("", &text!("A table of one figure"), Widget::Entry(Vec::new()), "");
    let mut controls = vec![Control { error: error(&RESULT), ..heading }];
    for (axis, other) in [(&ROWS, &COLUMNS), (&COLUMNS, &ROWS)] {
        let (parameter, values) = parts(link, axis);
        let mut parameters: Vec<&str> =
            all.iter().map(|control| control.id.as_str()).filter(|id| *id != parts(link, other).0).collect();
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
        if !link.is(axis, "") || axis.name == ROWS.name {
            let values = axis.part("", &text!("Values: 1, 2, 5..9"), Widget::Line, values);
            controls.push(Control { error: error(axis), ..values });
        }
    }
    controls
}
