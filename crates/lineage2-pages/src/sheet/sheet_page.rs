//! `l2/sheet`: the character sheet, and why each stat is what it is.

use super::what_if::{self, WHAT_IF, WhatIf};
use super::{best_dyes, buffs, olympiad};
use crate::character::breakdown::{self, in_one_line};
use crate::character::build;
use crate::character::dye_goal::{self, GOAL, Goal};
use crate::character::notices::{era, notices};
use crate::fights::matchup::Matchup;
use crate::fights::{comparison, fight_page, gauges, pinned, placed, target};
use crate::names::word;
use crate::server::{self, constants};
use engine::input::Problem;
use engine::report::{Block, Chart, Figure, Step, Style, Table};
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, fields, formula, paced, row, say, text};
use engine::{Listing, OnDemand, on_demand};
use lineage2::character::build::{Build, Chronicle};
use lineage2::character::sheet::{Line, Sheet, stat_bonus};
use lineage2::stats::bonus::BaseStat;
use lineage2::stats::stat::Stat;
use odds::Pace;
use std::pin::Pin;
use std::rc::Rc;

/// So many stay in view.
const LEADING_STATS: usize = 6;

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/sheet",
    title: text!("Character sheet"),
    blurb: text!("The stats that class, gear, dyes and buffs give, and which buffs stack."),
    things: &[&build::THING, &target::THING, &server::THING],
    groups: &[
        crate::edition::GROUP,
        what_if::GROUP,
        build::IDENTITY,
        build::GEAR,
        build::BUFFS,
        build::DYES_GROUP,
        build::WAY,
        build::SHOTS,
        build::HUNT,
        build::SITUATION,
        build::OWN_VALUES,
        build::OWN_EFFECTS,
        target::WHOM,
        target::SIDE_GROUP,
        target::EDITED_STATS,
        dye_goal::GROUP,
        constants::RULES,
        constants::GROUP,
        constants::OF_SKILLS,
        server::tables::GROUP,
        pinned::GROUP,
    ],
    key_inputs: fields![WHAT_IF, build::CLASS, build::LEVEL],
    example: "",
    run: paced!(run),
};

struct Question {
    /// With any what-if applied.
    build: Build,
    what_if: Option<WhatIf>,
    pinned: Option<Build>,
    matchup: Matchup,
    at_olympiad: bool,
    dye_goal: Option<Goal>,
    /// The fight's page, with this build.
    fight: Link,
}

impl Question {
    fn read(inputs: &Inputs) -> Result<Self, Problem> {
        let what_if = inputs.get(&WHAT_IF);
        let mut tried = inputs.clone();
        if let Some(what_if) = what_if {
            what_if.try_out(&mut tried);
        }
        Ok(Self {
            build: placed::read(&tried),
            what_if,
            pinned: pinned::read(inputs),
            matchup: Matchup::read(&tried)?,
            at_olympiad: target::is_olympiad(inputs),
            dye_goal: inputs.get(&GOAL),
            fight: fight_page::link_with(inputs),
        })
    }
}

type Work<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// All of the page that needs a fight. A plain sheet needs none, so its code is downloaded with the first.
#[derive(Clone, Copy)]
struct Fights {
    gauges: for<'a> fn(&'a Sheet, &'a Matchup, &'a Pace) -> Work<'a, Report>,
    comparison: for<'a> fn(&'a Sheet, &'a Sheet, &'a Matchup, &'a Pace) -> Work<'a, Table>,
    best_dyes: for<'a> fn(Goal, &'a Sheet, &'a Matchup, Option<&'a str>, &'a Pace) -> Work<'a, Table>,
}

async fn fights() -> Result<Fights, Problem> {
    static CODE: &OnDemand<Fights> = on_demand!(interlude, of_sheet: Fights = Fights {
        gauges: |sheet, matchup, pace| Box::pin(gauges::of_build(sheet, matchup, pace)),
        comparison: |mine, pinned, matchup, pace| Box::pin(comparison::fight(mine, pinned, matchup, pace)),
        best_dyes: |goal, sheet, matchup, route, pace| Box::pin(best_dyes::table(goal, sheet, matchup, route, pace)),
    });
    CODE.download()
        .await
        .ok_or_else(|| Problem { parameter: Problem::OF_RESULT.to_owned(), message: Listing::failed() })
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let Question { build, what_if, pinned, matchup, at_olympiad, dye_goal, fight } = Question::read(&inputs)?;
    let sheet = Sheet::new(&build, &matchup.setting);
    if context.gauging {
        return Ok((fights().await?.gauges)(&sheet, &matchup, &context.pace).await);
    }
    let mut report = Report::default();
    if let Some(what_if) = what_if {
        report.warn(what_if.notice(&build));
    }
    report.warn(olympiad::notice().only_if(at_olympiad));
    let lines: Vec<Line> = Stat::all().map(|stat| sheet.line(stat)).collect();
    if let Some(pinned) = pinned {
        // A sheet takes long where there are many effects.
        context.pace.pause().await;
        let pinned = Sheet::new(&pinned, &matchup.setting);
        report.table(comparison::stats(&sheet, &lines, &pinned));
        context.pace.pause().await;
        report.table((fights().await?.comparison)(&sheet, &pinned, &matchup, &context.pace).await);
    }
    context.pace.pause().await;
    stats(&sheet, &lines, &mut report);
    buffs::explain(&sheet, &mut report);
    if build.chronicle == Chronicle::Classic {
        report.caveat(era(&build));
    } else {
        report.tell(era(&build));
    }
    report.tell(say!("Take this build into a fight").linked(&fight.to_string()).only_if(what_if.is_none()));
    notices(&sheet, &mut report);
    if !context.brief {
        // The tables of a comparison stay first.
        let place = report.blocks.iter().take_while(|block| matches!(block, Block::Table(_))).count();
        report.blocks.insert(place, Block::Table(one_more_point(&sheet, &lines).narrow()));
        bonus_curves(&sheet, &mut report);
    }
    report.step(
        text!("Every stat"),
        say!("base × stat bonus × level bonus × each percent effect + each flat effect, rounded down once at the end"),
    );
    let in_window = lines.iter().filter(|line| line.stat.is_in_window());
    report.steps.extend(in_window.map(|line| Step::new(&word(line.stat.key()), in_one_line(line))));
    if let Some(goal) = dye_goal {
        context.publish(report.clone());
        // Dyes that suit another class are not offered to the player's build.
        let route = if matches!(what_if, Some(WhatIf::Class(_))) { None } else { Some(CALCULATOR.route) };
        let table = (fights().await?.best_dyes)(goal, &sheet, &matchup, route, &context.pace).await;
        report.blocks.insert(0, Block::Table(table));
    }
    Ok(report)
}

fn stats(sheet: &Sheet, lines: &[Line], report: &mut Report) {
    let (mut main, mut rest, mut resistances) = (Vec::new(), Vec::new(), Vec::new());
    for line in lines {
        match line.stat {
            Stat::Vulnerability(_) if line.factors.is_empty() && line.flats.is_empty() && line.value == 1.0 => {}
            Stat::Vulnerability(_) => resistances.push(breakdown::figure(line, sheet)),
            stat if stat.is_in_window() => main.push(breakdown::figure(line, sheet)),
            _ => rest.push(breakdown::figure(line, sheet)),
        }
    }
    let telling = gauges::telling_stats(sheet.build.class);
    for line in telling.iter().take(LEADING_STATS).filter_map(|stat| lines.iter().find(|line| line.stat == *stat)) {
        report.lead(Figure::new("", &word(line.stat.key()), &line.value).echoing(line.stat.key()));
    }
    report.figures(text!("All stats"), main);
    report.figures(
        text!("Base stats"),
        BaseStat::ALL.into_iter().map(|stat| breakdown::base_figure(stat, sheet)).collect(),
    );
    report.figures(text!("Regeneration and the rest"), rest);
    if !resistances.is_empty() {
        report.figures(text!("Resistances: 1 is normal, and less is better"), resistances);
    }
}

fn one_more_point(sheet: &Sheet, lines: &[Line]) -> Table {
    let mut table = Table::new("one_more", &text!("What one more point gives"), row![text!("Stat"), text!("Gain")]);
    for stat in BaseStat::ALL {
        let raised = sheet.with_one_more(stat);
        let gain = |line: &Line| {
            let gain = raised.value(line.stat) - line.value;
            formula!("{0}\u{a0}{1}", word(line.stat.key()), Say::Signed(gain)).only_if(gain.abs() > 1e-9)
        };
        let gains = Say::list("; ", lines.iter().filter(|line| line.depends_on(stat)).map(gain).collect());
        table
            .push(row![formula!("{0} +1", word(stat.key())), if gains.is_nothing() { say!("nothing") } else { gains }]);
    }
    table
}

fn bonus_curves(sheet: &Sheet, report: &mut Report) {
    let mut chart = Chart::over("bonus_curves", &text!("Stat bonus curves"), text!("Base stat"), 10, 55);
    chart.y_label = text!("Multiplier");
    let mut table = Table { folded: true, ..Table::new("bonuses", &text!("Stat bonus tables"), row![chart.x_label]) };
    table.rows = (BaseStat::RANGE.0..=BaseStat::RANGE.1).map(|value| row![value]).collect();
    for stat in BaseStat::ALL {
        let bonus = |value: i32| Say::Number(stat_bonus(sheet.build, &sheet.setting.tables, stat, value).0);
        chart.add(&word(stat.key()), Style::Line, &|value| bonus(value as i32));
        table.header.push(word(stat.key()));
        for (row, value) in table.rows.iter_mut().zip(BaseStat::RANGE.0..) {
            row.push(bonus(value));
        }
    }
    report.chart(chart);
    report.table(table);
}
