//! Swings and spells against one target.

use crate::Exact;
use crate::build::Side;
use crate::catalogue::Slot;
use crate::sheet::Sheet;
use crate::stat::Stat;
use odds::{Attrition, Chance, Pace, Tries};

/// What the hit chance is multiplied by, for each [`Side`].
pub const SIDE_PERCENTS: [f64; 3] = [100.0, 105.0, 110.0];

/// Sources disagree on these, so players can change them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Constants {
    pub hit_base: f64,
    pub hit_min: f64,
    pub hit_max: f64,
    pub melee: f64,
    pub swing: f64,
    pub spell: f64,
    pub spell_crit: f64,
}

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
    /// From the ten stats that monsters have, in the catalogue's order.
    pub fn plain([hp, patk, matk, pdef, mdef, atk_spd, crit, accuracy, evasion, spread]: [f64; 10]) -> Self {
        Self {
            hp,
            patk,
            matk,
            pdef,
            mdef,
            atk_spd,
            cast_spd: 333.0,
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

    /// Custom effects can push a sheet anywhere, so its stats are kept within what a fight can use.
    pub fn from_sheet(sheet: &Sheet) -> Self {
        let (weapon, shielded) = (sheet.build.weapon(), sheet.build.gear.worn(Slot::Shield).is_some());
        let positive = |stat| sheet.value(stat).clamp(1.0, 1e8);
        let any = |stat| sheet.value(stat).clamp(0.0, 1e6);
        let [hp, patk, matk, pdef, mdef, atk_spd] =
            [Stat::Hp, Stat::PAtk, Stat::MAtk, Stat::PDef, Stat::MDef, Stat::AtkSpd].map(positive);
        Self {
            cast_spd: positive(Stat::CastSpd),
            magic_crit: any(Stat::MagicCrit),
            crit_damage: any(Stat::CritDamage),
            crit_damage_add: any(Stat::CritDamageAdd),
            reuse_ms: weapon.reuse_ms.into(),
            shield_rate: if shielded { any(Stat::ShieldRate) } else { 0.0 },
            shield_def: any(Stat::ShieldDef),
            ..Self::plain([
                hp,
                patk,
                matk,
                pdef,
                mdef,
                atk_spd,
                any(Stat::Crit),
                any(Stat::Accuracy),
                any(Stat::Evasion),
                weapon.spread.into(),
            ])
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
    pub seconds: f64,
}

fn add(damage: &mut Vec<(u64, f64)>, amount: u64, chance: f64) {
    match damage.binary_search_by_key(&amount, |entry| entry.0) {
        Ok(index) => damage[index].1 += chance,
        Err(index) if chance > 0.0 => damage.insert(index, (amount, chance)),
        Err(_) => {}
    }
}

/// In percent, before the limits.
pub fn raw_hit(attacker: &Fighter, target: &Fighter, side: Side, constants: &Constants) -> f64 {
    (constants.hit_base + 2.0 * (attacker.accuracy - target.evasion)) * SIDE_PERCENTS[side as usize] / 100.0
}

pub fn swing(attacker: &Fighter, target: &Fighter, side: Side, constants: &Constants) -> Strike {
    let crit = Chance::percent(attacker.crit / 10.0);
    let block = Chance::percent(if side == Side::Front { target.shield_rate } else { 0.0 });
    let normal = Exact::from(attacker.patk) * Exact::from(1 + i32::from(attacker.soulshots));
    let critical =
        Exact::from(2) * normal.clone() * Exact::from(attacker.crit_damage) + Exact::from(attacker.crit_damage_add);
    let (mut damage, mut typical) = (Vec::new(), [0; 2]);
    for (is_crit, (power, chance)) in [(normal, !crit), (critical, crit)].into_iter().enumerate() {
        for (pdef, chance) in [(target.pdef + target.shield_def, chance.and(block)), (target.pdef, chance.and(!block))]
        {
            let middle = Exact::from(constants.melee) * power.clone() / Exact::from(pdef);
            typical[is_crit] = middle.floor().max(1) as u64;
            for spread in (-attacker.spread..=attacker.spread).filter(|_| !chance.is_never()) {
                let amount = (middle.clone() * Exact::ratio((100 + spread).into(), 100)).floor().max(1);
                add(&mut damage, amount as u64, chance.value() / f64::from(2 * attacker.spread + 1));
            }
        }
    }
    let hit = Chance::percent(raw_hit(attacker, target, side, constants).max(constants.hit_min).min(constants.hit_max));
    Strike {
        hit,
        crit,
        block,
        damage,
        typical,
        seconds: (constants.swing + attacker.reuse_ms * 0.345) / attacker.atk_spd,
    }
}

/// `shot` is 1, 2 with spiritshots, or 4 with blessed ones.
pub fn cast(caster: &Fighter, target: &Fighter, power: f64, cast_ms: f64, shot: f64, constants: &Constants) -> Strike {
    let normal = (constants.spell * power * (caster.matk * shot).sqrt() / target.mdef + 1e-9).floor().max(1.0);
    let (crit, typical) =
        (Chance::percent(caster.magic_crit / 10.0), [normal as u64, (normal * constants.spell_crit) as u64]);
    let mut damage = Vec::new();
    add(&mut damage, typical[0], (!crit).value());
    add(&mut damage, typical[1], crit.value());
    Strike {
        hit: Chance::ALWAYS,
        crit,
        block: Chance::NEVER,
        damage,
        typical,
        seconds: cast_ms / 1000.0 * 333.0 / caster.cast_spd,
    }
}

impl Strike {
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
    bounds: (f64, f64),
}

impl Assault {
    pub async fn new(strike: Strike, target: &Fighter, pace: &Pace) -> Self {
        Self { tries: strike.to_kill(target, pace).await, bounds: strike.bounds(target), strike }
    }

    /// Both start together, and a tie goes to this side.
    pub fn beats(&self, rival: &Self) -> Chance {
        let (own, other) = (self.strike.seconds, rival.strike.seconds);
        let raced = self.tries.beats(own, &rival.tries, other);
        // The far tails are not followed, so digits that small would be wrong.
        let raced = if raced.value() < 1e-11 { Chance::NEVER } else { raced };
        raced
            .possible_if(self.bounds.0 * own <= rival.bounds.1 * other)
            .uncertain_if(self.bounds.1 * own > rival.bounds.0 * other * (1.0 + 1e-13))
    }
}
