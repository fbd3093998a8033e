//! One way to play a place, played again and again.

use super::outing::{Company, Outing, Policy};
use super::place::Place;
use super::way::Way;
use odds::{Chance, Dice, Pace};
use std::collections::BTreeMap;

#[derive(Clone)]
pub struct Trial {
    pub place: Place,
    pub way: Way,
    pub policy: Policy,
    /// Each outing's dice follow from this and its number, so that rival policies meet the same luck.
    seed: u64,
    pub outings: usize,
    pub returned: usize,
    pub lost_on_the_way: usize,
    /// The outings lost to each monster, by its name.
    lost_to: BTreeMap<&'static str, usize>,
    /// Outings and encounters together.
    pub(super) effort: usize,
    /// Of each outing: its seconds, and the experience that it brought home.
    results: Vec<(f64, f64)>,
    pub seconds: f64,
    /// Over those that came home.
    pub xp: f64,
    pub gold: f64,
    pub rests: usize,
}

impl Trial {
    pub fn new(place: Place, way: Way, policy: Policy, seed: u64) -> Self {
        let (outings, returned, lost_on_the_way, lost_to, effort, results, seconds, xp, gold, rests) =
            Default::default();
        Self {
            place,
            way,
            policy,
            seed,
            outings,
            returned,
            lost_on_the_way,
            lost_to,
            effort,
            results,
            seconds,
            xp,
            gold,
            rests,
        }
    }

    /// The same with other dice, or for another party, from its start.
    pub fn afresh(&self, seed: u64) -> Self {
        Self::new(self.place, self.way.clone(), self.policy, seed)
    }

    /// Plays on until it has taken so much effort.
    pub async fn play(&mut self, company: &Company, effort: usize, pace: &Pace) {
        while self.effort < effort {
            let mut outing = Outing::new(company, self.policy, Dice::new((self.seed << 24) + self.outings as u64));
            let (outcome, log) = (outing.play(self.place, &self.way), outing.log);
            self.outings += 1;
            self.effort += 1 + log.encounters;
            self.seconds += log.seconds;
            self.results.push((log.seconds, if outcome.is_ok() { log.xp } else { 0.0 }));
            match outcome {
                Ok(()) => {
                    self.returned += 1;
                    self.xp += log.xp;
                    self.gold += log.gold;
                    self.rests += log.rests;
                }
                Err(loss) => {
                    self.lost_on_the_way += usize::from(loss.is_on_the_way);
                    *self.lost_to.entry(loss.to.name).or_default() += 1;
                }
            }
            pace.spend(log.work).await;
        }
    }

    pub fn returns(&self) -> Chance {
        Chance::ratio(self.returned as i32, self.outings.max(1) as i32)
    }

    /// A sum over those that came home, for each hour of all.
    pub fn an_hour(&self, sum: f64) -> f64 {
        if self.seconds > 0.0 { 3600.0 * sum / self.seconds } else { 0.0 }
    }

    pub fn xp_an_hour(&self) -> f64 {
        self.an_hour(self.xp)
    }

    /// The standard error of that, as a share of it.
    pub fn error(&self) -> f64 {
        let rate = self.xp_an_hour() / 3600.0;
        let squares: f64 = self.results.iter().map(|(seconds, xp)| (xp - rate * seconds).powi(2)).sum();
        // A few outings cannot show how much they vary.
        if self.xp > 0.0 {
            (squares / self.xp.powi(2) + 1.0 / (self.returned as f64).powi(2)).sqrt().min(1.0)
        } else {
            1.0
        }
    }

    /// The monster that ends the most outings, and how many.
    pub fn bane(&self) -> Option<(&'static str, usize)> {
        self.lost_to.iter().map(|(name, outings)| (*name, *outings)).max_by_key(|(_, outings)| *outings)
    }
}
