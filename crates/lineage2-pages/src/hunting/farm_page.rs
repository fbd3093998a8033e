//! `l2/farm`: zones and monsters, by what they give an hour.

use super::hunt::with_hunt;
use super::takings::{self, Takings};
use super::zones::{self, Rated};
use crate::catalogue::monster_name;
use crate::character::build::{self, actives};
use crate::character::notices::notices;
use crate::fights::skill_steps::weak_sources;
use crate::server::{self, constants, item_lists};
use crate::world::{self, territory, zone_name};
use engine::input::{Choice, Group, Input, Optional, Spelling};
use engine::report::{Figure, Table};
use engine::{
    Answer, Calculator, Context, Inputs, Link, Report, Say, Text, fields, formula, options, paced, row, say, text,
};
use lineage2::catalogue::Monster;
use lineage2::character::build::MAX_LEVEL;
use lineage2::character::sheet::Sheet;
use lineage2::hunting::Fight;
use lineage2::items::reward::{ADENA_LOST, FREE_LEVELS, Reward};
use lineage2::items::world::{World, Zone};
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
    things: &[&build::THING, &crate::fights::target::THING, &server::THING],
    groups: with_hunt![Group::new(text!("Monsters"), fields![AIM, ZONE, BELOW, ABOVE]), item_lists::PRICES_GROUP],
    key_inputs: fields![build::CLASS, build::LEVEL, AIM],
    example: "",
    run: paced!(run),
};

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

    fn row(&self, inputs: &Inputs) -> Vec<Say> {
        let Fight { monster, win, toll, lacks_mp, .. } = *self.fight;
        let remarks = row![
            say!("aggressive").only_if(monster.details.aggressive),
            say!("not enough MP").only_if(lacks_mp),
            say!("unconfirmed").only_if(!monster.confirmed)
        ];
        let named = |name: &str, value: Say| Say::result(&format!("{name}@{}", monster.id), &value);
        let stones = self.hourly(self.each.ancient_adena);
        row![
            takings::fight_link(monster, inputs).aside(Say::list(", ", remarks)),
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
    constants::check(&inputs)?;
    if context.gauging {
        return Ok(takings::gauges(&inputs, &context.pace).await);
    }
    let (hunter, aim, zone, pace) = (takings::hunter(&inputs), inputs.get(&AIM), inputs.get(&ZONE), &context.pace);
    let (build, world) = (&hunter.build, world::of(&inputs));
    let levels = build.level - inputs.get(&BELOW)..=build.level + inputs.get(&ABOVE);
    let is_asked = |monster: &Monster| {
        zone.map_or(levels.contains(&monster.level), |zone| zone.spawns.iter().any(|(id, _)| *id == monster.id))
    };
    let near: Vec<&Monster> = build.catalogue.monsters.iter().filter(|own| own.is_farmed() && is_asked(own)).collect();
    if near.is_empty() && zone.is_none() {
        return Err(BELOW.problem(say!("no monster is within these levels. Widen them.")));
    }
    let (takings, mut prey) = (Takings::new(build, &inputs), Vec::new());
    for (index, &monster) in near.iter().enumerate() {
        pace.stage(index, near.len());
        prey.push(Prey { fight: hunter.fight(monster, pace).await, each: takings.reward(monster) });
        if !context.brief && (index % DRAFT_EVERY == 10 || index + 1 == near.len()) {
            let mut draft = Report::default();
            draft.table(table(&ranked(&prey, aim), &inputs));
            context.publish(draft);
        }
    }
    let (measure, value): (Text, fn(&Rated) -> f64) = match aim {
        Aim::Experience => (text!("Exp. an hour"), |rated| rated.exp),
        Aim::Adena => (text!("Income an hour"), |rated| rated.income),
    };
    let rated = hunter.grounds(&world.zones, pace).await.into_iter().map(|ground| Rated::new(ground, &takings));
    let rated = odds::sorted_by(rated.collect(), |one, other| value(other).total_cmp(&value(one)));
    let (ranked, mut report) = (ranked(&prey, aim), Report::default());

    let shown = rated.iter().find(|own| zone.is_none_or(|zone| zone.id == own.ground.zone.id));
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
        report.chart(zones::map(world, &rated, measure, value));
    }
    best_monsters(&ranked, &inputs, &mut report);
    report.table(table(&ranked, &inputs));
    // A chosen zone's monsters are what was asked for.
    report.blocks.rotate_right(usize::from(zone.is_some()));
    if let Some(first) = ranked.first() {
        explain(first, build.level, &inputs, &mut report);
        report.caveat(weak_sources(&first.fight.skills, false));
    }
    notices(&Sheet::new(build), &mut report);
    takings::left_out(&mut report);
    Ok(report)
}

fn describe_zone(rated: &Rated, is_best: bool, aim: Aim, report: &mut Report) {
    report.lead(Figure::new("zone_exp", &text!("Exp. an hour"), &Say::Money(rated.exp)));
    report.lead(Figure::new("zone_adena", &text!("Income an hour"), &Say::Money(rated.income)));
    report.headline.rotate_left(aim as usize);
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

fn table(ranked: &[&Prey], inputs: &Inputs) -> Table {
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
    let title = inputs.get(&ZONE).map_or(say!("Monsters near your level"), zone_name);
    Table {
        rows: ranked.iter().take(MOST_ROWS).map(|prey| prey.row(inputs)).collect(),
        sortable: true,
        note: Say::list(" ", row![order, cut.only_if(ranked.len() > MOST_ROWS)]),
        ..Table::new("farm", &title, header)
    }
}

fn best_monsters(ranked: &[&Prey], inputs: &Inputs, report: &mut Report) {
    let safe = || ranked.iter().filter(|prey| prey.fight.is_safe());
    let best = |(name, label, aim): (&str, Text, Aim)| {
        let best = safe().min_by(|one, other| other.gives(aim).total_cmp(&one.gives(aim)))?;
        Some(
            Figure::new(name, &label, &Say::Money(best.gives(aim)))
                .noted(takings::fight_link(best.fight.monster, inputs)),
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
        None if has_no_zone(inputs) => say!("No monster near your level is safe for this build. Add gear and buffs."),
        None => say!("No monster here is safe for this build. Add gear and buffs, or look at lower levels."),
    });
}

fn explain(prey: &Prey, level: i32, inputs: &Inputs, report: &mut Report) {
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
            (level - monster.level - FREE_LEVELS).max(0),
            prey.each.exp,
            prey.each.adena
        ),
    );
    takings::explain_cycle(&prey.fight, inputs, report);
    report.step(
        text!("An hour"),
        formula!("3600 × {0} / {1} = {2}", prey.each.exp, toll.cycle, prey.gives(Aim::Experience)),
    );
    report.step(text!("Zone"), say!("3600 × Σ count × reward / Σ count × cycle, over its safe monsters"));
}
