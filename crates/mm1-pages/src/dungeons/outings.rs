//! What the two pages about outings share: the party as it sets out, and the words for a place and its policy.

use super::links;
use crate::names;
use crate::party::Party;
use engine::report::Figure;
use engine::{Report, Say, formula, play, row, say, text};
use mm1::character::ailment::Ailments;
use mm1::character::training::TOP_LEVEL;
use mm1::combat::battle::Ground;
use mm1::dungeons::encounter::TOP_GROUP_LEVEL;
use mm1::dungeons::fixed::{Band, Fixed};
use mm1::dungeons::outing::{Company, Policy};
use mm1::dungeons::place::{Place, Traveller};
use mm1::dungeons::search::Search;
use mm1::dungeons::trial::Trial;
use mm1::dungeons::way::{FLY, Need, Way};
use odds::{Chance, Pace};

/// Of a fixed encounter's monsters, a name has so many.
const MOST_NAMED: usize = 2;
/// A cause is named once it ends this share of outings.
const NOTABLE: f64 = 0.03;
const MOVES: usize = 400;

pub fn company(party: &Party) -> Company {
    let mut battle =
        party.rested_battle(if party.travel.open_room { Ground::Room } else { Ground::Corridor }, party.rules);
    // It has been to the temple.
    battle.members.iter_mut().for_each(|member| member.ailments = Ailments::default());
    Company {
        battle,
        highest: party.highest_level(),
        guard_dog: party.travel.guard_dog,
        seconds: party.outings.seconds,
    }
}

pub fn search(party: &Party, seed: u64) -> Search {
    let company = company(party);
    let knows = |spell| company.battle.members.iter().any(|member| member.character.knows(spell));
    let spells = Need::ALL.iter().copied().filter(|need| need.spell().is_some_and(knows));
    let has = party.outings.has.iter().copied().chain(spells).collect();
    Search {
        traveller: Traveller { town: party.outings.town, flies: knows(FLY), has },
        company,
        orders: party.outings.orders,
        seed,
    }
}

/// What the member who is furthest from the next level must still gain. Nothing if all can train.
pub fn xp_short(party: &Party) -> f64 {
    let pupils = party.fighters().into_iter().map(|fighter| fighter.hero).filter(|hero| hero.level < TOP_LEVEL);
    pupils.map(|hero| hero.class.xp_to_leave(hero.level) + 1.0 - hero.experience()).fold(0.0, f64::max)
}

/// Nothing if no outing came home with any experience.
pub fn hours(trial: &Trial, party: &Party) -> Option<f64> {
    (trial.xp_an_hour() > 0.0).then(|| xp_short(party) / trial.xp_an_hour())
}

pub fn monsters(fixed: &Fixed, most: usize) -> Say {
    let band = |Band { entry, least, most }: &Band| {
        let count = if least == most { formula!("{0}", *least) } else { formula!("{0}–{1}", *least, *most) };
        formula!("{0}\u{a0}×\u{a0}{1}", Say::Name(entry.name, ""), count)
    };
    let bands = odds::sorted_by_key(fixed.line_ups.concat(), |band| -band.entry.xp * band.most);
    let more = Say::Plain("…".to_owned()).only_if(bands.len() > most);
    let separator = if fixed.line_ups.len() > 1 { " / " } else { ", " };
    let words = Say::list(separator, bands.iter().take(most).map(band).chain([more]).collect());
    if words.is_nothing() { say!("a random encounter") } else { words }
}

pub fn square(fixed: &Fixed) -> Say {
    Say::Plain(fixed.spelled_square())
}

pub fn name(place: Place) -> Say {
    let map = names::map(place.map);
    place.fixed.map_or(map.clone(), |fixed| formula!("{0} ({1}): {2}", map, square(fixed), monsters(fixed, MOST_NAMED)))
}

pub fn linked(place: Place) -> Say {
    name(place).linked(&links::explore(place))
}

pub fn returns(trial: &Trial) -> Say {
    Say::Sampled(trial.returns(), trial.outings)
}

/// At 95%, in percent.
pub fn margin(trial: &Trial) -> Say {
    Say::Percent((196.0 * trial.error()).ceil())
}

pub fn figures(trial: &Trial, party: &Party) -> Vec<Figure> {
    let label = text!("Hours to the next level");
    let hours = match hours(trial, party) {
        Some(0.0) => Figure::new("hours", &label, &0.0).noted(say!("everyone can train already")),
        Some(hours) => {
            Figure::new("hours", &label, &Say::Rounded(hours)).noted(say!("simulated, to ±{0}", margin(trial)))
        }
        None => Figure::new("", &label, &Say::Nothing.or_dash()).noted(say!("no outing came home")),
    };
    let returns = play::simulated("returns", text!("An outing comes home"), trial.outings, trial.returned);
    vec![
        hours,
        Figure { note: Say::Nothing, ..returns.judged() },
        Figure::new("xp_hour", &text!("Experience each, an hour"), &Say::Rounded(trial.xp_an_hour())),
        Figure::new("gold_hour", &text!("Gold an hour"), &Say::Rounded(trial.an_hour(trial.gold)))
            .noted(say!("cures and food cost more than is found").only_if(trial.gold < 0.0)),
    ]
}

fn journey(way: &Way) -> Say {
    let (town, steps) = (names::town(way.town), way.steps());
    match way.flies_after {
        _ if steps == 0 => say!("Save at the inn in {0}.", town),
        Some(legs) => {
            let area = way.legs.get(legs).map_or(Say::Nothing, |leg| names::map(leg.map));
            say!("Leave the inn in {0}, and fly to {1}. That is {2} {2|step|steps} on foot in all.", town, area, steps)
        }
        None => say!("Walk {1} {1|step|steps} from the inn in {0}.", town, steps),
    }
}

/// Where from, how many fights, when to rest and what to run from.
pub fn policy(trial: &Trial, party: &Party) -> Say {
    let Policy { fights, rest_below_hp, rest_below_spell_points, retreat_from } = trial.policy;
    let [hp, spell_points] = [rest_below_hp, rest_below_spell_points].map(|percent| Say::Percent(percent.into()));
    let casts = company(party).battle.members.iter().any(|member| member.spell_points > 0);
    let sentences = row![
        journey(&trial.way),
        say!("Go back after {0} {0|fight|fights}.", fights),
        if casts && rest_below_spell_points > 0 {
            say!("Rest below {0} of HP or {1} of spell points.", hp, spell_points)
        } else {
            say!("Rest below {0} of HP.", hp)
        },
        match retreat_from {
            Some(1) => say!("Run from every random group."),
            Some(level) if level <= TOP_GROUP_LEVEL as i32 =>
                say!("Run from random groups of level {0} and up.", level),
            _ => say!("Run from nothing."),
        }
    ];
    Say::list(" ", sentences)
}

/// For a way from another town than the party's.
pub async fn moving(trial: &Trial, search: &Search, pace: &Pace) -> Say {
    let Search { traveller, .. } = search;
    let way = traveller.way_to(trial.way.town).filter(|_| traveller.town != trial.way.town);
    let Some(way) = way else { return Say::Nothing };
    let lacking = traveller.lacks(&way);
    let how = if traveller.flies {
        say!("You can fly there.")
    } else if !lacking.is_empty() {
        say!("To get there you need: {0}.", names::needs(&lacking))
    } else {
        let arrives = Chance::ratio(search.moves(&way, MOVES, pace).await as i32, MOVES as i32);
        say!("Running from all that you can, {0} of tries get there.", Say::Sampled(arrives, MOVES))
    };
    say!("That means moving from {0} to {1}. {2}", names::town(traveller.town), names::town(trial.way.town), how)
}

/// What ends the outings.
pub fn bane(trial: &Trial) -> Say {
    let share = |count: usize| Say::Sampled(Chance::ratio(count as i32, trial.outings as i32), trial.outings);
    let is_notable = |count: usize| count as f64 > NOTABLE * trial.outings as f64;
    let worst = trial.bane().filter(|(_, count)| is_notable(*count));
    let worst = worst.map_or(Say::Nothing, |(name, count)| {
        say!("The worst enemy is {0}, which ends {1} of outings.", name, share(count))
    });
    let on_the_way = say!("{0} end on the way there or back.", share(trial.lost_on_the_way));
    Say::list(" ", row![worst, on_the_way.only_if(is_notable(trial.lost_on_the_way) && !worst.is_nothing())])
}

pub fn explain(trial: &Trial, party: &Party, seed: u64, report: &mut Report) {
    report.step(
        text!("An outing"),
        say!(
            "the party leaves the inn rested, walks to the place, fights, walks back, is cured and signs in. After a \
             death or a defeat you reload, and the outing’s time is lost. {0} of {1} came home, with dice number {2}",
            trial.returned,
            trial.outings,
            Say::Plain(seed.to_string())
        ),
    );
    report.step(
        text!("Hours to the next level"),
        say!(
            "{0} experience for the member who is furthest from it ÷ {1} brought home an hour. An outing takes {2} min \
             on average",
            xp_short(party),
            Say::Rounded(trial.xp_an_hour()),
            Say::Rounded(trial.seconds / trial.outings as f64 / 60.0)
        ),
    );
    report.caveat(say!(
        "The seconds that things take are our guesses, and you can edit them. The ways were found by searching the \
         game’s maps, and were not played. Left out: fountains, traps, locks, gems, items, thefts, drains, old age, \
         and spells between fights. Gold is after cures and food."
    ));
}
