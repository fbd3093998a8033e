//! Zones, items and levels: against each other's pages.

use crate::browser::{Tab, newcomer};
use crate::common::*;
use crate::following::{followed, link_in, table};
use engine::Lang;
use lineage2::server::version::Version;
use lineage2_pages::server::ServerEdit;
use odds::{Chance, Dice};

const GLADIATOR: &str = "class=2&level=60&items=2626,356,2414,119&shots=1";

fn results(link: &str, prefix: &str) -> Vec<(i32, f64)> {
    let own = |(name, value): (String, f64)| Some((name.strip_prefix(prefix)?.parse().ok()?, value));
    calculate(link).unwrap().results().into_iter().filter_map(own).collect()
}

fn assert_near(found: f64, rolled: f64, share: f64) {
    assert!((found / rolled - 1.0).abs() < share, "{found} against {rolled}");
}

#[test]
fn an_items_hours_agree_with_dice() {
    // Silver Nuggets, from the first monster that the page names.
    let (item, mut dice) = (format!("l2/item?{GLADIATOR}&item=1873&count=3"), Dice::new(3));
    let (id, mean) = results(&item, "drop@")[0];
    let mut kills = |_| (1..).filter(|_| dice.passes(Chance::new(mean))).nth(2).map_or(0.0, f64::from);
    let kills = (0..4000).map(&mut kills).sum::<f64>() / 4000.0;
    let hunting = lineage2_pages::hunting::question::Hunting::read(&open(&item)).unwrap();
    let monster = hunting.build.catalogue.monster(lineage2::catalogue::MonsterId(id)).unwrap();
    let fight = odds::finish(hunting.hunter(lineage2::hunting::Aim::Income).fight(monster, &odds::Pace::default()));
    let kills_an_hour = (3600.0 / fight.cycle()).min(hunting.world.most_kills(monster.id).unwrap());
    assert_near(result(&item, "hours@farm"), kills / kills_an_hour, 0.04);
}

#[test]
fn the_plan_and_the_item_find_the_zone_that_the_full_ranking_does() {
    for build in [
        "class=2&level=45",
        "class=12&level=58",
        "class=9&level=52&head_start=4",
        "class=93&level=78&rotation=344-1,263-37",
        "class=16&level=44&rest=0",
        "class=0&level=9",
    ] {
        let page = |route| applied(&format!("l2/{route}?{build}"), [TYPICAL_OUTFIT]);
        let level: i32 = value(&open(&page("farm")), "level").parse().unwrap();
        let plan = format!("{}&to={}", page("level"), level + 1);
        assert_near(result(&plan, "exp_needed") / result(&plan, "hours"), result(&page("farm"), "zone_exp"), 1e-9);
        let farm = format!("{}&rank_by=adena&levels_below=80&levels_above=90", page("farm"));
        let income = result(&farm, "zone_income").max(result(&farm, "best_income"));
        let buying = calculate(&format!("{}&prices=79:1000000", page("item"))).unwrap().result("hours@buy");
        assert_eq!(buying.is_some(), income > 0.0, "{build}");
        buying.into_iter().for_each(|hours| assert_near(1e6 / hours.number().unwrap(), income, 1e-9));
    }
}

#[test]
fn ticking_off_the_shopping_list_empties_it_and_a_material_can_be_made() {
    let mut link = "l2/item?item=80&recipe=605".to_owned();
    let made = table(&link, "recipe").rows.into_iter().find(|row| link_in(&row[3]).is_some()).unwrap();
    assert!(results(&followed(&link, &made[3]), "need@").len() > results(&link, "need@").len());
    for left in (0..results(&link, "need@").len()).rev() {
        let rows = table(&link, "shopping").rows;
        link = followed(&link, &rows.iter().find(|row| row[1].number().is_some()).unwrap()[3]);
        assert_eq!(results(&link, "need@").len(), left);
    }
}

#[test]
fn an_item_is_enchanted_without_luck_and_with_its_own_scroll_unless_i_have_said_otherwise() {
    let enchant = |tab: &mut Tab, item: &str| {
        tab.click(&format!("l2/item?item={item}"));
        let summary = engine::Job::start(tab.inputs(), false).finish().unwrap().summary;
        let onward = summary.iter().filter_map(link_in).find(|link| link.route == "l2/enchant").unwrap();
        tab.click(&onward.to_string());
        ["rates", "luc", "item", "price_normal"].map(|name| tab.value(name))
    };
    let (_, mut visitor) = newcomer("l2/item?item=80&count=2");
    assert_eq!(enchant(&mut visitor, "79"), ["interlude", "none", "weapon", "500000"]);
    let (_, mut tab) = newcomer("l2/luck");
    tab.edit("luc", "61");
    assert_eq!(enchant(&mut tab, "79"), ["interlude", "none", "weapon", "500000"]);
    assert_eq!(enchant(&mut tab, "356"), ["interlude", "none", "full_armor", "15000"]);
    tab.edit("price_normal", "77k");
    tab.apply(ServerEdit::Version { version: Version::Main, item: "weapon".into() });
    assert_eq!(enchant(&mut tab, "79"), ["main", "61", "weapon", "77000"]);
}

#[test]
fn a_drop_opens_the_calculator_with_its_own_chance_at_either_rate() {
    for id in ["drops", "spoil"] {
        let rows = table("l2/monster?monster=20006&drop_rate=2&spoil_rate=3", id).rows;
        assert_near(
            result(&followed("l2/drop?multiplier=2", &rows[0][1]), "final"),
            rows[0][1].number().unwrap(),
            1e-6,
        );
    }
}

#[test]
fn what_cannot_be_answered_is_said_plainly() {
    let notices = |link: &str| {
        let report = calculate(link).unwrap();
        [report.summary, report.notices].concat().iter().map(|line| line.plain(Lang::En)).collect::<String>()
    };
    let helpless = "class=0&level=5&effects=patk:per:-99,pdef:per:-99";
    for route in ["farm", "level"] {
        assert!(notices(&format!("l2/{route}?{helpless}")).contains("No zone is safe for this build"), "{route}");
    }
    assert!(
        notices(&format!("l2/item?{GLADIATOR}&item=2&adena_rate=0&drop_rate=0&seal_stone_rate=0"))
            .contains("No hunt earns")
    );
    let unpriced = "l2/item?item=80&recipe=605&prices=5548:0";
    let total = table(unpriced, "recipe").rows.pop().unwrap();
    assert!(total[3].plain(Lang::En).contains("no cost until these have a price: Tallum Blade Edge"));
    assert!(calculate(unpriced).unwrap().result("make_cost").is_none());
    assert_eq!(["prices=80", "own=999999:1"].map(|query| problem(&format!("l2/item?{query}")).0), ["prices", "own"]);
    assert_eq!(problem("l2/level?level=80").0, "to");
}
