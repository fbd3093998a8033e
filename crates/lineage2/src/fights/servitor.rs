//! A servitor as it fights beside its owner.

use super::combatant::Combatant;
use super::fight::Fighter;
use crate::catalogue::{CombatStats, Servitor};
use crate::character::buffs::Origin;
use crate::character::sheet::Sheet;
use crate::stats::stat::{Effect, Mode, Stat, Target};

#[derive(Clone, Debug)]
pub struct Summoned {
    pub servitor: &'static Servitor,
    pub combatant: Combatant,
}

impl Summoned {
    /// With its owner's shots, and those of its owner's buffs that another can be given.
    pub fn new(servitor: &'static Servitor, owner: &Sheet) -> Self {
        let shared = owner.sources.iter().filter(|source| {
            let is_a_buff = source.skill.is_some_and(|(skill, _)| skill.takes_a_slot() && !skill.self_only);
            source.origin == Origin::Cast && source.is_active() && is_a_buff
        });
        let effects: Vec<&Effect> =
            shared.flat_map(|source| &source.effects).filter(|effect| effect.condition.is_empty()).collect();
        let buffed = |stat: Stat, base: f64| {
            let values = |mode: Mode| {
                let on_stat = effects.iter().filter(move |effect| effect.target == Target::Stat(stat));
                on_stat.filter(move |effect| effect.mode == mode).map(|effect| effect.value)
            };
            let factor: f64 = values(Mode::Per).map(|percent| 1.0 + percent / 100.0).product();
            let raised = base * (1.0 + values(Mode::BasePer).sum::<f64>() / 100.0) * factor;
            (raised + values(Mode::Div).sum::<f64>()).floor().max(1.0)
        };
        let listed = servitor.stats;
        let stats = CombatStats {
            hp: buffed(Stat::Hp, listed.hp),
            patk: buffed(Stat::PAtk, listed.patk),
            pdef: buffed(Stat::PDef, listed.pdef),
            mdef: buffed(Stat::MDef, listed.mdef),
            atk_spd: buffed(Stat::AtkSpd, listed.atk_spd),
            crit: buffed(Stat::Crit, listed.crit),
            accuracy: buffed(Stat::Accuracy, listed.accuracy),
            evasion: buffed(Stat::Evasion, listed.evasion),
            ..listed
        };
        let fighter = Fighter { soulshots: owner.build.shots.soulshots, ..Fighter::new(stats) };
        Self { servitor, combatant: Combatant { level: Some(servitor.level), ..Combatant::typed(fighter) } }
    }

    /// Of all that the build can summon: the best for the experience that it leaves, and the best outright.
    pub fn best_of(owner: &Sheet) -> Vec<Self> {
        let (build, catalogue) = (owner.build, owner.build.catalogue);
        let known: Vec<&Servitor> = catalogue
            .learnt(build.class, build.level)
            .into_iter()
            .filter_map(|skill| catalogue.servitor(skill))
            .collect();
        // Its damage counts for more than its toughness, as its owner fights too.
        let strength = |servitor: &Servitor| {
            let CombatStats { hp, patk, pdef, atk_spd, .. } = servitor.stats;
            patk * atk_spd * (hp * pdef).sqrt()
        };
        let best = |merit: &dyn Fn(&Servitor) -> f64| {
            known.iter().copied().max_by(|one, other| merit(one).total_cmp(&merit(other)))
        };
        let thrifty = best(&|servitor| strength(servitor) * (1.0 - servitor.exp_penalty / 100.0).powi(3));
        let strongest = best(&strength).filter(|&strongest| Some(strongest) != thrifty);
        thrifty.into_iter().chain(strongest).map(|servitor| Self::new(servitor, owner)).collect()
    }
}
