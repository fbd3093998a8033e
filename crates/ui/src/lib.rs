//! The browser, and the controls that a question's form and a thing's editor are made of.

mod control;
mod editor;
mod files;
mod host;
pub mod platform;
mod shelf;
mod words;

pub use control::{Component, Controls, Field, is_first_click};
pub use editor::{Boxes, Editor, EditorCode, EditorListing, Fold};
pub use files::{FileButton, FileNote, Import, ReadFiles, ThingFile, too_large};
pub use host::{Host, Picking, Purse, Weigh, use_host};
pub use shelf::{SavedThings, SecondUse, import_saved};
pub use words::{Words, paragraphs, phrase, worded};
