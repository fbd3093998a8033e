//! The rankings of Might and Magic: the top row is never strictly worse than one below it.

use crate::common::*;
use engine::report::Gauge;
use engine::{Job, Lang, Report, Say};
use mm1::character::items::Slot;
use mm1_pages::party::{Party, PartyEdit, Who, gear};
use odds::Dice;

fn rows(report: &Report, id: &str) -> Vec<Vec<Say>> {
    export::tables(report).into_iter().find(|table| table.id == id).unwrap().rows
}

fn number(cell: &Say) -> f64 {
    cell.number().unwrap_or(0.0)
}

/// No better in anything, and worse in something.
fn is_strictly_worse(one: &[f64], other: &[f64]) -> bool {
    one != other && one.iter().zip(other).all(|(one, other)| one <= other)
}

#[test]
fn a_tie_within_the_noise_falls_to_damage_and_then_to_price() {
    let gauges = |win: f64, damage: f64| {
        [Gauge { noise: 0.03, ..Gauge::more(&Say::Nothing, &win) }, Gauge::more(&Say::Nothing, &damage)]
    };
    let choices = [
        ("unweighed", &[][..], Some(1)),
        ("nothing", &gauges(0.52, 1.0), None),
        ("cursed", &gauges(0.4, 9.0), Some(1)),
        ("stick", &gauges(0.51, 1.0), Some(1)),
        ("dear", &gauges(0.51, 5.0), Some(90)),
        ("cheap", &gauges(0.5, 5.0), Some(10)),
    ];
    let ranked = Gauge::rank(choices.to_vec(), 0, |&(_, gauges, price)| (gauges, price));
    let names: Vec<&str> = ranked.iter().map(|choice| choice.0).collect();
    assert_eq!(names, ["cheap", "dear", "stick", "nothing", "cursed", "unweighed"]);
}

#[test]
fn a_weaker_weapon_leads_a_picker_only_if_it_clearly_wins_more() {
    let mut dice = Dice::new(30);
    for (link, who) in [
        (format!("mm1/party?party_level=3&monsters={}x4", 32 + dice.roll(16)), Who::Member(5)),
        ("mm1/explore?party_level=2&map=CAVE1".to_owned(), Who::Member(5)),
        (format!("mm1/duel?class=sorcerer&level=5&hp=30&monster={}", dice.roll(48)), Who::Chosen),
    ] {
        let inputs = open(&link);
        let party = inputs.thing::<Party>();
        let choices = gear::choices(party.hero(who), Slot::Melee, party.rules);
        let weigh = |value: &str| {
            let mut armed = inputs.clone();
            armed.apply(PartyEdit::Wear { who, slot: Slot::Melee, item: gear::find(value) });
            Job::gauge(&armed).finish().unwrap().gauges
        };
        let gauges: Vec<Vec<Gauge>> = choices.iter().map(|choice| weigh(&choice.value)).collect();
        let ranked = Gauge::rank((0..choices.len()).collect(), 0, |&index| (&gauges[index][..], choices[index].price));
        let exact = |index: usize| gauges[index][1..].iter().map(Gauge::merit).collect::<Vec<_>>();
        assert!(!choices[ranked[0]].value.is_empty(), "{link}");
        // A weapon may raise an attribute, which shows only in the chance to win.
        let top = &gauges[ranked[0]][0];
        for &rival in ranked.iter().filter(|&&rival| is_strictly_worse(&exact(ranked[0]), &exact(rival))) {
            let raises = gear::find(&choices[ranked[0]].value).unwrap().raises();
            assert!(raises.is_some() && top.merit() > gauges[rival][0].merit() + top.noise, "{link}: {rival}");
        }
    }
}

#[test]
fn no_safe_spell_beats_the_first_in_wins_damage_and_cost_and_the_useless_come_last() {
    let mut dice = Dice::new(30);
    for class in ["sorcerer", "cleric"].repeat(4) {
        let (level, monster) = (dice.roll(14), dice.roll(195));
        let link = format!("mm1/spell?class={class}&level={level}&hp=40&intellect=17&personality=17&monster={monster}");
        let report = calculate(&link).unwrap();
        let table = export::tables(&report).into_iter().find(|table| table.id == "ranking").unwrap();
        let says = |row: &Vec<Say>, words: &str| row[0].plain(Lang::En).contains(words);
        assert!(table.rows.is_sorted_by_key(|row| says(row, "no use")), "{link}");
        let merits = |row: &Vec<Say>| {
            let (cost, effects) = row[1..].split_last().unwrap();
            effects.iter().map(number).chain([-number(cost)]).collect::<Vec<_>>()
        };
        let mut rivals = table.rows.iter().filter(|row| !says(row, "no use") && !says(row, "burns"));
        assert!(rivals.all(|row| !is_strictly_worse(&merits(&table.rows[0]), &merits(row))), "{link}");
    }
}

#[test]
fn the_bestiary_starts_with_the_safest_fight() {
    let report = calculate("mm1/bestiary?level=2&hp=15&die=8").unwrap();
    assert!(rows(&report, "bestiary").is_sorted_by(|one, other| number(&one[1]) >= number(&other[1])));
    assert!(report.result("win@5,guide").is_some());
}

#[test]
fn no_way_out_is_both_likelier_and_no_dearer_than_the_advised_one() {
    let mut dice = Dice::new(30);
    let maps: Vec<_> = mm1::dungeons::map::maps().collect();
    for _ in 0..40 {
        let map = maps[dice.roll(maps.len() as i32) as usize - 1].file;
        let link = format!("mm1/party?map={map}&monsters={}x{}&fights=20", dice.roll(195), dice.roll(6));
        let report = calculate(&link).unwrap();
        let [retreat, bribe, surrender] =
            ["retreat", "bribe", "surrender"].map(|name| number(&report.result(name).unwrap()));
        let advice = report.summary[0].plain(Lang::En);
        assert!(!advice.starts_with("Offer a bribe") || (bribe > retreat && bribe >= surrender), "{link}");
        assert!(!advice.starts_with("Surrender") || surrender > retreat.max(bribe), "{link}");
    }
}

#[test]
fn the_best_spell_against_a_red_dragon_hurts_it_and_is_the_answer() {
    let dragon = mm1::combat::monster::BESTIARY.iter().find(|entry| entry.name == "Red Dragon").unwrap();
    let mut inputs = page("mm1/spell").example();
    edit(&mut inputs, "monster", &dragon.index.to_string());
    let report = calculate(&inputs.short_address().to_string()).unwrap();
    let ranking = rows(&report, "ranking");
    let most_damage = ranking.iter().map(|row| number(&row[3])).fold(0.0, f64::max);
    assert_eq!(number(&report.result("damage_mean").unwrap()), most_damage);
    assert_eq!(report.headline[0].value.plain(Lang::En), ranking[0][0].plain(Lang::En));
}

#[test]
fn a_party_fight_names_the_spell_that_it_simulated() {
    let mut dice = Dice::new(30);
    for _ in 0..12 {
        let link = format!("mm1/party?c1_class=sorcerer&c1_level=9&c1_hp=50&monsters={}&fights=50", dice.roll(96));
        let chosen = calculate(&format!("{link}&c1_tactic=auto")).unwrap();
        let name = rows(&chosen, "party")[0][1].plain(Lang::En);
        let is_named =
            |spell: &&mm1::combat::spell::Spell| mm1_pages::names::spell(spell.index).plain(Lang::En) == name;
        let spell = mm1::combat::spell::SPELLS.iter().find(is_named).unwrap();
        let ordered = calculate(&format!("{link}&c1_tactic=cast&c1_spell={}", spell.index)).unwrap();
        assert_eq!(chosen.result("rounds_mean"), ordered.result("rounds_mean"), "{link}");
    }
}

#[test]
fn damage_past_a_monsters_hp_does_not_break_a_tie() {
    let report = calculate("mm1/spell?class=sorcerer&level=9&hp=40&intellect=17&monster=42").unwrap();
    let names: Vec<String> = rows(&report, "ranking").iter().map(|row| row[0].plain(Lang::En)).collect();
    let place = |spell| names.iter().position(|name| name.starts_with(spell)).unwrap();
    assert!(place("Energy Blast") < place("Lightning Bolt"), "{names:?}");
}

#[test]
fn a_spell_that_costs_too_much_says_so() {
    let report = calculate("mm1/spell?class=sorcerer&level=9&hp=40&sp=5&monster=42").unwrap();
    let names: Vec<String> = rows(&report, "ranking").iter().map(|row| row[0].plain(Lang::En)).collect();
    let blast = names.iter().find(|name| name.starts_with("Energy Blast")).unwrap();
    assert!(blast.contains("too few spell points") && !blast.contains("no use"), "{blast}");
}
