//! `mm1/explore`: one place, with its outing and what its map sends against the party.

use super::map::{self, map_input};
use super::packs::{self, MONSTERS};
use super::simulation::{DRAFT_WORK, SEED, fights_input};
use super::{escapes, fight_page, links, outfitting, outings, party_notes, patrol, place_tables};
use crate::combat::target::MONSTER;
use crate::combat::{gauges, monster_page, notes};
use crate::names;
use crate::party::members::{self, with_party};
use crate::party::outings::{INN, KEYS, PACE, POLICY};
use crate::party::{self, Party, party_spells, rule_set, travel};
use crate::rules::comparison::RuleSets;
use engine::input::number::quoted;
use engine::input::{Choice, Group, Input, Problem, Spelling};
use engine::play;
use engine::report::{Chart, Figure, Table};
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, Text, fields, formula, paced, row, say, text};
use mm1::combat::battle::Tally;
use mm1::combat::monster::{Column, Entry};
use mm1::dungeons::encounter::{self, Forecast, Pack};
use mm1::dungeons::fixed::{FIXED, Fixed};
use mm1::dungeons::map::Map;
use mm1::dungeons::patrol::{Met, Patrol};
use mm1::dungeons::place::Place;
use mm1::dungeons::search::{Search, Study};
use mm1::dungeons::trial::Trial;
use mm1::rules::Rule;
use odds::Chance;
use std::rc::Rc;

const MOST_DEADLY: usize = 10;

static MAP: Input<&Map> = map_input("SORPIGAL").edited(|inputs, map| {
    inputs.set(&MAP, map);
    inputs.set(&SPOT, String::new());
    Say::Nothing
});
static SPOT: Input<String> = {
    let spelling = Spelling::<String> {
        read: |square, _| Ok(square.replace(' ', "")),
        write: String::clone,
        describe: |square, inputs| spot_name(square, inputs),
    };
    let choices = |inputs: &Inputs| {
        let own = FIXED.iter().filter(|fixed| fixed.map == inputs.get(&MAP) && fixed.is_repeatable);
        let choice =
            |fixed: &Fixed| Choice::new(&fixed.spelled_square(), &outings::monsters(fixed, 2), outings::square(fixed));
        [Choice::new(&"", &RANDOM, Say::Nothing)].into_iter().chain(own.map(choice)).collect()
    };
    Input::spelled(links::SPOT, text!("Fight"), spelling, "")
        .picked(choices)
        .written("`x,y` of one of the map’s fixed encounters")
        .passing()
};
const RANDOM: Text = text!("Random encounters");

fn spot_name(square: &str, inputs: &Inputs) -> Say {
    Fixed::at(inputs.get(&MAP), square)
        .map_or(Say::Text(RANDOM), |fixed| outings::monsters(fixed, 2).aside(outings::square(fixed)))
}

static FIGHTS: Input<usize> = fights_input("10000");

pub static CALCULATOR: Calculator = Calculator {
    route: links::EXPLORE,
    title: text!("Explore"),
    blurb: text!("One place in detail: the way there, who lives there, and what an outing gives."),
    things: &[&party::THING],
    groups: with_party![
        Group::new(text!("Map"), fields![MAP, SPOT]),
        INN,
        members::GOLD_GROUP.on_the_page(),
        POLICY,
        KEYS,
        PACE,
        rule_set::GROUP,
        travel::GROUP,
        party_spells::GROUP,
        Group::new(text!("Simulation"), fields![FIGHTS, SEED]).folded(),
    ],
    key_inputs: fields![MAP, SPOT],
    example: "map=CAVE1",
    run: paced!(run),
};

struct Question {
    party: Party,
    place: Place,
    fights: usize,
    seed: u64,
}

impl Question {
    fn read(inputs: &Inputs) -> Result<Self, Problem> {
        let (map, square) = (inputs.get(&MAP), inputs.get(&SPOT));
        let fixed = Fixed::at(map, &square).filter(|fixed| fixed.is_repeatable);
        if fixed.is_none() && !square.is_empty() {
            return Err(SPOT.problem(say!(
                "this map has no encounter that repeats at “{0}”. Choose from the list.",
                quoted(&square)
            )));
        }
        let party = inputs.thing::<Party>().clone();
        Ok(Self { party, place: Place { map, fixed }, fights: inputs.get(&FIGHTS), seed: inputs.get(&SEED) })
    }
}

/// The outing, with which the page begins.
fn outing(trial: &Trial, question: &Question, search: &Search) -> Report {
    let Question { party, place, seed, .. } = question;
    let mut report = Report { headline: outings::figures(trial, party), ..Report::default() };
    report.tell(outings::policy(trial, party).only_if(trial.xp > 0.0));
    report.tell(outings::bane(trial));
    let lacking = place.lacking(&search.traveller);
    report.warn(say!("To get there you need: {0}.", names::needs(&lacking)).only_if(!lacking.is_empty()));
    for table in [place_tables::way(&trial.way), place_tables::fixed_encounters(place.map)] {
        if !table.rows.is_empty() {
            report.table(table);
        }
    }
    outings::explain(trial, party, *seed, &mut report);
    report
}

/// The rolled encounters in which one kind of monster was the strongest group.
struct Record {
    entry: &'static Entry,
    lost: i32,
    /// How many of it there were in the lost ones together.
    numbers: i32,
}

struct Survey {
    chosen: Patrol,
    other: Patrol,
    records: Vec<Record>,
}

impl Survey {
    /// Returns the work done.
    fn play(&mut self) -> usize {
        let Met { packs, ending, work } = self.chosen.fight();
        let strength = |(entry, count): &&Pack| count * entry.xp;
        if let Some(&(entry, count)) = packs.iter().max_by_key(strength) {
            let known = self.records.iter().position(|record| record.entry.index == entry.index).unwrap_or_else(|| {
                self.records.push(Record { entry, lost: 0, numbers: 0 });
                self.records.len() - 1
            });
            let (record, lost) = (&mut self.records[known], i32::from(ending.won == Some(false)));
            record.lost += lost;
            record.numbers += lost * count;
        }
        work + self.other.fight().work
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs)?;
    question.party.check_anybody_fights()?;
    let (map, rules, pace) = (question.place.map, question.party.rules, &context.pace);
    let [mut chosen, other] =
        [rules, rules.other()].map(|rules| patrol::start(map, &question.party, rules, question.seed));
    if context.gauging {
        while chosen.tally.fights < gauges::FIGHTS {
            pace.spend(chosen.fight_with_common_dice().work).await;
        }
        return Ok(gauges::of_party(&chosen.battle, None, &chosen.tally));
    }
    let search = outings::search(&question.party, question.seed);
    let show_draft = |study: &Study| context.publish(outing(&study.trial, &question, &search));
    let trial = search.study(question.place, show_draft, pace).await.trial;
    let mut first = outing(&trial, &question, &search);
    if !context.brief {
        context.publish(first.clone());
        first.tell(outings::moving(&trial, &search, pace).await);
        first.tell(outfitting::advice(&trial, &question.party, &search, pace).await);
    }
    let forecast = chosen.expedition.forecast(pace).await;
    let mut differing = Vec::new();
    let compared = if context.brief { &[] } else { &forecast.sightings[..] };
    for seen in compared {
        let [chosen, other] = [&chosen, &other].map(|patrol| {
            let mut battle = patrol.battle.clone();
            battle.face(&[(seen.entry, 1)]);
            battle
        });
        differing.extend(chosen.differing_rules(&other));
        pace.spend(400_000).await;
    }
    let mut survey = Survey { chosen, other, records: Vec::new() };
    let fights = question.fights;
    let mut since_draft = DRAFT_WORK * 9 / 10;
    for played in 1..=fights {
        let work = survey.play();
        since_draft += work;
        if since_draft > DRAFT_WORK && !context.brief {
            since_draft = 0;
            context.publish(report(first.clone(), &survey, &forecast, &differing, &question, &context));
        }
        pace.reach(played as f64 / fights as f64);
        pace.spend(work).await;
    }
    Ok(report(first, &survey, &forecast, &differing, &question, &context))
}

fn simulated(tally: &Tally) -> [Figure; 2] {
    let win = play::simulated("win", text!("Chance to win an encounter"), tally.fights, tally.wins);
    [win.judged(), party_notes::losing_somebody(tally)]
}

/// `report` with the map's random encounters, one at a time.
fn report(
    mut report: Report,
    survey: &Survey,
    forecast: &Forecast,
    differing: &[Rule],
    question: &Question,
    context: &Context,
) -> Report {
    let Patrol { expedition, battle, tally, .. } = &survey.chosen;
    let map = expedition.map;
    let mut sets = RuleSets::new(question.party.rules, context);
    let mut rolled = Vec::new();
    for (mut chosen, other) in simulated(tally).into_iter().zip(simulated(&survey.other.tally)) {
        sets.contrast(&mut chosen, other, &[]);
        rolled.push(chosen);
    }
    let each = say!("{0} for each character", Say::Rounded(forecast.xp_mean / expedition.characters as f64));
    rolled.push(Figure::new("xp_mean", &text!("Experience an encounter"), &forecast.xp_mean).noted(each));
    report.tell(party_notes::whose(&question.party));
    report.tell(say!("Compare it with every other place.").linked(links::MAPS).on_page_only());
    party_notes::notices(&question.party, battle, tally, &mut report);

    let exact = vec![
        Figure::new("monsters_mean", &text!("Monsters on average"), &forecast.monsters.mean()),
        Figure::new("steps", &text!("Steps between encounters"), &map.steps_per_encounter),
        Figure::new("rests", &text!("Rests between encounters"), &map.rests_per_encounter),
        Figure::new("sees_first", &text!("You see them first, and may leave"), &encounter::party_sees_first(map)),
        Figure::new(
            "surprised",
            &text!("You are surprised, and must fight"),
            &encounter::surprised(map, question.party.travel.guard_dog),
        ),
    ];
    report.figures(text!("One random encounter here"), [rolled, exact, escapes::figures(forecast.escapes)].concat());
    if survey.records.iter().any(|record| record.lost > 0) {
        report.table(deadliest(survey));
    }
    report.chart(Chart::of("numbers", text!("How many monsters"), MONSTERS.label, &forecast.monsters));
    report.table(sightings(forecast, &sets));
    sets.mention(differing);
    sets.explain(&mut report);

    let levels = expedition.group_level();
    let levels = levels.iter().map(|(level, chance)| formula!("{0}: {1}", level, Chance::new(chance)));
    report.step(
        text!("The groups"),
        say!(
            "groups are added, at least one, until the monsters’ levels sum to {0} (half the party’s) or there are \
             {1}. Each is one of its level’s 16 monsters, in a rolled number. Every such sequence is summed, with \
             no sampling",
            expedition.budget,
            map.max_monsters
        ),
    );
    report.step(
        text!("A group’s level"),
        say!(
            "a die of {0} (half your highest level) plus 0 to 4 sides, within the map’s levels {1} → {2}",
            expedition.half_highest,
            map::levels(map),
            Say::list("; ", levels.collect())
        ),
    );
    escapes::explain(map, say!("it is averaged over the encounters"), &mut report);
    patrol::explain(tally.fights, question.seed, &mut report);
    report
}

fn deadliest(survey: &Survey) -> Table {
    let Patrol { expedition, battle, tally, .. } = &survey.chosen;
    let header = row![text!("Group"), text!("Share of defeats")];
    let mut table = Table::new("deadliest", &text!("Most likely to wipe you out (simulated)"), header);
    table.note = say!(
        "Each encounter counts for its group with the most experience, shown at its mean size in the defeats. \
         Choose one to open that fight."
    );
    let defeats = tally.fights - tally.wins - tally.unfinished;
    let records =
        odds::sorted_by_key(survey.records.iter().filter(|record| record.lost > 0).collect(), |record| -record.lost);
    for Record { entry, lost, numbers } in records.into_iter().take(MOST_DEADLY) {
        let pack = [(*entry, (numbers + lost / 2) / lost)];
        let link = Link::new(fight_page::CALCULATOR.route)
            .with(MONSTERS.name, &packs::spell_packs(&pack))
            .with(fight_page::MAP.name, expedition.map.file)
            .with(fight_page::GROUND.name, &fight_page::GROUND.spell(&battle.ground))
            .with(fight_page::SURPRISED.name, "0");
        // A few hundred fights give no decimals worth reading.
        let most = if (*lost as usize) < defeats { 99.0 } else { 100.0 };
        let share = (100.0 * f64::from(*lost) / defeats as f64).round().clamp(1.0, most);
        table.push(row![packs::in_words(&pack).linked(&link.to_string()), Say::Percent(share)]);
    }
    table.narrow()
}

fn sightings(forecast: &Forecast, sets: &RuleSets) -> Table {
    let header = row![text!("Monster"), text!("Met"), text!("How many"), text!("Level"), text!("Experience")];
    let mut table = Table { sortable: true, ..Table::new("meets", &text!("What you will meet"), header) };
    table.note = say!(
        "The chance that an encounter has one or more, how many it then has on average, and the experience for each."
    );
    for seen in odds::sorted_by(forecast.sightings.iter().collect(), |one, other| {
        other.chance.value().total_cmp(&one.chance.value())
    }) {
        let (entry, monster) = (seen.entry, seen.entry.monster(sets.rules));
        let remarks =
            row![say!("needs a magic weapon").only_if(monster.needs_magic_weapon), notes::lasting_harm(&monster)];
        table.push(row![
            Say::Name(entry.name, "")
                .linked(&format!("{}?{}={}", monster_page::CALCULATOR.route, MONSTER.name, entry.index))
                .aside(Say::list("; ", remarks)),
            Say::result(&format!("meets@{}", entry.index), &seen.chance),
            Say::Rounded(seen.mean / seen.chance.value()),
            entry[Column::Level],
            entry.xp
        ]);
    }
    table
}
