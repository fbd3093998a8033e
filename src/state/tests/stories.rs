//! Single cases that the random player does not reach.

use super::browser::{Memory, Tab};
use crate::state::look::Look;
use crate::state::session::Mark;
use crate::state::{Session, Standing};
use engine::input::Shelf;
use engine::{Lang, Link};
use std::rc::Rc;

fn builds() -> &'static Shelf {
    calculators::game_of("l2").unwrap().shelf
}

fn player(route: &str) -> (Rc<Memory>, Tab) {
    let storage = Rc::new(Memory::default());
    let tab = Tab::new(&storage, route);
    (storage, tab)
}

fn said(tab: &Tab) -> String {
    tab.session.last_done().map_or(String::new(), |done| done.message.plain(Lang::En))
}

fn names(tab: &Tab) -> Vec<(String, Standing)> {
    tab.session
        .rows(builds())
        .into_iter()
        .map(|row| (format!("{} {}", row.entry.text("name"), row.entry.text("level")), row.standing))
        .collect()
}

fn save(tab: &mut Tab, name: &str, level: &str) {
    tab.edit("name", name);
    tab.edit("level", level);
    tab.act(|session| session.save_current(builds())).unwrap();
}

fn format_1() -> Rc<Memory> {
    let fixture = include_str!("../../../crates/calculators/tests/fixtures/storage-v1.json");
    Rc::new(Memory { values: serde_json::from_str(fixture).unwrap(), ..Memory::default() })
}

#[test]
fn keeping_a_strangers_link_keeps_the_servers_tables() {
    let mut tab = Tab::new(&format_1(), "l2/luck?level=85");
    tab.edit("luc", "44");
    tab.act(Session::keep);
    tab.click("l2/blow");
    assert_eq!(["level", "luc", "luc_table"].map(|name| tab.value(name)), ["85", "44", "60:437,455"]);
}

#[test]
fn after_a_crash_the_example_opens_and_nothing_of_mine_is_read_or_lost() {
    let storage = format_1();
    let before = storage.values.borrow().clone();
    let mut tab = Tab::new(&storage, "l2/craft");
    let mine = tab.session.link();
    tab.act(|session| session.open("l2/craft", Some(Mark::Example)));
    tab.reload();
    assert_eq!(tab.session.link(), player("l2/craft").1.session.link());
    tab.edit("rate", "12");
    assert_eq!(*storage.values.borrow(), before);
    tab.back_to_mine();
    assert_eq!(tab.session.link(), mine);
}

#[test]
fn format_1_opens_whole() {
    let mut tab = Tab::new(&format_1(), "l2/craft");
    assert_eq!(
        tab.session.link().query(),
        "rate=70&attempts=25&wanted=12&workshop=0&level=110&luc=61&luc_table=60:437,455"
    );
    assert_eq!(tab.session.look().lang, Some(Lang::Ru));
    tab.click("l2/sheet");
    let rows = tab.session.rows(builds());
    tab.act(|session| session.load_row(builds(), &rows[0], ""));
    assert!(rows[0].entry.parameters.iter().all(|(name, value)| tab.value(name) == *value));
}

#[test]
fn switching_luck_off_keeps_the_luc() {
    let (_, mut tab) = player("l2/enchant");
    tab.edit("luc", "62");
    for (control, off, on) in [("rates", "high_five", "modern"), ("luc/none", "1", "0")] {
        tab.edit(control, off);
        tab.reload();
        assert_eq!(tab.session.link().text("luc"), "none");
        tab.click("l2/luck");
        assert_eq!((tab.session.link().text("luc"), tab.value("luc").as_str()), ("none", "62"));
        tab.paste("l2/enchant?luc=40");
        assert_eq!(tab.session.link().text("luc"), "40");
        tab.go(-1);
        tab.go(-1);
        tab.edit(control, on);
        assert_eq!(tab.session.link().text("luc"), "62");
    }
}

#[test]
fn a_control_says_what_else_it_changed_and_that_can_be_undone() {
    for (address, control, text, words) in [
        ("l2/enchant?item=r_weapon", "rates", "c4", "Item → Weapon; This chronicle has no luck → yes"),
        ("l2/sheet?items=1,18", "items/0", "13", "Shield → Nothing"),
        ("mm1/duel?monster=5&monster_ac=9", "monster", "6", "AC → "),
        ("l2/sheet?skills=1068-2,1040-3", "skills/0", "", "Removed: Might."),
        ("l2/sheet?skills=1068-3", "skills/mage", "", "Buffs and skills: Mage."),
    ] {
        let (_, mut tab) = player("l2/luck");
        tab.edit("rate", "1");
        tab.paste(address);
        let before = tab.session.inputs();
        tab.edit(control, text);
        assert!(said(&tab).contains(words), "{address}: {}", said(&tab));
        tab.act(Session::undo);
        assert_eq!(tab.session.inputs(), before);
    }
}

#[test]
fn a_newcomer_keeps_a_link_by_editing_it_and_others_by_asking() {
    let (storage, mut tab) = player("l2/luck?level=99&luc=40");
    assert!(tab.session.is_visiting() && storage.values.borrow().is_empty());
    tab.edit("rate", "70");
    tab.edit("luc_table", "50:300");
    assert!(!tab.session.is_visiting());
    tab.paste("l2/craft?level=85&luc=34");
    tab.act(Session::keep);
    assert_eq!(["level", "luc_table"].map(|name| tab.value(name)), ["85", "50:300"]);
    tab.act(Session::undo);
    assert!(tab.session.is_visiting());
    tab.back_to_mine();
    assert_eq!(tab.value("level"), "99");
}

#[test]
fn a_chosen_language_outlasts_a_links() {
    let (_, mut tab) = player("l2/luck?level=99&lang=ru");
    tab.click("l2/craft");
    assert_eq!(tab.session.look().lang, Some(Lang::Ru));
    tab.act(|session| session.choose_look(Look { lang: Some(Lang::En), theme: None }));
    tab.go(-1);
    tab.reload();
    assert_eq!(tab.session.look().lang, Some(Lang::En));
}

#[test]
fn save_replaces_only_what_this_tab_saved_or_loaded() {
    let (storage, mut tab) = player("l2/sheet");
    let mut other = Tab::new(&storage, "l2/sheet");
    save(&mut tab, "Ann", "60");
    tab.reload();
    save(&mut tab, "Ann", "61");
    assert!(said(&tab).contains("replaced"));
    save(&mut other, "Ann", "62");
    tab.paste("l2/sheet?name=Ann&level=5");
    save(&mut tab, "Ann", "63");
    assert_eq!(names(&tab), ["Ann 61", "Ann (2) 62", "Ann (3) 63"].map(|name| (name.to_owned(), Standing::Saved)));
    tab.edit("level", "abc");
    assert!(tab.act(|session| session.save_current(builds())).unwrap_err().plain(Lang::En).contains("Level"));
}

#[test]
fn a_deleted_build_comes_back_beside_one_that_took_its_name() {
    let (_, mut tab) = player("l2/sheet");
    save(&mut tab, "Ann", "60");
    let first = tab.session.rows(builds()).remove(0).entry;
    tab.act(|session| session.delete(builds(), &first));
    assert_eq!(names(&tab), [("Ann 60".to_owned(), Standing::Deleted)]);
    save(&mut tab, "Ann", "70");
    tab.act(|session| session.save_row(builds(), &first)).unwrap();
    assert_eq!(names(&tab), ["Ann 70", "Ann (2) 60"].map(|name| (name.to_owned(), Standing::Saved)));
}

#[test]
fn whatever_is_exported_can_be_imported() {
    let entries: Vec<Link> =
        (0..1201).map(|number| builds().entry(&Link::default().with("name", &number.to_string()))).collect();
    let files = builds().export_files(&entries);
    let read: Vec<Link> =
        files.iter().flat_map(|file| builds().import(file.as_bytes(), file).unwrap().entries).collect();
    assert!(read == entries && builds().export_files(&[]).is_empty());
}

#[test]
fn with_storage_full_values_last_for_the_tab_and_the_address_survives_a_reload() {
    let (storage, mut tab) = player("l2/tables");
    storage.full.set(true);
    tab.edit("luc_table", "50:300");
    tab.click("l2/luck");
    assert!(tab.session.has_unsaved() && tab.value("luc_table") == "50:300");
    tab.reload();
    assert_eq!(tab.value("luc_table"), "50:300");
}

#[test]
fn a_party_that_release_1_saved_reaches_every_party_page() {
    let (storage, mut tab) = player("mm1/explore");
    let released =
        r#"{"version":1,"kind":"last","inputs":"size=2&c1_name=Ann&c1_level=9&c2_class=cleric&monsters=7x2"}"#;
    storage.values.borrow_mut().insert("lady-luck:last:mm1/party".to_owned(), released.to_owned());
    assert_eq!(["size", "c1_level", "c2_class"].map(|name| tab.value(name)), ["2", "9", "cleric"]);
    tab.edit("c2_hp", "20");
    tab.click("mm1/party");
    assert_eq!(["c1_name", "c2_hp", "monsters"].map(|name| tab.value(name)), ["Ann", "20", "7x2"]);
}

#[test]
fn a_roster_replaces_the_whole_party_and_the_last_roster_and_can_be_undone() {
    let shelf = calculators::game_of("mm1").unwrap().shelf;
    let (_, mut tab) = player("mm1/party");
    tab.edit("c1_tactic", "cast");
    let load = |tab: &mut Tab, names: &[&str]| {
        let entries: Vec<Link> = names.iter().map(|name| shelf.entry(&Link::default().with("name", name))).collect();
        tab.act(|session| session.import(shelf, &entries, true));
        tab.act(|session| session.fill_team(shelf, shelf.team.unwrap(), &entries, &Link::from_query("rules=dos")));
    };
    load(&mut tab, &["Old"]);
    tab.act(Session::undo);
    assert_eq!(["size", "c1_tactic", "rules"].map(|name| tab.value(name)), ["6", "cast", "guide"]);
    load(&mut tab, &["Zed", "Ann"]);
    let shown = ["size", "c1_name", "c2_name", "c1_tactic", "c6_class"].map(|name| tab.value(name));
    assert_eq!(shown, ["2", "Zed", "Ann", "auto", "knight"]);
    assert_eq!(tab.session.rows(shelf).iter().map(|row| row.entry.text("name")).collect::<Vec<_>>(), ["Zed", "Ann"]);

    tab.act(|session| session.dismiss(shelf.team.unwrap(), 0));
    assert_eq!(["size", "c1_name", "c2_name"].map(|name| tab.value(name)), ["1", "Ann", "Zed"]);
}
