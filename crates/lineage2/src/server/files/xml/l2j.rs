//! `EnchantItemGroups.xml` and `EnchantItemData.xml` of L2J, Mobius and Sunrise.

use super::{Parser, Tag};

impl Parser {
    pub(super) fn l2j(&mut self, tag: &Tag) -> bool {
        match (tag.parent, tag.name) {
            (_, "enchantrategroup") => {
                self.file.groups.needs_scrolls = true;
                self.filling.clear();
                self.open_group(tag.text("name").unwrap_or_default());
            }
            ("enchantrategroup", "current") => self.add_row(0, tag.row("enchant", 0, tag.number("chance"))),
            (_, "enchantscrollgroup") => self.scroll_group = tag.whole("id").unwrap_or(0),
            ("enchantscrollgroup", "enchantrate") => self.bound = (tag.text("group").unwrap_or_default(), None),
            ("enchantrate", "item") => self.bind_slot(&tag.text("slot").unwrap_or_default(), tag.flag("magicWeapon")),
            ("list", "enchant") if tag.text("id").is_some() => self.add_scroll(tag, "scrollGroupId", "maxEnchant"),
            _ => return false,
        }
        true
    }
}
