//! Skills that change stats, and damage spells.

use super::ids::{SkillId, SkillRef};
use crate::stats::stat::Effect;
use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SkillKind {
    Buff,
    Song,
    Dance,
    Debuff,
    Toggle,
    Passive,
}

impl SkillKind {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// A buff, debuff, toggle or passive.
#[derive(Debug)]
pub struct Skill {
    pub id: SkillId,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub kind: SkillKind,
    /// Nobody can cast it on another.
    pub self_only: bool,
    pub ranks: Vec<Rank>,
}

impl Skill {
    pub fn takes_a_slot(&self) -> bool {
        matches!(self.kind, SkillKind::Buff | SkillKind::Song | SkillKind::Dance)
    }

    pub fn top_rank(&self) -> &Rank {
        &self.ranks[self.ranks.len() - 1]
    }

    pub fn at_top_level(&self) -> SkillRef {
        SkillRef { id: self.id, level: self.top_rank().level }
    }
}

/// One level of a skill.
#[derive(Debug)]
pub struct Rank {
    pub level: i32,
    pub abnormal_type: &'static str,
    pub abnormal_level: i32,
    pub seconds: i32,
    pub effects: Vec<Effect>,
}

/// One level of a damage spell.
#[derive(Clone, Debug)]
pub struct Spell {
    pub skill: SkillRef,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub power: i32,
    pub magic_level: i32,
    pub cast_ms: i32,
    pub reuse_ms: i32,
    pub mp: i32,
}
