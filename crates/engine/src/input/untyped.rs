//! A link's inputs as text, for the editors that rewrite them.

use super::{Field, Kind};
use crate::{Link, Say};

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

/// The released readers, which take an input that is wrong or absent for 0.
#[expect(deprecated, reason = "they call each other")]
impl Link {
    #[deprecated(note = "use `Inputs::get` or `Optional::peek`")]
    pub fn optional(&self, field: &Field) -> Option<f64> {
        match &field.kind {
            Kind::Number(range) => range.read(self.value(field)).ok(),
            _ => odds::decimal(self.value(field)),
        }
    }

    #[deprecated(note = "use `Inputs::get`")]
    pub fn number(&self, field: &Field) -> f64 {
        self.optional(field).or_else(|| field.fallback?(field, self).number()).unwrap_or(0.0)
    }

    #[deprecated(note = "use `Inputs::get`")]
    pub fn whole(&self, field: &Field) -> i32 {
        self.number(field) as i32
    }

    #[deprecated(note = "use `Inputs::get`")]
    pub fn count(&self, field: &Field) -> usize {
        self.number(field) as usize
    }

    #[deprecated(note = "use `Inputs::get`")]
    pub fn flag(&self, field: &Field) -> bool {
        self.whole(field) == 1
    }

    #[deprecated(note = "use `Inputs::get`")]
    pub fn chosen(&self, field: &Field) -> usize {
        let Kind::Choice(choices) = field.kind else { return 0 };
        choices.iter().position(|(key, _)| self.is(field, key)).unwrap_or(0)
    }
}
