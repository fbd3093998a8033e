//! `l2/craft`: successes from a number of attempts, and attempts for a number of successes.

use super::lucky::{self, Lucky, explain_attempt};
use super::server;
use crate::input::{Field, Group, fields};
use crate::job::{Answer, Desk, Run};
use crate::report::{Chart, Figure};
use crate::text::formula;
use crate::{Calculator, Link, Report, Say, say, text};
use lineage2::craft::{attempts_for, mean_attempts};
use lineage2::luck::{Event, MAX_LUC};
use odds::{Binomial, Chance};
use std::rc::Rc;

pub const MAX_ATTEMPTS: i32 = 100_000;
/// Past this many attempts, doubles no longer count in ones.
const COUNTABLE: f64 = 1e13;

static RATE: Field = Field::percent("rate", text!("Recipe, %", "Рецепт, %"), "60");
static ATTEMPTS: Field = Field::whole("attempts", text!("Attempts", "Попыток"), 0, MAX_ATTEMPTS, "10");
static WANTED: Field = Field::whole("wanted", text!("Items wanted", "Нужно предметов"), 0, MAX_ATTEMPTS, "1");
static WORKSHOP: Field = Field::flag("workshop", text!("In another player’s workshop", "В чужой личной мастерской"));
static CRAFTER_LUC: Field = Field::whole("crafter_luc", text!("Crafter’s LUC", "LUC мастера"), 0, MAX_LUC, "50")
    .when(|link| link.flag(&WORKSHOP));

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/craft",
    title: text!("Craft", "Крафт"),
    blurb: text!(
        "How many crafts succeed, and how many attempts you need.",
        "Сколько крафтов получится и сколько нужно попыток."
    ),
    groups: &[
        Group::new(text!("Recipe", "Рецепт"), fields![RATE, ATTEMPTS, WANTED, WORKSHOP, CRAFTER_LUC]),
        lucky::GROUP,
        server::GROUP,
    ],
    example: "wanted=6",
    needs_catalogue: false,
    run: Run::Paced(|inputs, desk| Box::pin(run(inputs, desk))),
};

async fn run(inputs: Link, desk: Rc<Desk>) -> Answer {
    let mut report = Report::default();
    let luck = Lucky::read(&inputs).explain(Event::Enchant, &mut report);
    let success = explain_attempt(luck, Chance::percent(inputs.number(&RATE)), &mut report);
    let (attempts, wanted) = (inputs.count(&ATTEMPTS), inputs.count(&WANTED));
    let made = Binomial::new(attempts as u64, success);
    let mean = mean_attempts(success, wanted);

    report.lead(Figure::new("final", &text!("Chance of one craft", "Шанс одного крафта"), &success));
    report.lead(Figure::new(
        "at_least",
        &say!("{0} or more from {1}", "{0} или больше из {1}", wanted, attempts),
        &made.at_least(wanted),
    ));
    report.lead(Figure::new(
        "attempts_mean",
        &say!("Attempts to make {0}, on average", "Попыток на {0} шт. в среднем", wanted),
        &mean,
    ));
    report.tell(say!(
        "Expect {0} {0|item|items} from {1} {1|attempt|attempts}.",
        "За {1} {1|попытку|попытки|попыток} выйдет в среднем {0} {0|предмет|предмета|предметов}.",
        made.successes.mean(),
        attempts
    ));
    if inputs.flag(&WORKSHOP) {
        report.tell(say!("The crafter’s LUC of {0} changes nothing: the customer’s luck is rolled, so the chance is {1} with any crafter.", "LUC мастера ({0}) ничего не меняет: проверяется удача заказчика, поэтому у любого мастера шанс — {1}.", inputs.whole(&CRAFTER_LUC), success));
    }
    if mean < COUNTABLE {
        let mut needed = Vec::new();
        for percent in [50, 90, 99] {
            let label = say!("To be {0} sure", "С уверенностью {0}", Say::Percent(percent.into()));
            needed.push(Figure::new(
                &format!("attempts_p{percent}"),
                &label,
                &attempts_for(success, wanted, f64::from(percent) / 100.0),
            ));
            desk.pace.spend(100 * wanted).await;
        }
        report.figures(text!("Attempts needed", "Сколько нужно попыток"), needed);
    }
    let mut chart = Chart::of(
        "successes",
        text!("Items made", "Сколько предметов выйдет"),
        text!("Successes", "Успехов"),
        &made.successes,
    );
    chart.marker = Some(wanted as f64);
    report.chart(chart);
    report.step(
        text!("That many or more", "Столько или больше"),
        formula!(
            "Σ C({0}, k) × ({1})^k × ({2})^({0} − k), k ≥ {3} → {4}",
            attempts,
            success,
            !success,
            wanted,
            made.at_least(wanted)
        ),
    );
    report.step(text!("Mean attempts", "Попыток в среднем"), formula!("{0} / {1} = {2}", wanted, success, mean));
    Ok(report)
}
