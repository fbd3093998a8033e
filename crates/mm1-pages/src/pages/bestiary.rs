//! `mm1/bestiary`: the duel against every monster.

use super::duel;
use crate::party::{character, party_spells, rule_set, stats};
use crate::questions::monster;
use crate::working::gauges;
use crate::working::notes;
use crate::working::rule_sets::RuleSets;
use engine::report::{Figure, Table};
use engine::text::ToSay;
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, Text, fields, paced, row, say, text};
use mm1::attack::{Attack, Reach};
use mm1::duel::{Duel, Outcome};
use mm1::monster::BESTIARY;
use mm1::rules::Rule;
use odds::Chance;
use std::rc::Rc;

/// Far finer than the table prints.
const TOLERANCE: f64 = 1e-8;
const SAFE: f64 = 0.95;
const ROWS_A_DRAFT: usize = 4;

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/bestiary",
    title: text!("Bestiary"),
    blurb: text!("What can I safely fight? Your odds against all 195 monsters."),
    things: &[&crate::party::THING],
    groups: &[rule_set::GROUP, character::MAIN, character::EQUIPMENT, character::DEFENCES, party_spells::GROUP],
    key_inputs: fields![stats::CLASS, stats::LEVEL, stats::HP, stats::ARMOR],
    example: "",
    run: paced!(run),
};

/// How many monsters one rule set lets the character beat.
#[derive(Clone, Copy, Default)]
struct Counts {
    safe: i32,
    favoured: i32,
}

/// The duels so far.
struct Survey {
    table: Table,
    own: Counts,
    other: Counts,
    differing: Vec<Rule>,
}

fn empty_table(sets: &RuleSets) -> Table {
    let wins = |rules| say!("Win: {0}", rule_set::label(rules));
    let header = row![
        monster::MONSTER.label,
        wins(sets.rules),
        wins(sets.rules.other()),
        text!("You hit"),
        text!("It hits"),
        stats::LEVEL.label
    ];
    Table {
        sortable: true,
        note: sets.legend(),
        ..Table::new("bestiary", &text!("Every monster, one against one"), header)
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    if context.gauging {
        return Ok(gauges::against_peers(&inputs, &context.pace).await);
    }
    let character = stats::read(&inputs);
    let spells = party_spells::read(&inputs);
    let sets = RuleSets::new(&inputs, &context);
    let pace = &context.pace;
    let mut survey =
        Survey { table: empty_table(&sets), own: Counts::default(), other: Counts::default(), differing: Vec::new() };
    let mut duel_link = Link { route: duel::CALCULATOR.route.to_owned(), ..inputs.bare().address() };
    for (index, entry) in BESTIARY.iter().enumerate() {
        let own = |rules| Attack::by_character(&character, &entry.monster(rules), Reach::Melee, false, spells, rules);
        let theirs = |rules| Attack::by_monster(&entry.monster(rules), &character, Reach::Melee, false, spells, rules);
        duel_link.set(monster::MONSTER.name, &entry.index.to_string());
        let immune = say!("needs a magic weapon").only_if(own(sets.rules).harmless);
        let remarks = Say::list("; ", row![immune, notes::lasting_harm(&entry.monster(sets.rules))]);
        let mut row = vec![entry.name.to_say().linked(&duel_link.to_string()).aside(remarks)];

        let other_name = format!("win@{},{}", entry.index, rule_set::key(sets.rules.other()));
        let columns = [
            (sets.rules, format!("win@{}", entry.index), &mut survey.own),
            (sets.rules.other(), other_name, &mut survey.other),
        ];
        for (stage, (rules, name, counts)) in (2 * index..).zip(columns) {
            pace.stage(stage, 2 * BESTIARY.len());
            let duel = Duel { character: &character, monster: &entry.monster(rules), spells, rules };
            let outcome = duel.solve(TOLERANCE, pace).await;
            counts.safe += i32::from(outcome.win.value() >= SAFE);
            counts.favoured += i32::from(outcome.win.value() > 0.5);
            row.push(win_cell(&name, &outcome));
            pace.spend(50_000).await;
        }
        row.push(sets.cell(&|rules| Say::Chance(own(rules).hit())));
        row.push(sets.cell(&|rules| Say::Chance(theirs(rules).hit())));
        row.push(sets.cell(&|rules| entry.monster(rules).level.to_say()));
        survey.table.push(row);

        if !context.brief {
            let [own, other] = [sets.rules, sets.rules.other()]
                .map(|rules| Duel { character: &character, monster: &entry.monster(rules), spells, rules }.as_battle());
            survey.differing.extend(own.differing_rules(&other));
            if index % ROWS_A_DRAFT == 0 {
                context.publish(report(&survey, &inputs, &context));
            }
        }
    }
    Ok(report(&survey, &inputs, &context))
}

fn win_cell(name: &str, outcome: &Outcome) -> Say {
    // A rare win's digits lie below the tolerance, so it is shown only as rare.
    let win = if outcome.win.value() < 1e3 * TOLERANCE {
        Chance::NEVER.possible_if(!outcome.win.is_never())
    } else {
        outcome.win
    };
    let remark =
        if outcome.undecided > 0.0 { say!("or more") } else { say!("may not end").only_if(outcome.stalemate > 0.0) };
    Say::result(name, &win).marked_if(win.value() >= SAFE).aside(remark)
}

fn report(survey: &Survey, inputs: &Inputs, context: &Context) -> Report {
    let mut sets = RuleSets::new(inputs, context);
    let mut report = Report::default();
    let fought = survey.table.rows.len();
    let figures = |counts: Counts| {
        // The counts have no public name until they are final.
        let figure = |name, label: Text, count: i32| {
            Figure::new(if fought == BESTIARY.len() { name } else { "" }, &label, &count).noted(say!("of {0}", fought))
        };
        [
            figure("safe", text!("Safe: you win 95% or more"), counts.safe),
            figure("favoured", text!("You win more often than not"), counts.favoured),
        ]
    };
    for (mut own, other) in figures(survey.own).into_iter().zip(figures(survey.other)) {
        sets.contrast(&mut own, other, &[]);
        report.lead(own);
    }
    report.tell(say!("Safe fights are marked. Choose a name to open that duel, or a heading to sort."));
    report.tell(say!(
        "Safe means only that you win. A monster that drains, ages, robs or petrifies has that by its name."
    ));
    report.table(survey.table.clone());
    sets.mention(&survey.differing);
    sets.explain(&mut report);
    report.step(
        text!("Each row"),
        say!(
            "the exact duel in melee, with abilities, touch effects and regeneration. Its own page has the steps, and \
             names every rule that differs"
        ),
    );
    report
}
