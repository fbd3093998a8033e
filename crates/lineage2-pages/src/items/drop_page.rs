//! `l2/drop`: how many kills and hours a drop takes.

use crate::limits::MAX_ATTEMPTS;
use crate::server;
use crate::server::market::DROP_RATE;
use engine::input::number::{Range, quoted};
use engine::input::{Group, Input, Spelling};
use engine::report::{Chart, Figure, Style, Table};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, paced, row, say, text};
use lineage2::items::craft::COUNTABLE;
use lineage2::items::drops::Yield;
use odds::{Binomial, Chance};
use std::rc::Rc;

const MAX_KILLS: i32 = 1_000_000_000;
const SHARES: [i32; 3] = [50, 90, 99];

/// So many in so many. A percent is so many in 100.
static CHANCE: Input<(f64, f64)> = {
    let spelling = Spelling {
        read: |text, _| fraction(text),
        write: |&(part, whole)| if whole == 100.0 { part.to_string() } else { format!("{part}/{whole}") },
        describe: |&(part, whole), _| {
            if whole == 100.0 { formula!("{0}%", Say::Precise(part)) } else { Say::Plain(format!("{part}/{whole}")) }
        },
    };
    Input::spelled("chance", text!("Chance: % or 1/3400"), spelling, "0.3")
        .narrow()
        .written("a percent from 0 to 100, or a fraction such as `1/3400`")
};
static KILLS: Input<f64> =
    Input::number("kills", text!(count: "Kills"), Range { shorthand: true, ..Range::whole(0, MAX_KILLS) }, "500");
static WANTED: Input<usize> = Input::count("wanted", text!("Items wanted"), 0, MAX_ATTEMPTS, "1");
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

/// `1/3400`, `1:3400` or `1 in 3400`, or else a percent, as so many in so many.
fn fraction(text: &str) -> Result<(f64, f64), Say> {
    let text = text.to_lowercase();
    let Some((part, whole)) = ["/", ":", "\\", "in", "из", "к"].into_iter().find_map(|mark| text.split_once(mark))
    else {
        return Ok((Range::decimal(0.0, 100.0).read(&text)?, 100.0));
    };
    // Below the line a count is whole, so 3,400 is not 3.4.
    let grouped = whole.trim().split(',').skip(1).all(|group| group.len() == 3);
    let whole = Range::decimal(1.0, 1e15).read(&whole.replace(',', if grouped { "" } else { "," }))?;
    let part = Range::decimal(0.0, 1e15).read(part)?;
    if part > whole {
        return Err(say!("“{0}” is more than 100%.", quoted(&text)));
    }
    Ok((part, whole))
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let mut report = Report::default();
    let ((part, whole), multiplier) = (inputs.get(&CHANCE), inputs.get(&DROP_RATE));
    let percent = part * (100.0 / whole);
    let (kills, wanted, per_hour) = (inputs.get(&KILLS), inputs.get(&WANTED), inputs.get(&PER_HOUR));
    let each = Yield::new(percent, multiplier);
    let (chance, within) = (each.any(), |kills: f64| each.at_least(wanted, kills));
    let (at_least, mean) = (within(kills), each.mean_kills(wanted, &context.pace).await);
    let hours = |kills: f64| Say::Rounded(kills / per_hour);

    report.lead(
        Figure::new("at_least", &say!("{0} or more in {1} {1|kill|kills}", wanted, kills), &at_least)
            .noted(say!("{0} h", hours(kills))),
    );
    report.lead(Figure::new("kills_mean", &text!("Kills on average"), &mean).noted(say!("{0} h", hours(mean))));
    let header = row![text!("To be this sure"), KILLS.label, text!("Hours")];
    let mut table = Table::new("needed", &say!("To get {0}", wanted), header).narrow();
    let mut last = 0.0;
    for percent in SHARES.into_iter().filter(|_| mean < COUNTABLE || mean.is_infinite()) {
        last = each.kills_for(wanted, f64::from(percent) / 100.0);
        let named = |name: &str, value: &Say| Say::result(&format!("{name}_p{percent}"), value);
        table.push(row![
            Say::Percent(percent.into()),
            named("kills", &Say::Number(last)),
            named("hours", &hours(last))
        ]);
        if percent == 90 {
            report.lead(
                Figure::new("", &text!("Kills to be 90% sure"), &last)
                    .echoing("kills_p90")
                    .noted(say!("{0} h", hours(last))),
            );
        }
        context.pace.spend(100 * wanted).await;
    }
    if table.rows.is_empty() {
        report.warn(say!("That takes too many kills to count in ones."));
    } else {
        report.table(table);
    }
    if last > 0.0 && last.is_finite() && !context.brief {
        let mut chart = Chart::spanning("kills", text!("Chance within so many kills"), KILLS.label, 0.0, last.max(4.0));
        let mut values = Vec::new();
        for &kills in &chart.points {
            values.push(Say::Chance(within(kills)));
            context.pace.spend(2000 * wanted.isqrt()).await;
        }
        chart.series.push(engine::report::Series { name: Say::Text(chart.y_label), style: Style::Line, values });
        report.chart(Chart { marker: Some(kills), ..chart });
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
            Say::Precise(multiplier),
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
