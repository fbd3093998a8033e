//! `l2/craft`: successes from a number of attempts, and attempts for a number of successes.

use crate::limits::MAX_ATTEMPTS;
use crate::luck::character::{self, Luck};
use crate::luck::roll::{explain_attempt, explain_luck};
use crate::server;
use engine::input::{Group, Input};
use engine::report::{Chart, Figure};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, paced, say, text};
use lineage2::items::craft::{COUNTABLE, attempts_for, mean_attempts};
use lineage2::luck::{Event, MAX_LUC};
use odds::{Binomial, Chance};
use std::rc::Rc;

/// No recipe has so low a percent.
const LIKE_A_DROP: f64 = 10.0;

static RATE: Input<f64> = Input::percent("rate", text!("Recipe, %"), "60");
static ATTEMPTS: Input<usize> = Input::count("attempts", text!("Attempts"), 0, MAX_ATTEMPTS, "10");
static WANTED: Input<usize> = Input::count("wanted", text!("Items wanted"), 0, MAX_ATTEMPTS, "1");
static WORKSHOP: Input<bool> = Input::flag("workshop", text!("In another player’s workshop"));
static CRAFTER_LUC: Input<i32> =
    Input::whole("crafter_luc", text!("Crafter’s LUC"), 0, MAX_LUC, "50").when(|inputs| inputs.get(&WORKSHOP));

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/craft",
    title: text!("Craft"),
    blurb: text!("How many crafts succeed, and how many attempts you need."),
    things: &[&server::THING, &character::THING],
    groups: &[
        crate::edition::GROUP,
        Group::new(text!("Recipe"), fields![RATE, ATTEMPTS, WANTED, WORKSHOP, CRAFTER_LUC]),
        character::GROUP,
        server::tables::GROUP,
    ],
    key_inputs: fields![RATE, ATTEMPTS, WANTED],
    example: "wanted=6",
    run: paced!(run),
};

struct Question {
    luck: Luck,
    recipe_percent: f64,
    attempts: usize,
    wanted: usize,
    /// Only in another player's workshop.
    crafter_luc: Option<i32>,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        Self {
            luck: Luck::read(inputs),
            recipe_percent: inputs.get(&RATE),
            attempts: inputs.get(&ATTEMPTS),
            wanted: inputs.get(&WANTED),
            crafter_luc: if inputs.get(&WORKSHOP) { Some(inputs.get(&CRAFTER_LUC)) } else { None },
        }
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let Question { luck, recipe_percent, attempts, wanted, crafter_luc } = Question::read(&inputs);
    let mut report = Report::default();
    let luck = explain_luck(&luck, Event::Enchant, &mut report);
    let success = explain_attempt(luck, Chance::percent(recipe_percent), &mut report);
    let made = Binomial::new(attempts as u64, success);
    let mean = mean_attempts(success, wanted);

    report.lead(Figure::new("final", &text!("Chance of one craft"), &success));
    report.lead(Figure::new("at_least", &say!("{0} or more from {1}", wanted, attempts), &made.at_least(wanted)));
    report.lead(Figure::new("attempts_mean", &say!("Attempts to make {0}, on average", wanted), &mean));
    report.tell(say!(
        "Expect {0} {0|item|items} from {1} {1|attempt|attempts}.",
        Say::Rounded(made.successes.mean()),
        attempts
    ));
    if let Some(crafter_luc) = crafter_luc {
        report.tell(say!(
            "The crafter’s LUC of {0} changes nothing: the customer’s luck is rolled, so the chance is {1} with any \
             crafter.",
            crafter_luc,
            success
        ));
    }
    if recipe_percent < LIKE_A_DROP && !luck.is_never() {
        let drops = Say::Text(super::drop_page::CALCULATOR.title).linked(super::drop_page::CALCULATOR.route);
        report.warn(say!("Is this a drop? Luck does not count for those: use {0}.", drops));
    }
    if mean < COUNTABLE {
        let mut needed = Vec::new();
        for percent in [50, 90, 99] {
            let label = say!("To be {0} sure", Say::Percent(percent.into()));
            needed.push(Figure::new(
                &format!("attempts_p{percent}"),
                &label,
                &attempts_for(success, wanted, f64::from(percent) / 100.0),
            ));
            context.pace.spend(100 * wanted).await;
        }
        report.figures(text!("Attempts needed"), needed);
    }
    let mut chart = Chart::of("successes", text!("Items made"), text!("Successes"), &made.successes);
    chart.marker = Some(wanted as f64);
    report.chart(chart);
    report.step(
        text!("That many or more"),
        formula!(
            "Σ C({0}, k) × ({1})^k × ({2})^({0} − k), k ≥ {3} → {4}",
            attempts,
            success,
            !success,
            wanted,
            made.at_least(wanted)
        ),
    );
    report.step(text!("Mean attempts"), formula!("{0} / {1} = {2}", wanted, success, mean));
    Ok(report)
}
