//! A party at any stage, and its trips.

use crate::common::*;
use crate::following::{followed, table};
use engine::Lang;
use mm1_pages::party::{Party, PartyEdit, roster};

const PAIR: &str = "size=2&c1_level=2&c1_hp=20&c1_die=8&c1_armor=3&c2_level=2&c2_hp=16&c2_die=6";

#[test]
fn a_trip_of_one_fight_is_that_fight() {
    let question = format!("{PAIR}&c1_xp=3000&c2_xp=3000&map=CAVE2");
    let trip = calculate(&format!("mm1/trip?{question}&trips=4000")).unwrap();
    let figure = |name| trip.result(name).unwrap().number().unwrap();
    let lives = 1.0 - result(&format!("mm1/explore?{question}&fights=8000"), "loses_somebody");
    assert!((0.1..0.9).contains(&lives) && (figure("arrives") - lives).abs() < 0.03, "{lives}");
    assert_eq!(["fights_mean", "rests_mean", "arrives@CAVE2"].map(figure), [1.0, 0.0, figure("arrives")]);
}

#[test]
fn the_safest_map_gives_what_it_promised_and_no_rival_does_better() {
    let link = "mm1/trip?party_level=2&trips=60";
    let rows = table(link, "trips").rows;
    let chosen = |row: &Vec<engine::Say>| result(&followed(link, &row[0]), "arrives");
    let promised = result(link, "arrives");
    assert!(promised > 0.3 && chosen(&rows[0]) == promised && rows.len() == 55);
    assert!(rows[1..4].iter().all(|row| chosen(row) < promised + 0.1));
}

#[test]
fn the_lost_do_not_fight_or_count_and_the_page_says_so() {
    let with_dead =
        "size=3&c1_level=2&c1_hp=20&c1_die=8&c1_armor=3&c2_level=2&c2_condition=stone&c3_level=2&c3_hp=16&c3_die=6";
    for (question, name) in
        [("party?fights=200", "win"), ("explore?fights=200", "monsters_mean"), ("trip?trips=9", "fights_mean")]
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
    let mut inputs = open("mm1/trip");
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
fn the_advised_policy_gives_what_it_promised() {
    let link = "mm1/trip?party_level=5&map=SORPIGAL&trips=60";
    let advice = calculate(link).unwrap().summary.remove(0);
    let engine::Say::List(_, mut parts) = advice else { panic!("there is no advice") };
    let advice = parts.remove(1);
    let (promised, before) = (advice.plain(Lang::En), result(link, "arrives"));
    let after = calculate(&followed(link, &advice)).unwrap().result("arrives").unwrap();
    assert!(after.number().unwrap() > before + 0.3 && promised.contains(&after.plain(Lang::En)), "{promised}");
}

#[test]
fn what_ends_the_trips_is_named() {
    let said = |link: &str| {
        let report = calculate(&format!("mm1/trip?map=SORPIGAL&trips=60&{link}")).unwrap();
        report.summary.iter().chain(&report.notices).map(|say| say.plain(Lang::En)).collect::<String>()
    };
    let healthy = said("party_level=5");
    assert!(
        healthy.contains("The worst enemy here is Sprite") && !healthy.contains("poisoned or diseased"),
        "{healthy}"
    );
    assert!(said("size=1&c1_level=3&c1_condition=poisoned").contains("poisoned or diseased"));
}
