//! A server, and what is derived from its version.

use lineage2::character::typical_buffs::Buffer;
use lineage2::fights::formulas::Formulas;
use lineage2::fights::skill::SkillConstants;
use lineage2::hunting::ManaPotion;
use lineage2::items::crafting::ByItem;
use lineage2::items::loot_rates::LootRates;
use lineage2::items::reward::Reward;
use lineage2::server::enchant_rates::EnchantRates;
use lineage2::server::files::Multiplier;
use lineage2::server::version::Version;
use lineage2::stats::bonus::{Entries, TableKind, Tables};
use lineage2::upgrades::jewels::Jewels;
use lineage2::upgrades::ladder::Ladder;

#[derive(Clone, Default)]
pub struct Server {
    /// The name of the edition whose tables it has, if any.
    pub edition: String,
    pub version: Version,
    /// Nothing while it follows the version.
    pub luck: Option<bool>,
    pub enchant_rates: EnchantRates,
    /// Nothing while they follow the version.
    pub jewels: Option<Jewels>,
    pub custom_jewels: Vec<f64>,
    pub tables: Tables,
    pub formulas: Formulas,
    pub buff_slots: usize,
    pub has_buffer: bool,
    pub mana_potion: ManaPotion,
    pub skill_constants: SkillConstants,
    pub loot_rates: LootRates,
    pub reward_rates: Reward,
    /// Of Interlude's items.
    pub item_prices: ByItem,
}

impl Server {
    pub fn has_luck(&self) -> bool {
        self.luck.unwrap_or(!self.version.is_luckless())
    }

    pub fn set_luck(&mut self, has_luck: bool) {
        let is_as_the_version = has_luck != self.version.is_luckless();
        self.luck = if is_as_the_version { None } else { Some(has_luck) };
    }

    pub fn buffer(&self) -> Buffer {
        Buffer { exists: self.has_buffer, slots: self.buff_slots }
    }

    pub fn jewels(&self) -> Jewels {
        self.jewels.unwrap_or(self.version.jewels()[0])
    }

    /// The percent of each step from level 1.
    pub fn jewel_rates(&self) -> Vec<f64> {
        self.jewels().percents().unwrap_or_else(|| self.custom_jewels.clone())
    }

    /// See [`EnchantRates::items`].
    pub fn items(&self) -> Vec<&str> {
        self.enchant_rates.items(self.version)
    }

    /// See [`EnchantRates::nearest_item`].
    pub fn nearest_item<'a>(&'a self, item: &'a str) -> &'a str {
        self.enchant_rates.nearest_item(self.version, item)
    }

    /// See [`EnchantRates::ladder`].
    pub fn ladder(&self, item: &str) -> Option<Ladder> {
        self.enchant_rates.ladder(self.version, item)
    }

    pub fn multiplier(&self, kind: Multiplier) -> f64 {
        match kind {
            Multiplier::Experience => self.reward_rates.exp,
            Multiplier::Sp => self.reward_rates.sp,
            Multiplier::Adena => self.reward_rates.adena,
            Multiplier::SealStones => self.reward_rates.ancient_adena,
            Multiplier::Drop => self.loot_rates.drop.chance,
            Multiplier::DropAmount => self.loot_rates.drop.amount,
            Multiplier::Spoil => self.loot_rates.spoil.chance,
            Multiplier::SpoilAmount => self.loot_rates.spoil.amount,
            Multiplier::Raid => self.loot_rates.raid.chance,
            Multiplier::RaidAmount => self.loot_rates.raid.amount,
        }
    }

    pub fn set_multiplier(&mut self, kind: Multiplier, times: f64) {
        match kind {
            Multiplier::Experience => self.reward_rates.exp = times,
            Multiplier::Sp => self.reward_rates.sp = times,
            Multiplier::Adena => self.reward_rates.adena = times,
            Multiplier::SealStones => self.reward_rates.ancient_adena = times,
            Multiplier::Drop => self.loot_rates.drop.chance = times,
            Multiplier::DropAmount => self.loot_rates.drop.amount = times,
            Multiplier::Spoil => self.loot_rates.spoil.chance = times,
            Multiplier::SpoilAmount => self.loot_rates.spoil.amount = times,
            Multiplier::Raid => self.loot_rates.raid.chance = times,
            Multiplier::RaidAmount => self.loot_rates.raid.amount = times,
        }
    }

    /// The 5 of a "×5 server", if its rates are all alike.
    pub fn common_rate(&self) -> Option<f64> {
        let rate = self.reward_rates.exp;
        Multiplier::RATES.iter().all(|&kind| self.multiplier(kind) == rate).then_some(rate)
    }

    pub fn set_table(&mut self, kind: TableKind, entries: Option<Entries>) {
        self.tables.0.retain(|(loaded, _)| *loaded != kind);
        if let Some(entries) = entries {
            self.tables.0.push((kind, entries));
        }
    }
}
