//! Monsters and raid bosses.

use super::habits::Habits;
use super::ids::MonsterId;

/// The stats that a monster has, and that any fighter needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CombatStats<T> {
    pub hp: T,
    pub patk: T,
    pub matk: T,
    pub pdef: T,
    pub mdef: T,
    pub atk_spd: T,
    /// Per mille.
    pub crit: T,
    pub accuracy: T,
    pub evasion: T,
    /// In percent either way.
    pub spread: T,
}

impl<T> From<[T; 10]> for CombatStats<T> {
    fn from([hp, patk, matk, pdef, mdef, atk_spd, crit, accuracy, evasion, spread]: [T; 10]) -> Self {
        Self { hp, patk, matk, pdef, mdef, atk_spd, crit, accuracy, evasion, spread }
    }
}

/// A monster or a raid boss.
#[derive(Clone, Debug, Default)]
pub struct Monster {
    pub id: MonsterId,
    pub name: &'static str,
    pub name_ru: &'static str,
    pub boss: bool,
    pub level: i32,
    /// HP, P. Atk., M. Atk., P. Def., M. Def., Atk. Spd., critical, accuracy, evasion, spread.
    pub stats: [i32; 10],
    /// Whether a second source agrees.
    pub confirmed: bool,
    pub details: Details,
    pub habits: Habits,
    /// It comes with a leader.
    pub is_minion: bool,
}

/// Why a monster cannot simply be walked up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Access {
    /// It grows from a beast that is fed at the Beast Farm.
    Feeding,
    /// A party's room in the Dimensional Rift.
    Rift,
    RaidEvent,
}

/// What a monster gives, and what it resists.
#[derive(Clone, Copy, Debug, Default)]
pub struct Details {
    pub exp: f64,
    pub sp: f64,
    /// Means. Seal stones are counted as ancient adena.
    pub adena: f64,
    pub ancient_adena: f64,
    pub con: i32,
    pub wit: i32,
    pub men: i32,
    /// A raid boss, or its minion.
    pub raid: bool,
    pub aggressive: bool,
    pub spawned: bool,
    pub undead: bool,
    /// The source of these gives another level or HP than that of its stats.
    pub disputed: bool,
    pub access: Option<Access>,
    pub(crate) vulns: &'static str,
}

impl Details {
    /// Each `_vuln` stat of the monster, with its percent.
    pub fn vulnerabilities(&self) -> impl Iterator<Item = (&'static str, f64)> + use<> {
        self.vulns
            .split(' ')
            .filter_map(|entry| entry.split_once(':'))
            .filter_map(|(key, percent)| Some((key, percent.parse().ok()?)))
    }
}

impl Monster {
    /// False for one that only a server's datapack has.
    pub fn has_stats(&self) -> bool {
        self.combat_stats().hp > 0
    }

    /// [`Self::stats`], by name.
    pub fn combat_stats(&self) -> CombatStats<i32> {
        self.stats.into()
    }
}
