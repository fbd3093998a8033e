//! A fight's attacks as figures, charts and working.

use super::fight::Melee;
use crate::report::{Chart, Figure, Style};
use crate::text::formula;
use crate::{Report, Say, Text, say, text};
use lineage2::build::Side;
use lineage2::fight::{self, Assault, Constants, Fighter, Strike};
use odds::{Accuracy, Chance, Tries};

pub fn assault_figures(prefix: &str, assault: &Assault) -> Vec<Figure> {
    let (strike, tries) = (&assault.strike, &assault.tries);
    let figure = |name: &str, label: Text, value: Say| Figure::new(&[prefix, name].concat(), &label, &value);
    let error = say!("to within {0}", "с точностью до {0}", tries.mean_error).only_if(tries.mean_error > 0.0);
    let mut figures = vec![
        figure(
            "seconds_mean",
            text!("Seconds to kill, on average", "Секунд до убийства в среднем"),
            Say::Number(tries.mean * strike.seconds),
        ),
        figure("dps", text!("Damage per second", "Урон в секунду"), Say::Number(strike.mean_damage() / strike.seconds)),
        figure("hit", text!("Hit", "Попадание"), Say::Chance(strike.hit)),
        figure("crit", text!("Critical", "Крит"), Say::Chance(strike.crit)),
        figure("damage_mean", text!("Damage per swing", "Урон за удар"), Say::Number(strike.mean_damage())).noted(
            say!("a hit {0}, a critical {1}", "удар {0}, крит {1}", strike.typical[0] as f64, strike.typical[1] as f64),
        ),
        figure("swings_mean", text!("Swings to kill", "Ударов до убийства"), Say::Number(tries.mean)).noted(error),
        figure(
            "seconds_p50",
            text!("Median seconds", "Медиана, секунд"),
            Say::Number(tries.percentile(0.5) * strike.seconds),
        ),
        figure(
            "seconds_p90",
            text!("Seconds, 90% of fights", "Секунд в 90\u{a0}% боёв"),
            Say::Number(tries.percentile(0.9) * strike.seconds),
        ),
    ];
    figures.extend(
        (!strike.block.is_never())
            .then(|| figure("block", text!("Blocked by a shield", "Блок щитом"), Say::Chance(strike.block))),
    );
    figures
}

pub fn spell_figures(prefix: &str, casts: &Assault, report: &mut Report) -> Vec<Figure> {
    report.warn(approximation(text!("Casts to kill", "Кастов до убийства"), &casts.tries));
    let figure = |name: &str, label: Text, value: Say| Figure::new(&[prefix, name].concat(), &label, &value);
    vec![
        figure("damage", text!("Damage", "Урон"), Say::Number(casts.strike.typical[0] as f64)),
        figure("crit", text!("Critical", "Крит"), Say::Chance(casts.strike.crit)).noted(say!(
            "for {0}",
            "на {0}",
            casts.strike.typical[1] as f64
        )),
        figure("casts_mean", text!("Casts to kill", "Кастов до убийства"), Say::Number(casts.tries.mean)),
        figure(
            "seconds_mean",
            text!("Seconds to kill, on average", "Секунд до убийства в среднем"),
            Say::Number(casts.tries.mean * casts.strike.seconds),
        ),
    ]
}

fn approximation(what: Text, tries: &Tries) -> Say {
    match tries.accuracy {
        Accuracy::Exact => Say::Nothing,
        Accuracy::Rounded(share) => say!(
            "{0}: approximate, and so is the chance to win. Damage was rounded, which counts as an error in HP of at most {1} (but for one case in a million).",
            "{0}: приближённо, как и шанс победы. Урон округлён, что равносильно ошибке в HP не больше {1} (кроме одного случая из миллиона).",
            what,
            Say::Percent((share * 1e4).ceil() / 100.0)
        ),
        Accuracy::Normal(bound) => say!(
            "{0}: approximated by a normal curve. Its chances, and the chance to win, are off by at most {1} percentage points.",
            "{0}: приближение нормальной кривой. Эти шансы и шанс победы ошибаются не больше чем на {1} п. п.",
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
    chart.add(&text!("Chance", "Шанс"), Style::Bars, &|first| {
        let [from, to] = [first, first + width].map(|edge| values.partition_point(|(value, _)| *value < edge));
        Say::Chance(Chance::new(values[from..to].iter().map(|(_, chance)| chance).sum()))
    });
    chart
}

fn damage_chart(id: &'static str, title: Text, strike: &Strike) -> Chart {
    sparse_chart(
        id,
        title,
        text!("Damage", "Урон"),
        &strike.damage.iter().map(|&(amount, chance)| (amount as f64, chance)).collect::<Vec<_>>(),
    )
}

pub fn describe(fight: &Melee, report: &mut Report) {
    let (own_swings, their_swings) = (
        text!("Your swings to kill", "Ваших ударов до убийства"),
        text!("Its swings to kill you", "Его ударов до вашей смерти"),
    );
    let swings = text!("Swings", "Ударов");
    report.tell(say!(
        "You swing every {0} s and need {1} {1|swing|swings} on average. It swings every {2} s and needs {3}.",
        "Вы бьёте раз в {0} с, и вам нужно в среднем {1} {1|удар|удара|ударов}. Он бьёт раз в {2} с, и ему нужно {3}.",
        fight.own.strike.seconds,
        fight.own.tries.mean,
        fight.theirs.strike.seconds,
        fight.theirs.tries.mean
    ));
    report.warn(approximation(own_swings, &fight.own.tries));
    report.warn(approximation(their_swings, &fight.theirs.tries));
    report.figures(text!("Your attacks", "Ваши атаки"), assault_figures("", &fight.own).split_off(2));
    report.chart(damage_chart(
        "damage",
        text!("Your damage when you hit", "Ваш урон при попадании"),
        &fight.own.strike,
    ));
    report.chart(sparse_chart("swings", own_swings, swings, &fight.own.tries.counts));
    report.figures(text!("Its attacks", "Его атаки"), assault_figures("monster_", &fight.theirs));
    report.chart(damage_chart(
        "monster_damage",
        text!("Its damage when it hits", "Его урон при попадании"),
        &fight.theirs.strike,
    ));
    report.chart(sparse_chart("monster_swings", their_swings, swings, &fight.theirs.tries.counts));
    let times = [
        (&fight.own, text!("You have killed it", "Вы его убили")),
        (&fight.theirs, text!("It has killed you", "Он вас убил")),
    ];
    let last =
        times.iter().map(|(side, _)| side.tries.percentile(0.999) * side.strike.seconds).fold(f64::MAX, f64::min) * 1.5;
    let mut chart = Chart::new(
        "time",
        &text!("Time to kill, each side alone", "Время до убийства для каждой стороны"),
        text!("Seconds", "Секунд"),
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

pub fn explain(
    player: &Fighter,
    target: &Fighter,
    own: &Assault,
    side: Side,
    constants: &Constants,
    report: &mut Report,
) {
    let (strike, shot) = (&own.strike, 1 + i32::from(player.soulshots));
    let raw = formula!(
        "({0} + 2 × ({1} − {2})) × {3} = {4}",
        constants.hit_base,
        player.accuracy,
        target.evasion,
        fight::SIDE_PERCENTS[side as usize] / 100.0,
        fight::raw_hit(player, target, side, constants)
    );
    report.step(
        text!("Hit", "Попадание"),
        say!(
            "{0}; kept within {1} to {2}, that is {3}",
            "{0}; в пределах от {1} до {2} выходит {3}",
            raw,
            constants.hit_min,
            constants.hit_max,
            strike.hit
        ),
    );
    report.step(
        text!("Damage", "Урон"),
        formula!(
            "{0} × {1} × {2} / {3} → {4} ± {5}",
            constants.melee,
            player.patk,
            shot,
            target.pdef,
            strike.typical[0] as f64,
            Say::Percent(player.spread.into())
        ),
    );
    report.step(
        text!("Critical", "Крит"),
        formula!(
            "{0} × (2 × {1} × {2} × {3} + {4}) / {5} → {6}",
            constants.melee,
            player.patk,
            shot,
            Say::Precise(player.crit_damage),
            player.crit_damage_add,
            target.pdef,
            strike.typical[1] as f64
        ),
    );
    report.step(
        text!("Seconds a swing", "Секунд на удар"),
        formula!(
            "({0} + {1} × {2}) / {3} = {4}",
            constants.swing,
            player.reuse_ms,
            Say::Precise(0.345),
            player.atk_spd,
            Say::Precise(strike.seconds)
        ),
    );
    report.step(text!("Chance to win", "Шанс победить"), say!("each side’s damage is summed swing by swing, against {0} and {1} HP. Both start together, a swing lands at the end of its time, and a tie is yours", "урон каждой стороны суммируется удар за ударом, против {0} и {1} HP. Начинают одновременно, удар попадает в конце замаха, ничья — в вашу пользу", target.hp, player.hp));
}
