//! What many fights came to.

use super::ending::Ending;
use super::sides::Battle;
use crate::party::MAX_MEMBERS;
use odds::{Chance, Dice};

/// About how long a stalemate takes to show.
const STALEMATE_ROUNDS: usize = 30;

/// Each field counts fights.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub fights: usize,
    pub wins: usize,
    pub unfinished: usize,
    /// Those of the unfinished that were rolled all the way.
    pub endless: usize,
    /// Somebody died, or the whole party went down.
    pub with_a_loss: usize,
    /// Not won, against a monster that none of the party's weapons can hurt.
    pub lost_unarmed: usize,
    pub fallen: [usize; MAX_MEMBERS],
    pub died: [usize; MAX_MEMBERS],
    pub burned: [usize; MAX_MEMBERS],
}

impl Tally {
    /// Returns the work that the fight took, for a [`Pace`](odds::Pace).
    pub fn add(&mut self, battle: &Battle, ending: &Ending) -> usize {
        let won = ending.won == Some(true);
        self.fights += 1;
        self.wins += usize::from(won);
        self.unfinished += usize::from(ending.won.is_none());
        self.endless += usize::from(ending.won.is_none() && !ending.stalemate);
        self.with_a_loss += usize::from(ending.won == Some(false) || ending.died.contains(&true));
        self.lost_unarmed += usize::from(!won && battle.immune().next().is_some());
        for place in 0..MAX_MEMBERS {
            self.fallen[place] += usize::from(ending.fallen[place]);
            self.died[place] += usize::from(ending.died[place]);
            self.burned[place] += usize::from(ending.burned[place]);
        }
        let rolled = if ending.stalemate { STALEMATE_ROUNDS } else { ending.rounds };
        300 * (rolled + 1) * (battle.members.len() + battle.monsters.len())
    }

    /// Dice for the next fight that depend only on its number in a series, so that rival choices meet the same luck in each.
    pub fn common_dice(&self, series: u32) -> Dice {
        Dice::new((u64::from(series) << 32) + self.fights as u64)
    }

    pub fn share(&self, count: usize) -> Chance {
        Chance::ratio(count as i32, self.fights as i32)
    }
}
