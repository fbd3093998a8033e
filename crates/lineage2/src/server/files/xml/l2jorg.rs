//! `enchantment.xml` of L2jOrg.

use super::{Parser, Row, Tag};

/// `from` and `until` are levels before the attempt, and either may be left out.
fn row(tag: &Tag) -> Option<Row> {
    let level = |name, omitted| if tag.text(name).is_some() { tag.whole(name) } else { Some(omitted) };
    Some((level("from", 0)?, level("until", usize::MAX)?, tag.number("chance").filter(|chance| *chance >= 0.0)?))
}

impl Parser {
    pub(super) fn l2jorg(&mut self, tag: &Tag) -> bool {
        match (tag.parent, tag.name) {
            (_, "chance-group") => {
                self.filling.clear();
                self.open_group(tag.text("name").unwrap_or_default());
            }
            ("chance-group", "enchant") => self.add_row(0, row(tag)),
            ("enchantment", "group") => self.scroll_group = tag.whole("id").unwrap_or(0),
            ("group", "enchant-chance") => {
                self.bound = (tag.text("group").unwrap_or_default(), tag.flag("magic-weapon"))
            }
            ("enchantment", "scroll") => self.add_scroll(tag, "group", "max-enchant"),
            _ => return false,
        }
        true
    }

    pub(super) fn l2jorg_slots(&mut self, slots: &str) {
        for slot in slots.split_whitespace().take(100) {
            self.bind_slot(slot, self.bound.1);
        }
    }
}
