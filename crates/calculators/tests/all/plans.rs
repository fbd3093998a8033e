//! The item page's plan, on the game's own tables.

use crate::browser::newcomer;
use crate::common::*;
use crate::following::{link_in, table};
use engine::{Job, Lang};
use lineage2::hunting::spots::Site;
use lineage2::items::plan::Request;
use lineage2_pages::hunting::question::Hunting;
use lineage2_pages::items::planner::{self, Plans};
use odds::{Pace, finish};

fn of_a_mage(query: &str) -> String {
    format!("{}&{query}", applied("l2/item?class=94&level=78", [TYPICAL_OUTFIT]))
}

fn words(link: &str) -> String {
    let report = calculate(link).unwrap();
    let headline = report.headline.iter().flat_map(|figure| [figure.value.clone(), figure.note.clone()]);
    headline.chain(report.summary).map(|say| say.plain(Lang::En)).collect::<Vec<_>>().join(" ")
}

fn has(link: &str, name: &str) -> bool {
    calculate(link).unwrap().result(name).is_some()
}

#[test]
fn a_reference_price_is_no_offer_and_a_raids_jewel_gets_no_verdict() {
    for ring in [of_a_mage("item=6660"), of_a_mage("item=6660&market=1")] {
        assert!(words(&ring).contains("only raid bosses drop it") && !has(&ring, "hours"));
    }
    assert!(has(&of_a_mage("item=6660&prices=6660:300000000"), "hours@buy"));
    assert!(!has(&of_a_mage("item=79"), "hours@buy") && has(&of_a_mage("item=79&market=1"), "hours@buy"));
}

#[test]
fn unsealing_and_special_abilities_have_a_way_and_respawn_counts() {
    let steps = |link: &str| table(link, "plan").rows.iter().map(|row| row[0].plain(Lang::En)).collect::<String>();
    assert!(steps(&of_a_mage("item=6379")).contains("Unseal: Draconic Leather Armor"));
    let mace = steps(&of_a_mage("item=6608"));
    assert!(
        mace.contains("Add the ability: Arcana Mace") && mace.contains("Still to find: Red Soul Crystal"),
        "{mace}"
    );
    let hunting = Hunting::read(&open(&of_a_mage(""))).unwrap();
    let mut rare = 0;
    for spot in finish(planner::spots(&hunting, &Pace::default())).iter() {
        if let Site::Monster(monster) = spot.site {
            let most_kills = hunting.world.most_kills(monster.id).unwrap();
            assert!(spot.adena <= most_kills * spot.fight.gain.adena + 1e-6, "{}", monster.name);
            rare += usize::from(most_kills < 2.0);
        }
    }
    assert!(rare > 0);
}

#[test]
fn owning_the_item_or_its_materials_takes_no_time() {
    let report = calculate(&of_a_mage("item=80&recipe=605&make=none&attempts=2")).unwrap();
    let needs = report
        .results()
        .into_iter()
        .filter_map(|(name, count)| Some(format!("{}:{count}", name.strip_prefix("need@")?)));
    let owned = needs.collect::<Vec<_>>().join(",");
    for own in [owned.as_str(), "80:1"] {
        assert_eq!(result(&of_a_mage(&format!("item=80&own={own}")), "hours"), 0.0);
    }
}

#[test]
fn the_hours_are_their_parts_and_never_more_than_a_plain_ways_or_than_separate_plans() {
    for query in ["item=79", "item=1864&count=500", "item=2&count=3", "item=356&market=1", "item=1461&count=50"] {
        let results = calculate(&of_a_mage(query)).unwrap().results();
        let all = |prefix: &'static str| {
            results.iter().filter(move |(name, _)| name.starts_with(prefix)).map(|(_, hours)| *hours)
        };
        let hours = result(&of_a_mage(query), "hours");
        assert!((all("hours_in@").chain(all("hours_on@")).sum::<f64>() / hours - 1.0).abs() < 1e-9, "{query}");
        assert!(all("hours@").count() > 0 && all("hours@").all(|way| hours <= way * (1.0 + 1e-9)), "{query}");
        assert!(all("hours_p90").all(|enough| enough >= hours * (1.0 - 1e-9)), "{query}");
    }
    let hours = |query| result(&of_a_mage(query), "hours");
    let (both, sword, armor) = (hours("item=79&also=2376:1"), hours("item=79"), hours("item=2376"));
    assert!(both <= sword + armor && both > sword.max(armor));
}

#[test]
fn every_item_gets_a_plan_or_things_to_find() {
    let hunting = Hunting::read(&open(&of_a_mage(""))).unwrap();
    let pace = Pace::default();
    let spots = finish(planner::spots(&hunting, &pace));
    let prices = hunting.prices();
    for item in &hunting.world.items {
        let wanted = &[(item.id, 1.0)];
        let request = Request { wanted, owned: &[], prices, has_market: false, recipe: None, with_spoiler: false };
        let best =
            finish(Plans::new(request, &spots, &pace)).unwrap_or_else(|why| panic!("{}: {why:?}", item.name)).best;
        assert!(best.plan.hours.is_finite() && (best.plan.hours > 0.0 || !best.is_complete()), "{}", item.name);
    }
}

#[test]
fn a_material_is_a_step_aside_and_a_tick_changes_nothing_else() {
    let (storage, mut tab) = newcomer("l2/item");
    tab.edit("count", "2");
    let plan = |tab: &crate::browser::Tab| {
        let report = Job::start(tab.inputs(), true).finish().unwrap();
        export::tables(&report).into_iter().find(|table| table.id == "plan").unwrap().rows
    };
    let before = plan(&tab);
    tab.click(&link_in(&before[0][1]).unwrap().to_string());
    let ticked = plan(&tab);
    assert!(
        ticked[0][0].plain(Lang::En).starts_with('✓')
            && ticked[1..].iter().zip(&before[1..]).all(|(now, was)| now[0] == was[0])
    );

    let (stored, done) = (storage.values.borrow().clone(), tab.value("done"));
    tab.click("l2/item?item=4042&count=86");
    assert_eq!(["item", "count", "done"].map(|name| tab.value(name)), ["4042", "86", ""]);
    assert_eq!(*storage.values.borrow(), stored);
    tab.go(-1);
    assert_eq!(["item", "count", "done"].map(|name| tab.value(name)), ["79", "2", &done]);
    tab.click("l2/item?item=4042&count=86");
    tab.click("l2/farm");
    assert!(!tab.session.is_visiting());
}

#[test]
fn a_piece_is_worth_the_same_however_many_are_already_owned() {
    let worth = |order: &str| {
        let link = format!("l2/item?class=2&level=60&items=2626,356&shots=1&item=4042&{order}");
        let rows = crate::following::table(&link, "ways").rows;
        rows.last().unwrap()[2].plain(engine::Lang::En)
    };
    assert!(worth("count=1").contains("quicker below"));
    assert_eq!(worth("count=10&own=4042:9"), worth("count=1"));
}

#[test]
fn every_hunt_says_what_it_is_for_and_the_market_is_not_asked_for_gear_to_break() {
    for stock in ["", "4042:70"] {
        let link =
            format!("l2/item?class=2&level=60&items=2626,356&shots=1&item=148&prices=4108:300000,4186:9&own={stock}");
        let report = calculate(&link).unwrap();
        let rows = crate::following::table(&link, "plan").rows;
        let steps: Vec<String> = rows.iter().map(|row| row[0].plain(engine::Lang::En)).collect();
        let hunts: Vec<_> = steps.iter().filter(|step| step.contains("h: ")).collect();
        assert!(
            hunts.len() > 2 && hunts.iter().all(|hunt| hunt.contains(" — ") && !hunt.contains("— on the way")),
            "{hunts:#?}"
        );
        let advice: String = report.summary.iter().map(|say| say.plain(engine::Lang::En)).collect();
        let broken = steps.iter().filter_map(|step| step.strip_prefix("Crystallise ")?.split('\u{a0}').next());
        assert!(broken.into_iter().all(|gear| !advice.contains(gear)), "{advice}");
    }
}

#[test]
fn a_set_breaks_none_of_its_own_pieces_and_takes_no_less_than_a_part_of_it() {
    let spoiler = applied("l2/item?class=55&level=52&drop_rate=5&adena_rate=5&spoil_rate=5", [TYPICAL_OUTFIT]);
    let [chest, rest, set] = ["item=2381", "item=2417&also=5722:1,5738:1", "item=2381&also=2417:1,5722:1,5738:1"]
        .map(|order| format!("{spoiler}&{order}"));
    assert!(result(&set, "hours") >= result(&chest, "hours").max(result(&rest, "hours")));
    let steps = table(&set, "plan").rows.into_iter().map(|row| row[0].plain(Lang::En));
    let broken: String = steps.filter(|step| step.starts_with("Crystallise")).collect();
    assert!(broken.contains("B-Grade") && !broken.contains("Boots of Doom"), "{broken}");
    // Any of several kinds of gear gives the crystals, so bad luck is not a wait for one of them.
    assert!(result(&chest, "hours_p90") < 4.0 * result(&chest, "hours"));
}

#[test]
fn a_tick_leaves_fewer_hours_and_is_missed_when_the_plan_changes() {
    let sword = of_a_mage("item=79");
    let first = link_in(&table(&sword, "plan").rows[0][1]).unwrap();
    let title = |link: &str| table(link, "plan").title.plain(Lang::En);
    assert_eq!(title(&sword), "The plan");
    assert!(title(&format!("{sword}&done={}", first.text("done"))).ends_with("left"));
    let notices = |more: &str| calculate(&format!("{sword}&done={}{more}", first.text("done"))).unwrap().notices;
    assert_eq!(notices("&prices=79:1").len(), notices("").len() + 1);
}

#[test]
fn a_ticked_hunts_loot_moves_to_the_stock_and_the_rest_is_planned() {
    let (_, mut tab) = newcomer("l2/item");
    let here = |tab: &crate::browser::Tab| tab.inputs().short_address().to_string();
    let (hours, plan) = (result(&here(&tab), "hours"), table(&here(&tab), "plan"));
    assert!(!plan.note.plain(Lang::En).contains("my stock"));
    tab.click(&link_in(&plan.rows[0][1]).unwrap().to_string());
    tab.click(&link_in(&table(&here(&tab), "plan").note).unwrap().to_string());
    assert!(tab.value("done").is_empty() && !tab.value("ticked").is_empty());
    assert!((0.1..0.9).contains(&(result(&here(&tab), "hours") / hours)));
}
