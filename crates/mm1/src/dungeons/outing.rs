//! From an inn to a place, some fights there, and back to save. After a death the player reloads.

use super::encounter::{self, Escapes, Expedition, Pack};
use super::fixed::Fixed;
use super::map::Map;
use super::patrol::MOST_ROUNDS;
use super::place::Place;
use super::way::{Leg, Way};
use crate::character::ailment::Ailment;
use crate::combat::battle::{Battle, Ground};
use crate::combat::monster::Entry;
use crate::party::spells::PartySpells;
use odds::{Chance, Dice};

pub const MOST_FOOD: i32 = 40;
/// A player sees by then that a fight cannot be won, and reloads.
const STALEMATE_ROUNDS: usize = 30;
/// A party that runs from nearly everything goes home after so many encounters for each fight that it came for.
const MOST_ENCOUNTERS_A_FIGHT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    /// At the place.
    pub fights: usize,
    /// The party rests when anyone is down, or has less than these percents of HP or of spell points.
    pub rest_below_hp: i32,
    pub rest_below_spell_points: i32,
    /// It leaves, or tries to retreat from, a random group with a monster of this level or more.
    pub retreat_from: Option<i32>,
}

/// How long the player takes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Seconds {
    pub step: f64,
    pub fight: f64,
    pub round: f64,
    pub rest: f64,
    /// To sign in, or to reload.
    pub save: f64,
}

/// The party as it leaves the inn.
#[derive(Clone)]
pub struct Company {
    /// Rested and cured, with nobody who is lost. Its ground is that of indoors.
    pub battle: Battle,
    /// The level of anyone, even of one who is lost.
    pub highest: i32,
    pub guard_dog: bool,
    pub seconds: Seconds,
}

/// What one outing took and found.
#[derive(Clone, Copy, Debug, Default)]
pub struct Log {
    pub seconds: f64,
    /// Each member's share.
    pub xp: f64,
    /// Less cures and food.
    pub gold: f64,
    pub encounters: usize,
    pub fights: usize,
    pub rests: usize,
    /// For a [`Pace`](odds::Pace).
    pub work: usize,
}

/// A death, a stoning, or a fight that was not won.
#[derive(Clone, Copy, Debug)]
pub struct Loss {
    /// The monster whose group had the most experience there.
    pub to: &'static Entry,
    pub is_on_the_way: bool,
}

/// An outing under way. A member's character has its present maximum of HP.
pub struct Outing<'a> {
    company: &'a Company,
    policy: Policy,
    dice: Dice,
    battle: Battle,
    /// Everyone eats at every rest, so all have the same.
    food: i32,
    is_on_the_way: bool,
    pub log: Log,
}

impl<'a> Outing<'a> {
    pub fn new(company: &'a Company, policy: Policy, dice: Dice) -> Self {
        let log = Log { seconds: company.seconds.save, work: 3000, ..Log::default() };
        Self { company, policy, dice, battle: company.battle.clone(), food: MOST_FOOD, is_on_the_way: true, log }
    }

    pub fn play(&mut self, place: Place, way: &Way) -> Result<(), Loss> {
        self.travel(way, false)?;
        self.is_on_the_way = false;
        match place.fixed {
            Some(fixed) => self.grind(fixed)?,
            None => self.roam(place.map)?,
        }
        self.is_on_the_way = true;
        self.travel(way, true)?;
        let members = &self.battle.members;
        let ailing = members
            .iter()
            .filter(|member| [Ailment::Poisoned, Ailment::Diseased].iter().any(|own| member.ailments.has(*own)));
        let eaten = f64::from(MOST_FOOD - self.food) / f64::from(MOST_FOOD) * members.len() as f64;
        self.log.gold -= ailing.count() as f64 * way.town.cure_price() + eaten * way.town.food_price();
        Ok(())
    }

    pub fn travel(&mut self, way: &Way, is_back: bool) -> Result<(), Loss> {
        let (steps, count) = (way.steps().max(1), way.legs.len());
        // The forced encounters are spread over the maps by their steps.
        let forced_within = |legs: usize| {
            let walked: i32 = way.legs[..legs].iter().map(|leg| leg.steps).sum();
            (way.forced as f64 * f64::from(walked) / f64::from(steps)).round() as usize
        };
        for turn in 0..count {
            let leg = if is_back { count - 1 - turn } else { turn };
            let Leg { map, steps } = way.legs[leg];
            self.walk(map, steps)?;
            for _ in forced_within(leg)..forced_within(leg + 1) {
                self.meet(map, None)?;
            }
            let last_on = |map: &Map| way.legs.iter().rposition(|leg| leg.map == map).unwrap_or(count - 1);
            for fixed in way.fixed_encounters().filter(|fixed| last_on(fixed.map) == leg) {
                self.meet(fixed.map, Some(fixed))?;
            }
        }
        Ok(())
    }

    /// Whether it meets something.
    fn step(&mut self, map: &Map) -> bool {
        self.log.seconds += self.company.seconds.step;
        self.dice.roll(map.steps_per_encounter) == 1
    }

    fn walk(&mut self, map: &'static Map, steps: i32) -> Result<(), Loss> {
        for _ in 0..steps {
            if self.step(map) {
                self.meet(map, None)?;
            }
        }
        Ok(())
    }

    fn roam(&mut self, map: &'static Map) -> Result<(), Loss> {
        let mut fought = 0;
        for _ in 0..self.policy.fights * MOST_ENCOUNTERS_A_FIGHT {
            while !self.step(map) {}
            fought += usize::from(self.meet(map, None)?);
            if fought == self.policy.fights {
                break;
            }
        }
        Ok(())
    }

    fn grind(&mut self, fixed: &'static Fixed) -> Result<(), Loss> {
        self.meet(fixed.map, Some(fixed))?;
        for steps in fixed.reset_steps.into_iter().cycle().take(self.policy.fights - 1) {
            self.walk(fixed.map, steps)?;
            self.meet(fixed.map, Some(fixed))?;
        }
        Ok(())
    }

    /// After any rest that the last fight called for. Gives whether the party fought.
    fn meet(&mut self, map: &'static Map, fixed: Option<&Fixed>) -> Result<bool, Loss> {
        while self.needs_rest() {
            if !self.rest(map) {
                self.encounter(map, None)?;
            }
        }
        self.encounter(map, fixed)
    }

    fn encounter(&mut self, map: &'static Map, fixed: Option<&Fixed>) -> Result<bool, Loss> {
        let (expedition, seconds) =
            (Expedition::of(map, &self.battle.members, self.company.highest), self.company.seconds);
        let packs = match fixed {
            Some(fixed) => fixed.roll(&expedition, &mut self.dice),
            None => expedition.roll(&mut self.dice),
        };
        let sees_first = self.dice.passes(encounter::party_sees_first(map));
        let is_caught =
            !sees_first && !self.company.guard_dog && self.dice.passes(Chance::ratio(map.monsters_first, 100));
        self.battle.surprised = is_caught || fixed.is_some_and(|fixed| fixed.surprises);
        self.log.encounters += 1;
        self.log.work += 2000;
        if fixed.is_none() && self.gets_away(&packs, sees_first, map) {
            self.log.seconds += seconds.round;
            return Ok(false);
        }
        self.battle.ground = if map.outdoors { Ground::Outdoors } else { self.company.battle.ground };
        self.battle.face(&packs);
        let ending = self.battle.fight(&mut self.dice, MOST_ROUNDS, None);
        let rounds = if ending.stalemate { STALEMATE_ROUNDS } else { ending.rounds };
        self.log.fights += 1;
        self.log.seconds += seconds.fight + seconds.round * rounds as f64;
        self.log.work += 300 * (rounds + 1) * (self.battle.members.len() + self.battle.monsters.len());
        if ending.won != Some(true) || ending.died.contains(&true) {
            let (to, _) =
                packs.iter().max_by_key(|(entry, count)| entry.xp * count).expect("an encounter has monsters");
            return Err(Loss { to, is_on_the_way: self.is_on_the_way });
        }
        for (member, state) in self.battle.members.iter_mut().zip(ending.after) {
            (member.wounds, member.spell_points) = (member.character.hp - state.hp, state.spell_points);
            member.ailments = state.ailments;
        }
        for &(entry, count) in &packs {
            self.log.gold +=
                f64::from((0..count).map(|_| entry.gold.factor * self.dice.roll(entry.gold.die)).sum::<i32>());
        }
        let xp: i32 = packs.iter().map(|(entry, count)| entry.xp * count).sum();
        self.log.xp += f64::from(xp / self.battle.members.len() as i32);
        Ok(true)
    }

    fn gets_away(&mut self, packs: &[Pack], sees_first: bool, map: &Map) -> bool {
        let (rules, characters) = (self.battle.rules, self.battle.members.len());
        let is_feared = |level| packs.iter().any(|(entry, _)| entry.monster(rules).level >= level);
        self.policy.retreat_from.is_some_and(is_feared)
            && !self.battle.surprised
            && (sees_first || self.dice.passes(Escapes::against(packs, characters, map, rules).retreat))
    }

    /// Nobody rests for what a rest cannot give back.
    fn needs_rest(&self) -> bool {
        self.battle.members.iter().zip(&self.company.battle.members).any(|(now, rested)| {
            let is_low = 100 * (now.character.hp - now.wounds) < self.policy.rest_below_hp * now.character.hp
                || 100 * now.spell_points < self.policy.rest_below_spell_points * rested.spell_points;
            let is_down = !now.ailments.can_act() || now.ailments.has(Ailment::Asleep);
            is_down || (is_low && self.food > 0 && !now.ailments.has(Ailment::Diseased))
        })
    }

    /// False if monsters find the party asleep instead.
    fn rest(&mut self, map: &Map) -> bool {
        self.log.rests += 1;
        self.log.seconds += self.company.seconds.rest;
        self.battle.spells = PartySpells::default();
        if self.dice.roll(map.rests_per_encounter) == 1 {
            // As in the game, the die counts from 1 and the places from 0, so its highest side leaves nobody awake.
            let awake = self.dice.roll(self.battle.members.len() as i32) as usize;
            for (_, member) in self.battle.members.iter_mut().enumerate().filter(|(place, _)| *place != awake) {
                member.ailments = member.ailments.iter().chain([Ailment::Asleep]).collect();
            }
            return false;
        }
        for (member, rested) in self.battle.members.iter_mut().zip(&self.company.battle.members) {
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
        true
    }
}
