//! One character against one monster, and the Target that the monster is.

pub mod attack_page;
pub mod best_spell;
pub mod bestiary_page;
pub mod defence_page;
pub mod duel_page;
pub mod funnel;
pub mod gauges;
pub mod matchup;
pub mod monster_page;
pub mod notes;
pub mod sampled;
pub mod spell_page;
pub mod steps;
pub mod target;
pub mod target_editor;
