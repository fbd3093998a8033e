//! The attacks of a monster or a servitor, which have no effects of a build to count.

use super::battle::{Affliction, Attack, Damage, Hold, Shot};
use super::debuff::Hex;
use super::fight::{BASE_CAST_SPD, seconds_at};
use super::skill::Exchange;
use crate::catalogue::{Catalogue, Monster, MonsterSkill, MonsterSkillKind, SkillUse, Trigger};
use crate::stats::bonus::{BaseStat, TableKind, Tables};

pub const BLOW_LANDS: f64 = 0.44;
const TICK_SECONDS: f64 = 3.0;

impl Monster {
    /// Its skills in the order in which it tries them: what it may come to want, and then its ordinary attacks.
    pub fn skills_in_order<'a>(&self, catalogue: &'a Catalogue) -> Vec<(SkillUse, &'a MonsterSkill)> {
        let (always, wanted): (Vec<&SkillUse>, _) =
            self.habits.skills.iter().partition(|habit| habit.trigger == Trigger::Always);
        let known = |habit: &SkillUse| Some((*habit, catalogue.monster_skill(habit.skill)?));
        wanted.into_iter().chain(always).filter_map(known).collect()
    }
}

impl Exchange<'_> {
    pub fn plain_swing(&self) -> Attack {
        let (attacker, formulas) = (&self.attacker.fighter, self.formulas);
        let normal = formulas.melee * attacker.patk * f64::from(attacker.shot()) / self.target.fighter.pdef.max(1.0);
        let damage = Damage {
            lands: self.hit_terms().chance().value(),
            crit: formulas.critical(attacker.crit, self.side).value(),
            varying: [normal, 2.0 * normal],
            spread: attacker.spread,
            shot: Some((Shot::Soul, 2.0)),
            ..Damage::default()
        };
        Attack { seconds: formulas.swing / attacker.atk_spd, damage: Some(self.shielded(damage)), ..Attack::default() }
    }

    /// [`Monster::skills_in_order`], and then its swing.
    pub fn monster_attacks(&self, monster: &Monster, catalogue: &Catalogue) -> Vec<Attack> {
        let skills = monster.skills_in_order(catalogue);
        let mut attacks = Vec::new();
        for (place, &(habit, skill)) in skills.iter().enumerate() {
            let same_as = skills[..place].iter().position(|(earlier, _)| earlier.skill.id == habit.skill.id);
            attacks.push(Attack { habit: Some(habit), same_as, ..self.monster_skill(skill, monster) });
        }
        attacks.push(self.plain_swing());
        attacks
    }

    pub fn monster_skill(&self, skill: &MonsterSkill, monster: &Monster) -> Attack {
        let caster = &self.attacker.fighter;
        let speed = if skill.is_magic {
            BASE_CAST_SPD * Tables::default().bonus(TableKind::Stat(BaseStat::Wit), monster.details.wit)
        } else {
            caster.atk_spd
        };
        Attack {
            seconds: seconds_at(skill.cast_ms, speed),
            reuse: seconds_at(skill.reuse_ms, speed),
            damage: skill.deals_damage().then(|| self.skill_damage(skill)),
            affliction: (skill.base_rate > 0.0).then(|| self.affliction(skill)),
            heal: if skill.kind == MonsterSkillKind::Heal { skill.power + caster.matk.sqrt() } else { 0.0 },
            drain: skill.drain_percent / 100.0,
            ..Attack::default()
        }
    }

    /// It neither misses, crits nor is resisted.
    fn skill_damage(&self, skill: &MonsterSkill) -> Damage {
        let (caster, target) = (&self.attacker.fighter, &self.target.fighter);
        let sure = Damage { lands: if skill.is_blow { BLOW_LANDS } else { 1.0 }, ..Damage::default() };
        if skill.is_magic {
            let amount = self.formulas.spell * skill.power * caster.matk.sqrt() / target.mdef;
            return Damage { varying: [amount; 2], shot: Some((Shot::Spirit, 2f64.sqrt())), ..sure };
        }
        let attack = caster.patk + skill.power;
        let amount = self.formulas.melee * attack / target.pdef.max(1.0);
        let shot = Some((Shot::Soul, (attack + caster.patk) / attack));
        self.shielded(Damage { varying: [amount; 2], spread: caster.spread, shot, ..sure })
    }

    fn affliction(&self, skill: &MonsterSkill) -> Affliction {
        let kind: &str = skill.kind.into();
        let hex = Hex {
            base_rate: skill.base_rate,
            magic_level: skill.magic_level,
            level_bonus: skill.level_bonus,
            is_magic: skill.is_magic,
            resisted_by: skill.resisted_by.unwrap_or(BaseStat::Men),
            resisted_as: kind,
        };
        Affliction {
            chance: self.landing_of(&hex).chance.value(),
            seconds: skill.seconds,
            hold: Hold::of(kind),
            lingering: skill.tick_damage * (skill.seconds / TICK_SECONDS).floor(),
        }
    }
}
