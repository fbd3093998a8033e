//! The rules' results as figures, tables and steps that pages share.

pub mod best_spell;
mod differences;
pub mod escapes;
pub mod funnel;
pub mod gauges;
pub mod notes;
pub mod party;
pub mod patrol;
pub mod rule_sets;
pub mod steps;
pub mod training;
pub mod trips;
