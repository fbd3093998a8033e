//! Item drops. Kills are independent, and luck plays no part.

use super::craft::{attempts_for, mean_attempts};
use odds::{Binomial, Chance, Pace, TIE};

/// What one kill drops: each whole 100% is a sure item, and the rest is the chance of one more.
#[derive(Clone, Copy, Debug)]
pub struct Yield {
    pub sure: f64,
    pub extra: Chance,
}

impl Yield {
    /// From the table's percent and the server's multiplier.
    pub fn new(percent: f64, multiplier: f64) -> Self {
        let percent = percent * multiplier;
        // 1/3 at × 3 is one sure item, whatever the rounding.
        let sure = (percent / 100.0 + 1e-12).floor();
        let rest = percent - 100.0 * sure;
        Self { sure, extra: Chance::percent(if sure > 0.0 && rest < 1e-9 { 0.0 } else { rest }) }
    }

    pub fn any(self) -> Chance {
        if self.sure > 0.0 { Chance::ALWAYS } else { self.extra }
    }

    pub fn mean(self) -> f64 {
        self.sure + self.extra.value()
    }

    pub fn at_least(self, wanted: usize, kills: f64) -> Chance {
        Binomial::new(kills as u64, self.extra).at_least((wanted as f64 - self.sure * kills).max(0.0) as usize)
    }

    /// The fewest kills that are enough with chance `share`.
    pub fn kills_for(self, wanted: usize, share: f64) -> f64 {
        if self.sure == 0.0 {
            return attempts_for(self.extra, wanted, share);
        }
        let (mut low, mut high) = (-1.0, (wanted as f64 / self.sure).ceil());
        while high - low > 1.0 {
            let middle = f64::midpoint(low, high).floor();
            *(if self.at_least(wanted, middle).value() < share - TIE { &mut low } else { &mut high }) = middle;
        }
        high
    }

    pub async fn mean_kills(self, wanted: usize, pace: &Pace) -> f64 {
        /// Far above the rounding of a sum, and far below what is shown.
        const NEGLIGIBLE: f64 = 1e-11;
        if self.sure == 0.0 {
            return mean_attempts(self.extra, wanted);
        }
        // The sum, over the kills so far, of the chance that another is needed.
        let first = self.kills_for(wanted, NEGLIGIBLE);
        let mut mean = first;
        for kills in first as u64.. {
            let unfinished = (!self.at_least(wanted, kills as f64)).value();
            if unfinished < NEGLIGIBLE {
                break;
            }
            mean += unfinished;
            pace.spend(2000 * wanted.isqrt()).await;
        }
        mean
    }
}
