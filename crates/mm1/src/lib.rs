//! The rules of Might and Magic Book One, one file per mechanic. Holds no user-facing text.
//!
//! Everything in which the fan guide and the DOS game differ is in [`rules`].

pub mod ability;
pub mod ailment;
pub mod attack;
pub mod character;
pub mod checks;
pub mod duel;
pub mod encounter;
pub mod healing;
pub mod items;
pub mod locks;
pub mod map;
pub mod monster;
pub mod party;
pub mod patrol;
pub mod roll;
pub mod roster;
pub mod rules;
pub mod spell;
pub mod training;
pub mod trip;
