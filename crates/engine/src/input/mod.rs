//! Inputs are declared once. The form, the link, the error message and the typed value all come from the declaration.

mod checked;
mod control;
mod field;
mod group;
pub mod number;
mod typed;

pub use checked::Inputs;
pub(crate) use checked::{Slot, each_slot};
pub use control::{Cell, Choice, Control, Grid, Section, Widget};
pub use field::{Editor, Field, Kind, MAX_TEXT, Override, Picker, Problem, Value};
pub use group::{FileReader, Group, Import, Load, Loading, Place, Shelf};
pub use typed::{Declared, Input, Optional, Options};

/// The entries of a comma-separated list.
pub fn entries(list: &str) -> Vec<&str> {
    if list.trim().is_empty() { Vec::new() } else { list.split(',').map(str::trim).collect() }
}

/// A group's fields, from their inputs' statics.
#[macro_export]
macro_rules! fields {
    ($($input:expr),* $(,)?) => {
        const { &[$(&$input.field),*] }
    };
}

/// The [`Options`] of a choice, each as `("key", value, label)`.
#[macro_export]
macro_rules! options {
    ($(($key:expr, $value:expr, $label:expr $(,)?)),+ $(,)?) => {
        $crate::input::Options { labels: &[$(($key, $label)),+], values: &[$(($key, $value)),+] }
    };
}

/// A list as links spell it.
pub fn joined<T: ToString>(list: impl IntoIterator<Item = T>) -> String {
    list.into_iter().map(|entry| entry.to_string()).collect::<Vec<_>>().join(",")
}
