//! The 195 monsters.

use crate::ability::{Ability, Touch};
use crate::checks::Resistance;
use crate::rules::Rules;
use odds::table::rows;
use odds::{Chance, Distribution};
use std::sync::LazyLock;

/// The number of numeric columns in the table, from `level` to `advances`.
pub const COLUMNS: usize = 25;
pub const HP_DIE: i32 = 8;

/// A row of the table, whose numbers a player may edit before it becomes a [`Monster`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub index: i32,
    pub name: &'static str,
    /// A unique monster, whose level the rule sets disagree on.
    pub special: bool,
    pub columns: [i32; COLUMNS],
}

pub static BESTIARY: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let read = |mut row: odds::table::Row<'static>| {
        let (index, name, level, special) = (row.whole(), row.text(), row.whole(), row.text() == "special");
        Entry {
            index,
            name,
            special,
            columns: std::array::from_fn(|column| if column == 0 { level } else { row.whole() }),
        }
    };
    rows(include_str!("../data/monsters.tsv")).map(read).collect()
});

#[derive(Clone, Debug, PartialEq)]
pub struct Monster {
    pub level: i32,
    pub base_hp: i32,
    pub ac: i32,
    pub max_damage: i32,
    pub attacks: i32,
    pub speed: i32,
    pub magic_resistance: i32,
    pub undead: bool,
    pub needs_magic_weapon: bool,
    resists: [bool; 10],
    pub ability: Option<&'static Ability>,
    pub ability_chance: Chance,
    pub missile_max_damage: i32,
    /// Shared by the ability and the missile.
    pub uses: i32,
    /// Only a touch that is active.
    pub touch: Option<&'static Touch>,
    pub regenerates: bool,
    pub advances: bool,
}

impl Entry {
    pub fn find(index: i32) -> Option<&'static Self> {
        BESTIARY.iter().find(|entry| entry.index == index)
    }

    pub fn monster(&self, rules: Rules) -> Monster {
        let [level, base_hp, ac, max_damage, attacks, speed, magic_resistance, undead, needs_magic_weapon, rest @ ..] =
            self.columns;
        let [fire, electricity, acid, cold, energy, paralysis, mind, sleep, rest @ ..] = rest;
        let [ability, ability_percent, missile_max_damage, uses, touch, touch_active, regenerates, advances] = rest;
        let acid = acid | (fire & electricity);
        Monster {
            level: if self.special { rules.special_level() } else { level },
            base_hp,
            ac,
            max_damage,
            attacks,
            speed,
            magic_resistance,
            undead: undead != 0,
            needs_magic_weapon: needs_magic_weapon != 0,
            resists: [0, fire, cold, electricity, acid, paralysis, 0, sleep, mind, energy].map(|flag| flag != 0),
            ability: Ability::find(ability),
            ability_chance: Chance::ratio(ability_percent, 100),
            missile_max_damage,
            uses,
            touch: Touch::find(touch).filter(|_| touch_active != 0),
            regenerates: regenerates != 0,
            advances: advances != 0,
        }
    }
}

impl Monster {
    pub fn resists(&self, resistance: Resistance) -> bool {
        self.resists[resistance as usize]
    }

    pub fn fresh_hp(&self) -> Distribution {
        Distribution::die(HP_DIE as usize).plus(&Distribution::constant(self.base_hp as usize))
    }

    /// The ability, if the monster ever uses it.
    pub fn usable_ability(&self) -> Option<&'static Ability> {
        self.ability.filter(|_| self.uses > 0 && !self.ability_chance.is_never())
    }
}

/// A monster's conditions, worst first. It recovers in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Paralyzed,
    Webbed,
    Held,
    Asleep,
    Mindless,
    Silenced,
    Blinded,
    Afraid,
}

impl Condition {
    pub const ALL: [Self; 8] = [
        Self::Paralyzed,
        Self::Webbed,
        Self::Held,
        Self::Asleep,
        Self::Mindless,
        Self::Silenced,
        Self::Blinded,
        Self::Afraid,
    ];

    pub fn key(self) -> &'static str {
        ["paralyzed", "webbed", "held", "asleep", "mindless", "silenced", "blinded", "afraid"][self as usize]
    }
}

/// A set of conditions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conditions(u8);

impl Conditions {
    pub fn add(&mut self, condition: Condition) {
        self.0 |= 1 << condition as u8;
    }

    pub fn has(self, condition: Condition) -> bool {
        self.0 >> condition as u8 & 1 == 1
    }

    pub fn any(self) -> bool {
        self.0 != 0
    }

    pub fn immobile(self) -> bool {
        Condition::ALL[..=Condition::Asleep as usize].iter().any(|&condition| self.has(condition))
    }

    pub fn blocks_spells(self) -> bool {
        self.has(Condition::Silenced) || self.has(Condition::Blinded)
    }

    pub fn may_advance(self) -> bool {
        self.0 & !(1 << Condition::Silenced as u8) == 0
    }

    pub fn wake(&mut self) {
        self.0 &= !(1 << Condition::Held as u8 | 1 << Condition::Asleep as u8);
    }

    pub fn lose_worst(&mut self) {
        self.0 &= self.0.wrapping_sub(1);
    }
}
