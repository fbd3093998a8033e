//! A server's own enchant rates, as players and server files spell them.

use engine::input::number::Range;
use engine::input::{Control, Editor, Field, Widget, joined};
use engine::{Link, Say, say, text};

pub const MAX_STEPS: i32 = 50;
/// Fifty steps at this rate still fit in a double.
const LEAST_RATE: f64 = 0.001;

pub const EDITOR: Editor =
    Editor { check: |text| parse(text).map(|rates| spell(&rates)), controls, edit, ..Editor::PLAIN };

/// The percent of each step from +0.
pub fn parse(text: &str) -> Result<Vec<f64>, Say> {
    let rates = numbers(text)?;
    if is_in_doubt(text, &rates) {
        return Err(say!("none of these is above 1. Does 1 mean 100%, or 1%?"));
    }
    Ok(rates)
}

fn is_in_doubt(text: &str, rates: &[f64]) -> bool {
    !text.contains('%') && rates.contains(&1.0) && rates.iter().all(|&rate| rate <= 1.0)
}

/// With a percent sign where they would otherwise be asked about again.
fn spell(rates: &[f64]) -> String {
    joined(rates) + if is_in_doubt("", rates) { "%" } else { "" }
}

fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let text = link.value(field);
    let mut controls = vec![field.control(link, Widget::Line).wide()];
    if let Some(rates) = numbers(text).ok().filter(|rates| is_in_doubt(text, rates)) {
        let percents: Vec<f64> = rates.iter().map(|rate| (rate * 1e10).round() / 1e8).collect();
        controls.push(field.part("fractions", &text!("1 is 100%"), Widget::Button, &spell(&percents)));
        controls.push(field.part("percents", &text!("1 is 1%"), Widget::Button, &spell(&rates)));
    }
    controls
}

fn edit(field: &Field, link: &mut Link, answer: &str, _: &str) {
    let chosen = controls(field, link).into_iter().find(|control| control.id.ends_with(&format!("/{answer}")));
    chosen.into_iter().for_each(|control| link.set(field.name, &control.text));
}

fn numbers(text: &str) -> Result<Vec<f64>, Say> {
    let text = text.replace(" %", "%").replace('\\', "");
    let typed = match step_pairs(&text)? {
        Some(rates) => rates,
        None => entries(text.trim()),
    };
    if typed.len() > MAX_STEPS as usize {
        return Err(say!("list at most {0} steps.", MAX_STEPS));
    }
    let mut rates = Vec::new();
    for (level, entry) in typed.into_iter().enumerate() {
        let at_step = |cause| say!("at +{0}, {1}", level, cause);
        let rate = Range::decimal(0.0, 100.0).read(entry).map_err(at_step)?;
        if rate > 0.0 && rate < LEAST_RATE {
            return Err(at_step(say!("a rate is 0, or from {0} to 100.", Say::Precise(LEAST_RATE))));
        }
        rates.push(rate);
    }
    Ok(rates)
}

/// Where anything else separates the entries, a comma is a decimal mark.
fn entries(text: &str) -> Vec<&str> {
    let separators: &[char] = match text {
        "" => return Vec::new(),
        _ if text.contains([';', '\t', '\n']) => &[';', '\t', '\n'],
        _ if text.contains(' ') && !text.contains(", ") && !text.contains(" ,") => &[';'],
        _ => &[','],
    };
    let mut entries = Vec::new();
    for entry in text.trim_end_matches(separators).split(separators) {
        // An empty entry stays, to be refused.
        entries.extend(entry.trim().is_empty().then_some(""));
        entries.extend(entry.split_whitespace());
    }
    entries
}

/// The rates of `1,100;2,100;3,96`, as servers' files have them. `None` if the text is not such a list.
fn step_pairs(text: &str) -> Result<Option<Vec<&str>>, Say> {
    fn pair(entry: &str) -> Option<(i32, &str)> {
        let (step, rate) = entry.split_once([',', ':', '=', '\t'])?;
        Some((step.trim().parse().ok().filter(|step| (0..=MAX_STEPS).contains(step))?, rate))
    }
    let listed = text.split([';', '\n']).map(str::trim).filter(|entry| !entry.is_empty());
    let pairs: Option<Vec<(i32, &str)>> = listed.map(pair).collect();
    // Rates fall from step to step, so whole parts that only rise are the steps' numbers.
    let Some(pairs) = pairs.filter(|pairs| pairs.len() > 1 && pairs.windows(2).all(|two| two[0].0 < two[1].0)) else {
        return Ok(None);
    };
    if pairs[0].0 > 1 || pairs.windows(2).any(|two| two[0].0 + 1 != two[1].0) {
        return Err(say!("these look like pairs of a step and its rate. List every step from 1, or only the rates."));
    }
    Ok(Some(pairs.into_iter().map(|(_, rate)| rate).collect()))
}
