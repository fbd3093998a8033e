//! What a character has, what the next level brings, and how to roll one.

pub mod character_page;
pub mod roll_page;
pub mod training;
mod tried_item;
