//! Charts as SVG. Colours are attributes, so a download stands alone; in the page, the theme's classes override them.

mod map;

use crate::escaped;
use engine::report::{Chart, Style};
use engine::{Lang, Say, formula, say};

const WIDTH: f64 = 400.0;
const LEFT: f64 = 48.0;
const RIGHT: f64 = 386.0;
const TOP: f64 = 24.0;
const BOTTOM: f64 = 184.0;
const COLOURS: [&str; 6] = ["#0f7a5a", "#b9770e", "#4a5fc1", "#b23a62", "#5b6660", "#0e86a3"];

/// Where a chart's values fall in the picture.
struct Frame {
    first: f64,
    last: f64,
    y_step: f64,
    y_max: f64,
}

impl Frame {
    fn new(chart: &Chart) -> Self {
        let bars = chart.series.iter().any(|series| series.style == Style::Bars);
        let (first, last) = (chart.points[0], chart.points[chart.points.len() - 1]);
        let margin = if bars || first == last {
            (last - first).max(1.0) / (chart.points.len().max(2) - 1) as f64 * 0.6
        } else {
            0.0
        };
        let values = chart.series.iter().flat_map(|series| &series.values).filter_map(Say::number);
        let highest = values.filter(|value| value.is_finite()).fold(1e-4, f64::max);
        let y_step = round_step(highest / 5.0);
        Self { first: first - margin, last: last + margin, y_step, y_max: (highest / y_step - 1e-9).ceil() * y_step }
    }

    fn x(&self, point: f64) -> f64 {
        LEFT + (point - self.first) / (self.last - self.first) * (RIGHT - LEFT)
    }

    fn y(&self, value: f64) -> f64 {
        BOTTOM - (value / self.y_max).clamp(0.0, 1.0) * (BOTTOM - TOP)
    }
}

/// The smallest of 1, 2 or 5 times a power of ten that is at least `least`.
fn round_step(least: f64) -> f64 {
    let unit = 10f64.powi(least.log10().floor() as i32);
    [1.0, 2.0, 5.0].into_iter().find(|times| times * unit >= least * (1.0 - 1e-9)).unwrap_or(10.0) * unit
}

/// To a tenth, which is finer than a screen shows.
fn coordinate(value: f64) -> f64 {
    (value * 10.0).round().max(0.0) / 10.0
}

fn label(out: &mut String, x: f64, y: f64, anchor: &str, text: &str) {
    let [x, y] = [x, y].map(coordinate);
    *out += &format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{}</text>"#, escaped(text));
}

fn line(out: &mut String, class: &str, colour: &str, (x1, y1): (f64, f64), (x2, y2): (f64, f64)) {
    let [x1, y1, x2, y2] = [x1, y1, x2, y2].map(coordinate);
    let dashes = if class == "marker" { "4 3" } else { "none" };
    *out +=
        &format!(r#"<path class="{class}" stroke="{colour}" stroke-dasharray="{dashes}" d="M{x1} {y1} {x2} {y2}"/>"#);
}

/// Large ticks in the players' own shorthand, so that they fit.
fn tick(value: f64, lang: Lang) -> String {
    match value {
        1e4..1e6 => say!("{0}k", value / 1e3),
        1e6..1e9 => say!("{0}kk", value / 1e6),
        1e9..1e13 => say!("{0}kkk", value / 1e9),
        _ => Say::Number(value),
    }
    .plain(lang)
}

fn axes(chart: &Chart, frame: &Frame, lang: Lang, out: &mut String) {
    let chances = matches!(chart.series[0].values[0], Say::Chance(_) | Say::Sampled(..));
    for value in (0..=(frame.y_max / frame.y_step).round() as i32).map(|index| f64::from(index) * frame.y_step) {
        line(out, "grid", "#d9dedb", (LEFT, frame.y(value)), (RIGHT, frame.y(value)));
        let text = if chances { Say::Percent(value * 100.0).plain(lang) } else { tick(value, lang) };
        label(out, LEFT - 5.0, frame.y(value) + 4.0, "end", &text);
    }
    let whole = chart.points.iter().all(|point| point.fract() == 0.0);
    let ticks = if frame.last >= 1e13 { 3.0 } else { 6.5 };
    let x_step = round_step((frame.last - frame.first) / ticks).max(if whole { 1.0 } else { 0.0 });
    let first = (frame.first.max(chart.points[0].min(0.0)) / x_step).ceil();
    for point in (0..8).map(|index| (first + f64::from(index)) * x_step).take_while(|&point| point <= frame.last) {
        let anchor = if frame.x(point) > RIGHT - 12.0 && point >= 1000.0 { "end" } else { "middle" };
        label(out, frame.x(point), BOTTOM + 16.0, anchor, &tick(point + 0.0, lang));
    }
    label(out, 2.0, 12.0, "start", chart.y_label.get(lang));
    label(out, RIGHT, BOTTOM + 33.0, "end", chart.x_label.get(lang));
}

fn series_path(chart: &Chart, frame: &Frame, style: Style, values: &[Say]) -> String {
    let mut path = String::new();
    let half = ((RIGHT - LEFT) / chart.points.len() as f64 * 0.4).min(24.0);
    for (&point, value) in chart.points.iter().zip(values) {
        let x = coordinate(frame.x(point));
        let y = coordinate(frame.y(value.number().unwrap_or(0.0)));
        path += &match style {
            Style::Bars => format!("M{} {BOTTOM}V{y}H{}V{BOTTOM}Z", coordinate(x - half), coordinate(x + half)),
            _ if path.is_empty() => format!("M{x} {y}"),
            Style::Line => format!("L{x} {y}"),
            Style::Steps => format!("H{x}V{y}"),
        };
    }
    path
}

fn paint(out: &mut String, index: usize, bars: bool, path: &str) {
    let colour = COLOURS[index % COLOURS.len()];
    *out += &if bars {
        format!(r#"<path class="bars series-{index}" stroke="none" fill="{colour}" d="{path}"/>"#)
    } else {
        format!(r#"<path class="curve series-{index}" fill="none" stroke-width="2" stroke="{colour}" d="{path}"/>"#)
    };
}

/// Draws the chart and its legend; returns the height used.
fn body(chart: &Chart, cursor: Option<usize>, lang: Lang, out: &mut String) -> f64 {
    if !chart.places.is_empty() {
        return map::body(chart, cursor, lang, out);
    }
    let frame = Frame::new(chart);
    axes(chart, &frame, lang, out);
    let (mut x, mut y) = (LEFT, BOTTOM + 50.0);
    for (index, series) in chart.series.iter().enumerate() {
        paint(out, index, series.style == Style::Bars, &series_path(chart, &frame, series.style, &series.values));
        if chart.series.len() > 1 {
            let name = series.name.plain(lang);
            let width = 28.0 + 7.4 * name.chars().count() as f64;
            if x > LEFT && x + width > WIDTH {
                (x, y) = (LEFT, y + 17.0);
            }
            paint(out, index, true, &format!("M{} {}h10v-10h-10z", coordinate(x), coordinate(y)));
            label(out, x + 14.0, y - 1.0, "start", &name);
            x += width;
        }
    }
    let cursor = cursor.and_then(|index| chart.points.get(index).copied());
    for (class, point) in [("marker", chart.marker), ("cursor", cursor)] {
        if let Some(point) = point.filter(|point| (frame.first..=frame.last).contains(point)) {
            line(out, class, "#1c2622", (frame.x(point), TOP), (frame.x(point), BOTTOM));
        }
    }
    if chart.series.len() > 1 { y + 6.0 } else { BOTTOM + 40.0 }
}

fn document(height: f64, inside: &str) -> String {
    let style = r##"font-family="sans-serif" font-size="13" fill="#44504a""##;
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {style} viewBox="0 0 {WIDTH} {height}">{inside}</svg>"#)
}

pub fn for_page(chart: &Chart, cursor: Option<usize>, lang: Lang) -> String {
    let mut inside = String::new();
    document(body(chart, cursor, lang, &mut inside), &inside)
}

const TITLE_LINE: f64 = 16.0;
/// The width of a bold Cyrillic letter, with some to spare.
const TITLE_LETTER: f64 = 8.5;

/// SVG text does not wrap by itself.
fn wrapped(title: &str) -> Vec<String> {
    let fits = |line: &str, word: &str| (line.chars().count() + word.chars().count()) as f64 * TITLE_LETTER < WIDTH;
    let mut lines: Vec<String> = Vec::new();
    for word in title.split(' ') {
        match lines.last_mut() {
            Some(line) if fits(line, word) => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// With a background, a title, and the inputs and link as its description.
pub fn for_download(chart: &Chart, inputs: &Say, link: &str, lang: Lang) -> String {
    let title = chart.title.plain(lang);
    let description = formula!("{0} {1}", *inputs, link).plain(lang);
    let mut inside = format!("<title>{}</title><desc>{}</desc>", escaped(&title), escaped(&description));
    inside.push_str("<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/><g font-weight=\"bold\">");
    let mut top = 0.0;
    for line in wrapped(&title) {
        top += TITLE_LINE;
        label(&mut inside, WIDTH / 2.0, top, "middle", &line);
    }
    top += TITLE_LINE / 2.0;
    inside += &format!("</g><g transform=\"translate(0 {top})\">");
    let height = body(chart, None, lang, &mut inside);
    document(height + top, &(inside + "</g>"))
}

/// The point nearest to a place whose two coordinates are shares of the picture's width.
pub fn nearest(chart: &Chart, [share, down]: [f64; 2]) -> usize {
    if !chart.places.is_empty() {
        return map::nearest(chart, [share * WIDTH, down * WIDTH]);
    }
    let frame = Frame::new(chart);
    chart.points.windows(2).take_while(|pair| frame.x((pair[0] + pair[1]) / 2.0) < share * WIDTH).count()
}
