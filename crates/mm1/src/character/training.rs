//! The experience and the gold that a level takes. Both rule sets agree.

use super::Class;

/// Nobody trains past it.
pub const TOP_LEVEL: i32 = 200;
/// Up to this level the experience doubles, and the price rises.
const LAST_DOUBLING: i32 = 8;

impl Class {
    pub fn is_slow(self) -> bool {
        matches!(self, Self::Paladin | Self::Archer | Self::Sorcerer)
    }

    /// In all. The game trains only a character who has more.
    pub fn xp_to_leave(self, level: i32) -> f64 {
        let first = if self.is_slow() { 2000.0 } else { 1500.0 };
        first * (2f64.powi(level.min(LAST_DOUBLING) - 1) + 100.0 * f64::from((level - LAST_DOUBLING).max(0)))
    }

    pub fn xp_at_start(self, level: i32) -> f64 {
        if level > 1 { self.xp_to_leave(level - 1) } else { 0.0 }
    }

    /// The highest that so much experience trains to.
    pub fn level_with(self, xp: f64) -> i32 {
        (1..TOP_LEVEL).find(|&level| xp <= self.xp_to_leave(level)).unwrap_or(TOP_LEVEL)
    }

    /// The gold to leave a level.
    pub fn training_cost(self, level: i32) -> i32 {
        let prices = if self.is_slow() {
            [40, 75, 150, 300, 600, 1200, 2500, 4000]
        } else {
            [25, 50, 100, 200, 400, 800, 1500, 3000]
        };
        prices[level.clamp(1, LAST_DOUBLING) as usize - 1]
    }
}
