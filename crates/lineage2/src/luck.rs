//! The luck roll of late chronicles.

use crate::Exact;
use crate::bonus::{TableKind, Tables, fitted_luc};
use odds::Chance;
use odds::table::rows;

pub const MAX_LEVEL: i32 = 130;
pub const MAX_LUC: i32 = 200;
/// The LUC values that the published chart spans.
pub const CHARTED_LUC: std::ops::RangeInclusive<i32> = 34..=70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    DeathSave,
    /// Crafting rolls the same way.
    Enchant,
}

impl Event {
    pub const ALL: [Self; 2] = [Self::DeathSave, Self::Enchant];

    pub fn cap(self) -> i32 {
        [20, 15][self as usize]
    }

    pub fn luc_power(self) -> f64 {
        [3.0, 2.5][self as usize]
    }

    pub fn factor(self) -> f64 {
        [1.8, 1.2][self as usize]
    }

    /// `lv^1.5 × luc^power × factor` and its capped floor.
    fn percent(self, level_bonus: f64, luc_bonus: f64) -> (f64, i32) {
        let doubled = (self.luc_power() * 2.0) as i32;
        let raw = (level_bonus.powi(3) * luc_bonus.powi(doubled)).sqrt() * self.factor();
        let nearest = raw.round().min(100.0) as i32;
        let floor = if (raw - f64::from(nearest)).abs() > 1e-9 {
            raw as i32
        } else {
            // Too close to call in doubles: square both sides and compare exactly.
            let square = Exact::from(level_bonus).power(3)
                * Exact::from(luc_bonus).power(doubled as u32)
                * Exact::from(self.factor()).power(2);
            nearest - i32::from(square.floor() < i64::from(nearest * nearest))
        };
        (raw, floor.min(self.cap()))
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
pub fn roll(event: Event, level: i32, luc: Option<i32>, tables: &Tables) -> Roll {
    let level_bonus = tables.bonus(TableKind::Level, level);
    let Some(luc) = luc else {
        return Roll { level_bonus, luc_bonus: 0.0, raw: 0.0, percent: 0, confidence: Confidence::Firm };
    };
    let luc_bonus = tables.bonus(TableKind::Luc, luc);
    let (raw, percent) = event.percent(level_bonus, luc_bonus);
    let [_, low, high] = fitted_luc(luc).map(|bonus| event.percent(level_bonus, bonus).1);
    let confidence = if tables.own(TableKind::Luc, luc).is_some() {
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

#[derive(Clone, Copy, Debug)]
pub struct ChartCell {
    pub event: Event,
    pub level: i32,
    pub luc: i32,
    pub percent: i32,
}

/// The 40 cells of the published chart.
pub fn published_chart() -> Vec<ChartCell> {
    let read = |mut row: odds::table::Row| ChartCell {
        event: if row.text() == "death_save" { Event::DeathSave } else { Event::Enchant },
        level: row.whole(),
        luc: row.whole(),
        percent: row.whole(),
    };
    rows(include_str!("../data/luck_chart.tsv")).map(read).collect()
}
