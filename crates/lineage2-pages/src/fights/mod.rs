//! A build against its target.

pub mod assault;
pub mod comparison;
pub mod enemy;
pub mod fight_charts;
pub mod fight_page;
pub mod fighters;
pub mod gauges;
pub mod hit_curve;
pub mod matchup;
pub mod placed;
pub mod pvp;
pub mod skill_page;
pub mod skill_steps;
pub mod skill_tables;
pub mod spell;
pub mod way;
