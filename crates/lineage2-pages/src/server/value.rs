//! A server, and what is derived from its version.

use lineage2::fights::formulas::Formulas;
use lineage2::fights::skill::SkillConstants;
use lineage2::items::crafting::ByItem;
use lineage2::items::reward::Reward;
use lineage2::server::enchant_rates::EnchantRates;
use lineage2::server::version::Version;
use lineage2::stats::bonus::{Entries, TableKind, Tables};
use lineage2::upgrades::jewels::Jewels;
use lineage2::upgrades::ladder::Ladder;

#[derive(Clone, Default)]
pub struct Server {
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
    pub skill_constants: SkillConstants,
    pub drop_rate: f64,
    pub spoil_rate: f64,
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

    pub fn set_table(&mut self, kind: TableKind, entries: Option<Entries>) {
        self.tables.0.retain(|(loaded, _)| *loaded != kind);
        if let Some(entries) = entries {
            self.tables.0.push((kind, entries));
        }
    }
}
