//! The enchant rates that were changed by hand, as a link carries them: `main.brooch.blessed.1:12.5`.

use super::custom_rates::rate;
use super::rate_lists::is_item_key;
use engine::input::number::quoted;
use engine::input::{entries, joined};
use engine::{Say, say};
use lineage2::server::enchant_rates::{RateCell, RateChange};
use lineage2::server::version::Version;
use lineage2::upgrades::ladder::MAX_STEPS;
use lineage2::upgrades::scroll::Scroll;

const EMPTY_CELL: &str = "none";

fn cell(text: &str) -> Option<RateCell> {
    let [version, item, scroll, level] = text.split('.').collect::<Vec<_>>()[..] else { return None };
    // Custom rates are changed in their lists.
    let version = Version::ALL.into_iter().find(|known| known.key() == version && *known != Version::Custom)?;
    let scroll = Scroll::KINDS.into_iter().find(|known| known.key() == scroll)?;
    let level = level.parse().ok().filter(|&level| level < MAX_STEPS)?;
    if is_item_key(item) { Some(RateCell { version, item: item.to_owned(), scroll, level }) } else { None }
}

pub fn parse(text: &str) -> Result<Vec<RateChange>, Say> {
    let mut changes = Vec::new();
    for entry in entries(&text.to_lowercase()) {
        let unreadable = || say!("“{0}” is not like main.brooch.blessed.1:12.5.", quoted(entry));
        let (place, percent) = entry.split_once(':').ok_or_else(unreadable)?;
        let cell = cell(place).ok_or_else(unreadable)?;
        let percent = if percent == EMPTY_CELL { None } else { Some(rate(percent)?) };
        changes.push(RateChange { cell, percent });
    }
    Ok(odds::sorted_by_key(changes, |change| change.cell.level))
}

pub fn spell(changes: &[RateChange]) -> String {
    joined(changes.iter().map(|RateChange { cell, percent }| {
        let percent = percent.map_or(EMPTY_CELL.to_owned(), |percent| percent.to_string());
        format!("{}.{}.{}.{}:{percent}", cell.version.key(), cell.item, cell.scroll.key(), cell.level)
    }))
}
