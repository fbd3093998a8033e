//! The inputs that pages share, and how each becomes what the rules take.

pub mod character;
pub mod gear;
pub mod map;
pub mod monster;
pub mod outfitter;
pub mod packs;
pub mod party;
pub mod party_spells;
pub mod roster;
pub mod rule_set;
pub mod simulation;
pub mod spell;
pub mod stats;
