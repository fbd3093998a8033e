//! What may change the heroes and the monster of Might and Magic, and what must not.

use crate::browser::{Tab, newcomer};
use crate::common::*;
use engine::{Inputs, Lang};
use mm1::character::Class;
use mm1::combat::spell::Spell;
use mm1::rules::Rules;
use mm1_pages::party::{Action, Hero, Party, PartyEdit, Who, specialists};
use session::Session;

const ONE_CHARACTER: [&str; 7] =
    ["mm1/character", "mm1/locks", "mm1/duel", "mm1/attack", "mm1/spell", "mm1/defence", "mm1/bestiary"];

/// Knights as a save has them.
fn save(names: &[&str], level: i32) -> Vec<Hero> {
    let knight = Hero { hp: 77, spell_points: Some(0), purse: 10.0, ..Hero::typical(Class::Knight, level, Rules::DOS) };
    names.iter().map(|name| Hero { name: (*name).to_owned(), ..knight.clone() }).collect()
}

fn names(heroes: &[Hero]) -> Vec<&str> {
    heroes.iter().map(|hero| hero.name.as_str()).collect()
}

fn party(tab: &Tab) -> &Party {
    tab.inputs().thing()
}

fn chip(inputs: &Inputs) -> String {
    (mm1_pages::party::THING.summary)(inputs).plain(Lang::En)
}

#[test]
fn no_key_input_changes_a_member() {
    for route in ONE_CHARACTER {
        let is_of_hero = |name: &&str| ["class", "level", "hp", "armor", "xp"].contains(name);
        for name in page(route).calculator.key_inputs.iter().map(|input| input.name).filter(is_of_hero) {
            let (_, mut tab) = newcomer(route);
            tab.import("party", PartyEdit::Roster(save(&["ANN", "BOB"], 3)));
            let before = party(&tab).clone();
            let text = if name == "class" { "sorcerer" } else { "9" };
            tab.edit(name, text);
            assert!(tab.session.notice().unwrap().message.plain(Lang::En).contains("what-if"));
            tab.reload();
            assert!(party(&tab).members() == before.members() && party(&tab).beside == before.beside, "{route} {name}");
            assert!(tab.value(name) == text && chip(tab.inputs()).starts_with("What if: ANN"), "{route} {name}");
            tab.apply(PartyEdit::Choose(Some(0)));
            assert!(*party(&tab).hero(Who::Chosen) == before.members()[0]);
        }
    }
}

#[test]
fn a_search_result_changes_no_member() {
    let (_, mut tab) = newcomer("mm1/duel");
    tab.import("party", PartyEdit::Roster(save(&["ANN"], 3)));
    tab.click("mm1/character?class=cleric");
    assert!(tab.value("class") == "cleric" && party(&tab).members() == save(&["ANN"], 3));
}

#[test]
fn a_what_if_leaves_the_hero_that_i_made_and_ends_when_it_is_the_same_again() {
    let mut inputs = open("mm1/spell?class=paladin&level=8&hp=61&might=19");
    let made = inputs.thing::<Party>().beside.clone();
    edit(&mut inputs, "class", "cleric");
    assert!(inputs.thing::<Party>().beside == made && value(&inputs, "might") == "19");
    assert_eq!(inputs.short_address().text("class"), "cleric");
    edit(&mut inputs, "class", "paladin");
    assert!(inputs.thing::<Party>().what_if.is_none());
}

#[test]
fn a_knight_tried_as_a_sorcerer_has_spell_points() {
    let link = edited("mm1/spell?level=7&intellect=17&sp=0&spell=63", &[("class", "sorcerer")]);
    assert!(calculate(&link).unwrap().notices.is_empty(), "{link}");
}

#[test]
fn every_example_is_a_stock_hero_and_the_sorcerer_can_cast() {
    for route in ONE_CHARACTER {
        let inputs = page(route).example();
        let party = inputs.thing::<Party>();
        assert!(party.beside.is_stock() && party.members().iter().all(Hero::is_stock), "{route}");
    }
    assert!(calculate(&page("mm1/spell").example().address().to_string()).unwrap().notices.is_empty());
}

#[test]
fn a_level_gives_the_same_hero_on_the_example_and_on_its_link() {
    for route in ONE_CHARACTER {
        let mut example = page(route).example();
        let mut copied = open(&example.short_address().to_string());
        for (name, text) in [("level", "9"), ("class", "cleric"), ("level", "2")] {
            edit(&mut example, name, text);
            edit(&mut copied, name, text);
            assert_eq!(example.address(), copied.address());
        }
        let typical = Hero::typical(Class::Cleric, 2, Rules::DOS);
        assert_eq!(example.thing::<Party>().beside.character(), typical.character());
    }
}

#[test]
fn a_link_shows_its_character_and_keeping_puts_it_beside_my_party() {
    let (_, mut tab) = newcomer("mm1/duel");
    tab.import("party", PartyEdit::Roster(save(&["ANN", "BOB"], 3)));
    tab.edit("level", "4");
    tab.paste("mm1/duel?class=cleric&level=6");
    assert_eq!([tab.value("class"), tab.value("name")], ["cleric", ""]);
    tab.act(Session::keep);
    tab.click("mm1/attack");
    assert!(tab.value("class") == "cleric" && party(&tab).beside.level == 6);
    assert!(party(&tab).members() == save(&["ANN", "BOB"], 3));
}

#[test]
fn a_newer_save_keeps_all_that_it_does_not_hold() {
    let mut inputs = open("mm1/maps?guard_dog=1&bless=1");
    inputs.apply(PartyEdit::Roster(save(&["ANN", "BOB", "CID", "DEE"], 3)));
    inputs.apply(PartyEdit::Dismiss(1));
    inputs.apply(PartyEdit::MoveUp(2));
    inputs.apply(PartyEdit::Choose(Some(2)));
    let party = inputs.thing_mut::<Party>();
    (party.places[1].tactic, party.places[1].spell) = (Action::Cast, Spell::find(63));
    (party.bench[0].tactic, party.bench[0].heal_below) = (Action::Heal, 75);

    inputs.apply(PartyEdit::Roster(save(&["EVE", "BOB", "CID", "DEE"], 4)));
    let party = inputs.thing::<Party>();
    assert_eq!([names(party.members()), names(&party.bench)], [["DEE", "CID"], ["BOB", "EVE"]]);
    let (caster, healer) = (&party.members()[0], &party.bench[0]);
    assert!(caster.level == 4 && caster.tactic == Action::Cast && caster.spell == Spell::find(63));
    assert!(healer.tactic == Action::Heal && healer.heal_below == 75);
    assert!(party.hero(Who::Chosen).name == "CID" && party.gold == Some(20.0));
    assert!(party.travel.guard_dog && party.spells.bless);

    inputs.apply(PartyEdit::Choose(None));
    inputs.apply(PartyEdit::Roster(save(&["CID"], 5)));
    assert_eq!(inputs.thing::<Party>().chosen(), None);
}

#[test]
fn a_typical_party_sends_my_members_to_the_inn_and_leaves_my_gold() {
    let mut inputs = open("mm1/maps?size=2&c1_name=ANN&c1_purse=30&c2_name=BOB&gold=100");
    for level in [5, 6] {
        inputs.apply(PartyEdit::Typical(level));
        let party = inputs.thing::<Party>();
        assert!(names(&party.bench) == ["ANN", "BOB"] && party.gold == Some(70.0));
    }
    assert!(inputs.slot("party_level").unwrap().matters() && chip(&inputs).starts_with("An example"));
    inputs.thing_mut::<Party>().places[2].hp += 1;
    assert!(!inputs.slot("party_level").unwrap().matters() && !chip(&inputs).starts_with("An example"));
}

#[test]
fn whoever_is_chosen_stays_so_among_the_veterans() {
    let mut inputs = open("mm1/maps");
    inputs.apply(PartyEdit::Roster([save(&["A"], 1), save(&["B", "C", "D", "E", "F", "G"], 2)].concat()));
    inputs.apply(PartyEdit::Choose(Some(2)));
    inputs.apply(PartyEdit::Veterans);
    assert_eq!(inputs.thing::<Party>().hero(Who::Chosen).name, "C");
}

#[test]
fn reset_leaves_the_target_and_how_the_party_travels() {
    for (route, other, name, text) in
        [("mm1/duel", "mm1/attack", "monster", "7"), ("mm1/maps", "mm1/explore", "guard_dog", "1")]
    {
        let (_, mut tab) = newcomer(route);
        tab.edit(name, text);
        tab.act(Session::reset);
        tab.click(other);
        assert_eq!(tab.value(name), text);
    }
}

#[test]
fn the_party_s_spells_count_in_the_spell_s_link() {
    assert_eq!(open("mm1/spell?power_shield=1").short_address().text("power_shield"), "1");
}

/// The results of the page, which its copied link must give too.
fn shared_results(tab: &Tab) -> engine::Report {
    let report = engine::Job::start(tab.inputs(), false).finish().unwrap();
    let copied = calculate(&tab.inputs().short_address().to_string()).unwrap();
    assert_eq!((report.results(), &report.summary), (copied.results(), &copied.summary));
    report
}

#[test]
fn my_party_bashes_the_door_and_stands_beside_my_caster() {
    let (_, mut tab) = newcomer("mm1/locks");
    let bash = |tab: &Tab| shared_results(tab).result("bash").unwrap().number().unwrap();
    assert_eq!(bash(&tab), 0.91);
    tab.import("party", PartyEdit::Roster(save(&["A", "B", "C", "D", "E", "F"], 3)));
    assert_eq!(bash(&tab), 1.0);
    tab.edit("party_might", "70");
    assert_eq!(bash(&tab), 0.91);
    tab.click("mm1/spell?class=sorcerer");
    tab.edit("sp", "20");
    assert!(shared_results(&tab).summary[0].plain(Lang::En).contains("the party wins"));
}

#[test]
fn my_sorcerers_are_offered_and_the_one_that_i_chose_stays_on_the_next_tab() {
    let sorcerer = |name: &str| Hero { name: name.to_owned(), ..Hero::typical(Class::Sorcerer, 5, Rules::DOS) };
    let (_, mut tab) = newcomer("mm1/spell");
    let roster = [save(&["A", "B", "C", "D", "E"], 3), vec![sorcerer("ZAM"), sorcerer("ZED")]].concat();
    tab.import("party", PartyEdit::Roster(roster));
    let offered = specialists::offered(tab.inputs(), specialists::is_caster);
    assert!(tab.inputs().slot("specialist").unwrap().matters());
    assert_eq!(offered.len(), 2);
    for ((place, _), name) in offered.into_iter().zip(["ZAM", "ZED"]) {
        tab.apply(specialists::choose(place));
        for route in ONE_CHARACTER {
            tab.click(route);
            assert!(chip(tab.inputs()).starts_with(name), "{route}");
        }
    }
}

#[test]
fn an_item_from_the_search_is_tried_on_my_character() {
    let (_, mut tab) = newcomer("mm1/duel");
    tab.import("party", PartyEdit::Roster(save(&["ANN"], 3)));
    tab.click("mm1/character?try_item=156");
    assert!(*party(&tab).hero(Who::Chosen) == save(&["ANN"], 3)[0]);
    let said = shared_results(&tab).summary[0].plain(Lang::En);
    assert!(said.contains("AC\u{a0}+"), "{said}");
}
