//! What one action of a monster does to a character at full HP.

use super::monster::Monster;
use crate::character::{Character, Reach};
use crate::rules::Rules;
use odds::{Chance, Distribution};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Harm {
    /// The chance that its touch takes effect.
    pub touched: Chance,
    /// The chance to be out of the fight, by damage or by the touch.
    pub falls: Chance,
}

impl Harm {
    /// `damage` is the action's, as [`Attack::damage`](super::attack::Attack::damage) gives it.
    pub fn of(damage: &Distribution, monster: &Monster, character: &Character, reach: Reach, rules: Rules) -> Self {
        let hp = character.hp as usize;
        let untouched = damage.at_least(hp);
        let Some(touch) = monster.touch.filter(|_| reach.carries_touch(rules)) else {
            return Self { touched: Chance::NEVER, falls: untouched };
        };
        let lands = touch.lands(character, rules);
        let enough = if touch.affliction.disables() { 1 } else { hp.saturating_sub(touch.extra_damage).max(1) };
        let touched = damage.at_least(enough);
        Self {
            touched: damage.at_least(1).and(lands),
            falls: Chance::weighed(
                lands.and(touched).value() + (!lands).and(untouched).value(),
                lands.and(!touched).value() + (!lands).and(!untouched).value(),
            ),
        }
    }
}
