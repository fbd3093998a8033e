//! What a rolled fight leaves.

use crate::character::ailment::Ailments;
use crate::party::MAX_MEMBERS;

/// How one rolled fight went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// `None` if it was still going at the limit.
    pub won: Option<bool>,
    pub rounds: usize,
    /// Neither side could touch the other any more, so the rounds up to the limit were not rolled.
    pub stalemate: bool,
    /// Out of the fight at its end: down, paralysed, stone or dead.
    pub fallen: [bool; MAX_MEMBERS],
    pub died: [bool; MAX_MEMBERS],
    /// Cast a spell that struck the party too.
    pub burned: [bool; MAX_MEMBERS],
    pub after: [State; MAX_MEMBERS],
}

/// What a character takes into the next fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub hp: i32,
    pub spell_points: i32,
    pub ailments: Ailments,
}

/// What a log records, enough to retell a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Round,
    Sleeps,
    Strikes { hits: i32, damage: usize, hp_left: i32 },
    IsStruck { hits: i32, damage: usize, hp_left: i32 },
    AbilityDamage { damage: usize, hp_left: i32 },
    AbilityEffect { landed: bool },
    Touched { hp_left: i32 },
    Regenerates { hp: i32 },
}
