//! `l2/monster`: a stat block, with no character.

use crate::catalogue;
use crate::names::word;
use crate::questions::fighters;
use crate::things::server::{self, Server, constants};
use crate::working::hit_curve;
use engine::input::{Group, Input, Spelling};
use engine::report::{Figure, Table};
use engine::text::ToSay;
use engine::{Answer, Calculator, Context, Inputs, Report, Say, Text, fields, formula, row, say, text};
use lineage2::build::Side;
use lineage2::catalogue::{Catalogue, Monster};

static MONSTER: Input<&Monster> = {
    let spelling = Spelling {
        read: |id, inputs| catalogue::by_id(id, inputs, Catalogue::monster),
        write: |monster| monster.id.to_string(),
        describe: |monster, _| fighters::monster_name(monster),
    };
    Input::spelled("monster", text!("Monster"), spelling, "20651")
        .picked(fighters::listed_monsters)
        .written("monster id")
};

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/monster",
    title: text!("Monster"),
    blurb: text!("A monster’s stats, resistances and reward, ready for a wiki."),
    things: &[&server::KIND],
    groups: &[Group::new(text!("Monster"), fields![MONSTER]), constants::RULES, constants::GROUP, constants::OF_SKILLS],
    key_inputs: fields![MONSTER],
    example: "monster=21321",
    run: engine::Run::Quick(run),
};

/// The columns of a table, around the monster's own accuracy or evasion.
const OFFSETS: [i32; 5] = [-10, -5, 0, 5, 10];

fn run(inputs: &Inputs, _: &Context) -> Answer {
    constants::check(inputs)?;
    let (monster, formulas) = (inputs.get(&MONSTER), inputs.thing::<Server>().formulas);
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
    for (label, words) in [
        (text!("Reward at × 1"), reward),
        (text!("Resists (below 1) and weaknesses"), details.vulnerabilities().map(weakness).collect()),
        (text!("Traits"), traits),
    ] {
        let words = Say::list(", ", words);
        report.tell(formula!("{0}: {1}.", label.to_say().marked_if(true), words).only_if(!words.is_nothing()));
    }
    report.warn(
        say!("A second source does not confirm these stats, so they may be off.")
            .only_if(!monster.confirmed || details.disputed),
    );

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
