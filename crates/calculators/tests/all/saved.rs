//! The fixtures are frozen: what a release saved must open in every later one.

use crate::browser::{Memory, Tab, newcomer};
use engine::thing::Shelf;
use engine::{Lang, Link, Say};
use lineage2_pages::character::build;
use mm1_pages::party::{Party, character};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use session::{Action, Session, Store};
use std::rc::Rc;

fn storage(fixture: &str) -> Rc<Memory> {
    Rc::new(Memory { values: serde_json::from_str(fixture).unwrap(), ..Memory::default() })
}

fn version_1() -> Rc<Memory> {
    storage(include_str!("../fixtures/storage-v1.json"))
}

fn assert_loads_whole(tab: &mut Tab, shelf: &Shelf, entry: &Link) {
    let load = |inputs: &mut _| (shelf.load)(inputs, entry).map(|()| Say::Nothing);
    tab.act(|session| session.change(Action::default(), load)).unwrap();
    entry.parameters.iter().for_each(|(name, value)| assert_eq!(tab.value(name), *value, "{name}"));
}

#[test]
fn version_1_opens_whole() {
    let mut tab = Tab::new(&version_1(), "l2/craft");
    assert_eq!(
        tab.session.link().query(),
        "rate=70&attempts=25&wanted=12&workshop=0&level=110&luc=61&luc_table=60:437,455"
    );
    assert_eq!(tab.session.settings().query(), "lang=ru&theme=dark");
    tab.click("l2/sheet");
    let glad = tab.session.saved(&build::SHELF).remove(0);
    assert_loads_whole(&mut tab, &build::SHELF, &glad);
    tab.click("mm1/locks");
    tab.act(|session| session.import(&character::SHELF, include_str!("../fixtures/characters-v1.json"))).unwrap();
    let characters = tab.session.saved(&character::SHELF);
    assert_eq!(characters.iter().map(|entry| entry.text("name")).collect::<Vec<_>>(), ["Fingers", "Ярослав"]);
    characters.iter().for_each(|entry| assert_loads_whole(&mut tab, &character::SHELF, entry));
}

/// Each fixture has a browser's storage after every page was used, and the link that each page then had.
#[test]
fn every_page_shows_what_it_showed_in_the_release_that_saved_it() {
    for fixture in [include_str!("../fixtures/used-v1.json"), include_str!("../fixtures/used-v2.json")] {
        let fixture: serde_json::Value = serde_json::from_str(fixture).unwrap();
        let storage = storage(&fixture["storage"].to_string());
        let before = storage.values.borrow().clone();
        for link in fixture["links"].as_array().unwrap() {
            let link = Link::parse(link.as_str().unwrap());
            let tab = Tab::new(&storage, &link.route);
            assert!(tab.inputs().problems().is_empty(), "{link}");
            let expected = crate::common::open(&link.to_string());
            for (name, _) in
                link.parameters.iter().filter(|(name, _)| name != "pin" && tab.inputs().slot(name).is_some())
            {
                assert_eq!(tab.value(name), crate::common::value(&expected, name), "{name} of {}", link.route);
            }
        }
        // Format 3 renames one parameter of these records and moves one, and changes nothing else.
        for (key, value) in before {
            let expected = match key.as_str() {
                "lady-luck:part:l2-drops" => value.replace("multiplier=", "drop_rate="),
                "lady-luck:part:l2-hunt" => value.replace("pause=4", ""),
                _ => value,
            };
            assert_eq!(storage.get(&key), Some(expected), "{key}");
        }
        assert!(Tab::new(&storage, "l2/sheet").value("pinned").contains("level=40"));
        assert_eq!(Tab::new(&storage, "mm1/party").inputs().thing::<Party>().gold, Some(700.0));
    }
}

/// The storage and the backup are a browser's, after every thing and page was used in a23f7bb.
#[test]
fn what_a23f7bb_stored_or_backed_up_opens_whole() {
    let fixture: serde_json::Value = serde_json::from_str(include_str!("../fixtures/used-a23f7bb.json")).unwrap();
    let (restored, mut tab) = newcomer("l2/luck");
    let backup = include_str!("../fixtures/backup-a23f7bb.json");
    tab.act(|session| session.restore(backup, calculators::upgraded)).unwrap();
    for storage in [storage(&fixture["storage"].to_string()), restored] {
        for link in fixture["links"].as_array().unwrap() {
            let link = Link::parse(link.as_str().unwrap());
            let tab = Tab::new(&storage, &link.route);
            for (name, text) in &link.parameters {
                assert_eq!(tab.inputs().slot(name).unwrap().text(), *text, "{name} of {}", link.route);
            }
        }
        assert_eq!(Tab::new(&storage, "mm1/party").inputs().thing::<Party>().bench.len(), 2);
        let mut tab = Tab::new(&storage, "l2/fight");
        let mage = tab.session.saved(&build::SHELF).remove(0);
        assert_loads_whole(&mut tab, &build::SHELF, &mage);
        // What was moved is not moved again.
        tab.edit("side", "front");
        tab.reload();
        assert_eq!(tab.value("side"), "front");
    }
}

#[test]
fn the_monster_of_format_2s_monster_page_becomes_the_target() {
    let storage = Rc::new(Memory::default());
    storage.set("lady-luck:question:l2/monster", r#"{"version":2,"kind":"question","inputs":"monster=20006"}"#);
    assert_eq!(Tab::new(&storage, "l2/monster").value("monster"), "20006");
}

#[test]
fn format_1_is_found_under_a_key_with_a_tab_and_in_the_record_of_an_heir() {
    let (storage, _) = newcomer("");
    let record = |kind, inputs| format!(r#"{{"version":1,"kind":"{kind}","inputs":"{inputs}"}}"#);
    storage.set("lady-luck:shared:l2-luck", "damaged");
    storage.set("lady-luck:shared:l2-luck\t", &record("shared", "level=99&luc=62&_no_luck=1"));
    storage.set("lady-luck:last:mm1/party", &record("last", "size=2&c1_level=9&c2_class=cleric&monsters=7x2"));
    storage.set("lady-luck:last:l2/fight", &record("last", "monster=20003&shots=0&hit_base=88&spiritshots=normal"));
    let mut tab = Tab::new(&storage, "mm1/explore");
    assert_eq!(["size", "c1_level", "c2_class"].map(|name| tab.value(name)), ["2", "9", "cleric"]);
    tab.click("l2/skill");
    assert_eq!(
        ["monster", "shots", "spiritshots", "hit_base"].map(|name| tab.value(name)),
        ["20003", "0", "normal", "88"]
    );
    tab.click("l2/luck");
    assert_eq!(["level", "luc"].map(|name| tab.value(name)), ["99", "none"]);
    tab.apply(lineage2_pages::server::ServerEdit::Luck(true));
    assert_eq!(tab.value("luc"), "62");
    // What is reset stays so: the old records are not read again.
    tab.act(|session| session.reset_thing(&lineage2_pages::luck::character::THING));
    tab.reload();
    assert_eq!(tab.value("level"), "105");
}

#[test]
fn a_name_in_use_is_not_overwritten_unasked() {
    let ((_, mut tab), shelf) = (newcomer("mm1/duel"), &character::SHELF);
    let hero = |level| Link::default().with("name", "Ann").with("level", level);
    for (level, replace) in [("1", false), ("1", false), ("2", false), ("3", true)] {
        let replacing = tab.session.namesake(shelf, &hero(level)).filter(|_| replace);
        tab.act(|session| session.save(shelf, &hero(level), replacing.as_ref()));
    }
    let saved = tab.session.saved(shelf);
    assert_eq!(saved.iter().map(Link::query).collect::<Vec<_>>(), ["name=Ann&level=3", "name=Ann+%282%29&level=2"]);
    tab.act(|session| session.delete(shelf, &saved[0]));
    tab.act(Session::undo);
    assert_eq!(tab.session.saved(shelf), saved);
    assert_eq!(tab.session.import(&build::SHELF, &session::export(shelf, &saved)).unwrap().1.len(), 2);
}

#[test]
fn one_file_backs_up_everything_and_restoring_it_can_be_undone() {
    let fixture: serde_json::Value = serde_json::from_str(include_str!("../fixtures/used-v2.json")).unwrap();
    let old = storage(&fixture["storage"].to_string());
    let backup = Tab::new(&old, "").session.backup();
    let (new, mut tab) = newcomer("l2/luck");
    tab.edit("luc", "1");
    tab.act(|session| session.restore(&backup, calculators::upgraded)).unwrap();
    for listing in calculators::all() {
        assert_eq!(Tab::new(&new, listing.route).session.link(), Tab::new(&old, listing.route).session.link());
    }
    assert_eq!(tab.session.backup(), backup);
    tab.act(Session::undo);
    assert_eq!(tab.value("luc"), "1");
    let before = new.values.borrow().clone();
    for (file, cause) in
        [(&backup[..backup.len() / 2], "damaged"), (&backup.replace("\"version\": 2", "\"version\": 9"), "format 9")]
    {
        assert!(tab.session.restore(file, calculators::upgraded).unwrap_err().plain(Lang::En).contains(cause));
    }
    assert_eq!(*new.values.borrow(), before);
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
        let version_9 = r#"{"version":9,"kind":"part","inputs":"level=1"}"#;
        let junk = if later { version_9.to_owned() } else { String::from_utf8_lossy(&bytes).into_owned() };
        let store = version_1();
        Tab::new(&store, "l2/craft");
        let keys = store.keys();
        keys.iter().for_each(|key| _ = store.set(key, &junk));
        let mut tab = Tab::new(&store, "l2/craft");
        prop_assert_eq!(tab.value("level"), "105");
        tab.edit("level", "77");
        tab.act(|session| session.save(&build::SHELF, &Link::default().with("name", "Glad"), None));
        tab.reload();
        prop_assert_eq!((tab.value("level"), tab.session.saved(&build::SHELF).len()), ("77".to_owned(), 1));
        prop_assert!(keys.iter().all(|key| store.get(key).as_ref() == Some(&junk)));
    }
}

#[test]
fn a_stored_hunts_old_defaults_now_follow_range_and_class() {
    for (stored, expected) in [
        ("pause=4&head_start=0&rest=0&spoil=0", ["4", "", "0", ""]),
        ("pause=10&head_start=3&rest=1&spoil=1", ["10", "3", "1", "1"]),
    ] {
        let record = format!(r#"{{"version":2,"kind":"part","inputs":"{stored}"}}"#);
        let storage = storage(&serde_json::json!({ "lady-luck:part:l2-hunt": record }).to_string());
        let mut tab = Tab::new(&storage, "l2/farm");
        assert_eq!(["pause", "head_start", "rest", "spoil"].map(|name| tab.value(name)), expected);
        tab.edit("head_start", "0");
        tab.reload();
        assert_eq!(tab.value("head_start"), "0");
    }
}

#[test]
fn the_policy_of_format_2s_trip_becomes_the_partys() {
    let storage = Rc::new(Memory::default());
    let record = r#"{"version":2,"kind":"question","inputs":"rest_below=70&rest_below_sp=0&retreat_from=4"}"#;
    storage.set("lady-luck:question:mm1/trip", record);
    let tab = Tab::new(&storage, "mm1/maps");
    assert_eq!(["rest_below", "rest_below_sp", "retreat_from"].map(|name| tab.value(name)), ["70", "", "4"]);
}
