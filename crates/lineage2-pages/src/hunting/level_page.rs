//! `l2/level`: where to hunt at each level, and how long it all takes.

use super::groups::with_hunt;
use super::question::Hunting;
use super::{account, zones};
use crate::character::build::{self, LEVEL};
use crate::character::notices::notices;
use crate::duration;
use crate::fights::target;
use crate::server::{self, item_lists};
use crate::world::outfit_link;
use engine::input::{Group, Input, Optional, Problem};
use engine::report::{Chart, Figure, Style, Table};
use engine::text::ToSay;
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, options, paced, row, say, text};
use lineage2::character::build::MAX_LEVEL;
use lineage2::character::sheet::Sheet;
use lineage2::hunting::levelling::{GOOD_ENOUGH, Journey, Leg};
use lineage2::hunting::{Aim, Fight};
use std::ops::Range;
use std::rc::Rc;

const USUAL_LEVELS: i32 = 5;

static TO: Optional<i32> =
    Input::whole("to", text!("To level"), 2, MAX_LEVEL, "").or(|_, inputs| target_level(inputs).to_say());
static PROGRESS: Input<f64> = Input::percent("progress", text!("Of this level done, %"), "0");
static OUTFIT: Input<bool> = Input::choice(
    "outfit",
    text!("Gear, buffs and shots"),
    options![("mine", false, text!("As now")), ("typical", true, text!("Typical"))],
);

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/level",
    title: text!("Levelling"),
    blurb: text!("Where to hunt at each level, and the hours, shots and adena to your target."),
    things: &[&build::THING, &target::THING, &server::THING],
    groups: with_hunt![
        Group::new(text!("Goal"), fields![TO, OUTFIT, PROGRESS]).follows(keep_ahead),
        item_lists::PRICES_GROUP
    ],
    key_inputs: fields![build::CLASS, LEVEL, TO],
    example: "",
    run: paced!(run),
};

fn target_level(inputs: &Inputs) -> i32 {
    inputs.get(&TO).unwrap_or((inputs.get(&LEVEL) + USUAL_LEVELS).min(MAX_LEVEL))
}

/// A target that the player's level has caught up with is dropped.
fn keep_ahead(inputs: &mut Inputs, before: &Inputs) {
    if inputs.get(&LEVEL) != before.get(&LEVEL) && target_level(inputs) <= inputs.get(&LEVEL) {
        inputs.set(&TO, None);
    }
}

struct Question {
    hunting: Hunting,
    /// From the player's level to the target.
    levels: Range<i32>,
    changes_outfit: bool,
    /// The share of the present level that is done.
    progress: f64,
}

impl Question {
    fn read(inputs: &Inputs) -> Result<Self, Problem> {
        let levels = inputs.get(&LEVEL)..target_level(inputs);
        if levels.start == MAX_LEVEL {
            return Err(TO.problem(say!("you are at the highest level, {0}.", MAX_LEVEL)));
        }
        if levels.is_empty() {
            return Err(TO.problem(say!(
                "it must be above your level. Enter a whole number from {0} to {1}.",
                levels.start + 1,
                MAX_LEVEL
            )));
        }
        Ok(Self {
            hunting: Hunting::read(inputs)?,
            levels,
            changes_outfit: inputs.get(&OUTFIT),
            progress: inputs.get(&PROGRESS) / 100.0,
        })
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let Question { hunting, levels, changes_outfit, progress } = Question::read(&inputs)?;
    let pace = &context.pace;
    if context.gauging {
        return Ok(hunting.gauges(pace).await);
    }
    let journey = Journey {
        build: hunting.build.clone(),
        conditions: hunting.conditions.clone(),
        typical: changes_outfit.then(|| hunting.server.buffer()),
        progress,
    };
    let mut legs = Vec::new();
    for level in levels.clone() {
        pace.stage(legs.len(), levels.len() + 1);
        let Some(leg) = journey.leg(level, legs.last(), pace).await else { break };
        legs.push(leg);
        if !context.brief {
            let mut draft = Report::default();
            draft.table(timeline(&legs));
            context.publish(draft);
        }
    }
    let reached = levels.start + legs.len() as i32;
    let mut report = Report::default();
    if reached == levels.end {
        let Sum { hours, shots, income } = Sum::of(&legs);
        let time = Figure::new("hours", &say!("Hours to level {0}", reached), &Say::Rounded(hours));
        report.lead(time.noted(duration::under_an_hour(hours)));
        let shots = say!("with loot, after {0} shots and all other costs", Say::Money(shots)).only_if(shots > 0.0);
        report.lead(Figure::new("adena", &text!("Adena earned"), &Say::Money(income)).noted(shots));
    } else if hunting.server.reward_rates.exp == 0.0 {
        report.warn(say!("Your server’s experience rate is 0."));
    } else {
        report.warn(say!("The plan stops at level {0}. {1}", reached, account::beats_nothing()));
    }
    let needed: f64 = levels.map(|level| journey.experience_at(level)).sum();
    report.lead(Figure::new("exp_needed", &text!("Experience to gain"), &Say::Money(needed)));
    if let Some(longest) = legs.iter().max_by(|one, other| one.hours.total_cmp(&other.hours)) {
        report.table(timeline(&legs));
        report.chart(chart(&legs));
        report.tell(account::comforts(&longest.build, &hunting));
        report.tell(outfits(&legs).only_if(changes_outfit));
        if let Some(usual) = longest.ground.usual_fight() {
            account::explain_kill(usual, &mut report);
        }
        if !context.brief && !changes_outfit {
            context.publish(report.clone());
            let (build, ground) = (&longest.build, &longest.ground);
            report
                .tell(account::what_would_help(build, ground, Aim::Experience, &hunting, CALCULATOR.route, pace).await);
            report.warn(account::lacking_buffer(&hunting.build, hunting.server.buffer(), CALCULATOR.route));
        }
    }
    report.step(
        text!("The plan"),
        say!(
            "each level in turn, with its passives and skills, in the zone that gives most experience. It \
             stays in a zone that gives at least {0} of that",
            Say::Percent(GOOD_ENOUGH * 100.0)
        ),
    );
    let at_the_start = journey.build_at(journey.build.level);
    notices(&Sheet::new(&at_the_start, &journey.conditions.setting), &mut report);
    account::left_out(&at_the_start, &mut report);
    Ok(report)
}

#[derive(Default)]
struct Sum {
    hours: f64,
    shots: f64,
    income: f64,
}

impl Sum {
    fn of(legs: &[Leg]) -> Self {
        let mut sum = Self::default();
        for Leg { ground, hours, .. } in legs {
            sum.hours += hours;
            sum.shots += hours * ground.per_hour(|fight| fight.toll.map_or(0.0, |toll| toll.shots));
            sum.income += hours * ground.per_hour(Fight::income);
        }
        sum
    }
}

/// A link to the plan for each grade's gear.
fn outfits(legs: &[Leg]) -> Say {
    let grades = legs.chunk_by(|one, next| one.build.gear == next.build.gear).map(|same| &same[0].build);
    let links = grades.map(|build| say!("level {0}", build.level).linked(&outfit_link(&build.gear)));
    say!("How to get the gear for: {0}.", Say::list(", ", links.collect())).on_page_only()
}

/// A row for each stay in one zone.
fn timeline(legs: &[Leg]) -> Table {
    let header = row![
        text!("Levels"),
        text!("Zone"),
        text!("Hours"),
        text!("Shots"),
        text!("Adena"),
        text!("Fights with"),
        text!("Aggressive, and too strong")
    ];
    let mut table = Table::new("timeline", &text!("Where to hunt"), header);
    for stay in legs.chunk_by(|one, next| one.ground.zone.id == next.ground.zone.id) {
        let Leg { build, ground, .. } = &stay[0];
        let Sum { hours, shots, income } = Sum::of(stay);
        table.push(row![
            formula!("{0}\u{a0}→\u{a0}{1}", build.level, build.level + stay.len() as i32),
            zones::linked(ground),
            Say::Rounded(hours),
            Say::Money(shots),
            Say::Money(income),
            ground
                .usual_fight()
                .map_or(Say::Nothing, |fight| build::actives::with_servitor(&fight.skills, fight.servitor)),
            zones::dangers(ground, 2)
        ]);
    }
    table.without_empty_columns()
}

fn chart(legs: &[Leg]) -> Chart {
    let first = legs[0].build.level;
    let mut chart =
        Chart::over("hours", &text!("Hours to each level"), text!("Level"), first, first + legs.len() as i32);
    chart.y_label = text!("Hours");
    chart.add(&text!("Hours"), Style::Line, &|level| {
        Say::Rounded(legs[..(level as i32 - first) as usize].iter().map(|leg| leg.hours).sum())
    });
    chart
}
