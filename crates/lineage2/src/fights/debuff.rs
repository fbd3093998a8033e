//! The chance that a debuff lands.

use super::battle::Hold;
use super::skill::Exchange;
use crate::catalogue::Active;
use crate::catalogue::Debuff;
use crate::character::shots::Spiritshots;
use crate::stats::bonus::BaseStat;
use odds::Chance;

/// The points that a debuff has over the stat that resists it, and over the target's level.
pub const STAT_ALLOWANCE: f64 = 30.0;
pub const LEVEL_ALLOWANCE: i32 = 3;

/// What the chance of a player's debuff, or a monster's, depends on.
pub(super) struct Hex<'a> {
    pub base_rate: f64,
    pub magic_level: i32,
    pub level_bonus: f64,
    pub is_magic: bool,
    pub resisted_by: BaseStat,
    pub resisted_as: &'a str,
}

/// A debuff's chance, with the terms that it comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landing {
    pub stat: i32,
    pub base: f64,
    pub shot: f64,
    pub magic: f64,
    pub resist: f64,
    /// In percent, before the limits.
    pub raw: f64,
    /// Whether the target is of a kind that it works on.
    pub applies: bool,
    pub chance: Chance,
    pub seconds: f64,
}

impl Exchange<'_> {
    pub fn landing(&self, debuff: &Debuff) -> Landing {
        let Debuff { base_rate, level_bonus, is_magic, resisted_by, resisted_as, .. } = *debuff;
        let magic_level = debuff.usage.magic_level;
        let landing = self.landing_of(&Hex { base_rate, magic_level, level_bonus, is_magic, resisted_by, resisted_as });
        let applies = match debuff.only {
            "undead" => self.target.is_undead,
            "monster" => !self.target.is_player,
            _ => true,
        };
        let is_halved = debuff.effect == "fear" && self.target.is_player;
        Landing {
            applies,
            chance: if applies { landing.chance } else { Chance::NEVER },
            seconds: if is_halved { debuff.seconds / 2.0 } else { debuff.seconds },
            ..landing
        }
    }

    /// On any target, and with no duration.
    pub(super) fn landing_of(&self, hex: &Hex) -> Landing {
        let (Self { attacker, target, rules, .. }, (_, level)) = (*self, self.attacker.levels(self.target));
        let stat = if hex.resisted_by == BaseStat::Con { target.con } else { target.men };
        let levels = f64::from(hex.magic_level - level + LEVEL_ALLOWANCE);
        let base = hex.base_rate + levels * hex.level_bonus + STAT_ALLOWANCE - f64::from(stat);
        let shot = if attacker.spiritshots == Spiritshots::Blessed { 4.0 } else { 1.0 };
        let magic = if hex.is_magic {
            rules.debuff_magic * (attacker.fighter.matk * shot).sqrt() / target.fighter.mdef
        } else {
            1.0
        };
        let resist = target.factor(target.vulnerability(hex.resisted_as, "_vuln")) * target.factor("debuff_vuln");
        let raw = base * magic * resist;
        let chance =
            if resist > 0.0 { Chance::percent(raw.max(rules.debuff_min).min(rules.debuff_max)) } else { Chance::NEVER };
        Landing { stat, base, shot, magic, resist, raw, applies: true, chance, seconds: 0.0 }
    }
}

impl Active {
    /// Whether it stuns, paralyses or puts to sleep.
    pub fn holds(&self) -> bool {
        self.debuff.is_some_and(|debuff| Hold::of(debuff.effect).is_some())
    }
}
