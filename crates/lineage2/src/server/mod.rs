//! A server's own tables and files.

pub mod files;
pub mod spreadsheet;
pub mod tables;
