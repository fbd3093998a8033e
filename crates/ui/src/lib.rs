//! The browser, and the controls that a question's form and a thing's editor are made of.

mod control;
mod editor;
mod files;
mod host;
pub mod platform;
mod shelf;
mod words;

pub use control::{Controls, Field, is_first_click};
pub use editor::{Editor, Fold};
pub use files::{FileButton, FileNote, ThingFile, too_large};
pub use host::{Host, Picking, Purse, Weigh, use_host};
pub use shelf::{SavedThings, import_saved};
pub use words::{Words, paragraphs, phrase, worded};

/// A thing's editor, by the thing's key.
pub type EditorCode = (&'static str, &'static engine::OnDemand<fn() -> leptos::prelude::AnyView>);
