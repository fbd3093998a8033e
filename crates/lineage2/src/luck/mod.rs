//! The luck roll of late chronicles.

pub mod blow;

use crate::stats::bonus::{TableKind, Tables, fitted_luc};
use odds::Chance;
use odds::table::Table;

pub const MAX_LEVEL: i32 = 130;
pub const MAX_LUC: i32 = 200;
/// The LUC values that the published chart spans.
pub const CHARTED_LUC: std::ops::RangeInclusive<i32> = 34..=70;

/// The power of the level bonus, in both rolls.
pub const LEVEL_POWER: f64 = 1.5;

/// Doubles may leave a whole percent short by this much.
const ROUNDING: f64 = 1e-12;

/// What luck is rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    DeathSave,
    /// Crafting rolls the same way.
    Enchant,
}

impl Event {
    pub const ALL: [Self; 2] = [Self::DeathSave, Self::Enchant];

    fn table_key(self) -> &'static str {
        match self {
            Self::DeathSave => "death_save",
            Self::Enchant => "enchant_craft",
        }
    }

    /// The most that it can be, in percent.
    pub fn cap(self) -> i32 {
        match self {
            Self::DeathSave => 20,
            Self::Enchant => 15,
        }
    }

    pub fn luc_power(self) -> f64 {
        match self {
            Self::DeathSave => 3.0,
            Self::Enchant => 2.5,
        }
    }

    pub fn factor(self) -> f64 {
        match self {
            Self::DeathSave => 1.8,
            Self::Enchant => 1.2,
        }
    }

    /// `lv^1.5 × luc^power × factor` and its capped floor.
    fn percent(self, level_bonus: f64, luc_bonus: f64) -> (f64, i32) {
        // Doubled, both powers are whole.
        let [level_power, luc_power] = [LEVEL_POWER, self.luc_power()].map(|power| (power * 2.0) as i32);
        let raw = (level_bonus.powi(level_power) * luc_bonus.powi(luc_power)).sqrt() * self.factor();
        (raw, ((raw + ROUNDING) as i32).min(self.cap()))
    }
}

/// How far to trust a roll that rests on the fitted LUC table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confidence {
    Firm,
    /// Other curves that fit the chart give this range of percents.
    Between(i32, i32),
    /// Outside the chart's LUC range and below the cap.
    Extrapolated,
}

/// A luck percent, with the terms that it comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roll {
    pub level_bonus: f64,
    pub luc_bonus: f64,
    /// Before the floor and the cap.
    pub raw: f64,
    pub percent: i32,
    pub confidence: Confidence,
}

impl Roll {
    pub fn chance(&self) -> Chance {
        Chance::ratio(self.percent, 100)
    }
}

/// `luc` is `None` in a chronicle with no luck.
///
/// ```
/// use lineage2::luck::{Event, roll};
///
/// assert_eq!(roll(Event::DeathSave, 105, Some(50), &Default::default()).percent, 11);
/// ```
pub fn roll(event: Event, level: i32, luc: Option<i32>, tables: &Tables) -> Roll {
    let level_bonus = tables.bonus(TableKind::Level, level);
    let Some(luc) = luc else {
        return Roll { level_bonus, luc_bonus: 0.0, raw: 0.0, percent: 0, confidence: Confidence::Firm };
    };
    let luc_bonus = tables.bonus(TableKind::Luc, luc);
    let (raw, percent) = event.percent(level_bonus, luc_bonus);
    let fit = fitted_luc(luc);
    let [low, high] = [fit.low, fit.high].map(|bonus| event.percent(level_bonus, bonus).1);
    let confidence = if tables.servers_bonus(TableKind::Luc, luc).is_some() {
        Confidence::Firm
    } else if low != high {
        Confidence::Between(low, high)
    } else if !CHARTED_LUC.contains(&luc) && percent < event.cap() {
        Confidence::Extrapolated
    } else {
        Confidence::Firm
    };
    Roll { level_bonus, luc_bonus, raw, percent, confidence }
}

/// Luck is rolled first and forces success; otherwise the scroll's or recipe's own rate decides.
pub fn attempt(luck: Chance, rate: Chance) -> Chance {
    luck.or(rate)
}

/// The next LUC at which the percent rises, and that percent.
pub fn next_luc(event: Event, level: i32, luc: i32, tables: &Tables) -> Option<(i32, i32)> {
    next_rise(luc, MAX_LUC, &|luc| roll(event, level, Some(luc), tables).percent)
}

/// The next level at which the percent rises, and that percent.
pub fn next_level(event: Event, level: i32, luc: i32, tables: &Tables) -> Option<(i32, i32)> {
    next_rise(level, MAX_LEVEL, &|level| roll(event, level, Some(luc), tables).percent)
}

fn next_rise(from: i32, last: i32, percent: &dyn Fn(i32) -> i32) -> Option<(i32, i32)> {
    let now = percent(from);
    (from + 1..=last).map(|at| (at, percent(at))).find(|&(_, then)| then > now)
}

/// The least LUC that reaches the cap at this level.
pub fn capping_luc(event: Event, level: i32, tables: &Tables) -> Option<i32> {
    (0..=MAX_LUC).find(|&luc| roll(event, level, Some(luc), tables).percent == event.cap())
}

/// Where the cap starts, seen from `luc`: the next LUC to reach it, or the lowest from which it holds all the way up
/// to `luc`. A server's table with gaps can reach the cap and lose it again.
pub fn capping_luc_near(event: Event, level: i32, luc: i32, tables: &Tables) -> Option<i32> {
    let is_capped = |&luc: &i32| roll(event, level, Some(luc), tables).percent == event.cap();
    (0..=luc).rev().take_while(is_capped).last().or_else(|| (luc..=MAX_LUC).find(is_capped))
}

/// One cell of the published chart.
#[derive(Clone, Copy, Debug)]
pub struct ChartCell {
    pub event: Event,
    pub level: i32,
    pub luc: i32,
    pub percent: i32,
}

/// The 40 cells of the published chart.
pub fn published_chart() -> Vec<ChartCell> {
    Table::new("luck_chart", include_str!("../../data/luck_chart.tsv")).read_built_in(|record| {
        Ok(ChartCell {
            event: record.with("event", |key| Event::ALL.into_iter().find(|event| event.table_key() == key))?,
            level: record.whole("level")?,
            luc: record.whole("luc")?,
            percent: record.whole("percent")?,
        })
    })
}
