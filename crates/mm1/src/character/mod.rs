//! A character: its class, and what follows from that and from its attributes.

pub mod ailment;
pub mod items;
pub mod roll;
pub mod training;

use crate::attribute::Attribute;
use crate::checks::{Resistance, WillSave};
use crate::rules::Rules;
use odds::{Chance, Distribution};

/// In the order of a roster's class numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Knight,
    Paladin,
    Archer,
    Cleric,
    Sorcerer,
    Robber,
}

/// One of the two lists of spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum School {
    Cleric,
    Sorcerer,
}

impl Class {
    pub const ALL: [Self; 6] = [Self::Knight, Self::Paladin, Self::Archer, Self::Cleric, Self::Sorcerer, Self::Robber];

    fn is_fighter(self) -> bool {
        matches!(self, Self::Knight | Self::Paladin | Self::Archer)
    }

    pub fn attack_share(self, level: i32) -> i32 {
        match self {
            Self::Knight | Self::Paladin | Self::Archer => level,
            Self::Cleric | Self::Robber => level / 2,
            Self::Sorcerer => level / 4,
        }
    }

    pub fn attacks(self, level: i32) -> i32 {
        if self.is_fighter() { 1 + level / 8 } else { 1 }
    }

    pub fn hp_die(self) -> i32 {
        match self {
            Self::Knight => 12,
            Self::Paladin | Self::Archer => 10,
            Self::Cleric | Self::Robber => 8,
            Self::Sorcerer => 6,
        }
    }

    pub fn school(self) -> Option<School> {
        match self {
            Self::Paladin | Self::Cleric => Some(School::Cleric),
            Self::Archer | Self::Sorcerer => Some(School::Sorcerer),
            Self::Knight | Self::Robber => None,
        }
    }

    pub fn caster_levels(self, level: i32) -> i32 {
        self.school().map_or(0, |_| if self.is_fighter() { (level - 6).max(0) } else { level })
    }

    pub fn spell_level(self, level: i32) -> i32 {
        ((self.caster_levels(level) + 1) / 2).min(if self.is_fighter() { 4 } else { 7 })
    }

    pub fn thievery(self, level: i32, tools: bool) -> i32 {
        Thievery::new(self, level, tools).total()
    }
}

/// The terms of a character's skill with locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thievery {
    pub class: i32,
    pub per_level: i32,
    pub levels_gained: i32,
    pub tools: i32,
}

impl Thievery {
    pub fn new(class: Class, level: i32, tools: bool) -> Self {
        Self {
            class: if class == Class::Robber { 50 } else { 1 },
            per_level: 2,
            levels_gained: level - 1,
            tools: if tools { 20 } else { 0 },
        }
    }

    pub fn total(self) -> i32 {
        self.class + self.per_level * self.levels_gained + self.tools
    }
}

/// Whether an attack is a blow or a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Melee,
    Missile,
}

impl Reach {
    /// Whether a monster's touch comes with an attack at this reach.
    pub fn carries_touch(self, rules: Rules) -> bool {
        self == Self::Melee || rules.shot_carries_touch()
    }
}

/// A weapon's die, and the bonus that it adds to both rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weapon {
    /// 0 for a missile weapon means that there is none.
    pub die: i32,
    pub bonus: i32,
}

impl Weapon {
    pub const BARE_HANDS: Self = Self { die: 2, bonus: 0 };
    /// In place of a missile weapon.
    pub const NONE: Self = Self { die: 0, bonus: 0 };

    pub fn mean(self) -> f64 {
        f64::from(self.die + 1) / 2.0 + f64::from(self.bonus)
    }
}

/// A member of the party, with gear already counted in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Character {
    pub class: Class,
    pub level: i32,
    /// Indexed by [`Attribute`].
    pub attributes: [i32; 7],
    pub hp: i32,
    /// AC from gear.
    pub armor: i32,
    pub melee: Weapon,
    pub missile: Weapon,
    /// Indexed by [`Resistance`].
    pub resistances: [i32; 8],
}

impl Character {
    /// Level 1, with 10 in every attribute and no gear.
    pub fn recruit(class: Class) -> Self {
        Self {
            class,
            level: 1,
            attributes: [10; 7],
            hp: class.hp_die(),
            armor: 0,
            melee: Weapon::BARE_HANDS,
            missile: Weapon::NONE,
            resistances: [0; 8],
        }
    }

    pub fn attribute(&self, attribute: Attribute) -> i32 {
        self.attributes[attribute as usize]
    }

    pub fn attribute_mut(&mut self, attribute: Attribute) -> &mut i32 {
        &mut self.attributes[attribute as usize]
    }

    /// `None` for a resistance that only monsters have.
    pub fn resistance_mut(&mut self, resistance: Resistance) -> Option<&mut i32> {
        self.resistances.get_mut(resistance as usize)
    }

    pub fn weapon(&self, reach: Reach) -> Weapon {
        match reach {
            Reach::Melee => self.melee,
            Reach::Missile => self.missile,
        }
    }

    pub fn bonus(&self, attribute: Attribute, rules: Rules) -> i32 {
        rules.bonus(attribute, self.attribute(attribute))
    }

    pub fn resistance(&self, resistance: Resistance) -> i32 {
        self.resistances.get(resistance as usize).copied().unwrap_or(0)
    }

    pub fn ac(&self, rules: Rules) -> i32 {
        rules.total(self.armor + self.bonus(Attribute::Speed, rules))
    }

    /// What is added to a d100 will save besides level and Luck.
    pub fn class_will(&self) -> i32 {
        if self.class == Class::Paladin { 20 } else { 0 }
    }

    pub fn will(&self) -> WillSave {
        WillSave { per_level: 4, level: self.level, luck: self.attribute(Attribute::Luck), base: self.class_will() }
    }

    pub fn will_save(&self, rules: Rules) -> Chance {
        rules.will_save(self.will().percent())
    }

    pub fn spell_points_per_level(&self, rules: Rules) -> i32 {
        let attribute =
            if self.class.school() == Some(School::Cleric) { Attribute::Personality } else { Attribute::Intellect };
        rules.spell_points_per_level(self.bonus(attribute, rules))
    }

    pub fn spell_points(&self, rules: Rules) -> i32 {
        self.spell_points_per_level(rules) * self.class.caster_levels(self.level)
    }

    pub fn first_level_hp(&self) -> i32 {
        let endurance = self.attribute(Attribute::Endurance);
        self.class.hp_die() - 2
            + [5, 8, 13, 15, 17, 19].iter().filter(|&&threshold| endurance >= threshold).count() as i32
    }

    /// The HP that such a character could have rolled by this level.
    pub fn rolled_hp(&self, rules: Rules) -> Distribution {
        self.hp_gain(rules).times(self.level as usize - 1).plus(&Distribution::constant(self.first_level_hp() as usize))
    }

    /// What one more level adds.
    pub fn hp_gain(&self, rules: Rules) -> Distribution {
        let bonus = self.bonus(Attribute::Endurance, rules);
        Distribution::die(self.class.hp_die() as usize).map(&|roll| (roll as i32 + bonus).max(1) as usize)
    }

    /// The mean of [`Self::rolled_hp`], to the nearest point.
    pub fn typical_hp(&self, rules: Rules) -> i32 {
        let (die, bonus) = (self.class.hp_die(), self.bonus(Attribute::Endurance, rules));
        let gains: i32 = (1..=die).map(|roll| (roll + bonus).max(1)).sum();
        self.first_level_hp() + ((self.level - 1) * gains + die / 2) / die
    }

    /// The chance to act before a monster in a round: Speed + d7 − d7 against its speed.
    pub fn acts_first(&self, monster_speed: i32) -> Chance {
        let lead = self.attribute(Attribute::Speed) - monster_speed;
        Chance::ratio(
            (-6..=6).filter(|handicap| lead + handicap >= 0).map(|handicap: i32| 7 - handicap.abs()).sum(),
            49,
        )
    }
}
