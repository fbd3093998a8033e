//! `l2/enchant`: the scrolls and items that an enchant takes.

use super::ladder::{self, CUSTOM, FROM, ITEM, RATES, STONE, TO};
use super::lucky::{self, Lucky};
use super::{plan, server};
use crate::input::number::Range;
use crate::input::{Field, Group, Kind, fields};
use crate::job::{self, Answer, Desk};
use crate::play::{self, Game, Rolled};
use crate::report::{Chart, Figure, Style, Table};
use crate::text::{formula, row};
use crate::{Calculator, Link, Report, Say, Text, say, text};
use lineage2::enchant::{Means, Run, Scroll, Step};
use lineage2::luck::Event;
use odds::{Chance, Dice, Pace, Waiting};
use std::rc::Rc;

const SCROLLS: [(&str, Text); 5] = [
    ("normal", text!("Normal", "Обычный")),
    ("blessed", text!("Blessed", "Благословенный")),
    ("ancient", text!("Ancient", "Древний")),
    ("giant", text!("Giant’s", "Гигантов")),
    ("cheapest", text!("Cheapest plan, from my prices", "Самый дешёвый план по моим ценам")),
];
pub static SCROLL: Field = Field::choice("scroll", text!("Scroll", "Свиток"), &SCROLLS).then(plan::suggest_prices);
static BUDGET: Field = Field::new(
    "budget",
    text!("Budget, in scrolls", "Бюджет, свитков"),
    Kind::Number(Range { shorthand: true, ..Range::whole(0, 1_000_000_000) }),
    "100",
);

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/enchant",
    title: text!("Enchant", "Заточка"),
    blurb: text!(
        "How many scrolls and items a target takes, and the cheapest way there.",
        "Сколько свитков и предметов уйдёт на заточку и как выйдет дешевле всего."
    ),
    groups: &[
        Group::new(text!("Enchant", "Заточка"), fields![RATES, ITEM, CUSTOM, FROM, TO, SCROLL, STONE, BUDGET]),
        plan::GROUP,
        lucky::GROUP,
        server::GROUP,
        play::GROUP,
    ],
    example: "to=8&scroll=blessed&budget=50",
    needs_catalogue: false,
    run: job::Run::Paced(|inputs, desk| Box::pin(run(inputs, desk))),
};

pub fn scroll_name(scroll: Scroll) -> Text {
    SCROLLS[scroll as usize].1
}

struct Solved {
    run: Run,
    means: Means,
    waiting: Waiting,
    /// The median, 90% and 99% budgets.
    budgets: [f64; 3],
}

async fn solve(run: Run, budget: f64, pace: &Pace) -> Solved {
    let waiting = Waiting::new(run.chain(), run.from, budget, pace).await;
    Solved { means: run.means(), budgets: [0.5, 0.9, 0.99].map(|share| waiting.percentile(share)), waiting, run }
}

async fn run(inputs: Link, desk: Rc<Desk>) -> Answer {
    let mut report = Report::default();
    let rates = ladder::read(&inputs)?;
    let luck = Lucky::read(&inputs).explain(Event::Enchant, &mut report);
    let run = match Scroll::ALL.get(inputs.chosen(&SCROLL)) {
        Some(&scroll) => Run::uniform(
            &rates,
            inputs.count(&FROM),
            scroll,
            inputs.optional(&STONE).filter(|&points| points > 0.0),
            luck,
        ),
        None => plan::advise(&rates, luck, &inputs, &desk, &mut report).await,
    };
    let budget = inputs.number(&BUDGET);
    let own = solve(run, budget, &desk.pace).await;
    let luckless = if luck.is_never() {
        None
    } else {
        Some(solve(Run { luck: Chance::NEVER, ..own.run.clone() }, budget, &desk.pace).await)
    };
    figures(&own, luckless.as_ref(), budget, &mut report);
    report.table(steps_table(&own.run).narrow());
    if !desk.brief {
        curve(&own, luckless.as_ref(), budget, &mut report);
    }
    explain(&own, &mut report);
    let classic = inputs.is(&RATES, "c4") || inputs.is(&RATES, "high_five");
    report.warn(
        say!(
            "These rates are from a chronicle with no luck, but your LUC is counted.",
            "Это шансы из хроники без удачи, но ваш LUC учтён."
        )
        .only_if(classic && !luck.is_never()),
    );

    let game = Game {
        roll: &|dice, most, log| roll(&own.run, dice, most, log),
        steps_label: text!("Scrolls", "Свитков"),
        winning: None,
        mean_steps: own.means.scrolls,
        over_within: &|scrolls| own.waiting.within(scrolls).value(),
        longest: own.budgets[2],
    };
    play::play(&mut report, game, &inputs, &desk).await;
    Ok(report)
}

fn figures(own: &Solved, luckless: Option<&Solved>, budget: f64, report: &mut Report) {
    let target = own.run.steps.len();
    let figure = |name: &str, label: Say, value: &dyn Fn(&Solved) -> Say| Figure {
        other: luckless.map_or(Say::Nothing, |luckless| {
            say!("Without luck: {0}", "Без удачи: {0}", Say::result(&[name, "@no_luck"].concat(), &value(luckless)))
        }),
        ..Figure::new(name, &label, &value(own))
    };
    let mut all = vec![
        figure("scrolls", say!("Scrolls on average", "Свитков в среднем"), &|solved| {
            Say::Number(solved.means.scrolls)
        }),
        figure(
            "within_budget",
            say!("+{0} within {1} {1|scroll|scrolls}", "+{0} за {1} {1|свиток|свитка|свитков}", target, budget),
            &|solved| Say::Chance(solved.waiting.within(budget)),
        ),
        figure("one_run", say!("With no failure at all", "Без единой неудачи"), &|solved| {
            Say::Chance(solved.run.unbroken(target))
        }),
        figure(
            "scrolls_p50",
            say!("Enough for half of players", "Хватит половине игроков"),
            &|solved| Say::Number(solved.budgets[0]),
        ),
        figure("scrolls_p90", say!("Enough for 90%", "Хватит в 90\u{a0}% случаев"), &|solved| {
            Say::Number(solved.budgets[1])
        }),
        figure("scrolls_p99", say!("Enough for 99%", "Хватит в 99\u{a0}% случаев"), &|solved| {
            Say::Number(solved.budgets[2])
        }),
        figure(
            "risky_scrolls",
            say!("Risky scrolls on average", "Рискованных свитков в среднем"),
            &|solved| Say::Number(solved.means.risky_scrolls),
        ),
        figure(
            "items",
            say!("Items on average, with the first", "Предметов в среднем, с первым"),
            &|solved| Say::Number(solved.means.items),
        ),
    ];
    if report.headline.is_empty() {
        report.headline = all.drain(..3).collect();
    }
    report.figures(text!("Scrolls and items", "Свитки и предметы"), all);
    report.tell(if own.means.scrolls.is_finite() {
        say!("To be 90% sure of +{0}, bring {1} {1|scroll|scrolls}. Half of players need {2} or fewer.", "Чтобы получить +{0} с уверенностью 90\u{a0}%, запасите {1} {1|свиток|свитка|свитков}. Половине игроков хватит {2}.", target, own.budgets[1], own.budgets[0])
    } else {
        say!("A step has a 0% chance, so a run may never reach +{0}.", "На одной из ступеней шанс 0\u{a0}%, поэтому до +{0} можно не дойти никогда.", target)
    });
}

fn steps_table(run: &Run) -> Table {
    let header = row![
        text!("Step", "Ступень"),
        SCROLL.label,
        text!("Rate", "Шанс"),
        text!("With luck", "С удачей"),
        text!("Cumulative", "Подряд")
    ];
    let mut table = Table::new("steps", &text!("Step by step", "По ступеням"), header);
    for (level, step) in run.steps.iter().enumerate() {
        let scroll =
            Say::Text(scroll_name(step.scroll)).aside(say!("with a stone", "с камнем").only_if(step.stone.is_some()));
        let cumulative = Say::Chance(run.unbroken(level + 1)).only_if(level >= run.from);
        table.push(row![
            formula!("+{0}\u{a0}→\u{a0}+{1}", level, level + 1),
            scroll,
            step.rate_with_stone(),
            step.success(run.luck),
            cumulative
        ]);
    }
    // Where every risky step is alike, the form already says how.
    let mut risky = run.steps.iter().filter(|step| !step.is_safe()).map(|step| (step.scroll, step.stone));
    if risky.next().is_none_or(|first| risky.all(|other| other == first)) {
        table.rows.iter_mut().chain([&mut table.header]).for_each(|row| drop(row.remove(1)));
    }
    table.note = say!(
        "Cumulative: from +{0} to this level with no failure. Safe steps take a normal scroll.",
        "«Подряд» — шанс дойти сюда с +{0} без неудач. На безопасных ступенях тратится обычный свиток.",
        run.from
    );
    table
}

fn curve(own: &Solved, luckless: Option<&Solved>, budget: f64, report: &mut Report) {
    let last = own.budgets.into_iter().rfind(|scrolls| scrolls.is_finite()).unwrap_or(budget);
    let mut chart = Chart::spanning(
        "budget",
        text!("Chance within a budget", "Шанс уложиться в бюджет"),
        text!("Scrolls", "Свитков"),
        0.0,
        last.max(4.0),
    );
    chart.marker = Some(budget);
    for (name, solved) in [(text!("You", "Вы"), Some(own)), (text!("Without luck", "Без удачи"), luckless)] {
        if let Some(solved) = solved {
            chart.add(&name, Style::Line, &|scrolls| Say::Chance(solved.waiting.within(scrolls)));
        }
    }
    report.chart(chart);
}

fn failure(scroll: Scroll) -> Say {
    match scroll {
        Scroll::Normal | Scroll::Giant => {
            say!("the item is destroyed, and a new one starts at +0", "предмет ломается, новый точится с +0")
        }
        Scroll::Blessed => say!("the item goes back to +0", "заточка сбрасывается до +0"),
        Scroll::Ancient => say!("the level is kept", "уровень заточки сохраняется"),
    }
}

fn explain(own: &Solved, report: &mut Report) {
    let run = &own.run;
    let risky: Vec<&Step> = run.steps[run.from..].iter().filter(|step| !step.is_safe()).collect();
    let Some(first) = risky.first() else {
        return report.step(
            text!("Safe steps", "Безопасные ступени"),
            say!(
                "every step is at 100%, so each takes one scroll and luck changes nothing",
                "на всех ступенях 100\u{a0}%: на каждую уходит один свиток, удача ничего не меняет"
            ),
        );
    };
    lucky::explain_attempt(run.luck, first.rate_with_stone(), report);
    report.step(text!("On failure", "При неудаче"), failure(first.scroll));
    let product = Say::list(" × ", risky.iter().map(|step| Say::Chance(step.success(run.luck))).collect());
    report.step(
        text!("No failure at all", "Без единой неудачи"),
        if risky.iter().any(|step| step.scroll == Scroll::Giant) {
            say!(
                "a giant’s scroll adds 1, 2 or 3 in 57%, 29% and 14% of successes; all paths sum to {0}",
                "свиток гигантов даёт +1, +2 или +3 в 57, 29 и 14\u{a0}% успехов; сумма по всем путям — {0}",
                run.unbroken(run.steps.len())
            )
        } else {
            formula!("{0} = {1}", product, run.unbroken(run.steps.len()))
        },
    );
    report.step(text!("Mean scrolls", "Свитков в среднем"), say!("E(level) = 1 + chance × E(after success) + (1 − chance) × E(after failure), with E(+{0}) = 0; so E(+{1}) = {2}", "E(уровень) = 1 + шанс × E(после успеха) + (1 − шанс) × E(после неудачи), где E(+{0}) = 0; отсюда E(+{1}) = {2}", run.steps.len(), run.from, own.means.scrolls));
    report.step(text!("Budgets", "Бюджеты"), say!("the same chain is followed scroll by scroll, with no sampling; a budget is the smallest count that reaches its chance", "та же цепочка просчитана свиток за свитком, без случайных проб; бюджет — наименьшее число свитков, дающее нужный шанс"));
}

fn roll(run: &Run, dice: &mut Dice, most: usize, mut log: Option<&mut Vec<Say>>) -> Rolled {
    let mut level = run.from;
    for steps in 1..=most {
        let attempt = run.roll(level, dice);
        if let Some(log) = &mut log {
            let outcome = match attempt {
                _ if attempt.lucky => say!("luck forces success", "сработала удача"),
                _ if attempt.succeeded => say!("success", "успех"),
                _ => say!("failure: {0}", "неудача: {0}", failure(run.steps[level].scroll)),
            };
            log.push(formula!("+{0} → +{1}, {2}", level, attempt.level, outcome));
        }
        level = attempt.level;
        if level >= run.steps.len() {
            return Rolled { steps, won: Some(true) };
        }
    }
    Rolled { steps: most, won: None }
}
