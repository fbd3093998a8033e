//! `l2/drop`: how many kills and hours a drop takes.

use crate::limits::MAX_ATTEMPTS;
use crate::luck::fraction::{Fraction, fraction};
use crate::server;
use crate::server::multipliers::{self, RULE, TIMES};
use engine::input::number::{Range, quoted};
use engine::input::{Group, Input, Optional, Spelling};
use engine::report::{Chart, Figure, Series, Style, Table};
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, fields, formula, paced, row, say, text};
use lineage2::items::drops::{Gathering, Pieces, RateRule, Yield};
use odds::{Accuracy, Chance, Pace};
use std::rc::Rc;

const MAX_KILLS: i32 = 1_000_000_000;
const MOST_PIECES: i32 = 100_000;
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
static PIECES: Input<Pieces> = {
    let spelling = Spelling {
        read: |text, _| read_pieces(text),
        write: |&Pieces { least, most }| format!("{least}-{most}"),
        describe: |&Pieces { least, most }, _| {
            if least == most { formula!("{0}", least) } else { formula!("{0}–{1}", least, most) }
        },
    };
    Input::spelled("pieces", text!("Pieces in a drop"), spelling, "1-1")
        .narrow()
        .passing()
        .written("`3-9`, or one number; from 1 to 100000")
};
static OWN_RATE: Optional<f64> = Input::number("own_rate", text!("This item’s own rate, ×"), TIMES, "")
    .or(|_, inputs| Say::Precise(inputs.get(&DROP_RATE)))
    .passing();
static DROP_RATE: Input<f64> =
    multipliers::multiplier().idle_as(|inputs| inputs.get(&OWN_RATE).map(|_| inputs.get(&DROP_RATE).to_string()));

fn read_pieces(text: &str) -> Result<Pieces, Say> {
    let (least, most) = text.split_once(['-', '–', '—', '~']).or(text.split_once("..")).unwrap_or((text, text));
    let count = |text| Range::whole(1, MOST_PIECES).read(text).map(|count| count as usize);
    let (least, most) = (count(least)?, count(most)?);
    if least > most {
        return Err(say!("in “{0}”, put the smaller number first.", quoted(text)));
    }
    Ok(Pieces { least, most })
}

/// Asks about one row of a monster's drops. Nothing for more pieces than the page takes.
pub fn link(percent: f64, pieces: Pieces, own_rate: Option<f64>) -> Option<String> {
    let link = Link::new(CALCULATOR.route)
        .with(CHANCE.name, &percent.min(100.0).to_string())
        .with(PIECES.name, &PIECES.spell(&pieces))
        .with(OWN_RATE.name, &OWN_RATE.spell(&own_rate));
    (pieces.most <= MOST_PIECES as usize).then(|| link.to_string())
}

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/drop",
    title: text!("Drops"),
    blurb: text!("How many kills and hours a drop takes, and how unlucky a dry run is."),
    things: &[&server::THING],
    groups: &[
        crate::edition::GROUP,
        Group::new(text!("How many you want"), fields![CHANCE, PIECES, WANTED, KILLS, PER_HOUR, OWN_RATE]),
        Group { fields: fields![DROP_RATE, RULE], ..multipliers::DROPS },
    ],
    key_inputs: fields![CHANCE, DROP_RATE, WANTED, KILLS],
    example: "",
    run: paced!(run),
};

struct Question {
    /// Of one kill, before the server's rate.
    percent: f64,
    rate: f64,
    rule: RateRule,
    pieces: Pieces,
    kills: f64,
    kills_per_hour: f64,
    wanted: usize,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        Self {
            percent: inputs.get(&CHANCE).percent(),
            rate: inputs.get(&OWN_RATE).unwrap_or(inputs.get(&DROP_RATE)),
            rule: inputs.get(&RULE),
            pieces: inputs.get(&PIECES),
            kills: inputs.get(&KILLS),
            kills_per_hour: inputs.get(&PER_HOUR),
            wanted: inputs.get(&WANTED),
        }
    }

    fn hours(&self, kills: f64) -> Say {
        Say::Rounded(kills / self.kills_per_hour)
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs);
    let Question { percent, rate, rule, pieces, kills, wanted, .. } = question;
    let each = Yield::new(percent, rate, rule);
    let haul = Gathering::of_pieces(each, pieces, wanted, &context.pace).await;
    let chance = each.any();
    let at_least = haul.within(kills);
    let mean = haul.mean_kills(&context.pace).await;

    let mut report = Report::default();
    report.lead(
        Figure::new("at_least", &say!("{0} or more in {1} {1|kill|kills}", wanted, kills), &at_least)
            .noted(say!("{0} h", question.hours(kills))),
    );
    report
        .lead(Figure::new("kills_mean", &text!("Kills on average"), &mean).noted(say!("{0} h", question.hours(mean))));
    if haul.is_countable() {
        let most_kills = kills_needed(&question, &haul, &context.pace, &mut report).await;
        if most_kills > 0.0 && most_kills.is_finite() && !context.brief {
            report.chart(chart(&question, &haul, most_kills, &context.pace).await);
        }
    } else {
        report.warn(say!("That takes too many kills to count in ones."));
    }
    let dry = !Gathering::of_drops(each, 1).within(kills);
    report.figures(
        text!("One kill, and a dry run"),
        vec![
            Figure::new("final", &text!("Chance of one kill"), &chance),
            Figure::new("dry", &say!("Nothing in {0} {0|kill|kills}", kills), &dry),
            Figure::new("expected", &text!("Pieces expected"), &(kills * each.mean() * pieces.mean())),
        ],
    );
    report.tell(one_kill(&question, each));
    report.tell(dry_run(kills, dry, chance));
    report.warn(
        say!("So many drops are added up approximately, so the last digits may be off.")
            .only_if(haul.accuracy != Accuracy::Exact),
    );
    report.step(
        text!("One kill"),
        say!(
            "{0}% at ×{1} is {2} drops an average kill. Luck plays no part",
            Say::Precise(percent),
            Say::Precise(rate),
            Say::Precise(each.mean())
        ),
    );
    let sum = if pieces == Pieces::ONE {
        let (rolls, left) = (kills * each.rolls, (wanted as f64 - each.sure * kills).max(0.0));
        formula!("Σ C({0}, k) × p^k × (1 − p)^({0} − k), p = {3}, k ≥ {1} → {2}", rolls, left, at_least, each.chance)
    } else {
        say!("The chance of each number of drops × the chance that their pieces add up to {0} → {1}", wanted, at_least)
    };
    report.step(text!("That many or more"), sum);
    report.step(
        text!("Kills on average"),
        formula!("{0} / p = {1}", wanted, mean).only_if(each.is_one_roll() && pieces == Pieces::ONE),
    );
    Ok(report)
}

/// What the rate does, wherever servers would differ on it.
fn one_kill(&Question { percent, rate, rule, .. }: &Question, each: Yield) -> Say {
    let (percent, rate) = (Say::Percent(percent), Say::Precise(rate));
    match rule {
        RateRule::Rolls if each.rolls > 1.0 => {
            say!("At ×{0} your server rolls {1} {2} {2|time|times} a kill.", rate, percent, each.rolls)
        }
        RateRule::Capped if each.sure > 0.0 => {
            say!("At ×{0} each kill drops it once: your server stops at 100%.", rate)
        }
        RateRule::Overflow if each.sure > 0.0 => {
            let drops = if each.chance.is_never() {
                say!("Each kill drops {0}.", each.sure)
            } else {
                say!("Each kill drops {0} for sure, and one more with a chance of {1}.", each.sure, each.chance)
            };
            Say::list(" ", row![drops, say!("Some servers stop at 100%, or roll again: choose yours under “Server”.")])
        }
        _ => Say::Nothing,
    }
}

/// Adds the table of the kills that it takes to be sure. Gives those of its last row.
async fn kills_needed(question: &Question, haul: &Gathering, pace: &Pace, report: &mut Report) -> f64 {
    let header = row![text!("To be this sure"), KILLS.label, text!("Hours")];
    let mut table = Table::new("needed", &say!("To get {0}", question.wanted), header).narrow();
    let mut kills = 0.0;
    for percent in SHARES {
        kills = haul.kills_for(f64::from(percent) / 100.0);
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

async fn chart(question: &Question, haul: &Gathering, most_kills: f64, pace: &Pace) -> Chart {
    let title = text!("Chance within so many kills");
    let mut chart = Chart::spanning("kills", title, KILLS.label, 0.0, most_kills.max(4.0));
    let mut values = Vec::new();
    for &kills in &chart.points {
        values.push(Say::Chance(haul.within(kills)));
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
