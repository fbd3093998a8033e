//! Typed values from a link whose inputs have been checked.

use super::{Field, Kind};
use crate::{Link, Say};

/// The entries of a comma-separated list.
pub fn entries(list: &str) -> Vec<&str> {
    if list.trim().is_empty() { Vec::new() } else { list.split(',').map(str::trim).collect() }
}

impl Link {
    pub fn value(&self, field: &Field) -> &str {
        self.text(field.name)
    }

    /// `None` if the input is empty. Also reads what is still being typed.
    pub fn optional(&self, field: &Field) -> Option<f64> {
        let text = self.value(field);
        match &field.kind {
            _ if text.is_empty() => None,
            Kind::Number(range) => range.read(text).ok(),
            _ => odds::decimal(text),
        }
    }

    /// The input, or what it stands for while empty.
    pub fn number(&self, field: &Field) -> f64 {
        self.optional(field).or_else(|| field.fallback?(field, self).number()).unwrap_or(0.0)
    }

    pub fn whole(&self, field: &Field) -> i32 {
        self.number(field) as i32
    }

    pub fn count(&self, field: &Field) -> usize {
        self.number(field) as usize
    }

    pub fn flag(&self, field: &Field) -> bool {
        self.whole(field) == 1
    }

    pub fn is(&self, field: &Field, value: &str) -> bool {
        self.value(field).trim().eq_ignore_ascii_case(value)
    }

    /// The position of the chosen value in the field's list.
    pub fn chosen(&self, field: &Field) -> usize {
        let Kind::Choice(choices) = field.kind else { return 0 };
        choices.iter().position(|choice| self.is(field, choice.0)).unwrap_or(0)
    }

    pub fn described(&self, field: &Field) -> Say {
        field.describe(self.value(field))
    }

    pub fn put(&mut self, field: &Field, value: i32) {
        self.set(field.name, &value.to_string());
    }
}
