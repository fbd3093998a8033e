//! My server, the table of rates, and the pages on bags, jewels and drops, as a player uses them.

use crate::common::*;
use engine::input::Widget;
use engine::{Lang, Link};
use lineage2::stats::bonus::TableKind;
use lineage2::upgrades::scroll::Scroll;
use lineage2_pages::server::ServerEdit;
use lineage2_pages::server::files::{load::Loaded, summary};

fn offered(link: &str) -> Vec<(String, String)> {
    let mut controls = open(link).form(&[]).key_controls.into_iter();
    let Widget::Select(items) = controls.find(|control| control.id == "item").unwrap().widget else { panic!() };
    items.into_iter().map(|(key, name)| (key, name.plain(Lang::Ru))).collect()
}

#[test]
fn each_version_offers_only_items_that_it_has_and_has_luck_or_not() {
    for (version, luck) in [
        ("modern", true),
        ("main", true),
        ("essence", false),
        ("high_five", false),
        ("gracia_final", false),
        ("interlude", false),
        ("c4", false),
    ] {
        let link = edited("l2/enchant?to=20&item=r_weapon", &[("rates", version)]);
        assert_eq!(link.contains("luc=50"), luck, "{link}");
        for (item, name) in offered(&link) {
            assert!(!name.is_ascii(), "{item} has no Russian name");
            let report = calculate(&edited(&link, &[("item", &item)])).unwrap();
            assert!(report.caveats.iter().any(|notice| notice.plain(Lang::En).contains("not official")));
        }
    }
}

#[test]
fn the_table_of_rates_starts_from_the_version_and_keeps_what_was_typed() {
    let start = "l2/enchant?rates=main&item=brooch&to=2&luc=none&scroll=blessed";
    let mut inputs = open(start);
    for (scroll, level, rate) in [(Scroll::Normal, 0, 80.0), (Scroll::Normal, 0, 80.5), (Scroll::Blessed, 1, 1.0)] {
        inputs.apply(ServerEdit::Rate { item: "brooch".into(), scroll, level, rate: Some(rate) });
    }
    let link = inputs.address().to_string();
    let changes = "changed_rates=main.brooch.normal.0:80.5,main.brooch.blessed.1:1";
    assert!(link.contains(&format!("rates=main&{changes}&item=brooch&")), "{link}");
    assert!((result(&link, "one_run") - 0.805 * 0.01).abs() < 1e-15);
    edit(&mut inputs, "rates", "essence");
    assert!(!inputs.address().to_string().contains("changed_rates"));
    edit(&mut inputs, "rates", "main");
    edit(&mut inputs, "luc", "none");
    assert_eq!(inputs.address().to_string(), link);
}

#[test]
fn a_scroll_that_drops_one_level_has_its_own_chain() {
    // From +2 at 50%: each failure costs the attempt and one safe step.
    assert_eq!(
        result("l2/enchant?rates=custom&custom=100,100,50&from=2&to=3&scroll=drop_one&luc=none", "scrolls"),
        3.0
    );
}

#[test]
fn a_servers_file_becomes_one_link_with_its_odds() {
    let file =
        "NormalWeaponEnchantLevel = 1,100;2,100;3,90;\nBlessWeaponEnchantLevel = 1,100;2,100;3,95;\nEnchantKick=0";
    let (mut loaded, pace) = (Loaded::default(), &odds::Pace::default());
    for (path, text) in [("a.properties", format!("{file}\nEnchantMaxWeapon = 3")), ("b.xml", "<list>".to_owned())] {
        odds::finish(loaded.add(path, &text, TableKind::Luc, pace));
    }
    let found = loaded.reading.contents(&[]);
    let note: String =
        [summary::of(&found).unwrap(), loaded.notes].concat().iter().map(|say| say.plain(Lang::En)).collect();
    assert!(
        ["Weapon, Weapon (Blessed)", "EnchantKick", "b.xml was not read"].iter().all(|part| note.contains(part)),
        "{note}"
    );
    let link = open(&applied("l2/tables", [ServerEdit::Files(Box::new(found))])).short_address();
    assert_eq!(link.query(), "rates=files&ladders=weapon:100x2,90,weapon.blessed:100x2,95&luc=none");
    assert_eq!(result(&link.to_string(), "ladders"), 2.0);
    assert_eq!(result(&format!("l2/enchant?{}&to=3&scroll=blessed", link.query()), "one_run"), 0.95);
}

#[test]
fn the_verdict_follows_the_mean_and_the_list_adds_up_to_it() {
    let plan = "l2/enchant?scroll=cheapest&to=7&price_item=100&price_normal=5&price_blessed=30&stone=10&price_stone=2";
    let cost = result(plan, "cost");
    for (ready, verdict) in [(100.0 + cost - 1.0, "Buy it."), (100.0 + cost + 1.0, "Make it.")] {
        let report = calculate(&format!("{plan}&price_ready={}", ready.round())).unwrap();
        assert!(report.summary[0].plain(Lang::En).starts_with(verdict));
        let list = export::tables(&report).into_iter().find(|table| table.id == "shopping").unwrap();
        assert!((list.rows.iter().map(|row| row[3].number().unwrap()).sum::<f64>() - cost).abs() < 1e-9);
    }
    assert_eq!(result(&format!("{plan}&price_ready=0"), "make_dearer"), 1.0);
    assert_eq!(result("l2/enchant?scroll=cheapest&to=3&price_normal=5&price_ready=1015", "make_dearer"), 0.0);
}

#[test]
fn the_bags_outcomes_average_to_its_chance() {
    let link = "l2/bag?copies=%2B5+%2B5&to=7&have_normal=3&have_stones=1&stone=10&luc=none";
    let after: Vec<f64> = (calculate(link).unwrap().prompt.unwrap().outcomes.iter())
        .map(|outcome| result(&format!("{link}&{}", outcome.changes.query()), "best"))
        .collect();
    let averages =
        |success: f64| (success * after[0] + (1.0 - success) * after[1] - result(link, "best")).abs() < 1e-12;
    assert!(averages(0.7) || averages(0.8));
    assert!(calculate("l2/bag?copies=7&to=7").unwrap().prompt.is_none());
    assert_eq!(["l2/bag?copies=7&to=7", "l2/bag?have_normal=9"].map(|link| result(link, "best")), [1.0, 0.0]);
}

#[test]
fn a_drop_chance_is_read_in_every_spelling() {
    let mean = |chance| result(&Link::new("l2/drop").with("chance", chance).to_string(), "kills_mean");
    for chance in ["1/2500", "1 / 2 500", "1/2,500", "1:2500", "1 in 2500", "1 из 2500", "1 к 2500", "0,04 %", "2/5000"]
    {
        assert!((mean(chance) - 2500.0).abs() < 1e-9, "{chance}");
    }
    for chance in ["1/0", "3/2", "1/", "/5", "1/2/3", ""] {
        assert_eq!(problem(&format!("l2/drop?chance={chance}&kills=1")).0, "chance", "{chance}");
    }
    assert_eq!(result("l2/drop?chance=50&multiplier=3&kills_per_hour=4", "hours_p99"), 0.25);
}
