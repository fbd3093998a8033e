//! `l2/enchant`: the scrolls and items that an enchant takes.

use super::climb::Climb;
use super::parameters::{self, FROM, ITEM, SCROLL, TO};
use super::plan::{self, step_name};
use super::rates::{self, failure};
use super::value::{Scrolls, Upgrade};
use super::{prices, shopping, upgrade};
use crate::luck::character::{self, Luck};
use crate::luck::roll::{explain_attempt, explain_luck};
use crate::names::scroll_name;
use crate::server::{self, enchant_rates, version};
use engine::input::number::Range;
use engine::input::{Group, Input, Problem};
use engine::play::{self, Playing, Rolled, Simulation};
use engine::report::{Chart, Figure, Style, Table};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, paced, row, say, text};
use lineage2::luck::Event;
use lineage2::upgrades::enchant::{Means, Run, Step};
use lineage2::upgrades::scroll::{GIANT_GAINS, Scroll};
use lineage2::upgrades::shopping::shopping_list;
use odds::{Chance, Dice, Pace, Waiting};
use std::rc::Rc;

static BUDGET: Input<f64> = Input::number(
    "budget",
    text!("Budget, in scrolls"),
    Range { shorthand: true, ..Range::whole(0, 1_000_000_000) },
    "100",
);

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/enchant",
    title: text!("Enchant"),
    blurb: text!("How many scrolls and items a target takes, and the cheapest way there."),
    things: &[&server::THING, &character::THING, &upgrade::THING],
    groups: &[
        crate::edition::GROUP,
        version::GROUP,
        version::LUCK,
        enchant_rates::FILES,
        enchant_rates::CUSTOM_GROUP,
        enchant_rates::SCROLLS,
        parameters::ITEM_GROUP,
        parameters::GOAL,
        Group::new(text!("Budget"), fields![BUDGET]),
        prices::OF_ITEM.when(wants_cheapest),
        prices::OF_SCROLLS.when(wants_cheapest),
        character::GROUP,
        server::tables::GROUP,
        play::GROUP,
    ],
    key_inputs: fields![ITEM, FROM, SCROLL, TO],
    example: "",
    run: paced!(run),
};

fn wants_cheapest(_: &Group, inputs: &Inputs) -> bool {
    inputs.get(&SCROLL) == Scrolls::Cheapest
}

struct Question {
    climb: Climb,
    upgrade: Upgrade,
    character: Luck,
    /// In scrolls.
    budget: f64,
    playing: Playing,
}

impl Question {
    fn read(inputs: &Inputs) -> Result<Self, Problem> {
        let upgrade = inputs.thing::<Upgrade>().clone();
        let climb = Climb::of_upgrade(inputs.thing(), &upgrade)?;
        Ok(Self {
            climb,
            upgrade,
            character: Luck::read(inputs),
            budget: inputs.get(&BUDGET),
            playing: Playing::read(inputs),
        })
    }
}

struct Solved {
    run: Run,
    means: Means,
    waiting: Waiting,
    /// The scrolls that are enough for half of players, for 90% and for 99%.
    median: f64,
    p90: f64,
    p99: f64,
}

impl Solved {
    /// Each percent of players, with the scrolls that are enough for them.
    fn totals(&self) -> [(i32, f64); 3] {
        [(50, self.median), (90, self.p90), (99, self.p99)]
    }
}

async fn solve(run: Run, budget: f64, pace: &Pace) -> Solved {
    let waiting = Waiting::new(run.chain(), run.from, budget, pace).await;
    let [median, p90, p99] = [0.5, 0.9, 0.99].map(|share| waiting.percentile(share));
    Solved { means: run.means(), median, p90, p99, waiting, run }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let Question { climb, upgrade, character, budget, playing } = Question::read(&inputs)?;
    let mut report = Report::default();
    let luck = explain_luck(&character, Event::Enchant, &mut report);
    let run = match upgrade.scrolls {
        Scrolls::Only(scroll) => climb.run(scroll, upgrade.stone, luck),
        Scrolls::Cheapest => plan::advise(&climb, &upgrade, &character, &context, &mut report).await,
    };
    // The means take a small part of the time that the budgets do.
    let means = run.means();
    let quick = [("scrolls", means.scrolls), ("risky_scrolls", means.risky_scrolls), ("items", means.items)];
    if let Some((name, mean)) = quick.into_iter().find(|(name, _)| context.wants_only(name)) {
        return Ok(Report { headline: vec![Figure::new(name, &Say::Nothing, &Say::Rounded(mean))], ..report });
    }
    let yours = solve(run, budget, &context.pace).await;
    for (percent, scrolls) in yours.totals() {
        let name = format!("scrolls_p{percent}");
        if context.wants_only(&name) {
            let label = say!("Scrolls of all kinds that are enough for {0} of players", Say::Percent(percent.into()));
            return Ok(Report { headline: vec![Figure::new(&name, &label, &scrolls)], ..report });
        }
    }
    let luckless = if luck.is_never() {
        None
    } else {
        Some(solve(Run { luck: Chance::NEVER, ..yours.run.clone() }, budget, &context.pace).await)
    };
    figures(&yours, luckless.as_ref(), budget, &mut report);
    report.table(steps_table(&yours.run).narrow());
    report.table(totals_table(&yours, luckless.as_ref()));
    // A cell of a table wants one result, and the shopping list takes longer than all the others.
    if report.results().iter().any(|(name, _)| context.wants_only(name)) {
        return Ok(report);
    }
    what_to_bring(&yours, upgrade.scrolls == Scrolls::Cheapest, &context.pace, &mut report).await;
    rates::notices(&climb, luck, &mut report);
    report.warn(rates::lacking_in_run(climb.version, &yours.run));
    if !context.brief {
        curve(&yours, luckless.as_ref(), budget, &mut report);
    }
    explain(&yours, &mut report);
    let game = Simulation {
        roll: &|dice, most, log| roll(&yours.run, dice, most, log),
        steps_label: text!("Scrolls"),
        winning: None,
        mean_steps: yours.means.scrolls,
        over_within: &|scrolls| yours.waiting.within(scrolls).value(),
        longest: yours.p99,
    };
    play::play(&mut report, game, playing, &context).await;
    Ok(report)
}

fn figures(yours: &Solved, luckless: Option<&Solved>, budget: f64, report: &mut Report) {
    let target = yours.run.steps.len();
    let figure = |name: &str, label: Say, value: &dyn Fn(&Solved) -> Say| Figure {
        other: luckless.map_or(Say::Nothing, |luckless| {
            say!("Without luck: {0}", Say::result(&[name, "@no_luck"].concat(), &value(luckless)))
        }),
        ..Figure::new(name, &label, &value(yours))
    };
    let mut all = vec![
        figure("scrolls", say!("Scrolls on average"), &|solved| Say::Rounded(solved.means.scrolls)),
        figure("within_budget", say!("To +{0} within {1} {1|scroll|scrolls}", target, budget), &|solved| {
            Say::Chance(solved.waiting.within(budget))
        }),
        figure("one_run", say!("With no failure at all"), &|solved| Say::Chance(solved.run.unbroken(target))),
        figure("risky_scrolls", say!("Risky scrolls on average"), &|solved| Say::Rounded(solved.means.risky_scrolls)),
        figure("items", say!("Items used on average, counting yours"), &|solved| Say::Rounded(solved.means.items)),
    ];
    if report.headline.is_empty() {
        report.headline = all.drain(..2).collect();
    }
    report.figures(text!("Scrolls and items"), all);
}

/// The shopping list is the answer. A plan has it as a table.
async fn what_to_bring(yours: &Solved, has_plan: bool, pace: &Pace, report: &mut Report) {
    let target = yours.run.steps.len();
    if !yours.means.scrolls.is_finite() {
        return report.tell(say!("A step has a 0% chance, so a run may never reach +{0}.", target));
    }
    if has_plan {
        return;
    }
    let list = shopping_list(&yours.run, 0.9, pace).await;
    let Some((&(first, count), others)) = list.split_first() else { return };
    let label = if yours.run.unbroken(target).is_certain() {
        report.tell(say!("No step to +{0} can fail.", target));
        say!("{0} for +{1}", shopping::name(first), target)
    } else {
        report.tell(say!("Half of players use {0} {0|scroll|scrolls} or fewer in all.", yours.median));
        say!("{0} for +{1}, nine times in ten", shopping::name(first), target)
    };
    let others = Say::list(", ", others.iter().map(|&(supply, count)| shopping::counted(supply, count)).collect());
    let note = say!("and {0}", others).only_if(!others.is_nothing());
    report.headline.insert(0, Figure::new("bring", &label, &count).noted(note));
}

fn totals_table(yours: &Solved, luckless: Option<&Solved>) -> Table {
    let header = row![text!("Share of players"), text!("Use at most"), text!("Without luck")];
    let mut table = Table::new("totals", &text!("Scrolls used, all kinds together"), header);
    for (place, (percent, scrolls)) in yours.totals().into_iter().enumerate() {
        let name = format!("scrolls_p{percent}");
        let without_luck = |luckless: &Solved| Say::result(&format!("{name}@no_luck"), &luckless.totals()[place].1);
        table.push(row![
            Say::Percent(percent.into()),
            Say::result(&name, &scrolls),
            luckless.map_or(Say::Nothing, without_luck)
        ]);
    }
    table.note = say!("This is no shopping list: one kind of scroll, or the spare items, may run out first.");
    table.folded = true;
    table.without_empty_columns().narrow()
}

fn steps_table(run: &Run) -> Table {
    let header = row![text!(enchant: "Step"), SCROLL.label, text!("Rate"), text!("With luck"), text!("Cumulative")];
    let mut table = Table::new("steps", &text!("Step by step"), header);
    for (level, step) in run.steps.iter().enumerate() {
        let scroll = Say::Text(scroll_name(step.scroll)).aside(say!("with a stone").only_if(step.stone.is_some()));
        let cumulative = Say::Chance(run.unbroken(level + 1)).only_if(level >= run.from);
        table.push(row![
            step_name(level, level + 1),
            scroll,
            step.rate_with_stone(),
            Say::Chance(step.success(run.luck)).only_if(!run.luck.is_never()),
            cumulative
        ]);
    }
    // Where every risky step is alike, the form already says how.
    let mut risky = run.steps.iter().filter(|step| !step.is_safe()).map(|step| (step.scroll, step.stone));
    if risky.next().is_none_or(|first| risky.all(|other| other == first)) {
        for row in table.rows.iter_mut().chain([&mut table.header]) {
            row.remove(1);
        }
    }
    table.note =
        say!("Cumulative: from +{0} to this level with no failure. Safe steps take a normal scroll.", run.from);
    table.without_empty_columns()
}

fn curve(yours: &Solved, luckless: Option<&Solved>, budget: f64, report: &mut Report) {
    let last = [yours.median, yours.p90, yours.p99].into_iter().rfind(|scrolls| scrolls.is_finite()).unwrap_or(budget);
    let mut chart = Chart::spanning("budget", text!("Chance within a budget"), text!("Scrolls"), 0.0, last.max(4.0));
    chart.marker = Some(budget);
    for (name, solved) in [(text!("You"), Some(yours)), (text!("Without luck"), luckless)] {
        if let Some(solved) = solved {
            chart.add(&name, Style::Line, &|scrolls| Say::Chance(solved.waiting.within(scrolls)));
        }
    }
    report.chart(chart);
}

fn explain(yours: &Solved, report: &mut Report) {
    let run = &yours.run;
    let risky: Vec<&Step> = run.steps[run.from..].iter().filter(|step| !step.is_safe()).collect();
    let Some(first) = risky.first() else {
        return report.step(
            text!("Safe steps"),
            say!("every step is at 100%, so each takes one scroll and luck changes nothing"),
        );
    };
    explain_attempt(run.luck, first.rate_with_stone(), report);
    report.step(text!("On failure"), failure(first.scroll));
    let product = Say::list(" × ", risky.iter().map(|step| Say::Chance(step.success(run.luck))).collect());
    report.step(
        text!("No failure at all"),
        if risky.iter().any(|step| step.scroll == Scroll::Giant) {
            let [one, two, three] = GIANT_GAINS.map(|percent| Say::Percent(percent.into()));
            say!(
                "a giant’s scroll adds 1, 2 or 3 in {0}, {1} and {2} of successes; all paths sum to {3}",
                one,
                two,
                three,
                run.unbroken(run.steps.len())
            )
        } else {
            formula!("{0} = {1}", product, run.unbroken(run.steps.len()))
        },
    );
    report.step(
        text!("Mean scrolls"),
        say!(
            "E(level) = 1 + chance × E(after success) + (1 − chance) × E(after failure), with E(+{0}) = 0; so E(+{1}) \
             = {2}",
            run.steps.len(),
            run.from,
            yours.means.scrolls
        ),
    );
    report.step(
        text!("Budgets"),
        say!(
            "the same chain is followed scroll by scroll, with no sampling; a budget is the smallest count that \
             reaches its chance"
        ),
    );
}

fn roll(run: &Run, dice: &mut Dice, most: usize, mut log: Option<&mut Vec<Say>>) -> Rolled {
    let mut level = run.from;
    for steps in 1..=most {
        let attempt = run.roll(level, dice);
        if let Some(log) = &mut log {
            let outcome = match attempt {
                _ if attempt.lucky => say!("luck forces success"),
                _ if attempt.succeeded => say!("success"),
                _ => say!("failure: {0}", failure(run.steps[level].scroll)),
            };
            log.push(formula!("{0}, {1}", step_name(level, attempt.level), outcome));
        }
        level = attempt.level;
        if level >= run.steps.len() {
            return Rolled { steps, won: Some(true) };
        }
    }
    Rolled { steps: most, won: None }
}
