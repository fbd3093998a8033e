//! A server's rates of drops and spoil, and which of them a monster's item has.

use super::drops::{RateRule, Yield};
use super::reward::{FREE_LEVELS, share_looted};
use super::world::Loot;
use crate::catalogue::{ItemId, Monster};

/// A raid boss's drops shrink sooner than a monster's.
const FREE_RAID_LEVELS: i32 = 2;

/// The multipliers of a drop's chance and of its count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LootRate {
    pub chance: f64,
    pub amount: f64,
}

impl Default for LootRate {
    fn default() -> Self {
        Self { chance: 1.0, amount: 1.0 }
    }
}

/// An item's own multipliers. Where it has none, it has those of the monster's other drops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ItemRate {
    pub item: ItemId,
    pub chance: Option<f64>,
    pub amount: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LootRates {
    pub rule: RateRule,
    pub drop: LootRate,
    pub spoil: LootRate,
    pub raid: LootRate,
    /// They count for drops, and not for spoil.
    pub items: Vec<ItemRate>,
}

impl LootRates {
    /// That of a monster's items that have none of their own.
    pub fn usual(&self, monster: &Monster, is_spoil: bool) -> LootRate {
        match (is_spoil, monster.details.raid) {
            (true, _) => self.spoil,
            (false, true) => self.raid,
            (false, false) => self.drop,
        }
    }

    pub fn of(&self, loot: &Loot, monster: &Monster) -> LootRate {
        let usual = self.usual(monster, loot.is_spoil);
        match self.items.iter().rfind(|own| own.item == loot.item && !loot.is_spoil) {
            Some(own) => {
                LootRate { chance: own.chance.unwrap_or(usual.chance), amount: own.amount.unwrap_or(usual.amount) }
            }
            None => usual,
        }
    }

    /// For a character near the monster's level.
    pub fn one_kill(&self, loot: &Loot, monster: &Monster) -> Yield {
        Yield::new(loot.percent, self.of(loot, monster).chance, self.rule)
    }

    /// The mean number of drops from one kill, with the penalty for a character of a known level.
    pub fn drops(&self, loot: &Loot, monster: &Monster, level: Option<i32>) -> f64 {
        let free = if monster.details.raid { FREE_RAID_LEVELS } else { FREE_LEVELS };
        self.one_kill(loot, monster).mean() * share_looted(level.map_or(0, |level| level - monster.level - free))
    }

    /// The mean count of pieces from one kill.
    pub fn yielded(&self, loot: &Loot, monster: &Monster, level: Option<i32>) -> f64 {
        self.drops(loot, monster, level) * self.of(loot, monster).amount * loot.mean_count()
    }
}
