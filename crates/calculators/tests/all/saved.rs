//! The fixtures are frozen: what a release saved must open in every later one.

use crate::common::open;
use engine::Link;
use engine::saved::{self, Store};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::cell::RefCell;
use std::collections::BTreeMap;

#[derive(Default)]
struct Memory {
    values: RefCell<BTreeMap<String, String>>,
    full: bool,
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.full {
            self.values.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        !self.full
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }
}

fn version_1() -> Memory {
    Memory { values: serde_json::from_str(include_str!("../fixtures/storage-v1.json")).unwrap(), full: false }
}

#[test]
fn version_1_opens_whole() {
    let store = version_1();
    assert_eq!(saved::load(&store, "settings").unwrap().query(), "lang=ru&theme=dark");
    let file = include_str!("../fixtures/characters-v1.json");
    let file = mm1_pages::GAME.shelf.import(file.as_bytes(), file).unwrap().entries;
    for (shelf, route, entry, count) in [
        (mm1_pages::GAME.shelf, "mm1/duel", &mm1_pages::GAME.shelf.list(&store)[0], 11),
        (lineage2_pages::GAME.shelf, "l2/sheet", &lineage2_pages::GAME.shelf.list(&store)[0], 10),
        (mm1_pages::GAME.shelf, "mm1/locks", &file[0], 28),
    ] {
        let (calculator, mut link) = open(route);
        shelf.apply(entry, &mut link, "");
        let checked = calculator.check(&link).unwrap();
        assert_eq!(
            entry.parameters.iter().filter(|(name, value)| checked.get(name) == Some(value)).count(),
            count.min(entry.parameters.len()),
            "{route}"
        );
    }
    assert_eq!(["name", "thievery"].map(|name| file[0].text(name)), ["Fingers", "80"]);
}

#[test]
fn a_name_in_use_is_not_overwritten_unasked() {
    let (store, shelf) = (Memory::default(), mm1_pages::GAME.shelf);
    let hero = |level| Link::default().with("name", "Ann").with("level", level);
    let names = [("1", false), ("1", false), ("2", false), ("3", true)]
        .map(|(level, replace)| shelf.save(&store, &hero(level), replace).unwrap());
    assert_eq!(names, ["Ann", "Ann", "Ann (2)", "Ann"]);
    let saved = shelf.list(&store);
    assert_eq!(saved.iter().map(|entry| entry.text("level")).collect::<Vec<_>>(), ["3", "2"]);
    assert!(shelf.save(&Memory { full: true, ..store }, &hero("4"), true).is_err());

    let file = shelf.export(&saved);
    for file in [file.clone(), file.replace('\n', "\r\n")] {
        assert_eq!(shelf.import(file.as_bytes(), &file).unwrap().entries, saved);
    }
    assert_eq!(lineage2_pages::GAME.shelf.import(file.as_bytes(), &file).unwrap().faults.len(), 2);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn unreadable_values_are_left_alone(bytes in prop::collection::vec(any::<u8>(), 0..60), later in any::<bool>()) {
        let version_2 = r#"{"version":2,"kind":"last","inputs":"level=1"}"#;
        let junk = if later { version_2.to_owned() } else { String::from_utf8_lossy(&bytes).into_owned() };
        let (store, (craft, _)) = (version_1(), open("l2/craft"));
        let keys = store.keys();
        keys.iter().for_each(|key| _ = store.set(key, &junk));
        let record = saved::page_record(craft);
        prop_assert_eq!(saved::load(&store, &record), None);
        let edited = Link::default().with("level", "77");
        saved::save(&store, &record, &edited);
        lineage2_pages::GAME.shelf.save(&store, &Link::default().with("name", "Glad"), true).unwrap();
        prop_assert_eq!(saved::load(&store, &record), Some(edited));
        prop_assert_eq!(lineage2_pages::GAME.shelf.list(&store).len(), 1);
        prop_assert!(keys.iter().all(|key| store.get(key).as_ref() == Some(&junk)));
    }
}
