//! `l2/streak`: how unusual a run of bad luck is.

use super::craft::MAX_ATTEMPTS;
use super::ladder::{self, CUSTOM, FROM, ITEM, RATES, STONE, TO};
use super::lucky::{self, Lucky, explain_attempt};
use super::server;
use crate::input::{Field, Group, fields};
use crate::job::{self, Answer, Desk};
use crate::report::{Chart, Figure, Style};
use crate::text::formula;
use crate::{Calculator, Link, Report, Say, say, text};
use lineage2::enchant::{Run, Scroll};
use lineage2::luck::Event;
use odds::{Binomial, Chance, plausible_rates};

static KIND: Field = Field::choice(
    "kind",
    text!("One attempt is", "Одна попытка — это"),
    &[
        ("rate", text!("A single roll at a known rate", "Один бросок с известным шансом")),
        ("run", text!("An item enchanted to a target", "Заточка предмета до цели")),
    ],
);
static RATE: Field =
    Field::percent("rate", text!("Stated rate, %", "Заявленный шанс, %"), "60").when(|link| !link.is(&KIND, "run"));
static ATTEMPTS: Field = Field::whole("attempts", text!("Attempts", "Попыток"), 1, MAX_ATTEMPTS, "10");
static SUCCESSES: Field = Field::whole("successes", text!("Successes", "Успехов"), 0, MAX_ATTEMPTS, "0");

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/streak",
    title: text!("Was I unlucky?", "Не везёт?"),
    blurb: text!("Is the server rigged, or does this happen to everyone?", "Сервер подкручен или так бывает со всеми?"),
    groups: &[
        Group::new(text!("What happened", "Что случилось"), fields![ATTEMPTS, SUCCESSES, KIND, RATE]),
        Group::new(text!("Enchant", "Заточка"), fields![RATES, ITEM, CUSTOM, FROM, TO, STONE])
            .when(|_, link| link.is(&KIND, "run")),
        lucky::GROUP,
        server::GROUP,
    ],
    example: "kind=run&item=armor&to=6&attempts=55",
    needs_catalogue: false,
    run: job::Run::Quick(run),
};

/// How many of 1,000 identical characters get each number of successes.
pub fn thousand_players(results: &Binomial) -> Chart {
    let title = text!("1,000 identical characters", "1\u{a0}000 одинаковых персонажей");
    let mut chart = Chart::of("players", title, SUCCESSES.label, &results.successes);
    chart.y_label = text!("Characters", "Персонажей");
    chart.series.clear();
    let (bin, mass) = (chart.bin, results.successes.mass());
    chart.add(&text!("Characters", "Персонажей"), Style::Bars, &|first| {
        Say::Number((0..bin).map(|offset| mass.get(first as usize + offset) * 1000.0).sum())
    });
    chart
}

fn run(inputs: &Link, _: &Desk) -> Answer {
    let (attempts, successes) = (inputs.count(&ATTEMPTS), inputs.count(&SUCCESSES));
    if successes > attempts {
        return Err(SUCCESSES.problem(say!(
            "there cannot be more than the attempts. Enter a whole number from 0 to {0}.",
            "их не может быть больше, чем попыток. Введите целое число от 0 до {0}.",
            attempts
        )));
    }
    let mut report = Report::default();
    let luck = Lucky::read(inputs).explain(Event::Enchant, &mut report);
    let success = if inputs.is(&KIND, "run") {
        let run =
            Run::uniform(&ladder::read(inputs)?, inputs.count(&FROM), Scroll::Normal, inputs.optional(&STONE), luck);
        let product =
            Say::list(" × ", run.steps[run.from..].iter().map(|step| Say::Chance(step.success(luck))).collect());
        let success = run.unbroken(run.steps.len());
        report.step(text!("One item, with luck", "Один предмет, с удачей"), formula!("{0} = {1}", product, success));
        success
    } else {
        explain_attempt(luck, Chance::percent(inputs.number(&RATE)), &mut report)
    };
    let results = Binomial::new(attempts as u64, success);
    let (bad, good) = (results.at_most(successes), results.at_least(successes));
    let (low, high) = plausible_rates(attempts, successes);

    report.lead(Figure::new("at_most", &text!("This bad or worse", "Так же плохо или хуже"), &bad));
    report.lead(Figure::new(
        "per_thousand",
        &text!("Players in 1,000 who see it", "Игроков из 1\u{a0}000 увидят такое"),
        &(bad.value() * 1000.0),
    ));
    report.lead(Figure::new("at_least", &text!("This good or better", "Так же хорошо или лучше"), &good));
    report.tell(match bad.value() {
        _ if good.value() < 0.025 => say!("That is unusually good luck.", "Это необычное везение."),
        0.025.. => say!("That is ordinary luck: no sign of a rigged server.", "Это обычный разброс: признаков подкрутки нет."),
        0.001.. => say!("That is real bad luck, but on a busy server it happens to somebody every day. One streak proves little.", "Вам правда не повезло, но на людном сервере такое с кем-нибудь случается каждый день. Одна серия мало что доказывает."),
        _ => say!("That is very rare at the stated rate. Check the rate, then count a fresh series, decided on in advance.", "При заявленном шансе это большая редкость. Проверьте шанс и посчитайте новую серию, задав её длину заранее."),
    });
    report.figures(
        text!("What the result says about the true chance", "Что результат говорит о настоящем шансе"),
        vec![
            Figure::new("final", &text!("Stated, with luck", "Заявленный, с удачей"), &success),
            Figure::new("rate_low", &text!("Lowest that fits", "Наименьший подходящий"), &low),
            Figure::new("rate_high", &text!("Highest that fits", "Наибольший подходящий"), &high),
            Figure::new("expected", &text!("Successes expected", "Ожидалось успехов"), &results.successes.mean()),
        ],
    );
    report.chart(Chart { marker: Some(successes as f64), ..thousand_players(&results) });
    report.step(
        text!("This bad or worse", "Так же плохо или хуже"),
        formula!("Σ C({0}, k) × ({1})^k × ({2})^({0} − k), k ≤ {3} → {4}", attempts, success, !success, successes, bad),
    );
    report.step(
        text!("Chances that fit", "Подходящие шансы"),
        say!(
            "the 95% Clopper–Pearson interval for {0} in {1}: from {2} to {3}, luck included",
            "95\u{a0}% интервал Клоппера — Пирсона для {0} из {1}: от {2} до {3}, с учётом удачи",
            successes,
            attempts,
            low,
            high
        ),
    );
    Ok(report)
}
