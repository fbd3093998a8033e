//! `l2/streak`: how unusual a run of bad luck is.

use crate::questions::MAX_ATTEMPTS;
use crate::questions::ladder::{self, FROM, STONE, TO};
use crate::things::character::{self, Luck};
use crate::things::server;
use crate::working::luck::{explain_attempt, explain_luck};
use crate::working::players::thousand_players;
use crate::working::rates;
use engine::input::{Group, Input};
use engine::report::{Chart, Figure};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, options, say, text};
use lineage2::enchant::{Run, Scroll};
use lineage2::luck::Event;
use odds::{Binomial, Chance, plausible_rates};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    Roll,
    Enchant,
}

static KIND: Input<Attempt> = Input::choice(
    "kind",
    text!("One attempt is"),
    options![
        ("rate", Attempt::Roll, text!("A single roll at a known rate")),
        ("run", Attempt::Enchant, text!("An item enchanted to a target")),
    ],
);
static RATE: Input<f64> = Input::percent("rate", text!("Stated rate, %"), "60").when(|inputs| !enchants(inputs));
static ATTEMPTS: Input<usize> = Input::count("attempts", text!("Attempts"), 1, MAX_ATTEMPTS, "10");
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
.hint(text!("An attempt ends at the first failure."));

fn enchants(inputs: &Inputs) -> bool {
    inputs.get(&KIND) == Attempt::Enchant
}

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/streak",
    title: text!("Was I unlucky?"),
    blurb: text!("Is the server rigged, or does this happen to everyone?"),
    things: &[&server::KIND, &character::KIND],
    groups: &[
        Group::new(text!(streak: "What happened"), fields![ATTEMPTS, SUCCESSES, KIND, RATE]),
        server::rates::VERSION.when(|_, inputs| enchants(inputs)),
        ladder::ITEM_GROUP.open_on_phones().when(|_, inputs| enchants(inputs)),
        server::rates::FILES.when(|_, inputs| enchants(inputs)),
        server::rates::CUSTOM_GROUP.when(|_, inputs| enchants(inputs)),
        server::rates::SCROLLS.when(|_, inputs| enchants(inputs)),
        Group::new(text!("Enchant"), fields![FROM, TO, SCROLL, STONE])
            .open_on_phones()
            .when(|_, inputs| enchants(inputs)),
        character::GROUP,
        server::tables::GROUP,
    ],
    key_inputs: fields![ATTEMPTS, SUCCESSES, KIND, RATE],
    example: "kind=run&item=armor&to=6&attempts=55",
    run: engine::Run::Quick(run),
};

fn run(inputs: &Inputs, _: &Context) -> Answer {
    let (attempts, successes) = (inputs.get(&ATTEMPTS), inputs.get(&SUCCESSES));
    if successes > attempts {
        return Err(SUCCESSES
            .problem(say!("there cannot be more than the attempts. Enter a whole number from 0 to {0}.", attempts)));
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

    report.lead(Figure::new("at_most", &text!("This bad or worse"), &bad));
    report.lead(Figure::new("per_thousand", &text!("Players in 1,000 who see it"), &(bad.value() * 1000.0)));
    report.lead(Figure::new("at_least", &text!("This good or better"), &good));
    report.tell(match bad.value() {
        _ if bad.is_never() || good.is_never() => {
            say!("That is impossible at the stated rate, so the rate or the count is wrong.")
        }
        _ if good.value() < 0.025 => say!("That is unusually good luck."),
        0.025.. => say!("That is ordinary luck: no sign of a rigged server."),
        0.001.. => say!(
            "That is real bad luck: the stated rate is above the chances that fit. On a busy server it still happens \
             to somebody every day, so count a fresh series to be sure."
        ),
        _ => say!(
            "That is very rare at the stated rate. Check the rate, then count a fresh series, decided on in advance."
        ),
    });
    report.figures(
        text!("What the result says about the true chance"),
        vec![
            Figure::new("final", &text!("Stated, with luck"), &success),
            Figure::new("rate_low", &text!("Lowest that fits"), &low),
            Figure::new("rate_high", &text!("Highest that fits"), &high),
            Figure::new("expected", &text!("Successes expected"), &results.successes.mean()),
        ],
    );
    report.chart(Chart { marker: Some(successes as f64), ..thousand_players(&results) });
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
