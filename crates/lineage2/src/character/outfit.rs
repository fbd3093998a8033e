//! What a class usually wears, and what does not suit it.

use super::build::Build;
use super::gear::Gear;
use super::shots::{Shots, Spiritshots};
use super::typical_buffs::Buffer;
use crate::catalogue::{
    Active, ArmorKind, Catalogue, Class, Grade, ItemId, Skill, SkillId, SkillKind, SkillRef, Slot, WeaponKind,
};

/// The level from which each grade carries no penalty.
const GRADE_LEVELS: [i32; 6] = [1, 20, 40, 52, 61, 76];
const MAGE_WEAPONS: [WeaponKind; 4] = [WeaponKind::Sword, WeaponKind::Blunt, WeaponKind::BigBlunt, WeaponKind::Etc];
/// Skill ids.
const FIGHTER_BUFFS: &[i32] =
    &[1068, 1040, 1086, 1077, 1242, 1240, 1087, 1045, 1036, 1204, 1268, 1388, 271, 274, 275, 264, 269, 304];
const MAGE_BUFFS: &[i32] =
    &[1085, 1059, 1303, 1062, 1078, 1040, 1036, 1045, 1048, 1204, 1389, 273, 276, 365, 264, 267, 304];

/// Something of a build's that its class or level has no use for.
#[derive(Clone, Copy, Debug)]
pub enum Misfit {
    /// By the item's id and name: a kind that the class has no mastery of.
    Kind(ItemId, &'static str),
    Grade(ItemId, &'static str),
    /// A skill that only its owner can have, and that the class has not learnt.
    SelfBuff(&'static Skill),
}

/// What a mage, or a fighter, asks a buffer for.
pub fn usual_skills(catalogue: &'static Catalogue, is_mage: bool) -> Vec<&'static Skill> {
    let ids = if is_mage { MAGE_BUFFS } else { FIGHTER_BUFFS };
    ids.iter().filter_map(|&id| catalogue.skill(SkillId(id))).collect()
}

/// The same, each at its highest level.
pub fn usual_buffs(catalogue: &'static Catalogue, is_mage: bool) -> Vec<SkillRef> {
    usual_skills(catalogue, is_mage).into_iter().map(Skill::at_top_level).collect()
}

pub fn usual_shots(class: &Class) -> Shots {
    let spiritshots = if class.is_mage() { Spiritshots::Blessed } else { Spiritshots::None };
    Shots { soulshots: true, spiritshots, charges: 0 }
}

impl Build {
    /// With the usual gear, buffs and shots of a class at a level.
    pub fn typical(catalogue: &'static Catalogue, class: &'static Class, level: i32, buffer: Buffer) -> Self {
        Self::bare(catalogue, class, level).made_typical(buffer)
    }

    pub fn made_typical(self, buffer: Buffer) -> Self {
        let shots = Shots { charges: self.shots.charges, ..usual_shots(self.class) };
        Self { gear: self.usual_gear(), buffs: self.typical_buffs(buffer), shots, ..self }
    }

    /// The highest grade for its level.
    pub fn grade(&self) -> Grade {
        Grade::ALL.into_iter().rfind(|grade| grade.pick(GRADE_LEVELS) <= self.level).unwrap_or(Grade::None)
    }

    pub fn has_weapon_penalty(&self) -> bool {
        self.gear.weapon_grade() > self.grade()
    }

    /// The pieces of a grade above its level, as the penalty counts them.
    pub fn pieces_with_penalty(&self) -> u32 {
        const MOST: u32 = 4;
        let above = self.gear.armor.iter().map(|worn| worn.piece).filter(|piece| piece.grade > self.grade());
        above.map(|piece| if piece.slot == Slot::FullArmor { 2 } else { 1 }).sum::<u32>().min(MOST)
    }

    pub fn is_armed_for(&self, active: &Active) -> bool {
        let weapons = active.usage().map_or("", |usage| usage.weapons);
        weapons.is_empty() || weapons.split('|').any(|word| self.gear.uses(word))
    }

    pub fn knows(&self, active: &Active) -> bool {
        let learnt = self.catalogue.learnt(self.class, self.level);
        learnt.iter().any(|known| known.id == active.skill.id && known.level >= active.skill.level)
    }

    /// A weapon, a set of armor and jewels.
    pub fn usual_items(&self) -> Vec<ItemId> {
        let (catalogue, class, grade) = (self.catalogue, self.class, self.grade());
        let mut items = Vec::new();
        if let Some(weapon) = catalogue.usual_weapon(class, grade) {
            items.push(weapon.id);
        }
        if let Some(set) = catalogue.usual_set(class, grade) {
            items.extend(&set.pieces);
            if matches!(class.usual_weapon, WeaponKind::Sword | WeaponKind::Blunt) {
                items.extend(set.shield);
            }
        }
        // The lower sets leave some slots free.
        for slot in [Slot::Head, Slot::Gloves, Slot::Feet] {
            if !items.iter().any(|&id| catalogue.armor(id).is_some_and(|piece| piece.slot == slot)) {
                let of_grade = catalogue.armor.iter().filter(|piece| piece.slot == slot && piece.grade == grade);
                items.extend(of_grade.min_by_key(|piece| -piece.pdef).map(|piece| piece.id));
            }
        }
        items.extend(&catalogue.usual_jewels(grade).pieces);
        items
    }

    pub fn usual_gear(&self) -> Gear {
        let mut gear = Gear::default();
        for id in self.usual_items() {
            gear.put_on(id, self.catalogue);
        }
        gear
    }

    /// The words of the `using:` conditions in the passives of its professions.
    fn masteries(&self) -> Vec<&'static str> {
        let professions = self.catalogue.lineage(self.class).filter(|class| class.tier > 0);
        let mut ids: Vec<SkillId> = professions.flat_map(|class| &class.learns).map(|lesson| lesson.skill.id).collect();
        ids.dedup();
        let skills = ids.into_iter().filter_map(|id| self.catalogue.skill(id));
        let passives = skills.filter(|skill| skill.kind == SkillKind::Passive);
        let effects = passives.flat_map(|skill| &skill.top_rank().effects);
        effects
            .filter_map(|effect| effect.condition.strip_prefix("using:"))
            .flat_map(|words| words.split('|'))
            .collect()
    }

    pub fn misfits(&self) -> Vec<Misfit> {
        let (class, masteries) = (self.class, self.masteries());
        let may_become_any_fighter = !class.is_mage() && class.tier == 0;
        let mut misfits = Vec::new();
        let mut check = |id, name, grade, suits_class: bool| {
            if !suits_class {
                misfits.push(Misfit::Kind(id, name));
            } else if grade > self.grade() {
                misfits.push(Misfit::Grade(id, name));
            }
        };
        if let Some(weapon) = self.gear.weapon {
            let suits_class = weapon.kind == class.usual_weapon
                || masteries.contains(&weapon.kind.key())
                || (class.is_mage() && MAGE_WEAPONS.contains(&weapon.kind))
                || may_become_any_fighter;
            check(weapon.id, weapon.name, weapon.grade, suits_class);
        }
        for piece in self.gear.armor.iter().map(|worn| worn.piece) {
            let suits_class = piece.kind.is_none_or(|kind| {
                kind == class.usual_armor
                    || masteries.contains(&kind.key())
                    || (may_become_any_fighter && kind != ArmorKind::Robe)
            });
            check(piece.id, piece.name, piece.grade, suits_class);
        }
        let learnt = self.catalogue.learnt(class, self.level);
        for skill in self.buffs.iter().filter_map(|buff| self.catalogue.skill(buff.id)) {
            let is_personal = skill.kind == SkillKind::Toggle || skill.self_only;
            if is_personal && learnt.iter().all(|known| known.id != skill.id) {
                misfits.push(Misfit::SelfBuff(skill));
            }
        }
        misfits
    }
}
