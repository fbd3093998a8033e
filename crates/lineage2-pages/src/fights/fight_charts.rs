//! The charts of a fight.

use engine::report::{Chart, Style};
use engine::{Say, Text, text};
use lineage2::fights::fight::{Band, Strike};
use lineage2::fights::rotation::Kill;
use odds::Chance;

/// A histogram of values that may be few and far apart.
pub fn sparse_chart(id: &'static str, title: Text, x_label: Text, values: &[(f64, f64)]) -> Chart {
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

/// Damage varies in steps of a whole percent, and bins that catch unequal numbers of steps would make a jagged chart.
/// So each step's chance is spread evenly over its width.
pub fn damage_chart(id: &'static str, title: Text, strike: &Strike) -> Chart {
    let amounts: Vec<(f64, f64)> = strike.damage.iter().map(|&(amount, chance)| (amount as f64, chance)).collect();
    let mut chart = sparse_chart(id, title, text!("Damage"), &amounts);
    if strike.bands.iter().all(|band| band.spread == 0) {
        return chart;
    }
    let (first, last, width) = (chart.points[0], chart.points[chart.points.len() - 1], chart.bin as f64);
    let below = |edge: f64| {
        let share = |&Band { middle, percent, spread, chance }: &Band| {
            let reach = (percent * (f64::from(spread) + 0.5)).max(1e-9);
            chance * ((edge - middle + reach) / (2.0 * reach)).clamp(0.0, 1.0)
        };
        // The outer bins take what overhangs them.
        if edge <= first {
            0.0
        } else if edge > last {
            1.0
        } else {
            strike.bands.iter().map(share).sum()
        }
    };
    chart.series.clear();
    chart.add(&text!("Chance"), Style::Bars, &|from| Say::Chance(Chance::new(below(from + width) - below(from))));
    chart
}

pub fn time_chart(mine: &Kill, theirs: &Kill) -> Chart {
    let sooner = mine.seconds.percentile(0.999).min(theirs.seconds.percentile(0.999));
    let last = if sooner.is_finite() { sooner * 1.5 } else { 60.0 };
    let points = (0..=60).map(|step| last * f64::from(step) / 60.0).collect();
    let mut chart = Chart::new("time", &text!("Time to kill, each side alone"), text!("Seconds"), points);
    for (kill, name) in [(mine, text!("You have killed it")), (theirs, text!("It has killed you"))] {
        chart.add(&name, Style::Steps, &|seconds| Say::Chance(kill.within(seconds)));
    }
    chart
}
