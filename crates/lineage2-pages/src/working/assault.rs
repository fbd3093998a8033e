//! A fight's attacks as figures, charts and working.

use super::matchup::{Matchup, Melee};
use engine::report::{Chart, Figure, Style};
use engine::{Report, Say, Text, formula, say, text};
use lineage2::fight::{Assault, Fighter, Strike, SwingTerms};
use odds::{Accuracy, Chance, Tries};

/// The chance to win, and how fast the player kills.
pub fn key_figures(melee: &Melee) -> Vec<Figure> {
    let win = Figure::new("win", &text!("Chance to win"), &melee.own.beats(&melee.theirs)).judged();
    [win].into_iter().chain(speed_figures("", &melee.own)).collect()
}

pub fn lasting(melee: &Melee) -> Figure {
    Figure::new("", &text!("Seconds you would last"), &(melee.theirs.tries.mean * melee.theirs.strike.seconds))
}

fn speed_figures(prefix: &str, Assault { strike, tries, .. }: &Assault) -> Vec<Figure> {
    let figure = |name: &str, label: Text, value: f64| Figure::new(&[prefix, name].concat(), &label, &value);
    vec![
        figure("seconds_mean", text!("Seconds to kill, on average"), tries.mean * strike.seconds),
        figure("dps", text!("Damage per second"), strike.mean_damage() / strike.seconds),
    ]
}

fn swing_figures(prefix: &str, Assault { strike, tries, .. }: &Assault) -> Vec<Figure> {
    let figure = |name: &str, label: Text, value: Say| Figure::new(&[prefix, name].concat(), &label, &value);
    let seconds = |share| Say::Number(tries.percentile(share) * strike.seconds);
    let typical = say!("a hit {0}, a critical {1}", strike.typical_hit(), strike.typical_critical());
    let error = say!("to within {0}", tries.mean_error).only_if(tries.mean_error > 0.0);
    let mut figures = vec![
        figure("hit", text!("Hit"), Say::Chance(strike.hit)),
        figure("crit", text!("Critical"), Say::Chance(strike.crit)),
        figure("damage_mean", text!("Damage per swing"), Say::Number(strike.mean_damage())).noted(typical),
        figure("swings_mean", text!("Swings to kill"), Say::Number(tries.mean)).noted(error),
        figure("seconds_p50", text!("Median seconds"), seconds(0.5)),
        figure("seconds_p90", text!("Seconds, 90% of fights"), seconds(0.9)),
    ];
    if !strike.block.is_never() {
        figures.push(figure("block", text!("Blocked by a shield"), Say::Chance(strike.block)));
    }
    figures
}

pub fn spell_figures(prefix: &str, casts: &Assault, report: &mut Report) -> Vec<Figure> {
    report.warn(approximation(text!("Casts to kill"), &casts.tries));
    let figure = |name: &str, label: Text, value: Say| Figure::new(&[prefix, name].concat(), &label, &value);
    vec![
        figure("damage", text!("Damage"), Say::Number(casts.strike.typical_hit())),
        figure("crit", text!("Critical"), Say::Chance(casts.strike.crit))
            .noted(say!("for {0}", casts.strike.typical_critical())),
        figure("casts_mean", text!("Casts to kill"), Say::Number(casts.tries.mean)),
    ]
}

fn approximation(what: Text, tries: &Tries) -> Say {
    match tries.accuracy {
        Accuracy::Exact => Say::Nothing,
        Accuracy::Rounded(share) => say!(
            "{0}: approximate, and so is the chance to win. Damage was rounded, which counts as an error in HP of at \
             most {1} (but for one case in a million).",
            what,
            Say::Percent((share * 1e4).ceil() / 100.0)
        ),
        Accuracy::Normal(bound) => say!(
            "{0}: approximated by a normal curve. Its chances, and the chance to win, are off by at most {1} \
             percentage points.",
            what,
            (bound * 1e4).ceil() / 100.0
        ),
    }
}

/// A histogram of values that may be few and far apart.
fn sparse_chart(id: &'static str, title: Text, x_label: Text, values: &[(f64, f64)]) -> Chart {
    let seen = || values.iter().filter(|(_, chance)| *chance > 1e-3 / values.len() as f64).map(|(value, _)| *value);
    let mut chart =
        Chart::spanning(id, title, x_label, seen().next().unwrap_or(0.0), seen().next_back().unwrap_or(0.0));
    let width = chart.points[1] - chart.points[0];
    chart.bin = width as usize;
    chart.add(&text!("Chance"), Style::Bars, &|first| {
        let [from, to] = [first, first + width].map(|edge| values.partition_point(|(value, _)| *value < edge));
        Say::Chance(Chance::new(values[from..to].iter().map(|(_, chance)| chance).sum()))
    });
    chart
}

fn damage_chart(id: &'static str, title: Text, strike: &Strike) -> Chart {
    sparse_chart(
        id,
        title,
        text!("Damage"),
        &strike.damage.iter().map(|&(amount, chance)| (amount as f64, chance)).collect::<Vec<_>>(),
    )
}

pub fn describe(fight: &Melee, report: &mut Report) {
    let own_swings = text!("Your swings to kill");
    let their_swings = text!("Its swings to kill you");
    let swings = text!("Swings");
    report.tell(say!(
        "You swing every {0} s and need {1} {1|swing|swings} on average. It swings every {2} s and needs {3}.",
        fight.own.strike.seconds,
        Say::Rounded(fight.own.tries.mean),
        fight.theirs.strike.seconds,
        Say::Rounded(fight.theirs.tries.mean)
    ));
    report.warn(approximation(own_swings, &fight.own.tries));
    report.warn(approximation(their_swings, &fight.theirs.tries));
    report.figures(text!("Your attacks"), swing_figures("", &fight.own));
    report.chart(damage_chart("damage", text!("Your damage when you hit"), &fight.own.strike));
    report.chart(sparse_chart("swings", own_swings, swings, &fight.own.tries.counts));
    let theirs = [speed_figures("monster_", &fight.theirs), swing_figures("monster_", &fight.theirs)];
    report.figures(text!("Its attacks"), theirs.concat());
    report.chart(damage_chart("monster_damage", text!("Its damage when it hits"), &fight.theirs.strike));
    report.chart(sparse_chart("monster_swings", their_swings, swings, &fight.theirs.tries.counts));
    let times = [(&fight.own, text!("You have killed it")), (&fight.theirs, text!("It has killed you"))];
    let last =
        times.iter().map(|(side, _)| side.tries.percentile(0.999) * side.strike.seconds).fold(f64::MAX, f64::min) * 1.5;
    let mut chart = Chart::new(
        "time",
        &text!("Time to kill, each side alone"),
        text!("Seconds"),
        (0..=60).map(|step| last * f64::from(step) / 60.0).collect(),
    );
    for (side, name) in times {
        let within = |seconds: f64| {
            side.tries
                .counts
                .iter()
                .take_while(|(count, _)| count * side.strike.seconds <= seconds)
                .map(|(_, chance)| chance)
                .sum()
        };
        chart.add(&name, Style::Steps, &|seconds| {
            Say::Chance(Chance::new(within(seconds)).uncertain_if(!side.strike.hit.is_certain()))
        });
    }
    report.chart(chart);
}

pub fn explain(player: &Fighter, matchup: &Matchup, strike: &Strike, report: &mut Report) {
    let Matchup { target, constants, side, .. } = matchup;
    let terms = SwingTerms::new(player, target, *side, constants);
    let raw = formula!(
        "({0} + {1} × ({2} − {3})) × {4} = {5}",
        constants.hit_base,
        terms.per_accuracy,
        player.accuracy,
        target.evasion,
        terms.side_percent / 100.0,
        terms.raw_hit
    );
    report.step(
        text!("Hit"),
        say!("{0}; kept within {1} to {2}, that is {3}", raw, constants.hit_min, constants.hit_max, strike.hit),
    );
    report.step(
        text!("Damage"),
        formula!(
            "{0} × {1} × {2} / {3} → {4} ± {5}",
            constants.melee,
            player.patk,
            terms.shot,
            target.pdef,
            strike.typical_hit(),
            Say::Percent(player.spread.into())
        ),
    );
    report.step(
        text!("Critical"),
        formula!(
            "{0} × ({1} × {2} × {3} × {4} + {5}) / {6} → {7}",
            constants.melee,
            terms.critical,
            player.patk,
            terms.shot,
            Say::Precise(player.crit_damage),
            player.crit_damage_add,
            target.pdef,
            strike.typical_critical()
        ),
    );
    report.step(
        text!("Seconds a swing"),
        formula!(
            "({0} + {1} × {2}) / {3} = {4}",
            constants.swing,
            player.reuse_ms,
            Say::Precise(terms.reuse_share),
            player.atk_spd,
            Say::Precise(strike.seconds)
        ),
    );
    report.step(
        text!("Chance to win"),
        say!(
            "each side’s damage is summed swing by swing, against {0} and {1} HP. Both start together, a swing lands \
             at the end of its time, and a tie is yours",
            target.hp,
            player.hp
        ),
    );
}
