//! `enchant_items.xml` of L2Scripts, where each scroll names a variation of chances.

use super::{Parser, Tag};

/// A variation's chances, with the items that each is for. Those after the first fall back on it.
const CHANCES: [(&str, &[&str]); 3] = [
    ("base_chance", &["weapon", "armor", "jewelry"]),
    ("magic_weapon_chance", &["mage_weapon"]),
    ("full_body_armor_chance", &["full_armor"]),
];

impl Parser {
    pub(super) fn l2scripts(&mut self, tag: &Tag) -> bool {
        match (tag.parent, tag.name) {
            // Augmentation has variations too.
            ("chance_variations", "variation") => {
                self.filling.clear();
                self.scroll_group = tag.whole("id").unwrap_or(0);
                for (chance, items) in CHANCES {
                    let name = format!("variation {} {chance}", self.scroll_group);
                    self.bind(self.scroll_group, items, &name);
                    self.open_group(name);
                }
            }
            ("variation", "enchant") => self.add_variation_row(tag),
            (_, "default") if tag.text("max_enchant").is_some() => self.highest = tag.whole("max_enchant"),
            (_, "enchant_scroll") => self.add_scroll(tag, "variation", "max_enchant"),
            _ => return false,
        }
        true
    }

    fn add_variation_row(&mut self, tag: &Tag) {
        for (place, (name, _)) in CHANCES.iter().enumerate() {
            let name = if tag.text(name).is_some() { name } else { CHANCES[0].0 };
            self.add_row(place, tag.row("level", 1, tag.number(name)));
        }
        // In a file with no scrolls, the first variation that has a weapon's or an armor's own chance is theirs.
        for (place, items) in [(1, &["weapon"][..]), (2, &["armor", "jewelry"])] {
            let (name, own_items) = CHANCES[place];
            let mut bindings = self.file.groups.bindings.iter();
            let is_taken = bindings.any(|binding| binding.scroll_group == 0 && binding.item == items[0]);
            if tag.text(name).is_some() && !is_taken {
                let [base, own] = [0, place].map(|place| self.filling.get(place).cloned().unwrap_or_default());
                self.bind(0, items, &base);
                self.bind(0, own_items, &own);
            }
        }
    }
}
