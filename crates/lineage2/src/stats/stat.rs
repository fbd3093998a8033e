//! The stats of the classic character sheet, and what effects can aim at.

use super::bonus::BaseStat;

/// A line of the character sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Hp,
    Mp,
    Cp,
    PAtk,
    MAtk,
    PDef,
    MDef,
    AtkSpd,
    CastSpd,
    Crit,
    Accuracy,
    Evasion,
    Speed,
    WeightLimit,
    ShieldDef,
    HpRegen,
    MpRegen,
    CpRegen,
    Vampiric,
    HealReceived,
    CritDamage,
    CritDamageAdd,
    MagicCrit,
    ShieldRate,
    /// A multiplier on what is taken from one element or trait, by its key in the tables.
    Vulnerability(&'static str),
}

/// Each stat with its public name.
const NAMED: [(Stat, &str); 24] = [
    (Stat::Hp, "hp"),
    (Stat::Mp, "mp"),
    (Stat::Cp, "cp"),
    (Stat::PAtk, "patk"),
    (Stat::MAtk, "matk"),
    (Stat::PDef, "pdef"),
    (Stat::MDef, "mdef"),
    (Stat::AtkSpd, "atk_spd"),
    (Stat::CastSpd, "cast_spd"),
    (Stat::Crit, "crit"),
    (Stat::Accuracy, "accuracy"),
    (Stat::Evasion, "evasion"),
    (Stat::Speed, "speed"),
    (Stat::HpRegen, "hp_regen"),
    (Stat::MpRegen, "mp_regen"),
    (Stat::CpRegen, "cp_regen"),
    (Stat::Vampiric, "vampiric"),
    (Stat::HealReceived, "heal_received"),
    (Stat::CritDamage, "crit_damage"),
    (Stat::CritDamageAdd, "crit_damage_add"),
    (Stat::MagicCrit, "magic_crit"),
    (Stat::ShieldRate, "shield_rate"),
    (Stat::ShieldDef, "shield_def"),
    (Stat::WeightLimit, "weight_limit"),
];

const VULNERABILITIES: &str = "fire_vuln water_vuln wind_vuln earth_vuln holy_vuln dark_vuln poison_vuln bleed_vuln \
                               stun_vuln root_vuln sleep_vuln paralyze_vuln derangement_vuln debuff_vuln cancel_vuln \
                               bow_wpn_vuln dagger_wpn_vuln";

impl Stat {
    pub fn all() -> impl Iterator<Item = Self> {
        NAMED.into_iter().map(|(stat, _)| stat).chain(VULNERABILITIES.split(' ').map(Self::Vulnerability))
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Vulnerability(key) => key,
            _ => NAMED.iter().find(|(stat, _)| *stat == self).map_or("", |(_, key)| key),
        }
    }

    /// Whether the game's own character window shows it.
    pub fn is_in_window(self) -> bool {
        use Stat::*;
        matches!(self, Hp | Mp | Cp | PAtk | MAtk | PDef | MDef | AtkSpd | CastSpd | Crit | Accuracy | Evasion | Speed)
    }

    /// Whether the game rounds it down.
    pub fn is_whole(self) -> bool {
        use Stat::*;
        !matches!(
            self,
            HpRegen
                | MpRegen
                | CpRegen
                | Vampiric
                | HealReceived
                | CritDamage
                | CritDamageAdd
                | MagicCrit
                | ShieldRate
                | Vulnerability(_)
        )
    }
}

/// What an effect changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Stat(Stat),
    Base(BaseStat),
    /// A stat that the sheet does not model, by its key in the tables.
    Other(&'static str),
}

impl Target {
    /// The tables call HP `max_hp`; links may use either.
    pub fn modelled(key: &str) -> Option<Self> {
        let key = key.strip_prefix("max_").unwrap_or(key);
        let named = NAMED.iter().find(|(_, name)| *name == key).map(|(stat, _)| *stat);
        let stat = named.or_else(|| VULNERABILITIES.split(' ').find(|name| *name == key).map(Stat::Vulnerability));
        stat.map(Self::Stat).or_else(|| BaseStat::from_key(key).map(Self::Base))
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Stat(stat) => stat.key(),
            Self::Base(stat) => stat.key(),
            Self::Other(key) => key,
        }
    }
}

/// How an effect's value enters its stat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Multiplies.
    Per,
    /// Is added last.
    Div,
    /// Is summed with its like, and then multiplies.
    BasePer,
    /// Replaces. The tables use it only on a stat that is not modelled.
    Set,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Per, Self::Div, Self::BasePer, Self::Set];

    pub fn key(self) -> &'static str {
        match self {
            Self::Per => "per",
            Self::Div => "div",
            Self::BasePer => "base_per",
            Self::Set => "set",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.key() == key)
    }
}

/// One change that a skill makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    pub target: Target,
    pub mode: Mode,
    pub value: f64,
    /// As the tables write it; empty for always.
    pub condition: &'static str,
}
