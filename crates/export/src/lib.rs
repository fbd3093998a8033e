//! A report as text for somewhere else.

mod csv;
mod escape;
mod formats;
pub mod html;
pub mod json;
mod markup;
pub mod picture;
pub mod share;
pub mod site;
pub mod svg;

pub use escape::{escape, escaped};
pub use formats::{Format, Source, document, stated, tables, write};
