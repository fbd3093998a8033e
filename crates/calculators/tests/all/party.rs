//! What the party's pages say, and the map names.

use crate::common::*;
use engine::{Lang, Link, Report};

fn words(report: &Report) -> String {
    report.summary.iter().chain(&report.notices).map(|say| say.plain(Lang::En) + "\n").collect()
}

fn said(link: &str) -> String {
    words(&calculate(link).unwrap())
}

#[test]
fn maps_have_the_table_s_names_in_english_and_their_own_in_russian() {
    for map in mm1::dungeons::map::maps() {
        let name = mm1_pages::names::map(&map);
        assert_eq!(name.plain(Lang::En), map.name);
        assert!(!name.plain(Lang::Ru).contains(|letter: char| letter.is_ascii_lowercase()), "{}", map.name);
    }
}

#[test]
fn a_collapse_is_explained() {
    let burning = "c1_class=sorcerer&c1_level=7&c1_sp=50&c1_tactic=cast&c1_spell=63&fights=200";
    assert!(said(&format!("mm1/party?{burning}&monsters=5x1")).contains("burns the party"));
    assert!(said(&format!("mm1/explore?{burning}&map=SORPIGAL")).contains("burns the party"));
    let warded = mm1::combat::monster::BESTIARY
        .iter()
        .find(|entry| entry.monster(mm1::rules::Rules::GUIDE).needs_magic_weapon)
        .unwrap();
    let against = |bonus| said(&format!("mm1/party?c1_bonus={bonus}&monsters={}&fights=50", warded.index));
    assert!(against(0).contains("Nobody fights with a magic weapon") && !against(1).contains("magic weapon"));
}

#[test]
fn a_cleric_who_casts_gets_a_cleric_s_spell() {
    let cleric = "mm1/party?c1_class=cleric&c1_level=3&c1_personality=17&c1_spell=50&fights=10";
    let report = calculate(&edited(cleric, &[("c1_tactic", "cast")])).unwrap();
    let who_falls = export::tables(&report).into_iter().find(|table| table.id == "party").unwrap();
    assert_eq!(who_falls.rows[0][1].plain(Lang::En), "Pain");
    assert!(!words(&report).contains("cannot cast"));
}

#[test]
fn healing_raises_a_party_s_chances() {
    let win = |tactic| {
        let party =
            "rules=dos&size=2&c1_level=6&c1_hp=40&c1_die=10&c2_class=cleric&c2_level=6&c2_hp=30&c2_personality=17";
        result(&format!("mm1/party?{party}&c2_tactic={tactic}&monsters=52&fights=2000"), "win")
    };
    assert!(win("heal") > win("melee") + 0.05 && win("auto") >= win("heal"));
}

#[test]
fn the_ranking_agrees_with_each_map_s_own_page() {
    let party = Link::from_query("size=2&c1_level=6&c1_hp=50&c1_die=10&c2_level=4&fights=60").query();
    let (ranking, own) = (format!("mm1/maps?{party}"), format!("mm1/explore?{party}&map=CAVE2"));
    assert_eq!(result(&ranking, "win@CAVE2"), result(&own, "win"));
    let xp = result(&own, "xp_mean") / 2.0 * 100.0 / result(&own, "steps");
    assert!((result(&ranking, "xp@CAVE2") / xp - 1.0).abs() < 1e-12);
}

#[test]
fn a_roll_is_judged_and_the_rolls_for_a_share_are_the_fewest() {
    let rolled = "rolled_intellect=12&rolled_might=11&rolled_personality=14&rolled_endurance=9&rolled_speed=10&rolled_accuracy=12";
    assert!(said(&format!("mm1/roll?{rolled}")).contains("also enter: Luck."));
    assert!(
        said(&format!("mm1/roll?{rolled}&rolled_luck=7"))
            .contains("allows: Archer, Cleric, Sorcerer, Robber. It does not")
    );
    let link = "mm1/roll?class=paladin";
    let within = |rolls: f64| 1.0 - (1.0 - result(link, "chance")).powf(rolls);
    for (name, share) in [("rolls_p50", 0.5), ("rolls_p90", 0.9)] {
        assert!(within(result(link, name)) >= share && within(result(link, name) - 1.0) < share);
    }
    assert_eq!(
        [result("mm1/roll?class=robber", "rolls_p90"), result("mm1/roll?min_luck=19", "rolls_p90")],
        [1.0, f64::INFINITY]
    );
}
