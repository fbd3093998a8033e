//! An input together with its type, and the place where its value lives.

use super::field::{self, Field, Kind, Offering, Parameter};
use super::number::Range;
use super::{Choice, Component};
use crate::{Inputs, Say, Text, text};
use std::any::Any;
use std::ops::Deref;

/// An input whose text reads as a `T`, and whose value is a `V`. Unless it has a [`Home`] in a thing, it is a part of
/// the page's question.
pub struct Input<T: 'static, V: 'static = T> {
    pub field: Field,
    codec: Codec<T>,
    /// The value of an input that is left empty, if it may be.
    empty: Option<fn() -> V>,
    filled: fn(T) -> V,
    inside: fn(&V) -> Option<&T>,
    home: Option<Home<V>>,
    edit: Option<fn(&mut Inputs, V) -> Say>,
}

/// An input that may be left empty.
pub type Optional<T> = Input<T, Option<T>>;

/// Each value of a choice under its key. Made with [`options!`](crate::options!).
pub struct Options<T: 'static> {
    pub labels: &'static [(&'static str, Text)],
    pub values: &'static [T],
}

/// How links and people write a value that is not a plain number or choice.
pub struct Spelling<T> {
    pub read: fn(&str, &Inputs) -> Result<T, Say>,
    pub write: fn(&T) -> String,
    pub describe: fn(&T, &Inputs) -> Say,
}

/// Where in a thing an input's value is. [`home!`](crate::home!) makes the usual kind.
pub struct Home<V> {
    pub get: fn(&Inputs) -> V,
    pub set: fn(&mut Inputs, V) -> Result<(), Say>,
}

enum Codec<T: 'static> {
    Number(fn(f64) -> T, fn(&T) -> f64),
    Choice(&'static [T], fn(&[T], &T) -> usize),
    Text(Spelling<T>),
}

pub const NAME_LABEL: Text = text!("Name");

impl Input<i32> {
    pub const fn whole(name: &'static str, label: Text, min: i32, max: i32, default: &'static str) -> Self {
        let field = Field::new(name, label, Kind::Number(Range::whole(min, max)), default);
        Self::new(field, Codec::Number(|number| number as i32, |value| f64::from(*value)))
    }
}

impl Input<usize> {
    pub const fn count(name: &'static str, label: Text, min: i32, max: i32, default: &'static str) -> Self {
        let field = Field::new(name, label, Kind::Number(Range::whole(min, max)), default);
        Self::new(field, Codec::Number(|number| number as usize, |value| *value as f64))
    }
}

impl Input<f64> {
    pub const fn number(name: &'static str, label: Text, range: Range, default: &'static str) -> Self {
        Self::new(Field::new(name, label, Kind::Number(range), default), Codec::Number(|number| number, |value| *value))
    }

    pub const fn decimal(name: &'static str, label: Text, min: f64, max: f64, default: &'static str) -> Self {
        Self::number(name, label, Range::decimal(min, max), default)
    }

    pub const fn percent(name: &'static str, label: Text, default: &'static str) -> Self {
        Self::decimal(name, label, 0.0, 100.0, default)
    }
}

impl Input<bool> {
    pub const fn flag(name: &'static str, label: Text) -> Self {
        Self::new(
            Field::new(name, label, Kind::Flag, "0"),
            Codec::Number(|number| number == 1.0, |flag| f64::from(*flag)),
        )
    }

    pub const fn on(self) -> Self {
        Self { field: Field { default: "1", ..self.field }, ..self }
    }
}

impl Input<String> {
    const FREE: Spelling<String> = Spelling {
        read: |text, _| Ok(text.to_owned()),
        write: String::clone,
        describe: |text, _| Say::Plain(text.clone()).only_if(!text.is_empty()),
    };

    /// Any text, which may be empty.
    pub const fn text(name: &'static str, label: Text) -> Self {
        Self::spelled(name, label, Self::FREE, "")
    }

    /// A short line of it.
    pub const fn name(name: &'static str, label: Text) -> Self {
        Self::spelled(name, label, Spelling { read: |text, _| field::name(text), ..Self::FREE }, "")
            .drawn_as(Kind::Name)
    }
}

impl<T: PartialEq> Input<T> {
    /// The first option is the default.
    pub const fn choice(name: &'static str, label: Text, options: Options<T>) -> Self {
        let field = Field::new(name, label, Kind::Choice(options.labels), options.labels[0].0);
        let place = |values: &[T], value: &T| values.iter().position(|listed| listed == value).unwrap_or(0);
        Self::new(field, Codec::Choice(options.values, place))
    }
}

impl<T> Input<T> {
    const fn new(field: Field, codec: Codec<T>) -> Self {
        Self { field, codec, empty: None, filled: |value| value, inside: |value| Some(value), home: None, edit: None }
    }

    pub const fn spelled(name: &'static str, label: Text, spelling: Spelling<T>, default: &'static str) -> Self {
        Self::new(Field::new(name, label, Kind::Text, default), Codec::Text(spelling))
    }

    pub const fn optional(self) -> Optional<T> {
        Input {
            field: Field { default: "", ..self.field },
            codec: self.codec,
            empty: Some(|| None),
            filled: Some,
            inside: Option::as_ref,
            home: None,
            edit: None,
        }
    }

    /// Optional, and showing what it stands for while it is empty.
    pub const fn or(mut self, fallback: fn(&Field, &Inputs) -> Say) -> Optional<T> {
        self.field.fallback = Some(fallback);
        self.optional()
    }
}

impl<T, V> Input<T, V> {
    pub const fn hint(self, hint: Text) -> Self {
        Self { field: Field { hint: Some(hint), ..self.field }, ..self }
    }

    pub const fn narrow(self) -> Self {
        Self { field: Field { is_narrow: true, ..self.field }, ..self }
    }

    /// See [`Field::named_if`].
    pub const fn named_if(self, named_if: fn(&Inputs) -> bool) -> Self {
        Self { field: Field { named_if, ..self.field }, ..self }
    }

    /// See [`Field::syntax`].
    pub const fn written(self, syntax: &'static str) -> Self {
        Self { field: Field { syntax, ..self.field }, ..self }
    }

    /// See [`Field::when`].
    pub const fn when(self, when: fn(&Inputs) -> bool) -> Self {
        Self { field: Field { when: Some(when), ..self.field }, ..self }
    }

    /// See [`Field::used_on`].
    pub const fn used_on(self, routes: &'static [&'static str]) -> Self {
        Self { field: Field { used_on: Some(routes), ..self.field }, ..self }
    }

    /// Gives a spelled input another box than a line of text.
    pub const fn drawn_as(self, kind: Kind) -> Self {
        Self { field: Field { kind, ..self.field }, ..self }
    }

    pub const fn picked(self, choices: fn(&Inputs) -> Vec<Choice>) -> Self {
        self.drawn_as(Kind::Pick(choices))
    }

    /// The form leaves it out, as a button or a link of the page sets it.
    pub const fn without_box(self) -> Self {
        Self { field: Field { has_box: false, ..self.field }, ..self }
    }

    /// The page draws a `ui::Component` in place of its box. Should a link get it wrong, its text is offered too.
    pub const fn drawn_by(self, component: &'static (dyn Any + Sync)) -> Self {
        Self { field: Field { has_box: false, component: Some(Component(component)), ..self.field }, ..self }
    }

    /// The page draws a `ui::Component` after its box.
    pub const fn followed_by(self, component: &'static (dyn Any + Sync)) -> Self {
        Self { field: Field { component: Some(Component(component)), ..self.field }, ..self }
    }

    /// See [`Field::offering`]. The present value is always among the options.
    pub const fn offering(self, options: Offering) -> Self {
        Self { field: Field { offering: Some(options), ..self.field }, ..self }
    }

    /// See [`Field::idle_text`].
    pub const fn idle_as(self, idle_text: fn(&Inputs) -> Option<String>) -> Self {
        Self { field: Field { idle_text, ..self.field }, ..self }
    }

    /// See [`Field::is_subject`].
    pub const fn subject(self) -> Self {
        Self { field: Field { is_subject: true, ..self.field }, ..self }
    }

    /// See [`Field::is_passing`].
    pub const fn passing(self) -> Self {
        Self { field: Field { is_passing: true, ..self.field }, ..self }
    }

    pub const fn at(self, home: Home<V>) -> Self {
        Self { home: Some(home), ..self }
    }

    /// What the player's entry does, where that is more than setting the value. It gives what to tell the player.
    pub const fn edited(self, edit: fn(&mut Inputs, V) -> Say) -> Self {
        Self { edit: Some(edit), ..self }
    }

    /// A value as links spell it.
    pub fn spell(&self, value: &V) -> String {
        (self.inside)(value).map_or(String::new(), |value| match &self.codec {
            Codec::Number(_, number) => self.field.spell(number(value)),
            Codec::Choice(values, place) => self.field.spell(place(values, value) as f64),
            Codec::Text(spelling) => (spelling.write)(value),
        })
    }

    pub fn label_of(&self, value: T) -> Text {
        match (&self.codec, self.field.kind) {
            (Codec::Choice(values, place), Kind::Choice(labels)) => labels[place(values, &value)].1,
            _ => self.field.label,
        }
    }
}

impl<T: Clone, V: Clone + Send + Sync> Input<T, V> {
    pub fn parse(&self, text: &str, inputs: &Inputs) -> Result<V, Say> {
        let text = field::within_limit(text)?;
        Ok((self.filled)(match (&self.codec, self.empty) {
            (_, Some(empty)) if text.is_empty() => return Ok(empty()),
            (Codec::Number(value, _), _) => value(self.field.number(text)?),
            (Codec::Choice(values, _), _) => values[self.field.number(text)? as usize].clone(),
            (Codec::Text(spelling), _) => (spelling.read)(text, inputs)?,
        }))
    }

    pub(crate) fn get(&self, inputs: &Inputs) -> V {
        self.home
            .as_ref()
            .map_or_else(|| inputs.question_value::<V>(self.field.name).clone(), |home| (home.get)(inputs))
    }

    pub(crate) fn set(&self, inputs: &mut Inputs, value: V) -> Result<(), Say> {
        match &self.home {
            Some(home) => (home.set)(inputs, value)?,
            None => inputs.set_question_value(self.field.name, std::sync::Arc::new(value)),
        }
        Ok(())
    }
}

impl<T: Clone + Sync, V: Clone + Send + Sync> Parameter for Input<T, V> {
    fn field(&self) -> &Field {
        &self.field
    }

    fn read(&self, inputs: &mut Inputs, text: &str) -> Result<(), Say> {
        let value = self.parse(text, inputs)?;
        self.set(inputs, value)
    }

    fn edit(&self, inputs: &mut Inputs, text: &str) -> Result<Say, Say> {
        match self.edit {
            Some(edit) => self.parse(text, inputs).map(|value| edit(inputs, value)),
            None => self.read(inputs, text).map(|()| Say::Nothing),
        }
    }

    fn write(&self, inputs: &Inputs) -> String {
        self.spell(&self.get(inputs))
    }

    fn describe(&self, inputs: &Inputs) -> Say {
        (self.inside)(&self.get(inputs)).map_or(Say::Nothing, |value| match &self.codec {
            Codec::Number(_, number) => self.field.in_words(number(value)),
            Codec::Choice(values, place) => self.field.in_words(place(values, value) as f64),
            Codec::Text(spelling) => (spelling.describe)(value, inputs),
        })
    }
}

impl<T, V> Deref for Input<T, V> {
    type Target = Field;

    fn deref(&self) -> &Field {
        &self.field
    }
}
