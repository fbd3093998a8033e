//! The stored format. No other module knows a key, or what is under one.
//!
//! Every record has a key of its own, so that two tabs cannot overwrite each other's work. A value that cannot be read,
//! being damaged or from a later release, is left where it is, and the same key with a tab appended is used.

use crate::Store;
use engine::{Calculator, Link, Say, records, say};
use serde::{Deserialize, Serialize};

const PREFIX: &str = "lady-luck:";
pub const SETTINGS: &str = "settings";
/// The one that the player has loaded.
pub const EDITION: &str = "edition";
/// It is there once format 1's inputs have been copied.
pub const MIGRATED: &str = "format";

/// A record under its name.
pub type Named = (String, Link);

/// Turns records of an earlier release into today's, and leaves today's as they are.
pub type Upgrade = fn(Vec<Named>) -> Vec<Named>;

/// A record as it is stored, and as files carry it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    pub version: u32,
    pub kind: String,
    /// In a backup: what it is stored under.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Spelled as in a link.
    pub inputs: String,
}

fn kind_of(name: &str) -> &str {
    name.split(':').next().unwrap_or(name)
}

/// Format 2 added kinds of record, and left the others as they were.
fn version_of(kind: &str) -> u32 {
    if matches!(kind, "part" | "question" | MIGRATED) { 2 } else { 1 }
}

impl Record {
    pub fn new(name: &str, inputs: &Link) -> Self {
        let kind = kind_of(name);
        Self { version: version_of(kind), kind: kind.to_owned(), name: String::new(), inputs: inputs.query() }
    }

    /// `number` is its place in a file.
    pub fn read(&self, number: usize) -> Result<Link, Say> {
        if self.version != version_of(&self.kind) {
            return Err(say!(
                "Entry {0} is in format {1}, which this release cannot read.",
                number,
                self.version as usize
            ));
        }
        Ok(Link::from_query(&self.inputs))
    }
}

/// The name of a thing's part.
pub fn part(key: &str) -> String {
    format!("part:{key}")
}

pub fn question(route: &str) -> String {
    format!("question:{route}")
}

/// The name of one of a calculator's records.
pub fn record(calculator: &Calculator, key: &str) -> String {
    if key == records::QUESTION { question(calculator.route) } else { part(key) }
}

pub(crate) fn entry(shelf: &str, name: &str) -> String {
    format!("{shelf}:{name}")
}

fn key(name: &str) -> String {
    [PREFIX, name].concat()
}

/// For the script that looks before the app has started: how the keys start that may hold a page's inputs.
pub fn keys_of(calculator: &Calculator) -> Vec<String> {
    let names = calculator.records().into_iter().map(|name| record(calculator, name));
    names.chain(["last:", "shared:"].map(String::from)).map(|name| key(&name)).collect()
}

/// For the same script: the key of the settings, and the field that has them as a query.
pub fn place_of_settings() -> [String; 2] {
    [key(SETTINGS), "inputs".to_owned()]
}

/// The first key for `name` that is free or readable, and what it holds.
fn locate(store: &dyn Store, name: &str) -> (String, Option<Link>) {
    let mut key = key(name);
    while let Some(text) = store.get(&key) {
        if let Some(link) = serde_json::from_str::<Record>(&text).ok().and_then(|record| record.read(0).ok()) {
            return (key, Some(link));
        }
        key.push('\t');
    }
    (key, None)
}

/// A record as it is stored, after any damaged ones, which tells cheaply whether a long one has changed.
pub(crate) fn text(store: &dyn Store, name: &str) -> Option<String> {
    (0..).map_while(|tabs| store.get(&(key(name) + &"\t".repeat(tabs)))).reduce(|all, next| all + &next)
}

pub fn load(store: &dyn Store, name: &str) -> Option<Link> {
    locate(store, name).1
}

/// Deletes the record if there are no `inputs`. Returns whether the store took it.
pub fn save(store: &dyn Store, name: &str, inputs: Option<&Link>) -> bool {
    let key = locate(store, name).0;
    let Some(inputs) = inputs else {
        store.remove(&key);
        return true;
    };
    serde_json::to_string(&Record::new(name, inputs)).is_ok_and(|text| store.set(&key, &text))
}

/// The readable records of the kinds that are `wanted`, by name.
pub fn all(store: &dyn Store, wanted: impl Fn(&str) -> bool) -> Vec<Named> {
    let names =
        store.keys().into_iter().filter_map(|key| Some(key.strip_prefix(PREFIX)?.trim_end_matches('\t').to_owned()));
    let mut names = odds::sorted_by(names.filter(|name| wanted(kind_of(name))).collect(), String::cmp);
    names.dedup();
    names.into_iter().filter_map(|name| load(store, &name).map(|link| (name, link))).collect()
}

/// Whether a backup holds records of this kind.
pub(crate) fn is_current(kind: &str) -> bool {
    !matches!(kind, "last" | "shared" | "owned" | MIGRATED)
}

/// Stores what becomes of an earlier release's things and questions.
pub fn upgrade(store: &dyn Store, upgrade: Upgrade) {
    let old = all(store, |kind| matches!(kind, "part" | "question"));
    for record in upgrade(old.clone()).iter().filter(|record| !old.contains(record)) {
        save(store, &record.0, Some(&record.1));
    }
}

/// Whether it is a saved build or character.
pub(crate) fn is_entry(name: &str) -> bool {
    !matches!(kind_of(name), "part" | "question" | SETTINGS | EDITION)
}
