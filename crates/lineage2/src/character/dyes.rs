//! The sets of dyes that are worth comparing for a goal.

use super::build::{Build, DYE_CAP};
use crate::catalogue::{Class, Dye};
use crate::stats::bonus::BaseStat;
use odds::Pace;
use std::collections::BTreeMap;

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

    /// Of two ways to the same changes, the plainer has fewer dyes, and then smaller ones.
    fn bulk(&self) -> (usize, i32) {
        (self.dyes.len(), self.dyes.iter().flat_map(|dye| dye.changes).map(i32::abs).sum())
    }

    /// The changes to `stats`, as they count.
    fn gains(&self, stats: &[BaseStat]) -> Vec<i32> {
        stats.iter().map(|stat| DYE_CAP.min(*stat.of(&self.changes))).collect()
    }
}

/// How much a class misses one point of a stat. It is our judgement, and only settles ties.
fn weight(class: &Class, stat: BaseStat) -> i32 {
    use BaseStat::*;
    match (class.is_mage(), stat) {
        (true, Int | Wit) | (false, Str) => 6,
        (_, Con) => 4,
        (false, Dex) => 3,
        (true, Dex) | (_, Men) => 2,
        (true, Str) | (false, Int | Wit) => 1,
    }
}

/// What these changes take from the class.
pub fn cost(class: &Class, changes: [i32; 6]) -> i32 {
    BaseStat::ALL.into_iter().map(|stat| weight(class, stat) * (-stat.of(&changes)).max(0)).sum()
}

fn matches_or_beats(one: &[i32], other: &[i32]) -> bool {
    one.iter().zip(other).all(|(one, other)| one >= other)
}

/// For each way that legal dyes can change `stats`, the set that costs the class least. The cheapest come first.
pub async fn cheapest_sets(build: &Build, stats: &[BaseStat], pace: &Pace) -> Vec<DyeSet> {
    let on_sale = build.dyes_on_sale();
    // +4 −6 is never better than +4 −4.
    let is_beaten = |dye: &Dye| {
        on_sale.iter().any(|other| other.changes != dye.changes && matches_or_beats(&other.changes, &dye.changes))
    };
    let useful: Vec<&Dye> = on_sale.iter().copied().filter(|dye| !is_beaten(dye)).collect();
    let mut sets = BTreeMap::from([([0; 6], DyeSet::default())]);
    for _ in 0..build.dye_slots() {
        for set in sets.clone().into_values() {
            for grown in useful.iter().map(|dye| set.with(dye)) {
                if sets.get(&grown.changes).is_none_or(|known| grown.bulk() < known.bulk()) {
                    sets.insert(grown.changes, grown);
                }
            }
            pace.spend(1000 * useful.len()).await;
        }
    }
    let price = |set: &DyeSet| (cost(build.class, set.changes), set.dyes.len());
    let mut cheapest: BTreeMap<Vec<i32>, DyeSet> = BTreeMap::new();
    for set in sets.into_values() {
        let gains = set.gains(stats);
        if cheapest.get(&gains).is_none_or(|known| price(&set) < price(known)) {
            cheapest.insert(gains, set);
        }
        pace.spend(1000).await;
    }
    odds::sorted_by_key(cheapest.into_values().collect(), price)
}

/// The places of the sets that no other matches or beats in every one of `stats`. If more of a stat is never worse, the
/// best set for any goal that depends only on those is among them.
pub async fn contenders(sets: &[DyeSet], stats: &[BaseStat], pace: &Pace) -> Vec<usize> {
    let gains = sets.iter().map(|set| set.gains(stats)).enumerate().collect();
    let mut front: Vec<(usize, Vec<i32>)> = Vec::new();
    for (place, gains) in odds::sorted_by_key(gains, |(_, gains): &(usize, Vec<i32>)| -gains.iter().sum::<i32>()) {
        if !front.iter().any(|(_, better)| matches_or_beats(better, &gains)) {
            front.push((place, gains));
        }
        pace.spend(20 * front.len()).await;
    }
    odds::sorted_by_key(front.into_iter().map(|(place, _)| place).collect(), |place| *place)
}
