//! All about a hunt but the build, and what a kill gives there.

use crate::catalogue::{ItemId, Monster};
use crate::character::build::Build;
use crate::character::setting::Setting;
use crate::fights::formulas::Formulas;
use crate::fights::skill::SkillConstants;
use crate::items::crafting::{ByItem, Prices};
use crate::items::loot_rates::LootRates;
use crate::items::reward::Reward;
use crate::items::world::Spoil;
use crate::items::world::World;

/// What a hunt is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Experience,
    Income,
}

/// A private server's own item.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ManaPotion {
    /// 0 on a server that has none.
    pub mp: f64,
    pub reuse_seconds: f64,
    pub price: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Conditions {
    pub world: &'static World,
    pub formulas: Formulas,
    pub rules: SkillConstants,
    pub setting: Setting,
    pub reward_rates: Reward,
    pub loot_rates: LootRates,
    pub prices: ByItem,
    pub mana_potion: ManaPotion,
}

/// What one kill gives on average, with its minions. Loot and spoil are at what they sell for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gain {
    pub exp: f64,
    pub sp: f64,
    pub adena: f64,
    pub ancient_adena: f64,
    pub loot: f64,
    pub spoil: f64,
}

/// The mean of an item that is gathered.
#[derive(Clone, Copy, Debug)]
pub struct Haul {
    pub item: ItemId,
    pub pieces: f64,
    /// That those come in.
    pub drops: f64,
}

impl Haul {
    pub fn times(self, factor: f64) -> Self {
        Self { pieces: self.pieces * factor, drops: self.drops * factor, ..self }
    }
}

impl Gain {
    pub fn worth(&self) -> f64 {
        self.adena + self.ancient_adena + self.loot + self.spoil
    }

    /// With so many times another.
    pub fn plus(self, other: Self, times: f64) -> Self {
        Self {
            exp: self.exp + times * other.exp,
            sp: self.sp + times * other.sp,
            adena: self.adena + times * other.adena,
            ancient_adena: self.ancient_adena + times * other.ancient_adena,
            loot: self.loot + times * other.loot,
            spoil: self.spoil + times * other.spoil,
        }
    }
}

impl Monster {
    /// Each with how many.
    pub fn minions(&'static self, world: &'static World) -> impl Iterator<Item = (&'static Self, f64)> {
        self.habits.minions.iter().filter_map(|&(id, count)| Some((world.monster(id)?, count.into())))
    }

    /// Itself, and that share of its minions.
    pub fn band(&'static self, world: &'static World, share: f64) -> impl Iterator<Item = (&'static Self, f64)> {
        [(self, 1.0)].into_iter().chain(self.minions(world).map(move |(minion, count)| (minion, count * share)))
    }
}

impl Conditions {
    /// The skill, if the class has it by this level.
    pub fn spoil_of(&self, build: &Build) -> Option<&'static Spoil> {
        let learnt = build.catalogue.learnt(build.class, build.level);
        self.world.upkeep.spoil.iter().find(|spoil| learnt.contains(&spoil.skill))
    }

    pub fn prices(&self) -> Prices<'_> {
        Prices { world: self.world, typed: &self.prices }
    }

    /// What one monster drops or is spoiled of, for a character of that level.
    pub fn items(&self, monster: &Monster, level: i32, is_spoil: bool) -> impl Iterator<Item = Haul> {
        let rolls = self.world.loot_of(monster.id).iter().filter(move |loot| loot.is_spoil == is_spoil);
        rolls.map(move |loot| Haul {
            item: loot.item,
            pieces: self.loot_rates.yielded(loot, monster, Some(level)),
            drops: self.loot_rates.drops(loot, monster, Some(level)),
        })
    }
}
