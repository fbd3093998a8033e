//! Whoever follows a page's advice gets what it promised, and more of a good thing never hurts.

use crate::common::*;
use crate::player::Player;
use engine::report::Table;
use engine::{Job, Lang, Link, Say};
use lineage2_pages::character::build::BuildEdit;
use mm1::character::items::Slot;
use mm1_pages::party::{Party, PartyEdit, Who, gear};

pub fn table(link: &str, id: &str) -> Table {
    export::tables(&calculate(link).unwrap()).into_iter().find(|table| table.id == id).unwrap()
}

fn quick(link: &str, name: &str) -> f64 {
    Job::start(&open(link), true).finish().unwrap().result(name).unwrap().number().unwrap()
}

/// The link that a cell leads by.
pub fn link_in(cell: &Say) -> Option<Link> {
    match cell {
        Say::Link(link, _) => Some(Link::parse(link)),
        Say::Marked(inner) | Say::OnPage(inner) => link_in(inner),
        Say::List(_, items) => items.iter().find_map(link_in),
        _ => None,
    }
}

/// A click within the app: the page's own values, and what the link names.
pub fn followed(from: &str, cell: &Say) -> String {
    let (named, own) = (link_in(cell).unwrap(), Link::parse(from));
    let mut link = Link { route: named.route.clone(), ..own };
    link.merge(&named, "");
    link.to_string()
}

#[test]
fn owning_more_never_lowers_the_bags_chance() {
    let large = "l2/bag?copies=3,3,3,3&to=12&have_blessed=120&have_normal=90";
    assert!(quick(&format!("{large}&stone=2&have_stones=120"), "best") >= quick(large, "best"));
    let mut player = Player::new(1);
    for _ in 0..30 {
        let piles = ["have_normal", "have_blessed", "have_ancient", "have_stones"].map(|name| (name, player.below(6)));
        let copies = vec!["4"; 1 + player.below(3)].join(",");
        let mut link = Link::parse("l2/bag?to=8&stone=10").with("copies", &copies);
        piles.iter().for_each(|(name, count)| link.set(name, &count.to_string()));
        let more = piles.map(|(name, count)| (name, (count + 1).to_string()));
        for (name, value) in
            more.into_iter().chain([("copies", copies + ",2"), ("luc", "70".into()), ("stone", "11".into())])
        {
            assert!(
                quick(&link.clone().with(name, &value).to_string(), "best") >= quick(&link.to_string(), "best") - 1e-12
            );
        }
    }
}

#[test]
fn more_luc_or_a_better_rate_never_costs_more() {
    let mut player = Player::new(2);
    for _ in 0..30 {
        let (scroll, luc, rate) = (
            player.any(&["normal", "blessed", "giant", "drop_one", "cheapest"]),
            player.below(90),
            20 + player.below(70),
        );
        let name = if scroll == "cheapest" { "cost" } else { "scrolls" };
        let cost = |luc, rate| {
            quick(
                &format!(
                    "l2/enchant?scroll={scroll}&price_blessed=99&luc={luc}&rates=custom&custom=100,60,{rate},50&to=4"
                ),
                name,
            )
        };
        assert!(
            cost(luc + 7, rate) <= cost(luc, rate) && cost(luc, rate + 1) <= cost(luc, rate),
            "{scroll} {luc} {rate}"
        );
    }
}

#[test]
fn a_compounding_percentile_agrees_with_its_own_distribution() {
    for rates in [
        "0.004,100&to=3",
        "0.01,30&to=3",
        "50,0.01&to=3",
        "2,3,4&to=4",
        "50,40,30,15&to=5",
        "0.02,50&to=3&catalyst=1",
        "1,5&to=3&lose_both=1",
    ] {
        let link = format!("l2/compound?rates=custom&custom={rates}");
        let within = quick(&format!("{link}&have={}", quick(&link, "items_p90")), "within");
        assert!((0.899..0.902).contains(&within), "{rates}: {within}");
    }
    let soul_crystal = "l2/compound?rates=custom&custom=50,25&to=3&catalyst=1";
    assert_eq!(["items_mean", "catalysts_mean"].map(|name| quick(soul_crystal, name)), [8.0, 12.0]);
}

#[test]
fn making_counts_the_first_item_and_a_drop_past_100_gives_more() {
    let report =
        calculate("l2/enchant?to=3&scroll=cheapest&price_item=5kk&price_normal=300k&price_ready=5.5kk").unwrap();
    assert!(report.summary[0].plain(Lang::En).starts_with("Buy it. Making costs 400k more"));
    assert_eq!(result("l2/drop?chance=100&multiplier=2&kills=10", "expected"), 20.0);
    // One sure item and an even chance of a second: two are there after one kill or after two.
    assert_eq!(result("l2/drop?chance=50&multiplier=3&wanted=2", "kills_mean"), 1.5);
}

#[test]
fn a_short_list_repeats_its_last_rate_and_a_blessed_failure_lands_where_the_server_says() {
    let own = "l2/enchant?rates=custom&custom=100,50,50&custom_blessed=100,80&scroll=blessed&to=3&luc=none";
    assert!((result(own, "one_run") - 0.64).abs() < 1e-12);
    let floor = "l2/enchant?rates=files&ladders=weapon:100x3,50&blessed_floor=3&scroll=blessed&from=3&to=4&luc=none";
    assert_eq!(result(floor, "scrolls"), 2.0);
}

#[test]
fn where_to_farm_calls_safe_just_what_the_fight_does() {
    for build in ["class=2&level=44", "class=12&level=58", "class=9&level=52"] {
        let farm =
            applied(&format!("l2/farm?{build}&levels_above=14&levels_below=0"), [TYPICAL_OUTFIT, BuildEdit::NoBuffs]);
        let rows = table(&farm, "farm").rows;
        let is_close = |row: &&Vec<Say>| (0.5..1.0 - 1e-7).contains(&row[3].number().unwrap());
        for row in rows.iter().take(1).chain(rows.iter().filter(is_close)) {
            let fight = Job::start(&open(&followed(&farm, &row[0])), true).finish().unwrap();
            let win = ["company_win", "rotation_win", "win"].iter().find_map(|name| fight.result(name)?.number());
            // Each page has dice of its own, and a hunt's 1,000 fights are good to a point at 99%.
            let agrees = if row[3].number().unwrap() >= 0.99 { win > Some(0.98) } else { win < Some(0.998) };
            assert!(agrees, "{}: {:?} against {win:?}", row[0].plain(Lang::En), row[3]);
        }
    }
}

/// The query of one character, as a party of one.
fn alone(hero: &str) -> String {
    let mut party = Link::new("mm1/party").with("fights", "3000");
    party.merge(&Link::from_query(hero), "c1_");
    party.to_string()
}

#[test]
fn the_best_spell_wins_as_promised_and_no_rival_does_better() {
    for (hero, monster) in [
        ("class=sorcerer&level=7&hp=30&intellect=17&die=4", 40),
        ("class=sorcerer&level=13&hp=50&sp=14", 99),
        ("class=cleric&level=9&hp=60&personality=17&die=6", 52),
    ] {
        // The caster is the whole party.
        let party = Link::parse(&alone(hero)).query().replace("fights=3000&", "");
        let mut rows = table(&format!("mm1/spell?{hero}&{party}&monster={monster}"), "ranking").rows;
        rows.retain(|row| !row[1].is_nothing());
        let win = |row: &Vec<Say>| {
            let spell = link_in(&row[0]).unwrap();
            let orders = format!("c1_tactic=cast&c1_spell={}", spell.text("spell"));
            quick(&format!("{}&monsters={monster}&ground=outdoors&{orders}", alone(hero)), "win")
        };
        let best = win(&rows[0]);
        assert!(
            (best - rows[0][1].number().unwrap()).abs() < 0.05 && rows.iter().all(|row| win(row) < best + 0.05),
            "{hero}"
        );
    }
}

#[test]
fn the_best_weapon_gives_the_promised_duel() {
    for monster in [52, 77] {
        let duel = format!("mm1/duel?level=9&hp=80&armor=8&might=17&gear=156&monster={monster}");
        let weapons =
            gear::choices(open(&duel).thing::<Party>().hero(Who::Chosen), Slot::Melee, mm1::rules::Rules::GUIDE);
        for weapon in weapons.iter().step_by(7) {
            let armed = applied(
                &duel,
                [PartyEdit::Wear { who: Who::Chosen, slot: Slot::Melee, item: gear::find(&weapon.value) }],
            );
            let promised = Job::gauge(&open(&armed)).finish().unwrap().gauges[0].value.number().unwrap();
            assert!((promised - quick(&armed, "win")).abs() < 1e-3, "{armed}");
        }
    }
}

#[test]
fn by_class_is_never_clearly_worse_than_a_fixed_tactic() {
    for hero in [
        "class=archer&level=12&hp=100&armor=10&might=18&accuracy=18&die=8&bonus=2&missile_die=10&missile_bonus=0",
        "class=archer&level=6&hp=50&armor=6&die=3&missile_die=10&missile_bonus=2",
        "class=sorcerer&level=9&hp=40&intellect=18&die=6",
        "class=cleric&level=7&hp=50&armor=8&personality=17&die=8&bonus=1",
    ] {
        for monsters in ["77", "52&rules=guide", "52&rules=dos", "13", "25x3"] {
            let win = |tactic| quick(&format!("{}&monsters={monsters}&c1_tactic={tactic}", alone(hero)), "win");
            let shoots = hero.contains("missile_die").then_some("shoot");
            for tactic in ["melee", "cast", "heal"].into_iter().chain(shoots) {
                assert!(win("auto") > win(tactic) - 0.05, "{hero} against {monsters}: {tactic}");
            }
        }
    }
}

#[test]
fn the_maps_take_a_rested_party_and_one_fight_takes_it_as_it_is() {
    let (hurt, whole) = ("c1_hp=5&c1_max_hp=40&c1_sp=0&c1_max_sp=30", "c1_hp=40&c1_sp=30");
    let cleric = "c1_class=cleric&c1_level=6&c1_die=6&c1_tactic=auto&fights=400&map=CAVE2";
    let win = |route, state| quick(&format!("mm1/{route}?{cleric}&{state}"), "win");
    assert!(win("explore", hurt) == win("explore", whole) && win("party", hurt) < win("party", whole));
    // With no missile weapon, a cleric in the rear waits.
    let rear = "mm1/party?size=6&c6_class=cleric&c6_tactic=auto&c6_sp=0&c6_die=60&fights=300";
    assert_eq!(quick(rear, "win"), quick(&format!("{rear}&c6_missile_die=0"), "win"));
}

#[test]
fn the_best_buffs_give_the_fight_what_they_promised() {
    for question in [
        "aim=damage",
        "aim=survival&buff_slots=5",
        "aim=fight&buff_slots=9",
        "aim=fight&buffers=chosen",
        "aim=fight&enemy=class%3D12%26level%3D60&olympiad=1&rare_buffs=1",
    ] {
        let link =
            format!("l2/buffs?class=2&level=60&items=2626,356&shots=1&skills=1204-2,1068-1&monster=21321&{question}");
        let report = calculate(&link).unwrap();
        let worn = followed(&link, &report.summary[0]);
        let fight = calculate(&followed(&worn, &calculate(&worn).unwrap().summary[0])).unwrap();
        for name in ["win", "dps"] {
            let figure = fight.result(&format!("rotation_{name}")).or(fight.result(name)).unwrap().number().unwrap();
            assert!((figure / report.result(name).unwrap().number().unwrap() - 1.0).abs() < 1e-9, "{question}: {name}");
        }
        assert!(fight.notices.iter().all(|notice| !notice.plain(Lang::En).contains("Pushed out")), "{question}");
    }
    let dps = |slots| quick(&format!("l2/buffs?class=2&level=60&items=2626&buff_slots={slots}"), "dps");
    assert!([1, 3, 8, 24].map(dps).is_sorted());
}

#[test]
fn a_set_that_is_weaker_than_what_i_wear_says_why() {
    let warns = |buffers: &str| {
        let report = calculate(&format!("l2/buffs?class=2&level=60&items=2626&skills=1086-2{buffers}")).unwrap();
        report.notices.iter().any(|notice| notice.plain(Lang::En).contains("cannot give"))
    };
    assert!(warns("&buffers=own") && !warns(""));
}
