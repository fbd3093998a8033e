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
    /// Tells this map's common dice from those of other maps.
    series: u32,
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
        let series = expedition.map.file.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        Self { series, expedition, battle: party, tally: Tally::default(), surprised, dice: Dice::new(seed) }
    }

    /// [`Self::fight`], with the [dice that every rival party gets](Tally::common_dice).
    pub fn fight_with_common_dice(&mut self) -> Met {
        self.dice = self.tally.common_dice(self.series);
        self.fight()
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
