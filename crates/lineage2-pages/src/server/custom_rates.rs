//! A server's own enchant rates, as players and server files spell them.

use engine::input::number::Range;
use engine::input::{Spelling, joined};
use engine::{Say, say};
use lineage2::upgrades::ladder::{LEAST_RATE, ScrollRates, stop_repeating};

pub const MAX_STEPS: i32 = lineage2::upgrades::ladder::MAX_STEPS as i32;

/// Ends a scroll's list whose further steps have the normal scroll's rates.
const THEN_NORMAL: &str = ",normal";

/// Says at which step a fault is.
type Place = fn(usize, Say) -> Say;

pub const OF_STEPS: Spelling<Vec<f64>> = Spelling {
    read: |text, _| parse(text),
    write: |rates| spell(rates),
    describe: |rates, _| Say::Plain(spell(rates)).only_if(!rates.is_empty()),
};
pub const OF_JEWELS: Spelling<Vec<f64>> = Spelling { read: |text, _| parse_jewels(text), ..OF_STEPS };
pub const OF_SCROLL: Spelling<ScrollRates> = Spelling {
    read: |text, _| parse_scroll(text),
    write: |rates| spell_scroll(rates),
    describe: |rates, _| Say::Plain(spell_scroll(rates)).only_if(!rates.is_empty()),
};

fn at_enchant(level: usize, cause: Say) -> Say {
    say!("at +{0}, {1}", level, cause)
}

/// The percent of each step from +0.
fn parse(text: &str) -> Result<Vec<f64>, Say> {
    sure(text, at_enchant)
}

/// The percent of each step from level 1.
fn parse_jewels(text: &str) -> Result<Vec<f64>, Say> {
    sure(text, |index, cause| say!("at level {0}, {1}", index + 1, cause))
}

pub fn parse_scroll(text: &str) -> Result<ScrollRates, Say> {
    let Some(listed) = text.trim().strip_suffix(THEN_NORMAL) else { return parse_with_gaps(text) };
    let mut rates = parse_with_gaps(listed)?;
    stop_repeating(&mut rates);
    Ok(rates)
}

/// The same as [`parse`], where an empty entry stands for the normal scroll's rate.
fn parse_with_gaps(text: &str) -> Result<ScrollRates, Say> {
    let text = text.trim().trim_end_matches(',');
    if !is_plain(text) || !text.split(',').any(str::is_empty) {
        return Ok(parse(text)?.into_iter().map(Some).collect());
    }
    let mut rates = ScrollRates::new();
    for (level, entry) in within_limit(text.split(',').collect())?.into_iter().enumerate() {
        rates.push(if entry.is_empty() { None } else { Some(rate(entry).map_err(|cause| at_enchant(level, cause))?) });
    }
    rates.pop_if(|last| last.is_none());
    Ok(rates)
}

pub fn spell_scroll(rates: &[Option<f64>]) -> String {
    if let [listed @ .., None] = rates {
        return spell_scroll(listed) + THEN_NORMAL;
    }
    match rates.iter().copied().collect::<Option<Vec<f64>>>() {
        Some(rates) => spell(&rates),
        None => joined(rates.iter().map(|rate| rate.map_or(String::new(), |rate| rate.to_string()))),
    }
}

/// Whether only commas part the entries.
fn is_plain(text: &str) -> bool {
    !text.contains([';', ' ', '\t', '\n'])
}

pub fn rate(entry: &str) -> Result<f64, Say> {
    let rate = Range::decimal(0.0, 100.0).read(entry)?;
    if rate > 0.0 && rate < LEAST_RATE {
        return Err(say!("a rate is 0, or from {0} to 100.", Say::Precise(LEAST_RATE)));
    }
    Ok(rate)
}

/// To the digits that a player would type.
pub fn shortened(rate: f64) -> f64 {
    (rate * 1e4).round() / 1e4
}

fn within_limit(entries: Vec<&str>) -> Result<Vec<&str>, Say> {
    if entries.len() > MAX_STEPS as usize { Err(say!("list at most {0} steps.", MAX_STEPS)) } else { Ok(entries) }
}

fn sure(text: &str, place: Place) -> Result<Vec<f64>, Say> {
    let rates = numbers(text, place)?;
    if is_in_doubt(text, &rates) {
        return Err(say!("none of these is above 1. If 1 means 100%, write 100. If it means 1%, add a percent sign."));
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

fn numbers(text: &str, place: Place) -> Result<Vec<f64>, Say> {
    let text = text.replace(" %", "%").replace('\\', "");
    let typed = match step_pairs(&text)? {
        Some(rates) => rates,
        None => entries(text.trim()),
    };
    within_limit(typed)?
        .into_iter()
        .enumerate()
        .map(|(level, entry)| rate(entry).map_err(|cause| place(level, cause)))
        .collect()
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
        if entry.trim().is_empty() {
            entries.push("");
        }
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
