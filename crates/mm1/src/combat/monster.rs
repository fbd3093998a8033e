//! The 195 monsters.

use super::ability::{Ability, Touch};
use crate::checks::Resistance;
use crate::rules::Rules;
use odds::table::Table;
use odds::{Chance, Distribution};
use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

/// The number of numeric columns in the table, from `level` to `advances`.
pub const COLUMNS: usize = 25;
pub const HP_DIE: i32 = 8;
pub const PER_LEVEL: usize = 16;

/// A numeric column of the table, which names a place in [`Entry::columns`]: `entry[Column::Ac]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Level,
    BaseHp,
    Ac,
    MaxDamage,
    Attacks,
    Speed,
    MagicResistance,
    Undead,
    NeedsMagicWeapon,
    ResistsFire,
    ResistsElectricity,
    ResistsAcid,
    ResistsCold,
    ResistsEnergy,
    ResistsParalysis,
    ResistsMind,
    ResistsSleep,
    Ability,
    AbilityChance,
    MissileMaxDamage,
    Uses,
    Touch,
    TouchActive,
    Regenerates,
    Advances,
}

impl Column {
    /// Each column with its name in the table's header.
    pub const HEADERS: [(Self, &str); COLUMNS] = [
        (Self::Level, "level"),
        (Self::BaseHp, "base_hp"),
        (Self::Ac, "ac"),
        (Self::MaxDamage, "max_damage"),
        (Self::Attacks, "attacks"),
        (Self::Speed, "speed"),
        (Self::MagicResistance, "magic_resistance"),
        (Self::Undead, "undead"),
        (Self::NeedsMagicWeapon, "needs_magic_weapon"),
        (Self::ResistsFire, "resists_fire"),
        (Self::ResistsElectricity, "resists_electricity"),
        (Self::ResistsAcid, "resists_acid"),
        (Self::ResistsCold, "resists_cold"),
        (Self::ResistsEnergy, "resists_energy"),
        (Self::ResistsParalysis, "resists_paralysis"),
        (Self::ResistsMind, "resists_mind"),
        (Self::ResistsSleep, "resists_sleep"),
        (Self::Ability, "ability_id"),
        (Self::AbilityChance, "ability_chance_percent"),
        (Self::MissileMaxDamage, "missile_max_damage"),
        (Self::Uses, "ability_or_missile_uses"),
        (Self::Touch, "touch_id"),
        (Self::TouchActive, "touch_active"),
        (Self::Regenerates, "regenerates"),
        (Self::Advances, "advances"),
    ];
}

/// What a monster adds to the treasure: a die, times a factor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gold {
    pub die: i32,
    pub factor: i32,
}

impl Gold {
    /// `d10` or `256*d4`.
    fn from_table(text: &str) -> Option<Self> {
        let (factor, die) = text.split_once('*').unwrap_or(("1", text));
        Some(Self { die: die.strip_prefix('d')?.parse().ok()?, factor: factor.parse().ok()? })
    }
}

/// A row of the table, whose numbers a player may edit before it becomes a [`Monster`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub index: i32,
    pub name: &'static str,
    /// A unique monster, whose level the rule sets disagree on.
    pub special: bool,
    pub columns: [i32; COLUMNS],
    pub xp: i32,
    pub gold: Gold,
    /// How readily it lets a party go, when it leads a group.
    pub retreat_percent: i32,
    pub max_group_size: usize,
}

impl Index<Column> for Entry {
    type Output = i32;

    fn index(&self, column: Column) -> &i32 {
        &self.columns[column as usize]
    }
}

impl IndexMut<Column> for Entry {
    fn index_mut(&mut self, column: Column) -> &mut i32 {
        &mut self.columns[column as usize]
    }
}

pub static BESTIARY: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    Table::new("monsters", include_str!("../../data/monsters.tsv")).read_built_in(|record| {
        let mut entry = Entry {
            index: record.whole("index")?,
            name: record.text("name")?,
            special: record.text("group")? == "special",
            columns: [0; COLUMNS],
            xp: record.whole("xp")?,
            gold: record.optional("gold", Gold::from_table)?.unwrap_or_default(),
            retreat_percent: record.whole("retreat_percent")?,
            max_group_size: record.whole("max_group_size")? as usize,
        };
        for (column, header) in Column::HEADERS {
            entry[column] = record.whole(header)?;
        }
        Ok(entry)
    })
});

/// A monster as one rule set sees it.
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
    resists: Vec<Resistance>,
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

    /// The 16 that random encounters of a level, from 1 to 10, are picked from.
    pub fn of_level(level: i32) -> &'static [Self] {
        &BESTIARY[(level as usize - 1) * PER_LEVEL..][..PER_LEVEL]
    }

    pub fn monster(&self, rules: Rules) -> Monster {
        let has = |column: Column| self[column] != 0;
        let resistances = [
            (Resistance::Fire, has(Column::ResistsFire)),
            (Resistance::Cold, has(Column::ResistsCold)),
            (Resistance::Electricity, has(Column::ResistsElectricity)),
            // The game marks acid with the bits of fire and electricity together.
            (
                Resistance::Acid,
                has(Column::ResistsAcid) || (has(Column::ResistsFire) && has(Column::ResistsElectricity)),
            ),
            (Resistance::Paralysis, has(Column::ResistsParalysis)),
            (Resistance::Sleep, has(Column::ResistsSleep)),
            (Resistance::Mind, has(Column::ResistsMind)),
            (Resistance::Energy, has(Column::ResistsEnergy)),
        ];
        Monster {
            level: if self.special { rules.special_level() } else { self[Column::Level] },
            base_hp: self[Column::BaseHp],
            ac: self[Column::Ac],
            max_damage: self[Column::MaxDamage],
            attacks: self[Column::Attacks],
            speed: self[Column::Speed],
            magic_resistance: self[Column::MagicResistance],
            undead: has(Column::Undead),
            needs_magic_weapon: has(Column::NeedsMagicWeapon),
            resists: resistances.into_iter().filter_map(|(resistance, has)| has.then_some(resistance)).collect(),
            ability: Ability::find(self[Column::Ability]),
            ability_chance: Chance::ratio(self[Column::AbilityChance], 100),
            missile_max_damage: self[Column::MissileMaxDamage],
            uses: self[Column::Uses],
            touch: Touch::find(self[Column::Touch]).filter(|_| has(Column::TouchActive)),
            regenerates: has(Column::Regenerates),
            advances: has(Column::Advances),
        }
    }
}

impl Monster {
    pub fn resists(&self, resistance: Resistance) -> bool {
        self.resists.contains(&resistance)
    }

    pub(crate) fn without_missile(&self) -> Self {
        Self { missile_max_damage: 0, ..self.clone() }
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
        match self {
            Self::Paralyzed => "paralyzed",
            Self::Webbed => "webbed",
            Self::Held => "held",
            Self::Asleep => "asleep",
            Self::Mindless => "mindless",
            Self::Silenced => "silenced",
            Self::Blinded => "blinded",
            Self::Afraid => "afraid",
        }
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
        [Condition::Paralyzed, Condition::Webbed, Condition::Held, Condition::Asleep]
            .into_iter()
            .any(|condition| self.has(condition))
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
