//! What a class usually wears, and what does not suit it.

use super::build::Build;
use crate::catalogue::{Active, Armor, Skill, Slot};

/// The level from which each grade carries no penalty.
pub const GRADE_LEVELS: [i32; 6] = [1, 20, 40, 52, 61, 76];
const MAGE_WEAPONS: [&str; 4] = ["sword", "blunt", "bigblunt", "etc"];

/// Something of a build's that its class or level has no use for.
#[derive(Clone, Copy, Debug)]
pub enum Misfit {
    /// By the item's id and name: a kind that the class has no mastery of.
    Kind(i32, &'static str),
    Grade(i32, &'static str),
    /// A skill that only its owner can have, and that the class has not learnt.
    SelfBuff(&'static Skill),
}

impl Build {
    /// The highest grade for its level, as an index into [`GRADES`](crate::catalogue::GRADES).
    pub fn grade(&self) -> usize {
        GRADE_LEVELS.partition_point(|&level| level <= self.level).saturating_sub(1)
    }

    pub fn is_armed_for(&self, active: &Active) -> bool {
        active
            .usage()
            .is_none_or(|usage| usage.weapons.is_empty() || usage.weapons.split('|').any(|word| self.gear.uses(word)))
    }

    pub fn knows(&self, active: &Active) -> bool {
        self.catalogue
            .learnt(self.class, self.level)
            .iter()
            .any(|&(id, level)| id == active.skill.0 && level >= active.skill.1)
    }

    /// The ids of a weapon, a set of armor and jewels.
    pub fn usual_items(&self) -> Vec<i32> {
        let (catalogue, grade) = (self.catalogue, self.grade());
        let weapon = catalogue
            .usual_weapons
            .iter()
            .find(|(kind, _)| *kind == self.class.usual_weapon)
            .map(|(_, ids)| ids[grade]);
        let name = catalogue
            .usual_sets
            .iter()
            .find(|(kind, _)| *kind == self.class.usual_armor)
            .map(|(_, names)| names[grade]);
        let set = catalogue.sets.iter().find(|set| Some(set.name) == name);
        let mut items = Vec::from_iter(weapon);
        items.extend(set.iter().flat_map(|set| &set.pieces));
        let has_shield = ["sword", "blunt"].contains(&self.class.usual_weapon);
        items.extend(set.map(|set| set.shield).filter(|&shield| has_shield && shield != 0));
        // The lower sets leave some slots free.
        for slot in [Slot::Head, Slot::Gloves, Slot::Feet] {
            if !items.iter().any(|&id| catalogue.armor(id).is_some_and(|piece| piece.slot == slot)) {
                let of_grade = catalogue.armor.iter().filter(|piece| piece.slot == slot && piece.grade == grade);
                items.extend(of_grade.min_by_key(|piece| -piece.pdef).map(|piece| piece.id));
            }
        }
        items.extend(&catalogue.jewel_sets[grade].pieces);
        items
    }

    /// The words of the `using:` conditions in the passives of its professions.
    fn masteries(&self) -> Vec<&'static str> {
        let professions = self.catalogue.lineage(self.class).filter(|class| class.tier > 0);
        let mut skills: Vec<i32> = professions.flat_map(|class| &class.learns).map(|((id, _), _)| *id).collect();
        skills.dedup();
        let passives =
            skills.into_iter().filter_map(|id| self.catalogue.skill(id)).filter(|skill| skill.kind == "passive");
        let effects = passives.filter_map(|skill| skill.ranks.last()).flat_map(|rank| &rank.effects);
        effects
            .filter_map(|effect| effect.condition.strip_prefix("using:"))
            .flat_map(|words| words.split('|'))
            .collect()
    }

    pub fn misfits(&self) -> Vec<Misfit> {
        let (class, catalogue, masteries) = (self.class, self.catalogue, self.masteries());
        // A fighter with no profession may become anything.
        let is_usual = |kind: &str| {
            let usual = [class.usual_weapon, class.usual_armor, ""].contains(&kind) || masteries.contains(&kind);
            usual || if class.is_mage() { MAGE_WEAPONS.contains(&kind) } else { class.tier == 0 && kind != "robe" }
        };
        let weapon = self.gear.weapon.map(|weapon| (weapon.id, weapon.name, weapon.kind, weapon.grade));
        let piece = |(piece, _): &(&'static Armor, i32)| (piece.id, piece.name, piece.kind, piece.grade);
        let misfit =
            |(id, name, kind, grade): (i32, &'static str, &str, usize)| match (is_usual(kind), grade > self.grade()) {
                (false, _) => Some(Misfit::Kind(id, name)),
                (_, true) => Some(Misfit::Grade(id, name)),
                _ => None,
            };
        let is_personal = |skill: &&Skill| skill.kind == "toggle" || skill.self_only;
        let is_known = |id: i32| {
            catalogue
                .lineage(class)
                .flat_map(|class| &class.learns)
                .any(|&((own, _), from)| own == id && from <= self.level)
        };
        let personal = self.skills.iter().filter_map(|&(id, _)| catalogue.skill(id)).filter(is_personal);
        let items = weapon.into_iter().chain(self.gear.armor.iter().map(piece)).filter_map(misfit);
        items.chain(personal.filter(|skill| !is_known(skill.id)).map(Misfit::SelfBuff)).collect()
    }
}
