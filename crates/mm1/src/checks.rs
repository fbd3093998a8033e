//! The three checks that a spell or ability must get past, and its dice.

use odds::{Chance, Dice, Distribution};

/// Characters have the first eight. The game prints paralysis as "fear".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resistance {
    Magic,
    Fire,
    Cold,
    Electricity,
    Acid,
    Paralysis,
    Poison,
    Sleep,
    Mind,
    Energy,
}

impl Resistance {
    pub const OF_CHARACTERS: [Self; 8] = [
        Self::Magic,
        Self::Fire,
        Self::Cold,
        Self::Electricity,
        Self::Acid,
        Self::Paralysis,
        Self::Poison,
        Self::Sleep,
    ];
    pub(crate) fn from_table(key: &str) -> Option<Self> {
        Some(match key {
            "magic" => Self::Magic,
            "fire" => Self::Fire,
            "cold" => Self::Cold,
            "electricity" => Self::Electricity,
            "acid" => Self::Acid,
            "paralysis" | "fear" => Self::Paralysis,
            "poison" => Self::Poison,
            "sleep" => Self::Sleep,
            "mind" => Self::Mind,
            "energy" => Self::Energy,
            _ => return None,
        })
    }
}

/// The terms of a will save, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WillSave {
    pub per_level: i32,
    pub level: i32,
    pub luck: i32,
    pub base: i32,
}

impl WillSave {
    pub fn of_monster(level: i32) -> Self {
        Self { per_level: 8, level, luck: 0, base: 20 }
    }

    /// Before the rule set's limit.
    pub fn percent(self) -> i32 {
        self.per_level * self.level + self.luck + self.base
    }
}

/// The terms of a resistance check: `(value − penalty) / whole`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ResistanceRoll {
    pub value: i32,
    pub penalty: i32,
    pub whole: i32,
    pub chance: Chance,
}

/// The target's chance to pass each check; `None` where it does not apply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Checks {
    pub magic: Option<Chance>,
    pub will: Option<Chance>,
    pub kind: Option<Chance>,
}

impl Checks {
    pub fn each(&self) -> [Chance; 3] {
        [self.magic, self.will, self.kind].map(|check| check.unwrap_or(Chance::NEVER))
    }

    /// The chance that the target passes none.
    pub fn lands(&self) -> Chance {
        self.each().into_iter().fold(Chance::ALWAYS, |through, check| through.and(!check))
    }

    /// Magic resistance cancels the damage, a will save halves it, and resistance then quarters it.
    pub fn reduce(&self, rolled: &Distribution) -> Distribution {
        let [magic, will, kind] = self.each();
        let saved = Distribution::either(will, &rolled.map(&|damage| damage / 2), rolled);
        let resisted = Distribution::either(kind, &saved.map(&|damage| damage / 4), &saved);
        Distribution::either(magic, &Distribution::constant(0), &resisted)
    }

    pub fn roll_lands(&self, dice: &mut Dice) -> bool {
        !self.each().into_iter().any(|check| dice.passes(check))
    }

    pub fn roll_reduced(&self, damage: usize, dice: &mut Dice) -> usize {
        let [magic, will, kind] = self.each().map(|check| dice.passes(check));
        if magic { 0 } else { damage / if will { 2 } else { 1 } / if kind { 4 } else { 1 } }
    }
}

/// `count` dice of `sides`, plus `plus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    pub count: i32,
    pub sides: i32,
    pub plus: i32,
}

impl Throw {
    pub fn distribution(self) -> Distribution {
        Distribution::die(self.sides as usize)
            .times(self.count as usize)
            .plus(&Distribution::constant(self.plus as usize))
    }

    pub fn mean(self) -> f64 {
        f64::from(self.count * (self.sides + 1)) / 2.0 + f64::from(self.plus)
    }

    pub fn roll(self, dice: &mut Dice) -> usize {
        ((0..self.count).map(|_| dice.roll(self.sides)).sum::<i32>() + self.plus) as usize
    }
}

/// So much, plus so much for each level and each HP of whoever deals it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Amount {
    fixed: i32,
    per_level: i32,
    per_hp: i32,
}

impl Amount {
    /// A sum such as `4`, `L`, `(6*M)` or `HP`. Empty is 0.
    fn from_table(sum: &str) -> Option<Self> {
        let mut amount = Self::default();
        for term in sum.trim_matches(['(', ')']).split('+').filter(|term| !term.is_empty()) {
            let (factor, unit) = term.split_once('*').unwrap_or(("1", term));
            let factor: i32 = factor.parse().ok()?;
            match unit {
                "L" | "M" => amount.per_level += factor,
                "HP" => amount.per_hp += factor,
                number => amount.fixed += factor * number.parse::<i32>().ok()?,
            }
        }
        Some(amount)
    }

    fn at(self, level: i32, hp: i32) -> i32 {
        self.fixed + self.per_level * level + self.per_hp * hp
    }
}

/// A table's damage, such as `Ld6`, `1d(6*M)+4` or `HP`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    count: Amount,
    sides: Amount,
    plus: Amount,
}

impl Damage {
    pub(crate) fn from_table(text: &str) -> Option<Self> {
        let (count, rest) = text.split_once('d').unwrap_or(("", text));
        let (sides, plus) = if count.is_empty() { ("", rest) } else { rest.split_once('+').unwrap_or((rest, "")) };
        Some(Self {
            count: Amount::from_table(count)?,
            sides: Amount::from_table(sides)?,
            plus: Amount::from_table(plus)?,
        })
    }

    pub fn uses_hp(self) -> bool {
        [self.count, self.sides, self.plus].iter().any(|amount| amount.per_hp != 0)
    }

    pub fn at(self, level: i32, hp: i32) -> Throw {
        Throw { count: self.count.at(level, hp), sides: self.sides.at(level, hp), plus: self.plus.at(level, hp) }
    }
}
