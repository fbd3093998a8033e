//! Files that are a list of scrolls: an aCis add-on's `enchants.xml`, and `enchant_items.xml` of Lucera 2.

use super::{Fate, Parser, Tag};
use crate::server::files::groups;
use crate::server::rows::number;

/// The add-on's lists of chances from +0, with the items that each is for.
const WEAPON_LISTS: [(&str, &[&str]); 3] =
    [("rate", &["weapon", "mage_weapon"]), ("rateF", &["weapon"]), ("rateM", &["mage_weapon"])];
const ARMOR_LISTS: [(&str, &[&str]); 2] = [("rate", &["armor", "jewelry"]), ("rate", &["full_armor"])];
/// The add-on has this in its code.
const SAFE_FULL_ARMOR: usize = 4;

impl Parser {
    pub(super) fn scroll(&mut self, tag: &Tag) -> bool {
        match (tag.parent, tag.name) {
            ("list", "scroll") if tag.text("grade").is_some() && tag.whole::<u32>("id").is_some() => {
                self.add_scroll(tag, "id", "max");
                // Lucera 2 multiplies by it, in a way that its file does not make clear.
                if tag.number("chance_bonus").is_some_and(|bonus| bonus != 0.0) {
                    self.skip_of_scroll(tag, "chance_bonus");
                }
            }
            ("scroll", "levels") => {
                if let Some(scroll) = self.file.scrolls.last_mut() {
                    scroll.highest = tag.whole("max");
                }
                return false;
            }
            ("scroll", "settings") if tag.text("return").is_some() => {
                match (self.file.scrolls.last_mut(), tag.whole("return")) {
                    (Some(scroll), Some(floor)) => scroll.floor = Some(floor),
                    _ => self.skip_of_scroll(tag, "return"),
                }
            }
            ("scroll", "chances") => self.add_lists(tag),
            _ => return false,
        }
        true
    }

    fn skip_of_scroll(&mut self, tag: &Tag, attribute: &str) {
        if let Some(id) = self.file.scrolls.last().map(|scroll| scroll.id).filter(|&id| groups::is_read(id)) {
            self.skip(&format!("scroll {id} {attribute}"), &tag.text(attribute).unwrap_or_default(), Fate::NotModelled);
        }
    }

    /// Each scroll is a scroll group of its own, and its list's length is its highest level.
    fn add_lists(&mut self, tag: &Tag) {
        let Some(id) = self.file.scrolls.last().map(|scroll| scroll.id) else { return };
        for (attribute, items) in WEAPON_LISTS.into_iter().chain(ARMOR_LISTS) {
            let Some(list) = tag.text(attribute) else { continue };
            let name = format!("scroll {id} {attribute} {}", items[0]);
            self.filling.clear();
            self.bind(id, items, &name);
            self.open_group(name);
            if items == ["full_armor"] {
                self.add_row(0, Some((0, SAFE_FULL_ARMOR - 1, 100.0)));
            }
            for (level, chance) in list.split(';').filter(|chance| !chance.trim().is_empty()).enumerate() {
                self.add_row(0, number(chance).filter(|chance| *chance >= 0.0).map(|chance| (level, level, chance)));
            }
            self.end_rows(0);
        }
    }
}
