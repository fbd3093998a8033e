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
mod source;
pub mod svg;

pub use escape::{escape, escaped};
pub use formats::{Format, document, tables, write};
pub use source::{Source, stated};
