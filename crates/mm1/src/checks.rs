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

    pub fn roll(self, dice: &mut Dice) -> usize {
        ((0..self.count).map(|_| dice.roll(self.sides)).sum::<i32>() + self.plus) as usize
    }
}

/// A table's damage, such as `Ld6`, `1d(6*M)+4` or `HP`. Each part is so much, plus so much per level and per HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage([[i32; 3]; 3]);

impl Damage {
    pub(crate) fn from_table(text: &str) -> Self {
        let (count, rest) = text.split_once('d').unwrap_or(("", text));
        let (sides, plus) = if count.is_empty() { ("", rest) } else { rest.split_once('+').unwrap_or((rest, "")) };
        Self([count, sides, plus].map(|sum| {
            let mut parts = [0; 3];
            for term in sum.trim_matches(['(', ')']).split('+').filter(|term| !term.is_empty()) {
                let part = if term.ends_with(['L', 'M']) {
                    1
                } else if term == "HP" {
                    2
                } else {
                    0
                };
                parts[part] += term.split('*').next().and_then(|factor| factor.parse().ok()).unwrap_or(1);
            }
            parts
        }))
    }

    pub fn uses_hp(self) -> bool {
        self.0.iter().any(|part| part[2] != 0)
    }

    pub fn at(self, level: i32, hp: i32) -> Throw {
        let [count, sides, plus] = self.0.map(|[fixed, per_level, per_hp]| fixed + per_level * level + per_hp * hp);
        Throw { count, sides, plus }
    }
}
