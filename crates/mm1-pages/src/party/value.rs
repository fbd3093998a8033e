//! A party, and its edits.

use super::changes;
use super::hero::{Action, Hero};
use engine::thing::Edit;
use engine::{Say, say};
use mm1::attack::PartySpells;
use mm1::character::Class;
use mm1::items::{Item, Slot};
use mm1::party::MAX_MEMBERS;
use mm1::rules::Rules;
use std::cmp::Reverse;

/// Over twice what a roster holds.
pub const MAX_BENCH: usize = 40;
/// What each member's parameters start with.
pub const PREFIXES: [&str; MAX_MEMBERS] = ["c1_", "c2_", "c3_", "c4_", "c5_", "c6_"];
const MARCHING_ORDER: [Class; MAX_MEMBERS] =
    [Class::Knight, Class::Paladin, Class::Archer, Class::Robber, Class::Cleric, Class::Sorcerer];
pub const BESIDE_PREFIX: &str = "hero_";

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
    pub rules: Rules,
    pub spells: PartySpells,
    pub gold: Option<f64>,
    /// The level at which the members were made as an example, if they were.
    pub typical: Option<i32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Who {
    Member(usize),
    Beside,
    /// Whoever the pages about one character refer to.
    Chosen,
}

impl Who {
    /// From the prefix of some parameters.
    pub fn under(prefix: &str) -> Self {
        let other = if prefix == BESIDE_PREFIX { Self::Beside } else { Self::Chosen };
        PREFIXES.iter().position(|own| *own == prefix).map_or(other, Self::Member)
    }
}

pub enum PartyEdit {
    /// The game's own characters, in place of the members and the bench.
    Roster(Vec<Hero>),
    /// One of each class at a level, in place of the members.
    Typical(i32),
    Choose(Option<usize>),
    /// It joins the members, or the bench if they are six.
    Add(Hero),
    MoveUp(usize),
    /// From the members to the bench, and back.
    Dismiss(usize),
    Enlist(usize),
    /// The six who have come furthest, in place of the members. A save does not say who was on the road.
    Veterans,
    /// Off the bench for good.
    Forget(usize),
    Grow {
        who: Who,
        class: Class,
        level: i32,
    },
    TypicalHp(Who),
    Wear {
        who: Who,
        slot: Slot,
        item: Option<&'static Item>,
    },
    TakeOff(Who, &'static Item),
}

impl Default for Party {
    fn default() -> Self {
        let (places, beside, spells) = Default::default();
        Self {
            places,
            size: 1,
            bench: Vec::new(),
            beside,
            choice: None,
            rules: Rules::DOS,
            spells,
            gold: None,
            typical: None,
        }
    }
}

/// The living come first, and then the higher in level.
fn standing(hero: &Hero) -> (bool, i32) {
    (!hero.ailments.is_lost(), hero.level)
}

impl Party {
    pub fn members(&self) -> &[Hero] {
        &self.places[..self.size]
    }

    pub fn chosen(&self) -> Option<usize> {
        self.choice.filter(|&place| place < self.size)
    }

    fn place(&self, who: Who) -> Option<usize> {
        match who {
            Who::Member(place) => Some(place),
            Who::Beside => None,
            Who::Chosen => self.chosen(),
        }
    }

    pub fn hero(&self, who: Who) -> &Hero {
        self.place(who).map_or(&self.beside, |place| &self.places[place])
    }

    pub fn hero_mut(&mut self, who: Who) -> &mut Hero {
        self.place(who).map_or(&mut self.beside, |place| &mut self.places[place])
    }

    /// Whoever was a member stays one, in the same place.
    fn take_roster(&mut self, heroes: Vec<Hero>) -> Say {
        let changes = changes::between(&[self.members(), &self.bench].concat(), &heroes);
        let place = |hero: &Hero| self.members().iter().position(|own| own.name == hero.name).unwrap_or(MAX_MEMBERS);
        let heroes = odds::sorted_by_key(heroes, place);
        let fresh = Self { size: 0, choice: self.choice.or(Some(0)), gold: Some(0.0), ..Self::default() };
        *self = Self { beside: self.beside.clone(), spells: self.spells, ..fresh };
        heroes.into_iter().for_each(|hero| _ = self.add(Hero { tactic: Action::Auto, ..hero }));
        self.choice = self.chosen().or(Some(0));
        if changes.is_nothing() { self.introduce_members() } else { changes }
    }

    /// Whether somebody at the inn has come further than a member.
    pub fn has_veterans_waiting(&self) -> bool {
        self.bench.iter().any(|waiting| self.members().iter().any(|member| standing(waiting) > standing(member)))
    }

    /// They keep their order.
    fn take_veterans(&mut self) -> Say {
        let everyone = [self.members(), &self.bench].concat();
        let ranked = odds::sorted_by_key((0..everyone.len()).collect(), |&index| Reverse(standing(&everyone[index])));
        let is_taken = |index: &usize| ranked.iter().take(MAX_MEMBERS).any(|own| own == index);
        let (taken, left): (Vec<_>, Vec<_>) = everyone.into_iter().enumerate().partition(|(index, _)| is_taken(index));
        self.add_gold(-self.members().iter().map(|hero| hero.purse).sum::<f64>());
        (self.size, self.bench, self.places) = (0, Vec::new(), Default::default());
        taken.into_iter().chain(left).for_each(|(_, hero)| _ = self.add(hero));
        self.introduce_members()
    }

    fn introduce_members(&self) -> Say {
        say!("Your party is now {0}.", Say::list(", ", self.members().iter().map(Hero::title).collect()))
    }

    fn add_gold(&mut self, amount: f64) {
        self.gold = self.gold.map(|gold| (gold + amount).clamp(0.0, i32::MAX.into()));
    }

    fn add(&mut self, hero: Hero) -> Say {
        let name = hero.title();
        if self.size < MAX_MEMBERS {
            self.add_gold(hero.purse);
            self.places[self.size] = hero;
            self.size += 1;
            say!("{0} has joined the party.", name)
        } else if self.bench.len() < MAX_BENCH {
            self.bench.push(hero);
            say!("The party is full, so {0} waits at the inn.", name)
        } else {
            say!("The inn is full: it holds {0}.", MAX_BENCH)
        }
    }

    fn move_up(&mut self, place: usize) {
        self.places.swap(place - 1, place);
        self.choice = self.choice.map(|own| {
            if own == place {
                own - 1
            } else if own + 1 == place {
                place
            } else {
                own
            }
        });
    }

    fn dismiss(&mut self, place: usize) -> Say {
        if self.bench.len() >= MAX_BENCH {
            return say!("The inn is full: it holds {0}.", MAX_BENCH);
        }
        (place + 1..self.size).for_each(|behind| self.move_up(behind));
        self.size -= 1;
        self.choice = self.choice.map(|own| if own < self.size { own } else { 0 });
        let hero = std::mem::take(&mut self.places[self.size]);
        self.add_gold(-hero.purse);
        let told = say!("{0} waits at the inn.", hero.title());
        self.bench.push(hero);
        told
    }

    /// HP that was typical stays so, and a spell of another class is dropped.
    fn grow(&mut self, who: Who, class: Class, level: i32) {
        let rules = self.rules;
        let hero = self.hero_mut(who);
        let was_typical = hero.hp == hero.typical_hp(rules);
        (hero.class, hero.level) = (class, level);
        hero.spell.take_if(|spell| class.school() != Some(spell.school));
        if was_typical {
            hero.hp = hero.typical_hp(rules);
        }
    }
}

impl Edit for PartyEdit {
    type Of = Party;

    fn apply(self, party: &mut Party) -> Say {
        let rules = party.rules;
        match self {
            Self::Roster(heroes) if !heroes.is_empty() => {
                return party.take_roster(heroes);
            }
            Self::Typical(level) => {
                party.places = MARCHING_ORDER.map(|class| Hero::seasoned(class, level, rules));
                (party.size, party.typical, party.gold) = (MAX_MEMBERS, Some(level), None);
                return say!("Your party is now an example: one of each class at level {0}.", level);
            }
            Self::Choose(place) => party.choice = place,
            Self::Add(hero) => return party.add(hero),
            Self::MoveUp(place) if (1..party.size).contains(&place) => party.move_up(place),
            Self::Dismiss(place) if party.size > 1 && place < party.size => return party.dismiss(place),
            Self::Enlist(place) if party.size < MAX_MEMBERS && place < party.bench.len() => {
                let hero = party.bench.remove(place);
                return party.add(hero);
            }
            Self::Veterans => return party.take_veterans(),
            Self::Forget(place) if place < party.bench.len() => {
                return say!("Removed: {0}.", party.bench.remove(place).title());
            }
            Self::Grow { who, class, level } => party.grow(who, class, level),
            Self::TypicalHp(who) => party.hero_mut(who).hp = party.hero(who).typical_hp(rules),
            Self::Wear { who, slot, item } => party.hero_mut(who).wear(slot, item),
            Self::TakeOff(who, item) => party.hero_mut(who).take_off(|own| own == item),
            // Another tab has changed the party since the button was drawn.
            Self::Roster(_) | Self::MoveUp(_) | Self::Dismiss(_) | Self::Enlist(_) | Self::Forget(_) => {}
        }
        Say::Nothing
    }
}
