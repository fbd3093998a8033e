//! Which passives, item skills and buffs a build has, and which of them stay active.

use super::build::Build;
use crate::catalogue::{Skill, SkillRef, Slot};
use crate::stats::stat::Effect;

/// A custom effect lasts as long as an ordinary buff.
const CUSTOM_SECONDS: i32 = 1200;
const WIND_WALK: SkillRef = (1204, 2);
const HASTE: SkillRef = (1086, 1);

/// How a build came by an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Passive,
    /// An item or a set, by name.
    Gear(&'static str),
    Cast,
    /// The player's own, by its number from 1.
    Custom(usize),
}

/// Why one effect gave way to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    HigherLevel,
    LongerDuration,
    CastLater,
}

/// A skill or a custom effect that a build has, active or not.
#[derive(Clone, Debug)]
pub struct Source {
    pub origin: Origin,
    /// The skill and its level; none for a custom effect.
    pub skill: Option<(&'static Skill, i32)>,
    pub abnormal_type: String,
    pub abnormal_level: i32,
    pub seconds: i32,
    pub effects: Vec<Effect>,
    /// The index of the source that is active in its place.
    pub displaced: Option<(usize, Reason)>,
    /// Later buffs have filled every slot.
    pub is_pushed_out: bool,
}

impl Source {
    pub fn is_active(&self) -> bool {
        self.displaced.is_none() && !self.is_pushed_out
    }

    fn takes_a_slot(&self) -> bool {
        self.origin == Origin::Cast && self.skill.is_some_and(|(skill, _)| skill.takes_a_slot())
    }

    fn conflicts(&self, other: &Self) -> bool {
        let same_skill = self.skill.zip(other.skill).is_some_and(|(own, other)| own.0.id == other.0.id);
        same_skill || (!self.abnormal_type.is_empty() && self.abnormal_type == other.abnormal_type)
    }
}

/// The highest level of each passive that the class or its ancestors have learnt.
fn passives(build: &Build) -> Vec<SkillRef> {
    let mut learnt = build.catalogue.learnt(build.class, build.level);
    learnt.retain(|&(id, _)| build.catalogue.skill(id).is_some_and(|skill| skill.kind == "passive"));
    learnt
}

fn gear_skills(build: &Build) -> Vec<(&'static str, Option<SkillRef>)> {
    let gear = &build.gear;
    let mut skills: Vec<_> = gear.armor.iter().map(|(piece, _)| (piece.name, piece.skill)).collect();
    if let Some(weapon) = gear.weapon {
        skills.push((weapon.name, weapon.skill));
        skills.push((weapon.name, weapon.enchant4_skill.filter(|_| gear.weapon_enchant() >= 4)));
    }
    let at_least = |id: i32, least: i32| gear.armor.iter().any(|(piece, enchant)| piece.id == id && *enchant >= least);
    for set in build.catalogue.sets.iter().filter(|set| set.pieces.iter().all(|&id| at_least(id, 0))) {
        let with_shield = gear.worn(Slot::Shield).is_some_and(|(shield, _)| shield.id == set.shield);
        let enchanted = set.pieces.iter().all(|&id| at_least(id, 6));
        for (skill, earned) in [(set.skill, true), (set.shield_skill, with_shield), (set.enchant6_skill, enchanted)] {
            skills.push((set.name, earned.then_some((skill, 1))));
        }
    }
    skills
}

/// Every source in the order that it takes effect, each marked with what displaces it.
pub fn sources(build: &Build) -> Vec<Source> {
    let mut skills: Vec<(Origin, SkillRef)> = Vec::new();
    if build.passives {
        skills.extend(passives(build).into_iter().map(|skill| (Origin::Passive, skill)));
    }
    skills.extend(gear_skills(build).into_iter().filter_map(|(name, skill)| Some((Origin::Gear(name), skill?))));
    skills.extend(build.skills.iter().map(|&skill| (Origin::Cast, skill)));
    let from_skill = |(origin, skill)| {
        let (skill, rank) = build.catalogue.rank(skill)?;

        Some(Source {
            origin,
            skill: Some((skill, rank.level)),
            abnormal_type: rank.abnormal_type.to_owned(),
            abnormal_level: rank.abnormal_level,
            seconds: rank.seconds,
            effects: rank.effects.clone(),
            displaced: None,
            is_pushed_out: false,
        })
    };
    let mut sources: Vec<Source> = skills.into_iter().filter_map(from_skill).collect();
    sources.extend((1..).zip(&build.custom).map(|(number, custom)| Source {
        origin: Origin::Custom(number),
        skill: None,
        abnormal_type: custom.abnormal_type.clone(),
        abnormal_level: custom.abnormal_level,
        seconds: CUSTOM_SECONDS,
        effects: vec![custom.effect],
        displaced: None,
        is_pushed_out: false,
    }));
    for index in 0..sources.len() {
        let rivals = (0..sources.len()).filter(|&other| sources[other].conflicts(&sources[index]));
        let winner = rivals.max_by_key(|&other| (sources[other].abnormal_level, sources[other].seconds, other));
        sources[index].displaced = winner.filter(|&winner| winner != index).map(|winner| {
            let (own, other) = (&sources[index], &sources[winner]);
            match (other.abnormal_level > own.abnormal_level, other.seconds > own.seconds) {
                (true, _) => (winner, Reason::HigherLevel),
                (_, true) => (winner, Reason::LongerDuration),
                _ => (winner, Reason::CastLater),
            }
        });
    }
    let latest_first = sources.iter_mut().rev().filter(|source| source.takes_a_slot() && source.displaced.is_none());
    latest_first.skip(build.buff_slots).for_each(|source| source.is_pushed_out = true);
    sources
}

impl Build {
    /// What every fighter is given at the Olympiad.
    pub fn olympiad_buffs(&self) -> Vec<SkillRef> {
        [WIND_WALK].into_iter().chain((!self.class.is_mage()).then_some(HASTE)).collect()
    }

    /// With only those, and the buffs of its own class at the levels that it has learnt.
    pub fn at_olympiad(self) -> Self {
        let learnt = self.catalogue.learnt(self.class, self.level);
        let own = |&(id, level): &SkillRef| match self.catalogue.skill(id) {
            Some(skill) if skill.takes_a_slot() => {
                learnt.iter().find(|own| own.0 == id).map(|own| (id, own.1.min(level)))
            }
            _ => Some((id, level)),
        };
        let skills = self.olympiad_buffs().into_iter().chain(self.skills.iter().filter_map(own)).collect();
        Self { skills, ..self }
    }
}
