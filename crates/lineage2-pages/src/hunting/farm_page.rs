//! `l2/farm`: zones and monsters, by what they give an hour.

use super::groups::with_hunt;
use super::monster_list::{self, Prey};
use super::question::Hunting;
use super::{account, zones};
use crate::character::build;
use crate::character::notices::notices;
use crate::fights::skill_steps::weak_sources;
use crate::fights::target;
use crate::server::{self, item_lists};
use crate::world::{self, territory, zone_name};
use engine::input::{Choice, Group, Input, Optional, Problem, Spelling};
use engine::report::Figure;
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, Text, fields, options, paced, say, text};
use lineage2::catalogue::Monster;
use lineage2::character::build::MAX_LEVEL;
use lineage2::hunting::zones::{Ground, Verdict};
use lineage2::hunting::{Aim, Fight};
use lineage2::items::reward::{ADENA_LOST, FREE_LEVELS};
use lineage2::items::world::{World, Zone};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Less of an hour spent waiting for monsters is not worth a sentence.
const NOTABLE_WAIT: f64 = 0.05;

static AIM: Input<Aim> = Input::choice(
    "rank_by",
    text!("I want"),
    options![("exp", Aim::Experience, text!("Experience")), ("adena", Aim::Income, text!("Income"))],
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
static BELOW: Input<i32> =
    Input::whole("levels_below", text!("List monsters from, levels below me"), 0, MAX_LEVEL, "7").when(has_no_zone);
static ABOVE: Input<i32> =
    Input::whole("levels_above", text!("List monsters to, levels above me"), 0, MAX_LEVEL + 10, "5").when(has_no_zone);

fn has_no_zone(inputs: &Inputs) -> bool {
    inputs.get(&ZONE).is_none()
}

/// A zone that was looked at for one class is no answer for another.
fn leave_zone(inputs: &mut Inputs, before: &Inputs) {
    let is_same_zone = inputs.get(&ZONE).map(|zone| zone.id) == before.get(&ZONE).map(|zone| zone.id);
    if is_same_zone && inputs.get(&build::CLASS).id != before.get(&build::CLASS).id {
        inputs.set(&ZONE, None);
    }
}

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/farm",
    title: text!("Where to farm"),
    blurb: text!("Zones and monsters, by experience and adena an hour."),
    things: &[&build::THING, &target::THING, &server::THING],
    groups: with_hunt![
        Group::new(text!("Monsters"), fields![AIM, ZONE, BELOW, ABOVE]).follows(leave_zone),
        item_lists::PRICES_GROUP
    ],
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

    /// Each with the kills an hour that its respawn allows.
    fn monsters(&self) -> Vec<(&'static Monster, f64)> {
        let most_kills = |monster: &'static Monster| match self.zone {
            Some(zone) => zone.spawns.iter().find(|spawn| spawn.monster == monster.id)?.most_kills(),
            None if self.levels.contains(&monster.level) => self.hunting.world.most_kills(monster.id),
            None => None,
        };
        let farmed = self.hunting.world.monsters.iter().filter(|monster| monster.is_farmed());
        farmed.filter_map(|monster| Some((monster, most_kills(monster)?))).collect()
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs)?;
    let Question { ref hunting, aim, zone, .. } = question;
    let pace = &context.pace;
    if context.gauging {
        return Ok(hunting.gauges(pace).await);
    }
    let monsters = question.monsters();
    if monsters.is_empty() && zone.is_none() {
        return Err(BELOW.problem(say!("no monster is within these levels. Widen them.")));
    }
    let hunter = hunting.hunter(aim);
    let chosen = if let Some(zone) = zone { Some(hunter.ground(zone, pace).await) } else { None };
    let answer = |shown: Option<&Ground>| {
        let mut report = Report::default();
        match shown {
            Some(ground) => describe(ground, &question, &mut report),
            None => report.tell(account::beats_nothing()),
        }
        report
    };
    let best_of = |grounds: &[Ground]| grounds.first().filter(|best| best.verdict == Verdict::Advised).cloned();
    // The likeliest zones come first, so the answer is there long before the table.
    let show_draft = |so_far: &[Ground]| {
        if let Some(shown) = chosen.clone().or_else(|| best_of(so_far)).filter(|_| !context.brief) {
            context.publish(answer(Some(&shown)));
        }
    };
    let grounds = hunter.grounds(show_draft, pace).await;
    let shown = chosen.or_else(|| best_of(&grounds));
    let mut report = answer(shown.as_ref());
    if grounds.iter().any(Ground::is_ranked) {
        report.table(zones::table(&grounds));
        report.chart(zones::map(hunting.world, &grounds, aim));
    }
    report.warn(account::lacking_buffer(&hunting.build, hunting.server.buffer(), CALCULATOR.route));
    notices(&hunting.sheet(), &mut report);
    account::left_out(&hunting.build, &mut report);
    context.publish(report.clone());

    if let Some(ground) = shown.filter(|ground| ground.is_ranked() && !context.brief) {
        report.tell(account::what_would_help(&hunting.build, &ground, aim, hunting, CALCULATOR.route, pace).await);
    }
    let mut prey = Vec::new();
    for (monster, most_kills) in monsters {
        prey.push(Prey { fight: hunter.fight(monster, pace).await, most_kills });
    }
    let ranked = monster_list::ranked(prey, aim);
    let best = monster_list::best(&ranked, hunting);
    if report.headline.is_empty() {
        report.headline = best;
    } else {
        report.figures(text!("One monster alone"), best);
    }
    report.table(monster_list::table(&ranked, zone.map_or(say!("Monsters near your level"), zone_name), hunting));
    if zone.is_some() {
        // Its monsters are what was asked for, so their table comes first.
        report.blocks.rotate_right(1);
        report
            .summary
            .insert(0, say!("Show the best zone").linked(&Link::new(CALCULATOR.route).with(ZONE.name, "").to_string()));
    }
    Ok(report)
}

fn describe(ground: &Ground, question: &Question, report: &mut Report) {
    let (name, hunting) = (zones::linked(ground), &question.hunting);
    let Some(usual) = ground.usual_fight().filter(|_| ground.is_ranked()) else {
        return report.tell(say!(
            "{0} is not ranked at level {2}: {1}.",
            zone_name(ground.zone),
            account::verdict(ground),
            hunting.build.level
        ));
    };
    let without_loot = say!("without loot: {0}", Say::result("zone_adena", &Say::Money(zones::adena(ground))));
    let income = Figure::new("zone_income", &text!("Income an hour"), &Say::Money(ground.per_hour(Fight::income)));
    report.lead(Figure::new("zone_exp", &text!("Exp. an hour"), &Say::Money(ground.gives(Aim::Experience))));
    report.lead(Figure { other: without_loot, ..income });
    if question.aim == Aim::Income {
        report.headline.reverse();
    }
    report.headline[0].note = if question.zone.is_none() { say!("best zone: {0}", name) } else { name };
    let kills = say!("About {0} {0|kill|kills} an hour.", ground.per_hour(|_| 1.0).round());
    report.tell(Say::list(" ", vec![account::way(usual), kills, account::comforts(&hunting.build, hunting)]));
    report.warn(say!("It is not advised: {0}.", account::verdict(ground)).only_if(ground.verdict != Verdict::Advised));
    let dangers = zones::dangers(ground, if question.zone.is_none() { 3 } else { usize::MAX });
    report.tell(
        say!("Keep away from the aggressive ones that you do not beat: {0}.", dangers).only_if(!dangers.is_nothing()),
    );
    let waiting = Say::Percent((100.0 * ground.waiting).round());
    report.tell(say!("You wait for respawn {0} of the time.", waiting).only_if(ground.waiting >= NOTABLE_WAIT));
    report.step(
        text!("One kill"),
        say!(
            "for each level past {0} that you are above a monster, it gives 5/6 of the experience and loses {1} of \
             its adena and loot",
            FREE_LEVELS,
            Say::Percent(ADENA_LOST * 100.0)
        ),
    );
    account::explain_kill(usual, report);
    report.step(
        text!("Zone"),
        say!("its safe monsters are met in proportion to their counts, and each no more often than it respawns"),
    );
    report.caveat(weak_sources(&usual.skills, false));
}
