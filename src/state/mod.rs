//! Mine, the visit, history, undo and the running job. No views.
//!
//! [`Session`] holds the rules of whose values are shown and where an edit goes, and runs without a browser. [`App`]
//! connects it to one, and to signals.

mod app;
mod files;
mod look;
mod records;
pub mod runner;
mod session;
mod shelf;
mod store;
pub mod team;
#[cfg(test)]
mod tests;
mod undo;
mod visit;
mod weighing;

pub use app::{App, Dialog, TableView};
pub use files::FileNote;
pub use look::Theme;
pub use session::Session;
pub use shelf::{Row, Standing};
pub use weighing::Weighing;
