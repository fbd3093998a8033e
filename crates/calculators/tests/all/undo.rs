//! Undo, visits, typing and backups lose nothing of the player's.

use crate::browser::{Memory, Tab, newcomer};
use engine::{Lang, Link};
use lineage2_pages::character::build;
use lineage2_pages::fights::target::{Enemy, TargetEdit};
use session::{Session, Store};
use std::rc::Rc;

fn said(tab: &Tab) -> String {
    tab.session.notice().map_or(String::new(), |notice| notice.message.plain(Lang::En))
}

fn replaced(tab: &Tab) -> Vec<String> {
    tab.session.replaced_by_keeping().into_iter().map(|(_, thing)| thing).collect()
}

#[test]
fn undo_from_elsewhere_takes_back_a_keep_and_redo_brings_it_again() {
    let (_, mut tab) = newcomer("l2/sheet");
    tab.edit("level", "61");
    let mine = tab.session.link();
    tab.paste("l2/sheet?class=12&level=40");
    tab.act(Session::keep);
    let kept = tab.session.link();
    tab.paste("l2/sheet?class=8&level=50");
    tab.edit("level", "51");
    tab.back_to_mine();
    tab.act(Session::undo);
    assert_eq!(tab.session.link(), mine);
    tab.act(Session::redo);
    assert_eq!(tab.session.link(), kept);
}

#[test]
fn a_step_that_another_tab_has_built_on_is_not_undone() {
    for (route, first, second) in [
        ("l2/sheet", ("level", "61"), ("enchant", "7")),
        ("l2/luck", ("luc", "62"), ("level", "99")),
        // Two parts of one thing.
        ("l2/sheet", ("level", "61"), ("charges", "3")),
    ] {
        let (storage, mut tab) = newcomer(route);
        tab.edit(first.0, first.1);
        Tab::new(&storage, route).edit(second.0, second.1);
        tab.act(Session::undo);
        assert_eq!([tab.value(first.0), tab.value(second.0)], [first.1, second.1]);
        assert!(said(&tab).starts_with("Not undone") && tab.session.redoable().is_none());
    }
}

#[test]
fn another_tabs_change_to_another_thing_does_not_stop_undo() {
    let (storage, mut tab) = newcomer("l2/enchant");
    tab.edit("luc", "62");
    Tab::new(&storage, "l2/enchant").edit("to", "11");
    tab.act(Session::undo);
    assert_eq!([tab.value("luc"), tab.value("to")], ["50", "11"]);
}

#[test]
fn in_a_visit_undo_reaches_only_what_was_done_there() {
    let (storage, mut tab) = newcomer("l2/luck");
    tab.edit("luc", "62");
    let before = storage.values.borrow().clone();
    tab.paste("l2/luck?luc=40");
    tab.edit("luc", "70");
    tab.act(Session::undo);
    assert!(tab.value("luc") == "40" && tab.session.undoable().is_none());
    assert_eq!(*storage.values.borrow(), before);
}

#[test]
fn keeping_adds_to_my_prices_and_stock_and_names_what_it_replaces() {
    let (_, mut tab) = newcomer("l2/item");
    tab.edit("prices", "79:5,1864:6");
    tab.edit("own", "1864:100");
    tab.paste("l2/item?prices=1865:7&own=1865:200");
    assert!(replaced(&tab).is_empty());
    tab.act(Session::keep);
    assert_eq!([tab.value("prices"), tab.value("own")], ["79:5,1864:6,1865:7", "1864:100,1865:200"]);
    tab.paste("l2/item?prices=79:9");
    assert_eq!(replaced(&tab), ["server"]);
    tab.act(Session::keep);
    assert_eq!(tab.value("prices"), "1864:6,1865:7,79:9");
}

#[test]
fn keeping_a_servers_link_leaves_my_character() {
    for link in ["l2/enchant?rates=interlude&luc=none", "l2/luck?level=105&luc=none", "l2/tables?rates=c4&luc=none"] {
        let (_, mut tab) = newcomer("l2/luck");
        tab.edit("level", "110");
        tab.edit("luc", "62");
        tab.paste(link);
        tab.act(Session::keep);
        tab.click("l2/enchant");
        assert_eq!(tab.value("luc"), "none");
        tab.edit("rates", "main");
        assert_eq!([tab.value("level"), tab.value("luc")], ["110", "62"], "{link}");
    }
}

#[test]
fn a_thing_that_is_from_a_link_is_edited_and_reset_only_in_the_visit() {
    let (storage, mut tab) = newcomer("l2/farm");
    tab.edit("pause", "4");
    let mine = storage.values.borrow().clone();
    tab.paste("l2/sheet?class=12&level=40");
    tab.click("l2/farm");
    tab.edit("pause", "7");
    tab.act(|session| session.reset_thing(&build::THING));
    assert_eq!(*storage.values.borrow(), mine);
}

#[test]
fn a_restore_can_be_undone_after_a_change_of_language() {
    let (_, mut tab) = newcomer("l2/luck");
    tab.session.choose_setting("lang", "ru");
    let backup = tab.session.backup();
    tab.edit("luc", "62");
    tab.session.restore(&backup, calculators::upgraded).unwrap();
    tab.session.choose_setting("lang", "en");
    tab.act(Session::undo);
    assert_eq!(tab.value("luc"), "62");
}

#[test]
fn an_enemy_whose_saved_build_is_deleted_stays_as_it_was_last_saved() {
    let bob = |level| Link::default().with("name", "Bob").with("level", level);
    let (_, mut tab) = newcomer("l2/fight");
    tab.session.save(&build::SHELF, &bob("10"), None);
    tab.apply(TargetEdit::Enemy(Box::new(Enemy::saved("Bob", tab.inputs()).unwrap())));
    tab.session.save(&build::SHELF, &bob("20"), Some(&bob("10")));
    tab.session.delete(&build::SHELF, &bob("20"));
    assert!(tab.value("enemy").contains("level=20"), "{}", tab.value("enemy"));
}

#[test]
fn a_link_that_clears_what_i_typed_says_so() {
    let (_, mut tab) = newcomer("l2/fight");
    tab.edit("target_hp", "77");
    tab.click("l2/monster?monster=20006");
    assert!(said(&tab).contains("are cleared"));
}

#[test]
fn typing_key_by_key_gives_what_pasting_does_and_is_one_step() {
    for (link, parameter, text) in [
        ("l2/sheet?class=12&level=60&rotation=1230-19", "level", "58"),
        ("l2/sheet", "level", "58"),
        ("mm1/duel", "level", "12"),
        ("mm1/maps", "party_level", "10"),
        ("l2/enchant", "budget", "14 000 000"),
        ("l2/enchant", "budget", "14 000 0"),
    ] {
        let ((typed_storage, mut typed), (pasted_storage, mut pasted)) = (newcomer(link), newcomer(link));
        let before = typed.session.link();
        typed.type_in(parameter, text);
        pasted.edit(parameter, text);
        assert_eq!((typed.session.link(), typed.value(parameter)), (pasted.session.link(), pasted.value(parameter)));
        assert_eq!(typed_storage.values, pasted_storage.values);
        typed.act(Session::undo);
        assert!(typed.session.link() == before && typed.session.undoable().is_none(), "{link}");
    }
}

#[test]
fn a_followed_link_carries_over_no_count_or_zone() {
    let (_, mut tab) = newcomer("l2/item");
    tab.click("l2/item?item=1864&count=98");
    tab.click("l2/item?attempts=5");
    assert_eq!(tab.value("count"), "98");
    tab.click("l2/farm?zone=5");
    tab.click("l2/item?item=79");
    assert_eq!([tab.value("count"), tab.value("attempts")], ["1", ""]);
    tab.click("l2/farm?level=40");
    assert!(tab.value("zone").is_empty() && !tab.session.is_visiting());
}

#[test]
fn restoring_takes_back_what_was_changed_since_and_keeps_what_was_saved_since() {
    let (storage, mut tab) = newcomer("l2/craft");
    let empty = tab.session.backup();
    tab.edit("luc", "61");
    let (backup, mine) = (tab.session.backup(), tab.session.link());
    tab.edit("rate", "33");
    tab.act(|session| session.save(&build::SHELF, &Link::default().with("name", "Glad"), None));
    tab.act(|session| session.restore(&backup, calculators::upgraded)).unwrap();
    assert_eq!((tab.session.link(), tab.session.saved(&build::SHELF).len()), (mine, 1));
    assert!(said(&tab).ends_with("saved since then are kept: 1."), "{}", said(&tab));
    tab.act(|session| session.restore(&empty, calculators::upgraded)).unwrap();
    assert_eq!(storage.keys(), ["lady-luck:build:Glad"]);
}

#[test]
fn a_backup_of_thousands_of_builds_is_read_back() {
    let entries: Vec<Link> = (0..2500).map(|number| Link::default().with("name", &number.to_string())).collect();
    let (_, mut tab) = newcomer("l2/luck");
    tab.session.import(&build::SHELF, &session::export(&build::SHELF, &entries)).unwrap();
    let mut other = Tab::new(&Rc::<Memory>::default(), "l2/luck");
    other.session.restore(&tab.session.backup(), calculators::upgraded).unwrap();
    assert_eq!(other.session.saved(&build::SHELF).len(), 2500);
}

#[test]
fn replacing_takes_only_the_build_that_i_was_asked_about() {
    let glad = |level| Link::default().with("name", "Glad").with("level", level);
    let (storage, mut tab) = newcomer("l2/sheet");
    tab.session.save(&build::SHELF, &glad("1"), None);
    Tab::new(&storage, "l2/sheet").session.save(&build::SHELF, &glad("2"), Some(&glad("1")));
    tab.session.save(&build::SHELF, &glad("3"), Some(&glad("1")));
    let levels: Vec<String> = tab.session.saved(&build::SHELF).iter().map(|entry| entry.text("level").into()).collect();
    assert_eq!(levels, ["2", "3"]);
}
