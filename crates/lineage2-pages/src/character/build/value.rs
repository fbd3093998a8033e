//! A build, and its edits.

use super::{buffs, dyes, gear};
use crate::names::class_name;
use engine::thing::Edit;
use engine::{Say, say};
use lineage2::catalogue::{Active, Catalogue, Class, SkillRef};
use lineage2::character::build::{self, Chronicle, CustomEffect, Gear, Posture, Side, Typed};
use lineage2::fights::combatant::Shots;
use lineage2::fights::fight::Spiritshots;
use lineage2::fights::rotation::MAX_SKILLS;
use lineage2::stats::bonus::{BaseStat, Tables};
use lineage2::stats::stat::{Effect, Mode, Stat, Target};

#[derive(Clone)]
pub struct Build {
    pub catalogue: &'static Catalogue,
    pub name: String,
    pub class: &'static Class,
    pub level: i32,
    pub chronicle: Chronicle,
    pub gear: Gear,
    /// The net change to each base stat.
    pub dyes: [i32; 6],
    /// In cast order.
    pub buffs: Vec<SkillRef>,
    /// What it fights with, by priority; an empty list swings. `None` leaves that to the class.
    pub rotation: Option<Vec<Active>>,
    pub shots: Shots,
    pub passives: bool,
    pub posture: Posture,
    pub load_percent: f64,
    pub hp_percent: f64,
    pub night: bool,
    pub own_values: Typed,
    pub effects: Vec<CustomEffect>,
}

/// A `place` is one of [`gear::PLACES`].
pub enum BuildEdit {
    Class(&'static Class),
    Level(i32),
    TypicalOutfit,
    /// Everything off, but for the class, level and name.
    Strip,
    Wear {
        place: usize,
        item: Option<i32>,
    },
    WearSet(Vec<i32>),
    Enchant {
        place: usize,
        level: i32,
    },
    EnchantAll {
        jewels: bool,
        level: i32,
    },
    UsualBuffs {
        is_mage: bool,
    },
    NoBuffs,
    /// It goes last, in place of any level of the same buff.
    Cast(SkillRef),
    Dispel(i32),
    BuffLevel(SkillRef),
    Dye(BaseStat, i32),
    /// Adds one to those that are drawn, or removes them all.
    AddDye(Option<[i32; 6]>),
    Use(Active),
    StopUsing(SkillRef),
    OnlySwing(bool),
    AddEffect,
    Effect(usize, Option<CustomEffect>),
}

impl Build {
    pub fn bare(catalogue: &'static Catalogue) -> Self {
        Self {
            catalogue,
            name: String::new(),
            class: &catalogue.classes[0],
            level: 1,
            chronicle: Chronicle::Classic,
            gear: Gear::default(),
            dyes: [0; 6],
            buffs: Vec::new(),
            rotation: None,
            shots: Shots { soulshots: false, spiritshots: Spiritshots::None, charges: 0 },
            passives: true,
            posture: Posture::Stand,
            load_percent: 0.0,
            hp_percent: 100.0,
            night: false,
            own_values: Typed::default(),
            effects: Vec::new(),
        }
    }

    /// The usual gear, buffs and shots of a class at a level.
    pub fn typical(catalogue: &'static Catalogue, class: &'static Class, level: i32) -> Self {
        let mut build = Self { class, level, ..Self::bare(catalogue) };
        build.dress();
        build
    }

    /// As the rules take it: standing at a side of its target, on a server with these tables and slots.
    pub fn placed(&self, side: Side, tables: Tables, buff_slots: usize) -> build::Build {
        let Self {
            catalogue, class, level, chronicle, dyes, passives, posture, load_percent, hp_percent, night, ..
        } = *self;
        let (gear, skills, rotation) = (self.gear.clone(), self.buffs.clone(), self.rotation.clone());
        let (custom, typed) = (self.effects.clone(), self.own_values);
        build::Build {
            catalogue,
            tables,
            class,
            level,
            chronicle,
            gear,
            dyes,
            skills,
            buff_slots,
            rotation,
            passives,
            custom,
            typed,
            posture,
            load_percent,
            hp_percent,
            side,
            night,
        }
    }

    /// For what depends on neither the target nor the server.
    pub fn alone(&self) -> build::Build {
        self.placed(Side::Front, Tables::default(), build::BUFF_SLOTS)
    }

    pub fn introduce(&self) -> Say {
        let kind = say!("{0}, level {1}", class_name(self.class.id), self.level);
        if self.name.is_empty() { kind } else { Say::Plain(self.name.clone()).aside(kind) }
    }

    fn dress(&mut self) {
        self.gear = Gear::default();
        self.alone().usual_items().into_iter().for_each(|id| gear::put_on(&mut self.gear, id, None, self.catalogue));
        (self.buffs, self.rotation) = (buffs::usual(self.catalogue, self.class.is_mage()), None);
        self.shots.soulshots = true;
        self.shots.spiritshots = if self.class.is_mage() { Spiritshots::Blessed } else { Spiritshots::None };
    }

    fn wearing(&self) -> Say {
        say!("Wearing a typical level {0} outfit.", self.level)
    }

    /// A typical outfit stays typical, and a rotation takes the levels that are known now.
    fn grow_into(&mut self, class: &'static Class, level: i32) -> Say {
        let typical = Self::typical(self.catalogue, self.class, self.level);
        let was_typical = self.gear == typical.gear && self.buffs == typical.buffs && self.rotation.is_none();
        (self.class, self.level) = (class, level);
        let known = self.catalogue.actives(class, level);
        for skill in self.rotation.iter_mut().flatten() {
            *skill = known.iter().copied().find(|own| own.skill.0 == skill.skill.0).unwrap_or(*skill);
        }
        if was_typical && Self::typical(self.catalogue, class, level).gear != self.gear {
            self.dress();
            return self.wearing();
        }
        Say::Nothing
    }

    /// Nothing of an example is left in a build that the player has begun.
    pub fn begin(&mut self, class: &'static Class, level: i32) -> Say {
        *self = Self::typical(self.catalogue, class, level);
        self.wearing()
    }
}

impl Edit for BuildEdit {
    type Of = Build;

    fn apply(self, build: &mut Build) -> Say {
        let catalogue = build.catalogue;
        match self {
            Self::Class(class) => return build.grow_into(class, build.level),
            Self::Level(level) => return build.grow_into(build.class, level),
            Self::TypicalOutfit => {
                build.dress();
                return build.wearing();
            }
            Self::Strip => {
                let Build { class, level, chronicle, shots, .. } = *build;
                *build = Build { name: build.name.clone(), class, level, chronicle, shots, ..Build::bare(catalogue) };
                return say!("Everything is taken off.");
            }
            Self::Wear { place, item } => return gear::change(&mut build.gear, place, item, catalogue),
            Self::WearSet(pieces) => gear::put_on_set(&mut build.gear, &pieces, catalogue),
            Self::Enchant { place: 0, level } => build.gear.enchant = level,
            Self::Enchant { place, level } => {
                gear::occupant(&build.gear, place).into_iter().for_each(|index| build.gear.armor[index].1 = level)
            }
            Self::EnchantAll { jewels, level } => build
                .gear
                .armor
                .iter_mut()
                .filter(|(piece, _)| piece.slot.is_jewel() == jewels)
                .for_each(|(_, own)| *own = level),
            Self::UsualBuffs { is_mage } => {
                build.buffs = buffs::usual(catalogue, is_mage);
                return say!("Buffs on: {0}", build.buffs.len());
            }
            Self::NoBuffs => {
                build.buffs.clear();
                return say!("Buffs on: {0}", 0);
            }
            Self::Cast(buff) => {
                build.buffs.retain(|own| own.0 != buff.0);
                if build.buffs.len() >= buffs::MOST {
                    return say!("A build has at most {0} buffs.", buffs::MOST);
                }
                build.buffs.push(buff);
            }
            Self::Dispel(id) => build.buffs.retain(|own| own.0 != id),
            Self::BuffLevel(buff) => build.buffs.iter_mut().filter(|own| own.0 == buff.0).for_each(|own| *own = buff),
            Self::Dye(stat, change) => *stat.of_mut(&mut build.dyes) = change,
            Self::AddDye(dye) => build.dyes = dye.map_or([0; 6], |dye| dyes::sum(build.dyes, dye)),
            Self::Use(skill) => {
                let skills = build.rotation.get_or_insert_default();
                skills.retain(|own| own.skill.0 != skill.skill.0);
                skills.extend((skills.len() < MAX_SKILLS).then_some(skill));
            }
            Self::StopUsing(skill) => {
                build.rotation.iter_mut().for_each(|skills| skills.retain(|own| own.skill != skill));
                build.rotation.take_if(|skills| skills.is_empty());
            }
            Self::OnlySwing(swings) => build.rotation = swings.then(Vec::new),
            Self::AddEffect => {
                let effect = Effect { target: Target::Stat(Stat::PAtk), mode: Mode::Per, value: 10.0, condition: "" };
                build.effects.push(CustomEffect { effect, abnormal_type: String::new(), abnormal_level: 0 });
            }
            Self::Effect(index, effect) => {
                _ = build.effects.splice(index..(index + 1).min(build.effects.len()), effect)
            }
        }
        Say::Nothing
    }
}
