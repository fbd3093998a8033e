use super::number::{Range, quoted};
use super::{Choice, Control};
use crate::{Link, Say, Text, formula, say};
use std::fmt;

/// No text input is longer. Eight full server tables take a quarter of this between them.
pub const MAX_TEXT: usize = 40_000;
const MAX_NAME: usize = 60;

/// An input that has passed its check. It displays as links spell it.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Empty,
    Number(f64),
    Flag(bool),
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Number(number) => number.fmt(out),
            Self::Flag(flag) => u8::from(*flag).fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Kind {
    Number(Range),
    Flag,
    Choice(&'static [(&'static str, Text)]),
    Pick(Picker),
    /// Free text.
    Name,
    Custom(Editor),
}

/// A searchable list.
#[derive(Clone, Copy)]
pub struct Picker {
    pub choices: fn(&Link) -> Vec<Choice>,
    /// The name of a value, or why there is no such value.
    pub describe: fn(&str) -> Result<Say, Say>,
}

/// A list or other compound input, with controls of its own. Each control is known by a key within the field.
#[derive(Clone, Copy)]
pub struct Editor {
    /// The value as links spell it, or what is wrong with it.
    pub check: fn(&str) -> Result<String, Say>,
    pub controls: fn(&Field, &Link) -> Vec<Control>,
    pub edit: fn(&Field, &mut Link, &str, &str),
    pub choices: fn(&Link, &str) -> Vec<Choice>,
    /// The value in words, for exports.
    pub describe: fn(&str) -> Say,
}

impl Editor {
    /// A text box.
    pub const PLAIN: Self = Self {
        check: |text| Ok(text.trim().to_owned()),
        controls: |field, link| vec![field.control(link, super::Widget::Line).wide()],
        edit: |_, _, _, _| {},
        choices: |_, _| Vec::new(),
        describe: |text| Say::Plain(text.to_owned()),
    };
}

/// A value that counts in place of the typed one, which is kept for later.
#[derive(Clone, Copy)]
pub struct Override {
    pub value: &'static str,
    /// Remembered parameters. It counts while any of them is 1.
    pub switches: &'static [&'static str],
}

/// All that the form and the link need to know of an input. [`Input`](super::Input) adds its type.
#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub label: Text,
    pub kind: Kind,
    /// Used when a link omits the input. If it is empty, the input is optional.
    pub default: &'static str,
    pub hint: Option<Text>,
    /// Whether the input matters, given the others.
    pub when: Option<fn(&Link) -> bool>,
    /// What an optional input stands for while it is empty.
    pub fallback: Option<fn(&Field, &Link) -> Say>,
    /// Adjusts other inputs after the player changes this one.
    pub then: Option<fn(&mut Link)>,
    /// Parameters, each starting with `_`, in which its controls keep their state. They are saved with it, and are
    /// never part of a link.
    pub remembers: &'static [&'static str],
    pub overridden: Option<Override>,
    /// The only routes whose answer it changes. Other pages that declare it just carry it along.
    pub used_on: Option<&'static [&'static str]>,
    /// Its pickers show what each choice would do to the calculator's gauges.
    pub gauged: bool,
    /// How links write a picked or compound value, for the link reference.
    pub syntax: &'static str,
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
    pub const fn new(name: &'static str, label: Text, kind: Kind, default: &'static str) -> Self {
        Self {
            name,
            label,
            kind,
            default,
            hint: None,
            when: None,
            fallback: None,
            then: None,
            remembers: &[],
            overridden: None,
            used_on: None,
            gauged: false,
            syntax: "",
        }
    }

    pub const fn whole(name: &'static str, label: Text, min: i32, max: i32, default: &'static str) -> Self {
        Self::new(name, label, Kind::Number(Range::whole(min, max)), default)
    }

    pub const fn decimal(name: &'static str, label: Text, min: f64, max: f64, default: &'static str) -> Self {
        Self::new(name, label, Kind::Number(Range::decimal(min, max)), default)
    }

    pub const fn percent(name: &'static str, label: Text, default: &'static str) -> Self {
        Self::decimal(name, label, 0.0, 100.0, default)
    }

    pub const fn flag(name: &'static str, label: Text) -> Self {
        Self::new(name, label, Kind::Flag, "0")
    }

    /// The first choice is the default.
    pub const fn choice(name: &'static str, label: Text, choices: &'static [(&'static str, Text)]) -> Self {
        Self::new(name, label, Kind::Choice(choices), choices[0].0)
    }

    pub const fn hint(self, hint: Text) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub const fn when(self, when: fn(&Link) -> bool) -> Self {
        Self { when: Some(when), ..self }
    }

    pub const fn or(self, fallback: fn(&Field, &Link) -> Say) -> Self {
        Self { default: "", fallback: Some(fallback), ..self }
    }

    pub const fn then(self, then: fn(&mut Link)) -> Self {
        Self { then: Some(then), ..self }
    }

    /// The text that counts: what stands in for this input, or what `link` has, or the default.
    pub fn counted<'a>(&self, link: &'a Link) -> &'a str {
        let switched = self.overridden.filter(|by| by.switches.iter().any(|switch| link.text(switch) == "1"));
        switched.map(|by| by.value).or(link.get(self.name)).unwrap_or(self.default)
    }

    pub fn problem(&self, cause: Say) -> Problem {
        Problem { parameter: self.name.to_owned(), message: formula!("{0}: {1}", self.label, cause) }
    }

    /// The value as links spell it, or what is wrong with it.
    pub fn check(&self, typed: &str) -> Result<String, Say> {
        self.read(typed).map(|value| value.to_string())
    }

    /// The value, or what is wrong with it.
    pub fn read(&self, typed: &str) -> Result<Value, Say> {
        let text = typed.trim();
        if typed.len() > MAX_TEXT {
            return Err(say!("it is longer than {0} characters.", MAX_TEXT));
        }
        if text.is_empty() && self.default.is_empty() {
            return Ok(Value::Empty);
        }
        let not_among = |allowed: String| say!("“{0}” is not one of: {1}.", quoted(text), allowed);
        match &self.kind {
            Kind::Number(range) => range.read(text).map(Value::Number),
            Kind::Flag if matches!(text, "0" | "1") => Ok(Value::Flag(text == "1")),
            Kind::Flag => Err(not_among("0, 1".into())),
            Kind::Choice(choices) => match choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(text)) {
                Some(choice) => Ok(Value::Text(choice.0.to_owned())),
                None => Err(not_among(choices.iter().map(|choice| choice.0).collect::<Vec<_>>().join(", "))),
            },
            Kind::Pick(picker) => (picker.describe)(text).map(|_| Value::Text(text.to_owned())),
            Kind::Name if text.chars().count() <= MAX_NAME => {
                Ok(Value::Text(text.replace(char::is_control, " ").trim().to_owned()))
            }
            Kind::Name => Err(say!("it is longer than {0} characters.", MAX_NAME)),
            Kind::Custom(editor) => (editor.check)(typed).map(Value::Text),
        }
    }

    /// A checked value in words.
    pub fn describe(&self, value: &str) -> Say {
        match &self.kind {
            Kind::Number(range) if range.shorthand && !range.whole => value.parse().map_or(Say::Nothing, price),
            Kind::Number(_) => value.parse().map_or(Say::Nothing, Say::Precise),
            Kind::Flag if value == "1" => say!("yes"),
            Kind::Flag => say!("no"),
            Kind::Choice(choices) => {
                choices.iter().find(|choice| choice.0 == value).map_or(Say::Nothing, |choice| Say::Text(choice.1))
            }
            Kind::Pick(picker) => (picker.describe)(value).unwrap_or_default(),
            Kind::Name => Say::Plain(value.to_owned()),
            Kind::Custom(editor) => (editor.describe)(value),
        }
    }
}

/// An input as text, for the editors that rewrite it.
impl Link {
    /// The text as typed.
    pub fn value(&self, field: &Field) -> &str {
        self.text(field.name)
    }

    pub fn is(&self, field: &Field, value: &str) -> bool {
        self.value(field).trim().eq_ignore_ascii_case(value)
    }

    pub fn described(&self, field: &Field) -> Say {
        field.describe(self.value(field))
    }

    pub fn put(&mut self, field: &Field, value: i32) {
        self.set(field.name, &value.to_string());
    }
}

/// In shorthand, unless that would drop a digit that the player typed.
fn price(value: f64) -> Say {
    if value.to_string().trim_matches(['0', '.']).len() <= 3 && value >= 1.0 {
        Say::Money(value)
    } else {
        Say::Precise(value)
    }
}
