//! A server, a character and an upgrade: what follows from the version, and that an edit does no more than it says.

use crate::browser::{Tab, newcomer};
use crate::common::{calculate, edited, open, problem, result, value};
use engine::input::Widget;
use engine::{Inputs, Job, Lang, Link};
use lineage2::upgrades::scroll::Scroll;
use lineage2_pages::luck::character::{self, Character};
use lineage2_pages::server::{Server, ServerEdit};
use session::{Session, Store};

fn answer(tab: &Tab) -> Vec<(String, f64)> {
    Job::start(tab.inputs(), true).finish().unwrap().results()
}

fn offered(inputs: &Inputs, id: &str) -> Vec<String> {
    let control = inputs.form(&[]).controls().find(|control| control.id == id).cloned().unwrap();
    let Widget::Select(options) = control.widget else { panic!("{id} is no list") };
    options.into_iter().map(|(key, _)| key).collect()
}

/// Every rate of the server, by item, scroll and step.
fn all_rates(inputs: &Inputs) -> Vec<((String, Scroll, usize), Option<f64>)> {
    let server = inputs.thing::<Server>();
    let items = if server.items().is_empty() { vec!["weapon"] } else { server.items() };
    let mut rates = Vec::new();
    for item in items {
        let ladder = server.ladder(item).unwrap();
        for scroll in Scroll::KINDS {
            for level in 0..ladder.normal.len() {
                rates.push(((item.to_owned(), scroll, level), ladder.listed_rate(scroll, level)));
            }
        }
    }
    rates
}

#[test]
fn changing_one_rate_changes_no_other_and_the_link_carries_it() {
    for server in [
        "rates=interlude&luc=none",
        "rates=modern&custom_blessed=100,100,100,80",
        "rates=files&ladders=weapon:100x3,70x5,weapon.blessed:100x3,75,armor:100x3,50x4",
        "rates=custom&custom=100,100,100,70,70,70&custom_giant=100,90",
    ] {
        for scroll in Scroll::KINDS {
            for (level, rate) in [(0, Some(1.0)), (4, Some(12.5)), (5, Some(12.5)), (4, None), (5, None)] {
                if scroll == Scroll::Normal && rate.is_none() {
                    continue;
                }
                let mut inputs = open(&format!("l2/enchant?{server}"));
                let mut expected = all_rates(&inputs);
                let cell = ("weapon".to_owned(), scroll, level);
                expected.iter_mut().find(|(place, _)| *place == cell).unwrap().1 = rate;
                inputs.apply(ServerEdit::Rate { item: cell.0, scroll, level, rate });
                let link = inputs.short_address().to_string();
                assert_eq!(all_rates(&inputs), expected, "{link}");
                assert_eq!(all_rates(&open(&link)), expected, "{link}");
                assert_eq!(value(&inputs, "rates"), Link::from_query(server).text("rates"));
            }
        }
    }
}

#[test]
fn a_ladder_can_gain_steps_and_lose_them_and_be_put_back() {
    let mut inputs = open("l2/enchant?rates=main&item=brooch&to=5");
    let before = all_rates(&inputs);
    for (level, rate, top) in [
        (5, Some(30.0), 6),
        (6, Some(20.0), 7),
        (6, None, 6),
        (5, None, 5),
        (4, None, 4),
        (3, None, 3),
        (3, Some(9.0), 4),
    ] {
        inputs.apply(ServerEdit::Rate { item: "brooch".into(), scroll: Scroll::Normal, level, rate });
        let linked = open(&inputs.address().to_string());
        assert_eq!(linked.thing::<Server>().ladder("brooch").unwrap().normal.len(), top);
    }
    inputs.apply(ServerEdit::ForgetChangedRates);
    assert_eq!(all_rates(&inputs), before);
    for wrong in ["main.brooch:5", "custom.weapon.normal.1:5", "main.brooch.normal.50:5", "main.brooch.normal.1:101"] {
        assert_eq!(problem(&format!("l2/enchant?changed_rates={wrong}")).0, "changed_rates");
    }
}

#[test]
fn choosing_interlude_takes_its_lack_of_luck_too() {
    let link = edited("l2/enchant?to=8&scroll=blessed", &[("rates", "interlude")]);
    assert_eq!((result(&link, "scrolls") * 10.0).round(), 343.0);
    // The version that is chosen already changes nothing.
    let unusual = open("l2/enchant?rates=interlude&luc=62&custom_blessed=90").address().to_string();
    assert_eq!(edited(&unusual, &[("rates", "interlude")]), unusual);
}

#[test]
fn my_item_and_target_are_back_after_a_version_or_an_item_that_lacks_them() {
    let (_, mut tab) = newcomer("l2/enchant");
    let shown = |tab: &Tab| ["item", "from", "to"].map(|name| tab.value(name));
    for (name, text) in [("item", "r_mage_weapon"), ("to", "20"), ("from", "17")] {
        tab.edit(name, text);
    }
    tab.edit("rates", "interlude");
    assert_eq!(shown(&tab), ["mage_weapon", "17", "20"]);
    tab.click("l2/bag");
    tab.edit("rates", "essence");
    tab.click("l2/worth");
    assert_eq!(shown(&tab), ["weapon", "0", "16"]);
    tab.edit("rates", "modern");
    tab.reload();
    assert_eq!(shown(&tab), ["r_mage_weapon", "17", "20"]);
}

#[test]
fn a_link_that_does_not_fit_its_rates_is_refused_and_not_fitted() {
    for (query, parameter) in
        [("rates=c4&item=brooch", "item"), ("rates=main&item=brooch&to=6", "to"), ("from=25&to=25", "from")]
    {
        let link = format!("l2/enchant?{query}");
        assert_eq!(problem(&link).0, parameter);
        assert_eq!(newcomer(&link).1.inputs().problems()[0].parameter, parameter);
    }
}

#[test]
fn reset_on_one_page_of_enchanting_changes_no_other() {
    let (_, mut tab) = newcomer("l2/enchant");
    for (name, text) in [("item", "armor"), ("to", "6"), ("scroll", "cheapest"), ("price_ready", "2k")] {
        tab.edit(name, text);
    }
    let routes = ["l2/enchant", "l2/worth", "l2/bag", "l2/streak"];
    let answers = |tab: &mut Tab| {
        routes.map(|route| {
            tab.click(route);
            answer(tab)
        })
    };
    let before = answers(&mut tab);
    for route in routes {
        tab.click(route);
        tab.act(Session::reset);
        assert_eq!(answers(&mut tab), before, "{route}");
    }
}

#[test]
fn a_link_names_a_character_only_where_luck_counts() {
    let names_one = |link| (character::THING.parts[0].when)(&open(link));
    for link in ["l2/enchant?rates=interlude&luc=none", "l2/luck?luc=none&level=80", "l2/tables?luc=70&level=80"] {
        assert!(!names_one(link), "{link}");
        assert_ne!(open(link).thing::<Character>().luc, 0, "{link}");
    }
    assert!(names_one("l2/luck?luc=70"));
}

#[test]
fn compounding_offers_what_the_version_has() {
    let (_, mut tab) = newcomer("l2/compound");
    assert_eq!(offered(tab.inputs(), "rates"), ["main_jewel", "main_soul_crystal", "custom"]);
    tab.edit("rates", "main_soul_crystal");
    for (version, kind) in [("main", "main_soul_crystal"), ("essence", "essence_jewel"), ("modern", "main_jewel")] {
        tab.click("l2/enchant");
        tab.edit("rates", version);
        tab.click("l2/compound");
        assert_eq!(tab.value("rates"), kind);
    }
    // A link names no version.
    assert!(offered(&open("l2/compound?rates=classic_doll"), "rates").contains(&"classic_doll".to_owned()));
}

/// A browser in which format 1 had stored these, each as its kind, its name and its inputs.
fn from_format_1(route: &str, records: &[(&str, &str, &str)]) -> Tab {
    let (storage, _) = newcomer("");
    for (kind, name, inputs) in records {
        storage.set(
            &format!("lady-luck:{kind}:{name}"),
            &format!(r#"{{"version":1,"kind":"{kind}","inputs":"{inputs}"}}"#),
        );
    }
    Tab::new(&storage, route)
}

#[test]
fn a_short_list_of_format_1_still_has_the_normal_scrolls_rates_after_it() {
    let question = "to=8&scroll=blessed&luc=none";
    let expected = result(
        &format!(
            "l2/enchant?{question}&rates=custom&custom=100,100,100,70,40,40,40,40&custom_blessed=100,100,100,80,40"
        ),
        "scrolls",
    );
    for rates in [
        "rates=custom&custom=100,100,100,70,40,40,40,40&custom_blessed=100,100,100,80",
        "rates=files&ladders=weapon:100x3,70,40x4,weapon.blessed:100x3,80",
    ] {
        let records =
            [("shared", "l2-rates", rates), ("shared", "l2-luck", "luc=none"), ("last", "l2/enchant", question)];
        let link = from_format_1("l2/enchant", &records).session.link().to_string();
        assert_eq!(result(&link, "scrolls"), expected, "{link}");
        assert!(result(&format!("l2/enchant?{question}&{rates}"), "scrolls") < expected);
    }
}

#[test]
fn the_pinned_build_of_format_1_is_pinned_on_the_fight_too() {
    let pin = ("shared", "l2-pin", "pin=class%3D2%26level%3D40");
    let target = ("shared", "l2-target", "monster=20006");
    for records in [&[pin, target][..], &[pin, target, ("last", "l2/fight", "source=sheet")]] {
        let tab = from_format_1("l2/fight", records);
        let pinned = open(&format!("l2/fight?{}", tab.value("pinned")));
        assert_eq!(
            ["source", "class", "level", "monster"].map(|name| value(&pinned, name)),
            ["sheet", "2", "40", "20006"]
        );
        let report = calculate(&tab.session.link().to_string()).unwrap();
        assert!(report.summary[0].plain(Lang::En).contains("since the pin"));
    }
    // Typed stats were never compared with it.
    assert_eq!(from_format_1("l2/fight", &[pin, ("last", "l2/fight", "source=typed")]).value("pinned"), "");
}
