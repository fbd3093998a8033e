//! Who fights a duel.

use crate::character::Character;
use crate::combat::monster::Monster;
use crate::party::spells::PartySpells;
use crate::rules::Rules;

/// A fight to the end.
///
/// ```
/// use mm1::character::{Character, Class};
/// use mm1::combat::duel::{Duel, EXACT};
/// use mm1::{combat::monster::Entry, rules::Rules};
///
/// let (knight, rules) = (Character::recruit(Class::Knight), Rules::DOS);
/// let goblin = Entry::find(5).unwrap().monster(rules);
/// let duel = Duel { character: &knight, monster: &goblin, spells: Default::default(), rules };
/// let outcome = odds::finish(duel.solve(EXACT, &odds::Pace::default()));
/// assert!(!outcome.win.is_never() && !outcome.win.is_certain());
/// ```
#[derive(Clone, Copy)]
pub struct Duel<'a> {
    pub character: &'a Character,
    pub monster: &'a Monster,
    pub spells: PartySpells,
    pub rules: Rules,
}
