//! Everything that a player chooses for a classic character.

use super::gear::Gear;
use super::setting::Side;
use super::shots::Shots;
use crate::catalogue::{Active, Catalogue, Class, ClassId, Dye, SkillRef, WeaponStats};
pub use crate::stats::era::Chronicle;
use crate::stats::stat::Effect;

pub const MAX_LEVEL: i32 = 80;
pub const DYE_CAP: i32 = 5;

/// What the character is doing, which sets its regeneration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posture {
    Sit,
    Stand,
    Walk,
    Run,
}

impl Posture {
    pub fn regen_factor(self) -> f64 {
        match self {
            Self::Sit => 1.5,
            Self::Stand => 1.1,
            Self::Walk => 1.0,
            Self::Run => 0.7,
        }
    }
}

/// An effect that a private server has added.
#[derive(Clone, Debug, PartialEq)]
pub struct CustomEffect {
    pub effect: Effect,
    pub abnormal_type: String,
    pub abnormal_level: i32,
}

/// Values that a private server has changed, in place of the tables'.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Typed {
    pub base: [Option<i32>; 6],
    pub weapon_patk: Option<i32>,
    pub weapon_matk: Option<i32>,
    pub weapon_crit: Option<i32>,
    pub weapon_atk_spd: Option<i32>,
    /// The sums over all armor slots and over all jewellery slots.
    pub pdef: Option<i32>,
    pub mdef: Option<i32>,
}

/// How a character goes from one monster to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hunt {
    /// Seconds between kills.
    pub pause: f64,
    /// Seconds before a monster begins to act. Unless it is given, range decides.
    pub head_start: Option<f64>,
    /// False with a healer and a recharger.
    pub rests: bool,
    /// Unless it is given, a class that has Spoil does.
    pub spoils: Option<bool>,
    pub drinks_potions: bool,
}

impl Default for Hunt {
    fn default() -> Self {
        Self { pause: 10.0, head_start: None, rests: true, spoils: None, drinks_potions: false }
    }
}

/// A character as its player set it up. A `Sheet` works out its stats.
#[derive(Clone, Debug, PartialEq)]
pub struct Build {
    pub catalogue: &'static Catalogue,
    pub name: String,
    pub class: &'static Class,
    pub level: i32,
    pub chronicle: Chronicle,
    pub gear: Gear,
    /// The net change to each base stat.
    pub dyes: [i32; 6],
    /// In cast order, with any toggles and debuffs.
    pub buffs: Vec<SkillRef>,
    /// What it fights with, by priority; an empty list swings. `None` leaves that to the app.
    pub rotation: Option<Vec<Active>>,
    pub shots: Shots,
    pub hunt: Hunt,
    pub passives: bool,
    pub posture: Posture,
    pub load_percent: f64,
    pub hp_percent: f64,
    pub night: bool,
    pub typed: Typed,
    pub custom_effects: Vec<CustomEffect>,
}

impl Build {
    /// Unarmed and unbuffed: standing, at full HP, by day.
    pub fn bare(catalogue: &'static Catalogue, class: &'static Class, level: i32) -> Self {
        Self {
            catalogue,
            name: String::new(),
            class,
            level,
            chronicle: Chronicle::Classic,
            gear: Gear::default(),
            dyes: [0; 6],
            buffs: Vec::new(),
            rotation: None,
            shots: Shots::default(),
            hunt: Hunt::default(),
            passives: true,
            posture: Posture::Stand,
            load_percent: 0.0,
            hp_percent: 100.0,
            night: false,
            typed: Typed::default(),
            custom_effects: Vec::new(),
        }
    }

    pub fn weapon(&self) -> WeaponStats {
        let listed = self.gear.weapon.map_or(self.class.fists, |weapon| weapon.stats);
        WeaponStats {
            patk: self.typed.weapon_patk.unwrap_or(listed.patk),
            matk: self.typed.weapon_matk.unwrap_or(listed.matk),
            crit: self.typed.weapon_crit.unwrap_or(listed.crit),
            atk_spd: self.typed.weapon_atk_spd.unwrap_or(listed.atk_spd),
            ..listed
        }
    }

    /// Whether an effect's condition holds. Terms join with `&`, and `!` negates one.
    pub fn meets(&self, condition: &str, side: Side) -> bool {
        condition.split('&').all(|term| match term.strip_prefix('!') {
            Some(negated) => !self.holds(negated, side),
            None => self.holds(term, side),
        })
    }

    fn holds(&self, term: &str, side: Side) -> bool {
        match term {
            "" => true,
            "resting" => self.posture == Posture::Sit,
            "moving" => matches!(self.posture, Posture::Walk | Posture::Run),
            "running" => self.posture == Posture::Run,
            "front" => side == Side::Front,
            "behind" => side == Side::Behind,
            "night" => self.night,
            _ => match term.strip_prefix("using:") {
                Some(words) => words.split('|').any(|word| self.gear.uses(word)),
                None => term
                    .strip_prefix("hp<=")
                    .and_then(|limit| limit.parse().ok())
                    .is_some_and(|limit: f64| self.hp_percent <= limit),
            },
        }
    }

    pub fn dye_slots(&self) -> usize {
        match self.class.tier {
            0 => 0,
            1 => 2,
            _ => 3,
        }
    }

    /// The dyes on sale to this class or one that it grew from.
    pub fn dyes_on_sale(&self) -> Vec<&'static Dye> {
        let lineage: Vec<ClassId> = self.catalogue.lineage(self.class).map(|class| class.id).collect();
        let mut on_sale: Vec<&Dye> = Vec::new();
        for dye in &self.catalogue.dyes {
            if on_sale.iter().all(|known| known.changes != dye.changes) && dye.suits(&lineage) {
                on_sale.push(dye);
            }
        }
        on_sale
    }

    /// Whether the class's dyes can add up to the net changes within its slots.
    pub fn dyes_are_possible(&self) -> bool {
        fn reachable(left: [i32; 6], dyes: &[&Dye], slots: usize) -> bool {
            let needed = left.iter().map(|change| change.abs()).sum::<i32>();
            // Some dye must move the first stat that is still off.
            let first = left.iter().position(|&change| change != 0).unwrap_or(0);
            let with = |dye: &&Dye| {
                dye.changes[first] * left[first] > 0
                    && reachable(std::array::from_fn(|stat| left[stat] - dye.changes[stat]), dyes, slots - 1)
            };
            needed == 0 || (needed <= 10 * slots as i32 && dyes.iter().any(with))
        }
        self.dyes == [0; 6] || reachable(self.dyes, &self.dyes_on_sale(), self.dye_slots())
    }
}
