//! The parts of a question that several pages ask.

pub mod map;
pub mod monster;
pub mod packs;
pub mod simulation;
