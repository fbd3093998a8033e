//! One browser tab: whose values its page shows, where an edit is stored, and how it is taken back.
//!
//! Everything that lasts is a *record*: a query under a name, for one part of a thing or one page's question. The
//! player's records are called *mine*. An outside link is a *visit*, whose records stand in front of mine until it is
//! kept or left. This crate knows no game, and needs no browser.

mod backup;
mod edit;
pub mod edition;
mod history;
mod look;
mod moves;
mod session;
mod shelf;
pub mod storage;
mod store;
mod visit;

pub use backup::MAX_FILE_BYTES;
pub use edit::Action;
pub use history::{Notice, Offer};
pub use look::{Framing, Look, Theme};
pub use session::{Mark, Session, Standing};
pub use shelf::export;
pub use store::{NoStore, Store};
