//! Every rule in which the fan guide and the DOS game differ.

use crate::attribute::Attribute;
use crate::checks::{Resistance, ResistanceRoll, WillSave};
use odds::Chance;

/// Declares the rules and their list together, so that the list cannot lose one.
macro_rules! rules {
    ($($rule:ident),* $(,)?) => {
        /// A point on which the two rule sets differ.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Rule { $($rule),* }

        impl Rule {
            pub const ALL: [Self; [$(Self::$rule),*].len()] = [$(Self::$rule),*];
        }
    };
}

rules! {
    ToHit, NegativeTotals, DamageCap, Shooting, MonsterShot, Might, WeakMind,
    MagicResistanceScope, Resistance, WillSave, MonsterMagicResistance, MonsterWillSave, Hypnotize, Mindless,
    SpecialLevel, SorcererClub, Regeneration, SpellPoints,
    Door, Chest, Bash, TrapLuck, TrapResistance, TrapHalving, Sober,
}

/// One bit for each rule that follows the DOS game. Mixing them shows which rule causes a difference.
///
/// ```
/// use mm1::rules::{Rule, Rules};
///
/// // A total of exactly 10 + AC misses by the guide, and hits in the game.
/// assert!(!Rules::GUIDE.hits(10, 3, 3));
/// assert!(Rules::GUIDE.flipped(Rule::ToHit).hits(10, 3, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules(u32);

impl Rules {
    pub const GUIDE: Self = Self(0);
    pub const DOS: Self = Self(u32::MAX);

    pub fn other(self) -> Self {
        Self(!self.0)
    }

    pub fn flipped(self, rule: Rule) -> Self {
        Self(self.0 ^ (1 << rule as u32))
    }

    pub fn dos(self, rule: Rule) -> bool {
        self.0 >> rule as u32 & 1 == 1
    }

    fn pick(self, rule: Rule, guide: i32, dos: i32) -> i32 {
        if self.dos(rule) { dos } else { guide }
    }

    /// The total that an attack roll must reach or beat, before AC.
    pub const TO_HIT: i32 = 10;

    /// Whether a total of exactly [`Self::TO_HIT`] + AC is enough.
    pub fn equal_hits(self) -> bool {
        self.dos(Rule::ToHit)
    }

    pub fn hits(self, d20: i32, modifier: i32, ac: i32) -> bool {
        if self.equal_hits() {
            d20 == 20 || (d20 > 1 && d20 + modifier >= Self::TO_HIT + ac)
        } else {
            d20 + modifier > Self::TO_HIT + ac
        }
    }

    /// An attack modifier, damage modifier or AC.
    pub fn total(self, sum: i32) -> i32 {
        self.pick(Rule::NegativeTotals, sum, sum.max(0))
    }

    pub fn action_damage(self, sum: usize) -> usize {
        if self.dos(Rule::DamageCap) { sum.min(255) } else { sum }
    }

    pub fn shots(self, attacks: i32) -> i32 {
        self.pick(Rule::Shooting, 1, attacks)
    }

    pub fn shot_carries_touch(self) -> bool {
        !self.dos(Rule::MonsterShot)
    }

    /// The values at which an attribute's bonus rises by 1, from −3 (or from −2, where the first is 0).
    pub fn thresholds(self, attribute: Attribute) -> &'static [i32] {
        match attribute {
            Attribute::Might if self.dos(Rule::Might) => &[5, 7, 9, 13, 15, 16, 17, 18, 19, 21, 23, 25, 27, 29, 35, 40],
            Attribute::Might => &[5, 7, 9, 13, 15, 16, 17, 18, 19, 21, 23, 25, 27, 30, 35, 40],
            Attribute::Intellect | Attribute::Personality if !self.dos(Rule::WeakMind) => {
                &[0, 7, 9, 13, 15, 17, 19, 21, 24, 27, 30, 35, 40]
            }
            Attribute::Intellect | Attribute::Personality | Attribute::Endurance => {
                &[5, 7, 9, 13, 15, 17, 19, 21, 24, 27, 30, 35, 40]
            }
            Attribute::Accuracy => &[5, 7, 9, 13, 16, 19, 24, 30, 35, 40],
            Attribute::Speed => &[5, 7, 9, 13, 15, 17, 19, 21, 25, 30, 35, 40],
            Attribute::Luck => &[0, 0, 0],
        }
    }

    pub fn bonus(self, attribute: Attribute, value: i32) -> i32 {
        let reached = self.thresholds(attribute).iter().take_while(|&&threshold| value >= threshold).count();
        Attribute::LOWEST_BONUS + reached as i32
    }

    pub fn next_threshold(self, attribute: Attribute, value: i32) -> Option<i32> {
        self.thresholds(attribute).iter().copied().find(|&threshold| threshold > value)
    }

    /// For a hostile spell whose table row is or is not `marked`.
    pub fn checks_magic_resistance(self, marked: bool) -> bool {
        marked || !self.dos(Rule::MagicResistanceScope)
    }

    pub fn resistance_roll(self, value: i32) -> ResistanceRoll {
        let penalty = self.pick(Rule::Resistance, 2, 3);
        let whole = 120;
        ResistanceRoll { value, penalty, whole, chance: Chance::ratio((value - penalty).min(118), whole) }
    }

    pub fn resistance(self, value: i32) -> Chance {
        self.resistance_roll(value).chance
    }

    pub fn will_save(self, percent: i32) -> Chance {
        Chance::ratio(percent.min(self.pick(Rule::WillSave, 100, 98)), 100)
    }

    pub fn monster_magic_roll(self, value: i32, caster_level: i32) -> ResistanceRoll {
        let penalty = self.pick(Rule::MonsterMagicResistance, 0, 1);
        let whole = 100 + caster_level;
        ResistanceRoll { value, penalty, whole, chance: Chance::ratio(value - penalty, whole) }
    }

    pub fn monster_magic_resistance(self, value: i32, caster_level: i32) -> Chance {
        self.monster_magic_roll(value, caster_level).chance
    }

    pub fn monster_will_save(self, level: i32) -> Chance {
        Chance::ratio(WillSave::of_monster(level).percent().min(self.pick(Rule::MonsterWillSave, 100, 99)), 100)
    }

    pub fn hypnotize_resistance(self) -> Resistance {
        if self.dos(Rule::Hypnotize) { Resistance::Paralysis } else { Resistance::Mind }
    }

    pub fn mindless_loses_turn(self) -> bool {
        self.dos(Rule::Mindless)
    }

    pub fn special_level(self) -> i32 {
        self.pick(Rule::SpecialLevel, 10, 12)
    }

    pub fn sorcerer_may_use_club(self) -> bool {
        self.dos(Rule::SorcererClub)
    }

    pub fn regenerated(self, hp: i32, base_hp: i32, rolled_hp: i32) -> i32 {
        (hp + 5).max(self.pick(Rule::Regeneration, base_hp, 0)).min(rolled_hp)
    }

    pub fn spell_points_per_level(self, bonus: i32) -> i32 {
        self.pick(Rule::SpellPoints, bonus.max(0), 3 + bonus)
    }

    /// These return a fraction's two parts, so that the page can show them.
    pub fn door(self, thievery: i32, lock: i32) -> (i32, i32) {
        if self.dos(Rule::Door) { (thievery - 4 * lock - 1, 100) } else { (thievery, 100 + lock) }
    }

    pub fn chest(self, thievery: i32) -> (i32, i32) {
        match self.dos(Rule::Chest) {
            false => (thievery, (thievery + 5).max(100)),
            true if thievery >= 100 => (thievery - 1, thievery + 5),
            true => (thievery - 1, 100),
        }
    }

    /// The guide gives no formula.
    pub fn bash(self, party_might: i32, bash_value: i32) -> Option<(i32, i32)> {
        self.dos(Rule::Bash).then(|| (101 + party_might.min(255) - bash_value, 100))
    }

    pub fn trap_luck(self, level_and_luck: i32) -> (i32, i32) {
        (level_and_luck - self.pick(Rule::TrapLuck, 0, 1), level_and_luck + 20)
    }

    /// The chance to resist a typed trap, and what that divides the damage by.
    pub fn trap_resistance(self, value: i32) -> (Chance, usize) {
        if self.dos(Rule::TrapResistance) { (Chance::ratio(value - 1, 100), 2) } else { (self.resistance(value), 4) }
    }

    pub fn trap_divisor(self) -> usize {
        self.pick(Rule::TrapHalving, 1, 2) as usize
    }

    pub fn sober(self, endurance: i32, drink: i32) -> (i32, i32) {
        match drink {
            ..=2 => (1, 1),
            _ if self.dos(Rule::Sober) => (endurance - 1, 10 + drink),
            _ => (endurance - 10 - drink, endurance),
        }
    }
}
