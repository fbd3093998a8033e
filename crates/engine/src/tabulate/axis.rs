//! One axis of a table: an input, and the values that it takes.

use crate::input::number::{Range, quoted};
use crate::input::{Kind, Parameter, entries};
use crate::{Inputs, Link, Say, Slot, say};

pub const MOST_VALUES: usize = 30;

#[derive(Clone)]
pub struct Axis {
    pub parameter: String,
    pub field: &'static dyn Parameter,
    /// The page's own.
    inputs: Inputs,
    /// As results name them.
    pub values: Vec<String>,
}

/// Without the error that repeated steps of 0.1 gather.
pub fn spelled(value: f64) -> String {
    let rounded = if value.abs() < 1e6 { (value * 1e9).round() / 1e9 } else { value };
    (rounded + 0.0).to_string()
}

/// `5..8` and `40..70/10`, upwards or downwards. It stops once there are too many.
fn spread(entry: &str) -> Result<Vec<String>, Say> {
    const ANY: Range = Range { shorthand: true, ..Range::decimal(-1e18, 1e18) };
    let Some((first, rest)) = entry.split_once("..") else { return Ok(vec![entry.to_owned()]) };
    let (last, step) = rest.split_once('/').unwrap_or((rest, "1"));
    let number =
        |text: &str| text.trim().parse().ok().filter(|value: &f64| value.abs() <= ANY.max).or(ANY.read(text).ok());
    let (Some(first), Some(last), Some(step)) = (number(first), number(last), number(step).filter(|step| *step > 0.0))
    else {
        return Err(say!("“{0}” is not a range such as 5..8 or 40..70/10.", quoted(entry)));
    };
    let steps = ((last - first).abs() / step + 1e-9).min(MOST_VALUES as f64) as usize;
    Ok((0..=steps).map(|index| spelled(first + step.copysign(last - first) * index as f64)).collect())
}

impl Axis {
    /// From `PARAMETER:VALUES`. A value that its input refuses is left for its cells to report, unless all are.
    pub fn read(inputs: &Inputs, text: &str) -> Result<Self, Say> {
        let (parameter, list) =
            text.split_once(':').ok_or_else(|| say!("name an input and its values, as in level:40..70/10."))?;
        let parameter = parameter.trim().to_lowercase();
        let owner = inputs.calculator().owner(&parameter).filter(|(group, _)| !group.title.0.is_empty());
        let (_, field) = owner.ok_or_else(|| say!("this calculator has no input “{0}”.", quoted(&parameter)))?;
        let (mut values, mut listed) = (Vec::new(), 0);
        for entry in entries(list).into_iter().filter(|entry| !entry.is_empty()) {
            for value in spread(entry)? {
                listed += 1;
                if listed > MOST_VALUES {
                    return Err(say!(
                        "there are more than {0} values. Use fewer, or a step, as in 40..70/10.",
                        MOST_VALUES
                    ));
                }
                if !values.contains(&value) {
                    values.push(value);
                }
            }
        }
        let axis = Self { parameter, field, inputs: inputs.clone(), values };
        let first = axis.values.first().ok_or_else(|| say!("list some values, as in 5, 6, 8 or 40..70/10."))?;
        if axis.values.iter().all(|value| axis.holding(value).is_err()) {
            axis.holding(first)?;
        }
        Ok(axis)
    }

    /// The input, once it holds a value.
    fn holding(&self, value: &str) -> Result<Slot, Say> {
        let mut slot = self.inputs.slot(&self.parameter).ok_or(Say::Nothing)?;
        self.field.read(&mut slot.scope, value).map(|()| slot)
    }

    pub fn enter(&self, inputs: &mut Inputs, index: usize) {
        let before = inputs.clone();
        inputs.edit(&self.parameter, &self.values[index]);
        inputs.imply(&Link::default().with(&self.parameter, &self.values[index]));
        inputs.settle(&before, &self.parameter);
    }

    pub fn is_at(&self, inputs: &Inputs, index: usize) -> bool {
        let wanted = self.holding(&self.values[index]).ok().map(|slot| slot.value());
        inputs.slot(&self.parameter).map(|slot| slot.value()) == wanted
    }

    /// A value in words.
    pub fn heading(&self, index: usize) -> Say {
        let value = &self.values[index];
        let described = self.holding(value).map(|slot| self.field.describe(&slot.scope));
        described.ok().filter(|words| !words.is_nothing()).unwrap_or_else(|| Say::Plain(quoted(value)))
    }

    /// The value as a number, for an input that is one.
    pub fn number(&self, index: usize) -> Option<f64> {
        let numeric = matches!(self.field.kind, Kind::Number(_) | Kind::Text);
        self.holding(&self.values[index]).ok().filter(|_| numeric)?.value().parse().ok()
    }

    /// Which value is the player's.
    pub fn present(&self) -> Option<usize> {
        let slot = self.inputs.slot(&self.parameter)?;
        let present = match slot.value() {
            empty if empty.is_empty() => spelled(self.field.fallback?(self.field, &slot.scope).number()?),
            present => present,
        };
        self.values.iter().position(|value| self.holding(value).is_ok_and(|slot| slot.value() == present))
    }
}
