//! An input together with the type that it reads as.

use super::number::Range;
use super::{Editor, Field, Kind, Override, Picker, Value};
use crate::{Link, Say, Text};
use std::ops::Deref;

/// An input that reads as a `T`.
///
/// ```
/// use engine::input::{Group, Input};
/// use engine::{Inputs, Link, Text, fields};
///
/// static SIDES: Input<i32> = Input::whole("sides", Text("d"), 2, 100, "6");
/// static GROUPS: [Group; 1] = [Group::new(Text(""), fields![SIDES])];
///
/// let inputs = Inputs::check(&GROUPS, &Link::parse("?sides=20")).unwrap();
/// assert_eq!(inputs.get(&SIDES), 20);
/// ```
pub struct Input<T: 'static> {
    pub field: Field,
    convert: Convert<T>,
}

/// An input that may be left empty, and so reads as an `Option<T>`.
pub struct Optional<T: 'static> {
    pub field: Field,
    convert: Convert<T>,
}

/// Each value of a choice under its key. Made with [`options!`](crate::options!).
pub struct Options<T: 'static> {
    pub labels: &'static [(&'static str, Text)],
    pub values: &'static [(&'static str, T)],
}

enum Convert<T: 'static> {
    Number(fn(f64) -> T),
    Flag(fn(bool) -> T),
    Choice(&'static [(&'static str, T)]),
    Parse(fn(&str) -> Result<T, Say>),
}

impl<T: Clone> Convert<T> {
    fn apply(&self, value: &Value) -> Option<T> {
        match (self, value) {
            (Self::Number(convert), Value::Number(number)) => Some(convert(*number)),
            (Self::Flag(convert), Value::Flag(flag)) => Some(convert(*flag)),
            (Self::Choice(values), Value::Text(key)) => {
                values.iter().find(|(own, _)| own == key).map(|(_, value)| value.clone())
            }
            (Self::Parse(parse), Value::Text(text)) => parse(text).ok(),
            (Self::Parse(parse), Value::Empty) => parse("").ok(),
            _ => None,
        }
    }
}

/// What [`Inputs::get`](super::Inputs::get) takes.
pub trait Declared {
    type Output;

    fn field(&self) -> &Field;

    /// `None` for a value that did not come from this input's field.
    fn convert(&self, value: &Value) -> Option<Self::Output>;
}

impl<T: Clone> Declared for Input<T> {
    type Output = T;

    fn field(&self) -> &Field {
        &self.field
    }

    fn convert(&self, value: &Value) -> Option<T> {
        self.convert.apply(value)
    }
}

impl<T: Clone> Declared for Optional<T> {
    type Output = Option<T>;

    fn field(&self) -> &Field {
        &self.field
    }

    fn convert(&self, value: &Value) -> Option<Option<T>> {
        if *value == Value::Empty { Some(None) } else { self.convert.apply(value).map(Some) }
    }
}

impl Input<i32> {
    pub const fn whole(name: &'static str, label: Text, min: i32, max: i32, default: &'static str) -> Self {
        Self { field: Field::whole(name, label, min, max, default), convert: Convert::Number(|number| number as i32) }
    }
}

impl Input<usize> {
    pub const fn count(name: &'static str, label: Text, min: i32, max: i32, default: &'static str) -> Self {
        Self { field: Field::whole(name, label, min, max, default), convert: Convert::Number(|number| number as usize) }
    }
}

impl Input<f64> {
    pub const fn number(name: &'static str, label: Text, range: Range, default: &'static str) -> Self {
        Self { field: Field::new(name, label, Kind::Number(range), default), convert: Convert::Number(|number| number) }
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
        Self { field: Field::flag(name, label), convert: Convert::Flag(|flag| flag) }
    }
}

impl Input<String> {
    /// Free text, which may be empty.
    pub const fn name(name: &'static str, label: Text) -> Self {
        Self { field: Field::new(name, label, Kind::Name, ""), convert: Convert::Parse(|text| Ok(text.to_owned())) }
    }
}

impl<T> Input<T> {
    /// The first option is the default.
    pub const fn choice(name: &'static str, label: Text, options: Options<T>) -> Self {
        Self { field: Field::choice(name, label, options.labels), convert: Convert::Choice(options.values) }
    }

    /// One thing from a searchable list. `find` must take whatever the picker can describe.
    pub const fn pick(
        name: &'static str,
        label: Text,
        picker: Picker,
        find: fn(&str) -> Result<T, Say>,
        default: &'static str,
    ) -> Self {
        Self { field: Field::new(name, label, Kind::Pick(picker), default), convert: Convert::Parse(find) }
    }

    /// A list or other compound input. `parse` must take whatever the editor's check returns.
    pub const fn custom(
        name: &'static str,
        label: Text,
        editor: Editor,
        parse: fn(&str) -> Result<T, Say>,
        default: &'static str,
    ) -> Self {
        Self { field: Field::new(name, label, Kind::Custom(editor), default), convert: Convert::Parse(parse) }
    }

    pub const fn hint(self, hint: Text) -> Self {
        Self { field: self.field.hint(hint), ..self }
    }

    /// See [`Field::syntax`].
    pub const fn written(self, syntax: &'static str) -> Self {
        Self { field: Field { syntax, ..self.field }, ..self }
    }

    /// See [`Field::when`].
    pub const fn when(self, when: fn(&Link) -> bool) -> Self {
        Self { field: self.field.when(when), ..self }
    }

    /// See [`Field::then`].
    pub const fn then(self, then: fn(&mut Link)) -> Self {
        Self { field: self.field.then(then), ..self }
    }

    /// See [`Field::remembers`].
    pub const fn remembers(self, remembers: &'static [&'static str]) -> Self {
        Self { field: Field { remembers, ..self.field }, ..self }
    }

    /// See [`Field::used_on`].
    pub const fn used_on(self, routes: &'static [&'static str]) -> Self {
        Self { field: Field { used_on: Some(routes), ..self.field }, ..self }
    }

    /// See [`Field::gauged`].
    pub const fn gauged(self) -> Self {
        Self { field: Field { gauged: true, ..self.field }, ..self }
    }

    /// See [`Override`].
    pub const fn overridden(self, value: &'static str, switches: &'static [&'static str]) -> Self {
        Self { field: Field { overridden: Some(Override { value, switches }), ..self.field }, ..self }
    }

    pub const fn optional(self) -> Optional<T> {
        Optional { field: Field { default: "", ..self.field }, convert: self.convert }
    }

    /// Optional, and showing what it stands for while it is empty.
    pub const fn or(self, fallback: fn(&Field, &Link) -> Say) -> Optional<T> {
        Optional { field: self.field.or(fallback), convert: self.convert }
    }
}

impl<T: Clone> Input<T> {
    /// The value in a form that is still being filled in; `None` while it is wrong.
    pub fn peek(&self, link: &Link) -> Option<T> {
        self.convert.apply(&self.field.read(self.field.counted(link)).ok()?)
    }
}

impl<T: Clone> Optional<T> {
    /// The value in a form that is still being filled in; `None` while it is empty or wrong.
    pub fn peek(&self, link: &Link) -> Option<T> {
        self.convert(&self.field.read(self.field.counted(link)).ok()?).flatten()
    }
}

impl<T: PartialEq> Input<T> {
    /// How links spell one of a choice's values.
    pub fn key_of(&self, value: T) -> &'static str {
        let Convert::Choice(values) = self.convert else { return "" };
        values.iter().find(|(_, own)| *own == value).map_or("", |(key, _)| key)
    }

    pub fn label_of(&self, value: T) -> Text {
        let Kind::Choice(labels) = self.field.kind else { return Text("") };
        let key = self.key_of(value);
        labels.iter().find(|(own, _)| *own == key).map_or(Text(""), |(_, label)| *label)
    }
}

impl<T> Deref for Input<T> {
    type Target = Field;

    fn deref(&self) -> &Field {
        &self.field
    }
}

impl<T> Deref for Optional<T> {
    type Target = Field;

    fn deref(&self) -> &Field {
        &self.field
    }
}
