//! Traps and the tavern. The fractions for picking and bashing are in [`Rules`].

use crate::attribute::Attribute;
use crate::character::Character;
use crate::checks::Resistance;
use crate::rules::Rules;
use odds::{Chance, Distribution};

/// The kinds of trap, all equally likely.
pub const TRAPS: usize = 11;
/// Those of them that a resistance helps against.
pub const TYPED_TRAPS: [Resistance; 5] =
    [Resistance::Fire, Resistance::Electricity, Resistance::Acid, Resistance::Cold, Resistance::Magic];

pub fn chance((part, whole): (i32, i32)) -> Chance {
    Chance::ratio(part, whole)
}

pub fn trap_luck(character: &Character, rules: Rules) -> (i32, i32) {
    rules.trap_luck(character.level + character.attribute(Attribute::Luck))
}

/// A trap deals this plus a die of this. `tier` is the door's lock level or the container.
pub fn trap_base(tier: i32) -> usize {
    4 << (tier / 2)
}

pub fn trap_damage(character: &Character, tier: i32, rules: Rules) -> Distribution {
    let base = trap_base(tier);
    let rolled = Distribution::die(base).map(&|roll| (base + roll) / rules.trap_divisor());
    let dodged = Distribution::either(chance(trap_luck(character, rules)), &rolled.map(&|damage| damage / 2), &rolled);
    let (mut resisted, mut taken) = (0.0, (TRAPS - TYPED_TRAPS.len()) as f64);
    for resistance in TYPED_TRAPS {
        let (resists, _) = rules.trap_resistance(character.resistance(resistance));
        resisted += resists.value();
        taken += (!resists).value();
    }
    let (_, divisor) = rules.trap_resistance(0);
    Distribution::either(Chance::weighed(resisted, taken), &dodged.map(&|damage| damage / divisor), &dodged)
}

/// The chance to stay sober through every drink up to this one.
pub fn sober_evening(endurance: i32, drinks: i32, rules: Rules) -> Chance {
    (1..=drinks).fold(Chance::ALWAYS, |sober, drink| sober.and(chance(rules.sober(endurance, drink))))
}
