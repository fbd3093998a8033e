//! `l2/luck`: the two luck percents and the luck chart.

use super::character::{self, GROUP, LEVEL, LUC, LUC_RANGE, Luck};
use super::roll::{estimate, event_name, explain_attempt, explain_luck};
use crate::server;
use engine::input::number::Range;
use engine::input::{Group, Input, Spelling, joined};
use engine::report::{Chart, Figure, Style, Table, add_to_axis};
use engine::{Answer, Calculator, Context, Inputs, Report, Run, Say, Text, fields, formula, row, say, text};
use lineage2::luck::{self, Confidence, Event, MAX_LEVEL};
use lineage2::stats::bonus::TableKind;
use odds::Chance;

static RATE: Input<f64> = Input::percent("rate", text!("Scroll or recipe, %"), "60");
const AXIS: Spelling<Vec<i32>> = Spelling {
    read: |text, _| axis(text, LUC_RANGE),
    write: |values| joined(values),
    describe: |values, _| Say::Plain(joined(values)),
};
static LEVELS: Input<Vec<i32>> = {
    let spelling = Spelling { read: |text, _| axis(text, Range::whole(1, MAX_LEVEL)), ..AXIS };
    Input::spelled("levels", text!("Levels"), spelling, "85,99,105,110").written("1 to 30 levels")
};
static LUCS: Input<Vec<i32>> = Input::spelled("lucs", text!("LUC values"), AXIS, "34,40,50,60,70")
    .written("1 to 30 LUC values")
    .hint(text!("Separate them with commas."));

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/luck",
    title: text!("Luck"),
    blurb: text!("What your level and LUC give against death, in enchanting and in crafting."),
    things: &[&server::THING, &character::THING],
    groups: &[
        crate::edition::GROUP,
        GROUP,
        Group::new(text!("Attempt"), fields![RATE]),
        Group::new(text!("More: the chart’s axes"), fields![LEVELS, LUCS]).folded(),
        server::tables::GROUP,
    ],
    key_inputs: fields![LEVEL, LUC],
    example: "",
    run: Run::Quick(run),
};

/// Sorted, with no repeats.
fn axis(text: &str, range: Range) -> Result<Vec<i32>, Say> {
    const MOST: usize = 30;
    let typed: Vec<&str> = text.split([',', ';', ' ']).filter(|entry| !entry.is_empty()).collect();
    if typed.is_empty() || typed.len() > MOST {
        return Err(say!("list 1 to {0} numbers, each from {1} to {2}.", MOST, range.min, range.max));
    }
    let mut values = Vec::new();
    for entry in typed {
        add_to_axis(&mut values, range.read(entry)? as i32);
    }
    Ok(values)
}

struct Question {
    character: Luck,
    /// Of the scroll or recipe.
    rate: Chance,
    /// The charts' rows and columns.
    levels: Vec<i32>,
    lucs: Vec<i32>,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        Self {
            character: Luck::read(inputs),
            rate: Chance::percent(inputs.get(&RATE)),
            levels: inputs.get(&LEVELS),
            lucs: inputs.get(&LUCS),
        }
    }
}

fn run(inputs: &Inputs, _: &Context) -> Answer {
    let question = Question::read(inputs);
    let Question { ref character, rate, .. } = question;
    let mut report = Report::default();
    let [save, luck] = Event::ALL.map(|event| explain_luck(character, event, &mut report));
    let success = explain_attempt(luck, rate, &mut report);
    report.lead(
        Figure::new("death_save", &text!("Survive a killing blow"), &save)
            .noted(estimate(&character.roll(Event::DeathSave))),
    );
    report.lead(
        Figure::new("enchant_luck", &text!("Luck saves an enchant or craft"), &luck)
            .noted(estimate(&character.roll(Event::Enchant))),
    );
    report.lead(Figure::new("final", &say!("Final chance at a rate of {0}", rate), &success));
    match character.luc {
        Some(luc) => {
            report.tell(say!(
                "Luck is insurance, not armor: {0} of killing blows still land. Even at the cap, four in five do.",
                !save
            ));
            for event in Event::ALL {
                report.tell(next_steps(character, event, luc));
            }
        }
        None => {
            report.tell(say!("Classic chronicles have no luck stat, open or hidden. The charts show the late ones."))
        }
    }
    for event in Event::ALL {
        report.table(chart(&question, event));
    }
    graphs(character, &mut report);
    Ok(report)
}

fn next_steps(character: &Luck, event: Event, luc: i32) -> Say {
    let Luck { level, ref tables, .. } = *character;
    let cap = Chance::ratio(event.cap(), 100);
    let at_luc = |luc| Say::Number(f64::from(luc)).aside(doubt(character, event, level, luc));
    let by_luc = luck::next_luc(event, level, luc, tables)
        .map(|(luc, percent)| say!("{0} at LUC {1}", Chance::ratio(percent, 100), at_luc(luc)));
    let by_level = luck::next_level(event, level, luc, tables).map(|(level, percent)| {
        say!("{0} at level {1}", Chance::ratio(percent, 100), level).aside(doubt(character, event, level, luc))
    });
    let next = match (by_luc, by_level) {
        (Some(by_luc), Some(by_level)) => say!("{0}, or {1}", by_luc, by_level),
        (by_luc, by_level) => by_luc.or(by_level).unwrap_or_default(),
    };
    let next = say!("Next step: {0}.", next).only_if(!next.is_nothing());
    let capped = match luck::capping_luc_near(event, level, luc, tables) {
        Some(least) if luc > least => {
            say!("The cap of {0} comes at LUC {1}, so {2} LUC {2|is|are} wasted.", cap, at_luc(least), luc - least)
        }
        Some(least) => say!("Cap of {0} from LUC {1}.", cap, at_luc(least)),
        None => say!("No LUC reaches the cap of {0} at this level.", cap),
    };
    Say::list(" ", row![formula!("{0}.", event_name(event)).marked_if(true), next, capped])
}

/// Why advice that rests on this roll may be off.
fn doubt(character: &Luck, event: Event, level: i32, luc: i32) -> Say {
    let tables = &character.tables;
    if tables.entries(TableKind::Luc).is_some() && tables.servers_bonus(TableKind::Luc, luc).is_none() {
        return say!("by our table: yours has no such row");
    }
    say!("an estimate").only_if(luck::roll(event, level, Some(luc), tables).confidence != Confidence::Firm)
}

fn chart(question: &Question, event: Event) -> Table {
    let character = &question.character;
    let mut levels = question.levels.clone();
    let mut lucs = question.lucs.clone();
    let added_row = add_to_axis(&mut levels, character.level);
    let added_column = character.luc.is_some_and(|luc| add_to_axis(&mut lucs, luc));
    let id = match event {
        Event::DeathSave => "death_save",
        Event::Enchant => "enchant_luck",
    };
    let mut table = Table::new(id, &event_name(event), row![text!("Level")]);
    table.header.extend(lucs.iter().map(|luc| formula!("LUC {0}", *luc)));
    table.mark_column(lucs.iter().position(|&luc| Some(luc) == character.luc).map(|index| index + 1), added_column);
    table.shade = Some(f64::from(event.cap()) / 100.0);
    table.subject = &["levels", "lucs", "luc_table", "level_table"];
    table.narrow = lucs.len() <= 6;
    for level in levels {
        let mut row = row![level];
        for &luc in &lucs {
            let roll = luck::roll(event, level, Some(luc), &character.tables);
            let cell = Say::result(&format!("{id}@{level},{luc}"), &roll.chance());
            if roll.confidence == Confidence::Firm {
                row.push(cell);
            } else {
                row.push(Say::list("", row![cell, "*"]));
                table.note = say!("An asterisk marks an estimate.");
            }
        }
        table.push(row);
        table.mark_row(level == character.level, added_row);
    }
    table
}

fn graphs(character: &Luck, report: &mut Report) {
    let luc = character.luc.unwrap_or(50);
    let title = say!("By LUC, at level {0}", character.level);
    let mut over_luc = Chart::over("over_luc", &title, Text("LUC"), 0, (luc + 10).clamp(100, luck::MAX_LUC));
    over_luc.marker = character.luc.map(f64::from);
    let title = say!("By level, at LUC {0}: the bonus grows five times faster after 99", luc);
    let mut over_level = Chart::over("over_level", &title, text!("Level"), 1, MAX_LEVEL);
    over_level.marker = Some(character.level.into());
    for event in Event::ALL {
        let chance = |level, luc| Say::Chance(luck::roll(event, level, Some(luc), &character.tables).chance());
        over_luc.add(&event_name(event), Style::Steps, &|luc| chance(character.level, luc as i32));
        over_level.add(&event_name(event), Style::Steps, &|level| chance(level as i32, luc));
    }
    report.chart(over_luc);
    report.chart(over_level);
}
