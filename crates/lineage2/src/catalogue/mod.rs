//! Classes, skills, items and monsters of the classic chronicles. Too large for the program, so it is loaded as text.

mod active;
mod read;
mod read_active;

pub use active::{Active, Debuff, PhysicalSkill, Technique, Usage};

pub use read::{CatalogueError, TEXT};

use crate::stats::stat::Effect;

pub const GRADES: [&str; 6] = ["NG", "D", "C", "B", "A", "S"];

/// A skill's id and level.
pub type SkillRef = (i32, i32);

/// A profession, with the stats of a character who has nothing else.
#[derive(Debug)]
pub struct Class {
    pub id: i32,
    pub name: &'static str,
    pub race: &'static str,
    /// 0 to 3: how many professions.
    pub tier: i32,
    pub parent: Option<i32>,
    pub min_level: i32,
    pub base: [i32; 6],
    pub fists: WeaponStats,
    /// What each of [`Slot::WORN`] gives while empty.
    pub bare: [i32; 10],
    pub run_speed: i32,
    /// The kinds that its players mostly use. A mage's weapon is `staff`, whatever its type.
    pub usual_weapon: &'static str,
    pub usual_armor: &'static str,
    vitals: Vitals<Vec<f64>>,
    /// Each [`Skill`] and [`Spell`], with the character level that it comes at.
    pub learns: Vec<(SkillRef, i32)>,
    /// The same for what is only a [`Debuff`] or a [`PhysicalSkill`].
    pub learns_attacks: Vec<(SkillRef, i32)>,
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
        self.usual_armor == "robe"
    }
    /// Before CON and MEN; 0 at a level that the table lacks.
    pub fn vitals(&self, level: i32) -> Vitals<f64> {
        let at_level = |table: &[f64]| table.get((level - 1) as usize).copied().unwrap_or(0.0);
        Vitals { hp: at_level(&self.vitals.hp), mp: at_level(&self.vitals.mp), cp: at_level(&self.vitals.cp) }
    }
}

/// The numbers of a weapon, or of bare hands.
#[derive(Clone, Copy, Debug)]
pub struct WeaponStats {
    pub patk: i32,
    pub matk: i32,
    pub crit: i32,
    pub atk_spd: i32,
    pub accuracy: f64,
    pub spread: i32,
    pub reuse_ms: i32,
}

/// One weapon. Each special ability makes another.
#[derive(Debug)]
pub struct Weapon {
    pub id: i32,
    pub name: &'static str,
    pub name_ru: &'static str,
    /// An index into [`GRADES`].
    pub grade: usize,
    pub kind: &'static str,
    pub two_handed: bool,
    pub stats: WeaponStats,
    pub skill: Option<SkillRef>,
    pub enchant4_skill: Option<SkillRef>,
    /// What a bow's ordinary shot costs.
    pub shot_mp: i32,
    /// How many of each one attack uses.
    pub soulshots: i32,
    pub spiritshots: i32,
}

/// Where a piece of armor or a jewel is worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Chest,
    Legs,
    Head,
    Feet,
    Gloves,
    Underwear,
    Cloak,
    Earring,
    Ring,
    Necklace,
    FullArmor,
    Shield,
}

impl Slot {
    /// The slots that defend even when empty.
    pub const WORN: [Self; 10] = [
        Self::Chest,
        Self::Legs,
        Self::Head,
        Self::Feet,
        Self::Gloves,
        Self::Underwear,
        Self::Cloak,
        Self::Earring,
        Self::Ring,
        Self::Necklace,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Chest => "chest",
            Self::Legs => "legs",
            Self::Head => "head",
            Self::Feet => "feet",
            Self::Gloves => "gloves",
            Self::Underwear => "underwear",
            Self::Cloak => "cloak",
            Self::Earring => "earring",
            Self::Ring => "ring",
            Self::Necklace => "necklace",
            Self::FullArmor => "fullarmor",
            Self::Shield => "shield",
        }
    }

    pub fn places(self) -> usize {
        if matches!(self, Self::Earring | Self::Ring) { 2 } else { 1 }
    }

    pub fn is_jewel(self) -> bool {
        matches!(self, Self::Earring | Self::Ring | Self::Necklace)
    }

    /// Whether a piece made for this slot fills `slot`.
    pub fn fills(self, slot: Self) -> bool {
        self == slot || (self == Self::FullArmor && matches!(slot, Self::Chest | Self::Legs))
    }
}

/// A piece of armor, a shield or a jewel.
#[derive(Debug)]
pub struct Armor {
    pub id: i32,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub grade: usize,
    pub slot: Slot,
    /// Heavy, light or robe, for chest and legs.
    pub kind: &'static str,
    pub pdef: i32,
    pub mdef: i32,
    pub mp: i32,
    pub shield_def: i32,
    pub shield_rate: i32,
    pub evasion: i32,
    pub skill: Option<SkillRef>,
}

/// Pieces that give a skill when all are worn.
#[derive(Debug)]
pub struct ArmorSet {
    pub name: &'static str,
    pub pieces: Vec<i32>,
    pub skill: i32,
    /// These are 0 for a set that has none.
    pub shield: i32,
    pub shield_skill: i32,
    pub enchant6_skill: i32,
}

/// A buff, debuff, toggle or passive.
#[derive(Debug)]
pub struct Skill {
    pub id: i32,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub kind: &'static str,
    /// Nobody can cast it on another.
    pub self_only: bool,
    pub ranks: Vec<Rank>,
}

impl Skill {
    pub fn takes_a_slot(&self) -> bool {
        matches!(self.kind, "buff" | "song" | "dance")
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
#[derive(Debug)]
pub struct Spell {
    pub id: i32,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub level: i32,
    pub power: i32,
    pub magic_level: i32,
    pub cast_ms: i32,
    pub reuse_ms: i32,
    pub mp: i32,
}

/// A dye: what it adds to each base stat, and who may buy it.
#[derive(Debug)]
pub struct Dye {
    pub changes: [i32; 6],
    class_ids: Vec<i32>,
}

impl Dye {
    pub fn suits(&self, class_ids: &[i32]) -> bool {
        self.class_ids.iter().any(|id| class_ids.contains(id))
    }
}

/// The stats that a monster has, and that any fighter needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CombatStats<T> {
    pub hp: T,
    pub patk: T,
    pub matk: T,
    pub pdef: T,
    pub mdef: T,
    pub atk_spd: T,
    /// Per mille.
    pub crit: T,
    pub accuracy: T,
    pub evasion: T,
    /// In percent either way.
    pub spread: T,
}

impl<T> From<[T; 10]> for CombatStats<T> {
    fn from([hp, patk, matk, pdef, mdef, atk_spd, crit, accuracy, evasion, spread]: [T; 10]) -> Self {
        Self { hp, patk, matk, pdef, mdef, atk_spd, crit, accuracy, evasion, spread }
    }
}

/// A monster or a raid boss.
#[derive(Debug, Default)]
pub struct Monster {
    pub id: i32,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub boss: bool,
    pub level: i32,
    /// HP, P. Atk., M. Atk., P. Def., M. Def., Atk. Spd., critical, accuracy, evasion, spread.
    pub stats: [i32; 10],
    /// Whether a second source agrees.
    pub confirmed: bool,
    pub details: Details,
}

/// What a monster gives, and what it resists.
#[derive(Clone, Copy, Debug, Default)]
pub struct Details {
    pub exp: f64,
    pub sp: f64,
    /// Means. Seal stones are counted as ancient adena.
    pub adena: f64,
    pub ancient_adena: f64,
    pub con: i32,
    pub men: i32,
    /// A raid boss, or its minion.
    pub raid: bool,
    pub aggressive: bool,
    pub spawned: bool,
    pub undead: bool,
    /// The source of these gives another level or HP than that of its stats.
    pub disputed: bool,
    vulns: &'static str,
}

impl Details {
    /// Each `_vuln` stat that it has, with its percent.
    pub fn vulnerabilities(&self) -> impl Iterator<Item = (&'static str, f64)> + use<> {
        self.vulns
            .split(' ')
            .filter_map(|entry| entry.split_once(':'))
            .filter_map(|(key, percent)| Some((key, percent.parse().ok()?)))
    }
}

/// A necklace, two earrings and two rings.
#[derive(Debug)]
pub struct JewelSet {
    pub name: &'static str,
    pub pieces: Vec<i32>,
}

impl Monster {
    /// [`Self::stats`], by name.
    pub fn combat_stats(&self) -> CombatStats<i32> {
        self.stats.into()
    }
}

/// Every table of the classic chronicles.
///
/// ```
/// use lineage2::catalogue::{Catalogue, TEXT};
///
/// let catalogue = Catalogue::read(TEXT).unwrap();
/// assert_eq!(catalogue.class(2).unwrap().name, "Gladiator");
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
    /// These two are sorted by id and level.
    pub debuffs: Vec<Debuff>,
    pub physical: Vec<PhysicalSkill>,
    /// The first six are the usual ones, by grade.
    pub jewel_sets: Vec<JewelSet>,
    /// By kind, then by grade: a weapon's id, and an armor set's name.
    pub usual_weapons: Vec<(&'static str, Vec<i32>)>,
    pub usual_sets: Vec<(&'static str, Vec<&'static str>)>,
}

/// `id-level`.
pub fn skill_ref(text: &str) -> Option<SkillRef> {
    let (id, level) = text.split_once('-')?;
    id.parse().ok().zip(level.parse().ok())
}

impl Catalogue {
    /// What comes back each tick at a level from 1 to 80, before any bonus.
    pub fn regeneration(&self, level: i32) -> Vitals<f64> {
        let [hp, mp, cp] = self.regen[level as usize - 1];
        Vitals { hp, mp, cp }
    }

    pub fn class(&self, id: i32) -> Option<&Class> {
        self.classes.iter().find(|class| class.id == id)
    }

    /// The class, then each one that it grew from.
    pub fn lineage<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = &'a Class> {
        std::iter::successors(Some(class), |class| self.class(class.parent?))
    }

    pub fn skill(&self, id: i32) -> Option<&Skill> {
        self.skills.binary_search_by_key(&id, |skill| skill.id).ok().map(|index| &self.skills[index])
    }

    pub fn rank(&self, (id, level): SkillRef) -> Option<(&Skill, &Rank)> {
        let skill = self.skill(id)?;
        Some((skill, skill.ranks.iter().find(|rank| rank.level == level)?))
    }

    pub fn spell(&self, (id, level): SkillRef) -> Option<&Spell> {
        self.spells
            .binary_search_by_key(&(id, level), |spell| (spell.id, spell.level))
            .ok()
            .map(|index| &self.spells[index])
    }

    pub fn weapon(&self, id: i32) -> Option<&Weapon> {
        self.weapons.iter().find(|weapon| weapon.id == id)
    }

    pub fn armor(&self, id: i32) -> Option<&Armor> {
        self.armor.iter().find(|armor| armor.id == id)
    }

    pub fn monster(&self, id: i32) -> Option<&Monster> {
        self.monsters.binary_search_by_key(&id, |monster| monster.id).ok().map(|index| &self.monsters[index])
    }
}

/// A row of a table is known by its id.
macro_rules! equal_by_id {
    ($($row:ty),*) => {$(
        impl PartialEq for $row {
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id
            }
        }
    )*};
}

equal_by_id!(Class, Weapon, Armor);

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
