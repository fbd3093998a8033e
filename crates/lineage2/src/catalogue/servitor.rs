//! What a summoner calls to fight beside it.

use super::ids::{ItemId, SkillRef};
use super::monster::CombatStats;

/// One level of a summoning skill.
#[derive(Debug, PartialEq)]
pub struct Servitor {
    pub skill: SkillRef,
    pub name: &'static str,
    /// Of the skill that summons it.
    pub skill_name_ru: &'static str,
    pub level: i32,
    pub stats: CombatStats<f64>,
    /// Beast soulshots for each swing.
    pub soulshots: f64,
    /// The percent of the experience that it takes.
    pub exp_penalty: f64,
    pub crystal: Option<ItemId>,
    pub crystals_per_hour: f64,
    /// To summon it.
    pub mp: f64,
    /// The percent of its damage that it regains.
    pub vampirism: f64,
}
