//! A party at any stage, and its outings.

use crate::common::*;
use crate::following::{followed, table};
use engine::Lang;
use mm1_pages::party::{Party, PartyEdit, roster};

const PAIR: &str = "size=2&c1_level=2&c1_hp=20&c1_die=8&c1_armor=3&c2_level=2&c2_hp=16&c2_die=6";

fn said(link: &str) -> String {
    let report = calculate(link).unwrap();
    let figures = report.headline.iter().flat_map(|figure| [&figure.value, &figure.note]);
    figures.chain(&report.summary).chain(&report.notices).map(|say| say.plain(Lang::En) + " ").collect()
}

#[test]
fn an_outing_of_one_fight_with_no_walk_is_that_fight() {
    let link = "mm1/explore?size=2&c1_hp=9&c2_hp=8&map=SORPIGAL&outing_fights=1&retreat_from=11&fights=8000";
    let report = calculate(link).unwrap();
    let figure = |name| report.result(name).unwrap().number().unwrap();
    let lives = 1.0 - figure("loses_somebody");
    assert!((0.1..0.95).contains(&lives) && (figure("returns") - lives).abs() < 0.03, "{lives} {}", figure("returns"));
}

#[test]
fn the_ranking_is_in_order_and_each_places_page_gives_what_it_promised() {
    let link = "mm1/maps?party_level=2&fights=100";
    let report = calculate(link).unwrap();
    let rows = table(link, "places").rows;
    let hours: Vec<f64> = rows
        .iter()
        .map(|row| row[1].plain(Lang::En).split(' ').next().unwrap().replace(',', "").parse().unwrap())
        .collect();
    assert!(hours.is_sorted() && hours.len() > 55);
    for row in &rows[..3] {
        let page = followed(link, &row[0]);
        let parts = engine::Link::parse(&page);
        let key = [parts.text("map"), parts.text("spot")].join(",");
        for name in ["hours", "returns"] {
            let promised = report.result(&format!("{name}@{}", key.trim_end_matches(','))).unwrap().number().unwrap();
            assert_eq!(result(&page, name), promised, "{page}");
        }
    }
}

#[test]
fn the_automatic_policy_is_never_clearly_worse_than_a_fixed_one() {
    for place in [
        "party_level=1&map=SORPIGAL",
        "party_level=3&map=CAVE1",
        "party_level=5&map=DUSK&town=DUSK",
        "party_level=8&map=AREAC3&spot=7,2",
    ] {
        let link = format!("mm1/explore?{place}&fights=100");
        let automatic = result(&link, "xp_hour");
        for (fights, hp, spell_points, feared) in [(1, 50, 0, 11), (5, 90, 50, 11), (10, 50, 0, 3), (30, 70, 30, 5)] {
            let policy =
                format!("outing_fights={fights}&rest_below={hp}&rest_below_sp={spell_points}&retreat_from={feared}");
            let fixed = result(&format!("{link}&{policy}"), "xp_hour");
            assert!(automatic > 0.92 * fixed, "{place}&{policy}: {automatic} against {fixed}");
        }
    }
}

#[test]
fn a_place_behind_a_key_is_set_apart_until_the_party_has_it() {
    let link = "mm1/explore?party_level=8&map=CAVE7&fights=100";
    assert!(said(link).contains("To get there you need: Coral Key."), "{}", said(link));
    assert!(!said(&format!("{link}&has=coral_key")).contains("you need"));
}

#[test]
fn a_party_that_can_train_or_survives_nowhere_is_told_so() {
    let can_train = said(&format!("mm1/explore?{PAIR}&c1_xp=9000&c2_xp=9000&fights=100"));
    assert!(can_train.contains("everyone can train already") && can_train.contains("Train first"), "{can_train}");
    let hopeless = said(
        "mm1/maps?size=1&c1_class=robber&c1_hp=1&c1_die=1&c1_might=3&c1_accuracy=3&c1_speed=3&outing_fights=50&retreat_from=11&fights=100",
    );
    assert!(hopeless.contains("Nowhere yet"), "{hopeless}");
}

#[test]
fn a_link_to_a_trip_opens_the_ranking_or_its_map() {
    let current = |link: &str| calculators::current(link.to_owned());
    assert_eq!(current("mm1/trip?party_level=2"), "mm1/maps?party_level=2");
    assert_eq!(current("mm1/trip?map=CAVE1&rest_below=70"), "mm1/explore?map=CAVE1&rest_below=70");
}

#[test]
fn the_lost_do_not_fight_or_count_and_the_page_says_so() {
    let with_dead =
        "size=3&c1_level=2&c1_hp=20&c1_die=8&c1_armor=3&c2_level=2&c2_condition=stone&c3_level=2&c3_hp=16&c3_die=6";
    for (question, name) in
        [("party?fights=200", "win"), ("explore?fights=200", "monsters_mean"), ("explore?fights=100", "hours")]
    {
        let report = calculate(&format!("mm1/{question}&{with_dead}")).unwrap();
        assert_eq!(report.result(name).unwrap().number().unwrap(), result(&format!("mm1/{question}&{PAIR}"), name));
        assert!(report.notices[..].iter().any(|notice| notice.plain(Lang::En).contains("Not fighting")));
        assert_eq!(problem(&format!("mm1/{question}&c1_condition=dead")).0, "c1_condition");
    }
    assert!(calculate(&format!("mm1/party?fights=9&{with_dead}")).unwrap().result("falls@3").is_some());
}

fn save(level: u8, condition: u8) -> Vec<u8> {
    let mut bytes = vec![0; 2304];
    for (slot, name) in [b"ANN", b"BOB"].into_iter().enumerate() {
        let record = &mut bytes[slot * 127..];
        record[..3].copy_from_slice(name);
        (record[0x14], record[0x24], record[0x33], record[0x3F]) = (1, level, 12, condition * slot as u8);
        (record[0x28], record[0x29], record[0x39], record[0x3B]) = (level, 1, 5, 1);
        bytes[18 * 127 + slot] = 1;
    }
    bytes
}

#[test]
fn a_newer_save_keeps_the_order_and_says_what_changed() {
    let mut inputs = open("mm1/maps");
    let mut load = |bytes: &[u8], then| {
        let told = inputs.apply(PartyEdit::Roster(roster::import(bytes).unwrap().heroes)).plain(Lang::En);
        let party = inputs.thing::<Party>().clone();
        inputs.apply(then);
        (told, party)
    };
    let (_, first) = load(&save(1, 0), PartyEdit::MoveUp(1));
    assert_eq!((first.gold, first.members()[0].xp), (Some(131_082.0), Some(65_792.0)));
    let (told, second) = load(&save(2, 0xC0), PartyEdit::Dismiss(0));
    assert!(told.contains("BOB: level 1 → 2, +256 experience, dead") && second.members()[0].name == "BOB", "{told}");
    assert_eq!(inputs.thing::<Party>().gold, Some(65_541.0));
    let mut damaged = save(2, 0);
    damaged[127 + 0x14] = 9;
    assert!(
        roster::import(&damaged).err().unwrap().plain(Lang::En).starts_with("Slot 2 is damaged: there is no class 9.")
    );
}

#[test]
fn a_typical_party_of_any_level_has_gear_that_it_may_use() {
    for level in [1, 2, 5, 8, 13, 40, 200] {
        let inputs = open(&format!("mm1/party?party_level={level}"));
        let party = inputs.thing::<Party>();
        assert!(
            party
                .members()
                .iter()
                .all(|hero| hero.level == level && hero.swaps(party.rules).is_empty() && hero.melee.die > 2)
        );
        assert!(
            open(&inputs.short_address().to_string()).thing::<Party>().members() == party.members() && party.size == 6
        );
    }
}

#[test]
fn what_ends_the_outings_is_named() {
    let said = said("mm1/explore?party_level=1&map=SORPIGAL&outing_fights=30&retreat_from=11&fights=100");
    assert!(said.contains("The worst enemy is Sprite"), "{said}");
}

#[test]
fn a_move_to_another_inn_is_named_with_what_it_takes() {
    for (party, how) in [
        ("party_level=3", "you need: Map of Desert."),
        ("party_level=3&has=map_of_desert", "of tries get there."),
        ("party_level=5", "You can fly there."),
    ] {
        let said = said(&format!("mm1/explore?{party}&map=DUSK&spot=0,12&fights=100"));
        assert!(said.contains("moving from Sorpigal to Dusk") && said.contains(how), "{said}");
    }
}
