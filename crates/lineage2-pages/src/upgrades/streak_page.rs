//! `l2/streak`: how unusual a run of bad luck is.

use super::ladder::{self, FROM, STONE, TO};
use super::players::thousand_players;
use super::rates;
use crate::limits::MAX_ATTEMPTS;
use crate::luck::character::{self, Luck};
use crate::luck::roll::{explain_attempt, explain_luck};
use crate::server;
use engine::input::{Group, Input};
use engine::report::{Chart, Figure};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, options, paced, say, text};
use lineage2::luck::Event;
use lineage2::upgrades::enchant::{Run, Scroll};
use lineage2::upgrades::supplies::{self, Supply};
use odds::{Binomial, Chance, Pace, plausible_rates};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    Roll,
    Enchant,
    Spent(Scroll),
}

static KIND: Input<Attempt> = Input::choice(
    "kind",
    text!("I spent"),
    options![
        ("rate", Attempt::Roll, text!("Tries at a known rate")),
        ("run", Attempt::Enchant, text!("Items")),
        ("normal", Attempt::Spent(Scroll::Normal), text!("Normal scrolls")),
        ("blessed", Attempt::Spent(Scroll::Blessed), text!("Blessed scrolls")),
        ("ancient", Attempt::Spent(Scroll::Ancient), text!("Ancient scrolls")),
        ("giant", Attempt::Spent(Scroll::Giant), text!("Giant’s scrolls")),
        ("drop_one", Attempt::Spent(Scroll::DropOne), text!("Drop-one scrolls")),
    ],
);
static RATE: Input<f64> = Input::percent("rate", text!("Stated rate, %"), "60").when(|inputs| !enchants(inputs));
static ATTEMPTS: Input<usize> = Input::count("attempts", text!("How many"), 1, MAX_ATTEMPTS, "10");
static SUCCESSES: Input<usize> = Input::count("successes", text!("Successes"), 0, MAX_ATTEMPTS, "0");

static SCROLL: Input<Scroll> = Input::choice(
    "scroll",
    text!("Scroll"),
    options![
        ("normal", Scroll::Normal, text!("Normal")),
        ("blessed", Scroll::Blessed, text!("Blessed")),
        ("ancient", Scroll::Ancient, text!("Ancient")),
        ("giant", Scroll::Giant, text!("Giant’s")),
        ("drop_one", Scroll::DropOne, text!("Drops one level")),
    ],
)
.hint(text!("An item is given up at its first failure."))
.when(|inputs| inputs.get(&KIND) == Attempt::Enchant);

const MOST_SCROLLS: usize = 10_000;

fn enchants(inputs: &Inputs) -> bool {
    inputs.get(&KIND) != Attempt::Roll
}

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/streak",
    title: text!("Was I unlucky?"),
    blurb: text!("Is the server rigged, or does this happen to everyone?"),
    things: &[&server::THING, &character::THING],
    groups: &[
        Group::new(text!(streak: "What happened"), fields![ATTEMPTS, SUCCESSES, KIND, RATE]),
        server::rates::VERSION.when(|_, inputs| enchants(inputs)),
        ladder::ITEM_GROUP.when(|_, inputs| enchants(inputs)),
        server::rates::FILES.when(|_, inputs| enchants(inputs)),
        server::rates::CUSTOM_GROUP.when(|_, inputs| enchants(inputs)),
        server::rates::SCROLLS.when(|_, inputs| enchants(inputs)),
        Group::new(text!("Enchant"), fields![FROM, TO, SCROLL, STONE]).when(|_, inputs| enchants(inputs)),
        character::GROUP,
        server::tables::GROUP,
    ],
    key_inputs: fields![KIND, ATTEMPTS, SUCCESSES, TO, RATE],
    example: "kind=blessed&attempts=111&successes=1&to=8",
    run: paced!(run),
};

fn lead(bad: Chance, good: Chance, report: &mut Report) {
    report.lead(Figure::new("at_most", &text!("This bad or worse"), &bad));
    report.lead(Figure::new("per_thousand", &text!("Players in 1,000 who see it"), &(bad.value() * 1000.0)));
    report.lead(Figure::new("at_least", &text!("This good or better"), &good));
    report.tell(verdict(bad, good));
}

async fn scrolls_spent(inputs: &Inputs, scroll: Scroll, pace: &Pace) -> Answer {
    let (scrolls, successes, from) = (inputs.get(&ATTEMPTS), inputs.get(&SUCCESSES), inputs.get(&FROM));
    if scrolls > MOST_SCROLLS {
        return Err(ATTEMPTS.problem(say!("count at most {0} scrolls.", MOST_SCROLLS)));
    }
    let mut report = Report::default();
    let (ladder, luck) = (ladder::read(inputs, from)?, explain_luck(&Luck::read(inputs), Event::Enchant, &mut report));
    rates::notices(inputs, &ladder, luck, &mut report);
    let run = Run::up(&ladder, from, scroll, Some(inputs.get(&STONE)), luck);
    // Where every step is safe, that is what they were spent on.
    let scroll = if Supply::Scroll(scroll).mean(&run) > 0.0 { scroll } else { Scroll::Normal };
    let each = Supply::Scroll(scroll).mean(&run);
    let usual = scrolls as f64 / each;
    let most = (successes + 1).max((usual + 8.0 * usual.sqrt()) as usize + 8).min(scrolls + 1);
    let counts = supplies::finished(&run, scroll, scrolls, most, pace).await;
    let (bad, good) = (!counts.at_least(successes + 1), counts.at_least(successes));
    lead(bad, good, &mut report);
    report.chart(Chart { marker: Some(successes as f64), ..thousand_players(&counts) });
    report.figures(
        text!("What is usual"),
        vec![
            Figure::new("expected", &text!("Successes expected"), &counts.mean()),
            Figure::new("scrolls_each", &text!("These scrolls for each, on average"), &each),
        ],
    );
    report.step(
        text!("This bad or worse"),
        say!(
            "the enchant is followed scroll by scroll. An item that reaches +{0} is put aside, and the next starts at +{1}. \
             Safe steps take normal scrolls",
            run.steps.len(),
            from
        ),
    );
    Ok(report)
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let inputs = &inputs;
    let (attempts, successes) = (inputs.get(&ATTEMPTS), inputs.get(&SUCCESSES));
    if successes > attempts {
        return Err(SUCCESSES
            .problem(say!("there cannot be more than the attempts. Enter a whole number from 0 to {0}.", attempts)));
    }
    if let Attempt::Spent(scroll) = inputs.get(&KIND) {
        return scrolls_spent(inputs, scroll, &context.pace).await;
    }
    let mut report = Report::default();
    let luck = explain_luck(&Luck::read(inputs), Event::Enchant, &mut report);
    let success = if inputs.get(&KIND) == Attempt::Enchant {
        let ladder = ladder::read(inputs, inputs.get(&FROM))?;
        rates::notices(inputs, &ladder, luck, &mut report);
        let run = Run::up(&ladder, inputs.get(&FROM), inputs.get(&SCROLL), Some(inputs.get(&STONE)), luck);
        let product =
            Say::list(" × ", run.steps[run.from..].iter().map(|step| Say::Chance(step.success(luck))).collect());
        let success = run.unbroken(run.steps.len());
        report.step(
            text!("One item, with luck"),
            if inputs.get(&SCROLL) == Scroll::Giant {
                Say::Chance(success)
            } else {
                formula!("{0} = {1}", product, success)
            },
        );
        success
    } else {
        explain_attempt(luck, Chance::percent(inputs.get(&RATE)), &mut report)
    };
    let results = Binomial::new(attempts as u64, success);
    let (bad, good) = (results.at_most(successes), results.at_least(successes));
    let (low, high) = plausible_rates(attempts, successes);

    lead(bad, good, &mut report);
    report.figures(
        text!("What the result says about the true chance"),
        vec![
            Figure::new("final", &text!("Stated, with luck"), &success),
            Figure::new("rate_low", &text!("Lowest that fits"), &low),
            Figure::new("rate_high", &text!("Highest that fits"), &high),
            Figure::new("expected", &text!("Successes expected"), &results.successes.mean()),
        ],
    );
    report.chart(Chart { marker: Some(successes as f64), ..thousand_players(&results.successes) });
    report.step(
        text!("This bad or worse"),
        formula!("Σ C({0}, k) × ({1})^k × ({2})^({0} − k), k ≤ {3} → {4}", attempts, success, !success, successes, bad),
    );
    report.step(
        text!("Chances that fit"),
        say!(
            "the 95% Clopper–Pearson interval for {0} in {1}: from {2} to {3}, luck included",
            successes,
            attempts,
            low,
            high
        ),
    );
    Ok(report)
}

fn verdict(bad: Chance, good: Chance) -> Say {
    match bad.value() {
        _ if bad.is_never() || good.is_never() => {
            say!("That is impossible at the stated rate, so the rate or the count is wrong.")
        }
        _ if good.value() < 0.025 => say!("That is unusually good luck."),
        0.025.. => say!("That is ordinary luck: no sign of a rigged server."),
        0.001.. => say!("That is real bad luck, though on a busy server it happens to somebody every day."),
        _ => say!(
            "That is very rare at the stated rate. Check the rate, then count a fresh series, decided on in advance."
        ),
    }
}
