//! Between kills: how HP and MP come back, and how long that takes. All is by means.

use super::conditions::Conditions;
use crate::character::build::{Build, Posture};
use crate::character::sheet::Sheet;
use crate::fights::fight::seconds_at;
use crate::items::world::{Heal, HealKind};
use crate::stats::stat::Stat;

/// The shares of HP and of MP that a kill's herbs give, where there are herbs.
pub const HERBS: [f64; 2] = [0.1073, 0.0259];
/// A Healing Potion's HP, and the seconds that it gives them over.
const POTION: (f64, f64) = (336.0, 14.0);
const TICK_SECONDS: f64 = 3.0;

/// HP or MP, with what it regains each second.
#[derive(Clone, Copy)]
struct Pool {
    standing: f64,
    sitting: f64,
    /// By potions, drunk one after another.
    drinking: f64,
}

impl Pool {
    /// The seconds of sitting that make up for what is `spent` in a cycle that is `busy` for so long. It may be negative.
    fn sitting_for(self, spent: f64, busy: f64) -> f64 {
        /// Where toggles take all that comes back, the sitting is as good as endless.
        const LEAST_RATE: f64 = 1e-6;
        (spent - (self.standing + self.drinking) * busy) / (self.sitting + self.drinking).max(LEAST_RATE)
    }

    /// What potions have to give.
    fn drunk(self, spent: f64, busy: f64, sitting: f64) -> f64 {
        (spent - self.standing * busy - self.sitting * sitting).clamp(0.0, self.drinking * (busy + sitting))
    }
}

/// One cast of a heal, by this build.
#[derive(Clone, Copy)]
pub(super) struct Cure {
    pub heal: &'static Heal,
    pub hp: f64,
    pub seconds: f64,
    /// From one cast to the next.
    interval: f64,
}

/// What follows one kill.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rest {
    /// The build's own heal, and how many casts of it.
    pub heal: Option<(&'static Heal, f64)>,
    pub healing_seconds: f64,
    pub sitting: f64,
    pub potions: f64,
    pub mana_potions: f64,
}

pub(super) struct Recovery {
    hp: Pool,
    mp: Pool,
    mana_potion: f64,
    cures: Vec<Cure>,
    pub servitor_cure: Option<Cure>,
}

impl Recovery {
    pub fn new(sheet: &Sheet, conditions: &Conditions) -> Self {
        let (build, upkeep) = (sheet.build, &conditions.world.upkeep);
        let toggles = upkeep.toggles.iter().filter(|toggle| build.buffs.contains(&toggle.skill));
        let drain = toggles.fold([0.0; 2], |[hp, mp], toggle| [hp + toggle.hp, mp + toggle.mp]);
        let [standing, sitting] = [Posture::Stand, Posture::Sit].map(|posture| {
            let posed = Build { posture, ..build.clone() };
            let sheet = Sheet::new(&posed, sheet.setting);
            [Stat::HpRegen, Stat::MpRegen].map(|stat| sheet.value(stat).max(0.0) / TICK_SECONDS)
        });
        let mana = conditions.mana_potion;
        let drinking =
            [if build.hunt.drinks_potions { POTION.0 / POTION.1 } else { 0.0 }, mana.mp / mana.reuse_seconds];
        let [hp, mp] = [0, 1].map(|pool| Pool {
            standing: standing[pool] - drain[pool],
            sitting: sitting[pool] - drain[pool],
            drinking: drinking[pool],
        });
        let learnt = build.catalogue.learnt(build.class, build.level);
        let heals: Vec<&Heal> = upkeep.heals.iter().filter(|heal| learnt.contains(&heal.skill)).collect();
        let (for_servitor, cures): (Vec<Cure>, _) =
            cures(&heals, sheet).into_iter().partition(|cure| cure.heal.is_for_servitor);
        Self { hp, mp, mana_potion: mana.mp, cures, servitor_cure: for_servitor.first().copied() }
    }

    /// The shortest, after a kill that has taken so much HP and MP and so many seconds.
    pub fn rest(&self, hp: f64, mp: f64, busy: f64) -> Rest {
        let mut best = self.with_casts(None, 0.0, [hp, mp], busy);
        if best.sitting == 0.0 || hp <= 0.0 {
            return best;
        }
        for cure in &self.cures {
            let rest = self.with_casts(Some(cure), self.best_casts(cure, [hp, mp], busy), [hp, mp], busy);
            if rest.healing_seconds + rest.sitting < best.healing_seconds + best.sitting - 1e-9 {
                best = rest;
            }
        }
        best
    }

    fn with_casts(&self, cure: Option<&Cure>, casts: f64, [hp, mp]: [f64; 2], busy: f64) -> Rest {
        let each = |amount: fn(&Cure) -> f64| cure.map_or(0.0, amount) * casts;
        let healing_seconds = each(|cure| cure.seconds);
        let (hp, mp, busy) = (hp - each(|cure| cure.hp), mp + each(|cure| cure.heal.mp), busy + healing_seconds);
        let for_reuse = each(|cure| cure.interval) - busy;
        let sitting = self.hp.sitting_for(hp, busy).max(self.mp.sitting_for(mp, busy)).max(for_reuse).max(0.0);
        Rest {
            heal: cure.map(|cure| (cure.heal, casts)),
            healing_seconds,
            sitting,
            potions: self.hp.drunk(hp, busy, sitting) / POTION.0,
            mana_potions: if self.mana_potion > 0.0 {
                self.mp.drunk(mp, busy, sitting) / self.mana_potion
            } else {
                0.0
            },
        }
    }

    /// More casts shorten the sitting for HP, and lengthen all else. So the best number is the one at which HP stops
    /// being what is waited for, or none.
    fn best_casts(&self, cure: &Cure, [hp, mp]: [f64; 2], busy: f64) -> f64 {
        let waits = |casts: f64| {
            let busy = busy + casts * cure.seconds;
            let for_hp = self.hp.sitting_for(hp - casts * cure.hp, busy);
            [self.mp.sitting_for(mp + casts * cure.heal.mp, busy), casts * cure.interval - busy, 0.0]
                .map(|other| for_hp - other)
        };
        // Each difference is a straight line in the number of casts.
        let lines = waits(0.0).into_iter().zip(waits(1.0)).filter(|(at_none, at_one)| at_one < at_none);
        let meeting = lines.map(|(at_none, at_one)| at_none / (at_none - at_one)).fold(hp / cure.hp, f64::min);
        meeting.clamp(0.0, if cure.heal.kind == HealKind::Corpse { 1.0 } else { f64::INFINITY })
    }
}

fn cures(heals: &[&'static Heal], sheet: &Sheet) -> Vec<Cure> {
    if heals.is_empty() {
        return Vec::new();
    }
    let [max_hp, matk, cast_spd, atk_spd, received] =
        [Stat::Hp, Stat::MAtk, Stat::CastSpd, Stat::AtkSpd, Stat::HealReceived].map(|stat| sheet.value(stat).max(0.01));
    let cure = |&heal: &&'static Heal| {
        let at_once = match heal.kind {
            HealKind::Heal if heal.is_for_servitor => heal.power + matk.sqrt(),
            HealKind::Heal => (heal.power + matk.sqrt()) * received,
            HealKind::Percent => max_hp * heal.power / 100.0,
            HealKind::Corpse => heal.power,
            HealKind::OverTime => 0.0,
        };
        let seconds = |ms: f64| seconds_at(ms, if heal.is_magic { cast_spd } else { atk_spd });
        // A second cast only renews what the first goes on giving.
        let interval = seconds(heal.reuse_ms).max(heal.seconds);
        let whole =
            Cure { heal, hp: at_once + heal.hp_per_second * heal.seconds, seconds: seconds(heal.cast_ms), interval };
        let hurried = Cure { hp: at_once, interval: seconds(heal.reuse_ms), ..whole };
        [whole].into_iter().chain((heal.seconds > 0.0 && at_once > 0.0).then_some(hurried))
    };
    heals.iter().flat_map(cure).collect()
}
