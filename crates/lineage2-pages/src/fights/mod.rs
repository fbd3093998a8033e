//! A build against its target.

pub mod assault;
pub mod comparison;
pub mod counted;
pub mod fight_charts;
pub mod fight_page;
mod fight_question;
pub mod gauges;
pub mod hit_curve;
pub mod matchup;
pub mod pinned;
pub mod placed;
pub mod pvp;
pub mod skill_page;
pub mod skill_steps;
pub mod skill_tables;
pub mod spell;
mod stat_inputs;
pub mod target;
mod typed_stats;
pub mod way;
