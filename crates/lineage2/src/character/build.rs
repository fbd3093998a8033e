//! Everything that a player chooses for a classic character.

use crate::catalogue::{Active, Armor, Catalogue, Class, Dye, SkillRef, Slot, Weapon, WeaponStats};
use crate::stats::bonus::Tables;
pub use crate::stats::era::Chronicle;
use crate::stats::stat::Effect;

pub const MAX_LEVEL: i32 = 80;
/// Interlude's, with Divine Inspiration.
pub const BUFF_SLOTS: usize = 24;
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

/// Where the character stands, as the target sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Front,
    Flank,
    Behind,
}

impl Side {
    /// Its own of three values: in front, beside and behind.
    pub fn pick(self, values: [f64; 3]) -> f64 {
        values[self as usize]
    }
}

/// What is held and worn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gear {
    pub weapon: Option<&'static Weapon>,
    pub enchant: i32,
    /// Each piece with its enchant level.
    pub armor: Vec<(&'static Armor, i32)>,
}

/// Why an item cannot be put on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GearFault {
    Unknown(i32),
    /// Two items that cannot be worn together.
    Clash(&'static str, &'static str),
    ShieldWithTwoHands(&'static str, &'static str),
}

impl Gear {
    pub fn wear(&mut self, id: i32, catalogue: &'static Catalogue) -> Result<(), GearFault> {
        if let Some(weapon) = catalogue.weapon(id) {
            if let Some(held) = self.weapon.replace(weapon) {
                return Err(GearFault::Clash(held.name, weapon.name));
            }
        } else {
            let piece = catalogue.armor(id).ok_or(GearFault::Unknown(id))?;
            let mut rivals =
                self.armor.iter().filter(|(worn, _)| worn.slot.fills(piece.slot) || piece.slot.fills(worn.slot));
            if let Some((rival, _)) = rivals.nth(piece.slot.places() - 1) {
                return Err(GearFault::Clash(rival.name, piece.name));
            }
            self.armor.push((piece, 0));
        }
        match self.weapon.zip(self.worn(Slot::Shield)) {
            Some((weapon, (shield, _))) if weapon.two_handed || weapon.kind == "bow" => {
                Err(GearFault::ShieldWithTwoHands(shield.name, weapon.name))
            }
            _ => Ok(()),
        }
    }

    pub fn worn(&self, slot: Slot) -> Option<(&'static Armor, i32)> {
        self.armor.iter().copied().find(|(piece, _)| piece.slot.fills(slot))
    }

    /// The weapon's enchant level, which is 0 for one that cannot be enchanted.
    pub fn weapon_enchant(&self) -> i32 {
        if self.weapon.is_some_and(|weapon| weapon.grade > 0) { self.enchant } else { 0 }
    }

    /// What enchanting adds to P. Atk. and M. Atk.
    pub fn weapon_gain(&self) -> [i32; 2] {
        let (enchant, Some(weapon)) = (self.weapon_enchant(), self.weapon) else { return [0; 2] };
        let physical = match weapon.kind {
            "bow" => [0, 4, 6, 6, 8, 10],
            "bigsword" | "bigblunt" | "dual" | "dualfist" => [0, 2, 4, 4, 5, 6],
            _ => [0, 2, 3, 3, 4, 5],
        };
        [physical, [0, 2, 3, 3, 3, 4]].map(|steps| (enchant.min(3) + 2 * (enchant - 3).max(0)) * steps[weapon.grade])
    }

    /// Whether a `using:` condition's word holds.
    pub fn uses(&self, word: &str) -> bool {
        let of_kind = |slot| self.worn(slot).is_some_and(|(piece, _)| piece.kind == word);
        word == self.weapon.map_or("fist", |weapon| weapon.kind)
            || (word == "shield" && self.worn(Slot::Shield).is_some())
            || (of_kind(Slot::Chest) && of_kind(Slot::Legs))
    }
}

pub fn armor_gain(enchant: i32) -> i32 {
    enchant.min(3) + 3 * (enchant - 3).max(0)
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
    /// The weapon's P. Atk., M. Atk., critical and speed.
    pub weapon: [Option<i32>; 4],
    /// The sums over all armor slots and over all jewellery slots.
    pub pdef: Option<i32>,
    pub mdef: Option<i32>,
}

/// A character as its player set it up. [`Sheet`](super::sheet::Sheet) works out its stats.
#[derive(Clone, Debug)]
pub struct Build {
    pub catalogue: &'static Catalogue,
    pub tables: Tables,
    pub class: &'static Class,
    pub level: i32,
    pub chronicle: Chronicle,
    pub gear: Gear,
    /// The net change to each base stat.
    pub dyes: [i32; 6],
    /// In cast order.
    pub skills: Vec<SkillRef>,
    pub buff_slots: usize,
    /// What it fights with, by priority; an empty list swings. `None` leaves that to the class.
    pub rotation: Option<Vec<Active>>,
    pub passives: bool,
    pub custom: Vec<CustomEffect>,
    pub typed: Typed,
    pub posture: Posture,
    pub load_percent: f64,
    pub hp_percent: f64,
    pub side: Side,
    pub night: bool,
}

impl Build {
    /// Unarmed and unbuffed: standing, at full HP, by day, in front of the target.
    pub fn bare(catalogue: &'static Catalogue, class: &'static Class, level: i32) -> Self {
        Self {
            catalogue,
            tables: Tables::default(),
            class,
            level,
            chronicle: Chronicle::Classic,
            gear: Gear::default(),
            dyes: [0; 6],
            skills: Vec::new(),
            buff_slots: BUFF_SLOTS,
            rotation: None,
            passives: false,
            custom: Vec::new(),
            typed: Typed::default(),
            posture: Posture::Stand,
            load_percent: 0.0,
            hp_percent: 100.0,
            side: Side::Front,
            night: false,
        }
    }

    pub fn weapon(&self) -> WeaponStats {
        let mut stats = self.gear.weapon.map_or(self.class.fists, |weapon| weapon.stats);
        for (value, typed) in
            [&mut stats.patk, &mut stats.matk, &mut stats.crit, &mut stats.atk_spd].into_iter().zip(self.typed.weapon)
        {
            *value = typed.unwrap_or(*value);
        }
        stats
    }

    /// Whether an effect's condition holds. Terms join with `&`, and `!` negates one.
    pub fn meets(&self, condition: &str) -> bool {
        condition
            .split('&')
            .all(|term| term.strip_prefix('!').map_or_else(|| self.holds(term), |term| !self.holds(term)))
    }

    fn holds(&self, term: &str) -> bool {
        match term {
            "" => true,
            "resting" => self.posture == Posture::Sit,
            "moving" => matches!(self.posture, Posture::Walk | Posture::Run),
            "running" => self.posture == Posture::Run,
            "front" => self.side == Side::Front,
            "behind" => self.side == Side::Behind,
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
        let lineage: Vec<i32> = self.catalogue.lineage(self.class).map(|class| class.id).collect();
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
