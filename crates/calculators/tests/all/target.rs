//! The target is one thing, on every page that has it.

use crate::browser::{Tab, newcomer};
use crate::common::*;
use engine::{Job, Lang};
use lineage2_pages::character::build::{self, BuildEdit};
use lineage2_pages::fights::target::{self, Enemy, TargetEdit};

fn chip(tab: &Tab) -> String {
    (target::THING.summary)(tab.inputs()).plain(Lang::En)
}

fn win(tab: &Tab) -> f64 {
    let results = Job::start(tab.inputs(), true).finish().unwrap().results();
    results.into_iter().find(|(name, _)| name.ends_with("win")).unwrap().1
}

fn save_as(tab: &mut Tab, name: &str) {
    tab.edit("name", name);
    let entry = tab.inputs().write_all(build::SHELF.groups);
    tab.act(|session| session.save(&build::SHELF, &entry, session.namesake(&build::SHELF, &entry).as_ref()));
}

fn fight_saved(tab: &mut Tab, name: &str) {
    let enemy = Enemy::saved(name, tab.inputs()).unwrap();
    tab.apply(TargetEdit::Enemy(Box::new(enemy)));
}

#[test]
fn a_saved_enemy_is_as_it_was_last_saved_and_outlasts_its_entry() {
    let (_, mut tab) = newcomer("l2/fight");
    tab.apply(BuildEdit::Strip);
    save_as(&mut tab, "Rival");
    fight_saved(&mut tab, "Rival");
    tab.apply(TYPICAL_OUTFIT);
    assert!(win(&tab) > 0.99);

    save_as(&mut tab, "Rival");
    let even = win(&tab);
    assert!(even < 0.5, "{even}");
    assert_eq!(result(&tab.session.link().to_string(), "rotation_win"), even, "a link spells the whole enemy");
    tab.reload();
    assert_eq!(win(&tab), even);

    let entry = tab.inputs().saved(&build::SHELF)[0].clone();
    tab.act(|session| session.delete(&build::SHELF, &entry));
    tab.reload();
    assert_eq!(chip(&tab), "Rival (Gladiator, level 60)");
}

#[test]
fn swapping_sides_changes_no_thing_and_reset_takes_it_back() {
    let (storage, mut tab) = newcomer("l2/fight");
    tab.edit("enemy", "class=12&level=40");
    let parts = || {
        let mut records = storage.values.borrow().clone();
        records.retain(|key, _| key.contains(":part:"));
        records
    };
    let (stored, chance) = (parts(), win(&tab));
    tab.edit("swapped", "1");
    assert!(win(&tab) < 0.1 && chance > 0.9);
    assert!(tab.inputs().form(&[]).key_controls.iter().any(|control| control.id == "swapped"));
    tab.act(|session| session.reset());
    assert_eq!((parts(), win(&tab)), (stored, chance));
}

#[test]
fn a_swapped_fight_is_the_same_fight_and_says_whose_side_it_shows() {
    let fight = "l2/fight?source=sheet&class=12&level=40&spell=1177-5&enemy=class%3D1%26level%3D20%26name%3DBo";
    let swapped = format!("{fight}&swapped=1");
    assert!((result(fight, "rotation_win") - result(&swapped, "rotation_lose")).abs() < 1e-9);
    assert!(calculate(&swapped).unwrap().summary[0].plain(Lang::En).contains("you fight as Bo"));
}

#[test]
fn every_page_shows_the_same_monster() {
    let (_, mut tab) = newcomer("l2/monster");
    for monster in ["20651", "20083"] {
        tab.edit("monster", monster);
        for route in ["l2/fight", "l2/skill", "l2/sheet", "l2/buffs", "l2/monster"] {
            tab.click(route);
            assert_eq!(tab.value("monster"), monster, "{route}");
        }
    }
}

#[test]
fn another_monster_has_its_usual_stats_and_leaves_the_enemy() {
    let (_, mut tab) = newcomer("l2/fight");
    tab.edit("target_hp", "5");
    assert!(chip(&tab).ends_with("(edited stats)"));
    tab.edit("enemy", "class=12&level=40");
    tab.click("l2/monster?monster=20083");
    tab.click("l2/fight");
    assert_eq!(["monster", "target_hp", "enemy"].map(|name| tab.value(name)), ["20083", "", "class=12&level=40"]);
}

#[test]
fn the_chip_says_what_counts_on_the_page() {
    let (_, mut tab) = newcomer("l2/fight");
    let monster = chip(&tab);
    for (control, text) in [("enemy", "class=12&level=40"), ("olympiad", "1"), ("side", "behind")] {
        tab.edit(control, text);
    }
    tab.click("l2/buffs");
    assert_eq!(chip(&tab), "Sorcerer, level 40 · You stand:\u{a0}Behind · Olympiad");
    tab.click("l2/farm");
    assert_eq!(chip(&tab), "You stand:\u{a0}Behind");
    tab.click("l2/monster");
    assert_eq!(chip(&tab), monster);
}

#[test]
fn keeping_a_hunts_link_takes_only_the_side() {
    let (_, mut tab) = newcomer("l2/fight");
    tab.edit("monster", "20083");
    tab.paste("l2/farm?class=2&level=40&side=behind");
    tab.act(|session| session.keep());
    tab.click("l2/fight");
    assert_eq!(["monster", "side"].map(|name| tab.value(name)), ["20083", "behind"]);
}

#[test]
fn choosing_an_enemy_takes_up_the_build_in_place_of_typed_stats() {
    assert!(edited("l2/fight?source=typed", &[("enemy", "class=5")]).contains("source=sheet"));
}
