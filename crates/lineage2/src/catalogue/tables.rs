//! All the tables together, and finding things in them.

use super::active::{Active, Debuff, PhysicalSkill, Reach};
use super::class::{Class, Dye, Vitals};
use super::equipment::{Armor, ArmorKind, ArmorSet, Grade, JewelSet, Weapon, WeaponKind};
use super::habits::MonsterSkill;
use super::ids::{ClassId, ItemId, MonsterId, SkillId, SkillRef};
use super::monster::Monster;
use super::servitor::Servitor;
use super::skill::{Rank, Skill, Spell};

/// Every table of the classic chronicles.
///
/// ```
/// use lineage2::catalogue::{Catalogue, ClassId, TEXT};
///
/// let catalogue = Catalogue::read(TEXT).unwrap();
/// assert_eq!(catalogue.class(ClassId(2)).unwrap().name, "Gladiator");
/// ```
#[derive(Debug)]
pub struct Catalogue {
    pub classes: Vec<Class>,
    /// HP, MP and CP regeneration, by level from 1.
    pub regen: Vec<[f64; 3]>,
    pub dyes: Vec<Dye>,
    pub skills: Vec<Skill>,
    pub spells: Vec<Spell>,
    pub weapons: Vec<Weapon>,
    pub armor: Vec<Armor>,
    pub sets: Vec<ArmorSet>,
    /// Sorted by id.
    pub monsters: Vec<Monster>,
    /// These are sorted by id and level.
    pub(super) monster_skills: Vec<MonsterSkill>,
    pub(super) servitors: Vec<Servitor>,
    pub(super) reaches: Vec<(SkillId, Reach)>,
    pub debuffs: Vec<Debuff>,
    pub physical: Vec<PhysicalSkill>,
    /// The first six are the usual ones, by grade.
    pub jewel_sets: Vec<JewelSet>,
    /// By kind, then by grade: a weapon's id, and an armor set's name.
    pub(super) usual_weapons: Vec<(WeaponKind, Vec<ItemId>)>,
    pub(super) usual_sets: Vec<(ArmorKind, Vec<&'static str>)>,
}

pub(crate) fn find_sorted<T, K: Ord>(rows: &[T], key: K, key_of: impl Fn(&T) -> K) -> Option<&T> {
    rows.binary_search_by_key(&key, key_of).ok().map(|index| &rows[index])
}

impl Catalogue {
    /// What comes back each tick at a level from 1 to 80, before any bonus.
    pub fn regeneration(&self, level: i32) -> Vitals<f64> {
        let [hp, mp, cp] = self.regen[level as usize - 1];
        Vitals { hp, mp, cp }
    }

    pub fn class(&self, id: ClassId) -> Option<&Class> {
        self.classes.iter().find(|class| class.id == id)
    }

    /// The class, then each one that it grew from.
    pub fn lineage<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = &'a Class> {
        std::iter::successors(Some(class), |class| self.class(class.parent?))
    }

    pub fn skill(&self, id: SkillId) -> Option<&Skill> {
        find_sorted(&self.skills, id, |skill| skill.id)
    }

    pub fn rank(&self, SkillRef { id, level }: SkillRef) -> Option<(&Skill, &Rank)> {
        let skill = self.skill(id)?;
        Some((skill, skill.ranks.iter().find(|rank| rank.level == level)?))
    }

    pub fn spell(&self, skill: SkillRef) -> Option<&Spell> {
        find_sorted(&self.spells, skill, |spell| spell.skill)
    }

    pub fn active(&'static self, skill: SkillRef) -> Option<Active> {
        let debuff = find_sorted(&self.debuffs, skill, |debuff| debuff.usage.skill);
        let physical = find_sorted(&self.physical, skill, |physical| physical.usage.skill);
        let spell = self.spell(skill);
        let (name, name_ru) = match (physical, debuff, spell) {
            (Some(physical), _, _) => (physical.usage.name, physical.usage.name_ru),
            (None, Some(debuff), _) => (debuff.usage.name, debuff.usage.name_ru),
            (None, None, Some(spell)) => (spell.name, spell.name_ru),
            (None, None, None) => return None,
        };
        let reach = find_sorted(&self.reaches, skill.id, |(id, _)| *id).map(|(_, reach)| *reach).unwrap_or_default();
        Some(Active { skill, name, name_ru, debuff, physical, spell, reach })
    }

    pub fn monster_skill(&self, skill: SkillRef) -> Option<&MonsterSkill> {
        find_sorted(&self.monster_skills, skill, |known| known.skill)
    }

    pub fn servitor(&self, skill: SkillRef) -> Option<&Servitor> {
        find_sorted(&self.servitors, skill, |servitor| servitor.skill)
    }

    /// The highest level of each skill that a class, or one that it grew from, has learnt by `level`.
    pub fn learnt(&self, class: &Class, level: i32) -> Vec<SkillRef> {
        let lessons = self.lineage(class).flat_map(|class| class.learns.iter().chain(&class.learns_actions));
        let mut learnt: Vec<SkillRef> = Vec::new();
        for lesson in lessons.filter(|lesson| lesson.from_level <= level) {
            match learnt.iter_mut().rfind(|known| known.id == lesson.skill.id) {
                Some(known) => known.level = known.level.max(lesson.skill.level),
                None => learnt.push(lesson.skill),
            }
        }
        learnt
    }

    pub fn actives(&'static self, class: &Class, level: i32) -> Vec<Active> {
        self.learnt(class, level).into_iter().filter_map(|skill| self.active(skill)).collect()
    }

    /// What most players of a class fight with at a grade.
    pub fn usual_weapon(&self, class: &Class, grade: Grade) -> Option<&Weapon> {
        let (_, by_grade) = self.usual_weapons.iter().find(|(kind, _)| *kind == class.usual_weapon)?;
        self.weapon(by_grade[grade as usize])
    }

    pub fn usual_set(&self, class: &Class, grade: Grade) -> Option<&ArmorSet> {
        let (_, by_grade) = self.usual_sets.iter().find(|(kind, _)| *kind == class.usual_armor)?;
        self.sets.iter().find(|set| set.name == by_grade[grade as usize])
    }

    pub fn usual_jewels(&self, grade: Grade) -> &JewelSet {
        &self.jewel_sets[grade as usize]
    }

    pub fn weapon(&self, id: ItemId) -> Option<&Weapon> {
        self.weapons.iter().find(|weapon| weapon.id == id)
    }

    pub fn armor(&self, id: ItemId) -> Option<&Armor> {
        self.armor.iter().find(|armor| armor.id == id)
    }

    pub fn monster(&self, id: MonsterId) -> Option<&Monster> {
        find_sorted(&self.monsters, id, |monster| monster.id)
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
