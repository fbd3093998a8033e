//! Both sides in the middle of a fight.

use super::ending::{Event, State};
use super::sides::{Battle, Member};
use super::tactics::Tactic;
use crate::character::ailment::Ailment;
use crate::combat::monster::{Condition, Conditions};
use crate::combat::spell::Spell;
use crate::party::spells::PartySpells;
use odds::Dice;

#[derive(Clone, Copy, Default)]
pub struct Hero {
    pub tactic: Tactic,
    /// What a healer casts while nobody needs a cure.
    pub spare_spell: Option<&'static Spell>,
    pub hp: i32,
    pub spell_points: i32,
    pub in_melee: bool,
    pub blind: bool,
    pub asleep: bool,
    pub paralyzed: bool,
    pub poisoned: bool,
    pub diseased: bool,
    pub dead: bool,
    pub burned_party: bool,
}

impl Hero {
    pub fn entering(member: &Member) -> Self {
        let has = |ailment| member.ailments.has(ailment);
        Self {
            hp: if has(Ailment::Unconscious) { 0 } else { member.character.hp - member.wounds },
            spell_points: member.spell_points,
            blind: has(Ailment::Blind),
            asleep: has(Ailment::Asleep),
            paralyzed: has(Ailment::Paralyzed),
            poisoned: has(Ailment::Poisoned),
            diseased: has(Ailment::Diseased),
            ..Self::default()
        }
    }

    pub fn leaving(&self) -> State {
        let ailments = [
            (self.dead, Ailment::Dead),
            (!self.stands(), Ailment::Unconscious),
            (self.blind, Ailment::Blind),
            (self.asleep, Ailment::Asleep),
            (self.paralyzed, Ailment::Paralyzed),
            (self.poisoned, Ailment::Poisoned),
            (self.diseased, Ailment::Diseased),
        ];
        let ailments = ailments.into_iter().filter_map(|(has, ailment)| has.then_some(ailment)).collect();
        State { hp: self.hp, spell_points: self.spell_points, ailments }
    }

    pub fn stands(&self) -> bool {
        self.hp > 0
    }

    pub fn can_fight(&self) -> bool {
        self.stands() && !self.paralyzed
    }

    pub fn hurt(&mut self, damage: usize) {
        if damage > 0 {
            self.dead |= self.hp == 0;
            self.hp = (self.hp - damage as i32).max(0);
            self.asleep = false;
        }
    }
}

#[derive(Clone, Copy)]
pub struct Foe {
    /// Its place in the battle's list.
    pub id: usize,
    pub hp: i32,
    pub rolled_hp: i32,
    pub uses: i32,
    pub lost_ac: i32,
    pub conditions: Conditions,
}

pub struct Fight<'a> {
    pub battle: &'a Battle,
    pub dice: &'a mut Dice,
    pub log: Option<&'a mut Vec<Event>>,
    pub heroes: Vec<Hero>,
    /// The living, front first. The list closes up as they die.
    pub foes: Vec<Foe>,
    /// How many monsters are in melee.
    pub front: usize,
    pub spells: PartySpells,
    /// Where the monsters' rotation has got to.
    pub next_target: usize,
    pub turned_undead: bool,
}

impl Foe {
    pub fn hurt(&mut self, damage: usize) {
        if damage > 0 {
            self.hp = (self.hp - damage as i32).max(0);
            self.conditions.wake();
        }
    }

    pub fn is_mindless(&self) -> bool {
        self.conditions.has(Condition::Mindless)
    }
}

impl Fight<'_> {
    pub fn note(&mut self, event: Event) {
        if let Some(log) = &mut self.log {
            log.push(event);
        }
    }
}
