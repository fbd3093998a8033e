//! The towns, and the ways from their inns to each map.

use super::fixed::Fixed;
use super::map::Map;
use crate::character::{Character, School};
use odds::table::{Record, Table, TableError};
use std::sync::LazyLock;

/// In the order in which a roster numbers them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Town {
    #[default]
    Sorpigal,
    Portsmith,
    Algary,
    Dusk,
    Erliquin,
}

impl Town {
    pub const ALL: [Self; 5] = [Self::Sorpigal, Self::Portsmith, Self::Algary, Self::Dusk, Self::Erliquin];

    pub fn map(self) -> &'static Map {
        &super::map::MAPS[self as usize]
    }

    /// By its map's file name.
    pub fn find(file: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|town| town.map().file.eq_ignore_ascii_case(file))
    }

    /// In gold, for one character.
    pub fn cure_price(self) -> f64 {
        [25.0, 50.0, 50.0, 25.0, 100.0][self as usize]
    }

    /// In gold, to fill one character's pack.
    pub fn food_price(self) -> f64 {
        [5.0, 10.0, 20.0, 200.0, 50.0][self as usize]
    }
}

/// A key, a pass or a spell without which a place cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Need {
    BronzeKey,
    SilverKey,
    CoralKey,
    DiamondKey,
    MerchantsPass,
    KingsPass,
    MapOfDesert,
    RubyWhistle,
    EyeOfGoros,
    HarpersPassword,
    Jump,
    WalkOnWater,
    Etherealize,
}

impl Need {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its school and level, if it is a spell.
    pub fn spell(self) -> Option<(School, i32)> {
        match self {
            Self::Jump => Some((School::Sorcerer, 2)),
            Self::WalkOnWater => Some((School::Cleric, 3)),
            Self::Etherealize => Some((School::Sorcerer, 6)),
            _ => None,
        }
    }
}

pub const FLY: (School, i32) = (School::Sorcerer, 3);

impl Character {
    pub fn knows(&self, (school, level): (School, i32)) -> bool {
        self.class.school() == Some(school) && self.class.spell_level(self.level) >= level
    }
}

/// So many steps on one map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub map: &'static Map,
    pub steps: i32,
}

/// From an inn to a place. The way back is the same.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Way {
    pub town: Town,
    pub legs: Vec<Leg>,
    /// The party flies after so many legs.
    pub flies_after: Option<usize>,
    /// Random encounters that cannot be walked round.
    pub forced: usize,
    /// The keys of the fixed encounters on it.
    pub scripted: Vec<&'static str>,
    pub needs: Vec<Need>,
}

fn legs(list: &str) -> Option<Vec<Leg>> {
    let leg = |entry: &str| {
        let (map, steps) = entry.split_once(':')?;
        Some(Leg { map: Map::find(map)?, steps: steps.parse().ok()? })
    };
    list.split_whitespace().map(leg).collect()
}

impl Way {
    /// From the columns `way` and `needs`, and for a way on foot `town` and `scripted`.
    pub(super) fn read(record: &Record<'_, 'static>, way: &str, is_on_foot: bool) -> Result<Self, TableError> {
        let needs = record.with("needs", |list| list.split_whitespace().map(|need| need.parse().ok()).collect())?;
        let mut way = Self { legs: record.with(way, legs)?, needs, ..Self::default() };
        if is_on_foot {
            way.town = record.with("town", Town::find)?;
            way.scripted = record.text("scripted")?.split_whitespace().collect();
        }
        Ok(way)
    }

    pub fn steps(&self) -> i32 {
        self.legs.iter().map(|leg| leg.steps).sum()
    }

    pub fn fixed_encounters(&self) -> impl Iterator<Item = &'static Fixed> {
        self.scripted.iter().filter_map(|key| Fixed::find(key)).filter(|fixed| !fixed.is_avoidable)
    }

    /// The mean number of encounters, one way.
    pub fn encounters(&self) -> f64 {
        let random: f64 =
            self.legs.iter().map(|leg| f64::from(leg.steps) / f64::from(leg.map.steps_per_encounter)).sum();
        random + (self.forced + self.fixed_encounters().count()) as f64
    }

    /// Out of a town, and then a flight to where `landed` begins.
    pub(super) fn flight(town: Town, landed: &Self) -> Self {
        let exits = ROUTES.iter().filter(|(map, way)| map.outdoors && way.town == town && way.needs.is_empty());
        let exit = exits.map(|(_, way)| way).min_by_key(|way| way.steps()).expect("every town has a gate");
        let legs = [&exit.legs[..], &landed.legs].concat();
        Self { town, legs, flies_after: Some(exit.legs.len()), forced: exit.forced, ..landed.clone() }
    }
}

/// To each map from each town. A quiet way, which goes round what it can, is one more.
pub(super) static ROUTES: LazyLock<Vec<(&Map, Way)>> = LazyLock::new(|| {
    let ways = Table::new("routes", include_str!("../../data/routes.tsv")).read_built_in(|record| {
        let (map, short) = (record.with("map", Map::find)?, Way::read(record, "way", true)?);
        let quiet = Way { scripted: Vec::new(), ..Way::read(record, "quiet_way", true)? };
        let short = Way { forced: record.whole("forced")? as usize, ..short };
        Ok([(map, short)].into_iter().chain((!quiet.legs.is_empty()).then_some((map, quiet))).collect::<Vec<_>>())
    });
    ways.concat()
});

/// From where Fly lands.
pub(super) static FLIGHTS: LazyLock<Vec<(&Map, Way)>> = LazyLock::new(|| {
    Table::new("flights", include_str!("../../data/flights.tsv"))
        .read_built_in(|record| Ok((record.with("map", Map::find)?, Way::read(record, "way", false)?)))
});
