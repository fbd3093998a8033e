//! A player's swing and skills, worked out once and then aimed at any target.

use super::battle::{Affliction, Attack, Damage, Hold};
use super::fight::{Hit, seconds_at};
use super::skill::{Exchange, SHOT_HASTE};
use crate::catalogue::Active;
use crate::character::setting::Side;
use crate::character::shots::Spiritshots;

/// The exact arithmetic of a hit is slow, and only its last step depends on the target.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// Nothing for a swing.
    pub active: Option<Active>,
    pub range: f64,
    pub mp: f64,
    /// Against a defence of 1, and a target that neither dodges nor resists.
    attack: Attack,
}

impl Move {
    pub fn seconds(&self) -> f64 {
        self.attack.seconds
    }

    pub fn reuse(&self) -> f64 {
        self.attack.reuse
    }

    pub fn is_spell(&self) -> bool {
        self.active.is_some_and(|active| active.is_magic())
    }
}

fn unopposed(hit: &Hit) -> Damage {
    Damage {
        lands: hit.lands.value(),
        crit: hit.crit.value(),
        varying: hit.powers.each_ref().map(|power| power.spread.value()),
        flat: hit.powers.each_ref().map(|power| power.flat.value()),
        spread: hit.spread,
        ..Damage::default()
    }
}

impl Exchange<'_> {
    /// The target must have no resistance or dodge. Only whether it is a player counts.
    pub fn prepare(&self, active: Option<Active>) -> Move {
        let attacker = self.attacker;
        let Some(active) = active else {
            let hit = self.swing_hit();
            let attack = Attack { seconds: hit.seconds, damage: Some(unopposed(&hit)), ..Attack::default() };
            return Move { active: None, range: attacker.range, mp: attacker.shot_mp.into(), attack };
        };
        let (cast_ms, reuse_ms, mp) = match (active.physical, active.spell, active.usage()) {
            (Some(skill), ..) => (skill.usage.cast_ms + skill.cool_ms, skill.usage.reuse_ms, skill.usage.mp),
            (None, Some(spell), _) => (spell.cast_ms, spell.reuse_ms, spell.mp),
            (None, None, usage) => usage.map_or((0, 0, 0), |usage| (usage.cast_ms, usage.reuse_ms, usage.mp)),
        };
        let is_magic = active.is_magic();
        let (speed, reuse) =
            if is_magic { (attacker.fighter.cast_spd, "m_reuse") } else { (attacker.fighter.atk_spd, "p_reuse") };
        let seconds = |ms: i32| seconds_at(ms.into(), speed);
        let haste = if is_magic && attacker.spiritshots != Spiritshots::None { SHOT_HASTE } else { 1.0 };
        let attack = Attack {
            seconds: seconds(cast_ms) * haste,
            reuse: seconds(reuse_ms) * attacker.factor(reuse),
            damage: active.physical.map(|skill| unopposed(&self.skill_hit(skill, &self.terms(skill)))),
            ..Attack::default()
        };
        Move { active: Some(active), range: active.reach.range, mp: mp.into(), attack }
    }

    pub fn aim(&self, prepared: &Move) -> Attack {
        let damage = match (prepared.attack.damage, prepared.active) {
            (Some(damage), active) => Some(self.opposed(damage, active)),
            (None, Some(active)) if self.can_affect(&active) => self.spell_damage(&active),
            (None, _) => None,
        };
        // Debuffs play a part only between players.
        let debuff = prepared.active.and_then(|active| active.debuff).filter(|_| self.is_pvp());
        let affliction = debuff.and_then(|debuff| {
            let (hold, landing) = (Hold::of(debuff.effect)?, self.landing(debuff));
            Some(Affliction {
                chance: landing.chance.value(),
                seconds: landing.seconds,
                hold: Some(hold),
                lingering: 0.0,
            })
        });
        Attack { damage, affliction, ..prepared.attack }
    }

    /// A swing, or a physical skill.
    fn opposed(&self, damage: Damage, active: Option<Active>) -> Damage {
        let factor = self.target.weakness(self.attacker.weapon) / self.target.fighter.pdef.max(1.0);
        let scaled = |amounts: [f64; 2]| amounts.map(|amount| amount * factor);
        let damage = self.shielded(Damage { varying: scaled(damage.varying), flat: scaled(damage.flat), ..damage });
        let Some(skill) = active.and_then(|active| active.physical) else {
            return Damage { lands: self.hit_terms().chance().value(), ..damage };
        };
        let lethal = self.lethal_factor(skill) / 100.0;
        Damage {
            lands: damage.lands * (!self.dodge()).value(),
            block: if skill.ignores_shield { 0.0 } else { damage.block },
            half_lethal: skill.half_lethal * lethal,
            full_lethal: skill.full_lethal * lethal,
            ignores_cp: skill.ignores_cp,
            ..damage
        }
    }

    pub(super) fn shielded(&self, damage: Damage) -> Damage {
        let target = &self.target.fighter;
        let when_blocked = target.pdef.max(1.0) / (target.pdef + target.shield_def).max(1.0);
        Damage { block: target.blocks(self.side).value(), when_blocked, ..damage }
    }

    fn spell_damage(&self, active: &Active) -> Option<Damage> {
        let terms = self.spell_terms(active.spell?);
        Some(Damage {
            lands: 1.0,
            crit: self.attacker.fighter.magic_crit / 1000.0,
            varying: [terms.damage, terms.damage * self.formulas.spell_crit],
            halved: terms.halved.value(),
            reduced_to_one: terms.reduced_to_one.value(),
            ..Damage::default()
        })
    }

    /// The same two, with the other attacking from the front.
    pub fn reversed(&self) -> Self {
        Self { attacker: self.target, target: self.attacker, side: Side::Front, ..*self }
    }
}
