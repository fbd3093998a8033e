//! The form as data: what to show for each input.

use super::number::Range;
use super::{Field, Kind, Parameter};
use crate::text::ToSay;
use crate::{Inputs, Lang, Say, Text, formula, say, text};
use std::any::Any;
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Widget {
    Number(Range),
    #[default]
    Line,
    Area,
    Check,
    /// A button that stays pressed.
    Toggle,
    Select(Vec<(String, Say)>),
    /// A searchable list, with the name of what is chosen.
    Pick(Say),
    /// Sends its text.
    Button,
    /// A button that sends a fresh random seed.
    Roll,
    /// A list entry, with the levels or counts that it can take. Removing it sends empty text.
    Entry(Vec<i32>),
    /// Controls that a game draws itself.
    Component(Component),
}

/// A `ui::Component`. The engine has no views, so it only carries one from an input's declaration to the form.
#[derive(Clone, Copy)]
pub struct Component(pub &'static (dyn Any + Sync));

impl PartialEq for Component {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self.0, other.0)
    }
}

impl fmt::Debug for Component {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Component")
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Control {
    /// The parameter, or `parameter/key` for one of an editor's controls.
    pub id: String,
    pub label: Say,
    pub widget: Widget,
    pub text: String,
    pub placeholder: Say,
    pub hint: Say,
    pub error: Say,
    /// Width, in sixths of the form.
    pub span: u8,
    /// Its value is kept but does not count at the moment.
    pub idle: bool,
}

impl Control {
    pub fn new(id: &str, label: &dyn ToSay, widget: Widget, text: &str) -> Self {
        let span =
            if matches!(widget, Widget::Area | Widget::Pick(_) | Widget::Entry(_) | Widget::Check) { 6 } else { 3 };
        Self { id: id.to_owned(), label: label.to_say(), widget, text: text.to_owned(), span, ..Self::default() }
    }

    pub fn check(id: &str, label: &dyn ToSay, on: bool) -> Self {
        Self::new(id, label, Widget::Check, if on { "1" } else { "0" })
    }

    pub fn is_typed(&self) -> bool {
        matches!(self.widget, Widget::Number(_) | Widget::Line | Widget::Area)
    }

    pub fn wide(self) -> Self {
        self.spanning(6)
    }

    pub fn spanning(self, span: u8) -> Self {
        Self { span, ..self }
    }

    pub fn hinted(self, hint: Say) -> Self {
        Self { hint, ..self }
    }

    /// Whether a number has room for − and +, and a use for them.
    pub fn has_steps(&self) -> bool {
        /// A step of 1 means nothing to a price or a seed.
        const LARGEST_STEPPED: f64 = 2e9;
        /// A narrow box has room for its buttons only beside three digits.
        const LARGEST_IN_NARROW: f64 = 999.0;
        matches!(self.widget, Widget::Number(range) if range.max <= if self.span <= 2 { LARGEST_IN_NARROW } else { LARGEST_STEPPED })
    }

    /// The text after a press of − or +, if the box holds a number or stands for one.
    pub fn stepped(&self, by: f64) -> Option<String> {
        let Widget::Number(range) = &self.widget else { return None };
        let value = if self.text.is_empty() {
            self.placeholder.number().unwrap_or(0.0)
        } else {
            range.read(&self.text).ok()?
        };
        Some((((value + by) * 1e6).round() / 1e6).clamp(range.min, range.max).to_string())
    }
}

impl Field {
    /// One of the controls of its component.
    pub fn part(&self, key: &str, label: &dyn ToSay, widget: Widget, text: &str) -> Control {
        Control::new(&[self.name, key].join("/"), label, widget, text)
    }
}

impl dyn Parameter {
    /// The one control that its kind has.
    pub fn control(&self, inputs: &Inputs) -> Control {
        let idle_text = (self.idle_text)(inputs);
        let text = idle_text.clone().unwrap_or_else(|| self.write(inputs));
        let placeholder = self.fallback.map_or(Say::Nothing, |fallback| fallback(self, inputs));
        // An optional flag or choice needs a third state: whatever it stands for.
        let unset = self.fallback.map(|_| match (self.kind, placeholder.number()) {
            (Kind::Flag, Some(number)) => formula!("({0})", self.in_words(number)),
            _ if placeholder.is_nothing() => Say::Plain("—".to_owned()),
            _ => formula!("({0})", placeholder),
        });
        let select = |choices: &[(&str, Text)]| {
            let choices = choices.iter().map(|(value, label)| ((*value).to_owned(), Say::Text(*label)));
            Widget::Select(unset.clone().map(|unset| (String::new(), unset)).into_iter().chain(choices).collect())
        };
        let is_long = |label: Text| Lang::ALL.iter().any(|&lang| label.get(lang).chars().count() > 13);
        let (widget, is_wide) = match self.kind {
            Kind::Number(range) => (Widget::Number(range), false),
            Kind::Flag if unset.is_some() => (select(&[("1", text!("yes")), ("0", text!("no"))]), false),
            Kind::Flag => (Widget::Check, true),
            Kind::Choice(choices) => (select(choices), choices.iter().any(|(_, label)| is_long(*label))),
            Kind::Pick(_) if text.is_empty() => (Widget::Pick(unset.unwrap_or(say!("Choose…"))), true),
            Kind::Pick(_) => (Widget::Pick(self.describe(inputs)), true),
            Kind::Name | Kind::Text => (Widget::Line, !self.is_narrow),
        };
        let widget = match self.offering {
            Some(offering) => {
                let mut options = offering(inputs);
                // A link may name what is not offered, and the box must show what counts.
                if options.iter().all(|(value, _)| *value != text) {
                    options.push((text.clone(), self.describe(inputs)));
                }
                Widget::Select(options)
            }
            None => widget,
        };
        Control {
            placeholder,
            idle: idle_text.is_some(),
            hint: self.hint.map_or(Say::Nothing, Say::Text),
            span: if is_wide || self.hint.is_some() { 6 } else { 3 },
            ..Control::new(&[inputs.scope(), self.name].concat(), &self.label, widget, &text)
        }
    }
}
