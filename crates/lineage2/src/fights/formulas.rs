//! The four rules in which the official game and L2J servers differ: the hit, the critical, a normal hit's damage and
//! a blow's. Nothing else asks which set is in use.

use crate::Exact;
use crate::character::setting::Side;
use odds::Chance;

/// The official hit curve: how far above 0 it starts, its scale, and what it adds.
pub const CURVE_OFFSET: f64 = 0.800_655_976_676_384_9;
pub const CURVE_SCALE: f64 = 857_375.0;
pub const CURVE_ADDED: f64 = 2.63;
/// L2J's percents for each point of accuracy over evasion.
pub const LINE_SLOPE: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FormulaSet {
    #[default]
    Official,
    L2j,
}

/// A server's formulas. Sources disagree on the constants, so players can change them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Formulas {
    pub set: FormulaSet,
    /// Counts only in [`FormulaSet::L2j`].
    pub l2j: L2jConstants,
    pub melee: f64,
    pub swing: f64,
    pub spell: f64,
    pub spell_crit: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct L2jConstants {
    pub hit_base: f64,
    pub hit_min: f64,
    pub hit_max: f64,
    /// What a blow's damage is multiplied by.
    pub blow_side: f64,
    pub blow_behind: f64,
}

/// How a chance to hit comes about. All but `place` are in percent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HitTerms {
    /// The points of accuracy that the official curve spans.
    pub span: f64,
    pub place: f64,
    pub raw: f64,
    pub least: f64,
    pub most: f64,
}

impl HitTerms {
    pub fn chance(&self) -> Chance {
        Chance::percent(self.raw.max(self.least).min(self.most))
    }
}

/// Damage before the target's defence: a part that the weapon's spread moves, and one that it does not.
#[derive(Clone, Debug, PartialEq)]
pub struct Power {
    pub spread: Exact,
    pub flat: Exact,
}

impl Power {
    pub fn plain(spread: Exact) -> Self {
        Self { spread, flat: Exact::from(0) }
    }

    pub fn times(&self, factor: &Exact) -> Self {
        Self { spread: self.spread.clone() * factor.clone(), flat: self.flat.clone() * factor.clone() }
    }

    pub fn middle(&self) -> Exact {
        self.spread.clone() + self.flat.clone()
    }
}

/// What an attacker's effects do to its criticals.
pub struct Criticals {
    pub damage: Exact,
    /// Of effects that depend on where it stands.
    pub position: Exact,
}

impl Formulas {
    /// `advantage` is accuracy less evasion.
    pub fn hit(&self, advantage: f64, side: Side, is_pvp: bool) -> HitTerms {
        let span = if is_pvp { 26.0 } else { 29.0 };
        match self.set {
            FormulaSet::Official => {
                let curve = ((advantage + CURVE_OFFSET * span).max(0.0) * CURVE_SCALE / span).cbrt() + CURVE_ADDED;
                let place = side.pick([1.0, 1.2, 1.3]);
                HitTerms { span, place, raw: curve * place, least: 30.0, most: 98.0 }
            }
            FormulaSet::L2j => {
                let percent = side.pick([100.0, 105.0, 110.0]);
                let raw = (self.l2j.hit_base + LINE_SLOPE * advantage) * percent / 100.0;
                HitTerms { span, place: percent / 100.0, raw, least: self.l2j.hit_min, most: self.l2j.hit_max }
            }
        }
    }

    /// From the sheet's critical, which is per mille.
    pub fn critical(&self, per_mille: f64, side: Side) -> Chance {
        Chance::percent(match self.set {
            FormulaSet::Official => (per_mille / 10.0 * 1.1 * side.pick([1.0, 1.1, 1.3])).clamp(3.0, 97.0),
            FormulaSet::L2j => per_mille / 10.0,
        })
    }

    /// What a normal hit and a critical multiply the attack by.
    pub fn swing_factors(&self, criticals: Criticals, side: Side) -> [Exact; 2] {
        let doubled = Exact::from(2) * criticals.damage;
        match self.set {
            FormulaSet::Official => [Exact::from(1), doubled * criticals.position].map(|factor| factor + flank(side)),
            FormulaSet::L2j => [Exact::from(1), doubled],
        }
    }

    pub fn blow_factor(&self, criticals: Criticals, side: Side) -> Exact {
        let factor = criticals.damage * (Exact::from(1) + criticals.position) / Exact::from(2);
        match self.set {
            FormulaSet::Official => factor + flank(side),
            FormulaSet::L2j => factor * Exact::from(side.pick([1.0, self.l2j.blow_side, self.l2j.blow_behind])),
        }
    }

    /// A multiplied attack, with the flat damage that effects add to a critical or a blow.
    pub fn with_added(&self, attack: Exact, added: Exact) -> Power {
        match self.set {
            FormulaSet::Official => Power { spread: attack, flat: added },
            FormulaSet::L2j => Power::plain(attack + added),
        }
    }
}

fn flank(side: Side) -> Exact {
    Exact::from(side.pick([0.0, 0.05, 0.2]))
}
