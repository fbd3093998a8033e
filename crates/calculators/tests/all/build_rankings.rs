//! The rankings of dyes, buffs and skills, and what the answers about a build say that they count.

use crate::common::*;
use engine::report::{Block, Table};
use engine::{Lang, Say};
use lineage2::character::build::Build;
use lineage2_pages::character::build::dyes;
use odds::Dice;

fn table(link: &str, id: &str) -> Table {
    let found = calculate(link).unwrap().blocks.into_iter().find(|block| block.id() == id);
    let Some(Block::Table(table)) = found else { panic!("{link} has no {id}") };
    table
}

/// Empty if the table has dropped it.
fn column(table: &Table, heading: &str) -> Vec<Say> {
    let place = table.header.iter().position(|name| name.plain(Lang::En) == heading);
    place.map_or(Vec::new(), |place| table.rows.iter().map(|row| row[place].clone()).collect())
}

fn numbers(table: &Table, heading: &str) -> Vec<f64> {
    column(table, heading).iter().map(|cell| cell.number().unwrap_or(0.0)).collect()
}

fn words(link: &str) -> String {
    Say::list(" ", calculate(link).unwrap().summary).plain(Lang::En)
}

/// Typically dressed characters of random classes and levels, as queries.
fn characters(seed: u64, count: usize) -> Vec<String> {
    let (mut dice, sheet) = (Dice::new(seed), open("l2/sheet"));
    let classes: Vec<_> = sheet.thing::<Build>().catalogue.classes.iter().filter(|class| class.tier > 0).collect();
    let character = |_| {
        let class = classes[dice.roll(classes.len() as i32) as usize - 1];
        let level = class.min_level + dice.roll(4);
        let link = format!("l2/sheet?class={}&level={level}&monster=20651", class.id);
        engine::Link::parse(&applied(&link, [TYPICAL_OUTFIT])).query()
    };
    (0..count).map(character).collect()
}

#[test]
fn of_dyes_that_are_as_fast_a_mage_is_offered_those_that_spare_its_int() {
    let mage = "l2/sheet?class=12&level=60&dye_goal=cast_spd";
    let best = table(mage, "best_dyes");
    assert!(best.rows[0][0].plain(Lang::En).starts_with("WIT +5, MEN −5"));
    let lost = column(&best, "You lose")[0].plain(Lang::En);
    assert!(lost.contains("MP") && lost.contains("M. Def.") && !lost.contains("M. Atk."), "{lost}");
    let worn = table(&format!("{mage}&dyes=wit5,men-5"), "best_dyes");
    assert!(worn.rows.len() == 1 && worn.own_row.is_some());
}

#[test]
fn dyes_that_take_con_say_what_hp_they_cost() {
    let best = table("l2/sheet?class=2&level=60&items=2626&monster=20651&dye_goal=kill", "best_dyes");
    assert!(best.rows[0][0].plain(Lang::En).contains("CON −"));
    assert!(column(&best, "You lose")[0].plain(Lang::En).contains("HP\u{a0}−"));
}

#[test]
fn no_dyes_are_offered_where_none_would_help() {
    let best = table("l2/sheet?class=2&level=60&effects=crit:div:900&dye_goal=crit", "best_dyes");
    assert_eq!(column(&best, "Dyes").iter().map(|cell| cell.plain(Lang::En)).collect::<Vec<_>>(), ["none"]);
}

#[test]
fn each_set_of_dyes_gains_something_and_less_than_the_one_above() {
    let goals = ["kill", "patk", "cast_spd", "accuracy", "hp", "live", "matk", "speed"];
    for (query, goal) in characters(30, goals.len()).into_iter().zip(goals) {
        let link = format!("l2/sheet?{query}&dyes=&dye_goal={goal}");
        let sign = if goal == "kill" { -1.0 } else { 1.0 };
        let gains = numbers(&table(&link, "best_dyes"), "Against now");
        assert!(gains.iter().all(|gain| sign * gain > 0.0), "{link}");
        assert!(gains.windows(2).all(|pair| sign * pair[0] > sign * pair[1]), "{link}");
    }
}

#[test]
fn no_dye_in_the_picker_stands_above_one_that_gives_as_much_for_less() {
    for query in characters(31, 10) {
        let choices = dyes::choices(open(&format!("l2/sheet?{query}")).thing());
        let listed: Vec<[i32; 6]> = choices[1..].iter().map(|choice| dyes::parse(&choice.value).unwrap()).collect();
        for (place, upper) in listed.iter().enumerate() {
            let is_better = |lower: &[i32; 6]| lower.iter().zip(upper).all(|(lower, upper)| lower >= upper);
            assert!(!listed[place + 1..].iter().any(is_better), "{upper:?} in {query}");
        }
    }
}

#[test]
fn no_skill_stands_above_a_stronger_one() {
    for query in characters(32, 20) {
        let link = format!("l2/skill?{query}");
        let skills = table(&link, "skills");
        let rates = numbers(&skills, "For each second that it takes");
        assert!(skills.rows.len() <= 10 && rates.windows(2).all(|pair| pair[0] >= pair[1]), "{link}: {rates:?}");
    }
}

#[test]
fn the_best_buffs_are_never_worse_than_those_that_are_worn_and_the_strongest_comes_first() {
    for query in characters(33, 3) {
        let link = format!("l2/buffs?{query}&aim=damage&buffers=all");
        let gains = numbers(&table(&link, "best_buffs"), "Adds");
        assert!(gains.windows(2).all(|pair| pair[0] >= pair[1]), "{link}");
        let fight = calculate(&format!("l2/fight?{query}&source=sheet")).unwrap();
        assert!(result(&link, "dps") >= fight.headline[2].value.number().unwrap() - 1e-9, "{link}");
    }
}

#[test]
fn of_two_buffs_that_do_the_same_the_one_that_is_worn_stays() {
    for (worn, name) in [("1068-3", "Might\u{a0}3"), ("1003-3", "Pa'agrian Gift\u{a0}3")] {
        let best = table(&format!("l2/buffs?class=2&level=60&items=2626&monster=20651&skills={worn}"), "best_buffs");
        assert!(column(&best, "Buff").iter().any(|cell| cell.plain(Lang::En) == name), "{name}");
    }
}

#[test]
fn a_filled_box_that_does_not_count_says_so() {
    let fight = "l2/fight?source=sheet&class=2&level=60&items=2626&monster=20651&head_start=4&shots=1";
    assert!(words(fight).contains("With soulshots. With a head start of 4 s."));
    assert!(words(&format!("{fight}&enemy=class%3D5")).contains("does not count against a player"));
    assert!(words(&format!("{fight}&spiritshots=blessed")).contains("Your spiritshots do not count here."));
    let spell = "l2/skill?class=12&level=60&monster=20651&shots=1";
    assert!(words(spell).contains("Without spiritshots. Your soulshots do not count here."));
}

#[test]
fn the_guide_to_stats_ends_with_the_myths() {
    let [guide, myths] = ["l2/guide/stats", "l2/myths"].map(|route| calculate(route).unwrap().blocks);
    assert!(guide.ends_with(&myths) && calculators::entry_of("l2/myths").is_none());
}
