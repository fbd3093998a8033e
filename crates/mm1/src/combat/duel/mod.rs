//! One character in melee with one monster, solved exactly.
//!
//! [`stance`] turns the rules into moves, and [`solve`] carries probability through them round by round.

mod sides;
mod solve;
mod stance;

use super::battle::{Battle, Ground, Member, Tactic};
use super::monster::Entry;
use crate::rules::Rule;
use odds::Pace;
pub use sides::Duel;
pub use solve::Outcome;

/// A fight is followed until less than this is undecided.
pub const EXACT: f64 = 1e-16;

/// Everything that a duel's outcome follows from.
#[derive(PartialEq)]
struct Moves {
    healing: Option<i32>,
    breath: Option<odds::Distribution>,
    stances: Vec<stance::Stance>,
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
        self.moves(pace).await == other.moves(pace).await
    }

    /// Each rule that, switched alone, changes a move of this duel. `entry` is what its monster was made from.
    pub async fn differing_rules(self, entry: &Entry, pace: &Pace) -> Vec<Rule> {
        let moves = self.moves(pace).await;
        let mut differing = Vec::new();
        for rule in Rule::ALL {
            let rules = self.rules.flipped(rule);
            if (Duel { monster: &entry.monster(rules), rules, ..self }).moves(pace).await != moves {
                differing.push(rule);
            }
        }
        differing
    }

    /// The same fight for the party's dice to play out. Nobody is far enough away to shoot.
    pub fn as_battle(self) -> Battle {
        Battle {
            members: vec![Member::new(self.character.clone(), Tactic::Melee, 0)],
            monsters: vec![self.monster.without_missile()],
            spells: self.spells,
            ground: Ground::Room,
            surprised: false,
            rules: self.rules,
        }
    }

    async fn moves(self, pace: &Pace) -> Moves {
        let Self { character, monster, spells, rules } = self;
        let ability = monster.usable_ability();
        Moves {
            healing: monster.regenerates.then(|| rules.regenerated(0, monster.base_hp, i32::MAX)),
            breath: ability
                .and_then(|ability| ability.damage(monster.level, &monster.fresh_hp(), character, spells, rules)),
            stances: stance::all(self, pace).await,
        }
    }
}
