//! The stats, what changes them, and the tables of their bonuses.

pub mod bonus;
pub mod era;
pub mod stat;
