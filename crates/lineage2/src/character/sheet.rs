//! The character sheet. A stat is computed from its breakdown, so the two cannot disagree.

use super::buffs::{self, Source};
use super::build::{Build, DYE_CAP};
use super::setting::Setting;
use crate::Exact;
use crate::catalogue::Slot;
use crate::stats::bonus::{BaseStat, TableKind, Tables};
pub use crate::stats::era::CRIT_CAP;
use crate::stats::stat::{Effect, Mode, Stat, Target};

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
    /// Gear of a grade above the level.
    GradePenalty,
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
    /// A term of 0 is left out.
    fn add_base(&mut self, cause: Cause, value: impl Into<f64>) {
        let value = value.into();
        if value != 0.0 {
            self.base.push(term(cause, value));
        }
    }

    fn add_flat(&mut self, cause: Cause, value: impl Into<f64>) {
        let value = value.into();
        if value != 0.0 {
            self.flats.push(term(cause, value));
        }
    }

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
/// use lineage2::catalogue::{Catalogue, ClassId, TEXT};
/// use lineage2::character::{build::Build, setting::Setting, sheet::Sheet};
/// use lineage2::stats::stat::Stat;
///
/// let catalogue = &*Box::leak(Box::new(Catalogue::read(TEXT).unwrap()));
/// let dark_fighter = Build::bare(catalogue, catalogue.class(ClassId(31)).unwrap(), 1);
/// assert_eq!(Sheet::new(&dark_fighter, &Setting::default()).value(Stat::Hp), 107.0);
/// ```
#[derive(Clone)]
pub struct Sheet<'a> {
    pub build: &'a Build,
    pub setting: &'a Setting,
    pub sources: Vec<Source>,
    pub base: [BaseLine; 6],
    pub bonuses: [Exact; 6],
    /// The effects that are active and whose conditions hold, with their sources.
    applied: Vec<(usize, Effect)>,
}

/// Early STR bonuses are interpolated over gaps of 1, 3, 4 and 9, so every bonus is a decimal over this.
const BONUS_DIVISOR: i32 = 9;

fn exact_bonus(bonus: f64) -> Exact {
    Exact::from(bonus * f64::from(BONUS_DIVISOR)) / Exact::from(BONUS_DIVISOR)
}

/// A base stat's bonus, and whether it is an estimate.
pub fn stat_bonus(build: &Build, tables: &Tables, stat: BaseStat, value: i32) -> (f64, bool) {
    let usual = tables.bonus(TableKind::Stat(stat), value);
    let replaceable = stat == BaseStat::Str && tables.servers_bonus(TableKind::Stat(stat), value).is_none();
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
    pub fn new(build: &'a Build, setting: &'a Setting) -> Self {
        let sources = buffs::sources(build, setting.buff_slots);
        let mut applied = Vec::new();
        for (index, source) in sources.iter().enumerate().filter(|(_, source)| source.is_active()) {
            applied.extend(
                source
                    .effects
                    .iter()
                    .filter(|effect| build.meets(effect.condition, setting.side))
                    .map(|&effect| (index, effect)),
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
                estimated: stat_bonus(build, &setting.tables, stat, value).1,
            }
        });
        let bonuses =
            BaseStat::ALL.map(|stat| exact_bonus(stat_bonus(build, &setting.tables, stat, stat.of(&base).value).0));
        Self { build, setting, sources, base, bonuses, applied }
    }

    /// The sheet with one more point of a base stat.
    pub fn with_one_more(&self, stat: BaseStat) -> Self {
        let mut raised = self.clone();
        let value = (stat.of(&self.base).value + 1).min(BaseStat::RANGE.1);
        stat.of_mut(&mut raised.base).value = value;
        *stat.of_mut(&mut raised.bonuses) = exact_bonus(stat_bonus(self.build, &self.setting.tables, stat, value).0);
        raised
    }

    /// The effects that are active and whose conditions hold.
    pub fn effects(&self) -> impl Iterator<Item = Effect> + '_ {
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
        self.add_bases(&mut line);
        self.add_factors(&mut line);
        self.add_grade_penalty(&mut line);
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

    /// What the class, the level and the items give.
    fn add_bases(&self, line: &mut Line) {
        let (build, gear) = (self.build, &self.build.gear);
        let (weapon, shield) = (build.weapon(), gear.worn(Slot::Shield));
        let [patk_gain, matk_gain] = gear.weapon_gain();
        let held = |typed: Option<i32>| match (typed, gear.weapon) {
            (Some(_), _) => Cause::Typed,
            (None, Some(weapon)) => Cause::Item(weapon.name),
            (None, None) => Cause::Base,
        };
        let regen = build.catalogue.regeneration(build.level);
        let vitals = build.class.vitals(build.level);
        match line.stat {
            Stat::Hp => line.add_base(Cause::Base, vitals.hp),
            Stat::Cp => line.add_base(Cause::Base, vitals.cp),
            Stat::Mp => {
                line.add_base(Cause::Base, vitals.mp);
                for worn in &gear.armor {
                    line.add_flat(Cause::Item(worn.piece.name), worn.piece.mp);
                }
            }
            Stat::PAtk => {
                line.add_base(held(build.typed.weapon_patk), weapon.patk);
                line.add_base(Cause::Enchant, patk_gain);
            }
            Stat::MAtk => {
                line.add_base(held(build.typed.weapon_matk), weapon.matk);
                line.add_base(Cause::Enchant, matk_gain);
            }
            Stat::PDef => self.defence(false, line),
            Stat::MDef => self.defence(true, line),
            Stat::Accuracy => {
                self.add_level_and_dex(line);
                if let Some(held) = gear.weapon {
                    line.add_flat(Cause::Item(held.name), weapon.accuracy);
                }
            }
            Stat::Evasion => {
                self.add_level_and_dex(line);
                if let Some(shield) = shield {
                    line.add_flat(Cause::Item(shield.piece.name), shield.piece.evasion);
                }
            }
            Stat::ShieldRate => {
                if let Some(shield) = shield {
                    line.add_base(Cause::Item(shield.piece.name), shield.piece.shield_rate);
                }
            }
            Stat::ShieldDef => {
                if let Some(shield) = shield {
                    line.add_base(Cause::Item(shield.piece.name), shield.piece.shield_def);
                    line.add_base(Cause::Enchant, shield.enchant_gain());
                }
            }
            Stat::AtkSpd => line.add_base(held(build.typed.weapon_atk_spd), weapon.atk_spd),
            Stat::Crit => line.add_base(held(build.typed.weapon_crit), weapon.crit * 10),
            Stat::CastSpd => line.add_base(Cause::Base, 333),
            Stat::MagicCrit => line.add_base(Cause::Base, 8),
            Stat::Speed => line.add_base(Cause::Base, build.class.run_speed),
            Stat::WeightLimit => line.add_base(Cause::Base, 69000),
            Stat::HpRegen => line.add_base(Cause::Base, regen.hp),
            Stat::MpRegen => line.add_base(Cause::Base, regen.mp),
            Stat::CpRegen => line.add_base(Cause::Base, regen.cp),
            Stat::Vampiric | Stat::CritDamageAdd => {}
            Stat::HealReceived | Stat::CritDamage | Stat::Vulnerability(_) => line.add_base(Cause::Base, 1),
        }
    }

    fn add_level_and_dex(&self, line: &mut Line) {
        line.add_base(Cause::Level, self.build.level);
        let dex = BaseStat::Dex.of(&self.base).value;
        line.base.push(Term { cause: Cause::DexRoot, value: Exact::from(6) * Exact::root(dex) });
    }

    /// The bonuses of the base stats and of the level, and what posture and load do to regeneration.
    fn add_factors(&self, line: &mut Line) {
        use BaseStat::*;
        let (base_stats, level_bonuses): (&[BaseStat], usize) = match line.stat {
            Stat::Hp | Stat::Cp | Stat::WeightLimit => (&[Con], 0),
            Stat::Mp => (&[Men], 0),
            Stat::PAtk => (&[Str], 1),
            Stat::MAtk => (&[Int, Int], 2),
            Stat::PDef => (&[], 1),
            Stat::MDef | Stat::MpRegen => (&[Men], 1),
            Stat::HpRegen | Stat::CpRegen => (&[Con], 1),
            Stat::AtkSpd | Stat::Crit | Stat::Speed | Stat::ShieldRate => (&[Dex], 0),
            Stat::CastSpd | Stat::MagicCrit => (&[Wit], 0),
            _ => (&[], 0),
        };
        for &stat in base_stats {
            line.factors.push(Term { cause: Cause::Bonus(stat), value: stat.of(&self.bonuses).clone() });
        }
        for _ in 0..level_bonuses {
            line.factors.push(term(Cause::LevelBonus, self.setting.tables.bonus(TableKind::Level, self.build.level)));
        }
        if matches!(line.stat, Stat::HpRegen | Stat::MpRegen | Stat::CpRegen) {
            line.factors.push(term(Cause::Posture, self.build.posture.regen_factor()));
            if self.build.load_percent >= 50.0 {
                line.factors.push(term(Cause::Load, 0.5));
            }
        }
    }

    fn add_grade_penalty(&self, line: &mut Line) {
        let pieces = self.build.pieces_with_penalty();
        match line.stat {
            Stat::Accuracy if self.build.has_weapon_penalty() => line.add_flat(Cause::GradePenalty, -20),
            Stat::Evasion => line.add_flat(Cause::GradePenalty, -2 * pieces as i32),
            Stat::Speed | Stat::CastSpd if pieces > 0 => {
                line.factors.push(Term { cause: Cause::GradePenalty, value: Exact::ratio(84, 100).power(pieces) });
            }
            _ => {}
        }
    }

    /// The armor slots, or the jewellery slots: what is worn, and the class's value for the rest.
    fn defence(&self, jewels: bool, line: &mut Line) {
        let (build, gear) = (self.build, &self.build.gear);
        if let Some(typed) = if jewels { build.typed.mdef } else { build.typed.pdef } {
            line.add_base(Cause::Typed, typed);
            return;
        }
        let mut enchant = 0;
        for worn in gear.pieces(jewels).filter(|worn| worn.piece.slot != Slot::Shield) {
            line.add_base(Cause::Item(worn.piece.name), if jewels { worn.piece.mdef } else { worn.piece.pdef });
            enchant += worn.enchant_gain();
        }
        line.add_base(Cause::Enchant, enchant);
        let mut from_empty_slots = 0;
        for (slot, while_empty) in Slot::WORN.into_iter().zip(build.class.bare) {
            if slot.is_jewel() == jewels {
                let filled = gear.armor.iter().filter(|worn| worn.piece.slot.fills(slot)).count();
                from_empty_slots += (slot.places() - filled) as i32 * while_empty;
            }
        }
        line.add_base(Cause::EmptySlots, from_empty_slots);
    }
}
