//! `l2/streak`: how unusual a run of bad luck is.

use super::climb::Climb;
use super::parameters::{self, fit, has_late_scrolls};
use super::players::thousand_players;
use super::{rates, upgrade};
use crate::limits::MAX_ATTEMPTS;
use crate::luck::character::{self, Luck};
use crate::luck::fraction::fraction;
use crate::luck::roll::{explain_attempt, explain_luck};
use crate::server::{self, Server, enchant_rates, version};
use engine::input::number::Range;
use engine::input::{Group, Input, Kind, Problem, Spelling};
use engine::report::{Chart, Figure};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, options, paced, say, text};
use lineage2::luck::Event;
use lineage2::upgrades::scroll::Scroll;
use lineage2::upgrades::supplies::{self, Supply};
use odds::{Binomial, Chance, Pace, plausible_rates};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    /// An enchant or a craft, where luck is rolled first.
    Roll,
    Drop,
    Enchant,
    Spent(Scroll),
}

static KIND: Input<Attempt> = Input::choice(
    "kind",
    text!("What I tried"),
    options![
        ("rate", Attempt::Roll, text!("A craft, or one enchant step")),
        ("drop", Attempt::Drop, text!("A drop or spoil")),
        ("run", Attempt::Enchant, text!("Items, each until it fails")),
        ("normal", Attempt::Spent(Scroll::Normal), text!("Normal scrolls")),
        ("blessed", Attempt::Spent(Scroll::Blessed), text!("Blessed scrolls")),
        ("ancient", Attempt::Spent(Scroll::Ancient), text!("Ancient scrolls")),
        ("giant", Attempt::Spent(Scroll::Giant), text!("Giant’s scrolls")),
        ("drop_one", Attempt::Spent(Scroll::DropOne), text!("Drop-one scrolls")),
    ],
)
.offering(offered_kinds);
static RATE: Input<f64> = {
    let spelling = Spelling {
        read: |text, _| Ok(fraction(text)?.percent().min(100.0)),
        write: f64::to_string,
        describe: |&percent, _| Say::Precise(percent),
    };
    Input::spelled("rate", text!("Stated rate, %"), spelling, "60")
        .drawn_as(Kind::Number(Range::decimal(0.0, 100.0)))
        .written("0 to 100, or a fraction such as `1/3400`")
        .when(|inputs| !enchants(inputs))
};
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
.offering(offered_scrolls)
.when(|inputs| inputs.get(&KIND) == Attempt::Enchant);

static FROM: Input<usize> = parameters::start();
static TO: Input<usize> = parameters::target();
static STONE: Input<f64> = parameters::stone().when(|inputs| has_late_scrolls(inputs) || inputs.get(&STONE) > 0.0);

const MOST_SCROLLS: usize = 10_000;

fn enchants(inputs: &Inputs) -> bool {
    !matches!(inputs.get(&KIND), Attempt::Roll | Attempt::Drop)
}

fn rolls_luck(_: &Group, inputs: &Inputs) -> bool {
    inputs.get(&KIND) != Attempt::Drop
}

fn scrolls_of_version(inputs: &Inputs) -> impl Iterator<Item = Scroll> {
    let version = inputs.thing::<Server>().version;
    Scroll::KINDS.into_iter().filter(move |&scroll| version.has_scroll(scroll))
}

fn offered_kinds(inputs: &Inputs) -> Vec<(String, Say)> {
    let kinds = [Attempt::Drop, Attempt::Roll, Attempt::Enchant].into_iter();
    let option = |kind| (KIND.spell(&kind), Say::Text(KIND.label_of(kind)));
    kinds.chain(scrolls_of_version(inputs).map(Attempt::Spent)).map(option).collect()
}

fn offered_scrolls(inputs: &Inputs) -> Vec<(String, Say)> {
    scrolls_of_version(inputs).map(|scroll| (SCROLL.spell(&scroll), Say::Text(SCROLL.label_of(scroll)))).collect()
}

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/streak",
    title: text!("Was I unlucky?"),
    blurb: text!("Is the server rigged, or does this happen to everyone?"),
    things: &[&server::THING, &character::THING, &upgrade::THING],
    groups: &[
        crate::edition::GROUP.when(rolls_luck),
        Group::new(text!(streak: "What happened"), fields![ATTEMPTS, SUCCESSES, KIND, RATE]),
        version::GROUP.when(|_, inputs| enchants(inputs)),
        version::LUCK.when(|_, inputs| enchants(inputs)),
        enchant_rates::FILES.when(|_, inputs| enchants(inputs) && enchant_rates::FILES.matters(inputs)),
        enchant_rates::CUSTOM_GROUP.when(|_, inputs| enchants(inputs) && enchant_rates::CUSTOM_GROUP.matters(inputs)),
        enchant_rates::SCROLLS.when(|_, inputs| enchants(inputs)),
        parameters::ITEM_GROUP.when(|_, inputs| enchants(inputs)),
        Group::new(text!("Enchant"), fields![FROM, TO, SCROLL, STONE])
            .when(|_, inputs| enchants(inputs))
            .follows(fit_steps),
        character::GROUP.when(rolls_luck),
        server::tables::GROUP.when(rolls_luck),
    ],
    key_inputs: fields![KIND, ATTEMPTS, SUCCESSES, TO, RATE],
    example: "kind=drop&attempts=300&rate=1&to=8",
    run: paced!(run),
};

/// Another item or version may end at a lower level.
fn fit_steps(inputs: &mut Inputs, before: &Inputs) {
    let now = fit(inputs);
    if now != fit(before) && enchants(inputs) {
        inputs.set(&FROM, now.start(inputs.get(&FROM)));
        inputs.set(&TO, now.target(inputs.get(&TO)));
    }
}

struct Question {
    character: Luck,
    attempts: usize,
    successes: usize,
    spent: Spent,
}

/// What one attempt is.
enum Spent {
    Kills(Chance),
    Tries(Chance),
    Items(Enchant),
    Scrolls(Enchant),
}

struct Enchant {
    climb: Climb,
    scroll: Scroll,
    /// The points that a lucky stone adds.
    stone: f64,
}

impl Question {
    fn read(inputs: &Inputs) -> Result<Self, Problem> {
        let (attempts, successes) = (inputs.get(&ATTEMPTS), inputs.get(&SUCCESSES));
        if successes > attempts {
            let cause = say!("there cannot be more than the attempts. Enter a whole number from 0 to {0}.", attempts);
            return Err(SUCCESSES.problem(cause));
        }
        let enchant = |scroll| -> Result<Enchant, Problem> {
            let climb = Climb::new(inputs.thing(), inputs.thing(), inputs.get(&FROM), inputs.get(&TO))?;
            Ok(Enchant { climb, scroll, stone: inputs.get(&STONE) })
        };
        let spent = match inputs.get(&KIND) {
            Attempt::Drop => Spent::Kills(Chance::percent(inputs.get(&RATE))),
            Attempt::Roll => Spent::Tries(Chance::percent(inputs.get(&RATE))),
            Attempt::Enchant => Spent::Items(enchant(inputs.get(&SCROLL))?),
            Attempt::Spent(_) if attempts > MOST_SCROLLS => {
                return Err(ATTEMPTS.problem(say!("count at most {0} scrolls.", MOST_SCROLLS)));
            }
            Attempt::Spent(scroll) => Spent::Scrolls(enchant(scroll)?),
        };
        Ok(Self { character: Luck::read(inputs), attempts, successes, spent })
    }
}

fn lead(bad: Chance, good: Chance, report: &mut Report) {
    report.lead(Figure::new("at_most", &text!("This bad or worse"), &bad));
    report.lead(Figure::new("per_thousand", &text!("Players in 1,000 who see it"), &(bad.value() * 1000.0)));
    report.lead(Figure::new("at_least", &text!("This good or better"), &good));
    report.tell(verdict(bad, good));
}

async fn scrolls_spent(
    question: &Question,
    enchant: &Enchant,
    luck: Chance,
    pace: &Pace,
    mut report: Report,
) -> Report {
    let (scrolls, successes) = (question.attempts, question.successes);
    let Enchant { ref climb, scroll, stone } = *enchant;
    rates::notices(climb, luck, &mut report);
    let run = climb.run(scroll, stone, luck);
    report.warn(rates::lacking_in_run(climb.version, &run));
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
            climb.from
        ),
    );
    report
}

/// The chance that one item gets there with no failure.
fn explain_item(enchant: &Enchant, luck: Chance, report: &mut Report) -> Chance {
    rates::notices(&enchant.climb, luck, report);
    let run = enchant.climb.run(enchant.scroll, enchant.stone, luck);
    report.warn(rates::lacking_in_run(enchant.climb.version, &run));
    let product = Say::list(" × ", run.steps[run.from..].iter().map(|step| Say::Chance(step.success(luck))).collect());
    let success = run.unbroken(run.steps.len());
    report.step(
        text!("One item, with luck"),
        if enchant.scroll == Scroll::Giant { Say::Chance(success) } else { formula!("{0} = {1}", product, success) },
    );
    success
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs)?;
    let Question { attempts, successes, .. } = question;
    let mut report = Report::default();
    let luck = match question.spent {
        Spent::Kills(_) => Chance::NEVER,
        _ => explain_luck(&question.character, Event::Enchant, &mut report),
    };
    let success = match &question.spent {
        Spent::Kills(rate) => *rate,
        Spent::Tries(rate) => explain_attempt(luck, *rate, &mut report),
        Spent::Items(enchant) => explain_item(enchant, luck, &mut report),
        Spent::Scrolls(enchant) => return Ok(scrolls_spent(&question, enchant, luck, &context.pace, report).await),
    };
    let results = Binomial::new(attempts as u64, success);
    let (bad, good) = (results.at_most(successes), results.at_least(successes));
    let (low, high) = plausible_rates(attempts, successes);

    lead(bad, good, &mut report);
    report.tell(match question.spent {
        Spent::Kills(_) => say!("The chance counts as stated, with no luck and no server’s rate on top."),
        Spent::Tries(rate) if luck.is_never() || rate.is_certain() => Say::Nothing,
        Spent::Tries(rate) => {
            say!("Luck raises {0} to {1}. It would not for “{2}”.", rate, success, KIND.label_of(Attempt::Drop))
        }
        Spent::Items(_) | Spent::Scrolls(_) => Say::Nothing,
    });
    let stated = if luck.is_never() { text!("As stated") } else { text!("Stated, with luck") };
    report.figures(
        text!("What the result says about the true chance"),
        vec![
            Figure::new("final", &stated, &success),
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
        say!("the 95% Clopper–Pearson interval for {0} in {1}: from {2} to {3}", successes, attempts, low, high),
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
