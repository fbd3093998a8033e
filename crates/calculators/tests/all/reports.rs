use crate::common::*;
use engine::Lang;

/// What the other rule set gives for a figure: beside it, or in the folded table.
fn other_rules(link: &str, figure: usize) -> String {
    let report = calculate(link).unwrap();
    let figures = report.all_figures();
    assert!(figures.iter().filter(|figure| !figure.other.is_nothing()).count() <= 1, "{link}");
    let figure = figures[figure];
    let folded = export::tables(&report).into_iter().filter(|table| table.id == "other_rules");
    let label = figure.label.plain(Lang::En);
    let row = folded.flat_map(|table| table.rows).find(|row| row[0].plain(Lang::En).starts_with(&label));
    row.map_or(figure.other.clone(), |row| row[2].clone()).plain(Lang::En)
}

#[test]
fn a_difference_names_the_rule_that_causes_it() {
    for (link, figure, rule) in [
        (
            "mm1/duel?level=12&might=19&accuracy=19&speed=15&hp=110&armor=11&die=12&bonus=2&monster=77",
            0,
            "(rule: regeneration",
        ),
        ("mm1/attack?level=16&shoot=1&monster=9&die=8", 1, "shooting"),
        ("mm1/spell?class=sorcerer&level=3&spell=56&monster=6", 0, "(rule: Hypnotize)"),
        ("mm1/party?c1_level=12&c1_hp=110&c1_armor=11&c1_die=12&c1_bonus=2&monsters=77&fights=200", 0, "regeneration"),
        ("mm1/character?level=30", 4, "(rule: will save)"),
        ("mm1/locks?class=robber", 2, "(rule: bashing)"),
    ] {
        let other = other_rules(&format!("{link}&rules=guide"), figure);
        assert!(other.starts_with("DOS game: ") && other.contains(rule), "{link}: {other}");
    }
    assert!(calculate("mm1/character").unwrap().all_figures().iter().all(|figure| figure.other.is_nothing()));
}

#[test]
fn the_benchmarks_have_their_known_answers() {
    for (link, name, expected) in [
        (
            "mm1/duel?rules=dos&class=knight&level=12&might=15&accuracy=15&speed=15&hp=70&armor=8&die=8&bonus=1&\
             monster=99",
            "win",
            0.102740304093,
        ),
        (
            "l2/enchant?level=105&luc=50&rates=modern&item=weapon&from=0&to=12&scroll=blessed&budget=400",
            "within_budget",
            0.964990314431,
        ),
        ("mm1/spell?rules=dos&class=sorcerer&level=25&spell=63&monster=99", "kill", 0.250967015082),
    ] {
        assert!((result(link, name) - expected).abs() < 1e-12, "{link}");
    }
}

#[test]
fn each_simulation_agrees_with_its_solver() {
    for (link, exact, simulated) in [
        ("l2/enchant?to=7&scroll=giant", "scrolls", "simulated_mean"),
        ("l2/enchant?to=8&scroll=cheapest&price_blessed=90&price_ancient=700", "scrolls", "simulated_mean"),
        ("l2/blow?level=130&luc=99&blows=2&guard=1", "survive", "simulated_chance"),
        ("mm1/duel?rules=guide&level=8&hp=60&die=10&bonus=2&might=18&armor=8&monster=68", "win", "simulated_chance"),
    ] {
        let link = format!("{link}&play=many&runs=40000&seed=3");
        assert!((result(&link, simulated) / result(&link, exact) - 1.0).abs() < 0.03, "{link}");
    }
    let duel = result("mm1/duel?level=4&hp=30&die=8&might=16&monster=34", "win");
    let party = "mm1/party?size=1&c1_level=4&c1_hp=30&c1_die=8&c1_might=16&monsters=34";
    assert!((result(party, "win_low")..result(party, "win_high")).contains(&duel));
}

#[test]
fn luck_and_sheets_reach_the_fight() {
    let fight = "l2/fight?formulas=l2j&patk=300&hp=1200&luck_level=110&luc=60";
    assert!(result(fight, "win") > result(fight, "win@no_luck"));
    assert_eq!(result(fight, "win@no_luck"), result("l2/fight?formulas=l2j&patk=300&hp=1200", "win"));
    // When all hits are equal, a save of 20% turns the last one into 1.25 on average.
    let swings = |luc| {
        result(
            &format!("l2/fight?formulas=l2j&target_crit=0&target_spread=0&luck_level=110&luc={luc}"),
            "monster_swings_mean",
        )
    };
    assert!((swings("60") - swings("none") - 0.25 / result(fight, "monster_hit")).abs() < 1e-9);
    let [patk, crit, atk_spd] =
        ["patk", "crit", "atk_spd"].map(|stat| result("l2/sheet?class=2&level=60&items=79", stat));
    assert_eq!(
        result("l2/fight?source=sheet&class=2&level=60&items=79", "dps"),
        result(
            &format!(
                "l2/fight?patk={patk}&crit={crit}&atk_spd={atk_spd}&accuracy={}",
                result("l2/sheet?class=2&level=60&items=79", "accuracy")
            ),
            "dps"
        )
    );
}

#[test]
fn a_raid_boss_is_labelled_approximate_with_its_bound() {
    let notices = calculate("l2/fight?target_hp=17850000").unwrap().notices;
    assert!(notices.iter().any(|notice| notice.plain(Lang::En).contains("off by at most")));
}

#[test]
fn a_servers_table_replaces_the_fitted_one() {
    assert_eq!(result("l2/luck?level=105&luc=10&luc_table=10:249", "death_save"), 0.11);
    assert!(
        calculate("l2/luck?luc=10&luc_table=10:249")
            .unwrap()
            .notices
            .iter()
            .all(|notice| !notice.plain(Lang::En).contains("estimate"))
    );
    assert_eq!(
        [result("l2/tables?luc_table=50:249", "cells_matched"), result("l2/tables?luc_table=50:0", "cells_matched")],
        [40.0, 32.0]
    );
    assert_eq!(result("l2/sheet?passives=none&weapon_patk=100&str_table=40:50&level_table=1:2", "patk"), 300.0);
}

#[test]
fn a_party_names_the_damage_limit_when_an_action_can_reach_it() {
    let causes = |die| {
        let link = format!("mm1/party?c1_level=40&c1_hp=400&c1_die={die}&c1_bonus=9&monsters=151x3&fights=200");
        other_rules(&link, 1)
    };
    assert!(causes(200).contains("damage limit") && !causes(8).contains("damage limit"));
}
