//! What players do, one story each.

use crate::browser::{Memory, Tab, newcomer};
use crate::common::TYPICAL_OUTFIT;
use crate::common::result;
use crate::player::Player;
use engine::{Job, Lang, Link};
use lineage2::catalogue::ItemId;
use lineage2::character::gear::EquipmentSlot;
use lineage2::stats::bonus::TableKind;
use lineage2_pages::character::build::{self, BuildEdit};
use lineage2_pages::fights::target::{Enemy, TargetEdit};
use lineage2_pages::server::{self, ServerEdit};
use mm1::character::items::Slot;
use mm1_pages::party::{self, Hero, Party, PartyEdit, Who};
use session::{Action, Mark, Session, Standing};
use std::rc::Rc;

fn said(tab: &Tab) -> String {
    tab.session.notice().map_or(String::new(), |notice| notice.message.plain(Lang::En))
}

fn with_a_table(tab: &mut Tab) {
    tab.apply(ServerEdit::Table(TableKind::Luc, Some(vec![(50, 300.0)])));
}

#[test]
fn reset_resets_the_question_and_leaves_the_things() {
    for (route, own, mine, asked) in [
        ("l2/craft", "luc", "61", "attempts"),
        ("l2/fight", "level", "70", "target_spell_power"),
        ("mm1/explore", "c1_level", "9", "fights"),
    ] {
        let (_, mut tab) = newcomer(route);
        let example = tab.value(asked);
        tab.edit(own, mine);
        tab.edit(asked, "77");
        tab.act(Session::reset);
        assert_eq!([tab.value(own), tab.value(asked)], [mine.to_owned(), example]);
        tab.act(Session::undo);
        assert_eq!(tab.value(asked), "77");
    }
}

#[test]
fn the_bag_holds_only_what_i_put_in_it_and_its_undo_takes_back_only_moves() {
    let (_, mut tab) = newcomer("l2/bag");
    [("copies", "4,4"), ("to", "6"), ("have_normal", "9"), ("have_blessed", "0")]
        .iter()
        .for_each(|(name, text)| tab.edit(name, text));
    assert_eq!(tab.inputs().short_address().query(), "copies=4,4&have_normal=9");
    let outcome = Job::start(tab.inputs(), false).finish().unwrap().prompt.unwrap().outcomes.remove(0);
    tab.act(|session| session.make_move(&outcome.changes, outcome.told));
    tab.edit("to", "7");
    tab.act(Session::take_back_move);
    assert_eq!(["copies", "have_normal", "to"].map(|name| tab.value(name)), ["4,4", "9", "7"]);
    assert_eq!(tab.session.last_move(), None);
}

#[test]
fn a_class_chosen_for_the_example_gives_a_typical_build_of_it() {
    let (_, mut tab) = newcomer("l2/sheet");
    assert_eq!(tab.session.standing(&build::THING), Standing::Example);
    tab.edit("class", "12");
    assert_eq!(tab.session.standing(&build::THING), Standing::Mine);
    assert_eq!(["dyes", "enchant", "spiritshots"].map(|name| tab.value(name)), ["", "0", "blessed"]);
    assert_eq!(said(&tab), "Wearing a typical level 60 outfit. Also changed: Spiritshots → Blessed.");
}

#[test]
fn a_build_fights_alike_as_mine_as_a_saved_one_and_as_the_enemy() {
    let (_, mut tab) = newcomer("l2/fight");
    for (class, name) in [("12", "Mage"), ("2", "Glad")] {
        tab.edit("class", class);
        tab.apply(TYPICAL_OUTFIT);
        tab.edit("name", name);
        let entry = tab.inputs().write_all(build::SHELF.groups);
        tab.act(|session| session.save(&build::SHELF, &entry, None));
    }
    let file = session::export(&build::SHELF, &tab.session.saved(&build::SHELF));
    let (_, mut tab) = newcomer("l2/fight");
    tab.act(|session| session.import(&build::SHELF, &file.replace('\n', "\r\n"))).unwrap();
    let saved = tab.session.saved(&build::SHELF);
    let mut fight = |mine: &Link, enemy: &Link| {
        let load = |inputs: &mut _| (build::SHELF.load)(inputs, mine).map(|()| engine::Say::Nothing);
        tab.act(|session| session.change(Action::default(), load)).unwrap();
        let enemy = Enemy::saved(enemy.text("name"), tab.inputs()).unwrap();
        tab.apply(TargetEdit::Enemy(Box::new(enemy)));
        tab.session.link().to_string()
    };
    let (one, other) = (fight(&saved[0], &saved[1]), fight(&saved[1], &saved[0]));
    assert!((result(&one, "rotation_win") - result(&other, "rotation_lose")).abs() < 1e-9);
    tab.edit("swapped", "1");
    assert_eq!(result(&tab.session.link().to_string(), "rotation_win"), result(&one, "rotation_win"));
}

#[test]
fn the_version_decides_the_jewels_and_whether_my_luc_counts() {
    let (_, mut tab) = newcomer("l2/enchant");
    tab.edit("luc", "62");
    tab.edit("rates", "essence");
    assert!(said(&tab).contains("no luck"));
    tab.reload();
    tab.click("l2/compound");
    assert_eq!(tab.value("rates"), "essence_jewel");
    tab.click("l2/luck");
    assert_eq!(tab.value("luc"), "none");
    tab.click("l2/enchant");
    tab.edit("rates", "modern");
    assert_eq!(tab.value("luc"), "62");
}

#[test]
fn a_links_luc_does_not_count_on_my_server_without_luck() {
    let (_, mut tab) = newcomer("l2/enchant");
    tab.edit("rates", "interlude");
    tab.paste("l2/luck?luc=70");
    assert_eq!(tab.value("luc"), "70");
    tab.click("l2/enchant");
    assert_eq!(["rates", "luc"].map(|name| tab.value(name)), ["interlude", "none"]);
}

#[test]
fn keeping_takes_only_what_the_link_names() {
    let (_, mut tab) = newcomer("l2/luck");
    tab.edit("luc", "62");
    with_a_table(&mut tab);
    tab.paste("l2/enchant?rates=main");
    assert_eq!(["luc", "luc_table"].map(|name| tab.value(name)), ["50", ""]);
    assert_eq!(tab.session.standing(&server::THING), Standing::FromLink);
    tab.act(Session::keep);
    assert_eq!(["rates", "luc", "luc_table"].map(|name| tab.value(name)), ["main", "62", "50:300"]);
    tab.act(Session::undo);
    assert!(tab.session.is_visiting());
    tab.back_to_mine();
    assert_eq!(tab.value("rates"), "modern");
}

#[test]
fn a_newcomers_visit_stays_a_visit_and_follows_between_pages() {
    let (storage, mut tab) = newcomer("l2/luck?level=99&luc=40");
    tab.edit("luc", "41");
    tab.click("l2/craft");
    tab.reload();
    assert!(tab.session.is_visiting() && storage.values.borrow().is_empty());
    assert_eq!(["level", "luc"].map(|name| tab.value(name)), ["99", "41"]);
}

#[test]
fn a_roster_is_kept_whole_and_a_chosen_member_is_no_copy() {
    let (_, mut tab) = newcomer("mm1/maps?size=1&c1_level=30");
    tab.import("party", PartyEdit::Roster(Player::new(1).roster()));
    tab.back_to_mine();
    tab.click("mm1/duel");
    tab.apply(PartyEdit::Choose(Some(2)));
    tab.apply(PartyEdit::Wear { who: Who::Chosen, slot: Slot::Melee, item: party::gear::find("24") });
    tab.reload();
    tab.click("mm1/party");
    assert!(tab.value("c3_gear").ends_with("24") && tab.value("rules") == "dos");
    assert_eq!(tab.inputs().thing::<Party>().bench.len(), 6);
}

#[test]
fn one_tap_takes_the_veterans_with_their_gold_and_a_newer_save_keeps_them() {
    let hero = |level: i32| Hero { name: format!("H{level}"), level, purse: level.into(), ..Hero::default() };
    let roster = [1, 9, 2, 3, 4, 5, 8, 7, 6].map(hero).to_vec();
    let levels = |heroes: &[Hero]| heroes.iter().map(|hero| hero.level).collect::<Vec<_>>();
    let (_, mut tab) = newcomer("mm1/maps");
    tab.import("party", PartyEdit::Roster(roster.clone()));
    assert!(tab.inputs().thing::<Party>().has_veterans_waiting());
    tab.apply(PartyEdit::Veterans);
    for _ in 0..2 {
        let party = tab.inputs().thing::<Party>();
        assert_eq!([levels(party.members()), levels(&party.bench)], [vec![9, 4, 5, 8, 7, 6], vec![1, 2, 3]]);
        assert!(party.gold == Some(39.0) && !party.has_veterans_waiting());
        tab.import("party", PartyEdit::Roster(roster.clone()));
    }
}

#[test]
fn text_that_is_not_valid_stays_on_its_page() {
    let (_, mut tab) = newcomer("l2/luck");
    tab.edit("luc", "62");
    tab.edit("luc", "6x");
    tab.click("l2/craft");
    assert!(tab.value("luc") == "62" && tab.inputs().problems().is_empty());
    tab.go(-1);
    assert_eq!((tab.session.link().text("luc"), tab.inputs().problems()[0].parameter.as_str()), ("6x", "luc"));
}

#[test]
fn undo_takes_back_a_whole_entry_on_any_page_and_names_it() {
    let (_, mut tab) = newcomer("l2/luck");
    tab.type_in("luc", "62");
    tab.click("l2/craft");
    tab.act(Session::undo);
    assert_eq!((tab.value("luc").as_str(), said(&tab).as_str()), ("50", "Undone: LUC: 62"));
    tab.act(Session::redo);
    assert_eq!(tab.value("luc"), "62");
}

#[test]
fn an_edit_says_what_else_it_changed_and_that_can_be_undone() {
    for (address, control, text, words) in [
        ("l2/enchant?item=r_weapon", "rates", "c4", "Item → Weapon"),
        ("mm1/duel?monster=5&monster_ac=9", "monster", "6", "AC → "),
    ] {
        let (_, mut tab) = newcomer(address);
        let before = tab.session.link();
        tab.edit(control, text);
        assert!(said(&tab).contains(words), "{address}: {}", said(&tab));
        tab.act(Session::undo);
        assert_eq!(tab.session.link(), before);
    }
    let (_, mut tab) = newcomer("l2/sheet?items=1,18");
    tab.apply(BuildEdit::Wear { slot: EquipmentSlot::Weapon, item: Some(ItemId(13)) });
    assert!(said(&tab).contains("Shield"), "{}", said(&tab));
}

#[test]
fn after_a_crash_the_example_opens_and_nothing_of_mine_is_read_or_lost() {
    let (storage, mut tab) = newcomer("l2/craft");
    tab.edit("luc", "61");
    let (before, mine) = (storage.values.borrow().clone(), tab.session.link());
    tab.act(|session| session.open("l2/craft", Some(Mark::Example)));
    tab.reload();
    assert_eq!(tab.session.link(), newcomer("l2/craft").1.session.link());
    tab.edit("rate", "12");
    assert_eq!(*storage.values.borrow(), before);
    tab.back_to_mine();
    assert_eq!(tab.session.link(), mine);
}

#[test]
fn a_chosen_language_outlasts_a_links() {
    let (_, mut tab) = newcomer("l2/luck?level=99&lang=ru");
    tab.click("l2/craft");
    assert_eq!(tab.session.look().lang, Some(Lang::Ru));
    tab.act(|session| session.choose_setting("lang", "en"));
    tab.go(-1);
    tab.reload();
    assert_eq!(tab.session.look().lang, Some(Lang::En));
}

#[test]
fn with_storage_full_values_last_for_the_tab_and_the_address_survives_a_reload() {
    let storage = Rc::new(Memory { full: true.into(), ..Memory::default() });
    let mut tab = Tab::new(&storage, "l2/tables");
    with_a_table(&mut tab);
    tab.click("l2/luck");
    assert!(tab.session.has_unsaved() && tab.value("luc_table") == "50:300");
    tab.reload();
    assert_eq!(tab.value("luc_table"), "50:300");
}

#[test]
fn a_cut_link_is_kept_only_once_it_has_been_accepted() {
    let whole = crate::common::page("mm1/party").example().short_address().sealed().to_string();
    let (lasting, mut tab) = newcomer(&whole[..whole.len() / 2]);
    let stored = || session::Store::keys(&*lasting);
    let before = stored();
    tab.act(Session::keep);
    assert!(tab.session.is_visiting() && !tab.session.can_keep() && stored() == before);
    tab.edit("cut", "0");
    assert!(tab.session.can_keep());
}

#[test]
fn another_class_leaves_the_zone_and_a_link_has_no_side_effects_to_tell() {
    let (_, mut tab) = newcomer("l2/farm");
    tab.click("l2/farm?zone=34");
    assert!(tab.value("zone") == "34" && !said(&tab).contains("Also changed"));
    tab.edit("level", "61");
    assert_eq!(tab.value("zone"), "34");
    tab.edit("class", "27");
    assert_eq!(tab.value("zone"), "");
}
