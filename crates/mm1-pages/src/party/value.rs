//! A party.

use super::hero::Hero;
use mm1::character::Class;
use mm1::combat::battle::Ground;
use mm1::dungeons::map::Map;
use mm1::dungeons::outing::Seconds;
use mm1::dungeons::search::Orders;
use mm1::dungeons::way::{Need, Town};
use mm1::party::MAX_MEMBERS;
use mm1::party::spells::PartySpells;
use mm1::rules::Rules;

/// Over twice what a roster holds.
pub const MAX_BENCH: usize = 40;
/// What each member's parameters start with.
pub const PREFIXES: [&str; MAX_MEMBERS] = ["c1_", "c2_", "c3_", "c4_", "c5_", "c6_"];
pub const BESIDE_PREFIX: &str = "hero_";
pub const MARCHING_ORDER: [Class; MAX_MEMBERS] =
    [Class::Knight, Class::Paladin, Class::Archer, Class::Robber, Class::Cleric, Class::Sorcerer];

#[derive(Clone)]
pub struct Party {
    /// Only the first `size` are members.
    pub places: [Hero; MAX_MEMBERS],
    pub size: usize,
    /// The rest of the roster.
    pub bench: Vec<Hero>,
    /// A hero who is in neither, for the pages about one character.
    pub beside: Hero,
    /// The member whom those pages are about instead.
    pub choice: Option<usize>,
    /// A changed copy of that character, which those pages show until somebody is chosen again.
    pub what_if: Option<Hero>,
    pub rules: Rules,
    pub spells: PartySpells,
    pub travel: Travel,
    pub outings: Outings,
    pub gold: Option<f64>,
    /// The level at which the members were made as an example, if they were.
    pub typical: Option<i32>,
}

#[derive(Clone, Copy, Default)]
pub struct Travel {
    pub guard_dog: bool,
    pub open_room: bool,
}

#[derive(Clone, Default)]
pub struct Outings {
    pub town: Town,
    /// Keys and passes.
    pub has: Vec<Need>,
    pub orders: Orders,
    pub seconds: Seconds,
}

impl Travel {
    pub fn ground(self, map: &Map) -> Ground {
        if map.outdoors {
            Ground::Outdoors
        } else if self.open_room {
            Ground::Room
        } else {
            Ground::Corridor
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Who {
    Member(usize),
    Beside,
    /// Whoever the pages about one character show.
    Chosen,
}

impl Who {
    /// From the prefix of some parameters.
    pub fn under(prefix: &str) -> Self {
        match PREFIXES.iter().position(|listed| *listed == prefix) {
            Some(place) => Self::Member(place),
            None if prefix == BESIDE_PREFIX => Self::Beside,
            None => Self::Chosen,
        }
    }
}

impl Default for Party {
    fn default() -> Self {
        Self {
            places: Default::default(),
            size: 1,
            bench: Vec::new(),
            beside: Hero::default(),
            choice: None,
            what_if: None,
            rules: Rules::DOS,
            spells: PartySpells::default(),
            travel: Travel::default(),
            outings: Outings::default(),
            gold: None,
            typical: None,
        }
    }
}

impl Party {
    pub fn members(&self) -> &[Hero] {
        &self.places[..self.size]
    }

    pub fn chosen(&self) -> Option<usize> {
        self.choice.filter(|&place| place < self.size)
    }

    /// The chosen character, without any what-if.
    pub fn original(&self) -> &Hero {
        self.chosen().map_or(&self.beside, |place| &self.places[place])
    }

    /// The place at the inn of the chosen character. Pages show a copy of one who waits there.
    pub fn chosen_at_inn(&self) -> Option<usize> {
        self.bench.iter().position(|waiting| self.what_if.as_ref() == Some(waiting))
    }

    /// Whether the character on show is a changed copy.
    pub fn is_trying(&self) -> bool {
        self.what_if.is_some() && self.chosen_at_inn().is_none()
    }

    pub fn hero(&self, who: Who) -> &Hero {
        match who {
            Who::Member(place) => &self.places[place],
            Who::Beside => &self.beside,
            Who::Chosen => self.what_if.as_ref().unwrap_or(self.original()),
        }
    }

    pub fn hero_mut(&mut self, who: Who) -> &mut Hero {
        let chosen = self.chosen();
        match (who, &mut self.what_if, chosen) {
            (Who::Chosen, Some(copy), _) => copy,
            (Who::Member(place), ..) | (Who::Chosen, None, Some(place)) => &mut self.places[place],
            (Who::Beside, ..) | (Who::Chosen, None, None) => &mut self.beside,
        }
    }

    /// The level of a typical party, until the player changes anybody in it.
    pub fn typical_level(&self) -> Option<i32> {
        let level = self.typical?;
        let is_as_made = |rules| self.members() == MARCHING_ORDER.map(|class| Hero::seasoned(class, level, rules));
        (is_as_made(self.rules) || is_as_made(self.rules.other())).then_some(level)
    }

    /// Whether somebody at the inn has come further than a member.
    pub fn has_veterans_waiting(&self) -> bool {
        self.bench.iter().any(|waiting| self.members().iter().any(|member| waiting.standing() > member.standing()))
    }
}
