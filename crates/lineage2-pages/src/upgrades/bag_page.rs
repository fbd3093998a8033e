//! `l2/bag`: the best chance with what the player owns, move by move.

use super::climb::Climb;
use super::parameters::{self, fit, has_late_scrolls};
use super::plan::step_name;
use super::prices::{self, scroll_item};
use super::{rates, upgrade};
use crate::limits::MAX_ATTEMPTS;
use crate::luck::character::{self, Luck};
use crate::luck::roll::{explain_attempt, explain_luck};
use crate::names::item_name;
use crate::server::custom_rates::MAX_STEPS;
use crate::server::{self, enchant_rates, version};
use engine::input::number::Range;
use engine::input::{Group, Input, Problem, Spelling, joined};
use engine::report::{Figure, Outcome, Prompt, Table, Tone};
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, Text, fields, formula, paced, row, say, text};
use lineage2::luck::Event;
use lineage2::server::version::Version;
use lineage2::upgrades::bag::{Advice, Bag, Goal, MOST_STATES, Move, Search};
use lineage2::upgrades::scroll::Scroll;
use odds::{Chance, Pace};
use std::rc::Rc;

const MAX_COPIES: usize = 100;
const MOST_MOVES_SHOWN: usize = 10;
/// What adds a smaller share of the chance is not worth a row.
const LEAST_GAIN: f64 = 1e-4;

static COPIES: Input<Vec<usize>> = {
    let describe = |copies: &Vec<usize>, _: &Inputs| {
        let levels = Say::list(", ", copies.iter().map(|level| formula!("+{0}", *level)).collect());
        say!(copies: "at {0}", levels).only_if(!levels.is_nothing())
    };
    let spelling = Spelling { read: |text, _| copies(text), write: |copies| joined(copies), describe };
    Input::spelled("copies", text!("My copies, by level"), spelling, "")
        .narrow()
        .written("up to 100 enchant levels, each 0 to 50")
};

static TO: Input<usize> = parameters::target();
static STONE: Input<f64> = parameters::stone().when(|inputs| has_late_scrolls(inputs) || inputs.get(&STONE) > 0.0);

const fn have(name: &'static str, label: Text) -> Input<usize> {
    Input::count(name, label, 0, MAX_ATTEMPTS, "0")
}

static NORMAL: Input<usize> = have("have_normal", text!("Normal scrolls"));
static BLESSED: Input<usize> = have("have_blessed", text!("Blessed scrolls"));
static ANCIENT: Input<usize> =
    have("have_ancient", text!("Ancient scrolls")).when(|inputs| has_late_scrolls(inputs) || inputs.get(&ANCIENT) > 0);
static GIANT: Input<usize> =
    have("have_giant", text!("Giant’s scrolls")).when(|inputs| has_late_scrolls(inputs) || inputs.get(&GIANT) > 0);
static DROP_ONE: Input<usize> = have("have_drop_one", text!("Drop-one scrolls"))
    .when(|inputs| has_late_scrolls(inputs) || inputs.get(&DROP_ONE) > 0);
static STONES: Input<usize> =
    have("have_stones", text!("Lucky stones")).when(|inputs| has_late_scrolls(inputs) || inputs.get(&STONES) > 0);
/// In the order of [`Scroll::KINDS`].
static SCROLLS: [&Input<usize>; 5] = [&NORMAL, &BLESSED, &ANCIENT, &GIANT, &DROP_ONE];

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/bag",
    title: text!("With what I own"),
    blurb: text!("The best chance with your own copies and scrolls, and the next move."),
    things: &[&server::THING, &character::THING, &upgrade::THING],
    groups: &[
        crate::edition::GROUP,
        Group::new(
            text!("More in my bag"),
            fields![COPIES, TO, NORMAL, BLESSED, ANCIENT, GIANT, DROP_ONE, STONES, STONE],
        )
        .follows(fit_target),
        version::GROUP,
        version::LUCK,
        enchant_rates::FILES,
        enchant_rates::CUSTOM_GROUP,
        enchant_rates::SCROLLS,
        parameters::ITEM_GROUP,
        character::GROUP,
        server::tables::GROUP,
    ],
    key_inputs: fields![COPIES, TO, NORMAL, BLESSED],
    example: "copies=5,5,5&to=8&have_normal=40&have_blessed=6",
    run: paced!(run),
};

fn copies(text: &str) -> Result<Vec<usize>, Say> {
    let entries = text.split([',', ';', '+', ' ', '\t', '\n']).filter(|entry| !entry.is_empty());
    if entries.clone().count() > MAX_COPIES {
        return Err(say!("list at most {0} copies.", MAX_COPIES));
    }
    entries.map(|entry| Range::whole(0, MAX_STEPS).read(entry).map(|level| level as usize)).collect()
}

/// Another item or version may end at a lower level.
fn fit_target(inputs: &mut Inputs, before: &Inputs) {
    if fit(inputs) != fit(before) {
        inputs.set(&TO, fit(inputs).target(inputs.get(&TO)));
    }
}

struct Question {
    climb: Climb,
    character: Luck,
    bag: Bag,
    /// The points that a lucky stone adds.
    stone: f64,
}

impl Question {
    fn read(inputs: &Inputs) -> Result<Self, Problem> {
        let scrolls = SCROLLS.map(|input| inputs.get(input));
        Ok(Self {
            climb: Climb::new(inputs.thing(), inputs.thing(), 0, inputs.get(&TO))?,
            character: Luck::read(inputs),
            bag: Bag { copies: inputs.get(&COPIES), scrolls, stones: inputs.get(&STONES) },
            stone: inputs.get(&STONE),
        })
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let Question { climb, character, bag, stone } = Question::read(&inputs)?;
    let mut report = Report::default();
    let luck = explain_luck(&character, Event::Enchant, &mut report);
    rates::notices(&climb, luck, &mut report);
    report.warn(rates::lacking_but_counted(climb.version, |scroll| bag.count(scroll) > 0, bag.stones > 0));
    let goal = Goal { ladder: climb.ladder, stone, luck };
    let extras = one_more(&bag, &goal, climb.version);
    context.pace.stage(0, if context.brief { 1 } else { 1 + extras.len() });
    let advice = goal.advise(&bag, &context.pace).await;

    let label = match advice.search {
        Search::Every => say!("Best chance of +{0}", goal.target()),
        _ => say!("Chance of +{0}: at least", goal.target()),
    };
    let item = item_name(&climb.item).only_if(climb.version != Version::Custom);
    report.lead(Figure::new("best", &label, &advice.best).judged().noted(item));
    report.warn(limit(advice.search));
    report.warn(
        say!("You have stones, but they add 0 points. Enter what a stone adds.")
            .only_if(bag.stones > 0 && goal.stone == 0.0),
    );
    explain(&advice, &goal, &mut report);
    let Some(&(next, _)) = advice.moves.first() else {
        report.tell(ending(&bag, &advice, &goal));
        return Ok(report);
    };
    report.prompt = Some(prompt(next, &bag, &goal));
    report.table(first_moves(&advice, &goal));
    // Past the limit, one more scroll changes less than the answer may be off by.
    if !context.brief && advice.search == Search::Every {
        context.publish(report.clone());
        let table = gains(extras, &advice, &goal, &context.pace).await;
        if !table.rows.is_empty() {
            report.table(table);
        }
    }
    Ok(report)
}

fn limit(search: Search) -> Say {
    match search {
        Search::Every => Say::Nothing,
        Search::HighestFirst => say!(
            "This bag has too many states to try every way (the limit is {0}), so the highest copy is always played \
             first. The best chance may be a little higher.",
            MOST_STATES
        ),
        Search::Part => say!(
            "This bag has too many states (the limit is {0}), so only a part of it is counted. The best chance may be higher.",
            MOST_STATES
        ),
    }
}

fn ending(bag: &Bag, advice: &Advice, goal: &Goal) -> Say {
    if advice.best.is_certain() {
        say!("You have a +{0}. Congratulations!", goal.target()).marked_if(true)
    } else if bag.copies.is_empty() {
        say!("There is no copy to enchant. List the levels of those that you own.")
    } else {
        say!("These scrolls cannot bring any copy to +{0}. Keep what you have, or get more.", goal.target())
    }
}

fn in_words(made: Move) -> Say {
    let stone = say!(", with a stone").only_if(made.stone);
    formula!("{0}: {1}{2}", step_name(made.level, made.level + 1), scroll_item(made.scroll), stone)
}

fn prompt(next: Move, bag: &Bag, goal: &Goal) -> Prompt {
    let success = goal.success(next);
    let outcome = |label: Say, gain: Option<usize>, told: Say| {
        let after = bag.after(next, gain);
        let mut changes = Link::default().with(COPIES.name, &joined(&after.copies));
        changes.set(SCROLLS[next.scroll as usize].name, &after.count(next.scroll).to_string());
        changes.set(STONES.name, &after.stones.to_string());
        Outcome { label, tone: if gain.is_some() { Tone::Good } else { Tone::Bad }, changes, told }
    };
    let won = |(gain, _): (usize, f64)| {
        let reached = next.level + gain;
        let label = if next.scroll == Scroll::Giant { say!("Success: +{0}", reached) } else { say!("Success") };
        outcome(label, Some(gain), say!("Success: the +{0} is now +{1}.", next.level, reached))
    };
    let lost = if next.scroll.destroys() {
        say!("Failure: the +{0} is destroyed.", next.level)
    } else {
        say!("Failure: the +{0} is now +{1}.", next.level, next.scroll.level_after_failure(next.level, next.floor))
    };
    let mut outcomes: Vec<Outcome> = next.scroll.gains().map(won).collect();
    if !success.is_certain() {
        outcomes.push(outcome(say!("Failure"), None, lost));
    }
    Prompt { words: say!("Next: {0}. It succeeds with {1}.", in_words(next).marked_if(true), success), outcomes }
}

fn first_moves(advice: &Advice, goal: &Goal) -> Table {
    let header = row![text!("Move"), text!("Succeeds"), say!("Chance of +{0}", goal.target())];
    let mut table = Table::new("moves", &text!("Every next move, best first"), header);
    for &(made, chance) in &advice.moves {
        table.push(row![in_words(made), goal.success(made), chance]);
    }
    table.note = say!("Each chance assumes the best play after that move.");
    table.folded = table.rows.len() > MOST_MOVES_SHOWN;
    table.narrow()
}

/// Each thing that the player might add in this version, and the bag with it.
fn one_more(bag: &Bag, goal: &Goal, version: Version) -> Vec<(Say, Bag)> {
    let with = |name: Say, add: &dyn Fn(&mut Bag)| {
        let mut more = bag.clone();
        add(&mut more);
        (name, more)
    };
    let mut all = Vec::new();
    for scroll in Scroll::KINDS.into_iter().filter(|&scroll| version.has_scroll(scroll)) {
        all.push(with(scroll_item(scroll), &|bag| bag.scrolls[scroll as usize] += 1));
    }
    if goal.stone > 0.0 && version.has_late_scrolls() {
        all.push(with(Say::Text(prices::STONE.label), &|bag| bag.stones += 1));
    }
    all.push(with(say!("A copy at +0"), &|bag| bag.copies.push(0)));
    all
}

async fn gains(extras: Vec<(Say, Bag)>, advice: &Advice, goal: &Goal, pace: &Pace) -> Table {
    let header = row![text!("One more"), say!("Chance of +{0}", goal.target()), text!("Points added")];
    let mut table = Table::new("one_more", &text!("What one more would add"), header);
    let stages = 1 + extras.len();
    let mut rows = Vec::new();
    for (index, (name, more)) in extras.into_iter().enumerate() {
        pace.stage(1 + index, stages);
        let with = goal.advise(&more, pace).await;
        // The extra thing can always be left in the bag.
        let best = if with.best.value() > advice.best.value() { with.best } else { advice.best };
        let bound = say!("at least").only_if(with.search != Search::Every);
        let points = ((best.value() - advice.best.value()) * 1e4).round() / 100.0;
        if best.value() > advice.best.value() * (1.0 + LEAST_GAIN) {
            rows.push((best.value(), row![name, Say::Chance(best).aside(bound), Say::Signed(points)]));
        }
    }
    table.rows =
        odds::sorted_by(rows, |one, other| other.0.total_cmp(&one.0)).into_iter().map(|(_, row)| row).collect();
    table.narrow()
}

fn explain(advice: &Advice, goal: &Goal, report: &mut Report) {
    if let Some(&(next, _)) = advice.moves.first() {
        let points = if next.stone { goal.stone } else { 0.0 };
        explain_attempt(goal.luck, Chance::percent(goal.ladder.rate(next.scroll, next.level) + points), report);
    }
    report.step(
        text!("The best chance"),
        say!(
            "best(bag) = the greatest, over copies, scrolls and stones, of chance × best(after success) + (1 − \
             chance) × best(after failure). Solving {0} {0|state|states} of the bag gives {1}",
            advice.states,
            advice.best
        ),
    );
    report
        .step(text!("Nothing is bought"), say!("a destroyed copy is gone, and any scroll may be spent on a safe step"));
}
