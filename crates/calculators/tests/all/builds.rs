//! An edit of a build does what it says, and no more.

use crate::common::*;
use crate::following::link_in;
use engine::{Inputs, Lang, Link};
use lineage2::catalogue::Catalogue;
use lineage2::character::build::Hunt;
use lineage2::stats::bonus::BaseStat;
use lineage2::stats::stat::{Mode, Target};
use lineage2_pages::character::build::effects::EffectEdit;
use lineage2_pages::character::build::{self, Build, BuildEdit};
use lineage2_pages::sheet::what_if;

fn build_of(inputs: &Inputs) -> Build {
    inputs.thing::<Build>().clone()
}

fn typical(class: i32, level: i32) -> Inputs {
    open(&applied(&format!("l2/sheet?class={class}&level={level}"), [TYPICAL_OUTFIT]))
}

#[test]
fn a_level_never_touches_the_shots() {
    let mut mage = typical(12, 60);
    edit(&mut mage, "spiritshots", "none");
    edit(&mut mage, "shots", "0");
    let shots = build_of(&mage).shots;
    for level in ["5", "58", "76"] {
        edit(&mut mage, "level", level);
        assert_eq!(build_of(&mage).shots, shots);
        assert_eq!(build_of(&mage).gear, build_of(&mage).usual_gear());
    }
}

#[test]
fn a_fighter_that_turns_mage_is_told_of_its_spiritshots_and_keeps_those_that_it_chose() {
    let mut fighter = typical(2, 60);
    let said = fighter.edit("class", "12").plain(Lang::En);
    assert!(said.contains("Spiritshots → Blessed"), "{said}");

    let mut fighter = typical(2, 60);
    edit(&mut fighter, "spiritshots", "normal");
    edit(&mut fighter, "class", "12");
    assert_eq!(value(&fighter, "spiritshots"), "normal");
}

#[test]
fn the_example_grows_as_its_copied_link_does() {
    for (control, text) in [("class", "12"), ("level", "76")] {
        let mut example = page("l2/sheet").example();
        let mut copied = open(&example.address().to_string());
        edit(&mut example, control, text);
        edit(&mut copied, control, text);
        let grown = build_of(&example);
        assert_eq!(grown, build_of(&copied));
        assert_eq!(grown, Build::typical(grown.catalogue, grown.class, grown.level, Default::default()));
    }
}

#[test]
fn a_new_set_keeps_the_enchant_of_the_old_one() {
    let mut inputs = typical(2, 60);
    let sets = &inputs.catalogue::<Catalogue>().sets;
    inputs.apply(BuildEdit::EnchantAll { jewels: false, level: 6 });
    for set in sets {
        inputs.apply(BuildEdit::WearSet(set.pieces.clone()));
        let gear = build_of(&inputs).gear;
        assert_eq!([gear.common_enchant(false), gear.common_enchant(true)], [Some(6), Some(0)], "{}", set.name);
    }
}

#[test]
fn any_stat_and_kind_can_be_chosen_for_an_own_effect() {
    let change = |link, edit| applied(link, [BuildEdit::ChangeEffect(0, edit)]);
    let strong = change("l2/sheet?effects=patk:per:10", EffectEdit::Target(Target::Base(BaseStat::Str)));
    assert_eq!(result(&strong, "str"), result("l2/sheet", "str") + 10.0);
    let percent = change("l2/sheet?effects=hp:div:5000", EffectEdit::Mode(Mode::Per));
    assert_eq!(Link::parse(&percent).text("effects"), "hp:per:10");
}

#[test]
fn a_saved_build_brings_its_hunt_only_if_it_has_one() {
    let mine = open("l2/farm?pause=4&spoil=1");
    let hunt = |entry| build::saved(&Link::from_query(entry), &mine).unwrap().hunt;
    assert_eq!(hunt("class=2&level=60"), build_of(&mine).hunt);
    assert_eq!(hunt("class=2&level=60&pause=10&rest=1"), Hunt::default());
}

#[test]
fn a_what_if_counts_without_changing_the_build_until_it_is_made_mine() {
    let mine = "l2/sheet?class=1&level=30&items=2499";
    let sorcerer = applied("l2/sheet?class=12&level=40", [TYPICAL_OUTFIT]);
    for (what_if, same) in [("buff:1068-3", format!("{mine}&skills=1068-3")), ("class:12", sorcerer)] {
        let tried = format!("{mine}&what_if={what_if}");
        assert_eq!(result(&tried, "patk"), result(&same, "patk"));
        let mut inputs = open(&tried);
        assert_eq!(build_of(&inputs), build_of(&open(mine)));
        what_if::make_mine(&mut inputs);
        assert_eq!(inputs.address(), open(&same).address());
    }
}

#[test]
fn advice_for_the_olympiad_takes_off_no_buff() {
    let mine = typical(2, 60);
    let olympiad = "enemy=class%3D12%26level%3D60&olympiad=1&rare_buffs=1";
    let page = format!("l2/buffs?{}&{olympiad}", mine.address().query());
    let advised = build_of(&open(&link_in(&calculate(&page).unwrap().summary[0]).unwrap().to_string())).buffs;
    assert!(advised.len() > build_of(&mine).buffs.len() && advised.ends_with(&build_of(&mine).buffs));
}
