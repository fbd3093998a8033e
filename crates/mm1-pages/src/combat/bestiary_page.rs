//! `mm1/bestiary`: the duel against every monster.

use super::{duel_page, gauges, notes, target};
use crate::party::{self, Party, Who, character, party_spells, rule_set, stats};
use crate::rules::comparison::RuleSets;
use engine::report::{Figure, Table};
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, Text, fields, paced, row, say, text};
use mm1::character::{Character, Reach};
use mm1::combat::attack::Attack;
use mm1::combat::duel::{Duel, Outcome};
use mm1::combat::monster::BESTIARY;
use mm1::party::spells::PartySpells;
use mm1::rules::{Rule, Rules};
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
    things: &[&party::THING],
    groups: &[
        rule_set::GROUP,
        character::CHOICE,
        character::MAIN,
        character::EQUIPMENT,
        character::DEFENCES,
        party_spells::GROUP,
    ],
    key_inputs: fields![stats::CLASS, stats::LEVEL, stats::HP, stats::ARMOR],
    example: "",
    run: paced!(run),
};

struct Question {
    character: Character,
    spells: PartySpells,
    rules: Rules,
    /// It spells the character out, so that an exported row opens the same duel for anybody.
    duel_link: Link,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        let party = inputs.thing::<Party>();
        Self {
            character: party.hero(Who::Chosen).character(),
            spells: party.spells,
            rules: party.rules,
            duel_link: Link { route: duel_page::CALCULATOR.route.to_owned(), ..inputs.bare().address() },
        }
    }
}

/// How many monsters one rule set lets the character beat.
#[derive(Clone, Copy, Default)]
struct Counts {
    safe: i32,
    favoured: i32,
}

/// The duels so far.
struct Survey {
    table: Table,
    /// The chances to win under the other rule set.
    other_table: Table,
    chosen: Counts,
    other: Counts,
    differing: Vec<Rule>,
}

fn empty_table() -> Table {
    let header = row![target::MONSTER.label, text!("Win"), text!("You hit"), text!("It hits"), stats::LEVEL.label];
    Table { sortable: true, ..Table::new("bestiary", &text!("Every monster, one against one"), header) }
}

fn empty_other_table(rules: Rules) -> Table {
    let title = say!("Win: {0}", rule_set::label(rules.other()));
    Table { folded: true, ..Table::new("other_bestiary", &title, row![target::MONSTER.label, text!("Win")]) }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let Question { character, spells, rules, mut duel_link } = Question::read(&inputs);
    if context.gauging {
        return Ok(gauges::against_peers(&character, rules, &context.pace).await);
    }
    let pace = &context.pace;
    let mut survey = Survey {
        table: empty_table(),
        other_table: empty_other_table(rules),
        chosen: Counts::default(),
        other: Counts::default(),
        differing: Vec::new(),
    };
    for (index, entry) in BESTIARY.iter().enumerate() {
        let monster = entry.monster(rules);
        let by_hero = Attack::by_character(&character, &monster, Reach::Melee, false, spells, rules);
        let by_monster = Attack::by_monster(&monster, &character, Reach::Melee, false, spells, rules);
        duel_link.set(target::MONSTER.name, &entry.index.to_string());
        let immune = say!("needs a magic weapon").only_if(by_hero.harmless);
        let remarks = Say::list("; ", row![immune, notes::lasting_harm(&monster)]);
        let mut row = vec![Say::Name(entry.name, "").linked(&duel_link.to_string()).aside(remarks)];
        let mut other_row = row![Say::Name(entry.name, "")];

        let other_name = format!("win@{},{}", entry.index, rule_set::key(rules.other()));
        let columns = [
            (rules, format!("win@{}", entry.index), &mut survey.chosen, &mut row),
            (rules.other(), other_name, &mut survey.other, &mut other_row),
        ];
        for (stage, (rules, name, counts, row)) in (2 * index..).zip(columns) {
            pace.stage(stage, 2 * BESTIARY.len());
            let duel = Duel { character: &character, monster: &entry.monster(rules), spells, rules };
            let outcome = duel.solve(TOLERANCE, pace).await;
            counts.safe += i32::from(outcome.win.value() >= SAFE);
            counts.favoured += i32::from(outcome.win.value() > 0.5);
            row.push(win_cell(&name, &outcome));
            pace.spend(50_000).await;
        }
        row.extend(row![by_hero.hit(), by_monster.hit(), monster.level]);
        survey.other_table.push(other_row);
        survey.table.push(row);

        if !context.brief {
            let [chosen, other] = [rules, rules.other()]
                .map(|rules| Duel { character: &character, monster: &entry.monster(rules), spells, rules }.as_battle());
            survey.differing.extend(chosen.differing_rules(&other));
            if index % ROWS_A_DRAFT == 0 {
                context.publish(report(&survey, rules, &context));
            }
        }
    }
    Ok(report(&survey, rules, &context))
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

fn report(survey: &Survey, rules: Rules, context: &Context) -> Report {
    let mut sets = RuleSets::new(rules, context);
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
    for (mut chosen, other) in figures(survey.chosen).into_iter().zip(figures(survey.other)) {
        sets.contrast(&mut chosen, other, &[]);
        report.lead(chosen);
    }
    report.tell(say!(
        "Safe means only that you win. A monster that drains, ages, robs or petrifies has that by its name."
    ));
    let win = |row: &Vec<Say>| row[1].number().unwrap_or(0.0);
    let rows = odds::sorted_by(survey.table.rows.clone(), |one, other| win(other).total_cmp(&win(one)));
    report.table(Table { rows, ..survey.table.clone() });
    report.table(survey.other_table.clone());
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
