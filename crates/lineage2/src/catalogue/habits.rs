//! How a monster fights: from how far, with which skills and shots, and in what company.

use super::ids::{MonsterId, SkillRef};
use crate::stats::bonus::BaseStat;
use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    #[default]
    Melee,
    Archer,
    Caster,
}

/// Chances are in percent.
#[derive(Clone, Debug, Default)]
pub struct Habits {
    pub style: Style,
    pub reach: f64,
    pub run_speed: f64,
    /// To load one, each time that it is damaged.
    pub soulshot_percent: f64,
    pub spiritshot_percent: f64,
    /// How many of its clan stand within call, on average.
    pub helpers: f64,
    pub drops_herbs: bool,
    /// Each with how many.
    pub minions: Vec<(MonsterId, i32)>,
    /// In the order in which it prefers them.
    pub skills: Vec<SkillUse>,
}

/// What makes a monster want to cast a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Trigger {
    Opening,
    WhenHit,
    /// It is the monster's ordinary attack.
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Distance {
    Near,
    Far,
}

/// When a monster uses one of its skills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SkillUse {
    pub skill: SkillRef,
    pub trigger: Trigger,
    pub percent: f64,
    pub distance: Option<Distance>,
    /// In percent of its HP.
    pub hp_below: Option<f64>,
    pub once: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum MonsterSkillKind {
    Strike,
    Spell,
    Drain,
    Heal,
    Stun,
    Paralyze,
    Sleep,
    Root,
    Poison,
    Bleed,
    Other,
}

#[derive(Clone, Debug)]
pub struct MonsterSkill {
    pub skill: SkillRef,
    pub name: &'static str,
    pub kind: MonsterSkillKind,
    pub is_magic: bool,
    pub power: f64,
    pub is_blow: bool,
    pub drain_percent: f64,
    /// With the pause after it.
    pub cast_ms: f64,
    pub reuse_ms: f64,
    pub magic_level: i32,
    /// Of its effect, which it has if `base_rate` is above 0.
    pub seconds: f64,
    /// For each whole 3 s of the effect.
    pub tick_damage: f64,
    pub base_rate: f64,
    pub level_bonus: f64,
    pub resisted_by: Option<BaseStat>,
}

impl MonsterSkill {
    pub fn deals_damage(&self) -> bool {
        self.kind == MonsterSkillKind::Strike || (self.power > 0.0 && self.kind != MonsterSkillKind::Heal)
    }
}

impl Habits {
    /// Whether all that it does is to swing, with no shots.
    pub fn only_swings(&self) -> bool {
        self.skills.is_empty() && self.soulshot_percent == 0.0
    }
}
