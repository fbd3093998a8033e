//! A party that fights on one map until everyone can train, or somebody dies.

use super::encounter::{self, Escapes, Expedition, Pack};
use super::map::Map;
use super::patrol::MOST_ROUNDS;
use crate::character::ailment::Ailment;
use crate::character::training::TOP_LEVEL;
use crate::combat::battle::{Battle, Member, Tally};
use crate::combat::monster::Entry;
use crate::party::spells::PartySpells;
use odds::{Chance, Dice, Pace};
use std::collections::BTreeMap;

/// A trip that has met so many groups is given up.
pub const MOST_ENCOUNTERS: usize = 5000;
pub const MOST_FOOD: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Policy {
    /// The party rests when anyone is down, or has less than these percents of HP or of spell points.
    pub rest_below_hp: i32,
    pub rest_below_spell_points: i32,
    /// It leaves, or tries to retreat from, a group with a monster of this level or more.
    pub retreat_from: Option<i32>,
    /// Each member's, at the start.
    pub food: i32,
    pub guard_dog: bool,
}

#[derive(Clone)]
pub struct Trip {
    pub map: &'static Map,
    /// Rested, and with nobody who is lost.
    pub party: Battle,
    /// Each member's experience.
    pub xp: Vec<f64>,
    /// The level of anyone, even of one who is lost.
    pub highest: i32,
    pub policy: Policy,
}

#[derive(Clone, Copy)]
pub enum End {
    Arrived,
    /// A death, a stoning, or a fight that was not won, with the monster whose group had the most experience there.
    Lost(Option<&'static Entry>),
    GivenUp,
}

/// What one trip took and found, or several together.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Log {
    pub trips: usize,
    pub fights: usize,
    pub rests: usize,
    pub gold: f64,
    /// The trips in which somebody's food ran out.
    pub hungry: usize,
    /// Those that were lost with somebody poisoned or diseased from an earlier fight.
    pub ailing: usize,
}

impl std::ops::AddAssign for Log {
    fn add_assign(&mut self, other: Self) {
        self.trips += other.trips;
        self.fights += other.fights;
        self.rests += other.rests;
        self.gold += other.gold;
        self.hungry += other.hungry;
        self.ailing += other.ailing;
    }
}

impl Trip {
    /// The experience that each must still gain before the last of them can train. Below 0 if all can.
    pub fn xp_short(&self) -> f64 {
        let short = |(Member { character, .. }, xp): (&Member, &f64)| {
            if character.level < TOP_LEVEL { character.class.xp_to_leave(character.level) - xp } else { -1.0 }
        };
        self.party.members.iter().zip(&self.xp).map(short).fold(-1.0, f64::max)
    }

    pub fn training_cost(&self) -> f64 {
        let pupils = self.party.members.iter().map(|member| &member.character).filter(|pupil| pupil.level < TOP_LEVEL);
        pupils.map(|pupil| f64::from(pupil.class.training_cost(pupil.level))).sum()
    }

    pub fn expedition(&self) -> Expedition {
        Expedition::of(self.map, &self.party.members, self.highest)
    }

    /// Every fight is added to `fights`.
    pub async fn walk(&self, dice: &mut Dice, fights: &mut Tally, pace: &Pace) -> (End, Log) {
        let (mut way, mut short) = (Way::new(self), self.xp_short());
        for _ in 0..MOST_ENCOUNTERS {
            if short < 0.0 {
                return (End::Arrived, way.log);
            }
            while way.needs_rest() && way.rest(dice) {}
            let packs = Expedition::of(self.map, &way.battle.members, self.highest).roll(dice);
            if way.gets_away(&packs, dice) {
                pace.spend(1000).await;
                continue;
            }
            way.battle.face(&packs);
            let ending = way.battle.fight(dice, MOST_ROUNDS, None);
            way.log.fights += 1;
            pace.spend(fights.add(&way.battle, &ending)).await;
            if ending.won != Some(true) || ending.died.contains(&true) {
                let chief = packs.iter().max_by_key(|(entry, count)| entry.xp * count).map(|(entry, _)| *entry);
                return (End::Lost(chief), Log { ailing: usize::from(way.is_ailing()), ..way.log });
            }
            for (member, state) in way.battle.members.iter_mut().zip(ending.after) {
                (member.wounds, member.spell_points) = (member.character.hp - state.hp, state.spell_points);
                member.ailments = state.ailments;
            }
            short -= way.loot(&packs, dice);
        }
        (if short < 0.0 { End::Arrived } else { End::GivenUp }, way.log)
    }
}

/// A trip under way. A member's character has its present maximum of HP.
struct Way<'a> {
    trip: &'a Trip,
    battle: Battle,
    /// Everyone eats at every rest, so all have the same.
    food: i32,
    log: Log,
}

impl<'a> Way<'a> {
    fn new(trip: &'a Trip) -> Self {
        Self { trip, battle: trip.party.clone(), food: trip.policy.food, log: Log { trips: 1, ..Log::default() } }
    }

    fn is_ailing(&self) -> bool {
        self.battle
            .members
            .iter()
            .any(|member| member.ailments.has(Ailment::Poisoned) || member.ailments.has(Ailment::Diseased))
    }

    /// Nobody rests for what a rest cannot give back.
    fn needs_rest(&self) -> bool {
        let policy = self.trip.policy;
        self.battle.members.iter().zip(&self.trip.party.members).any(|(now, rested)| {
            let is_low = 100 * (now.character.hp - now.wounds) < policy.rest_below_hp * now.character.hp
                || 100 * now.spell_points < policy.rest_below_spell_points * rested.spell_points;
            let is_down = !now.ailments.can_act() || now.ailments.has(Ailment::Asleep);
            is_down || (is_low && self.food > 0 && !now.ailments.has(Ailment::Diseased))
        })
    }

    /// False if monsters find the party asleep instead.
    fn rest(&mut self, dice: &mut Dice) -> bool {
        self.log.rests += 1;
        self.battle.spells = PartySpells::default();
        if dice.roll(self.trip.map.rests_per_encounter) == 1 {
            let awake = dice.roll(self.battle.members.len() as i32) as usize;
            for (_, member) in self.battle.members.iter_mut().enumerate().filter(|(place, _)| *place != awake) {
                member.ailments = member.ailments.iter().chain([Ailment::Asleep]).collect();
            }
            return false;
        }
        for (member, rested) in self.battle.members.iter_mut().zip(&self.trip.party.members) {
            member.ailments = member.ailments.after_rest();
            let mut hp = (member.character.hp - member.wounds).max(1);
            if self.food > 0 {
                let is_poisoned = member.ailments.has(Ailment::Poisoned);
                member.character.hp = if is_poisoned { (member.character.hp / 2).max(1) } else { rested.character.hp };
                if !member.ailments.has(Ailment::Diseased) {
                    (hp, member.spell_points) = (member.character.hp, rested.spell_points);
                }
            }
            member.wounds = (member.character.hp - hp).max(0);
        }
        self.food = (self.food - 1).max(0);
        self.log.hungry = usize::from(self.food == 0);
        true
    }

    /// Also rolls whether the party is surprised.
    fn gets_away(&mut self, packs: &[Pack], dice: &mut Dice) -> bool {
        let (Trip { map, policy, .. }, rules) = (self.trip, self.battle.rules);
        let sees_first = dice.passes(encounter::party_sees_first(map));
        self.battle.surprised = !sees_first && !policy.guard_dog && dice.passes(Chance::ratio(map.monsters_first, 100));
        let is_feared = |level| packs.iter().any(|(entry, _)| entry.monster(rules).level >= level);
        policy.retreat_from.is_some_and(is_feared)
            && !self.battle.surprised
            && (sees_first || dice.passes(Escapes::against(packs, self.battle.members.len(), map, rules).retreat))
    }

    /// Takes the gold, and gives each member's share of the experience.
    fn loot(&mut self, packs: &[Pack], dice: &mut Dice) -> f64 {
        for &(entry, count) in packs {
            self.log.gold += f64::from((0..count).map(|_| entry.gold.factor * dice.roll(entry.gold.die)).sum::<i32>());
        }
        let xp: i32 = packs.iter().map(|(entry, count)| entry.xp * count).sum();
        f64::from(xp / self.battle.members.len() as i32)
    }
}

/// One trip, walked again and again with its own dice, so that more walks only add to the earlier ones.
pub struct Trials {
    pub trip: Trip,
    dice: Dice,
    pub all: Log,
    pub arrived: Log,
    pub given_up: usize,
    /// The gold that each trip which arrived had found.
    pub finds: Vec<f64>,
    pub fights: Tally,
    /// The trips lost to each monster, by its name.
    lost_to: BTreeMap<&'static str, usize>,
}

impl Trials {
    pub fn new(trip: Trip, seed: u64) -> Self {
        let (all, arrived, finds, fights, lost_to) = Default::default();
        Self { trip, dice: Dice::new(seed), all, arrived, given_up: 0, finds, fights, lost_to }
    }

    pub async fn walk(&mut self, pace: &Pace) {
        let (end, log) = self.trip.walk(&mut self.dice, &mut self.fights, pace).await;
        self.all += log;
        match end {
            End::Arrived => {
                self.arrived += log;
                self.finds.push(log.gold);
            }
            End::Lost(chief) => {
                if let Some(entry) = chief {
                    *self.lost_to.entry(entry.name).or_default() += 1;
                }
            }
            End::GivenUp => self.given_up += 1,
        }
        pace.spend(2000).await;
    }

    /// The monster that ends the most trips, and how many.
    pub fn bane(&self) -> Option<(&'static str, usize)> {
        self.lost_to.iter().map(|(name, trips)| (*name, *trips)).max_by_key(|(_, trips)| *trips)
    }

    pub fn arrives(&self) -> Chance {
        Chance::ratio(self.arrived.trips as i32, self.all.trips.max(1) as i32)
    }

    /// The trips that arrived or, if none did, all of them.
    pub fn telling(&self) -> Log {
        if self.arrived.trips > 0 { self.arrived } else { self.all }
    }

    /// The mean of something in those.
    pub fn mean(&self, count: fn(&Log) -> f64) -> f64 {
        count(&self.telling()) / self.telling().trips.max(1) as f64
    }
}
