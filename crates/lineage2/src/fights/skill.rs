//! One swing, physical skill or spell of one combatant against another.

use super::combatant::Combatant;
use super::fight::{Hit, REUSE_SHARE, Strike, merged, seconds_at};
use super::formulas::{Criticals, Formulas, HitTerms, Power};
use crate::Exact;
use crate::catalogue::{Active, PhysicalSkill, Spell, Technique, WeaponKind};
use crate::character::setting::Side;
use crate::character::shots::Spiritshots;
use odds::Chance;

pub const MAX_CHARGES: i32 = 7;
/// What either spiritshot multiplies a cast time by.
pub const SHOT_HASTE: f64 = 0.7;
/// What every blow's chance is multiplied by.
pub const BLOW_FACTOR: f64 = 1.1;
/// From this many levels above the caster, a resisted spell deals 1 and never half.
const OUTLEVELLED: i32 = 10;
/// The points that a weapon above the level adds to the chance that a spell is resisted.
pub const RESISTED_MORE: f64 = 60.0;

/// Sources disagree on these, so players can change them. Chances are in percent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SkillConstants {
    pub debuff_min: f64,
    pub debuff_max: f64,
    pub debuff_magic: f64,
    /// What soulshots multiply a skill's P. Atk. by.
    pub soulshot: f64,
    /// A charge skill's factor with no charge, and what each adds.
    pub charge_base: f64,
    pub charge_step: f64,
    pub blow_add: f64,
    /// A blow's chance from behind.
    pub blow_rate_behind: f64,
    pub blow_max: f64,
    pub backstab_max: f64,
    pub backstab_front: f64,
    pub lethal: f64,
    pub resist_base: f64,
}

/// One combatant's attacks on another.
#[derive(Clone, Copy)]
pub struct Exchange<'a> {
    pub attacker: &'a Combatant,
    pub target: &'a Combatant,
    pub side: Side,
    pub formulas: &'a Formulas,
    pub rules: &'a SkillConstants,
}

/// Something that a combatant spends its time on.
#[derive(Clone, Debug)]
pub struct Action {
    /// `None` for a swing.
    pub active: Option<Active>,
    pub strike: Strike,
    /// Exclusive, given a hit that the target survives.
    pub half_lethal: Chance,
    pub full_lethal: Chance,
    pub ignores_cp: bool,
    /// From its start until it is ready again.
    pub reuse_seconds: f64,
    pub mp: i32,
}

/// The numbers in a physical skill's formulas.
#[derive(Clone, Debug, PartialEq)]
pub struct SkillTerms {
    pub attack: Exact,
    /// A charge skill's factor, or a blow's for criticals and position; 1 for a strike.
    pub factor: Exact,
    /// A blow's `crit_damage_add`, multiplied.
    pub added: Exact,
    pub weakness: Exact,
    pub pvp: Exact,
    pub charges: i32,
    /// A blow's chance in percent before its limit, and what its place gives that.
    pub raw_blow: f64,
    pub place: f64,
    pub blow: Chance,
    pub dodge: Chance,
    /// What the levels multiply a lethal's chance by.
    pub lethal: f64,
    /// The lowest and highest damage with no critical and no block.
    pub range: [i64; 2],
}

/// How a spell can turn out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpellTerms {
    /// Before the floor.
    pub damage: f64,
    pub resisted: Chance,
    pub halved: Chance,
    pub reduced_to_one: Chance,
}

impl Action {
    fn plain(active: Option<Active>, strike: Strike, reuse_seconds: f64, mp: i32) -> Self {
        Self {
            active,
            strike,
            half_lethal: Chance::NEVER,
            full_lethal: Chance::NEVER,
            ignores_cp: false,
            reuse_seconds,
            mp,
        }
    }

    pub fn can_be_lethal(&self) -> bool {
        !self.half_lethal.is_never() || !self.full_lethal.is_never()
    }

    /// Mean damage for each second that it takes.
    pub fn rate(&self) -> f64 {
        self.strike.mean_damage() / self.strike.seconds
    }

    /// The same if nothing else is done between its uses.
    pub fn sustained_rate(&self) -> f64 {
        self.strike.mean_damage() / self.strike.seconds.max(self.reuse_seconds)
    }
}

impl Exchange<'_> {
    /// What the target's resistance and the attacker's PvP bonus multiply a swing by.
    pub fn swing_factor(&self) -> Exact {
        self.target.weakness_to(self.attacker.weapon) * self.attacker.pvp_bonus("pvp_phys_dmg", self.target)
    }

    pub fn is_pvp(&self) -> bool {
        self.attacker.is_player && self.target.is_player
    }

    pub fn hit_terms(&self) -> HitTerms {
        self.formulas.hit(self.attacker.fighter.accuracy - self.target.fighter.evasion, self.side, self.is_pvp())
    }

    /// What a normal hit and a critical multiply P. Atk. by.
    pub fn swing_multipliers(&self) -> [Exact; 2] {
        let damage = Exact::from(self.attacker.fighter.crit_damage);
        self.formulas.swing_factors(Criticals { damage, position: self.attacker.product("crit_damage_pos") }, self.side)
    }

    pub fn swing(&self) -> Action {
        Action::plain(None, Strike::rolled(&self.swing_hit(), &self.target.fighter), 0.0, self.attacker.shot_mp)
    }

    pub(super) fn swing_hit(&self) -> Hit {
        let (attacker, target, formulas) = (&self.attacker.fighter, &self.target.fighter, self.formulas);
        let attack = Exact::from(attacker.patk * f64::from(attacker.shot()));
        let [normal, critical] = self.swing_multipliers().map(|factor| attack.clone() * factor);
        let powers = [Power::plain(normal), formulas.with_added(critical, Exact::from(attacker.crit_damage_add))];
        let factor = Exact::from(formulas.melee) * self.swing_factor();
        Hit {
            powers: powers.map(|power| power.times(&factor)),
            lands: self.hit_terms().chance(),
            crit: formulas.critical(attacker.crit, self.side),
            block: target.blocks(self.side),
            spread: attacker.spread,
            seconds: (formulas.swing + attacker.reuse_ms * REUSE_SHARE) / attacker.atk_spd,
        }
    }

    /// `None` for a skill that deals no damage.
    pub fn action(&self, active: Active) -> Option<Action> {
        active.physical.map(|skill| self.physical(active, skill)).or_else(|| Some(self.cast(active, active.spell?)))
    }

    fn spread(&self, skill: &PhysicalSkill) -> i32 {
        if skill.technique == Technique::Charge { 0 } else { self.attacker.fighter.spread }
    }

    /// Before the target's defence.
    fn power(&self, terms: &SkillTerms) -> Power {
        let attack = self.formulas.with_added(terms.attack.clone() * terms.factor.clone(), terms.added.clone());
        attack.times(&(Exact::from(self.formulas.melee) * terms.weakness.clone() * terms.pvp.clone()))
    }

    pub fn terms(&self, skill: &PhysicalSkill) -> SkillTerms {
        let Self { attacker, target, side, rules, .. } = *self;
        let (patk, power) = (Exact::from(attacker.fighter.patk), Exact::from(skill.power));
        let shot = |factor: f64| Exact::from(if attacker.fighter.soulshots { factor } else { 1.0 });
        let charges = attacker.charges.max(skill.charges_needed);
        let place = side.pick([1.0, 1.1, rules.blow_rate_behind]);
        let (factor, added) = match skill.technique {
            Technique::Strike => (Exact::from(1), Exact::from(0)),
            Technique::Charge => {
                (Exact::from(rules.charge_base + rules.charge_step * f64::from(charges)), Exact::from(0))
            }
            Technique::Blow => {
                let criticals = Criticals {
                    damage: attacker.product("crit_damage"),
                    position: attacker.product("crit_damage_pos"),
                };
                let added = Exact::from(rules.blow_add) * Exact::from(attacker.fighter.crit_damage_add);
                (self.formulas.blow_factor(criticals, side), added)
            }
        };
        let raw_blow = attacker.weapon_crit
            * attacker.dex_bonus
            * BLOW_FACTOR
            * (1.0 + skill.blow_bonus / 100.0)
            * place
            * attacker.product("blow_rate").value();
        let blow = Chance::percent(match (skill.technique, skill.is_backstab, side) {
            (Technique::Strike | Technique::Charge, ..) => 100.0,
            (_, true, Side::Front) => rules.backstab_front,
            (_, true, _) => raw_blow.min(rules.backstab_max),
            (_, false, _) => raw_blow.min(rules.blow_max),
        });
        let mut terms = SkillTerms {
            attack: patk * shot(rules.soulshot) + power * shot(skill.shot_power),
            factor,
            added,
            weakness: target.weakness_to(attacker.weapon),
            pvp: attacker.pvp_bonus("pvp_phys_skills_dmg", target),
            charges,
            raw_blow,
            place,
            blow,
            dodge: self.dodge(),
            lethal: self.lethal_factor(skill),
            range: [0; 2],
        };
        let power = self.power(&terms).times(&(Exact::from(1) / Exact::from(target.fighter.pdef.max(1.0))));
        let ends = [100 - self.spread(skill), 100 + self.spread(skill)];
        for (end, amount) in terms.range.iter_mut().zip(power.spread.floors(ends.into_iter(), &power.flat)) {
            *end = amount.max(1);
        }
        terms
    }

    pub(super) fn dodge(&self) -> Chance {
        Chance::percent(if self.attacker.weapon == Some(WeaponKind::Bow) { 0.0 } else { self.target.dodge })
    }

    pub(super) fn lethal_factor(&self, skill: &PhysicalSkill) -> f64 {
        let (level, target_level) = self.attacker.levels(self.target);
        let by_level = match (skill.usage.magic_level + level) / 2 - 1 - target_level {
            _ if self.target.is_raid => 0.0,
            -3.. => f64::from(level) / f64::from(target_level),
            behind @ -9..=-4 => 3.0 / f64::from(-behind),
            _ => 1.0 / 15.0,
        };
        by_level * self.rules.lethal
    }

    pub(super) fn skill_hit(&self, skill: &PhysicalSkill, terms: &SkillTerms) -> Hit {
        let power = self.power(terms);
        Hit {
            powers: [power.clone(), power.times(&Exact::from(2))],
            lands: terms.blow.and(!terms.dodge),
            crit: Chance::percent(skill.crit_rate * self.attacker.str_bonus),
            block: if skill.ignores_shield { Chance::NEVER } else { self.target.fighter.blocks(self.side) },
            spread: self.spread(skill),
            seconds: self.skill_seconds(skill.usage.cast_ms + skill.cool_ms),
        }
    }

    fn skill_seconds(&self, ms: i32) -> f64 {
        seconds_at(ms.into(), self.attacker.fighter.atk_spd)
    }

    fn physical(&self, active: Active, skill: &PhysicalSkill) -> Action {
        let (attacker, terms) = (self.attacker, self.terms(skill));
        let hit = self.skill_hit(skill, &terms);
        let full_lethal = Chance::percent(skill.full_lethal * terms.lethal);
        Action {
            active: Some(active),
            strike: Strike::rolled(&hit, &self.target.fighter),
            half_lethal: Chance::percent(skill.half_lethal * terms.lethal).and(!full_lethal),
            full_lethal,
            ignores_cp: skill.ignores_cp,
            reuse_seconds: self.skill_seconds(skill.usage.reuse_ms) * attacker.product("p_reuse").value(),
            mp: skill.usage.mp,
        }
    }

    /// A target of unknown level resists nothing.
    pub fn spell_terms(&self, spell: &Spell) -> SpellTerms {
        let Self { attacker, target, .. } = *self;
        let matk = attacker.fighter.matk * attacker.spiritshots.factor();
        let damage = self.formulas.spell * f64::from(spell.power) * matk.sqrt() / target.fighter.mdef;
        let penalty = if attacker.has_weapon_penalty { RESISTED_MORE } else { 0.0 };
        let percent =
            |level: i32| (self.rules.resist_base.powi((level - spell.magic_level).max(0)) + penalty).min(99.0);
        let resisted = Chance::percent(target.level.map_or(0.0, percent));
        let (level, target_level) = attacker.levels(target);
        let twice = if target_level - level >= OUTLEVELLED { Chance::ALWAYS } else { resisted };
        SpellTerms {
            damage: if target.is_player { damage * attacker.factor("pvp_magical_dmg") } else { damage },
            resisted,
            halved: resisted.and(!twice),
            reduced_to_one: resisted.and(twice),
        }
    }

    fn cast(&self, active: Active, spell: &Spell) -> Action {
        let (caster, terms) = (self.attacker, self.spell_terms(spell));
        let seconds = |ms: i32| seconds_at(ms.into(), caster.fighter.cast_spd);
        let floored = |factor: f64| (terms.damage * factor + 1e-9).max(1.0) as u64;
        let crit = Chance::percent(caster.fighter.magic_crit / 10.0);
        let typical = [floored(1.0), floored(self.formulas.spell_crit)];
        let outcomes = [
            (typical[0], (!terms.resisted).and(!crit)),
            (typical[1], (!terms.resisted).and(crit)),
            (floored(0.5), terms.halved),
            (1, terms.reduced_to_one),
        ];
        let strike = Strike {
            hit: Chance::when(self.can_affect(&active)),
            crit,
            block: Chance::NEVER,
            damage: merged(outcomes.into_iter().map(|(amount, chance)| (amount, chance.value())).collect()),
            typical,
            bands: Vec::new(),
            seconds: seconds(spell.cast_ms) * if caster.spiritshots == Spiritshots::None { 1.0 } else { SHOT_HASTE },
        };
        Action::plain(Some(active), strike, seconds(spell.reuse_ms) * caster.product("m_reuse").value(), spell.mp)
    }
}
