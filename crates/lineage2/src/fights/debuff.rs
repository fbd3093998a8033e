//! The chance that a debuff lands.

use super::skill::Exchange;
use crate::catalogue::Debuff;
use crate::character::shots::Spiritshots;
use crate::stats::bonus::BaseStat;
use odds::Chance;

/// The points that a debuff has over the stat that resists it, and over the target's level.
pub const STAT_ALLOWANCE: f64 = 30.0;
pub const LEVEL_ALLOWANCE: i32 = 3;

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
        let (Self { attacker, target, rules, .. }, (_, level)) = (*self, self.attacker.levels(self.target));
        let stat = if debuff.resisted_by == BaseStat::Con { target.con } else { target.men };
        let levels = f64::from(debuff.usage.magic_level - level + LEVEL_ALLOWANCE);
        let base = debuff.base_rate + levels * debuff.level_bonus + STAT_ALLOWANCE - f64::from(stat);
        let shot = if attacker.spiritshots == Spiritshots::Blessed { 4.0 } else { 1.0 };
        let magic = if debuff.is_magic {
            rules.debuff_magic * (attacker.fighter.matk * shot).sqrt() / target.fighter.mdef
        } else {
            1.0
        };
        let resist = (target.product(&format!("{}_vuln", debuff.resisted_as)) * target.product("debuff_vuln")).value();
        let applies = match debuff.only {
            "undead" => target.is_undead,
            "monster" => !target.is_player,
            _ => true,
        };
        let raw = base * magic * resist;
        let chance = if applies && resist > 0.0 {
            Chance::percent(raw.max(rules.debuff_min).min(rules.debuff_max))
        } else {
            Chance::NEVER
        };
        let seconds = if debuff.effect == "fear" && target.is_player { debuff.seconds / 2.0 } else { debuff.seconds };
        Landing { stat, base, shot, magic, resist, raw, applies, chance, seconds }
    }
}
