//! What is kept in the browser, over any key-value store.
//!
//! Each thing has a key of its own, so two tabs cannot overwrite each other's characters. A value that this release
//! cannot read (damaged, or from a later one) is left where it is, and the next free key is used.

use crate::{Calculator, Link};
use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;
const PREFIX: &str = "lady-luck:";

/// A store that may be blocked or full.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Whether the value was kept.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// The stored form of everything: inputs spelled as in a link.
#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    pub version: u32,
    pub kind: String,
    pub inputs: String,
}

impl Record {
    pub fn new(kind: &str, inputs: &Link) -> Self {
        Self { version: VERSION, kind: kind.to_owned(), inputs: inputs.query() }
    }

    pub fn link(&self) -> Link {
        Link::from_query(&self.inputs)
    }
}

fn read(text: &str) -> Option<Record> {
    serde_json::from_str::<Record>(text).ok().filter(|record| record.version == VERSION)
}

/// The first key for `name` that is free or readable, and what it holds.
fn locate(store: &dyn Store, name: &str) -> (String, Option<Record>) {
    let mut key = [PREFIX, name].concat();
    while let Some(text) = store.get(&key).filter(|_| key.len() < name.len() + 100) {
        if let Some(record) = read(&text) {
            return (key, Some(record));
        }
        key.push('\t');
    }
    (key, None)
}

pub fn load(store: &dyn Store, name: &str) -> Option<Link> {
    locate(store, name).1.map(|record| record.link())
}

/// `name` starts with the kind of thing it is, up to a colon.
pub fn save(store: &dyn Store, name: &str, inputs: &Link) -> bool {
    let record = Record::new(name.split(':').next().unwrap_or(name), inputs);
    serde_json::to_string(&record).is_ok_and(|text| store.set(&locate(store, name).0, &text))
}

pub fn delete(store: &dyn Store, name: &str) {
    store.remove(&locate(store, name).0);
}

/// Everything readable of one kind, in the order of its keys.
pub fn all(store: &dyn Store, kind: &str) -> Vec<Link> {
    let start = [PREFIX, kind, ":"].concat();
    let mut keys = store.keys();
    keys.retain(|key| key.starts_with(&start));
    let keys = odds::sorted_by(keys, String::cmp);
    keys.iter().filter_map(|key| read(&store.get(key)?)).map(|record| record.link()).collect()
}

/// The name under which a calculator's own inputs are kept.
pub fn page_record(calculator: &Calculator) -> String {
    format!("last:{}", calculator.route)
}

/// The name under which a family's inputs are kept, for every calculator that has them.
pub fn family_record(family: &str) -> String {
    format!("shared:{family}")
}

/// Whether a store's key is that of a page's or a family's inputs.
pub fn holds_inputs(key: &str) -> bool {
    key.strip_prefix(PREFIX).is_some_and(|name| name.starts_with("last:") || name.starts_with("shared:"))
}
