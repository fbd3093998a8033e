//! Somewhere to gain experience: a map's random encounters, or one fixed encounter.

use super::fixed::{FIXED, Fixed};
use super::map::{MAPS, Map};
use super::way::{FLIGHTS, Need, ROUTES, Town, Way};
use std::sync::LazyLock;

/// On a way, so many steps weigh as much as an encounter.
const STEPS_A_FIGHT: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub map: &'static Map,
    pub fixed: Option<&'static Fixed>,
}

/// What decides where a party can go.
#[derive(Clone, Debug, Default)]
pub struct Traveller {
    pub town: Town,
    pub flies: bool,
    /// Its keys, passes and spells.
    pub has: Vec<Need>,
}

fn trouble(way: &Way) -> f64 {
    way.encounters() + f64::from(way.steps()) / STEPS_A_FIGHT
}

impl Place {
    /// Of the squares of a map that have the same monsters, only the handiest.
    pub fn all() -> impl Iterator<Item = Self> {
        static ALL: LazyLock<Vec<Place>> = LazyLock::new(Place::handiest);
        ALL.iter().copied()
    }

    fn handiest() -> Vec<Self> {
        let repeatable = || FIXED.iter().filter(|fixed| fixed.is_repeatable);
        let is_handiest = |fixed: &&Fixed| {
            let alike =
                repeatable().filter(|other| other.monsters == fixed.monsters && other.map.file == fixed.map.file);
            let cost = |own: &Fixed| {
                let reset = f64::from(own.reset_steps.unwrap_or(i32::MAX)) / STEPS_A_FIGHT;
                trouble(&own.way) + reset + 1e9 * own.way.needs.len() as f64
            };
            alike.min_by(|one, other| cost(one).total_cmp(&cost(other))) == Some(*fixed)
        };
        let fixed = repeatable().filter(is_handiest).map(|fixed| Self { map: fixed.map, fixed: Some(fixed) });
        MAPS.iter().map(|map| Self { map, fixed: None }).chain(fixed).collect()
    }

    /// `CAVE1`, or `AREAC3,7,2`.
    pub fn key(&self) -> String {
        self.fixed.map_or(self.map.file.to_owned(), |fixed| format!("{},{}", self.map.file, fixed.spelled_square()))
    }

    fn every_way(&self, traveller: &Traveller) -> Vec<Way> {
        let to_here =
            |ways: &'static [(&Map, Way)]| ways.iter().filter(|(map, _)| *map == self.map).map(|(_, way)| way);
        let (on_foot, landed) = match self.fixed {
            Some(fixed) => (vec![&fixed.way], fixed.flown.as_ref()),
            None => (to_here(&ROUTES).collect(), to_here(&FLIGHTS).next()),
        };
        let flight = landed.filter(|_| traveller.flies).map(|landed| Way::flight(traveller.town, landed));
        on_foot.into_iter().cloned().chain(flight).collect()
    }

    /// What the party lacks for the way that needs least. Empty if it can get there.
    pub fn lacking(&self, traveller: &Traveller) -> Vec<Need> {
        self.every_way(traveller).iter().map(|way| traveller.lacks(way)).min_by_key(Vec::len).unwrap_or_default()
    }

    /// The easiest from the party's own town, and the easiest of all. What it lacks for every way, it is taken to have.
    pub fn ways(&self, traveller: &Traveller) -> Vec<Way> {
        let assumed = self.lacking(traveller);
        let mut ways = self.every_way(traveller);
        ways.retain(|way| way.needs.iter().all(|need| traveller.has.contains(need) || assumed.contains(need)));
        let ways = odds::sorted_by(ways, |one, other| trouble(one).total_cmp(&trouble(other)));
        let mut chosen: Vec<Way> =
            ways.iter().find(|way| way.town == traveller.town).into_iter().chain(ways.first()).cloned().collect();
        chosen.dedup();
        chosen
    }
}

impl Traveller {
    /// The easiest way on foot from its town to another, of those for which it lacks least.
    pub fn way_to(&self, town: Town) -> Option<Way> {
        let ways = ROUTES.iter().filter(|(map, way)| *map == town.map() && way.town == self.town).map(|(_, way)| way);
        let by_needs = |one: &Way, other: &Way| self.lacks(one).len().cmp(&self.lacks(other).len());
        ways.min_by(|one, other| by_needs(one, other).then(trouble(one).total_cmp(&trouble(other)))).cloned()
    }

    pub fn lacks(&self, way: &Way) -> Vec<Need> {
        way.needs.iter().copied().filter(|need| !self.has.contains(need)).collect()
    }
}
