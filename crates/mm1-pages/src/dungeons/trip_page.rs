//! `mm1/trip`: the chance to reach the next level on each map, without a death.

use super::map::{self, map_input};
use super::simulation::SEED;
use super::trips::{self, NEARLY_AS_SAFE, Race, fights, interval};
use super::{links, party_notes, patrol};
use crate::combat::gauges;
use crate::names;
use crate::party::members::{self, with_party};
use crate::party::{self, Party, party_spells, rule_set, travel};
use crate::rules::comparison::RuleSets;
use engine::input::{Choice, Group, Input, Optional};
use engine::play;
use engine::report::{Figure, Table};
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, Text, fields, formula, paced, row, say, text};
use mm1::dungeons::map::{MAPS, Map};
use mm1::dungeons::trip::{MOST_ENCOUNTERS, MOST_FOOD, Policy, Trials, Trip};
use mm1::rules::Rules;
use odds::Chance;
use std::rc::Rc;

/// The fights between partial reports, after the first.
const DRAFT_FIGHTS: usize = 4000;
/// Hunger, sickness or a monster is named once it shows in this share of trips.
const NOTABLE: f64 = 0.1;

const SAFEST: Text = text!("the safest");
static MAP: Optional<&Map> = {
    let choices = |_: &Inputs| [vec![Choice::new(&"", &SAFEST, Say::Nothing)], map::choices()].concat();
    map_input("").picked(choices).or(|_, _| Say::Text(SAFEST))
};
static REST_HP: Input<i32> = Input::whole("rest_below", text!("Rest below HP, %"), 0, 100, "50");
static REST_SPELL_POINTS: Input<i32> = Input::whole("rest_below_sp", text!("Rest below spell points, %"), 0, 100, "0");
static RETREAT: Optional<i32> =
    Input::whole("retreat_from", text!("Run from monsters of level"), 1, 12, "").or(|_, _| say!("never"));
static FOOD: Input<i32> = Input::whole("food", text!("Food each"), 0, MOST_FOOD, "40");
static TRIPS: Input<usize> = Input::count("trips", text!("Trips to play"), 1, 100_000, "300");

pub static CALCULATOR: Calculator = Calculator {
    route: links::TRIP,
    title: text!("Next level"),
    blurb: text!("The chance that your party gains a level on each map, with nobody dead."),
    things: &[&party::THING],
    groups: with_party![
        Group::new(text!("When to rest and to run"), fields![MAP, REST_HP, REST_SPELL_POINTS, RETREAT, FOOD]),
        members::GOLD_GROUP.on_the_page(),
        rule_set::GROUP,
        travel::GROUP,
        party_spells::GROUP,
        Group::new(text!("Simulation"), fields![TRIPS, SEED]).folded(),
    ],
    key_inputs: fields![MAP, members::TYPICAL],
    example: "",
    run: paced!(run),
};

struct Question {
    party: Party,
    map: Option<&'static Map>,
    policy: Policy,
    trips: usize,
    seed: u64,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        Self {
            party: inputs.thing::<Party>().clone(),
            map: inputs.get(&MAP),
            policy: Policy {
                rest_below_hp: inputs.get(&REST_HP),
                rest_below_spell_points: inputs.get(&REST_SPELL_POINTS),
                retreat_from: inputs.get(&RETREAT),
                food: inputs.get(&FOOD),
                guard_dog: inputs.thing::<Party>().travel.guard_dog,
            },
            trips: inputs.get(&TRIPS),
            seed: inputs.get(&SEED),
        }
    }
}

fn start(map: &'static Map, question: &Question, rules: Rules) -> Trials {
    let Question { ref party, policy, seed, .. } = *question;
    let xp = party.fighters().iter().map(|fighter| fighter.hero.experience()).collect();
    let battle = party.rested_battle(party.travel.ground(map), rules);
    Trials::new(Trip { map, party: battle, xp, highest: party.highest_level(), policy }, seed)
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs);
    question.party.check_anybody_fights()?;
    let (rules, chosen, pace) = (question.party.rules, question.map, &context.pace);
    if context.gauging {
        let mut patrol = patrol::start(chosen.unwrap_or(&MAPS[0]), &question.party, rules, question.seed);
        while patrol.tally.fights < gauges::FIGHTS {
            pace.spend(patrol.fight_with_common_dice().work).await;
        }
        return Ok(gauges::of_party(&patrol.battle, None, &patrol.tally));
    }
    // A cell of a table needs no ranking.
    let is_cell = ["arrives", "fights_mean", "rests_mean", "gold_mean"].iter().any(|name| context.wants_only(name));
    let maps: Vec<&Map> = chosen.filter(|_| is_cell).map_or_else(|| MAPS.iter().collect(), |map| vec![map]);
    let mut race = Race::new(maps.iter().position(|&map| Some(map) == chosen), question.trips);
    for map in maps {
        race.enter(start(map, &question, rules));
        pace.spend(100_000).await;
    }
    let mut drafted = None;
    while let maps @ [_, ..] = &race.next()[..] {
        for &index in maps {
            race.maps[index].walk(pace).await;
        }
        pace.reach(0.8 * race.progress());
        pace.spend(50_000).await;
        let fought: usize = race.maps.iter().map(|trials| trials.all.fights).sum();
        if !context.brief && drafted.is_none_or(|last| fought > last + DRAFT_FIGHTS) {
            drafted = Some(fought);
            context.publish(report(&race, None, &question, &context));
        }
    }
    let subject = &race.maps[race.subject()];
    let mut other = start(subject.trip.map, &question, rules.other());
    if !context.brief {
        context.publish(report(&race, None, &question, &context));
    }
    if is_cell || subject.all.trips == 0 {
        return Ok(report(&race, None, &question, &context));
    }
    trips::walk_in_full(&mut other, question.trips, pace).await;
    let mut report = report(&race, Some(&other), &question, &context);
    if !context.brief {
        pace.reach(0.9);
        let better = trips::better_policy(subject, question.trips, question.seed, pace).await;
        let advice = std::mem::take(&mut report.summary[0]);
        report.summary[0] = Say::list(" ", row![advice, better.as_ref().map_or(Say::Nothing, other_rests)]);
    }
    Ok(report)
}

fn other_rests(better: &Trials) -> Say {
    let Policy { rest_below_hp: hp, rest_below_spell_points: points, .. } = better.trip.policy;
    let link = Link::new(CALCULATOR.route)
        .with(MAP.name, better.trip.map.file)
        .with(REST_HP.name, &hp.to_string())
        .with(REST_SPELL_POINTS.name, &points.to_string());
    let [hp, spell_points] = [hp, points].map(|percent| Say::Percent(percent.into()));
    let words = match points {
        0 => say!("Rest only below {0} of HP, and the chance is {1}", hp, arrives(better)),
        _ => say!(
            "Rest below {0} of HP or {1} of spell points, and the chance is {2}",
            hp,
            spell_points,
            arrives(better)
        ),
    };
    words.linked(&link.to_string())
}

fn linked(trials: &Trials) -> Say {
    names::map(trials.trip.map).linked(&links::trip(trials.trip.map))
}

fn arrives(trials: &Trials) -> Say {
    if trials.all.trips == 0 { Say::Chance(Chance::NEVER) } else { Say::Sampled(trials.arrives(), trials.all.trips) }
}

fn headline(trials: &Trials) -> Figure {
    let label = text!("A level with no death");
    let figure = match trials.all.trips {
        0 => Figure::new("arrives", &label, &Chance::NEVER),
        trips => play::simulated("arrives", label, trips, trials.arrived.trips),
    };
    Figure { label: formula!("{0}: {1}", label, names::map(trials.trip.map)), ..figure.judged() }
}

fn report(race: &Race, other: Option<&Trials>, question: &Question, context: &Context) -> Report {
    let (subject, mut report) = (&race.maps[race.subject()], Report::default());
    let mut lead = headline(subject);
    if let Some(other) = other {
        RuleSets::new(question.party.rules, context).contrast(&mut lead, headline(other), &[]);
    }
    report.lead(lead);
    let label = if subject.arrived.trips > 0 { text!("Fights that it takes") } else { text!("Fights before the end") };
    report.headline.extend([
        Figure::new("fights_mean", &label, &Say::Rounded(fights(subject))),
        Figure::new("rests_mean", &text!("Rests"), &Say::Rounded(subject.mean(|log| log.rests as f64))),
        Figure::new("gold_mean", &text!("Gold found"), &Say::Rounded(subject.mean(|log| log.gold))),
    ]);
    report.tell(advice(race));
    report.table(table(race));
    report.tell(pays(subject, question));
    report.tell(bane(subject));
    warnings(subject, question, &mut report);
    explain(subject, question, &mut report);
    report
}

/// Why a map whose single fights are safe may still not be.
fn bane(trials: &Trials) -> Say {
    let notable = trials.bane().filter(|(_, trips)| *trips as f64 > NOTABLE * trials.all.trips as f64);
    notable.map_or(Say::Nothing, |(name, trips)| {
        say!("The worst enemy here is {0}, which ends {1} of trips.", name, share(trials, trips))
    })
}

fn share(trials: &Trials, trips: usize) -> Say {
    Say::Sampled(Chance::ratio(trips as i32, trials.all.trips.max(1) as i32), trials.all.trips)
}

/// How often the party's gold and what it finds pay for everyone's training.
fn pays(trials: &Trials, question: &Question) -> Say {
    let (cost, purse, trips) = (trials.trip.training_cost(), question.party.gold.unwrap_or(0.0), trials.finds.len());
    let enough = trials.finds.iter().filter(|found| purse + **found >= cost).count();
    match trips {
        _ if purse >= cost => say!("Training costs {0} gold, which you have already.", cost),
        0 => say!("Training costs {0} gold.", cost),
        _ => say!(
            "Training costs {0} gold, and you are {1} short. Of the trips that arrive, {2} find that much.",
            cost,
            cost - purse,
            Say::Sampled(Chance::ratio(enough as i32, trips as i32), trips)
        ),
    }
}

fn advice(race: &Race) -> Say {
    let (safest, quickest) = (&race.maps[race.safest()], &race.maps[race.quickest()]);
    let named = |trials: &Trials| {
        linked(trials).aside(say!("{0}, {1} {1|fight|fights}", arrives(trials), fights(trials).round()))
    };
    match safest.arrived.trips {
        _ if safest.trip.xp_short() < 0.0 => say!("Everyone can train already. Go to a town."),
        0 => say!("No trip arrived on any map. Better gear may help, or a trip that starts nearer to the level."),
        _ if race.safest() == race.quickest() => {
            say!("The safest, and the quickest of those near it: {0}.", named(safest))
        }
        _ => say!("The safest: {0}. The quickest of those near it: {1}.", named(safest), named(quickest)),
    }
}

fn table(race: &Race) -> Table {
    let header = row![text!("Map"), text!("Arrives"), text!("Fights"), text!("Rests"), text!("Gold")];
    let mut table = Table { sortable: true, ..Table::new("trips", &text!("Every map, for your party"), header) };
    for index in race.ranked() {
        let trials = &race.maps[index];
        let (low, high) = interval(trials);
        let range = formula!("{0}\u{2060}–\u{2060}{1}", (low * 100.0).floor(), (high * 100.0).ceil());
        let doubt = if trials.all.trips == trials.given_up { say!("too slow") } else { range };
        let mean = |value: f64| Say::Rounded(value.round()).only_if(trials.arrived.trips > 0);
        table.push(row![
            linked(trials),
            Say::result(&format!("arrives@{}", trials.trip.map.file), &arrives(trials)).aside(doubt),
            mean(fights(trials)),
            mean(trials.mean(|log| log.rests as f64)),
            mean(trials.mean(|log| log.gold))
        ]);
        table.mark_row(index == race.subject(), false);
    }
    table.note = say!(
        "Simulated, with the 95% interval in brackets, and ranked by its lower end. Close maps get more \
         trips. Fights, rests and gold are means of the trips that arrived. “Near” is at least {0} of \
         the safest map’s chance.",
        Say::Percent(NEARLY_AS_SAFE * 100.0)
    );
    table
}

fn warnings(subject: &Trials, question: &Question, report: &mut Report) {
    let Trials { trip, all, given_up, .. } = subject;
    report.warn(
        say!("This map gives too little experience: a trip is given up after {0} encounters.", MOST_ENCOUNTERS)
            .only_if(all.trips == 0 || *given_up > 0),
    );
    report.warn(
        say!(
            "The food runs out in {0} of trips, and then rests heal nobody. In the game, go back to a town \
             for more.",
            share(subject, all.hungry)
        )
        .only_if(all.hungry as f64 > NOTABLE * all.trips as f64),
    );
    report.warn(
        say!(
            "{0} of trips are lost with somebody poisoned or diseased, which no rest cures. In the game, go \
             to a temple at once.",
            share(subject, all.ailing)
        )
        .only_if(all.ailing as f64 > NOTABLE * all.trips as f64),
    );
    if subject.fights.fights > 0 {
        party_notes::notices(&question.party, &trip.party, &subject.fights, report);
    } else {
        report.warn(question.party.not_fighting());
    }
}

fn explain(subject: &Trials, question: &Question, report: &mut Report) {
    let meets = links::explore(subject.trip.map);
    report.step(
        text!("A trip"),
        say!(
            "the party sets out rested, and meets {0} until each has gained over {1} experience, so that \
             all can train. A death, a stoning or a fight that is not won ends it. {2} of {3} trips \
             arrived, with dice number {4}",
            say!("the map’s random encounters").linked(&meets),
            subject.trip.xp_short().max(0.0),
            subject.arrived.trips,
            subject.all.trips,
            Say::Plain(question.seed.to_string())
        ),
    );
    report.step(
        text!("Rests"),
        say!(
            "wounds, spell points and conditions carry over. The party rests when anyone is down, asleep or \
             below the policy’s share. That eats one food each and ends the party’s spells; poison halves \
             the maximum of HP, and disease stops the healing. One rest in {0} is an encounter instead, \
             with the party asleep",
            subject.trip.map.rests_per_encounter
        ),
    );
    party_notes::explain(report);
    report.caveat(say!(
        "We assume that the party always finds and opens the treasure, pools its gold, and neither \
         trains nor visits a town on the way. A member with no experience given starts at the beginning \
         of the level. Left out: fixed encounters, traps, gems, items, thefts, drains, old age, spells \
         between fights, and the price of food and cures."
    ));
}
