//! Swings, skills and spells, and the fights that they make.

pub mod combatant;
pub mod debuff;
pub mod fight;
pub mod formulas;
pub mod rotation;
pub mod skill;
mod wounds;
