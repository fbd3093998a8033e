//! Each item's ladder on a server: the version's, with what the player has typed over it.

use super::files::{List, ladder_of};
use super::version::Version;
use crate::upgrades::ladder::{Ladder, ScrollRates, preset, preset_items};
use crate::upgrades::scroll::Scroll;

/// All that the player has typed or loaded. What belongs to one version is kept while another is chosen.
#[derive(Clone, Default)]
pub struct EnchantRates {
    /// The normal scroll's percents for [`Version::Custom`].
    pub custom: Vec<f64>,
    /// The lists for [`Version::Files`].
    pub files: Vec<List>,
    /// See [`Ladder::blessed_floor`]. Only files give it.
    pub blessed_floor: usize,
    /// For every item, in the order of [`Scroll::OTHERS`]. An empty list changes nothing.
    pub scrolls: [ScrollRates; 4],
    /// Whether a version was chosen after `scrolls` were typed. They then count only for [`Version::Custom`].
    pub scrolls_set_aside: bool,
    /// From the lowest step up.
    pub changes: Vec<RateChange>,
}

/// Where one rate stands.
#[derive(Clone, Debug, PartialEq)]
pub struct RateCell {
    pub version: Version,
    pub item: String,
    pub scroll: Scroll,
    pub level: usize,
}

/// One rate that the player has typed in place of the version's.
#[derive(Clone, Debug, PartialEq)]
pub struct RateChange {
    pub cell: RateCell,
    /// With none, the scroll has the normal scroll's rate, or the normal scroll's ladder ends here.
    pub percent: Option<f64>,
}

impl EnchantRates {
    /// The keys of the items that have rates. [`Version::Custom`] tells no items apart, and has none.
    pub fn items(&self, version: Version) -> Vec<&str> {
        if version != Version::Files {
            return preset_items(version.key());
        }
        self.files.iter().filter(|list| list.scroll == Scroll::Normal).map(|list| list.item.as_str()).collect()
    }

    /// The item itself if it has rates, and else the one most like it that has.
    pub fn nearest_item<'a>(&'a self, version: Version, item: &'a str) -> &'a str {
        let items = self.items(version);
        let below_r_grade = item.strip_prefix("r_").unwrap_or(item);
        let plainest = if item.ends_with("weapon") { "weapon" } else { "armor" };
        let nearest = [item, below_r_grade, plainest].into_iter().find(|near| items.contains(near));
        nearest.or(items.first().copied()).unwrap_or(item)
    }

    pub fn scrolls_count(&self, version: Version) -> bool {
        version == Version::Custom || !self.scrolls_set_aside
    }

    pub fn changes_to(&self, version: Version) -> impl Iterator<Item = &RateChange> {
        self.changes.iter().filter(move |change| change.cell.version == version)
    }

    /// An item's rates with every scroll.
    pub fn ladder(&self, version: Version, item: &str) -> Option<Ladder> {
        let mut ladder = match version {
            Version::Custom if self.custom.is_empty() => return None,
            Version::Custom => Ladder::new(&self.custom),
            Version::Files => Ladder { blessed_floor: self.blessed_floor, ..ladder_of(&self.files, item)? },
            _ => Ladder::new(&preset(version.key(), item)?),
        };
        for (scroll, rates) in Scroll::OTHERS.into_iter().zip(&self.scrolls) {
            if self.scrolls_count(version) && !rates.is_empty() {
                ladder.other_scrolls.push((scroll, rates.clone()));
            }
        }
        for RateChange { cell, percent } in self.changes_to(version).filter(|change| change.cell.item == item) {
            ladder.set_rate(cell.scroll, cell.level, *percent);
        }
        Some(ladder)
    }

    /// Changes one rate, and no other.
    pub fn change(&mut self, change: RateChange) {
        let RateChange { cell, percent } = &change;
        if cell.version == Version::Custom {
            return self.change_custom(cell, *percent);
        }
        self.changes.retain(|earlier| earlier.cell != *cell);
        let Some(unchanged) = self.ladder(cell.version, &cell.item) else { return };
        if unchanged.listed_rate(cell.scroll, cell.level) != *percent {
            let place = self.changes.partition_point(|earlier| earlier.cell.level <= cell.level);
            self.changes.insert(place, change);
        }
    }

    /// The custom lists are the player's already, so they change in place.
    fn change_custom(&mut self, cell: &RateCell, percent: Option<f64>) {
        let mut ladder = self.ladder(Version::Custom, &cell.item).unwrap_or_default();
        ladder.set_rate(cell.scroll, cell.level, percent);
        match Scroll::OTHERS.iter().position(|&scroll| scroll == cell.scroll) {
            Some(place) => self.scrolls[place] = ladder.rates_of(cell.scroll).cloned().unwrap_or_default(),
            None => self.custom = ladder.normal,
        }
    }

    pub fn forget_changes(&mut self, version: Version) {
        self.changes.retain(|change| change.cell.version != version);
    }
}
