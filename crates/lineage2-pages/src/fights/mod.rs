//! A build against its target.

mod advice;
pub mod assault;
pub mod clash;
pub mod comparison;
pub mod counted;
pub mod fight_charts;
pub mod fight_page;
mod fight_question;
pub mod gauges;
pub mod hit_curve;
pub mod matchup;
pub mod monster_skills;
pub mod pinned;
pub mod placed;
pub mod pvp;
pub mod sides;
pub mod skill_page;
pub mod skill_steps;
pub mod skill_tables;
pub mod spell;
mod stat_inputs;
pub mod target;
mod typed_fight;
mod typed_stats;
pub mod way;
