//! The session as signals, the browser's history, and the running job. No views.

mod app;
mod navigation;
pub mod runner;
mod sharing;
pub mod start;
mod weighing;

pub use app::{App, Dialog, TableView};
pub use weighing::Weighing;
