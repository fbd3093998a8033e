//! The LUC stat: the character who has it, and what it saves.

pub mod blow_page;
pub mod character;
pub mod fraction;
pub mod luck_page;
pub mod roll;
pub mod tables_page;
