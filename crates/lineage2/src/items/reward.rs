//! What killing a monster gives.

use crate::catalogue::Monster;

/// A monster up to this many levels below gives all.
pub const FREE_LEVELS: i32 = 5;
/// What each further level leaves of the experience, and takes off the adena.
pub const EXP_KEPT: f64 = 5.0 / 6.0;
pub const ADENA_LOST: f64 = 0.18;
const LEAST_ADENA: f64 = 0.1;

/// For one kill, or a server's multipliers of those.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reward {
    pub exp: f64,
    pub sp: f64,
    pub adena: f64,
    pub ancient_adena: f64,
}

/// What is left of a drop, so many levels past those that cost nothing.
pub fn share_looted(gap: i32) -> f64 {
    (1.0 - ADENA_LOST * f64::from(gap.max(0))).max(LEAST_ADENA)
}

impl Reward {
    pub fn of(monster: &Monster, level: i32, rates: Self) -> Self {
        let (gap, details) = ((level - monster.level - FREE_LEVELS).max(0), monster.details);
        let learnt = |amount: f64| (amount * EXP_KEPT.powi(gap) + 1e-7).floor();
        let looted = share_looted(gap);
        Self {
            exp: learnt(details.exp * rates.exp),
            sp: learnt(details.sp * rates.sp),
            adena: details.adena * rates.adena * looted,
            ancient_adena: details.ancient_adena * rates.ancient_adena * looted,
        }
    }
}

impl Monster {
    /// Whether it is met in the world, as no other's minion, and its reward can be trusted.
    pub fn is_farmed(&self) -> bool {
        let details = self.details;
        details.spawned && !details.raid && !details.disputed && details.exp > 0.0 && !self.is_minion
    }
}
