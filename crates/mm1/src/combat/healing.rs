//! The clerics' spells that restore HP.

use crate::character::{Character, School};
use crate::checks::Throw;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cure {
    FirstAid,
    CureWounds,
    PowerCure,
}

impl Cure {
    pub const ALL: [Self; 3] = [Self::FirstAid, Self::CureWounds, Self::PowerCure];

    pub fn is_known_to(self, healer: &Character) -> bool {
        let level = if self == Self::CureWounds { 2 } else { 1 };
        healer.class.school() == Some(School::Cleric) && level <= healer.class.spell_level(healer.level)
    }

    pub fn cost(self, level: i32) -> i32 {
        match self {
            Self::FirstAid => 1,
            Self::CureWounds => 2,
            Self::PowerCure => level,
        }
    }

    pub fn healing(self, level: i32) -> Throw {
        match self {
            Self::FirstAid => Throw { count: 0, sides: 0, plus: 8 },
            Self::CureWounds => Throw { count: 0, sides: 0, plus: 16 },
            Self::PowerCure => Throw { count: level, sides: 10, plus: 0 },
        }
    }

    /// Of those that the healer can pay for, the one that closes most of the wound on average. Of equals, the cheapest.
    pub fn for_wound(wound: i32, healer: &Character, spell_points: i32) -> Option<Self> {
        let level = healer.level;
        let closes = |cure: &Self| cure.healing(level).mean().min(wound.into());
        let at_hand = Self::ALL.into_iter().filter(|cure| cure.is_known_to(healer) && cure.cost(level) <= spell_points);
        at_hand.min_by(|one, other| closes(other).total_cmp(&closes(one)).then(one.cost(level).cmp(&other.cost(level))))
    }
}
