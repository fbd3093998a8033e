//! The words around a right number must not mislead.

use crate::common::*;
use engine::{Lang, Link, Report};
use mm1::character::items::{ITEMS, Item, Slot};
use mm1_pages::party::{PartyEdit, Who};

fn words(link: &str) -> String {
    let Report { summary, notices, .. } = calculate(link).unwrap();
    summary.iter().chain(&notices).map(|say| say.plain(Lang::En) + "\n").collect()
}

fn rows(link: &str, table: &str) -> Vec<Vec<String>> {
    let table = export::tables(&calculate(link).unwrap()).into_iter().find(|own| own.id == table).unwrap();
    table.rows.iter().map(|row| row.iter().map(|cell| cell.plain(Lang::En)).collect()).collect()
}

fn item(name: &str) -> &'static Item {
    ITEMS.iter().find(|item| item.name.eq_ignore_ascii_case(name)).unwrap()
}

fn wearing(link: &str, slot: Slot, items: &[Option<&'static Item>]) -> Link {
    Link::parse(&applied(link, items.iter().map(|&item| PartyEdit::Wear { who: Who::Chosen, slot, item })))
}

#[test]
fn a_caster_does_not_waste_turns_on_the_immune() {
    let sorcerer = "c1_class=sorcerer&c1_level=9&c1_hp=30&c1_die=8&c1_intellect=18&c1_sp=60&c1_tactic=cast&c1_spell=54";
    assert!((result(&format!("mm1/party?rules=guide&monsters=13x1&{sorcerer}"), "win") - 0.966).abs() < 0.006);
}

#[test]
fn a_stalemate_counts_as_not_won() {
    let link = "mm1/party?rules=guide&c1_level=20&c1_hp=200&c1_armor=30&monsters=50x6&fights=600";
    assert_eq!([result(link, "win"), result(link, "fights"), result(link, "rounds_mean")], [0.0, 600.0, 5000.0]);
}

#[test]
fn lasting_harm_is_marked_in_the_bestiary() {
    let all = rows("mm1/bestiary", "bestiary");
    let name = |start: &str| all.iter().map(|row| row[0].to_lowercase()).find(|name| name.starts_with(start)).unwrap();
    assert!(name("wraith").contains("lasting harm"));
    assert!(name("medusa").contains("lasting harm"));
    assert!(!name("goblin").contains("lasting harm"));
}

#[test]
fn what_does_nothing_or_stands_in_is_noticed() {
    assert!(words("mm1/duel?monster=custom&monster_ability_id=13").contains("never uses"));
    assert!(words("mm1/party?c1_tactic=shoot&fights=10").contains("melee weapon’s dice"));
    assert!(!words("mm1/party?c1_tactic=shoot&c1_missile_die=6&fights=10").contains("melee weapon’s dice"));
    let steps = calculate("mm1/locks?class=robber&thievery=77").unwrap().steps;
    assert!(steps.last().unwrap().working.plain(Lang::En).starts_with("77"));
}

#[test]
fn gear_moves_typed_numbers_and_keeps_them_in_range() {
    assert_eq!(wearing("mm1/duel?armor=6", Slot::Shield, &[Some(item("Small Shield"))]).text("armor"), "7");
    let boots = item("Boots of Speed");
    let link = wearing("mm1/duel?speed=10", Slot::Accessory, &[Some(boots); 7]);
    assert_eq!([link.text("speed"), link.text("gear")], ["15", &boots.index.to_string()]);
    for armor in ITEMS.iter().filter(|item| item.slot == Slot::Armor) {
        let bare = wearing(&format!("mm1/duel?gear={}", armor.index), Slot::Armor, &[None]);
        assert!(open(&bare.to_string()).problems().is_empty(), "{bare}");
    }
}

#[test]
fn scrolls_are_counted_by_kind() {
    let link = "l2/enchant?rates=custom&custom=100,100,100,70,70,70,70,70&to=8&scroll=blessed&luc=none";
    let lead = |link| calculate(link).unwrap().headline.remove(0);
    assert_eq!(lead(link).name(), Some("bring"));
    assert!(lead(link).label.plain(Lang::En).starts_with("Blessed scrolls for +8"));
    let ancient = lead("l2/enchant?rates=custom&custom=100,100,50&to=3&scroll=ancient&luc=none");
    assert!(ancient.label.plain(Lang::En).starts_with("Ancient scrolls"));
    assert_eq!((ancient.value.number(), ancient.note.plain(Lang::En).as_str()), (Some(4.0), "and 2 normal"));
}

#[test]
fn luck_is_promised_only_where_there_is_some() {
    assert!(!words("l2/blow?luc=none&hp=10&damage=20").contains("Only luck"));
    let has_worth = |luc| {
        let results = calculate(&format!("l2/enchant?scroll=cheapest&luc={luc}")).unwrap().results();
        results.iter().any(|(name, _)| name == "luck_worth")
    };
    assert!(has_worth(50) && !has_worth(120));
    let gap = words("l2/luck?luc=50&luc_table=40:900,50:100");
    assert!(!gap.contains("wasted") && gap.contains("yours has no such row"), "{gap}");
    assert!(words("l2/luck?luc=10").contains("an estimate"));
}

#[test]
fn a_streaks_verdict_agrees_with_its_interval() {
    let streak = |rest| format!("l2/streak?luc=none&attempts=10&{rest}");
    assert!(words(&streak("rate=100&successes=9")).contains("impossible"));
    assert!(words(&streak("rate=0&successes=1")).contains("impossible"));
    let unlucky = streak("rate=60&successes=2");
    assert!(result(&unlucky, "rate_high") < 0.6 && words(&unlucky).contains("real bad luck"));
}

#[test]
fn an_impossible_build_is_noticed_or_refused() {
    assert_eq!(problem("l2/fight?hit_min=90&hit_max=50").0, "hit_min");
    assert!(words("l2/sheet?effects=hp:div:-99999").contains("less than 1"));
    assert!(words("l2/sheet?items=22&armor_enchant=5").contains("no grade"));
    assert!(words("l2/sheet?class=88&level=80&dyes=str4,con-4,dex4,int4,men-4,wit4").contains("dye slots"));
    let fight = |percent| {
        format!(
            "l2/fight?source=sheet&class=88&level=76&monster=20651&passives=none&weapon_patk=200&armor_pdef=400&\
             hp_percent={percent}"
        )
    };
    assert!(result(&fight(10), "win") < result(&fight(100), "win"));
}

#[test]
fn more_luc_saves_what_the_enchant_page_says_it_does() {
    let goal = "to=9&scroll=cheapest&price_item=5kk&price_normal=100k&price_blessed=1kk";
    let [now, then] = [50, 60].map(|luc| format!("l2/enchant?{goal}&luc={luc}"));
    let worth = format!("l2/worth?{goal}&luc=50&more_luc=10&price_luc=100kk");
    for (saved, figure) in [("scrolls_saved", "scrolls"), ("money_saved", "cost")] {
        assert!((result(&worth, saved) / (result(&now, figure) - result(&then, figure)) - 1.0).abs() < 1e-9);
    }
    assert_eq!(result(&worth, "pays_after"), (1e8 / result(&worth, "money_saved")).ceil());
    assert!(
        words("l2/worth?luc=50&more_luc=1").contains("saves nothing") && words("l2/worth?luc=50").contains("at LUC 52")
    );
    assert_eq!(problem("l2/worth?luc=none").0, "luc");
}

#[test]
fn scrolls_that_keep_the_level_are_a_plain_series_of_tries() {
    let spent = "l2/streak?kind=ancient&rates=custom&custom=100,30&from=1&to=2&luc=none&attempts=40&successes=7";
    let tried = "l2/streak?kind=rate&rate=30&luc=none&attempts=40&successes=7";
    assert!(["at_most", "at_least"].iter().all(|name| (result(spent, name) - result(tried, name)).abs() < 1e-12));
    assert_eq!(result("l2/streak?kind=blessed&to=2&attempts=7", "expected"), 3.0);
}
