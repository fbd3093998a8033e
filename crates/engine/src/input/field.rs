//! What the form, the link and the docs know of an input, whatever its type.

use super::number::{Range, quoted};
use super::{Choice, Component};
use crate::{Inputs, Say, Text, formula, say};
use std::ops::Deref;

/// No text input is longer. Eight full server tables take a quarter of this between them.
pub const MAX_TEXT: usize = 40_000;
const MAX_NAME: usize = 60;

/// The sort of box that an input has.
#[derive(Clone, Copy)]
pub enum Kind {
    Number(Range),
    Flag,
    Choice(&'static [(&'static str, Text)]),
    /// One of a searchable list.
    Pick(fn(&Inputs) -> Vec<Choice>),
    Name,
    /// A list, or other text with a spelling of its own.
    Text,
}

/// Gives each option's value and label.
pub type Offering = fn(&Inputs) -> Vec<(String, Say)>;

#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub label: Text,
    pub kind: Kind,
    /// Used when a link omits the input.
    pub default: &'static str,
    pub hint: Option<Text>,
    /// Its text is short, so its box takes half a row.
    pub is_narrow: bool,
    /// Whether the input matters, given the others.
    pub when: Option<fn(&Inputs) -> bool>,
    /// What an optional input stands for while it is empty.
    pub fallback: Option<fn(&Field, &Inputs) -> Say>,
    /// Whether the form gives it a box of its kind. Without one, a component or a button of the page sets it.
    pub has_box: bool,
    /// What the form draws after that box, or in its place.
    pub component: Option<Component>,
    /// The options of its list, where they depend on other inputs.
    pub offering: Option<Offering>,
    /// Text that its box shows, marked as not counting, in place of the value.
    pub idle_text: fn(&Inputs) -> Option<String>,
    /// A link within the app that asks about something else clears it, as a count is for one item only.
    pub is_passing: bool,
    /// A link on its own page that changes it is a step aside, from which Back returns.
    pub is_subject: bool,
    /// The only routes whose answer it changes. Other pages that declare it just carry it along.
    pub used_on: Option<&'static [&'static str]>,
    /// Where a copied link names it even at its default, so that the link says what it means.
    pub named_if: fn(&Inputs) -> bool,
    /// How links write a picked or compound value, for the link reference.
    pub syntax: &'static str,
}

/// An [`Input`](super::Input) of any type, as text meets it.
pub trait Parameter: Sync {
    fn field(&self) -> &Field;

    /// Takes a link's text, and changes nothing else.
    fn read(&self, inputs: &mut Inputs, text: &str) -> Result<(), Say>;

    /// Takes what the player entered, with all that follows from it. Gives what to tell the player.
    fn edit(&self, inputs: &mut Inputs, text: &str) -> Result<Say, Say>;

    /// The value as links spell it.
    fn write(&self, inputs: &Inputs) -> String;

    /// The value in words; nothing if it is empty.
    fn describe(&self, inputs: &Inputs) -> Say;
}

impl Deref for dyn Parameter {
    type Target = Field;

    fn deref(&self) -> &Field {
        self.field()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub parameter: String,
    pub message: Say,
}

impl Problem {
    /// In place of a parameter, where no input is to blame.
    pub const OF_RESULT: &str = "result";

    /// The label of the field, which the message starts with.
    pub fn label(&self) -> Say {
        if let Say::Phrase(_, parts) = &self.message { parts[0].clone() } else { Say::Nothing }
    }
}

impl Field {
    pub(super) const fn new(name: &'static str, label: Text, kind: Kind, default: &'static str) -> Self {
        Self {
            name,
            label,
            kind,
            default,
            hint: None,
            is_narrow: false,
            when: None,
            fallback: None,
            has_box: true,
            component: None,
            offering: None,
            idle_text: |_| None,
            is_passing: false,
            is_subject: false,
            used_on: None,
            named_if: |_| false,
            syntax: "",
        }
    }

    pub fn problem(&self, cause: Say) -> Problem {
        Problem { parameter: self.name.to_owned(), message: formula!("{0}: {1}", self.label, cause) }
    }

    /// A number as it is, a flag as 0 or 1, and a choice as its place in the list.
    pub(super) fn number(&self, text: &str) -> Result<f64, Say> {
        let keys: Vec<&str> = match self.kind {
            Kind::Number(range) => return range.read(text),
            Kind::Choice(choices) => choices.iter().map(|(key, _)| *key).collect(),
            _ => vec!["0", "1"],
        };
        let place = keys.iter().position(|key| key.eq_ignore_ascii_case(text.trim())).map(|place| place as f64);
        place.ok_or_else(|| say!("“{0}” is not one of: {1}.", quoted(text), keys.join(", ")))
    }

    /// The reverse of [`Self::number`].
    pub(super) fn spell(&self, number: f64) -> String {
        if let Kind::Choice(choices) = self.kind { choices[number as usize].0.to_owned() } else { number.to_string() }
    }

    pub(super) fn in_words(&self, number: f64) -> Say {
        match self.kind {
            Kind::Number(range) if range.shorthand && !range.whole => price(number),
            Kind::Flag if number == 1.0 => say!("yes"),
            Kind::Flag => say!("no"),
            Kind::Choice(choices) => Say::Text(choices[number as usize].1),
            _ => Say::Precise(number),
        }
    }
}

pub(super) fn within_limit(text: &str) -> Result<&str, Say> {
    if text.len() > MAX_TEXT { Err(say!("it is longer than {0} characters.", MAX_TEXT)) } else { Ok(text.trim()) }
}

pub(super) fn name(text: &str) -> Result<String, Say> {
    if text.chars().count() > MAX_NAME {
        return Err(say!("it is longer than {0} characters.", MAX_NAME));
    }
    Ok(text.replace(char::is_control, " ").trim().to_owned())
}

/// In shorthand, unless that would drop a digit that the player typed.
fn price(value: f64) -> Say {
    if value.to_string().trim_matches(['0', '.']).len() <= 3 && value >= 1.0 {
        Say::Money(value)
    } else {
        Say::Precise(value)
    }
}
