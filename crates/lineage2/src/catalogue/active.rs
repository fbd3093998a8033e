//! Skills that are used on a target: debuffs, physical skills and spells. One skill may be a debuff and either other.

use super::ids::SkillRef;
use super::skill::Spell;
use crate::stats::bonus::BaseStat;

/// What every level of a debuff or a physical skill has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Usage {
    pub skill: SkillRef,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub magic_level: i32,
    /// `sword|blunt`; empty for any.
    pub weapons: &'static str,
    pub cast_ms: i32,
    pub reuse_ms: i32,
    pub mp: i32,
    /// Whether a second source agrees.
    pub confirmed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Debuff {
    pub usage: Usage,
    /// `stun`, `slow` and so on.
    pub effect: &'static str,
    pub is_magic: bool,
    pub base_rate: f64,
    pub level_bonus: f64,
    pub resisted_by: BaseStat,
    /// What the target's `_vuln` is named after; may be empty.
    pub resisted_as: &'static str,
    /// `undead`, `monster`, or empty for anybody.
    pub only: &'static str,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    Strike,
    /// Grows with the charges held.
    Charge,
    /// A dagger's, which may miss.
    Blow,
}

/// Chances are in percent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PhysicalSkill {
    pub usage: Usage,
    pub technique: Technique,
    pub power: f64,
    pub shot_power: f64,
    pub blow_bonus: f64,
    pub is_backstab: bool,
    pub crit_rate: f64,
    pub half_lethal: f64,
    pub full_lethal: f64,
    pub ignores_shield: bool,
    pub ignores_cp: bool,
    pub charges_needed: i32,
    pub cool_ms: i32,
}

/// The only kind of target that a skill works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Needs {
    Undead,
    Monster,
    Corpse,
}

/// What all levels of a skill share.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reach {
    pub range: f64,
    pub needs: Option<Needs>,
    /// The percent of its damage that its caster regains.
    pub drain_percent: f64,
}

/// One level of a skill, with each thing that it does.
#[derive(Clone, Copy, Debug)]
pub struct Active {
    pub skill: SkillRef,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub debuff: Option<&'static Debuff>,
    pub physical: Option<&'static PhysicalSkill>,
    pub spell: Option<&'static Spell>,
    pub reach: Reach,
}

impl PartialEq for Active {
    fn eq(&self, other: &Self) -> bool {
        self.skill == other.skill
    }
}

impl Active {
    pub fn deals_damage(&self) -> bool {
        self.physical.is_some() || self.spell.is_some()
    }

    /// Whether it deals damage to one who is alive.
    pub fn is_attack(&self) -> bool {
        self.deals_damage() && self.reach.needs != Some(Needs::Corpse)
    }

    pub fn is_magic(&self) -> bool {
        self.physical.is_none() && (self.spell.is_some() || self.debuff.is_some_and(|debuff| debuff.is_magic))
    }

    /// Nothing for a spell that is no debuff.
    pub fn usage(&self) -> Option<&'static Usage> {
        self.physical.map(|physical| &physical.usage).or(self.debuff.map(|debuff| &debuff.usage))
    }
}
