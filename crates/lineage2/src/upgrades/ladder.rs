//! The rate of each enchant step, by server version, item and scroll.

use super::enchant::{Scroll, Step};
use odds::table::Table;
use std::sync::LazyLock;

pub const MAX_STEPS: usize = 50;
/// Fifty steps at this percent still fit in a double.
pub const LEAST_RATE: f64 = 0.001;

/// One item's percents from +0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder {
    pub normal: Vec<f64>,
    /// Scrolls with rates of their own. A list with no gap repeats its last rate; one with gaps has the normal scroll's
    /// wherever it has none.
    pub own: Vec<(Scroll, Vec<Option<f64>>)>,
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

    /// A scroll's own percent at a step, if it has one. The last list counts.
    pub fn own_rate(&self, scroll: Scroll, level: usize) -> Option<f64> {
        let (_, rates) = self.own.iter().rfind(|(own, _)| *own == scroll)?;
        *rates.get(level).or(rates.last().filter(|_| !rates.contains(&None)))?
    }

    /// On a safe step every scroll succeeds.
    pub fn rate(&self, scroll: Scroll, level: usize) -> f64 {
        self.own_rate(scroll, level).filter(|_| !self.is_safe(level)).unwrap_or(self.normal[level])
    }

    /// A safe step takes a normal scroll and no stone, whatever was asked for.
    pub fn step(&self, level: usize, scroll: Scroll, stone: Option<f64>) -> Step {
        if self.is_safe(level) {
            Step::new(self.normal[level], scroll, stone)
        } else {
            Step { rate: self.rate(scroll, level), scroll, stone, floor: self.blessed_floor }
        }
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
