//! The browser, and the controls that a question's form and a thing's editor are made of.

mod boxes;
mod control;
mod edition;
mod editor;
mod files;
mod host;
pub mod platform;
mod shelf;
mod words;

pub use boxes::{Boxes, Change, Draft};
pub use control::{Component, Controls, Field, LineEditor, Parameters, is_first_click};
pub use edition::{fetch_edition_tables, notice_edition};
pub use editor::{Editor, EditorCode, EditorListing, Fold};
pub use files::{FileButton, FileNote, Import, ReadFiles, ThingFile, read_export, too_large};
pub use host::{Host, Picking, Purse, use_host};
pub use shelf::{SavedThings, import_saved};
pub use words::{NOT_DOWNLOADED, Words, paragraphs, phrase, worded};
