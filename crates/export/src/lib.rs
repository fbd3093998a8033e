//! A report as text for somewhere else. Internal: only what `calculators` re-exports is kept stable.

mod csv;
mod escape;
mod formats;
pub mod html;
pub mod json;
mod markup;
pub mod picture;
pub mod share;
pub mod svg;

pub use escape::{escape, escaped};
pub use formats::{Format, Source, tables, write};
