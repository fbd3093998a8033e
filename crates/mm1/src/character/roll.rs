//! Rolling a character: seven attributes of 3d6, of which the game shows only middling totals.

use super::Class;
use crate::attribute::Attribute;
use odds::{Chance, Distribution, Mass};
use std::ops::RangeInclusive;

/// The game rolls again until the total is one of these.
pub const SHOWN_TOTALS: RangeInclusive<usize> = 65..=100;
/// What a class asks of each of its prime attributes, before the race's changes.
pub const PRIME: i32 = 12;

/// Indexed by [`Attribute`].
pub type Roll = [i32; 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Race {
    Human,
    Elf,
    Dwarf,
    Gnome,
    HalfOrc,
}

impl Race {
    pub const ALL: [Self; 5] = [Self::Human, Self::Elf, Self::Dwarf, Self::Gnome, Self::HalfOrc];

    /// What the race adds to a rolled attribute.
    pub fn change(self, attribute: Attribute) -> i32 {
        use Attribute::*;
        let (gains, losses): (&[Attribute], &[Attribute]) = match self {
            Self::Human => (&[], &[]),
            Self::Elf => (&[Intellect, Accuracy], &[Might, Endurance]),
            Self::Dwarf => (&[Endurance, Luck], &[Intellect, Speed]),
            Self::Gnome => (&[Luck, Luck], &[Speed, Accuracy]),
            Self::HalfOrc => (&[Might, Endurance], &[Intellect, Personality, Luck]),
        };
        let count = |list: &[Attribute]| list.iter().filter(|listed| **listed == attribute).count() as i32;
        count(gains) - count(losses)
    }
}

pub fn primes(class: Class) -> &'static [Attribute] {
    use Attribute::*;
    match class {
        Class::Knight => &[Might],
        Class::Paladin => &[Might, Personality, Endurance],
        Class::Archer => &[Intellect, Accuracy],
        Class::Cleric => &[Personality],
        Class::Sorcerer => &[Intellect],
        Class::Robber => &[],
    }
}

pub fn allows(roll: Roll, class: Class) -> bool {
    primes(class).iter().all(|&prime| roll[prime as usize] >= PRIME)
}

/// What the dice must show for a class, so that the race's changes then leave at least `wanted`.
pub fn needed(class: Class, race: Race, wanted: Roll) -> Roll {
    Attribute::ALL.map(|attribute| {
        let for_class = if primes(class).contains(&attribute) { PRIME } else { 0 };
        (wanted[attribute as usize] - race.change(attribute)).max(for_class)
    })
}

/// The weight of each shown total, over the rolls that are at least `least` in every attribute.
fn shown_totals(least: Roll) -> Mass {
    let attribute = Distribution::die(6).times(3);
    let add = |totals: Mass, least: i32| {
        let mut sums = Mass::default();
        for (value, chance) in attribute.iter().filter(|(value, _)| *value as i32 >= least) {
            for (total, weight) in totals.iter() {
                sums.add_at(total + value, weight * chance);
            }
        }
        sums
    };
    let totals = least.into_iter().fold(Mass::at(0, 1.0), add);
    let mut shown = Mass::default();
    totals
        .iter()
        .filter(|(total, _)| SHOWN_TOTALS.contains(total))
        .for_each(|(total, weight)| shown.add_at(total, weight));
    shown
}

/// The chance that a roll which the game shows is at least `least` in every attribute.
pub fn chance(least: Roll) -> Chance {
    let wanted = shown_totals(least).total();
    Chance::weighed(wanted, shown_totals([0; 7]).total() - wanted)
}

/// The total of a roll that the game shows.
pub fn totals() -> Distribution {
    shown_totals([0; 7]).normalised().unwrap_or(Distribution::constant(0))
}
