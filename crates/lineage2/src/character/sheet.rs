//! The character sheet. A stat is computed from its breakdown, so the two cannot disagree.

use super::buffs::{self, Source};
use super::build::{Build, DYE_CAP, armor_gain};
use crate::Exact;
use crate::catalogue::Slot;
use crate::stats::bonus::{BaseStat, TableKind};
pub use crate::stats::era::CRIT_CAP;
use crate::stats::stat::{Mode, Stat, Target};

/// Where a number in a breakdown comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The game's constant for this stat, class or level.
    Base,
    Typed,
    Item(&'static str),
    Enchant,
    EmptySlots,
    /// Six times the root of DEX.
    DexRoot,
    Level,
    Bonus(BaseStat),
    LevelBonus,
    Posture,
    Load,
    /// An index into the sheet's sources.
    Source(usize),
}

/// One number of a [`Line`].
#[derive(Clone, Debug)]
pub struct Term {
    pub cause: Cause,
    pub value: Exact,
}

/// `Σ base × Π factors × (1 + Σ base_percents / 100) + Σ flats`.
#[derive(Clone, Debug)]
pub struct Line {
    pub stat: Stat,
    pub base: Vec<Term>,
    pub factors: Vec<Term>,
    pub base_percents: Vec<Term>,
    pub flats: Vec<Term>,
    /// Before the floor and the cap.
    pub exact: f64,
    pub value: f64,
    /// Critical above the cap.
    pub lost: f64,
}

impl Line {
    pub fn depends_on(&self, stat: BaseStat) -> bool {
        let by_root = stat == BaseStat::Dex && self.base.iter().any(|term| term.cause == Cause::DexRoot);
        by_root || self.factors.iter().any(|term| term.cause == Cause::Bonus(stat))
    }
}

/// A base stat, and what it adds up from.
#[derive(Clone, Copy, Debug)]
pub struct BaseLine {
    /// The class's value, or the typed one.
    pub start: i32,
    pub dyes: i32,
    pub wasted_dyes: i32,
    pub effects: i32,
    pub value: i32,
    /// An early STR bonus that is not one of the eight known points.
    pub estimated: bool,
}

/// A build's stats.
///
/// ```
/// use lineage2::catalogue::{Catalogue, TEXT};
/// use lineage2::{build::Build, sheet::Sheet, stat::Stat};
///
/// let catalogue = &*Box::leak(Box::new(Catalogue::read(TEXT).unwrap()));
/// let dark_fighter = Build::bare(catalogue, catalogue.class(31).unwrap(), 1);
/// assert_eq!(Sheet::new(&dark_fighter).value(Stat::Hp), 107.0);
/// ```
#[derive(Clone)]
pub struct Sheet<'a> {
    pub build: &'a Build,
    pub sources: Vec<Source>,
    pub base: [BaseLine; 6],
    pub bonuses: [Exact; 6],
    /// The effects that are active and whose conditions hold, with their sources.
    applied: Vec<(usize, crate::stats::stat::Effect)>,
}

/// Early STR bonuses are interpolated over gaps of 1, 3, 4 and 9, so every bonus is a decimal over this.
const BONUS_DIVISOR: i32 = 9;

fn exact_bonus(bonus: f64) -> Exact {
    Exact::from(bonus * f64::from(BONUS_DIVISOR)) / Exact::from(BONUS_DIVISOR)
}

/// A base stat's bonus, and whether it is an estimate.
pub fn stat_bonus(build: &Build, stat: BaseStat, value: i32) -> (f64, bool) {
    let usual = build.tables.bonus(TableKind::Stat(stat), value);
    let replaceable = stat == BaseStat::Str && build.tables.own(TableKind::Stat(stat), value).is_none();
    let Some(known) = build.chronicle.era().str_bonus.filter(|_| replaceable) else {
        return (usual, false);
    };
    let Some(&[(low, from), (high, to)]) = known.windows(2).find(|pair| (pair[0].0..=pair[1].0).contains(&value))
    else {
        return (usual, true);
    };
    let between = from + (to - from) * f64::from(value - low) / f64::from(high - low);
    (between, value != low && value != high)
}

fn term(cause: Cause, value: f64) -> Term {
    Term { cause, value: value.into() }
}

fn sum(terms: &[Term]) -> Exact {
    terms.iter().fold(Exact::from(0), |sum, term| sum + term.value.clone())
}

impl<'a> Sheet<'a> {
    pub fn new(build: &'a Build) -> Self {
        let sources = buffs::sources(build);
        let mut applied = Vec::new();
        for (index, source) in sources.iter().enumerate().filter(|(_, source)| source.is_active()) {
            applied.extend(
                source.effects.iter().filter(|effect| build.meets(effect.condition)).map(|&effect| (index, effect)),
            );
        }
        let base = BaseStat::ALL.map(|stat| {
            let start = stat.of(&build.typed.base).unwrap_or(*stat.of(&build.class.base));
            let dyed = *stat.of(&build.dyes);
            let added =
                applied.iter().filter(|(_, effect)| effect.target == Target::Base(stat) && effect.mode == Mode::Div);
            let dyes = dyed.min(DYE_CAP);
            let effects: i32 = added.map(|(_, effect)| effect.value as i32).sum();
            let value = (start + dyes + effects).clamp(BaseStat::RANGE.0, BaseStat::RANGE.1);
            BaseLine {
                start,
                dyes,
                wasted_dyes: dyed - dyes,
                effects,
                value,
                estimated: stat_bonus(build, stat, value).1,
            }
        });
        let bonuses = BaseStat::ALL.map(|stat| exact_bonus(stat_bonus(build, stat, stat.of(&base).value).0));
        Self { build, sources, base, bonuses, applied }
    }

    /// The sheet with one more point of a base stat.
    pub fn with_one_more(&self, stat: BaseStat) -> Self {
        let mut raised = self.clone();
        let value = (stat.of(&self.base).value + 1).min(BaseStat::RANGE.1);
        stat.of_mut(&mut raised.base).value = value;
        *stat.of_mut(&mut raised.bonuses) = exact_bonus(stat_bonus(self.build, stat, value).0);
        raised
    }

    /// The effects that are active and whose conditions hold.
    pub fn effects(&self) -> impl Iterator<Item = crate::stats::stat::Effect> + '_ {
        self.applied.iter().map(|(_, effect)| *effect)
    }

    pub fn value(&self, stat: Stat) -> f64 {
        self.line(stat).value
    }

    pub fn line(&self, stat: Stat) -> Line {
        let mut line = Line {
            stat,
            base: Vec::new(),
            factors: Vec::new(),
            base_percents: Vec::new(),
            flats: Vec::new(),
            exact: 0.0,
            value: 0.0,
            lost: 0.0,
        };
        self.before_effects(&mut line);
        let mut replaced = None;
        for &(source, effect) in self.applied.iter().filter(|(_, effect)| effect.target == Target::Stat(stat)) {
            let cause = Cause::Source(source);
            match effect.mode {
                Mode::Per => line.factors.push(term(cause, 1.0 + effect.value / 100.0)),
                Mode::BasePer => line.base_percents.push(term(cause, effect.value)),
                Mode::Div => line.flats.push(term(cause, effect.value)),
                Mode::Set => replaced = Some(term(cause, effect.value)),
            }
        }
        if let Some(term) = replaced {
            (line.base, line.factors, line.base_percents, line.flats) =
                (vec![term], Vec::new(), Vec::new(), Vec::new());
        }
        let focused = sum(&line.base) * (Exact::from(1) + sum(&line.base_percents) * Exact::ratio(1, 100));
        let exact = line.factors.iter().fold(focused, |product, term| product * term.value.clone()) + sum(&line.flats);
        line.exact = exact.value();
        line.value = if stat.is_whole() { exact.floor() as f64 } else { line.exact };
        if stat == Stat::Crit
            && let Some(cap) = self.build.chronicle.era().crit_cap
        {
            line.lost = (line.value - cap).max(0.0);
            line.value -= line.lost;
        }
        line
    }

    /// Fills in the base, the stat and level bonuses, and what items add.
    fn before_effects(&self, line: &mut Line) {
        use BaseStat::*;
        let build = self.build;
        let gear = &build.gear;
        let weapon = build.weapon();
        let shield = gear.worn(Slot::Shield);
        let level = build.level;
        let [typed_patk, typed_matk, typed_crit, typed_atk_spd] = build.typed.weapon;
        let [patk_gain, matk_gain] = gear.weapon_gain();
        let held = |typed: Option<i32>| match (typed, gear.weapon) {
            (Some(_), _) => Cause::Typed,
            (None, Some(weapon)) => Cause::Item(weapon.name),
            (None, None) => Cause::Base,
        };
        let mut base = |cause, value: f64| line.base.extend((value != 0.0).then(|| term(cause, value)));
        let mut flat = |name, value: f64| line.flats.extend((value != 0.0).then(|| term(Cause::Item(name), value)));
        let regen = build.catalogue.regeneration(level);
        let vitals = build.class.vitals(level);
        // The base stats that multiply, and how many times the level bonus does.
        let (stats, level_bonuses): (&[BaseStat], usize) = match line.stat {
            Stat::Hp | Stat::Cp => {
                base(Cause::Base, if line.stat == Stat::Hp { vitals.hp } else { vitals.cp });
                (&[Con], 0)
            }
            Stat::Mp => {
                base(Cause::Base, vitals.mp);
                gear.armor.iter().for_each(|(piece, _)| flat(piece.name, piece.mp.into()));
                (&[Men], 0)
            }
            Stat::PAtk => {
                base(held(typed_patk), weapon.patk.into());
                base(Cause::Enchant, patk_gain.into());
                (&[Str], 1)
            }
            Stat::MAtk => {
                base(held(typed_matk), weapon.matk.into());
                base(Cause::Enchant, matk_gain.into());
                (&[Int, Int], 2)
            }
            Stat::PDef => {
                self.defence(false, &mut base);
                (&[], 1)
            }
            Stat::MDef => {
                self.defence(true, &mut base);
                (&[Men], 1)
            }
            Stat::Accuracy | Stat::Evasion => {
                base(Cause::Level, level.into());
                match (line.stat, gear.weapon, shield) {
                    (Stat::Accuracy, Some(held), _) => flat(held.name, weapon.accuracy),
                    (Stat::Evasion, _, Some((shield, _))) => flat(shield.name, shield.evasion.into()),
                    _ => {}
                }
                line.base.push(Term {
                    cause: Cause::DexRoot,
                    value: Exact::from(6) * Exact::root(Dex.of(&self.base).value),
                });
                (&[], 0)
            }
            Stat::ShieldRate => {
                shield.into_iter().for_each(|(shield, _)| base(Cause::Item(shield.name), shield.shield_rate.into()));
                (&[Dex], 0)
            }
            Stat::ShieldDef => {
                if let Some((shield, enchant)) = shield {
                    base(Cause::Item(shield.name), shield.shield_def.into());
                    base(Cause::Enchant, armor_gain(enchant).into());
                }
                (&[], 0)
            }
            stat => {
                let (cause, value, stats, level_bonuses): (_, _, &[BaseStat], _) = match stat {
                    Stat::AtkSpd => (held(typed_atk_spd), weapon.atk_spd.into(), &[Dex], 0),
                    Stat::Crit => (held(typed_crit), (weapon.crit * 10).into(), &[Dex], 0),
                    Stat::CastSpd => (Cause::Base, 333.0, &[Wit], 0),
                    Stat::MagicCrit => (Cause::Base, 8.0, &[Wit], 0),
                    Stat::Speed => (Cause::Base, build.class.run_speed.into(), &[Dex], 0),
                    Stat::WeightLimit => (Cause::Base, 69000.0, &[Con], 0),
                    Stat::HpRegen => (Cause::Base, regen.hp, &[Con], 1),
                    Stat::MpRegen => (Cause::Base, regen.mp, &[Men], 1),
                    Stat::CpRegen => (Cause::Base, regen.cp, &[Con], 1),
                    Stat::Vampiric | Stat::CritDamageAdd => (Cause::Base, 0.0, &[], 0),
                    _ => (Cause::Base, 1.0, &[], 0),
                };
                base(cause, value);
                (stats, level_bonuses)
            }
        };
        line.factors.extend(
            stats.iter().map(|&stat| Term { cause: Cause::Bonus(stat), value: stat.of(&self.bonuses).clone() }),
        );
        line.factors
            .extend((0..level_bonuses).map(|_| term(Cause::LevelBonus, build.tables.bonus(TableKind::Level, level))));
        if matches!(line.stat, Stat::HpRegen | Stat::MpRegen | Stat::CpRegen) {
            line.factors.push(term(Cause::Posture, build.posture.regen_factor()));
            line.factors.extend((build.load_percent >= 50.0).then(|| term(Cause::Load, 0.5)));
        }
    }

    /// The armor slots, or the jewellery slots: what is worn, and the class's value for the rest.
    fn defence(&self, jewels: bool, base: &mut dyn FnMut(Cause, f64)) {
        let (build, armor) = (self.build, &self.build.gear.armor);
        if let Some(typed) = if jewels { build.typed.mdef } else { build.typed.pdef } {
            return base(Cause::Typed, typed.into());
        }
        let mut enchant = 0;
        for (piece, level) in
            armor.iter().filter(|(piece, _)| piece.slot != Slot::Shield && piece.slot.is_jewel() == jewels)
        {
            base(Cause::Item(piece.name), f64::from(if jewels { piece.mdef } else { piece.pdef }));
            enchant += armor_gain(*level);
        }
        base(Cause::Enchant, enchant.into());
        let empty = |slot: Slot| slot.places() - armor.iter().filter(|(piece, _)| piece.slot.fills(slot)).count();
        let slots = Slot::WORN.into_iter().zip(build.class.bare).filter(|(slot, _)| slot.is_jewel() == jewels);
        base(Cause::EmptySlots, slots.map(|(slot, bare)| empty(slot) as i32 * bare).sum::<i32>().into());
    }
}
