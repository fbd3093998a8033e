//! `l2/farm`: zones and monsters, by what they give an hour.

use super::groups::with_hunt;
use super::question::Hunting;
use super::takings::{self, Takings};
use super::zones::{self, Rated};
use crate::catalogue::monster_name;
use crate::character::build::{self, actives};
use crate::character::notices::notices;
use crate::fights::skill_steps::weak_sources;
use crate::fights::target;
use crate::server::{self, item_lists};
use crate::world::{self, territory, zone_name};
use engine::input::{Choice, Group, Input, Optional, Problem, Spelling};
use engine::report::{Figure, Table};
use engine::{
    Answer, Calculator, Context, Inputs, Link, Report, Say, Text, fields, formula, options, paced, row, say, text,
};
use lineage2::catalogue::Monster;
use lineage2::character::build::MAX_LEVEL;
use lineage2::hunting::Fight;
use lineage2::items::reward::{ADENA_LOST, FREE_LEVELS, Reward};
use lineage2::items::world::{World, Zone};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The table is shown again after this many monsters.
const DRAFT_EVERY: usize = 100;
/// Over twice what the usual levels have. A longer table would hold the page up.
const MOST_ROWS: usize = 600;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    Experience,
    Adena,
}

static AIM: Input<Aim> = Input::choice(
    "rank_by",
    text!("I want"),
    options![("exp", Aim::Experience, text!("Experience")), ("adena", Aim::Adena, text!("Adena"))],
);
const ANY_ZONE: Text = text!("near my level");
static ZONE: Optional<&Zone> = {
    let spelling = Spelling {
        read: |id, inputs| world::by_id(id, inputs, World::zone),
        write: |zone| zone.id.to_string(),
        describe: |zone, _| zone_name(zone),
    };
    let choices = |inputs: &Inputs| {
        let zones = world::of(inputs).zones.iter().map(|zone| Choice::new(&zone.id, &zone_name(zone), territory(zone)));
        [Choice::new(&"", &ANY_ZONE, Say::Nothing)].into_iter().chain(zones).collect()
    };
    Input::spelled("zone", text!("Monsters of"), spelling, "")
        .picked(choices)
        .written("zone id; its monsters are listed in place of those near the level")
        .passing()
        .or(|_, _| Say::Text(ANY_ZONE))
};
static BELOW: Input<i32> = Input::whole("levels_below", text!("Levels below me"), 0, MAX_LEVEL, "7").when(has_no_zone);
static ABOVE: Input<i32> =
    Input::whole("levels_above", text!("Levels above me"), 0, MAX_LEVEL + 10, "5").when(has_no_zone);

fn has_no_zone(inputs: &Inputs) -> bool {
    inputs.get(&ZONE).is_none()
}

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/farm",
    title: text!("Where to farm"),
    blurb: text!("Zones and monsters, by experience and adena an hour."),
    things: &[&build::THING, &target::THING, &server::THING],
    groups: with_hunt![Group::new(text!("Monsters"), fields![AIM, ZONE, BELOW, ABOVE]), item_lists::PRICES_GROUP],
    key_inputs: fields![build::CLASS, build::LEVEL, AIM],
    example: "",
    run: paced!(run),
};

struct Question {
    hunting: Hunting,
    aim: Aim,
    zone: Option<&'static Zone>,
    /// Of the monsters to list, unless a zone is chosen.
    levels: RangeInclusive<i32>,
}

impl Question {
    fn read(inputs: &Inputs) -> Result<Self, Problem> {
        let hunting = Hunting::read(inputs)?;
        let level = hunting.build.level;
        let levels = level - inputs.get(&BELOW)..=level + inputs.get(&ABOVE);
        Ok(Self { hunting, aim: inputs.get(&AIM), zone: inputs.get(&ZONE), levels })
    }

    fn monsters(&self) -> Vec<&'static Monster> {
        let is_asked = |monster: &Monster| match self.zone {
            Some(zone) => zone.spawns.iter().any(|(id, _)| *id == monster.id),
            None => self.levels.contains(&monster.level),
        };
        let monsters = &self.hunting.build.catalogue.monsters;
        monsters.iter().filter(|monster| monster.is_farmed() && is_asked(monster)).collect()
    }
}

struct Prey {
    fight: Rc<Fight>,
    each: Reward,
}

impl Prey {
    fn hourly(&self, amount: f64) -> f64 {
        amount * 3600.0 / self.fight.toll.cycle
    }

    fn gives(&self, aim: Aim) -> f64 {
        self.hourly(if aim == Aim::Adena { self.each.adena } else { self.each.exp })
    }

    fn row(&self, hunting: &Hunting) -> Vec<Say> {
        let Fight { monster, win, toll, lacks_mp, .. } = *self.fight;
        let remarks = row![
            say!("aggressive").only_if(monster.details.aggressive),
            say!("not enough MP").only_if(lacks_mp),
            say!("unconfirmed").only_if(!monster.confirmed)
        ];
        let named = |name: &str, value: Say| Say::result(&format!("{name}@{}", monster.id), &value);
        let stones = self.hourly(self.each.ancient_adena);
        row![
            hunting.fight_link(monster).aside(Say::list(", ", remarks)),
            named("exp", Say::Money(self.gives(Aim::Experience))),
            named("adena", Say::Money(self.gives(Aim::Adena)))
                .aside(say!("and {0} ancient", Say::Money(stones)).only_if(stones > 0.0)),
            named("win", Say::Chance(win)),
            named("seconds", Say::Rounded(toll.seconds)),
            Say::Rounded(toll.sitting),
            monster.level,
            Say::Money(self.hourly(self.each.sp))
        ]
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs)?;
    let Question { ref hunting, aim, zone, .. } = question;
    let pace = &context.pace;
    if context.gauging {
        return Ok(hunting.gauges(pace).await);
    }
    let near = question.monsters();
    if near.is_empty() && zone.is_none() {
        return Err(BELOW.problem(say!("no monster is within these levels. Widen them.")));
    }
    let hunter = hunting.hunter();
    let takings = Takings::new(&hunting.build, hunting);
    let mut prey = Vec::new();
    for (index, &monster) in near.iter().enumerate() {
        pace.stage(index, near.len());
        prey.push(Prey { fight: hunter.fight(monster, pace).await, each: takings.reward(monster) });
        if !context.brief && (index % DRAFT_EVERY == 10 || index + 1 == near.len()) {
            let mut draft = Report::default();
            draft.table(table(&ranked(&prey, aim), &question));
            context.publish(draft);
        }
    }
    let (measure, value): (Text, fn(&Rated) -> f64) = match aim {
        Aim::Experience => (text!("Exp. an hour"), |rated| rated.exp),
        Aim::Adena => (text!("Income an hour"), |rated| rated.income),
    };
    let rated = hunter.grounds(&hunting.world.zones, pace).await.into_iter().map(|ground| Rated::new(ground, &takings));
    let rated = odds::sorted_by(rated.collect(), |one, other| value(other).total_cmp(&value(one)));
    let ranked = ranked(&prey, aim);

    let mut report = Report::default();
    let shown = rated.iter().find(|rated| zone.is_none_or(|zone| zone.id == rated.ground.zone.id));
    match (shown, zone) {
        (Some(shown), _) => describe_zone(shown, zone.is_none(), aim, &mut report),
        (None, Some(zone)) => {
            report.tell(say!("{0} is not ranked: you beat fewer than half of its monsters.", zone_name(zone)))
        }
        (None, None) => report.tell(takings::beats_nothing()),
    }
    if zone.is_some() {
        let all = say!("Show the best zone").linked(&Link::new(CALCULATOR.route).with(ZONE.name, "").to_string());
        report.summary.insert(0, all);
    }
    if !rated.is_empty() {
        report.table(zones::table(&rated));
        report.chart(zones::map(hunting.world, &rated, measure, value));
    }
    best_monsters(&ranked, &question, &mut report);
    report.table(table(&ranked, &question));
    if zone.is_some() {
        // Its monsters are what was asked for, so their table comes first.
        report.blocks.rotate_right(1);
    }
    if let Some(first) = ranked.first() {
        explain(first, hunting, &mut report);
        report.caveat(weak_sources(&first.fight.skills, false));
    }
    notices(&hunting.sheet(), &mut report);
    takings::left_out(&mut report);
    Ok(report)
}

fn describe_zone(rated: &Rated, is_best: bool, aim: Aim, report: &mut Report) {
    report.lead(Figure::new("zone_exp", &text!("Exp. an hour"), &Say::Money(rated.exp)));
    report.lead(Figure::new("zone_adena", &text!("Income an hour"), &Say::Money(rated.income)));
    if aim == Aim::Adena {
        report.headline.reverse();
    }
    let name = zones::linked(&rated.ground);
    report.headline[0].note = if is_best { say!("best zone: {0}", name) } else { name };
    let dangers = zones::dangers(&rated.ground, if is_best { 3 } else { usize::MAX });
    report.tell(
        say!("Keep away from the aggressive ones that you do not beat: {0}.", dangers).only_if(!dangers.is_nothing()),
    );
}

/// The safe ones first, by what they give, and then the rest by the chance to win.
fn ranked(prey: &[Prey], aim: Aim) -> Vec<&Prey> {
    let merit = |prey: &Prey| if prey.fight.is_safe() { 2.0 + prey.gives(aim) } else { prey.fight.win.value() };
    odds::sorted_by(prey.iter().collect(), |one, other| merit(other).total_cmp(&merit(one)))
}

fn table(ranked: &[&Prey], question: &Question) -> Table {
    let header = row![
        text!("Monster"),
        text!("Exp. an hour"),
        text!("Adena an hour"),
        text!("Win"),
        text!("Kill, s"),
        text!("Sit, s"),
        text!("Level"),
        text!("SP an hour")
    ];
    let order = say!(
        "Those that you beat in 99% of fights come first. Times and chances are close estimates; open a monster for \
         the exact ones."
    );
    let cut = say!("Only the best {0} are listed. Narrow the levels to see others.", MOST_ROWS);
    let title = question.zone.map_or(say!("Monsters near your level"), zone_name);
    Table {
        rows: ranked.iter().take(MOST_ROWS).map(|prey| prey.row(&question.hunting)).collect(),
        sortable: true,
        note: Say::list(" ", row![order, cut.only_if(ranked.len() > MOST_ROWS)]),
        ..Table::new("farm", &title, header)
    }
}

fn best_monsters(ranked: &[&Prey], question: &Question, report: &mut Report) {
    let safe = || ranked.iter().filter(|prey| prey.fight.is_safe());
    let best = |(name, label, aim): (&str, Text, Aim)| {
        let best = safe().min_by(|one, other| other.gives(aim).total_cmp(&one.gives(aim)))?;
        Some(
            Figure::new(name, &label, &Say::Money(best.gives(aim)))
                .noted(question.hunting.fight_link(best.fight.monster)),
        )
    };
    let aims = [
        ("best_exp", text!("Most experience an hour"), Aim::Experience),
        ("best_adena", text!("Most adena an hour"), Aim::Adena),
    ];
    let count = Figure::new("safe", &text!("Monsters that are safe for you"), &safe().count())
        .noted(say!("of {0}; safe is 99 wins in 100", ranked.len()));
    let figures = aims.into_iter().filter_map(best).chain([count]).collect();
    if report.headline.is_empty() {
        report.headline = figures;
    } else {
        report.figures(text!("One monster alone, before shots"), figures);
    }
    report.tell(match safe().next() {
        Some(first) => say!("Fighting with: {0}.", actives::in_words(&first.fight.skills)),
        None if question.zone.is_none() => {
            say!("No monster near your level is safe for this build. Add gear and buffs.")
        }
        None => say!("No monster here is safe for this build. Add gear and buffs, or look at lower levels."),
    });
}

fn explain(prey: &Prey, hunting: &Hunting, report: &mut Report) {
    let Fight { monster, toll, .. } = *prey.fight;
    report.step(
        text!("One kill"),
        say!(
            "for each level past {0} that you are above a monster, it gives 5/6 of the experience and loses {1} of \
             its adena. For {2} that is {3} {3|level|levels}, and with your rates it gives {4} experience and {5} \
             adena",
            FREE_LEVELS,
            Say::Percent(ADENA_LOST * 100.0),
            monster_name(monster),
            (hunting.build.level - monster.level - FREE_LEVELS).max(0),
            prey.each.exp,
            prey.each.adena
        ),
    );
    takings::explain_cycle(&prey.fight, hunting, report);
    report.step(
        text!("An hour"),
        formula!("3600 × {0} / {1} = {2}", prey.each.exp, toll.cycle, prey.gives(Aim::Experience)),
    );
    report.step(text!("Zone"), say!("3600 × Σ count × reward / Σ count × cycle, over its safe monsters"));
}
