//! How a server's drops differ from ours.

use crate::catalogue::{ItemId, Monster};
use crate::items::world::World;
use std::collections::BTreeMap;

/// Tables round their chances.
const ALIKE: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Added,
    Gone,
    Changed,
}

/// One item of one monster.
pub struct Difference<'a> {
    pub monster: &'a Monster,
    pub item: ItemId,
    pub is_spoil: bool,
    /// A kill's mean count at ×1, in our tables and on the server.
    pub ours: f64,
    pub theirs: f64,
}

impl Difference<'_> {
    pub fn change(&self) -> Change {
        match (self.ours, self.theirs) {
            (0.0, _) => Change::Added,
            (_, 0.0) => Change::Gone,
            _ => Change::Changed,
        }
    }
}

/// By monster.
pub fn differences<'a>(ours: &World, theirs: &'a World) -> Vec<Difference<'a>> {
    let mut all = Vec::new();
    for monster in theirs.monsters.iter() {
        let mut means: BTreeMap<(bool, ItemId), [f64; 2]> = BTreeMap::new();
        for (side, world) in [ours, theirs].into_iter().enumerate() {
            for loot in world.loot_of(monster.id) {
                means.entry((loot.is_spoil, loot.item)).or_default()[side] += loot.percent / 100.0 * loot.mean_count();
            }
        }
        let differing = means.into_iter().filter(|(_, [ours, theirs])| (ours - theirs).abs() > ALIKE * ours);
        all.extend(differing.map(|((is_spoil, item), [ours, theirs])| Difference {
            monster,
            item,
            is_spoil,
            ours,
            theirs,
        }));
    }
    all
}
