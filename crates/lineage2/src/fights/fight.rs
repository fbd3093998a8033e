//! Swings and spells against one target.

use super::formulas::{Formulas, Power};
use crate::Exact;
use crate::catalogue::{CombatStats, Slot};
use crate::character::setting::Side;
use crate::character::sheet::Sheet;
use crate::stats::stat::Stat;
use odds::{Attrition, Chance, Pace, Tries};

/// The share of a bow's reuse that is added to each shot.
pub const REUSE_SHARE: f64 = 0.345;
/// The casting speed at which a spell takes its listed time.
pub(crate) const BASE_CAST_SPD: f64 = 333.0;

/// The seconds that a skill's listed milliseconds come to at a casting or attack speed.
pub(crate) fn seconds_at(ms: f64, speed: f64) -> f64 {
    ms / 1000.0 * BASE_CAST_SPD / speed
}

/// Either side of a fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fighter {
    pub hp: f64,
    pub patk: f64,
    pub matk: f64,
    pub pdef: f64,
    pub mdef: f64,
    pub atk_spd: f64,
    pub cast_spd: f64,
    /// Per mille, as is `magic_crit`.
    pub crit: f64,
    pub magic_crit: f64,
    pub crit_damage: f64,
    pub crit_damage_add: f64,
    pub accuracy: f64,
    pub evasion: f64,
    /// In whole percent either way.
    pub spread: i32,
    /// A bow's.
    pub reuse_ms: f64,
    pub shield_rate: f64,
    pub shield_def: f64,
    pub soulshots: bool,
    pub death_save: Chance,
}

impl Fighter {
    /// With no shield, shots or luck, and the base values of a caster.
    pub fn new(stats: CombatStats<f64>) -> Self {
        let CombatStats { hp, patk, matk, pdef, mdef, atk_spd, crit, accuracy, evasion, spread } = stats;
        Self {
            hp,
            patk,
            matk,
            pdef,
            mdef,
            atk_spd,
            cast_spd: BASE_CAST_SPD,
            crit,
            magic_crit: 8.0,
            crit_damage: 1.0,
            crit_damage_add: 0.0,
            accuracy,
            evasion,
            spread: spread as i32,
            reuse_ms: 0.0,
            shield_rate: 0.0,
            shield_def: 0.0,
            soulshots: false,
            death_save: Chance::NEVER,
        }
    }

    /// What soulshots multiply a swing's P. Atk. by.
    pub fn shot(&self) -> i32 {
        if self.soulshots { 2 } else { 1 }
    }

    /// The chance that its shield takes a hit from that side.
    pub fn blocks(&self, side: Side) -> Chance {
        Chance::percent(if side == Side::Front { self.shield_rate } else { 0.0 })
    }

    /// Custom effects can push a sheet anywhere, so its stats are kept within what a fight can use.
    pub fn from_sheet(sheet: &Sheet) -> Self {
        let weapon = sheet.build.weapon();
        let shielded = sheet.build.gear.worn(Slot::Shield).is_some();
        let positive = |stat| sheet.value(stat).clamp(1.0, 1e8);
        let any = |stat| sheet.value(stat).clamp(0.0, 1e6);

        Self {
            cast_spd: positive(Stat::CastSpd),
            magic_crit: any(Stat::MagicCrit),
            crit_damage: any(Stat::CritDamage),
            crit_damage_add: any(Stat::CritDamageAdd),
            reuse_ms: weapon.reuse_ms.into(),
            shield_rate: if shielded { any(Stat::ShieldRate) } else { 0.0 },
            shield_def: any(Stat::ShieldDef),
            ..Self::new(CombatStats {
                hp: (positive(Stat::Hp) * (sheet.build.hp_percent / 100.0)).floor().max(1.0),
                patk: positive(Stat::PAtk),
                matk: positive(Stat::MAtk),
                pdef: positive(Stat::PDef),
                mdef: positive(Stat::MDef),
                atk_spd: positive(Stat::AtkSpd),
                crit: any(Stat::Crit),
                accuracy: any(Stat::Accuracy),
                evasion: any(Stat::Evasion),
                spread: weapon.spread.into(),
            })
        }
    }
}

/// One swing or cast.
#[derive(Clone, Debug, PartialEq)]
pub struct Strike {
    pub hit: Chance,
    pub crit: Chance,
    pub block: Chance,
    /// The damage of a hit, with its chances.
    pub damage: Vec<(u64, f64)>,
    /// An unblocked hit with no spread: normal, then critical.
    pub typical: [u64; 2],
    /// What `damage` is made of, before any floor.
    pub bands: Vec<Band>,
    pub seconds: f64,
}

/// Damage that is even over `middle` ± `spread` times `percent`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub middle: f64,
    pub percent: f64,
    pub spread: i32,
    pub chance: f64,
}

/// A physical hit, from which [`Strike::rolled`] finds the damage.
pub(crate) struct Hit {
    /// Normal, then critical, before the target's defence.
    pub powers: [Power; 2],
    pub lands: Chance,
    pub crit: Chance,
    pub block: Chance,
    pub spread: i32,
    pub seconds: f64,
}

/// Sorted by amount, with equal amounts as one and impossible ones left out.
pub(crate) fn merged(mut damage: Vec<(u64, f64)>) -> Vec<(u64, f64)> {
    damage.retain(|(_, chance)| *chance > 0.0);
    let damage = odds::sorted_by_key(damage, |(amount, _)| *amount);
    let equal = damage.chunk_by(|one, next| one.0 == next.0);
    equal.map(|equal| (equal[0].0, equal.iter().map(|(_, chance)| chance).sum())).collect()
}

/// One cast of a spell. `shot` is [`Spiritshots::factor`].
pub fn cast(caster: &Fighter, target: &Fighter, power: f64, cast_ms: f64, shot: f64, formulas: &Formulas) -> Strike {
    let normal = (formulas.spell * power * (caster.matk * shot).sqrt() / target.mdef + 1e-9).floor().max(1.0);
    let critical = normal * formulas.spell_crit;
    let crit = Chance::percent(caster.magic_crit / 10.0);
    Strike {
        hit: Chance::ALWAYS,
        crit,
        block: Chance::NEVER,
        damage: merged(vec![(normal as u64, (!crit).value()), (critical as u64, crit.value())]),
        typical: [normal as u64, critical as u64],
        bands: Vec::new(),
        seconds: seconds_at(cast_ms, caster.cast_spd),
    }
}

impl Strike {
    pub(crate) fn rolled(hit: &Hit, target: &Fighter) -> Self {
        let Hit { lands, crit, block, spread, seconds, .. } = *hit;
        let (mut damage, mut bands, mut typical) = (Vec::new(), Vec::new(), [0; 2]);
        let [blocked, open] =
            [target.pdef + target.shield_def, target.pdef].map(|pdef| Exact::from(1) / Exact::from(pdef.max(1.0)));
        for ((power, chance), typical) in hit.powers.iter().zip([!crit, crit]).zip(&mut typical) {
            let open = power.times(&open);
            *typical = open.middle().floor().max(1) as u64;
            let blocked = (!block.is_never()).then(|| (power.times(&blocked), chance.and(block)));
            for (power, chance) in blocked.into_iter().chain([(open, chance.and(!block))]) {
                if chance.is_never() {
                    continue;
                }
                let each = chance.value() / f64::from(2 * spread + 1);
                let amounts = power.spread.floors(100 - spread..=100 + spread, &power.flat);
                damage.extend(amounts.map(|amount| (amount.max(1) as u64, each)));
                let percent = power.spread.value() / 100.0;
                let middle = 100.0 * percent + power.flat.value();
                bands.push(Band { middle, percent, spread, chance: chance.value() });
            }
        }
        Self { hit: lands, crit, block, damage: merged(damage), typical, bands, seconds }
    }

    /// An unblocked hit with no spread.
    pub fn typical_hit(&self) -> f64 {
        let [normal, _] = self.typical;
        normal as f64
    }

    /// The same for a critical.
    pub fn typical_critical(&self) -> f64 {
        let [_, critical] = self.typical;
        critical as f64
    }

    /// Misses included.
    pub fn mean_damage(&self) -> f64 {
        self.hit.value() * self.damage.iter().map(|&(amount, chance)| amount as f64 * chance).sum::<f64>()
    }

    pub async fn to_kill(&self, target: &Fighter, pace: &Pace) -> Tries {
        Attrition { total: target.hp as u64, lands: self.hit, amounts: &self.damage, undone: target.death_save }
            .tries(pace)
            .await
    }

    /// The fewest and the most strikes that a kill can take.
    fn bounds(&self, target: &Fighter) -> (f64, f64) {
        let strikes = |entry: Option<&(u64, f64)>| (target.hp / entry.map_or(1.0, |entry| entry.0 as f64)).ceil();
        let sure = self.hit.is_certain() && target.death_save.is_never();
        (strikes(self.damage.last()), if sure { strikes(self.damage.first()) } else { f64::INFINITY })
    }
}

/// One side's attack on the other.
pub struct Assault {
    pub strike: Strike,
    pub tries: Tries,
    pub(crate) bounds: (f64, f64),
}

impl Assault {
    pub async fn new(strike: Strike, target: &Fighter, pace: &Pace) -> Self {
        Self { tries: strike.to_kill(target, pace).await, bounds: strike.bounds(target), strike }
    }
}
