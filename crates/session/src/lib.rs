//! Whose things a page shows, where an edit goes, and how it is taken back. It knows no game and needs no browser.

mod edit;
mod files;
mod history;
mod look;
mod session;
pub mod storage;
mod store;
mod visit;

pub use edit::Action;
pub use files::{MAX_FILE_BYTES, export};
pub use history::Notice;
pub use look::{Framing, Look, Theme};
pub use session::{Mark, Session, Standing};
pub use store::{NoStore, Store};
