//! Monsters, the blows and spells of both sides, and whole fights.

pub mod ability;
pub mod attack;
pub mod battle;
pub mod duel;
pub mod harm;
pub mod healing;
pub mod monster;
pub mod spell;
