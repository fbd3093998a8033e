//! A visit: what somebody else's link names, and whatever the player does to that. It lasts as long as the tab.

use crate::{Store, storage};
use engine::{Link, Page};
use serde::{Deserialize, Serialize};

const PREFIX: &str = "lady-luck:visit:";
/// What is left in a visit's place once it has become the player's own.
const KEPT: &str = "kept";
/// Back to an older visit opens its address afresh.
const MOST_VISITS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub id: u64,
    /// The pages that show exactly what the link says: there, whatever it does not name is at its default.
    pub pages: Vec<String>,
    /// Each stands in place of the player's record of that name, on every page. One with no query is the example.
    pub records: Vec<(String, Option<String>)>,
    /// The records that the player has taken back, by importing a file.
    pub own: Vec<String>,
}

/// What a tab remembers of a visit.
pub enum Remembered {
    Open(Visit),
    Kept,
    Forgotten,
}

fn key(id: u64) -> String {
    format!("{PREFIX}{id:020}")
}

impl Visit {
    pub fn of_link(id: u64, page: Page, link: &Link) -> Self {
        let named = |(key, record): (&str, Link)| (storage::record(page.calculator, key), Some(record.query()));
        let records = page.named_by(link).into_iter().map(named).collect();
        Self { id, pages: vec![page.calculator.route.to_owned()], records, own: Vec::new() }
    }

    pub fn of_example(id: u64, page: Page) -> Self {
        let records = page.calculator.records().into_iter().map(|key| (storage::record(page.calculator, key), None));
        Self { id, records: records.collect(), ..Self::default() }
    }

    /// What it shows on a page in place of one of the player's records, if anything.
    pub fn shows(&self, route: &str, name: &str) -> Option<Option<Link>> {
        let named =
            self.records.iter().find(|(own, _)| own == name).map(|(_, query)| query.as_deref().map(Link::from_query));
        let is_exact = self.pages.iter().any(|page| page == route) && self.own.iter().all(|own| own != name);
        named.or(is_exact.then(|| Some(Link::default())))
    }

    pub fn set(&mut self, name: &str, record: Option<&Link>) {
        self.records.retain(|(own, _)| own != name);
        self.records.push((name.to_owned(), record.map(Link::query)));
    }

    pub fn give_back(&mut self, name: String) {
        self.records.retain(|(own, _)| *own != name);
        self.own.push(name);
    }

    pub fn recall(tab: &dyn Store, id: u64) -> Remembered {
        match tab.get(&key(id)) {
            Some(stored) if stored == KEPT => Remembered::Kept,
            stored => serde_json::from_str(&stored.unwrap_or_default()).map_or(Remembered::Forgotten, Remembered::Open),
        }
    }

    pub fn remember(&self, tab: &dyn Store) {
        tab.set(&key(self.id), &serde_json::to_string(self).unwrap_or_default());
    }

    pub fn mark_kept(&self, tab: &dyn Store) {
        tab.set(&key(self.id), KEPT);
    }

    pub fn forget_oldest(tab: &dyn Store) {
        let mut keys = tab.keys();
        keys.retain(|key| key.starts_with(PREFIX));
        odds::sorted_by(keys, String::cmp).iter().rev().skip(MOST_VISITS).for_each(|key| tab.remove(key));
    }
}
