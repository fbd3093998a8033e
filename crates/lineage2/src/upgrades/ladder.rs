//! The rate of each enchant step, by server version, item and scroll.

use super::scroll::Scroll;
use odds::table::Table;
use std::sync::LazyLock;

pub const MAX_STEPS: usize = 50;
/// Fifty steps at this percent still fit in a double.
pub const LEAST_RATE: f64 = 0.001;

/// The percents from +0 of a scroll other than the normal one. A list with no gap repeats its last rate. One with a
/// gap has the normal scroll's rate there, and past its end.
pub type ScrollRates = Vec<Option<f64>>;

/// Gives the steps past the list's end the normal scroll's rates.
pub fn stop_repeating(rates: &mut ScrollRates) {
    if !rates.is_empty() && !rates.contains(&None) {
        rates.push(None);
    }
}

/// One item's percents from +0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder {
    pub normal: Vec<f64>,
    pub other_scrolls: Vec<(Scroll, ScrollRates)>,
    /// The level that a failed blessed scroll leaves.
    pub blessed_floor: usize,
}

impl Ladder {
    /// The same rates for every scroll.
    pub fn new(normal: &[f64]) -> Self {
        Self { normal: normal.to_vec(), ..Self::default() }
    }

    pub fn is_safe(&self, level: usize) -> bool {
        self.normal[level] >= 100.0
    }

    /// The last list counts.
    pub fn rates_of(&self, scroll: Scroll) -> Option<&ScrollRates> {
        self.other_scrolls.iter().rfind(|(listed, _)| *listed == scroll).map(|(_, rates)| rates)
    }

    /// The percent that is listed for a scroll at a step, if one is.
    pub fn listed_rate(&self, scroll: Scroll, level: usize) -> Option<f64> {
        if scroll == Scroll::Normal {
            return self.normal.get(level).copied();
        }
        let rates = self.rates_of(scroll)?;
        match rates.get(level) {
            Some(rate) => *rate,
            None if rates.contains(&None) => None,
            None => *rates.last()?,
        }
    }

    /// On a safe step every scroll succeeds.
    pub fn rate(&self, scroll: Scroll, level: usize) -> f64 {
        self.listed_rate(scroll, level).filter(|_| !self.is_safe(level)).unwrap_or(self.normal[level])
    }

    /// Changes one listed rate and no other. The normal scroll's list can also gain a step, or end at one.
    pub fn set_rate(&mut self, scroll: Scroll, level: usize, percent: Option<f64>) {
        let steps = self.normal.len();
        match (scroll, percent) {
            (Scroll::Normal, Some(percent)) if level < steps => self.normal[level] = percent,
            (Scroll::Normal, Some(percent)) if level == steps => self.normal.push(percent),
            (Scroll::Normal, None) if level > 0 => self.normal.truncate(level),
            (Scroll::Normal, _) => {}
            _ => self.set_other_rate(scroll, level, percent),
        }
    }

    fn set_other_rate(&mut self, scroll: Scroll, level: usize, percent: Option<f64>) {
        let steps = self.normal.len().max(level + 1);
        let repeats_last = self.listed_rate(scroll, steps).is_some();
        let mut rates: ScrollRates = (0..steps).map(|step| self.listed_rate(scroll, step)).collect();
        rates[level] = percent;
        while rates.last() == Some(&None) {
            rates.pop();
        }
        self.other_scrolls.retain(|(listed, _)| *listed != scroll);
        if rates.is_empty() {
            return;
        }
        if !repeats_last || rates.len() < steps {
            stop_repeating(&mut rates);
        }
        self.other_scrolls.push((scroll, rates));
    }
}

struct Preset {
    rates: &'static str,
    item: &'static str,
    percents: Vec<f64>,
}

/// A list of percents in a table. Two thirds has no decimal, so each may be a fraction.
pub(crate) fn percents(list: &str) -> Option<Vec<f64>> {
    let percent = |cell: &str| {
        let (above, below) = cell.split_once('/').unwrap_or((cell, "1"));
        Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?)
    };
    list.split(' ').map(percent).collect()
}

static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
    Table::new("enchant_rates", include_str!("../../data/enchant_rates.tsv")).read_built_in(|record| {
        Ok(Preset {
            rates: record.text("rates")?,
            item: record.text("item")?,
            percents: record.with("percents", percents)?,
        })
    })
});

/// A preset's percents from +0, if it covers that kind of item.
pub fn preset(rates: &str, item: &str) -> Option<Vec<f64>> {
    PRESETS.iter().find(|preset| preset.rates == rates && preset.item == item).map(|preset| preset.percents.clone())
}

/// The kinds of item that a preset covers.
pub fn preset_items(rates: &str) -> Vec<&'static str> {
    PRESETS.iter().filter(|preset| preset.rates == rates).map(|preset| preset.item).collect()
}
