//! Which passives, item skills and buffs a build has, and which of them stay active.

use super::build::Build;
use crate::catalogue::{ItemId, Skill, SkillKind, SkillRef};
use crate::stats::stat::Effect;

/// A custom effect lasts as long as an ordinary buff.
const CUSTOM_SECONDS: i32 = 1200;
const WIND_WALK: SkillRef = SkillRef::new(1204, 2);
const HASTE: SkillRef = SkillRef::new(1086, 1);

/// How a build came by an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Passive,
    /// An item or a set, by name.
    Gear(&'static str),
    Cast,
    /// A custom effect, by its number from 1.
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

    fn reason_to_displace(&self, loser: &Self) -> Reason {
        if self.abnormal_level > loser.abnormal_level {
            Reason::HigherLevel
        } else if self.seconds > loser.seconds {
            Reason::LongerDuration
        } else {
            Reason::CastLater
        }
    }

    fn conflicts(&self, other: &Self) -> bool {
        let id = |source: &Self| source.skill.map(|(skill, _)| skill.id);
        let same_skill = self.skill.is_some() && id(self) == id(other);
        same_skill || (!self.abnormal_type.is_empty() && self.abnormal_type == other.abnormal_type)
    }
}

/// The highest level of each passive that the class or its ancestors have learnt.
fn passives(build: &Build) -> Vec<SkillRef> {
    let mut learnt = build.catalogue.learnt(build.class, build.level);
    learnt.retain(|known| build.catalogue.skill(known.id).is_some_and(|skill| skill.kind == SkillKind::Passive));
    learnt
}

/// The skills that items and whole sets give, each with the name of its giver.
fn gear_skills(build: &Build) -> Vec<(&'static str, SkillRef)> {
    let gear = &build.gear;
    let mut skills = Vec::new();
    let mut add = |name, skill: Option<SkillRef>| skills.extend(skill.map(|skill| (name, skill)));
    for worn in &gear.armor {
        add(worn.piece.name, worn.piece.skill);
    }
    if let Some(weapon) = gear.weapon.filter(|_| !build.has_weapon_penalty()) {
        add(weapon.name, weapon.skill);
        if gear.weapon_enchant() >= 4 {
            add(weapon.name, weapon.enchant4_skill);
        }
    }
    let is_worn = |id: ItemId, least: i32| gear.armor.iter().any(|worn| worn.piece.id == id && worn.enchant >= least);
    let first_level = |id| SkillRef { id, level: 1 };
    for set in build.catalogue.sets.iter().filter(|set| set.pieces.iter().all(|&id| is_worn(id, 0))) {
        add(set.name, Some(first_level(set.skill)));
        if set.shield.is_some_and(|shield| is_worn(shield, 0)) {
            add(set.name, set.shield_skill.map(first_level));
        }
        if set.pieces.iter().all(|&id| is_worn(id, 6)) {
            add(set.name, set.enchant6_skill.map(first_level));
        }
    }
    skills
}

/// Every source in the order that it takes effect, each marked with what displaces it.
pub fn sources(build: &Build, buff_slots: usize) -> Vec<Source> {
    let mut skills: Vec<(Origin, SkillRef)> = Vec::new();
    if build.passives {
        skills.extend(passives(build).into_iter().map(|skill| (Origin::Passive, skill)));
    }
    skills.extend(gear_skills(build).into_iter().map(|(name, skill)| (Origin::Gear(name), skill)));
    skills.extend(build.buffs.iter().map(|&skill| (Origin::Cast, skill)));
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
    sources.extend((1..).zip(&build.custom_effects).map(|(number, custom)| Source {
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
        if let Some(winner) = winner.filter(|&winner| winner != index) {
            sources[index].displaced = Some((winner, sources[winner].reason_to_displace(&sources[index])));
        }
    }
    let latest_first = sources.iter_mut().rev().filter(|source| source.takes_a_slot() && source.displaced.is_none());
    for source in latest_first.skip(buff_slots) {
        source.is_pushed_out = true;
    }
    sources
}

impl Build {
    /// Whether it is a buff, a song or a dance, and not a toggle, a debuff or a passive.
    pub fn takes_a_slot(&self, buff: SkillRef) -> bool {
        self.catalogue.skill(buff.id).is_some_and(Skill::takes_a_slot)
    }

    /// What every fighter is given at the Olympiad.
    pub fn olympiad_buffs(&self) -> Vec<SkillRef> {
        if self.class.is_mage() { vec![WIND_WALK] } else { vec![WIND_WALK, HASTE] }
    }

    /// With only those, and such of its buffs as it can cast itself, at the levels that it has learnt.
    pub fn at_olympiad(self) -> Self {
        let learnt = self.catalogue.learnt(self.class, self.level);
        let mut buffs = self.olympiad_buffs();
        for &buff in &self.buffs {
            if !self.takes_a_slot(buff) {
                buffs.push(buff);
            } else if let Some(known) = learnt.iter().find(|known| known.id == buff.id) {
                buffs.push(SkillRef { level: known.level.min(buff.level), ..buff });
            }
        }
        Self { buffs, ..self }
    }
}
