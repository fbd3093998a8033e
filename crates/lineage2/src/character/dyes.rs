//! The sets of dyes that are worth comparing for a goal.

use super::build::{Build, DYE_CAP};
use crate::catalogue::Dye;
use crate::stats::bonus::BaseStat;
use odds::Pace;
use std::collections::HashMap;

#[derive(Clone, Debug, Default)]
pub struct DyeSet {
    pub dyes: Vec<&'static Dye>,
    /// The net change to each base stat.
    pub changes: [i32; 6],
}

impl DyeSet {
    fn with(&self, dye: &'static Dye) -> Self {
        Self {
            dyes: [&self.dyes[..], &[dye]].concat(),
            changes: std::array::from_fn(|stat| self.changes[stat] + dye.changes[stat]),
        }
    }

    /// The changes to `stats`, as they count.
    fn gains(&self, stats: &[BaseStat]) -> Vec<i32> {
        stats.iter().map(|stat| DYE_CAP.min(*stat.of(&self.changes))).collect()
    }

    /// Of two sets that serve a goal alike, the better loses less in all.
    fn worth(&self) -> (i32, isize) {
        (self.gains(&BaseStat::ALL).iter().sum(), -(self.dyes.len() as isize))
    }
}

/// The legal sets that no other matches or beats in every one of `stats`. If more of a stat is never worse, the best
/// set for any goal that depends only on those is among them.
pub async fn contenders(build: &Build, stats: &[BaseStat], pace: &Pace) -> Vec<DyeSet> {
    let on_sale = build.dyes_on_sale();
    let mut sets = vec![DyeSet::default()];
    for _ in 0..build.dye_slots() {
        let mut distinct: HashMap<Vec<i32>, DyeSet> = HashMap::new();
        for set in &sets {
            for set in on_sale.iter().map(|dye| set.with(dye)).chain([set.clone()]) {
                let known = distinct
                    .entry(stats.iter().map(|stat| *stat.of(&set.changes)).collect())
                    .or_insert_with(|| set.clone());
                if set.worth() > known.worth() {
                    *known = set;
                }
            }
            pace.spend(1000 * on_sale.len()).await;
        }
        // A hash map's order differs from run to run.
        sets = odds::sorted_by_key(distinct.into_values().collect(), |set: &DyeSet| set.changes);
    }
    let ranked = sets.into_iter().map(|set| (set.gains(stats), set.worth(), set)).collect();
    let mut front: Vec<(Vec<i32>, DyeSet)> = Vec::new();
    for (gains, _, set) in
        odds::sorted_by_key(ranked, |(gains, worth, _)| (gains.iter().sum::<i32>(), *worth)).into_iter().rev()
    {
        if !front.iter().any(|(better, _)| better.iter().zip(&gains).all(|(better, gain)| better >= gain)) {
            front.push((gains, set));
        }
        pace.spend(20 * front.len()).await;
    }
    front.into_iter().map(|(_, set)| set).collect()
}
