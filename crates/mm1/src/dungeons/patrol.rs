//! A party that fights whatever a map sends against it.

use super::encounter::{Expedition, Pack};
use crate::combat::battle::{Battle, Ending, Tally};
use odds::{Chance, Dice};

/// A random encounter that is still going after this counts as not won.
pub const MOST_ROUNDS: usize = 300;

pub struct Patrol {
    pub expedition: Expedition,
    /// The party, and the monsters of the last fight.
    pub battle: Battle,
    pub tally: Tally,
    surprised: Chance,
    dice: Dice,
}

/// One rolled encounter.
pub struct Met {
    pub packs: Vec<Pack>,
    pub ending: Ending,
    /// For a [`Pace`](odds::Pace).
    pub work: usize,
}

impl Patrol {
    pub fn new(expedition: Expedition, party: Battle, surprised: Chance, seed: u64) -> Self {
        Self { expedition, battle: party, tally: Tally::default(), surprised, dice: Dice::new(seed) }
    }

    /// Rolls an encounter, and fights it with a fresh party.
    pub fn fight(&mut self) -> Met {
        let packs = self.expedition.roll(&mut self.dice);
        self.battle.face(&packs);
        self.battle.surprised = self.dice.passes(self.surprised);
        let ending = self.battle.fight(&mut self.dice, MOST_ROUNDS, None);
        Met { work: self.tally.add(&self.battle, &ending), packs, ending }
    }
}

impl Battle {
    /// Makes these the monsters, front first.
    pub fn face(&mut self, packs: &[Pack]) {
        self.monsters.clear();
        for &(entry, count) in packs {
            self.monsters.extend(std::iter::repeat_n(entry.monster(self.rules), count as usize));
        }
    }
}
