//! A sketch map: a dot for each place, the larger and stronger for a higher value.

use super::{COLOURS, WIDTH, coordinate, label};
use engine::report::Chart;
use engine::{Lang, Say};

const HEIGHT: f64 = 440.0;
const MARGIN: f64 = 22.0;
/// So many of the best have their rank written on them.
const NUMBERED: usize = 3;

fn spots(chart: &Chart) -> Vec<[f64; 2]> {
    let spread = |values: Vec<f64>, size: f64| {
        let (least, most) =
            values.iter().fold((f64::MAX, f64::MIN), |(low, high), value| (value.min(low), value.max(high)));
        values.into_iter().map(move |value| MARGIN + (value - least) / (most - least).max(1.0) * (size - 2.0 * MARGIN))
    };
    let down = spread(chart.places.iter().map(|place| place.y).collect(), HEIGHT);
    spread(chart.points.clone(), WIDTH).zip(down).map(|(x, y)| [x, y]).collect()
}

fn circle(out: &mut String, [x, y]: [f64; 2], radius: f64, paint: &str) {
    let [x, y, radius] = [x, y, radius].map(coordinate);
    *out += &format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#);
}

/// Returns the height used.
pub fn body(chart: &Chart, cursor: Option<usize>, lang: Lang, out: &mut String) -> f64 {
    let spots = spots(chart);
    let value = |index: usize| chart.series[0].values[index].number().filter(|value| *value > 0.0).unwrap_or(0.0);
    let best_first = odds::sorted_by((0..spots.len()).collect(), |&one, &other| value(other).total_cmp(&value(one)));
    *out += r#"<g class="series-0">"#;
    for &index in best_first.iter().rev() {
        if value(index) == 0.0 {
            circle(out, spots[index], 2.5, r##"class="marker" fill="none" stroke="#1c2622" opacity="0.3""##);
            continue;
        }
        let share = (value(index) / value(best_first[0])).min(1.0);
        let paint = format!(r#"class="bars" fill="{}" opacity="{:.2}""#, COLOURS[0], 0.25 + 0.65 * share);
        circle(out, spots[index], 3.0 + 9.0 * share * share, &paint);
    }
    *out += r#"</g><g class="regions" font-size="11">"#;
    let mut regions: Vec<&Say> = Vec::new();
    for region in chart.places.iter().map(|place| &place.region) {
        if !regions.contains(&region) {
            regions.push(region);
            let inside: Vec<_> = chart.places.iter().zip(&spots).filter(|(place, _)| place.region == *region).collect();
            let [x, y] =
                [0, 1].map(|axis| inside.iter().map(|(_, spot)| spot[axis]).sum::<f64>() / inside.len() as f64);
            label(out, x, y, "middle", &region.plain(lang));
        }
    }
    *out += r##"</g><g class="ranks" font-weight="bold" fill="#fff">"##;
    for (rank, &index) in best_first.iter().take(NUMBERED).enumerate().filter(|(_, index)| value(**index) > 0.0) {
        label(out, spots[index][0], spots[index][1] + 4.5, "middle", &(rank + 1).to_string());
    }
    *out += "</g>";
    if let Some(&spot) = cursor.and_then(|index| spots.get(index)) {
        circle(out, spot, 14.0, r##"class="cursor" fill="none" stroke="#1c2622""##);
    }
    HEIGHT
}

pub fn nearest(chart: &Chart, [x, y]: [f64; 2]) -> usize {
    let distances = spots(chart).into_iter().map(|spot| (spot[0] - x).powi(2) + (spot[1] - y).powi(2));
    distances.enumerate().min_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(index, _)| index)
}
