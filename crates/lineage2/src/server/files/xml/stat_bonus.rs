//! `statBonus.xml` of the L2J family.

use super::{Fate, Parser, Tag};
use crate::server::rows::insert;
use crate::stats::bonus::{BaseStat, Entries, TableKind};

impl Parser {
    pub(super) fn stat_bonus(&mut self, tag: &Tag) -> bool {
        if tag.name != "stat" || tag.text("bonus").is_none() {
            return false;
        }
        let (_, rows) = self.stat.get_or_insert_with(|| (tag.parent.to_owned(), Some(Entries::new())));
        *rows = rows.take().and_then(|rows| with_bonus(rows, tag));
        true
    }

    pub(super) fn close_stat(&mut self, name: &str) {
        let Some((_, rows)) = self.stat.take_if(|(open, _)| open == name) else { return };
        let shown = name.to_uppercase();
        match (BaseStat::from_key(name), rows.filter(|rows| !rows.is_empty())) {
            _ if name == "luc" => self.skip(&shown, "", Fate::NotAMultiplier),
            (None, _) => self.skip(&shown, "", Fate::AnotherMatter),
            (_, None) => self.skip(&shown, "", Fate::Unreadable),
            (Some(stat), Some(rows)) => {
                self.file.tables.0.retain(|(earlier, _)| *earlier != TableKind::Stat(stat));
                self.file.tables.0.push((TableKind::Stat(stat), rows));
            }
        }
    }
}

/// Only the values that a base stat can have are kept, or the link would be twice as long.
fn with_bonus(mut rows: Entries, tag: &Tag) -> Option<Entries> {
    let (value, multiplier) = (tag.number("value")?, tag.number("bonus")?);
    if (f64::from(BaseStat::RANGE.0)..=f64::from(BaseStat::RANGE.1)).contains(&value) {
        insert(&mut rows, TableKind::Stat(BaseStat::Str), value, (multiplier - 1.0) * 100.0).ok()?;
    }
    Some(rows)
}
