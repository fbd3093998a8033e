//! Swings, skills and spells, and the fights that they make.
//!
//! While no roll changes who acts when, [`rotation`] solves a fight exactly. Any other is played by [`battle`].

pub mod arsenal;
pub mod battle;
pub mod combatant;
pub mod debuff;
pub mod encounter;
pub mod fight;
pub mod formulas;
pub mod monster_moves;
pub mod moves;
pub mod rotation;
pub mod servitor;
pub mod skill;
mod wounds;
