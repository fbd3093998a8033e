//! `l2/skill`: what one skill does to a monster or another player.

use super::matchup::Matchup;
use super::target::{self, MONSTER};
use super::{gauges, placed, skill_steps, skill_tables};
use crate::character::build::{self, actives};
use crate::character::notices::notices;
use crate::server::{self, constants};
use engine::input::{Choice, Group, Input, Optional};
use engine::report::Gauge;
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, fields, paced, say, text};
use lineage2::catalogue::{Active, Technique};
use lineage2::character::sheet::Sheet;
use lineage2::fights::skill::Exchange;
use std::rc::Rc;

static SKILL: Optional<Active> = {
    let choices = |inputs: &Inputs| {
        let all = actives::choices(inputs.catalogue(), inputs.get(&build::CLASS), inputs.get(&build::LEVEL), |_| true);
        [vec![Choice::new(&"", &STRONGEST, Say::Nothing)], all].concat()
    };
    Input::spelled("skill", text!("Skill"), actives::ONE, "")
        .picked(choices)
        .written("`id-level`; if empty, the first of the class’s ranking")
        .or(|_, _| Say::Text(STRONGEST))
};
const STRONGEST: engine::Text = text!("My strongest");

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/skill",
    title: text!("Skill"),
    blurb: text!("Will the stun land, and how hard does the skill hit?"),
    things: &[&build::THING, &target::THING, &server::THING],
    groups: &[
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

pub fn unconfirmed(inputs: &Inputs) -> Say {
    let is_doubtful = !target::faces_player(inputs) && inputs.get(&MONSTER).is_some_and(|monster| !monster.confirmed);
    say!("This monster’s stats are unconfirmed: no second source agrees with them. Edit them if your server differs.")
        .only_if(is_doubtful)
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let (matchup, build) = (Matchup::read(&inputs)?, placed::read(&inputs));
    let sheet = Sheet::new(&build, &matchup.setting);
    let player = matchup.player(&sheet);
    let exchange = matchup.attack(&player);
    let chosen = inputs.get(&SKILL);
    let ranked = if chosen.is_some() && context.brief { Vec::new() } else { skill_tables::ranked(&build, exchange) };
    let Some(active) = chosen.or(ranked.first().copied()) else {
        return Err(SKILL.problem(say!("this class has no attack or debuff at this level. Choose one from the list.")));
    };
    if context.gauging {
        let mut report = gauges::of_build(&sheet, &matchup, &context.pace).await;
        report.gauges.splice(..0, own_gauges(active, exchange));
        return Ok(report);
    }

    let mut report = Report::default();
    report.tell(say!("{0} on {1}.", actives::name(&active).marked_if(true), matchup.name));
    let mut figures = active.debuff.map_or(Vec::new(), |debuff| skill_steps::debuff(debuff, exchange, &mut report));
    let damage = match (exchange.action(active), active.physical, active.spell) {
        (Some(action), Some(skill), _) => skill_steps::physical(skill, &action, exchange, &mut report),
        (Some(action), _, Some(spell)) => skill_steps::spell(spell, &action, exchange, &mut report),
        _ => Vec::new(),
    };
    // A debuff's duration goes last.
    let after_chance = figures.len().min(1);
    figures.splice(after_chance..after_chance, damage);
    report.headline = figures.drain(..figures.len().min(3)).collect();
    report.headline[0] = report.headline[0].clone().noted(actives::name(&active).only_if(chosen.is_none()));
    if !figures.is_empty() {
        report.blocks.insert(0, engine::report::Block::Figures(actives::name(&active), figures));
    }
    if active.physical.is_some_and(|skill| skill.technique == Technique::Blow) {
        report.table(skill_tables::by_side(active, &build, &matchup));
    }
    if !context.brief {
        report.table(skill_tables::by_level(active, exchange));
        let link = |active: &Active| {
            actives::name(active)
                .linked(&Link::new(CALCULATOR.route).with(SKILL.name, &actives::key(active)).to_string())
        };
        let title = say!("Your class’s skills, strongest first");
        report.table(skill_tables::of_class("skills", title, &build, exchange, &ranked, &link));
    }
    report.warn(skill_steps::forbidden(&active, &build, exchange));
    report.warn(
        say!("No second source agrees with this skill’s numbers.")
            .only_if(active.usage().is_some_and(|usage| !usage.confirmed)),
    );
    report.caveat(skill_steps::weak_sources(&[active], true));
    report.warn(unconfirmed(&inputs));
    notices(&sheet, &mut report);
    Ok(report)
}

fn own_gauges(active: Active, exchange: Exchange) -> [Gauge; 2] {
    let lands = active.debuff.map_or(Say::Nothing, |debuff| Say::Chance(exchange.landing(debuff).chance));
    let damage = exchange.action(active).map_or(Say::Nothing, |action| Say::Number(action.strike.mean_damage()));
    [Gauge::more(&text!(debuff: "Lands"), &lands), Gauge::more(&text!("Mean damage"), &damage)]
}
