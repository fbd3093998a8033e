//! `mm1/maps`: every map, ranked for the party.

use super::simulation::{SEED, fights_input};
use super::{links, party_notes, patrol};
use crate::combat::gauges;
use crate::combat::sampled::sampled;
use crate::names;
use crate::party::members::{self, with_party};
use crate::party::{self, Party, party_spells, rule_set, travel};
use crate::rules::comparison::RuleSets;
use engine::input::{Group, Input};
use engine::report::{Figure, Table, Tone};
use engine::text::ToSay;
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, paced, row, say, text};
use mm1::combat::battle::Tally;
use mm1::dungeons::map::{MAPS, Map};
use mm1::dungeons::patrol::Patrol;
use odds::Chance;
use std::rc::Rc;

/// Every map gets so many fights before the first table, and twice as many before each next, up to the longest.
const FIRST_PASS: usize = 4;
const LONGEST_PASS: usize = 250;
/// Experience is compared over a walk of so many steps.
const WALK: f64 = 100.0;

static SAFE: Input<f64> = Input::percent("safe", text!("A map is safe if I win, %"), "95");
static FIGHTS: Input<usize> = fights_input("1000");

pub static CALCULATOR: Calculator = Calculator {
    route: links::MAPS,
    title: text!("Where next?"),
    blurb: text!("All 55 maps, ranked for your party by danger and experience."),
    things: &[&party::THING],
    groups: with_party![
        rule_set::GROUP,
        travel::GROUP,
        party_spells::GROUP,
        Group::new(text!("Simulation"), fields![SAFE, FIGHTS, SEED]).folded(),
    ],
    key_inputs: fields![members::TYPICAL],
    example: "",
    run: paced!(run),
};

struct Question {
    party: Party,
    safe_percent: f64,
    fights: usize,
    seed: u64,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        Self {
            party: inputs.thing::<Party>().clone(),
            safe_percent: inputs.get(&SAFE),
            fights: inputs.get(&FIGHTS),
            seed: inputs.get(&SEED),
        }
    }
}

/// One map under both rule sets.
struct Rating {
    chosen: Patrol,
    other: Patrol,
    /// For each character, over a walk.
    xp: f64,
}

fn sampled_win(patrol: &Patrol) -> Say {
    sampled(&patrol.tally, patrol.tally.wins)
}

fn win(patrol: &Patrol) -> Chance {
    patrol.tally.share(patrol.tally.wins)
}

impl Rating {
    fn map(&self) -> &'static Map {
        self.chosen.expedition.map
    }

    fn link(&self) -> String {
        links::explore(self.map())
    }

    fn name(&self) -> Say {
        names::map(self.map()).linked(&self.link())
    }

    fn row(&self, safe: f64) -> Vec<Say> {
        let named = |name: &str, value: Say| Say::result(&format!("{name}@{}", self.map().file), &value);
        let loss = |patrol: &Patrol| sampled(&patrol.tally, patrol.tally.with_a_loss);
        row![
            self.name(),
            named("win", sampled_win(&self.chosen)).marked_if(win(&self.chosen).value() >= safe),
            named("loses_somebody", loss(&self.chosen)),
            named("xp", Say::Rounded(self.xp))
        ]
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs);
    question.party.check_anybody_fights()?;
    let (rules, pace) = (question.party.rules, &context.pace);
    let mut ratings = Vec::new();
    for map in MAPS.iter() {
        let [chosen, other] =
            [rules, rules.other()].map(|rules| patrol::start(map, &question.party, rules, question.seed));
        let trip = chosen.expedition;
        let xp = trip.xp_mean() / trip.characters as f64 * WALK / f64::from(map.steps_per_encounter);
        ratings.push(Rating { chosen, other, xp });
        pace.spend(100_000 + 2000 * trip.budget).await;
    }
    let fights = if context.gauging { gauges::FIGHTS / MAPS.len() } else { question.fights };
    let mut played = 0;
    loop {
        let pass = played.clamp(FIRST_PASS, LONGEST_PASS).min(fights - played);
        for (index, rating) in ratings.iter_mut().enumerate() {
            for _ in 0..pass {
                let work = if context.gauging {
                    rating.chosen.fight_with_common_dice().work
                } else {
                    rating.chosen.fight().work + rating.other.fight().work
                };
                pace.spend(work).await;
            }
            pace.reach((played as f64 + (pass * (index + 1)) as f64 / MAPS.len() as f64) / fights as f64);
        }
        played += pass;
        match (played == fights, context.gauging) {
            (true, true) => return Ok(gauges::of_party(&ratings[0].chosen.battle, None, &everywhere(&ratings))),
            (true, false) => return Ok(report(&ratings, &question, &context)),
            (false, _) if !context.brief => context.publish(report(&ratings, &question, &context)),
            (false, _) => {}
        }
    }
}

/// The wins on all maps together.
fn everywhere(ratings: &[Rating]) -> Tally {
    let sum = |count: fn(&Tally) -> usize| ratings.iter().map(|rating| count(&rating.chosen.tally)).sum();
    Tally { fights: sum(|tally| tally.fights), wins: sum(|tally| tally.wins), ..Tally::default() }
}

fn report(ratings: &[Rating], question: &Question, context: &Context) -> Report {
    let mut sets = RuleSets::new(question.party.rules, context);
    let mut report = Report::default();
    let safe = question.safe_percent / 100.0;
    let is_safe = |patrol: &Patrol| win(patrol).value() >= safe;
    let merit = |rating: &Rating| if is_safe(&rating.chosen) { 1.0 + rating.xp } else { win(&rating.chosen).value() };
    let ranked = odds::sorted_by(ratings.iter().collect(), |one, other| merit(other).total_cmp(&merit(one)));
    let best = ranked[0];

    let mut lead =
        Figure::new("best_win", &say!("Best of the safe maps: {0}", best.name()), &sampled_win(&best.chosen));
    lead = Figure { note: say!("encounters won, simulated"), ..lead.judged() };
    if !is_safe(&best.chosen) {
        lead.label = say!("No map is safe yet. The safest: {0}", best.name());
        lead.tone = if lead.tone == Tone::Good { Tone::Neutral } else { lead.tone };
        // Rounding may show it as the very chance that counts as safe.
        let is_near = win(&best.chosen).value() > safe - 0.005;
        lead =
            lead.noted(say!("just under the {0} that is safe", Say::Percent(question.safe_percent)).only_if(is_near));
    }
    report.lead(lead);
    report.lead(Figure::new("best_xp", &text!("Experience each, in 100 steps"), &best.xp));
    let count = |pick: fn(&Rating) -> &Patrol| {
        let count = ratings.iter().filter(|rating| is_safe(pick(rating))).count();
        Figure::new("safe", &text!("Safe maps"), &count).noted(say!("of {0}", ratings.len()))
    };
    let mut chosen = count(|rating| &rating.chosen);
    sets.contrast(&mut chosen, count(|rating| &rating.other), &[]);
    report.lead(chosen);
    report.tell(party_notes::whose(&question.party));
    report.tell(say!("These are single fights. See the chance to come back with a level.").linked(links::TRIP));
    // Of a party's faults, only those that show where it should go are worth its while.
    party_notes::notices(&question.party, &best.chosen.battle, &best.chosen.tally, &mut report);

    let header = row![text!("Map"), text!("Win"), text!("Somebody dies"), text!("Experience")];
    let order = say!(
        "Safe maps are marked and come first, by the experience for each character in 100 steps if all is won, \
         which is exact. The chances are for one encounter, from {0} rolled on each map.",
        best.chosen.tally.fights
    );
    report.table(Table {
        rows: ranked.iter().map(|rating| rating.row(safe)).collect(),
        sortable: true,
        note: order,
        ..Table::new("maps", &text!("Every map, for your party"), header)
    });
    report.table(overworld(ratings));
    report.step(
        text!("Experience"),
        say!(
            "{0}: {1} an encounter ÷ {2} × 100 steps ÷ {3} between encounters = {4}",
            names::map(best.map()),
            best.chosen.expedition.xp_mean(),
            best.chosen.expedition.characters,
            best.map().steps_per_encounter,
            best.xp
        ),
    );
    patrol::explain(best.chosen.tally.fights, question.seed, &mut report);
    report
}

fn overworld(ratings: &[Rating]) -> Table {
    let columns = 'A'..='E';
    let header = [say!("Row")].into_iter().chain(columns.clone().map(|column| column.to_string().to_say())).collect();
    let mut table = Table::new("overworld", &text!("The overworld: chance to win an encounter"), header);
    table.shade = Some(1.0);
    table.note = say!("North is up. The stronger the colour, the safer. Choose a square to explore it.");
    for row in 1..=4 {
        let square = |column| {
            let rating = ratings.iter().find(|rating| Some(rating.map()) == Map::surface(column, row));
            rating.map_or(Say::Nothing, |rating| sampled_win(&rating.chosen).linked(&rating.link()))
        };
        table.push([formula!("{0}", row)].into_iter().chain(columns.clone().map(square)).collect());
    }
    table
}
