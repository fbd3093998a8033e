//! A spread of results, shown as a crowd of players.

use engine::report::{Chart, Style};
use engine::{Say, text};
use odds::Distribution;

/// How many of 1,000 identical characters get each number of successes.
pub fn thousand_players(results: &Distribution) -> Chart {
    let title = text!("1,000 identical characters");
    let mut chart = Chart::of("players", title, text!("Successes"), results);
    chart.y_label = text!("Characters");
    chart.series.clear();
    let (bin, mass) = (chart.bin, results.mass());
    chart.add(&text!("Characters"), Style::Bars, &|first| {
        Say::Number((0..bin).map(|offset| mass.get(first as usize + offset) * 1000.0).sum())
    });
    chart
}
