//! Inputs are declared once. The form, the link and the error message all come from the declaration.

mod control;
mod field;
pub mod number;
mod read;

pub use control::{Choice, Control, Section, Widget, search};
pub use field::{Editor, Field, Group, Kind, Picker, Place, Problem};
pub use read::entries;

/// A group's fields, from their statics.
macro_rules! fields {
    ($($field:expr),* $(,)?) => {
        const { &[$(&$field),*] }
    };
}
pub(crate) use fields;
