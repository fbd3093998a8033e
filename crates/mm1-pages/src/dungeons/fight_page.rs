//! `mm1/party`: a simulated fight between a party and a group of monsters, and whether to have it.

use super::map::{self, map_input};
use super::packs::{self, MONSTERS};
use super::simulation::{DRAFT_WORK, SEED, fights_input};
use super::{escapes, party_notes};
use crate::combat::gauges;
use crate::combat::sampled::sampled;
use crate::names;
use crate::party::members::{TACTIC, with_party};
use crate::party::{self, Party, lineup, party_spells, rule_set};
use crate::rules::comparison::RuleSets;
use engine::input::{Choice, Group, Input, Optional};
use engine::play;
use engine::report::{Figure, Table, Tone};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, options, paced, row, say, text};
use mm1::combat::battle::{Battle, Ground, Tally};
use mm1::dungeons::encounter::{self, Escapes, Pack};
use mm1::dungeons::map::Map;
use mm1::party::MAX_MEMBERS;
use mm1::rules::Rules;
use odds::{Dice, Distribution, Mass, wilson_interval};
use std::rc::Rc;

const MOST_ROUNDS: usize = 5000;
/// Fights that were rolled to the limit. Each costs as much as a thousand usual ones, so the series stops at this many.
const MOST_ENDLESS: usize = 500;

pub static GROUND: Input<Ground> = Input::choice(
    "ground",
    text!("Ground"),
    options![
        ("corridor", Ground::Corridor, text!("Corridor")),
        ("room", Ground::Room, text!("Open room")),
        ("outdoors", Ground::Outdoors, text!("Outdoors")),
    ],
);
pub static SURPRISED: Input<bool> = Input::flag("surprised", text!("The party is surprised"));
pub static MAP: Optional<&Map> = {
    let choices = |_: &Inputs| [vec![Choice::new(&"", &text!("Nothing"), Say::Nothing)], map::choices()].concat();
    map_input("").picked(choices).optional().edited(step_onto_map)
};
static FIGHTS: Input<usize> = fights_input("20000");

fn step_onto_map(inputs: &mut Inputs, map: Option<&'static Map>) -> Say {
    if let Some(map) = map.filter(|map| map.outdoors != (inputs.get(&GROUND) == Ground::Outdoors)) {
        inputs.set(&GROUND, if map.outdoors { Ground::Outdoors } else { Ground::Corridor });
    }
    inputs.set(&MAP, map);
    Say::Nothing
}

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/party",
    title: text!("Party fight"),
    blurb: text!("Fight or run? Your party against up to fifteen monsters, simulated."),
    things: &[&party::THING],
    groups: with_party![
        Group::new(text!("The fight"), fields![MONSTERS, MAP, GROUND, SURPRISED]),
        rule_set::GROUP,
        party_spells::GROUP,
        Group::new(text!("Simulation"), fields![FIGHTS, SEED]).folded(),
    ],
    key_inputs: fields![MONSTERS, MAP],
    example: "map=SORPIGAL&monsters=5x5",
    run: paced!(run),
};

struct Question {
    party: Party,
    packs: Vec<Pack>,
    map: Option<&'static Map>,
    ground: Ground,
    surprised: bool,
    fights: usize,
    seed: u64,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        Self {
            party: inputs.thing::<Party>().clone(),
            packs: inputs.get(&MONSTERS),
            map: inputs.get(&MAP),
            ground: inputs.get(&GROUND),
            surprised: inputs.get(&SURPRISED),
            fights: inputs.get(&FIGHTS),
            seed: inputs.get(&SEED),
        }
    }
}

/// One rule set's fights so far.
struct Series {
    battle: Battle,
    dice: Dice,
    tally: Tally,
    rounds: Mass,
}

impl Series {
    fn new(question: &Question, rules: Rules) -> Self {
        let mut battle = Battle { surprised: question.surprised, ..question.party.battle(question.ground, rules) };
        battle.face(&question.packs);
        Self { battle, dice: Dice::new(question.seed), tally: Tally::default(), rounds: Mass::default() }
    }

    fn lengths(&self) -> Distribution {
        self.rounds.clone().normalised().unwrap_or(Distribution::constant(0))
    }

    fn figures(&self) -> [Figure; 3] {
        let Tally { fights, wins, .. } = self.tally;
        [
            play::simulated("win", text!("Chance to win"), fights, wins).judged(),
            Figure::new("rounds_mean", &text!("Rounds on average"), &self.lengths().mean()).noted(say!("simulated")),
            party_notes::losing_somebody(&self.tally),
        ]
    }

    /// Returns the work done.
    fn play(&mut self) -> usize {
        let ending = self.battle.fight(&mut self.dice, MOST_ROUNDS, None);
        self.rounds.add_at(ending.rounds, 1.0);
        self.tally.add(&self.battle, &ending)
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs);
    packs::check(&question.packs)?;
    question.party.check_anybody_fights()?;
    let rules = question.party.rules;
    let fights = question.fights;
    let mut chosen = Series::new(&question, rules);
    if context.gauging {
        while chosen.tally.fights < gauges::FIGHTS && chosen.tally.endless < MOST_ENDLESS {
            chosen.dice = chosen.tally.common_dice(0);
            context.pace.spend(chosen.play()).await;
        }
        return Ok(gauges::of_party(&chosen.battle, Some(&chosen.battle.monsters), &chosen.tally));
    }
    let mut other = Series::new(&question, rules.other());
    let mut since_draft = 0;
    for played in 1..=fights {
        let work = chosen.play() + other.play();
        if chosen.tally.endless + other.tally.endless >= MOST_ENDLESS && played < fights {
            let mut report = report(&chosen, &other, &question, &context);
            report.warn(say!("Too many fights never end, so only {0} were played.", played));
            return Ok(report);
        }
        since_draft += work;
        if since_draft > DRAFT_WORK && !context.brief {
            since_draft = 0;
            context.publish(report(&chosen, &other, &question, &context));
        }
        context.pace.reach(played as f64 / fights as f64);
        context.pace.spend(work).await;
    }
    Ok(report(&chosen, &other, &question, &context))
}

fn report(chosen: &Series, other: &Series, question: &Question, context: &Context) -> Report {
    let mut sets = RuleSets::new(question.party.rules, context);
    let mut report = Report::default();
    let Tally { fights, wins, unfinished, .. } = chosen.tally;
    let differing = chosen.battle.differing_rules(&other.battle);
    for (mut figure, other) in chosen.figures().into_iter().zip(other.figures()) {
        sets.contrast(&mut figure, other, &differing);
        report.lead(figure);
    }
    let mut more = fight_or_run(chosen, question, &mut sets, &mut report);
    report.tell(say!("Against: {0}.", packs::in_words(&question.packs)));
    report.tell(party_notes::whose(&question.party));
    report.warn(
        say!("{0} of the fights were still going after {1} rounds, and count as not won.", unfinished, MOST_ROUNDS)
            .only_if(unfinished > 0),
    );
    party_notes::notices(&question.party, &chosen.battle, &chosen.tally, &mut report);

    report.table(who_falls(chosen, &question.party));
    report.chart(sets.chart("rounds", text!("How long the fight lasts"), text!("Rounds"), &chosen.lengths()));
    let (low, high) = wilson_interval(fights as u32, wins as u32);
    more.extend([
        Figure::new("fights", &text!("Fights under each rule set"), &fights),
        Figure::new("win_low", &text!("Chance to win: at least"), &Say::Sampled(low, fights)),
        Figure::new("win_high", &text!("Chance to win: at most"), &Say::Sampled(high, fights)),
    ]);
    report.figures(text!("The simulation, and its 95% interval"), more);

    sets.explain(&mut report);
    report.step(
        text!("Chance to win"),
        say!(
            "{0} wins in {1} rolled fights, with dice number {2}; Wilson’s interval",
            wins,
            fights,
            Say::Plain(question.seed.to_string())
        ),
    );
    party_notes::explain(&mut report);
    report
}

/// Sets the ways out beside the chance to win, if there are any. Returns the figures that made room for them.
fn fight_or_run(chosen: &Series, question: &Question, sets: &mut RuleSets, report: &mut Report) -> Vec<Figure> {
    let Some(map) = question.map else {
        report.tell(say!("Choose the map to see whether you can retreat, bribe or surrender."));
        return Vec::new();
    };
    let (packs, characters) = (&question.packs, chosen.battle.members.len());
    let ways = |rules| Escapes::against(packs, characters, map, rules);
    let (advice, why) = if chosen.battle.surprised {
        (say!("Fight."), say!("A surprised party has no choice. The ways out hold only when it is not surprised."))
    } else {
        escapes::advice(ways(sets.rules), &chosen.tally)
    };
    let win = &mut report.headline[0];
    // A fight to run from is not good news.
    if win.tone == Tone::Good && !escapes::is_worth_fighting(&chosen.tally) {
        win.tone = Tone::Neutral;
    }
    report.tell(Say::list(" ", row![advice.marked_if(true), why]));
    report.warn(
        say!("The ground is “{0}”, which {1} does not have.", GROUND.label_of(question.ground), names::map(map))
            .only_if(map.outdoors != (chosen.battle.ground == Ground::Outdoors)),
    );
    let leader =
        encounter::leader(packs, sets.rules).map(|leader| formula!("{0}, {1}", leader.name, leader.retreat_percent));
    escapes::explain(map, leader.unwrap_or_default(), report);
    let mut ways_out = sets.figures(&|rules| escapes::figures(ways(rules)));
    let rounds = std::mem::replace(&mut report.headline[1], ways_out.remove(0));
    report.headline.swap(1, 2);
    report.figures(text!("Other ways out"), ways_out);
    vec![rounds]
}

fn who_falls(chosen: &Series, party: &Party) -> Table {
    let header = row![text!("Character"), TACTIC.label, text!("Falls"), text!("Dies")];
    let mut table = Table::new("party", &text!("Who falls (simulated)"), header);
    for (place, (fighter, member)) in party.fighters().iter().zip(&chosen.battle.members).enumerate() {
        let share = |key: &str, count: fn(&Tally) -> [usize; MAX_MEMBERS]| {
            Say::result(&format!("{key}@{}", fighter.number), &sampled(&chosen.tally, count(&chosen.tally)[place]))
        };
        let tactic = lineup::tactic_in(&chosen.battle, member);
        table.push(row![
            fighter.title(),
            tactic,
            share("falls", |tally| tally.fallen),
            share("dies", |tally| tally.died)
        ]);
    }
    table
}
