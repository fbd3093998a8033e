//! One character in melee with one monster, solved exactly.
//!
//! [`stance`] turns the rules into moves, and [`solve`] carries probability through them round by round.

mod solve;
mod stance;

use crate::attack::PartySpells;
use crate::character::Character;
use crate::monster::Monster;
use crate::rules::Rules;
use odds::{Chance, Mass, Pace};

/// A fight is followed until less than this is undecided.
pub const EXACT: f64 = 1e-16;

#[derive(Clone, Copy)]
pub struct Duel<'a> {
    pub character: &'a Character,
    pub monster: &'a Monster,
    pub spells: PartySpells,
    pub rules: Rules,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub win: Chance,
    /// The chance that neither side can ever finish the other.
    pub stalemate: f64,
    /// What was still undecided when the fight proved too large to follow; otherwise 0.
    pub undecided: f64,
    /// Infinite if the fight may never end.
    pub rounds_mean: f64,
    /// The chance to end in each round, as far as rounds were followed one by one.
    pub rounds: Mass,
    /// The chance to win with each number of HP.
    pub hp_left: Mass,
}

impl Duel<'_> {
    pub async fn solve(self, tolerance: f64, pace: &Pace) -> Outcome {
        solve::solve(self, tolerance, false, pace).await
    }

    /// Without the shortcut for independent sides, which tests check against this.
    pub async fn solve_jointly(self, pace: &Pace) -> Outcome {
        solve::solve(self, EXACT, true, pace).await
    }

    /// Whether two duels are made of the same moves, and so must end alike.
    pub async fn plays_like(self, other: Self, pace: &Pace) -> bool {
        let healing =
            |duel: Self| duel.monster.regenerates.then(|| duel.rules.regenerated(0, duel.monster.base_hp, i32::MAX));
        let breath = |duel: Self| {
            duel.monster.usable_ability()?.damage(
                duel.monster,
                &duel.monster.fresh_hp(),
                duel.character,
                duel.spells,
                duel.rules,
            )
        };
        healing(self) == healing(other)
            && breath(self) == breath(other)
            && stance::all(self, pace).await == stance::all(other, pace).await
    }
}
