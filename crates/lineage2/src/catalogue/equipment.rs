//! Weapons, armor and jewels.

use super::ids::{ItemId, SkillId, SkillRef};
use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
pub enum Grade {
    #[strum(serialize = "NG")]
    None,
    D,
    C,
    B,
    A,
    S,
}

impl Grade {
    pub const ALL: [Self; 6] = [Self::None, Self::D, Self::C, Self::B, Self::A, Self::S];

    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The one for this grade, of values that are listed from no grade to S.
    pub fn pick<T: Copy>(self, values: [T; 6]) -> T {
        values[self as usize]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum WeaponKind {
    Sword,
    BigSword,
    Blunt,
    BigBlunt,
    Dagger,
    Bow,
    Pole,
    Dual,
    DualFist,
    /// Books and charms.
    Etc,
    /// Bare hands.
    Fist,
    /// Only as a class's usual weapon: a mage's, whatever kind the tables give it.
    Staff,
}

impl WeaponKind {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ArmorKind {
    Heavy,
    Light,
    Robe,
}

impl ArmorKind {
    pub fn key(self) -> &'static str {
        self.into()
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
    pub id: ItemId,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub grade: Grade,
    pub kind: WeaponKind,
    pub two_handed: bool,
    pub stats: WeaponStats,
    pub skill: Option<SkillRef>,
    pub enchant4_skill: Option<SkillRef>,
    /// What a bow's ordinary shot costs.
    pub shot_mp: i32,
    /// How many of each one attack uses.
    pub soulshots: i32,
    pub spiritshots: i32,
    pub range: f64,
}

/// What a piece of armor or a jewel is made to be worn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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
        self.into()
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
    pub id: ItemId,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub grade: Grade,
    pub slot: Slot,
    /// Only the chest and the legs have one.
    pub kind: Option<ArmorKind>,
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
    pub pieces: Vec<ItemId>,
    pub skill: SkillId,
    pub shield: Option<ItemId>,
    pub shield_skill: Option<SkillId>,
    pub enchant6_skill: Option<SkillId>,
}

/// A necklace, two earrings and two rings.
#[derive(Debug)]
pub struct JewelSet {
    pub name: &'static str,
    pub pieces: Vec<ItemId>,
}

impl PartialEq for Weapon {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl PartialEq for Armor {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
