//! A server's version, rates, tables and files.

pub mod compact;
pub mod datapack;
pub mod enchant_rates;
pub mod files;
pub mod rows;
pub mod spreadsheet;
pub mod tables;
pub mod version;
