//! `l2/compound`: how many low jewels make a high one.

use super::rates::{fractions_warning, unofficial};
use crate::server::custom_rates::MAX_STEPS;
use crate::server::{self, Server, jewels};
use engine::input::{Group, Input, Problem};
use engine::report::{Chart, Figure, Series, Style, Table};
use engine::{Answer, Calculator, Context, Inputs, Last, Report, Say, fields, formula, paced, row, say, text};
use lineage2::upgrades::compound::{Compounding, Way};
use lineage2::upgrades::jewels::Jewels;
use odds::{Chance, Pace};
use std::rc::Rc;

const MAX_OWNED: i32 = 1_000_000;
/// Following a level takes work in proportion to the items of the next. Past this many of those, counts are found at a
/// higher level and scaled down: so many are then needed that the cost of each hardly matters.
const MOST_MADE: f64 = 12_000.0;
/// Keeps a count within 32 bits.
const MOST_OWNED: f64 = 1e8;
const SHARES: [i32; 3] = [50, 90, 99];

static FROM: Input<usize> = Input::count("from", text!("From level"), 1, MAX_STEPS, "1");
static TO: Input<usize> = Input::count("to", text!("To level"), 2, MAX_STEPS + 1, "5");
static HAVE: Input<usize> = Input::count("have", text!("I have"), 0, MAX_OWNED, "0");
static LOSE_BOTH: Input<bool> =
    Input::flag("lose_both", text!("A failure destroys both")).when(|inputs| !inputs.get(&CATALYST));
static CATALYST: Input<bool> = Input::flag("catalyst", text!("One item and a catalyst make an attempt"));

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/compound",
    title: text!("Compounding"),
    blurb: text!("How many low jewels make a high one, and the chance with what you have."),
    things: &[&server::THING],
    groups: &[
        crate::edition::GROUP,
        jewels::GROUP,
        Group::new(text!("What a failure costs"), fields![FROM, TO, HAVE, CATALYST, LOSE_BOTH]).follows(fit),
    ],
    key_inputs: fields![FROM, TO, jewels::KIND, HAVE, jewels::PERCENTS],
    example: "have=500",
    run: paced!(run),
};

/// Another kind may end at a lower level.
fn fit(inputs: &mut Inputs, before: &Inputs) {
    if inputs.get(&jewels::KIND) != before.get(&jewels::KIND) {
        inputs.set(&TO, inputs.get(&TO).min(inputs.thing::<Server>().jewel_rates().len() + 1));
    }
}

struct Question {
    jewels: Jewels,
    from: usize,
    to: usize,
    /// The percents of the steps between those levels.
    steps: Vec<f64>,
    /// Items of level `from`.
    have: usize,
    way: Way,
}

impl Question {
    fn read(inputs: &Inputs) -> Result<Self, Problem> {
        let server = inputs.thing::<Server>();
        let (from, to) = (inputs.get(&FROM), inputs.get(&TO));
        let steps = steps_between(&server.jewel_rates(), from, to)?;
        let way = match (inputs.get(&CATALYST), inputs.get(&LOSE_BOTH)) {
            (true, _) => Way::Catalyst,
            (false, true) => Way::LoseBoth,
            (false, false) => Way::LoseOne,
        };
        Ok(Self { jewels: server.jewels(), from, to, steps, have: inputs.get(&HAVE), way })
    }
}

fn steps_between(percents: &[f64], from: usize, to: usize) -> Result<Vec<f64>, Problem> {
    let top = percents.len() + 1;
    if percents.is_empty() {
        Err(jewels::PERCENTS.problem(say!("it is empty. List a percent from 0 to 100 for each step.")))
    } else if from >= top {
        Err(FROM.problem(say!("these rates end at level {0}. Enter a whole number from 1 to {1}.", top, top - 1)))
    } else if to <= from || to > top {
        Err(TO.problem(say!(
            "the target must be above the start and within these rates. Enter a whole number from {0} to {1}.",
            from + 1,
            top
        )))
    } else {
        Ok(percents[from - 1..to - 1].to_vec())
    }
}

/// The count that is needed, from the lowest level at which it can be followed exactly.
struct Needed {
    upper: Compounding,
    /// The mean cost of one item of that level.
    scale: f64,
}

impl Needed {
    fn new(steps: &[f64], way: Way) -> Self {
        let from = |first: usize| Compounding::new(&steps[first..], way);
        let can_follow = |&first: &usize| from(first + 1).mean() <= MOST_MADE && from(first).mean() <= MOST_OWNED;
        let first = (0..steps.len()).find(can_follow).unwrap_or(steps.len() - 1);
        Self { upper: from(first), scale: Compounding::new(&steps[..first], way).mean() }
    }

    async fn enough(&mut self, share: f64, pace: &Pace) -> f64 {
        (self.upper.enough(share, pace).await * self.scale).round()
    }

    async fn curve(&mut self, last: f64, pace: &Pace) -> Chart {
        let title = text!("Chance with so many");
        let mut chart = Chart::spanning("counts", title, text!("Items owned"), 0.0, last);
        let mut values = Vec::new();
        for count in &chart.points {
            values.push(Say::Chance(self.upper.within((count / self.scale) as usize, pace).await));
        }
        chart.series.push(Series { name: Say::Text(chart.y_label), style: Style::Line, values });
        chart
    }
}

#[derive(Clone)]
struct Counts {
    /// For each of [`SHARES`].
    counts: [f64; 3],
    is_rough: bool,
    /// Nothing if the job is brief.
    curve: Option<Chart>,
}

thread_local! {
    /// They do not depend on what is owned, which is what a player types.
    static LAST: Last<(Vec<f64>, Way, bool), Counts> = Last::default();
}

async fn counts(steps: &[f64], way: Way, context: &Context) -> Counts {
    let question = (steps.to_vec(), way, context.brief);
    if let Some(known) = LAST.with(|last| last.get(&question)) {
        return known;
    }
    let mut needed = Needed::new(steps, way);
    let mut counts = [0.0; 3];
    for (count, percent) in counts.iter_mut().zip(SHARES) {
        *count = needed.enough(f64::from(percent) / 100.0, &context.pace).await;
    }
    let curve = if context.brief { None } else { Some(needed.curve(counts[2], &context.pace).await) };
    let answer = Counts { counts, is_rough: needed.scale > 1.0, curve };
    LAST.with(|last| last.set(question, answer.clone()));
    answer
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let (question, pace) = (Question::read(&inputs)?, &context.pace);
    let Question { from, to, ref steps, have, way, .. } = question;
    let mut report = Report::default();
    let mut all = Compounding::new(steps, way);
    report.lead(Figure::new(
        "items_mean",
        &say!("Level {0} items for one of level {1}, on average", from, to),
        &all.mean(),
    ));
    context.publish(report.clone());
    let within = all.within(have, pace).await;
    report.lead(Figure::new("within", &say!("Level {0} from your {1}", to, have), &within));
    if way == Way::Catalyst {
        report.lead(Figure::new("catalysts_mean", &text!("Catalysts on average"), &all.attempts()));
    }

    if all.mean().is_finite() {
        context.publish(report.clone());
        let Counts { counts, is_rough, curve } = counts(steps, way, &context).await;
        let figure = |(count, percent): (&f64, i32)| {
            let label = say!("To be {0} sure", Say::Percent(percent.into()));
            Figure::new(&format!("items_p{percent}"), &label, count).noted(say!("approximate").only_if(is_rough))
        };
        report.tell(say!(
            "To be 90% sure of level {0}, gather {1} of level {2}. Half of players need {3} or fewer.",
            to,
            counts[1],
            from,
            counts[0]
        ));
        report.warn(
            say!(
                "So many are needed that the counts and the curve take the lowest levels at their mean cost. The mean \
                 and your own chance are exact."
            )
            .only_if(is_rough),
        );
        report.figures(text!("Items needed"), counts.iter().zip(SHARES).map(figure).collect());
        if let Some(curve) = curve {
            report.chart(Chart { marker: Some(have as f64), ..curve });
        }
    } else {
        report.tell(say!("A step has a 0% chance, so level {0} cannot be made.", to));
    }
    if !context.brief {
        report.table(by_level(&question, within, pace).await);
    }
    if question.jewels == Jewels::Custom {
        report.warn(fractions_warning(steps));
    } else {
        report.caveat(unofficial(jewels::name(question.jewels)));
    }
    explain(&all, steps.len(), way, &mut report);
    Ok(report)
}

async fn by_level(question: &Question, at_top: Chance, pace: &Pace) -> Table {
    let Question { from, ref steps, have, way, .. } = *question;
    let header =
        row![text!("Level"), text!("Rate"), say!("Level {0} items, on average", from), say!("Chance from {0}", have)];
    let mut table = Table::new("levels", &text!("By level"), header);
    for count in 1..=steps.len() {
        let mut so_far = Compounding::new(&steps[..count], way);
        let within = if count == steps.len() { at_top } else { so_far.within(have, pace).await };
        table.push(row![from + count, Chance::percent(steps[count - 1]), Say::Rounded(so_far.mean()), within]);
    }
    table.narrow()
}

fn explain(all: &Compounding, steps: usize, way: Way, report: &mut Report) {
    report.step(
        text!("One level up"),
        match way {
            Way::LoseBoth => say!("every attempt uses two, so one success takes 2 / rate on average"),
            Way::LoseOne => say!("a success uses two and a failure one, so one success takes 1 + 1 / rate on average"),
            Way::Catalyst => say!("every attempt uses one and a catalyst, so one success takes 1 / rate on average"),
        },
    );
    let factors = Say::list(" × ", (0..steps).map(|step| Say::Number(all.per_item(step))).collect());
    report.step(text!("On average"), formula!("{0} = {1}", factors, all.mean()));
    report.step(
        text!("Your chance"),
        say!(
            "the number made at each level is followed exactly, compounding whenever two are at hand. We assume that \
             luck plays no part"
        ),
    );
}
