//! The party as a whole, and the file that the game saves it in.

pub mod roster;
pub mod spells;

pub const MAX_MEMBERS: usize = 6;
