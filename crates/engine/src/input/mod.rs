//! Inputs are declared once. The form, the link, the error message and the typed value all come from the declaration.

mod choice;
mod control;
mod field;
mod group;
pub mod number;
mod typed;

pub use choice::Choice;
pub use control::{Component, Control, Widget};
pub use field::{Field, Kind, MAX_TEXT, Parameter, Problem};
pub use group::{Fields, Group, Place};
pub use typed::{Home, Input, NAME_LABEL, Optional, Options, Spelling};

/// The entries of a comma-separated list.
pub fn entries(list: &str) -> Vec<&str> {
    if list.trim().is_empty() { Vec::new() } else { list.split(',').map(str::trim).collect() }
}

/// A group's fields, from their inputs' statics.
#[macro_export]
macro_rules! fields {
    ($($input:expr),* $(,)?) => {
        const { &[$(&$input as &dyn $crate::input::Parameter),*] }
    };
}

/// The [`Home`] of an input that is a plain field of a thing: `home!(Build.level)`.
#[macro_export]
macro_rules! home {
    ($thing:ident $($path:tt)+) => {
        $crate::input::Home {
            get: |inputs| inputs.thing::<$thing>()$($path)+.clone(),
            set: |inputs, value| {
                inputs.thing_mut::<$thing>()$($path)+ = value;
                Ok(())
            },
        }
    };
}

/// The [`Options`] of a choice, each as `("key", value, label)`.
#[macro_export]
macro_rules! options {
    ($(($key:expr, $value:expr, $label:expr $(,)?)),+ $(,)?) => {
        $crate::input::Options { labels: &[$(($key, $label)),+], values: &[$($value),+] }
    };
}

/// A list as links spell it.
pub fn joined<T: ToString>(list: impl IntoIterator<Item = T>) -> String {
    list.into_iter().map(|entry| entry.to_string()).collect::<Vec<_>>().join(",")
}
