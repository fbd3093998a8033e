//! Professions, and the dyes that they can buy.

use super::equipment::{ArmorKind, WeaponKind, WeaponStats};
use super::ids::{ClassId, SkillRef};

/// A profession, with the stats of a character who has nothing else.
#[derive(Debug)]
pub struct Class {
    pub id: ClassId,
    pub name: &'static str,
    pub race: &'static str,
    /// 0 to 3: how many professions.
    pub tier: i32,
    pub parent: Option<ClassId>,
    pub min_level: i32,
    pub base: [i32; 6],
    pub fists: WeaponStats,
    /// What each of `Slot::WORN` gives while empty.
    pub bare: [i32; 10],
    pub run_speed: i32,
    /// The kinds that its players mostly use.
    pub usual_weapon: WeaponKind,
    pub usual_armor: ArmorKind,
    pub(super) vitals: Vitals<Vec<f64>>,
    /// Its buffs, passives and spells.
    pub learns: Vec<Lesson>,
    /// Its debuffs, physical skills, heals and summons, unless they are among those.
    pub learns_actions: Vec<Lesson>,
}

/// A level of a skill, and the character level at which a class learns it.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub skill: SkillRef,
    pub from_level: i32,
}

/// Something that HP, MP and CP each have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vitals<T> {
    pub hp: T,
    pub mp: T,
    pub cp: T,
}

impl Class {
    pub fn is_mage(&self) -> bool {
        self.usual_armor == ArmorKind::Robe
    }

    /// Before CON and MEN; 0 at a level that the table lacks.
    pub fn vitals(&self, level: i32) -> Vitals<f64> {
        let at_level = |table: &[f64]| table.get((level - 1) as usize).copied().unwrap_or(0.0);
        Vitals { hp: at_level(&self.vitals.hp), mp: at_level(&self.vitals.mp), cp: at_level(&self.vitals.cp) }
    }
}

impl PartialEq for Class {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// A dye: what it adds to each base stat, and who may buy it.
#[derive(Debug)]
pub struct Dye {
    pub changes: [i32; 6],
    pub(super) class_ids: Vec<ClassId>,
}

impl Dye {
    pub fn suits(&self, class_ids: &[ClassId]) -> bool {
        self.class_ids.iter().any(|id| class_ids.contains(id))
    }
}
