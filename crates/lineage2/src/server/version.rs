//! A server's version, and what follows from it.

use crate::upgrades::jewels::Jewels;
use crate::upgrades::scroll::Scroll;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Version {
    #[default]
    Modern,
    Main,
    Essence,
    HighFive,
    GraciaFinal,
    Interlude,
    C4,
    /// One list of enchant rates for every item, which the player types.
    Custom,
    /// The enchant rates of the server's files.
    Files,
}

impl Version {
    pub const ALL: [Self; 9] = [
        Self::Modern,
        Self::Main,
        Self::Essence,
        Self::HighFive,
        Self::GraciaFinal,
        Self::Interlude,
        Self::C4,
        Self::Custom,
        Self::Files,
    ];

    /// As links and the table of rates spell it.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Modern => "modern",
            Self::Main => "main",
            Self::Essence => "essence",
            Self::HighFive => "high_five",
            Self::GraciaFinal => "gracia_final",
            Self::Interlude => "interlude",
            Self::C4 => "c4",
            Self::Custom => "custom",
            Self::Files => "files",
        }
    }

    /// Whether its enchant rates are in our tables.
    pub fn is_preset(self) -> bool {
        !matches!(self, Self::Custom | Self::Files)
    }

    /// Whether it is known to have no LUC. Typed rates and files do not say.
    pub fn is_luckless(self) -> bool {
        matches!(self, Self::Essence | Self::HighFive | Self::GraciaFinal | Self::Interlude | Self::C4)
    }

    /// Ancient, giant's and drop-one scrolls, and lucky stones.
    pub fn has_late_scrolls(self) -> bool {
        !matches!(self, Self::Interlude | Self::C4)
    }

    pub fn has_scroll(self, scroll: Scroll) -> bool {
        matches!(scroll, Scroll::Normal | Scroll::Blessed) || self.has_late_scrolls()
    }

    /// What can be compounded, the usual kind first.
    pub fn jewels(self) -> &'static [Jewels] {
        use Jewels::{
            Classic, ClassicDolls, Custom, Essence, EssenceBrooches, EssencePendants, Main, MainSoulCrystals,
        };
        match self {
            Self::Modern | Self::Main => &[Main, MainSoulCrystals, Custom],
            // Essence grew out of Classic, which is no version here.
            Self::Essence => &[Essence, EssencePendants, EssenceBrooches, Classic, ClassicDolls, Custom],
            // The older chronicles had no compounding, so a server that adds it may have any kind.
            _ => &[Main, MainSoulCrystals, Essence, EssencePendants, EssenceBrooches, Classic, ClassicDolls, Custom],
        }
    }
}
