//! `mm1/maps`: where the party should go next.

use super::simulation::SEED;
use super::single_fights::{self, FIGHTS, SAFE};
use super::{links, outfitting, outings, party_notes};
use crate::names;
use crate::party::members::{self, with_party};
use crate::party::outings::{INN, KEYS, PACE, POLICY, TOWN};
use crate::party::{self, Party, party_spells, rule_set, travel};
use engine::input::Group;
use engine::report::{Figure, Table};
use engine::text::ToSay;
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, paced, row, say, text};
use mm1::dungeons::map::Map;
use mm1::dungeons::place::Place;
use mm1::dungeons::search::{Search, Study};
use mm1::dungeons::trial::Trial;
use std::rc::Rc;

pub static CALCULATOR: Calculator = Calculator {
    route: links::MAPS,
    title: text!("Where next?"),
    blurb: text!("Where your party reaches its next level soonest, and how to play it."),
    things: &[&party::THING],
    groups: with_party![
        INN,
        members::GOLD_GROUP.on_the_page(),
        POLICY,
        KEYS,
        PACE,
        rule_set::GROUP,
        travel::GROUP,
        party_spells::GROUP,
        Group::new(text!("Single encounters"), fields![SAFE, FIGHTS, SEED]).folded().long(),
    ],
    key_inputs: fields![members::TYPICAL, TOWN],
    example: "",
    run: paced!(run),
};

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let (party, seed, pace) = (inputs.thing::<Party>(), inputs.get(&SEED), &context.pace);
    party.check_anybody_fights()?;
    let singles = single_fights::Question::read(&inputs);
    if context.gauging {
        return Ok(singles.gauges(pace).await);
    }
    let search = outings::search(party, seed);
    let show_draft = |studies: &[Study]| {
        if !context.brief {
            context.publish(ranking(studies, party, &search));
        }
    };
    let studies = search.rank(show_draft, pace).await;
    let (mut report, best) = (ranking(&studies, party, &search), &studies[0].trial);
    if !context.brief {
        context.publish(report.clone());
        if best.xp > 0.0 {
            report.summary[0] = Say::list(" ", row![outings::moving(best, &search, pace).await, report.summary[0]]);
        }
        report.tell(outfitting::advice(best, party, &search, pace).await);
        context.publish(report.clone());
    }
    singles.add_to(&mut report, &context).await;
    Ok(report)
}

fn ranking(studies: &[Study], party: &Party, search: &Search) -> Report {
    let (mut report, best) = (Report::default(), &studies[0].trial);
    if best.xp > 0.0 {
        report.headline = outings::figures(best, party);
        report.headline[0].label = say!("Hours to the next level: {0}", outings::linked(best.place));
        report.tell(outings::policy(best, party));
        report.tell(outings::bane(best));
        report.table(places(studies, party));
        report.table(overworld(studies, search));
        outings::explain(best, party, search.seed, &mut report);
    } else {
        let figure = Figure::new("", &text!("Where next?"), &say!("Nowhere yet"));
        report.lead(figure.noted(say!("no outing came home from any place. Check the party’s HP and gear")));
    }
    report.tell(party_notes::whose(party));
    report.warn(party.not_fighting());
    let locked = locked(search);
    if !locked.rows.is_empty() {
        report.table(locked);
    }
    report
}

fn places(studies: &[Study], party: &Party) -> Table {
    let header = row![text!("Place"), text!("Hours"), text!("Comes home")];
    let row = |trial: &Trial| {
        let named = |name: &str, value: Say| Say::result(&format!("{name}@{}", trial.place.key()), &value);
        let hours = outings::hours(trial, party).unwrap_or(0.0);
        let inn = say!("inn: {0}", names::town(trial.way.town));
        row![
            outings::linked(trial.place).aside(inn.only_if(trial.way.town != party.outings.town)),
            named("hours", Say::Rounded(hours)).aside(formula!("±{0}", outings::margin(trial)).only_if(hours > 0.0)),
            named("returns", outings::returns(trial)),
        ]
    };
    Table {
        rows: studies.iter().map(|study| &study.trial).filter(|trial| trial.xp > 0.0).map(row).collect(),
        sortable: true,
        note: say!(
            "Simulated. The best ten are played in full, and the rest only far enough to see that they are worse. A \
             place from which no outing came home is left out."
        ),
        ..Table::new("places", &text!("The best places"), header)
    }
}

/// Of the overworld, such as `C-2`.
fn square_of(map: &Map) -> &str {
    map.name.split(' ').next().unwrap_or("")
}

fn overworld(studies: &[Study], search: &Search) -> Table {
    let (columns, best) = ('A'..='E', &studies[0].trial);
    let header = [say!("Row")].into_iter().chain(columns.clone().map(|column| column.to_string().to_say())).collect();
    let mut table = Table::new("overworld", &text!("The overworld: experience an hour"), header);
    table.shade = Some(best.xp_an_hour());
    table.note = say!("Each area’s best place. North is up; ⌂ is your inn, • the way, and ★ the place to go.");
    let cell = |square: String| {
        let is_here = |map: &Map| square_of(map) == square;
        let first = studies.iter().map(|study| &study.trial).find(|trial| is_here(trial.place.map) && trial.xp > 0.0);
        let gives =
            first.map_or(Say::Nothing, |trial| Say::Money(trial.xp_an_hour()).linked(&links::explore(trial.place)));
        let is_on_the_way = best.way.legs.iter().any(|leg| is_here(leg.map));
        let marks = [
            ("⌂", is_here(search.traveller.town.map())),
            ("•", is_on_the_way && !is_here(best.place.map)),
            ("★", is_here(best.place.map)),
        ];
        let marks: String = marks.into_iter().filter_map(|(mark, is_so)| is_so.then_some(mark)).collect();
        Say::list(" ", row![gives.or_dash(), marks.to_say().only_if(!marks.is_empty())])
    };
    for row in 1..=4 {
        table.push(
            [formula!("{0}", row)]
                .into_iter()
                .chain(columns.clone().map(|column| cell(format!("{column}-{row}"))))
                .collect(),
        );
    }
    table
}

fn locked(search: &Search) -> Table {
    let row = |place: Place| {
        let lacking = place.lacking(&search.traveller);
        (!lacking.is_empty()).then(|| row![outings::linked(place), names::needs(&lacking)])
    };
    Table {
        rows: Place::all().filter_map(row).collect(),
        folded: true,
        note: say!("Tick what you have under “Keys and passes”, and they are ranked too.").on_page_only(),
        ..Table::new("locked", &text!("Places that need a key or a spell"), row![text!("Place"), text!("It takes")])
    }
}
