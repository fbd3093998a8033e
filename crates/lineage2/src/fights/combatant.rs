//! Either side of a fight, with all that skills depend on.

use super::fight::Fighter;
use crate::Exact;
use crate::catalogue::{Monster, WeaponKind};
use crate::character::sheet::Sheet;
use crate::character::shots::{Shots, Spiritshots};
use crate::stats::bonus::BaseStat;
use crate::stats::stat::{Mode, Stat};

/// The stats that count in a fight though the sheet has no line for them.
pub const FIGHT_STATS: [&str; 8] = [
    "blow_rate",
    "crit_damage_pos",
    "p_skill_evas",
    "p_reuse",
    "m_reuse",
    "pvp_phys_dmg",
    "pvp_phys_skills_dmg",
    "pvp_magical_dmg",
];

const MELEE_RANGE: f64 = 40.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Combatant {
    pub fighter: Fighter,
    /// `None` for stats that were typed in.
    pub level: Option<i32>,
    pub is_player: bool,
    pub is_raid: bool,
    pub is_undead: bool,
    /// These count only against another player.
    pub cp: f64,
    pub mp: f64,
    /// The values that resist debuffs.
    pub con: i32,
    pub men: i32,
    pub str_bonus: f64,
    pub dex_bonus: f64,
    /// Known only for a build.
    pub weapon: Option<WeaponKind>,
    pub weapon_crit: f64,
    /// Of a swing.
    pub range: f64,
    pub speed: f64,
    /// Its weapon is of a grade above its level.
    pub has_weapon_penalty: bool,
    /// What a bow's ordinary shot costs.
    pub shot_mp: i32,
    /// The percent of physical skills that it dodges.
    pub dodge: f64,
    pub spiritshots: Spiritshots,
    pub charges: i32,
    /// Each multiplying effect, by its stat's key.
    pub(crate) percents: Vec<(&'static str, f64)>,
}

impl Combatant {
    /// With the base stats of an ordinary monster, and no resistance.
    pub fn typed(fighter: Fighter) -> Self {
        Self {
            fighter,
            level: None,
            is_player: false,
            is_raid: false,
            is_undead: false,
            cp: 0.0,
            mp: 0.0,
            con: 43,
            men: 20,
            str_bonus: 1.0,
            dex_bonus: 1.0,
            weapon: None,
            weapon_crit: 0.0,
            range: MELEE_RANGE,
            speed: 1.0,
            has_weapon_penalty: false,
            shot_mp: 0,
            dodge: 0.0,
            spiritshots: Spiritshots::None,
            charges: 0,
            percents: Vec::new(),
        }
    }

    pub fn monster(monster: &Monster) -> Self {
        let details = monster.details;
        Self {
            level: Some(monster.level),
            is_raid: details.raid,
            is_undead: details.undead,
            con: details.con,
            men: details.men,
            percents: details.vulnerabilities().collect(),
            ..Self::typed(Fighter::new(monster.stats.map(f64::from).into()))
        }
    }

    pub fn player(sheet: &Sheet) -> Self {
        let build = sheet.build;
        let sum =
            |key| sheet.effects().filter(|effect| effect.target.key() == key).map(|effect| effect.value).sum::<f64>();
        let multiplying = sheet.effects().filter(|effect| effect.mode == Mode::Per);
        Self {
            level: Some(build.level),
            is_player: true,
            cp: sheet.value(Stat::Cp).clamp(0.0, 1e8),
            mp: sheet.value(Stat::Mp),
            con: BaseStat::Con.of(&sheet.base).value,
            men: BaseStat::Men.of(&sheet.base).value,
            str_bonus: BaseStat::Str.of(&sheet.bonuses).value(),
            dex_bonus: BaseStat::Dex.of(&sheet.bonuses).value(),
            weapon: Some(build.gear.weapon_kind()),
            weapon_crit: build.weapon().crit.into(),
            shot_mp: build.gear.weapon.map_or(0, |weapon| weapon.shot_mp),
            range: build.gear.weapon.map_or(MELEE_RANGE, |weapon| weapon.range) + sum("patk_range"),
            speed: sheet.value(Stat::Speed).max(1.0),
            has_weapon_penalty: build.has_weapon_penalty(),
            dodge: sum("p_skill_evas"),
            percents: multiplying.map(|effect| (effect.target.key(), effect.value)).collect(),
            ..Self::typed(Fighter::from_sheet(sheet))
        }
        .with(build.shots)
    }

    pub fn with(self, shots: Shots) -> Self {
        let fighter = Fighter { soulshots: shots.soulshots, ..self.fighter };
        Self { fighter, spiritshots: shots.spiritshots, charges: shots.charges, ..self }
    }

    /// The product of the effects on a stat, kept within what a fight can use.
    pub fn product(&self, key: &str) -> Exact {
        let factors = self
            .percents
            .iter()
            .filter(|(stat, _)| *stat == key)
            .map(|(_, percent)| Exact::from(1.0 + percent / 100.0));
        factors.fold(Exact::from(1), |product, factor| product * factor).clamp(Exact::from(0), Exact::from(1_000_000))
    }

    /// The same, where no floor depends on it.
    pub fn factor(&self, key: &str) -> f64 {
        let percents = self.percents.iter().filter(|(stat, _)| *stat == key);
        percents.map(|(_, percent)| 1.0 + percent / 100.0).product::<f64>().clamp(0.0, 1e6)
    }

    /// The key of its `_vuln` stat for something, or an empty one.
    pub(super) fn vulnerability(&self, to: &str, suffix: &str) -> &'static str {
        self.percents.iter().map(|(key, _)| *key).find(|key| key.strip_suffix(suffix) == Some(to)).unwrap_or("")
    }

    /// Two-handed weapons are resisted like their one-handed kind.
    fn vulnerability_to(&self, weapon: Option<WeaponKind>) -> &'static str {
        weapon.map_or("", |weapon| self.vulnerability(weapon.key().trim_start_matches("big"), "_wpn_vuln"))
    }

    /// What its resistance multiplies a weapon's damage by.
    pub fn weakness_to(&self, weapon: Option<WeaponKind>) -> Exact {
        self.product(self.vulnerability_to(weapon))
    }

    /// The same, where no floor depends on it.
    pub fn weakness(&self, weapon: Option<WeaponKind>) -> f64 {
        self.factor(self.vulnerability_to(weapon))
    }

    /// What one of the attacker's `pvp_` stats multiplies its damage by against `target`.
    pub fn pvp_bonus(&self, key: &str, target: &Self) -> Exact {
        if target.is_player { self.product(key) } else { Exact::from(1) }
    }

    /// The CP that an attacker must get through.
    pub fn cp_against(&self, attacker: &Self) -> f64 {
        if attacker.is_player && self.is_player { self.cp } else { 0.0 }
    }

    /// Its own level and the target's. One that is not known is taken to be the other's.
    pub fn levels(&self, target: &Self) -> (i32, i32) {
        let known = self.level.or(target.level).unwrap_or(1);
        (self.level.unwrap_or(known), target.level.unwrap_or(known))
    }
}
