//! Setting a table up: which inputs it can vary, and the values that it proposes for them.

use super::axis::{MOST_VALUES, spelled};
use super::{COLUMNS, RESULT, ROWS};
use crate::Inputs;
use crate::input::number::Range;
use crate::input::{Control, Input, Place, Widget, joined};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Rows,
    Columns,
}

impl Direction {
    pub fn input(self) -> &'static Input<String> {
        if self == Self::Rows { &ROWS } else { &COLUMNS }
    }

    /// The parameter that it varies, and its values as typed. Either may be empty.
    pub fn get(self, inputs: &Inputs) -> (String, String) {
        let text = inputs.get(self.input());
        let (parameter, values) = text.split_once(':').unwrap_or(("", &text));
        (parameter.to_owned(), values.to_owned())
    }

    /// The parameters that it can vary.
    pub fn choices(self, inputs: &Inputs) -> Vec<String> {
        let other = if self == Self::Rows { Self::Columns } else { Self::Rows };
        let ((varied, _), (taken, _)) = (self.get(inputs), other.get(inputs));
        let mut choices: Vec<String> = candidates(inputs).into_iter().map(|control| control.id).collect();
        choices.retain(|parameter| *parameter != taken);
        if inputs.calculator().takes(&varied) && !choices.contains(&varied) {
            choices.push(varied);
        }
        choices
    }

    /// Varies a parameter over values around the player's, or nothing if `parameter` is empty.
    pub fn vary(self, inputs: &mut Inputs, parameter: &str) {
        // A phone shows five columns.
        let count = if self == Self::Rows { 9.0 } else { 5.0 };
        let chosen = candidates(inputs).into_iter().find(|control| control.id == parameter);
        inputs.put(self.input().name, &chosen.map_or(String::new(), |control| proposal(&control, count)));
    }

    /// Text with a colon names its parameter too, as a link's does.
    pub fn set_values(self, inputs: &mut Inputs, text: &str) {
        let (parameter, _) = self.get(inputs);
        let is_whole = parameter.is_empty() || text.contains(':');
        inputs.put(self.input().name, &if is_whole { text.to_owned() } else { format!("{parameter}:{text}") });
    }
}

/// Asks for a table of a result. A new one varies the last number among the key inputs.
pub fn start(inputs: &mut Inputs, result: &str) {
    inputs.put(RESULT.name, result);
    if inputs.get(&ROWS).is_empty() {
        let all = candidates(inputs);
        let mut numbers = all.iter().filter(|control| matches!(control.widget, Widget::Number(_)));
        let key_number = numbers.clone().rfind(|control| inputs.calculator().is_key(&control.id));
        if let Some(control) = key_number.or(numbers.next()).or(all.first()) {
            Direction::Rows.vary(inputs, &control.id);
        }
    }
}

pub fn remove(inputs: &mut Inputs) {
    for input in [&RESULT, &ROWS, &COLUMNS] {
        inputs.put(input.name, "");
    }
}

/// The boxes whose values a table can vary, the key inputs first.
fn candidates(inputs: &Inputs) -> Vec<Control> {
    let slots = inputs.slots_of(inputs.calculator().groups.iter().filter(|group| group.place != Place::Play));
    let boxes = slots.iter().filter(|slot| slot.matters() && slot.input.has_box);
    let mut controls: Vec<Control> = boxes.map(|slot| slot.input.control(&slot.scope)).collect();
    controls.retain(|control| matches!(control.widget, Widget::Number(_) | Widget::Select(_) | Widget::Check));
    controls.retain(|control| !control.idle);
    odds::sorted_by_key(controls, |control| !inputs.calculator().is_key(&control.id))
}

fn proposal(control: &Control, count: f64) -> String {
    let values = match &control.widget {
        Widget::Number(range) => {
            let present = range.read(&control.text).ok().or(control.placeholder.number());
            around(present.unwrap_or(0.0).clamp(range.min, range.max), *range, count)
        }
        Widget::Select(options) => {
            joined(options.iter().map(|(key, _)| key).filter(|key| !key.is_empty()).take(MOST_VALUES))
        }
        _ => "0,1".to_owned(),
    };
    format!("{}:{values}", control.id)
}

/// About `count` values, a round step apart, with `present` among them.
fn around(present: f64, range: Range, count: f64) -> String {
    let rough = if present == 0.0 { 1.0 } else { present.abs() / count * 1.5 };
    let unit = 10f64.powf(rough.log10().floor());
    let step = [5.0, 2.0, 1.0].into_iter().find(|times| times * unit <= rough).unwrap_or(1.0) * unit;
    let step = if range.whole { step.max(1.0) } else { step };
    let [room_below, room_above] = [present - range.min, range.max - present].map(|room| (room / step + 1e-9).floor());
    let below = room_below.min((count / 2.0).floor().max(count - 1.0 - room_above));
    let above = room_above.min(count - 1.0 - below);
    let (first, last) = (spelled(present - below * step), spelled(present + above * step));
    if step == 1.0 { format!("{first}..{last}") } else { format!("{first}..{last}/{}", spelled(step)) }
}
