//! The kinds of item that are compounded, and their rates.

use super::ladder::percents;
use odds::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jewels {
    Main,
    Essence,
    MainSoulCrystals,
    EssencePendants,
    EssenceBrooches,
    Classic,
    ClassicDolls,
    /// With rates that the player types.
    Custom,
}

impl Jewels {
    /// As links and the table of rates spell it.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Main => "main_jewel",
            Self::Essence => "essence_jewel",
            Self::MainSoulCrystals => "main_soul_crystal",
            Self::EssencePendants => "essence_pendant",
            Self::EssenceBrooches => "essence_brooch",
            Self::Classic => "classic_jewel",
            Self::ClassicDolls => "classic_doll",
            Self::Custom => "custom",
        }
    }

    /// The percent of each step from level 1. The table has none for [`Self::Custom`].
    pub fn percents(self) -> Option<Vec<f64>> {
        let table = Table::new("compound_rates", include_str!("../../data/compound_rates.tsv"));
        let presets = table.read_built_in(|record| Ok((record.text("rates")?, record.with("percents", percents)?)));
        presets.into_iter().find(|(key, _)| *key == self.key()).map(|(_, percents)| percents)
    }
}
