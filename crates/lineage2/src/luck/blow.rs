//! What happens to a character under one or more equal blows.

use odds::{Chance, Dice};

/// Whoever takes the blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victim {
    pub hp: i32,
    pub cp: i32,
    pub immortal: bool,
    /// A death-prevention buff.
    pub guard: bool,
}

/// One hit, after all defence.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub damage: i32,
    pub pvp: bool,
    /// Damage over time.
    pub dot: bool,
}

impl Blow {
    /// The part that CP takes.
    pub fn absorbed(self, victim: Victim) -> i32 {
        if self.pvp { victim.cp.min(self.damage) } else { 0 }
    }

    /// What would be left if nothing stepped in. The blow is lethal at 0 or less.
    pub fn hp_left(self, victim: Victim) -> i32 {
        victim.hp - (self.damage - self.absorbed(victim))
    }
}

/// The check that decides a blow, in the game's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    NotLethal,
    Immortality,
    Guard,
    DamageOverTime,
    Luck,
}

/// The deciding check, and the victim afterwards if still alive.
pub fn strike(victim: Victim, blow: Blow) -> (Check, Victim) {
    let hit = Victim { hp: blow.hp_left(victim), cp: victim.cp - blow.absorbed(victim), ..victim };
    let spared = Victim { hp: 1, ..hit };
    if hit.hp > 0 {
        (Check::NotLethal, hit)
    } else if victim.immortal {
        (Check::Immortality, spared)
    } else if victim.guard {
        (Check::Guard, Victim { guard: false, ..spared })
    } else if blow.dot {
        (Check::DamageOverTime, spared)
    } else {
        (Check::Luck, victim)
    }
}

/// One blow of a barrage.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub check: Check,
    pub before: Victim,
    pub after: Victim,
    /// The chance to be alive after this blow and all before it.
    pub alive: Chance,
}

/// What each of `blows` equal blows does to a victim who has lived through those before it.
pub fn barrage(mut victim: Victim, blow: Blow, blows: usize, luck: Chance) -> Vec<Outcome> {
    let mut alive = Chance::ALWAYS;
    let next = |_| {
        let (check, after) = strike(victim, blow);
        if check == Check::Luck {
            alive = alive.and(luck);
        }
        Outcome { check, before: std::mem::replace(&mut victim, after), after, alive }
    };
    (0..blows).map(next).collect()
}

/// Rolls one blow. The victim is `None` if it kills.
pub fn roll_blow(victim: Victim, blow: Blow, luck: Chance, dice: &mut Dice) -> (Check, Option<Victim>) {
    let (check, after) = strike(victim, blow);
    (check, (check != Check::Luck || dice.passes(luck)).then_some(after))
}
