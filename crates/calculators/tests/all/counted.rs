//! The pages on luck and enchanting count what the player means, and say what they count.

use crate::browser::newcomer;
use crate::common::{calculate, open, result, value};
use engine::{Job, Lang, Report, Say, pin};
use lineage2_pages::server::ServerEdit;

fn in_english(words: &[Say]) -> String {
    Say::list(" ", words.to_vec()).plain(Lang::En).replace('\u{a0}', " ")
}

fn said(link: &str) -> String {
    let report = calculate(link).unwrap();
    in_english(&[report.summary, report.notices].concat())
}

fn table(report: &Report, id: &str) -> String {
    let table = export::tables(report).into_iter().find(|table| table.id == id).unwrap();
    in_english(&[table.rows.concat(), vec![table.note]].concat())
}

fn typed_into_example(route: &str, entries: &[(&str, &str)], name: &str) -> f64 {
    let (_, mut tab) = newcomer(route);
    for (control, text) in entries {
        assert!(tab.inputs().form(&[]).key_controls.iter().any(|shown| shown.id == *control), "{control}");
        tab.edit(control, text);
    }
    result(&tab.inputs().short_address().to_string(), name)
}

#[test]
fn a_drop_has_no_luck_and_an_old_link_keeps_its_own() {
    let dry = typed_into_example("l2/streak", &[("attempts", "500"), ("rate", "0.147")], "at_most");
    assert!((dry - 0.99853_f64.powi(500)).abs() < 1e-12 && (dry - 0.479).abs() < 5e-4);
    assert!((result("l2/streak?kind=drop&rate=1/3400", "final") - 1.0 / 3400.0).abs() < 1e-15);
    for old in ["l2/streak?attempts=500&rate=0.147", "l2/streak?kind=rate&attempts=500&rate=0.147"] {
        assert!(result(old, "at_most") < 1e-13 && said(old).contains("Luck raises"));
    }
}

#[test]
fn filling_cp_brings_the_pvp_tick_into_view_and_cp_says_where_it_does_not_count() {
    let entries = [("hp", "8000"), ("cp", "5000"), ("damage", "12000"), ("blows", "1"), ("pvp", "1")];
    assert_eq!(typed_into_example("l2/blow", &entries, "survive"), 1.0);
    assert!(said("l2/blow?hp=8000&cp=5000").contains("5,000 CP is not counted"));
    for link in ["l2/blow?cp=5000&pvp=1", "l2/blow?cp=5000&olympiad=1", "l2/blow?cp=0"] {
        assert!(!said(link).contains("not counted"), "{link}");
    }
}

#[test]
fn an_enchant_has_one_figure_for_nine_times_in_ten_and_a_pin_compares_it() {
    let link = "l2/enchant?rates=interlude&luc=none&to=14&scroll=blessed";
    let report = calculate(link).unwrap();
    // A separate enumeration gives these 90.006%, and 379 blessed scrolls less than 90%.
    assert_eq!((result(link, "bring"), report.headline[0].note.plain(Lang::En).as_str()), (380.0, "and 354 normal"));
    assert!(report.all_figures().iter().all(|figure| figure.name() != Some("scrolls_p90")));

    let mut inputs = open("l2/enchant?to=8&scroll=blessed");
    pin::toggle(&mut inputs);
    inputs.edit("to", "9");
    let lead = Job::start(&inputs, false).finish().unwrap().headline.remove(0);
    assert!(lead.name() == Some("bring") && lead.change.plain(Lang::En).contains("was 31"), "{lead:?}");
}

#[test]
fn a_version_without_luck_has_none_unless_its_link_says_so() {
    for route in ["l2/enchant?", "l2/bag?", "l2/streak?kind=run&", "l2/tables?"] {
        assert_eq!(value(&open(&format!("{route}rates=main")), "luc"), "50");
        let link = format!("{route}rates=essence");
        assert_eq!(newcomer(&link).1.value("luc"), "none", "{link}");
        let mut inputs = open(&link);
        assert_eq!(value(&inputs, "luc"), "none", "{link}");
        inputs.apply(ServerEdit::Luck(true));
        for copied in [inputs.short_address(), inputs.address()] {
            assert_eq!(value(&open(&copied.to_string()), "luc"), "50", "{copied}");
        }
    }
}

#[test]
fn interlude_is_advised_only_what_it_has() {
    let bag = |rates| calculate(&format!("l2/bag?rates={rates}&copies=5&to=7&have_normal=9&stone=10")).unwrap();
    assert!(table(&bag("modern"), "one_more").contains("Ancient"));
    let advice = table(&bag("interlude"), "one_more");
    assert!(["Ancient", "Giant", "Drop-one", "stone"].iter().all(|late| !advice.contains(late)), "{advice}");

    let plan = "l2/enchant?rates=interlude&scroll=cheapest&to=8&price_item=5m&price_normal=1k";
    let tempted = format!("{plan}&price_ancient=1&price_giant=1&price_drop_one=1&price_stone=1&stone=10");
    assert_eq!(result(&tempted, "cost"), result(plan, "cost"));
    assert!(said(&tempted).contains("Left out of the plan"));
    assert!(said("l2/enchant?rates=interlude&scroll=ancient").contains("Counted, though"));
}

#[test]
fn an_example_price_gives_no_verdict() {
    for (question, figure, verdict) in [
        ("l2/worth?to=8&price_luc=1kkk", "pays_after", "Not for one item."),
        ("l2/worth?to=8&price_luc=1", "pays_after", "Worth it."),
        ("l2/enchant?scroll=cheapest&price_ready=1", "make_dearer", "Buy it."),
        ("l2/enchant?scroll=cheapest&price_ready=1kkk", "make_dearer", "Make it."),
    ] {
        for prices in ["", "&price_item=5kk", "&price_normal=300k"] {
            let link = format!("{question}{prices}");
            assert!(!said(&link).contains(verdict) && said(&link).contains("example prices"), "{link}");
            assert!(result(&link, figure).is_finite());
        }
        let priced = said(&format!("{question}&price_item=5kk&price_normal=300k"));
        assert!(priced.contains(verdict) && !priced.contains("example prices"), "{priced}");
    }
    // A blessed scroll breaks nothing, so the item's price plays no part.
    assert!(said("l2/worth?scroll=blessed&price_luc=1&price_normal=1k&price_blessed=9k").contains("Worth it."));
}

#[test]
fn a_monsters_reward_and_drops_are_at_the_rates_that_they_name() {
    let link = "l2/monster?monster=20651&exp_rate=5&sp_rate=5&adena_rate=5&drop_rate=5&spoil_rate=2";
    assert!(said(link).starts_with("Reward: 40,970 experience (×5), 3,550 SP (×5), 5.8"), "{}", said(link));
    let report = calculate(link).unwrap();
    assert!(table(&report, "drops").contains("at rate ×5") && table(&report, "spoil").contains("at rate ×2"));
}

#[test]
fn a_long_fight_is_also_given_in_minutes_or_hours() {
    let note = |hp: f64| {
        let report = calculate(&format!("l2/fight?patk=500&target_hp={hp}")).unwrap();
        let time = report.headline.iter().find(|figure| figure.label.plain(Lang::En).starts_with("Seconds to kill"));
        in_english(std::slice::from_ref(&time.unwrap().note))
    };
    assert!(note(1e3).is_empty() && note(3e5).ends_with(" min") && note(1e8).ends_with(" h"));
}

#[test]
fn a_dry_run_of_drops_names_no_server_and_a_notice_stays_on_its_page() {
    assert!(open("l2/streak?kind=drop").things_in_use().is_empty());
    let (_, mut tab) = newcomer("l2/streak");
    tab.edit("attempts", "7");
    tab.session.reset();
    assert!(tab.session.notice().is_some());
    tab.click("mm1/maps");
    assert!(tab.session.notice().is_none());
}
