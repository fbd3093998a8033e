//! `l2/skill`: what one skill does to a monster or another player.

use super::matchup::Matchup;
use super::target::{self, MONSTER};
use super::{counted, gauges, placed, skill_steps, skill_tables};
use crate::character::build::{self, actives};
use crate::character::notices::notices;
use crate::server::{self, constants};
use engine::input::{Choice, Group, Input, Optional, Problem};
use engine::report::{Block, Figure, Gauge, Table};
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, fields, paced, say, text};
use lineage2::catalogue::{Active, Technique};
use lineage2::character::build::Build;
use lineage2::character::sheet::Sheet;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::skill::Exchange;
use std::rc::Rc;

static SKILL: Optional<Active> = {
    let choices = |inputs: &Inputs| {
        let all = actives::choices(inputs.catalogue(), inputs.get(&build::CLASS), inputs.get(&build::LEVEL), &|_| true);
        [vec![Choice::new(&"", &STRONGEST, Say::Nothing)], all].concat()
    };
    Input::spelled("skill", text!("Skill"), actives::ONE, "")
        .picked(choices)
        .written("`id-level`; if empty, the first of the class’s ranking")
        .or(|_, _| Say::Text(STRONGEST))
};
const STRONGEST: engine::Text = text!("My strongest");
const HEADLINE_FIGURES: usize = 3;
const SHOWN_SKILLS: usize = 10;

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/skill",
    title: text!("Skill"),
    blurb: text!("Will the stun land, and how hard does the skill hit?"),
    things: &[&build::THING, &target::THING, &server::THING],
    groups: &[
        crate::edition::GROUP,
        Group::new(text!("Skill"), fields![SKILL]),
        target::WHOM,
        target::SIDE_GROUP,
        target::EDITED_STATS,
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
        constants::RULES,
        constants::GROUP,
        constants::OF_SKILLS,
        server::tables::GROUP,
    ],
    key_inputs: fields![build::CLASS, build::LEVEL, SKILL, MONSTER],
    example: "",
    run: paced!(run),
};

struct Question {
    build: Build,
    matchup: Matchup,
    /// `None` asks about the strongest.
    skill: Option<Active>,
}

impl Question {
    fn read(inputs: &Inputs) -> Result<Self, Problem> {
        Ok(Self { build: placed::read(inputs), matchup: Matchup::read(inputs)?, skill: inputs.get(&SKILL) })
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let Question { build, matchup, skill: chosen } = Question::read(&inputs)?;
    let sheet = Sheet::new(&build, &matchup.setting);
    let player = Combatant::player(&sheet);
    let exchange = matchup.attack(&player);
    let ranked = if chosen.is_some() && context.brief { Vec::new() } else { skill_tables::ranked(&build, exchange) };
    let Some(active) = chosen.or(ranked.first().copied()) else {
        return Err(SKILL.problem(say!("this class has no attack or debuff at this level. Choose one from the list.")));
    };
    if context.gauging {
        let mut report = gauges::of_build(&sheet, &matchup, &context.pace).await;
        report.gauges.splice(..0, skill_gauges(active, exchange));
        return Ok(report);
    }

    let mut report = Report::default();
    report.tell(Say::list(" ", vec![say!("Against {0}.", matchup.name), counted::shots(build.shots, &[active])]));
    let mut figures = figures(active, exchange, &mut report);
    report.headline = figures.drain(..figures.len().min(HEADLINE_FIGURES)).collect();
    if chosen.is_none() {
        report.headline[0] = report.headline[0].clone().noted(actives::name(&active));
    }
    if !figures.is_empty() {
        report.blocks.insert(0, Block::Figures(actives::name(&active), figures));
    }
    if active.physical.is_some_and(|skill| skill.technique == Technique::Blow) {
        report.table(skill_tables::by_side(active, &build, &matchup));
    }
    if !context.brief {
        report.table(skill_tables::by_level(active, exchange));
        class_tables(&ranked, &build, exchange, &mut report);
    }
    report.warn(skill_steps::forbidden(&active, &build, exchange));
    report.warn(skill_steps::assumed_charges(&active, exchange));
    if active.usage().is_some_and(|usage| !usage.confirmed) {
        report.warn(say!("No second source agrees with this skill’s numbers."));
    }
    report.caveat(skill_steps::weak_sources(&[active], true));
    report.warn(matchup.unconfirmed_notice());
    notices(&sheet, &mut report);
    Ok(report)
}

/// The strongest that are of use, and the rest in a fold.
fn class_tables(ranked: &[Active], build: &Build, exchange: Exchange, report: &mut Report) {
    let of_use = ranked.iter().filter(|active| skill_tables::is_of_use(active, build, exchange)).count();
    let shown = if of_use == 0 { ranked.len() } else { of_use };
    let (strongest, rest) = ranked.split_at(shown.min(SHOWN_SKILLS));
    let table = |id, title, skills| skill_tables::of_class(id, title, build, exchange, skills, &linked_name);
    report.table(table("skills", say!("Your class’s skills, strongest first"), strongest));
    if !rest.is_empty() {
        report.table(Table { folded: true, ..table("other_skills", say!("Your class’s other skills"), rest) });
    }
}

/// A debuff's chance, then the damage, then the debuff's duration. Their working goes into the report.
fn figures(active: Active, exchange: Exchange, report: &mut Report) -> Vec<Figure> {
    let debuff = active.debuff.map(|debuff| skill_steps::debuff(debuff, exchange, report));
    let damage = match (exchange.action(active), active.physical, active.spell) {
        (Some(action), Some(skill), _) => skill_steps::physical(skill, &action, exchange, report),
        (Some(action), _, Some(spell)) => skill_steps::spell(spell, &action, exchange, report),
        _ => Vec::new(),
    };
    match debuff {
        Some([lands, lasts]) => [vec![lands], damage, vec![lasts]].concat(),
        None => damage,
    }
}

fn linked_name(active: &Active) -> Say {
    let link = Link::new(CALCULATOR.route).with(SKILL.name, &actives::key(active));
    actives::name(active).linked(&link.to_string())
}

fn skill_gauges(active: Active, exchange: Exchange) -> [Gauge; 2] {
    let lands = active.debuff.map_or(Say::Nothing, |debuff| Say::Chance(exchange.landing(debuff).chance));
    let damage = exchange.action(active).map_or(Say::Nothing, |action| Say::Number(action.strike.mean_damage()));
    [Gauge::more(&text!(debuff: "Lands"), &lands), Gauge::more(&text!("Mean damage"), &damage)]
}
