//! Loading a server's files: opening them, saying what they gave, and asking what they leave open.

pub mod archive;
mod doubts;
mod file_box;
mod import;
pub mod load;
pub mod sources;
pub mod summary;

pub use file_box::{FileBox, Loading, READ};
