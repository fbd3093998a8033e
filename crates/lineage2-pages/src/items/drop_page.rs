//! `l2/drop`: how many kills and hours a drop takes.

use crate::limits::MAX_ATTEMPTS;
use crate::luck::fraction::{Fraction, fraction};
use crate::server;
use crate::server::market::DROP_RATE;
use engine::input::number::Range;
use engine::input::{Group, Input, Spelling};
use engine::report::{Chart, Figure, Series, Style, Table};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, paced, row, say, text};
use lineage2::items::craft::COUNTABLE;
use lineage2::items::drops::Yield;
use odds::{Binomial, Chance, Pace};
use std::rc::Rc;

const MAX_KILLS: i32 = 1_000_000_000;
const SHARES: [i32; 3] = [50, 90, 99];

static CHANCE: Input<Fraction> = {
    let spelling = Spelling {
        read: |text, _| fraction(text),
        write: |&Fraction { part, whole }| if whole == 100.0 { part.to_string() } else { format!("{part}/{whole}") },
        describe: |&Fraction { part, whole }, _| {
            if whole == 100.0 { formula!("{0}%", Say::Precise(part)) } else { Say::Plain(format!("{part}/{whole}")) }
        },
    };
    Input::spelled("chance", text!("Chance: % or 1/3400"), spelling, "0.3")
        .narrow()
        .written("a percent from 0 to 100, or a fraction such as `1/3400`")
};
static KILLS: Input<f64> =
    Input::number("kills", text!(count: "Kills"), Range { shorthand: true, ..Range::whole(0, MAX_KILLS) }, "500");
static WANTED: Input<usize> = Input::count("wanted", text!("Items wanted"), 0, MAX_ATTEMPTS, "1").passing();
static PER_HOUR: Input<f64> = Input::decimal("kills_per_hour", text!("Kills an hour"), 0.001, 1e6, "200");

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/drop",
    title: text!("Drops"),
    blurb: text!("How many kills and hours a drop takes, and how unlucky a dry run is."),
    things: &[&server::THING],
    groups: &[Group::new(text!("How many you want"), fields![CHANCE, KILLS, PER_HOUR, WANTED]), server::market::DROPS],
    key_inputs: fields![CHANCE, DROP_RATE, KILLS, PER_HOUR],
    example: "",
    run: paced!(run),
};

struct Question {
    /// Of one kill, before the server's rate.
    percent: f64,
    drop_rate: f64,
    kills: f64,
    kills_per_hour: f64,
    wanted: usize,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        Self {
            percent: inputs.get(&CHANCE).percent(),
            drop_rate: inputs.get(&DROP_RATE),
            kills: inputs.get(&KILLS),
            kills_per_hour: inputs.get(&PER_HOUR),
            wanted: inputs.get(&WANTED),
        }
    }

    fn one_kill(&self) -> Yield {
        Yield::new(self.percent, self.drop_rate)
    }

    fn hours(&self, kills: f64) -> Say {
        Say::Rounded(kills / self.kills_per_hour)
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs);
    let Question { percent, drop_rate, kills, wanted, .. } = question;
    let each = question.one_kill();
    let chance = each.any();
    let at_least = each.at_least(wanted, kills);
    let mean = each.mean_kills(wanted, &context.pace).await;

    let mut report = Report::default();
    report.lead(
        Figure::new("at_least", &say!("{0} or more in {1} {1|kill|kills}", wanted, kills), &at_least)
            .noted(say!("{0} h", question.hours(kills))),
    );
    report
        .lead(Figure::new("kills_mean", &text!("Kills on average"), &mean).noted(say!("{0} h", question.hours(mean))));
    if mean < COUNTABLE || mean.is_infinite() {
        let most_kills = kills_needed(&question, &context.pace, &mut report).await;
        if most_kills > 0.0 && most_kills.is_finite() && !context.brief {
            report.chart(chart(&question, most_kills, &context.pace).await);
        }
    } else {
        report.warn(say!("That takes too many kills to count in ones."));
    }
    let dry = Binomial::new(kills as u64, chance).at_most(0);
    report.figures(
        text!("One kill, and a dry run"),
        vec![
            Figure::new("final", &text!("Chance of one kill"), &chance),
            Figure::new("dry", &say!("Nothing in {0} {0|kill|kills}", kills), &dry),
            Figure::new("expected", &text!("Drops expected"), &(kills * each.mean())),
        ],
    );
    report.tell(dry_run(kills, dry, chance));
    let bonus = if each.extra.is_never() {
        say!("Each kill drops {0}.", each.sure)
    } else {
        say!("Each kill drops {0} for sure, and one more with a chance of {1}.", each.sure, each.extra)
    };
    report.tell(bonus.only_if(each.mean() > 1.0));
    report.step(
        text!("One kill"),
        say!(
            "{0}% × {1} is {2} an average kill. Luck plays no part",
            Say::Precise(percent),
            Say::Precise(drop_rate),
            Say::Precise(each.mean())
        ),
    );
    let left = (wanted as f64 - each.sure * kills).max(0.0);
    report.step(
        text!("That many or more"),
        formula!("Σ C({0}, k) × p^k × (1 − p)^({0} − k), p = {3}, k ≥ {1} → {2}", kills, left, at_least, each.extra),
    );
    report.step(text!("Kills on average"), formula!("{0} / p = {1}", wanted, mean).only_if(each.sure == 0.0));
    Ok(report)
}

/// Adds the table of the kills that it takes to be sure. Gives those of its last row.
async fn kills_needed(question: &Question, pace: &Pace, report: &mut Report) -> f64 {
    let header = row![text!("To be this sure"), KILLS.label, text!("Hours")];
    let mut table = Table::new("needed", &say!("To get {0}", question.wanted), header).narrow();
    let mut kills = 0.0;
    for percent in SHARES {
        kills = question.one_kill().kills_for(question.wanted, f64::from(percent) / 100.0);
        let named = |name: &str, value: &Say| Say::result(&format!("{name}_p{percent}"), value);
        table.push(row![
            Say::Percent(percent.into()),
            named("kills", &Say::Number(kills)),
            named("hours", &question.hours(kills))
        ]);
        if percent == 90 {
            report.lead(
                Figure::new("", &text!("Kills to be 90% sure"), &kills)
                    .echoing("kills_p90")
                    .noted(say!("{0} h", question.hours(kills))),
            );
        }
        pace.spend(100 * question.wanted).await;
    }
    report.table(table);
    kills
}

async fn chart(question: &Question, most_kills: f64, pace: &Pace) -> Chart {
    let title = text!("Chance within so many kills");
    let mut chart = Chart::spanning("kills", title, KILLS.label, 0.0, most_kills.max(4.0));
    let mut values = Vec::new();
    for &kills in &chart.points {
        values.push(Say::Chance(question.one_kill().at_least(question.wanted, kills)));
        pace.spend(2000 * question.wanted.isqrt()).await;
    }
    chart.series.push(Series { name: Say::Text(chart.y_label), style: Style::Line, values });
    Chart { marker: Some(question.kills), ..chart }
}

fn dry_run(kills: f64, dry: Chance, chance: Chance) -> Say {
    if chance.is_never() {
        return say!("At 0% it never drops.");
    }
    let verdict = match dry.value() {
        _ if dry.is_never() || kills == 0.0 => return Say::Nothing,
        0.025.. => say!("That is ordinary luck."),
        0.001.. => say!("That is real bad luck."),
        _ => say!("That is so rare that the chance or the rate is worth checking."),
    };
    say!(
        "Still nothing after {0} {0|kill|kills}? The chance of such a dry run is {1}. {2} Past kills do not raise the \
         next one’s chance.",
        kills,
        dry,
        verdict
    )
}
