use crate::common::*;
use engine::input::number::Range;
use engine::{Lang, Link, Say, Text};
use lineage2::catalogue::ItemId;
use lineage2::character::gear::EquipmentSlot;
use lineage2_pages::character::build::gear_choices::{self, List};
use lineage2_pages::character::build::{BuildEdit, buffs, dyes};
use mm1::character::items::Slot;
use mm1_pages::party::{PartyEdit, Who, gear};
use odds::Chance;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn numbers_read_as_players_type_them() {
    let price = Range { shorthand: true, ..Range::decimal(-5.0, 1e15) };
    for (typed, value) in [
        ("66,7 %", 66.7),
        (" +66.7", 66.7),
        ("1 000", 1e3),
        ("1\u{a0}234\u{202f}567,5", 1_234_567.5),
        ("1,000,000", 1e6),
        ("1,234.5", 1234.5),
        ("0,125", 0.125),
        ("1.125", 1.125),
        (",5", 0.5),
        ("−3", -3.0),
        ("1e9", 1e9),
        ("1.5kk", 1.5e6),
        ("1,1 К", 1100.0),
        ("300k", 3e5),
        ("2кк", 2e6),
        ("1.5m", 1.5e6),
        ("2,5 М", 2.5e6),
    ] {
        assert_eq!(price.read(typed), Ok(value), "{typed}");
    }
    assert_eq!(Range::decimal(0.0, 100.0).read("33,333"), Ok(33.333));
    for typed in ["x5", "X 5", "х5", "×5", "5x"] {
        assert_eq!(result(&Link::new("l2/drop").with("multiplier", typed).to_string(), "final"), 0.015, "{typed}");
        assert!(price.read(typed).is_err(), "{typed}");
    }
    assert!(["m", "5mm", "5km", "5mk"].iter().all(|typed| price.read(typed).is_err()));
    assert!(["x", "x5x", "5x5"].iter().all(|typed| Range::multiplier(0.0, 99.0).read(typed).is_err()));
}

#[test]
fn bad_numbers_name_their_cause_and_the_range() {
    for (typed, cause) in [
        ("", "it is empty"),
        ("abc", "is not a number"),
        ("NaN", "is not a number"),
        ("1 0", "is not a number"),
        ("5k", "is not a number"),
        ("1e999", "out of range"),
        ("0", "out of range"),
        ("2.5", "not whole"),
        ("1,000", "mean 1000 or 1?"),
        ("1.500", "mean 1500 or 1.5?"),
    ] {
        let message = Range::whole(1, 2000).read(typed).unwrap_err().plain(Lang::En);
        assert!(message.contains(cause) && message.ends_with("from 1 to 2,000."), "{typed}: {message}");
    }
}

#[test]
fn figures_follow_the_language() {
    let both = |say: Say| [Lang::En, Lang::Ru].map(|lang| say.plain(lang).replace('\u{a0}', " "));
    assert_eq!(both(Say::Chance(Chance::ratio(2, 3))), ["66.7%", "66,7 %"]);
    assert_eq!(both(Say::Chance(Chance::ratio(1, 3400))), ["1 in 3,400", "1 из 3 400"]);
    assert_eq!(both(Say::Chance(Chance::weighed(1.0, 1e-30))), [">99.99%", ">99,99 %"]);
    assert_eq!(both(Say::Chance(Chance::ALWAYS))[0], "100%");
    assert_eq!(both(Say::Number(1.64e16))[1], "1,64×10¹⁶");
    let sampled = [(906, 1000), (90_620, 100_000), (1000, 1000), (0, 20_000), (0, 10)];
    let sampled =
        sampled.map(|(wins, fights)| Say::Sampled(Chance::ratio(wins, fights), fights as usize).plain(Lang::En));
    assert_eq!(sampled, ["91%", "90.6%", ">99%", "<0.1%", "<30%"]);
    assert_eq!(Say::Labelled(Text("Pause, s"), Box::new(Say::Number(10.0))).plain(Lang::En), "Pause:\u{a0}10\u{a0}s");
    const SCROLLS: Text = Text("{0|scroll|scrolls}\u{1}{0|свиток|свитка|свитков}");
    let scrolls = |count: f64| both(Say::phrase(SCROLLS, &[&count])).join(" ");
    assert_eq!(
        [1.0, 2.0, 5.0, 11.0, 21.0, 112.0, 1.5].map(scrolls),
        [
            "scroll свиток",
            "scrolls свитка",
            "scrolls свитков",
            "scrolls свитков",
            "scrolls свиток",
            "scrolls свитков",
            "scrolls свитка"
        ]
    );
}

#[test]
fn impossible_combinations_are_refused_at_their_field() {
    for (link, parameter, words) in [
        ("l2/enchant?rates=c4&item=r_weapon", "item", "no rates"),
        ("l2/enchant?from=6&to=6", "to", "from 7 to 25"),
        ("l2/enchant?rates=custom", "custom", "empty"),
        ("l2/enchant?rates=custom&custom=100,abc", "custom", "at +1"),
        ("l2/enchant?budget=1000000001", "budget", "1,000,000,000"),
        ("l2/streak?attempts=5&successes=6", "successes", "from 0 to 5"),
        ("l2/sheet?items=1,2", "items", "same slot"),
        ("l2/sheet?items=18,13", "items", "both hands"),
        ("l2/sheet?skills=1068-9", "skills", "from 1 to 3"),
        ("l2/sheet?items=21&armor_enchant=1,2", "armor_enchant", "2 levels"),
        ("l2/fight?monster=1", "monster", "no “1”"),
        ("mm1/attack?shoot=1&missile_die=0", "missile_die", "no missile weapon"),
        ("mm1/party?monsters=5x15,6", "monsters", "from 1 to 15"),
        ("mm1/party?size=2&c2_level=0", "c2_level", "from 1 to 255"),
    ] {
        let (found, message) = problem(link);
        assert!(found == parameter && message.contains(words), "{link}: {found}: {message}");
    }
}

#[test]
fn classic_rates_switch_luck_off() {
    let link = Link::parse(&edited("l2/enchant?item=r_weapon", &[("rates", "c4")]));
    assert_eq!([link.text("luc"), link.text("item")], ["none", "weapon"]);
}

#[test]
fn gear_pickers_keep_the_lists_in_step() {
    let worn = [
        (EquipmentSlot::Weapon, 13),
        (EquipmentSlot::Chest, 356),
        (EquipmentSlot::LeftRing, 888),
        (EquipmentSlot::RightRing, 888),
    ]
    .map(|(slot, item)| BuildEdit::Wear { slot, item: Some(ItemId(item)) });
    let edits = worn.into_iter().chain([BuildEdit::Enchant { slot: EquipmentSlot::RightRing, level: 5 }]);
    let link = Link::parse(&applied("l2/sheet?items=1,18,354,381&armor_enchant=2,3,4", edits));
    assert_eq!([link.text("items"), link.text("armor_enchant")], ["13,356,888,888", "3,0,5"]);
    assert_eq!(
        result("l2/sheet?level=11&passives=none&items=18,21&armor_enchant=4", "pdef"),
        result("l2/sheet?level=11&passives=none&items=18,21&armor_enchant=0,4", "pdef")
    );
    assert_eq!(
        Link::parse(&applied(
            "l2/sheet?class=2",
            ["str4,con-4", "str1,dex-1"].map(|dye| BuildEdit::AddDye(dyes::parse(dye).unwrap()))
        ))
        .text("dyes"),
        "str5,dex-1,con-4"
    );

    let wear = |(slot, index)| PartyEdit::Wear { who: Who::Chosen, slot, item: gear::find(index) };
    let worn = [(Slot::Melee, "24"), (Slot::Armor, "125"), (Slot::Accessory, "190")].map(wear);
    let link = Link::parse(&applied("mm1/character?res_fire=5", worn));
    assert_eq!(["die", "bonus", "res_fire", "armor"].map(|name| link.text(name)), ["3", "3", "25", "6"]);
    let link = Link::parse(&applied(&link.to_string(), [wear((Slot::Melee, ""))]));
    assert_eq!(["die", "bonus", "res_fire", "gear"].map(|name| link.text(name)), ["2", "0", "5", "125,190"]);
}

#[test]
fn links_survive_forums_and_report_what_they_do_not_know() {
    let link = Link::parse("https://example.org/a/index.html#/l2/luck/?level=99&amp;luc=40&colour=red&lang=ru");
    assert_eq!((link.route.as_str(), link.text("luc")), ("l2/luck", "40"));
    assert_eq!(
        page("l2/luck").calculator.ignored(&link).plain(Lang::En),
        "Unknown in this link, and ignored: colour=red."
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn inputs_survive_a_round_trip_through_a_link(
        page in 0..all_pages().len(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[0-9]{1,3}|[0-9],[0-9] ?%|\\PC{0,12}"), 0..6),
    ) {
        let mut inputs = all_pages()[page].example();
        for (index, text) in &edits {
            inputs.put(&index.get(&inputs.slots()).parameter, text);
        }
        let reopened = open(&format!("#/{}", inputs.address()));
        let problems = |inputs: &engine::Inputs| odds::sorted_by_key(inputs.problems(), |own| own.parameter.clone());
        prop_assert_eq!(problems(&reopened), problems(&inputs));
        // A choice that is not valid reopens at its default, which may hide inputs. Their values are still there.
        for slot in inputs.slots().into_iter().filter(|slot| slot.matters() && slot.mistake().is_none()) {
            prop_assert_eq!(value(&reopened, &slot.parameter), slot.value());
        }
        if inputs.problems().is_empty() {
            prop_assert_eq!(reopened.address(), inputs.address());
            prop_assert_eq!(reopened.stated(), inputs.stated());
        }
    }
}

#[test]
fn pickers_put_the_best_match_first() {
    for (link, control, query, first) in [
        ("l2/sheet", "skills/add", "Agility", "Agility"),
        ("l2/sheet", "skills/add", "ww", "Wind Walk"),
        ("l2/sheet", "skills/add", "cov", "Chant of Victory"),
        ("l2/sheet", "skills/add", "pof", "Prophecy of Fire"),
        ("l2/sheet", "skills/add", "майт", "Might"),
        ("l2/sheet", "monster", "Кетра", "Ketra"),
        ("l2/sheet", "items/0", "Драконик", "Draconic Bow"),
        ("l2/sheet", "items/0", "ангел слеер", "Angel Slayer"),
        ("l2/sheet?class=2", "dyes/add", "str +4, con -4", "STR +4, CON −4"),
        ("mm1/duel", "monster", "орк", "Orc"),
    ] {
        let inputs = open(link);
        let choices = match control {
            "skills/add" => buffs::choices(inputs.catalogue()),
            "items/0" => gear_choices::choices(inputs.catalogue(), List::Slot(EquipmentSlot::Weapon), None),
            "dyes/add" => dyes::choices(inputs.thing()),
            control => choices(&inputs, control),
        };
        let found = engine::input::Choice::found(&choices, query, Lang::Ru);
        let name = found.first().map_or(String::new(), |choice| choice.label.plain(Lang::En));
        assert!(name == first || (first == "Ketra" && name.starts_with(first)), "{query} finds {name}");
    }
}

#[test]
fn prices_and_means_have_the_digits_that_a_player_uses() {
    let russian = |say: Say| say.plain(Lang::Ru).replace('\u{a0}', " ");
    let prices = [451_234_567.8, 1_500_000.0, 999_700.0, 300_000.0, 950.4, 2.5e12];
    assert_eq!(prices.map(|price| russian(Say::Money(price))), ["451кк", "1,5кк", "1кк", "300к", "950", "2 500ккк"]);
    let means = [31.4159, 4.375, 12_345.6, 0.0123, 99.96];
    assert_eq!(means.map(|mean| russian(Say::Rounded(mean))), ["31,4", "4,38", "12 300", "0,012", "100"]);
}

#[test]
fn the_search_finds_anything_in_either_language_and_in_slang_and_every_find_opens() {
    page("about");
    let games = calculators::GAMES.into_iter().flat_map(|game| odds::finish(calculators::game_index(game)).unwrap());
    let index: Vec<_> = calculators::page_index().into_iter().chain(games).collect();
    for (query, first) in [
        ("точка", "Enchant"),
        ("тт", "Tateossian"),
        ("дагер", "Treasure Hunter"),
        ("гладиатор", "Gladiator"),
        ("fireball", "Fireball"),
        ("red dragon", "Red Dragon"),
        ("best dyes", "Best dyes"),
        ("olympiad", "Olympiad"),
        ("соски", "Soulshot"),
        ("свиток заточки", "Scroll: Enchant"),
        ("дк роба", "Dark Crystal Robe"),
        ("сет авадон", "Avadon Heavy Set"),
        ("дк роба сет", "Dark Crystal Robe Set"),
        ("бв хеви сет", "Blue Wolf Heavy Set"),
        ("фп сет", "Full Plate Set"),
        ("сет синего волка", "Blue Wolf Heavy Set"),
        ("дум сет", "Doom Heavy Set"),
        ("слс", "Samurai Longsword"),
        ("ак", "Queen Ant"),
        ("антик", "Antharas"),
        ("ewa", "Scroll: Enchant Weapon (Grade A)"),
        ("beab", "Blessed Scroll: Enchant Armor (Grade B)"),
    ] {
        let found = engine::input::Choice::found(&index, query, Lang::Ru)[0].label.plain(Lang::En);
        assert!(found.contains(first), "{query} finds {found}");
    }
    let tallum = engine::input::Choice::found(&index, "tallum", Lang::En);
    let is_item: Vec<bool> = tallum.iter().map(|found| found.value.starts_with("l2/item")).collect();
    assert!(is_item[0] && is_item.contains(&false) && is_item.is_sorted_by(|one, next| one >= next));
    let antharas = engine::input::Choice::found(&index, "antharas", Lang::En);
    let dragons = antharas.iter().filter(|found| found.label.plain(Lang::En) == "Antharas");
    // Three of the four are of one level.
    let levels: Vec<String> = dragons.map(|found| found.detail.plain(Lang::En)).collect();
    assert_eq!(levels, ["Lineage 2 · monster, level 79", "Lineage 2 · monster, level 85"]);
    for namesake in ["monster?monster=20136", "monster?monster=29007", "item?item=64", "item?item=568"] {
        assert!(index.iter().any(|found| found.value == format!("l2/{namesake}")), "{namesake}");
    }
    for found in index.iter().step_by(3) {
        let link = Link::parse(&found.value);
        assert!(
            page(&link.route).calculator.ignored(&link).is_nothing() && open(&found.value).problems().is_empty(),
            "{link}"
        );
    }
}
