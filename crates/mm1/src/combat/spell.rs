//! The characters' damage, condition and kill spells.

use super::monster::{Condition, Monster};
use crate::character::{Character, School};
use crate::checks::{Checks, Damage, Resistance};
use crate::rules::Rules;
use odds::table::Table;
use odds::{Chance, Distribution, Mass};
use std::sync::LazyLock;

pub const TURN_UNDEAD: i32 = 7;
pub const SUMMON_LIGHTNING: i32 = 29;
pub const MOON_RAY: i32 = 37;
pub const HOLY_WORD: i32 = 43;
pub const FLAME_ARROW: i32 = 50;
pub const HYPNOTIZE: i32 = 56;
pub const FIRE_BALL: i32 = 63;
pub const WEAKEN: i32 = 69;
pub const WEB: i32 = 70;
pub const ACID_RAIN: i32 = 79;
pub const FINGER_OF_DEATH: i32 = 81;
pub const METEOR_SHOWER: i32 = 91;

/// Prismatic Light's percents for a damage and for a condition; otherwise it fails.
pub const PRISM_PERCENTS: (i32, i32) = (30, 51);
pub const PRISM_DAMAGE: [usize; 4] = [10, 20, 40, 80];

/// What a spell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Damage(Damage),
    Condition(Condition),
    Kill,
    /// Prismatic Light.
    Random,
}

/// Whom a spell strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Targets {
    /// So many, down the list from the chosen monster.
    Some(usize),
    All,
    InMelee,
    OutsideMelee,
}

/// A spell that a character casts on monsters.
#[derive(Debug, PartialEq, Eq)]
pub struct Spell {
    pub index: i32,
    pub school: School,
    pub level: i32,
    /// 0 for a spell that costs the caster's level.
    cost: i32,
    pub gems: i32,
    pub outdoors_only: bool,
    pub kind: Kind,
    resisted_by: Option<Resistance>,
    pub targets: Targets,
    magic_resistance_applies: bool,
    save_applies: bool,
}

pub static SPELLS: LazyLock<Vec<Spell>> = LazyLock::new(|| {
    let school = |key| match key {
        "cleric" => Some(School::Cleric),
        "sorcerer" => Some(School::Sorcerer),
        _ => None,
    };
    let condition = |key| Condition::ALL.into_iter().find(|condition| condition.key() == key);
    let targets = |key: &str| match key {
        "all" => Some(Targets::All),
        "all in melee" => Some(Targets::InMelee),
        "all outside melee" => Some(Targets::OutsideMelee),
        count => count.parse().ok().map(Targets::Some),
    };
    Table::new("spells", include_str!("../../data/spells.tsv")).read_built_in(|record| {
        Ok(Spell {
            index: record.whole("index")?,
            school: record.with("school", school)?,
            level: record.whole("level")?,
            cost: record.with("sp_cost", |cost| if cost == "L" { Some(0) } else { cost.parse().ok() })?,
            gems: record.whole("gem_cost")?,
            outdoors_only: record.flag("outdoors_only")?,
            kind: match record.text("kind")? {
                "damage" => Kind::Damage(record.with("damage", Damage::from_table)?),
                "kill" => Kind::Kill,
                "random" => Kind::Random,
                _ => Kind::Condition(record.with("condition", condition)?),
            },
            resisted_by: record.optional("resisted_by", Resistance::from_table)?,
            targets: record.with("targets", targets)?,
            magic_resistance_applies: record.flag("magic_resistance_applies")?,
            save_applies: record.flag("save_applies")?,
        })
    })
});

/// A spell's effect on one fresh monster.
#[derive(Clone, Debug, PartialEq)]
pub struct Casting {
    pub checks: Checks,
    /// `None` for a spell that deals no damage.
    pub damage: Option<Distribution>,
    pub kill: Chance,
    /// The chance of the full effect; for Prismatic Light, of any.
    pub lands: Chance,
}

impl Spell {
    pub fn find(index: i32) -> Option<&'static Self> {
        SPELLS.iter().find(|spell| spell.index == index)
    }

    pub fn cost(&self, caster_level: i32) -> i32 {
        if self.cost == 0 { caster_level } else { self.cost }
    }

    pub fn is_known_to(&self, caster: &Character) -> bool {
        caster.class.school() == Some(self.school) && self.level <= caster.class.spell_level(caster.level)
    }

    pub fn resisted_by(&self, rules: Rules) -> Option<Resistance> {
        if self.index == HYPNOTIZE { Some(rules.hypnotize_resistance()) } else { self.resisted_by }
    }

    pub fn checks(&self, level: i32, monster: &Monster, rules: Rules) -> Checks {
        Checks {
            magic: rules
                .checks_magic_resistance(self.magic_resistance_applies)
                .then(|| rules.monster_magic_resistance(monster.magic_resistance, level)),
            will: self.save_applies.then(|| rules.monster_will_save(monster.level)),
            kind: self.resisted_by(rules).map(|resistance| Chance::when(monster.resists(resistance))),
        }
    }

    /// Whether any roll of it does something to the monster.
    pub fn can_affect(&self, level: i32, monster: &Monster, rules: Rules) -> bool {
        let checks = self.checks(level, monster, rules);
        match self.kind {
            Kind::Damage(_) | Kind::Random => !checks.magic.is_some_and(Chance::is_certain),
            Kind::Condition(_) => !checks.lands().is_never(),
            Kind::Kill => !checks.lands().is_never() && self.can_kill(level, monster, 20),
        }
    }

    /// Whether a kill spell's own condition is met, given the caster's d20.
    pub fn can_kill(&self, level: i32, monster: &Monster, d20: i32) -> bool {
        match self.index {
            TURN_UNDEAD => monster.undead && d20 + level >= 10 + 2 * monster.level,
            HOLY_WORD => monster.undead,
            FINGER_OF_DEATH => !monster.undead,
            _ => true,
        }
    }

    pub fn kill_roll(&self, level: i32, monster: &Monster) -> Chance {
        Chance::ratio((1..=20).filter(|&d20| self.can_kill(level, monster, d20)).count() as i32, 20)
    }

    pub fn capped(&self, rolled: usize, rules: Rules) -> usize {
        rules.action_damage(if self.index == METEOR_SHOWER { rolled.min(120) } else { rolled })
    }

    /// The damage that each character takes if the spell is aimed at a monster in melee.
    pub fn backlash(&self, level: i32) -> Option<usize> {
        matches!(self.index, FIRE_BALL | SUMMON_LIGHTNING).then_some(2 * level as usize + 4)
    }

    /// The dice of a damage spell, before any cap or check. The costly part, and the same under any rules.
    pub fn dice(&self, level: i32) -> Option<Distribution> {
        let Kind::Damage(damage) = self.kind else { return None };
        Some(damage.at(level, 0).distribution())
    }

    /// `dice` is what [`Self::dice`] gave.
    pub fn cast(&self, level: i32, dice: Option<&Distribution>, monster: &Monster, rules: Rules) -> Casting {
        let checks = self.checks(level, monster, rules);
        let mut lands = checks.lands();
        let damage = match self.kind {
            Kind::Damage(_) => dice.map(|dice| checks.reduce(&dice.map(&|sum| self.capped(sum, rules)))),
            Kind::Condition(_) => None,
            Kind::Kill => {
                lands = lands.and(self.kill_roll(level, monster));
                None
            }
            Kind::Random => {
                let (damaging, afflicting) = (f64::from(PRISM_PERCENTS.0), f64::from(PRISM_PERCENTS.1));
                lands = Chance::percent(damaging * (!checks.each()[0]).value() + afflicting * lands.value());
                let mut rolled = Mass::at(0, 100.0 - damaging);
                for damage in PRISM_DAMAGE {
                    rolled.add_at(damage, damaging / 4.0);
                }
                rolled.normalised().map(|rolled| checks.reduce(&rolled))
            }
        };
        let outright = if self.kind == Kind::Kill { lands } else { Chance::NEVER };
        Casting {
            checks,
            kill: damage.as_ref().map_or(outright, |damage| damage.reaches(&monster.fresh_hp())),
            damage,
            lands,
        }
    }
}
