//! The rules' results as figures, tables and steps, where pages share them or they would crowd a page's file.

pub mod assault;
pub mod best_dyes;
pub mod breakdown;
pub mod buff_aim;
pub mod buffs;
pub mod build;
pub mod comparison;
pub mod enchant_link;
pub mod fight_charts;
pub mod gauges;
pub mod hit_curve;
pub mod hunting;
pub mod luck;
pub mod matchup;
pub mod plan;
pub mod players;
pub mod pvp;
pub mod rates;
pub mod recipe;
pub mod shopping;
pub mod skill_steps;
pub mod skill_tables;
pub mod sources;
pub mod way;
pub mod zones;
