//! What one side can do to one opponent, as plain numbers. Chances run from 0 to 1.

use crate::catalogue::SkillUse;
use odds::Dice;

#[derive(Clone, Copy, Debug, Default)]
pub struct Attack {
    pub seconds: f64,
    /// From its start until it is ready again.
    pub reuse: f64,
    pub damage: Option<Damage>,
    pub affliction: Option<Affliction>,
    /// The HP that a monster gives itself.
    pub heal: f64,
    /// The share of the damage that a monster regains.
    pub drain: f64,
    /// Without one, it is available whenever it is ready.
    pub habit: Option<SkillUse>,
    /// The place of an earlier attack that is the same skill, and so has the same reuse and effect.
    pub same_as: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shot {
    Soul,
    Spirit,
}

/// Amounts are after the target's defence.
#[derive(Clone, Copy, Debug, Default)]
pub struct Damage {
    pub lands: f64,
    pub crit: f64,
    /// Each for a normal hit, and then a critical: the part that the spread moves, and the part that it does not.
    pub varying: [f64; 2],
    pub flat: [f64; 2],
    /// In whole percent either way.
    pub spread: i32,
    pub block: f64,
    /// What a block leaves of it.
    pub when_blocked: f64,
    /// A resisted spell.
    pub halved: f64,
    pub reduced_to_one: f64,
    pub half_lethal: f64,
    pub full_lethal: f64,
    pub ignores_cp: bool,
    /// The shot that a monster may have loaded for it, and what that multiplies it by.
    pub shot: Option<(Shot, f64)>,
}

/// An effect that keeps its target from acting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Stun,
    /// Damage ends it.
    Sleep,
}

#[derive(Clone, Copy, Debug)]
pub struct Affliction {
    pub chance: f64,
    pub seconds: f64,
    pub hold: Option<Hold>,
    /// All of its damage over time, which is counted after the fight.
    pub lingering: f64,
}

impl Hold {
    /// By the tables' word for an effect.
    pub fn of(effect: &str) -> Option<Self> {
        match effect {
            "stun" | "paralyze" => Some(Self::Stun),
            "sleep" => Some(Self::Sleep),
            _ => None,
        }
    }
}

impl Damage {
    /// Nothing for a miss. `boost` is that of a monster's shot.
    pub fn roll(&self, boost: f64, dice: &mut Dice) -> Option<f64> {
        if !dice.happens(self.lands) {
            return None;
        }
        let resisted = self.halved + self.reduced_to_one;
        let amount = if !dice.happens(resisted) {
            let kind = usize::from(dice.happens(self.crit));
            let percent = if self.spread == 0 { 0 } else { dice.roll(2 * self.spread + 1) - 1 - self.spread };
            let unblocked = self.varying[kind] * (1.0 + f64::from(percent) / 100.0) + self.flat[kind];
            if dice.happens(self.block) { unblocked * self.when_blocked } else { unblocked }
        } else if dice.happens(self.halved / resisted) {
            self.varying[0] / 2.0
        } else {
            1.0
        };
        Some((amount * boost + 1e-9).floor().max(1.0))
    }

    /// Misses included, and blocks and lethals left out.
    pub fn mean(&self) -> f64 {
        let [normal, critical] = [0, 1].map(|kind| self.varying[kind] + self.flat[kind]);
        let unresisted = (1.0 - self.halved - self.reduced_to_one) * (normal + self.crit * (critical - normal));
        self.lands * (unresisted + self.halved * normal / 2.0)
    }
}
