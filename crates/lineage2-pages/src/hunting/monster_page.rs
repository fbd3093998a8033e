//! `l2/monster`: a stat block, with no character.

use super::takings;
use crate::character::build;
use crate::fights::hit_curve;
use crate::fights::target::{self, LISTED_MONSTER};
use crate::names::word;
use crate::server::{self, Server, constants, market};
use crate::world::{self, item_link, item_name, yielded, zone_link, zone_name};
use engine::report::{Figure, Table};
use engine::text::ToSay;
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, Text, fields, formula, row, say, text};
use lineage2::catalogue::Monster;
use lineage2::character::build::Side;
use lineage2::items::world::Zone;
use odds::Chance;

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/monster",
    title: text!("Monster"),
    blurb: text!("A monster’s stats, drops, spoil and places, ready for a wiki."),
    things: &[&build::THING, &target::THING, &server::THING],
    groups: &[
        target::ONLY_MONSTER,
        market::REWARDS,
        market::ITEM_DROPS,
        constants::RULES,
        constants::GROUP,
        constants::OF_SKILLS,
    ],
    key_inputs: fields![LISTED_MONSTER],
    example: "",
    run: engine::Run::Quick(run),
};

/// The columns of a table, around the monster's own accuracy or evasion.
const OFFSETS: [i32; 5] = [-10, -5, 0, 5, 10];

fn run(inputs: &Inputs, _: &Context) -> Answer {
    constants::check(inputs)?;
    let (monster, formulas) = (inputs.get(&LISTED_MONSTER), inputs.thing::<Server>().formulas);
    let (stats, details) = (monster.combat_stats(), monster.details);
    let mut report = Report::default();
    let stat = |key, value: i32| Figure::new(key, &word(key), &value);
    report.headline = vec![
        stat("hp", stats.hp),
        stat("patk", stats.patk),
        stat("matk", stats.matk),
        stat("pdef", stats.pdef),
        stat("mdef", stats.mdef),
        stat("atk_spd", stats.atk_spd),
        stat("accuracy", stats.accuracy),
        stat("evasion", stats.evasion),
    ];
    let reward = row![
        say!("{0} experience", details.exp).only_if(details.exp > 0.0),
        formula!("{0}\u{a0}SP", details.sp).only_if(details.sp > 0.0),
        say!("{0} adena on average", Say::Money(details.adena)).only_if(details.adena > 0.0),
        say!("seal stones worth {0}", Say::Money(details.ancient_adena)).only_if(details.ancient_adena > 0.0),
    ];
    let weakness = |(key, percent): (&'static str, f64)| {
        formula!("{0}\u{a0}×\u{a0}{1}", word(key), (1.0 + percent / 100.0).max(0.0))
    };
    let traits = row![
        say!("raid boss").only_if(monster.boss),
        say!("aggressive").only_if(details.aggressive),
        say!("undead").only_if(details.undead),
        formula!("CON\u{a0}{0}, MEN\u{a0}{1}", details.con, details.men),
    ];
    let place = |(zone, count): (&Zone, i32)| zone_name(zone).linked(&zone_link(zone)).aside(say!("about {0}", count));
    for (label, words) in [
        (text!("Reward at × 1"), reward),
        (text!("Resists (below 1) and weaknesses"), details.vulnerabilities().map(weakness).collect()),
        (text!("Traits"), traits),
        (text!("Where"), world::of(inputs).places_of(monster.id).into_iter().map(place).collect()),
    ] {
        let words = Say::list(", ", words);
        report.tell(formula!("{0}: {1}.", label.to_say().marked_if(true), words).only_if(!words.is_nothing()));
    }
    report.warn(
        say!("A second source does not confirm these stats, so they may be off.")
            .only_if(!monster.confirmed || details.disputed),
    );

    for (is_spoil, id, title) in [(false, "drops", text!("Drops")), (true, "spoil", text!("Spoil"))] {
        let table = loot(monster, is_spoil, Table::new(id, &title, Vec::new()), inputs);
        if !table.rows.is_empty() {
            report.table(table);
        }
    }
    let hit = |advantage, side| formulas.hit(advantage, side, false);
    let table = |id,
                 title: Text,
                 corner: Text,
                 middle: i32,
                 sides: &[(Side, Text)],
                 hit: &dyn Fn(f64, Side) -> (String, Say)| {
        let values = OFFSETS.map(|offset| middle.max(-OFFSETS[0]) + offset);
        let header = [corner.to_say()].into_iter().chain(values.map(|value| value.to_say())).collect();
        let mut table = Table { shade: Some(1.0), ..Table::new(id, &title, header) };
        for &(side, name) in sides {
            let cells = values.map(|value| hit(value.into(), side)).map(|(name, chance)| Say::result(&name, &chance));
            table.push([name.to_say()].into_iter().chain(cells).collect());
        }
        table
    };
    let front = (Side::Front, text!("From the front"));
    let behind = (Side::Behind, text!("From behind"));
    report.table(table(
        "you_hit",
        text!("You hit it"),
        text!("Your accuracy"),
        stats.evasion,
        &[front, behind],
        &|accuracy, side| {
            let name = if side == Side::Front { "hit" } else { "hit_behind" };
            (format!("{name}@{accuracy}"), hit(accuracy - f64::from(stats.evasion), side).chance().to_say())
        },
    ));
    report.table(table(
        "it_hits",
        text!("It hits you"),
        text!("Your evasion"),
        stats.accuracy,
        &[front],
        &|evasion, side| {
            (format!("monster_hit@{evasion}"), hit(f64::from(stats.accuracy) - evasion, side).chance().to_say())
        },
    ));
    let terms = hit(0.0, Side::Behind);
    let curve = hit_curve::formula(&formulas, &terms, say!("accuracy − evasion"));
    report.step(
        text!("Chance to hit"),
        say!("{0}, × {1} from behind, kept within {2} to {3} percent", curve, terms.place, terms.least, terms.most),
    );
    Ok(report)
}

/// At the server's rates, with no penalty for the level.
fn loot(monster: &Monster, is_spoil: bool, table: Table, inputs: &Inputs) -> Table {
    let (world, rates) = (world::of(inputs), takings::loot_rates(inputs));
    let header = row![text!("Item"), text!("Chance"), text!("Count"), text!("A kill gives")];
    let note = say!("At your server’s rates, for a character near its level. A chance opens the drop calculator.");
    let mut table = Table { header, note, ..table };
    let rolls = world.loot_of(monster.id).iter().filter(|loot| loot.is_spoil == is_spoil).collect();
    let rolls = odds::sorted_by(rolls, |one, other| other.percent.total_cmp(&one.percent));
    for (index, loot) in rolls.iter().enumerate() {
        let Some(item) = world.item(loot.item) else { continue };
        let percent = rates.percent(loot, monster, None);
        // The drop calculator multiplies by the drop rate, whichever this roll has.
        let entered = if is_spoil && rates.drop > 0.0 { percent / rates.drop } else { loot.percent };
        let calculator = Link::parse("l2/drop?wanted=1").with("chance", &(entered.min(100.0) as f32).to_string());
        let chance = if percent > 100.0 { Say::Percent(percent) } else { Say::Chance(Chance::percent(percent)) };
        // An item may have two rolls, and its first row has the sum.
        let is_first = rolls[..index].iter().all(|own| own.item != loot.item);
        let sum = rolls.iter().filter(|own| own.item == loot.item).map(|own| rates.yielded(own, monster, None)).sum();
        let name = format!("{}@{}", if is_spoil { "spoil" } else { "drop" }, item.id);
        table.push(row![
            item_name(item).linked(&item_link(item.id, 1.0)),
            chance.linked(&calculator.to_string()),
            if loot.least == loot.most { loot.least.to_say() } else { formula!("{0}–{1}", loot.least, loot.most) },
            Say::result(&name, &yielded(sum)).only_if(is_first)
        ]);
    }
    table
}
