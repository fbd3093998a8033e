//! A monster's turn.

use super::ending::Event;
use super::fight::{Fight, Hero};
use super::sides::Member;
use crate::character::Reach;
use crate::combat::ability::{Ability, Affliction, Effect};
use crate::combat::attack::Attack;
use crate::combat::monster::{Conditions, Monster};

impl Hero {
    fn is_exposed(&self) -> bool {
        self.blind || self.asleep || self.paralyzed
    }

    fn afflict(&mut self, affliction: Affliction) {
        match affliction {
            Affliction::Harmless => {}
            Affliction::Poisoned => self.poisoned = true,
            Affliction::Diseased => self.diseased = true,
            Affliction::Blinded => self.blind = true,
            Affliction::Asleep => self.asleep = true,
            Affliction::Paralyzed => self.paralyzed = true,
            Affliction::Unconscious => self.hp = 0,
            Affliction::Destroyed => (self.hp, self.dead) = (0, true),
        }
    }
}

impl Fight<'_> {
    pub(super) fn monster_turn(&mut self, rank: usize) {
        let (battle, foe) = (self.battle, self.foes[rank]);
        let monster = &battle.monsters[foe.id];
        if foe.conditions.immobile() || (foe.is_mindless() && battle.rules.mindless_loses_turn()) {
            return;
        }
        let ability =
            monster.ability.filter(|_| foe.uses > 0 && !foe.is_mindless() && self.dice.passes(monster.ability_chance));
        if let Some(ability) = ability {
            self.foes[rank].uses -= 1;
            if !(ability.is_spell && foe.conditions.blocks_spells()) {
                self.use_ability(ability, monster, rank);
            }
        } else if rank < self.front {
            let count = self.heroes.len();
            let mut rotation = (self.next_target..self.next_target + count).map(|place| place % count);
            if let Some(place) = rotation.find(|&place| self.heroes[place].in_melee && self.heroes[place].stands()) {
                self.next_target = place + 1;
                self.attack(monster, place, Reach::Melee);
            }
        } else if monster.missile_max_damage > 0 && foe.uses > 0 {
            self.foes[rank].uses -= 1;
            let place = self.random_target();
            self.attack(monster, place, Reach::Missile);
        }
    }

    /// Whether this monster could yet do anything to any character.
    pub(super) fn monster_threatens(&self, rank: usize) -> bool {
        let (battle, foe) = (self.battle, self.foes[rank]);
        let monster = &battle.monsters[foe.id];
        let can_hurt = |(hero, member): (&Hero, &Member)| {
            let blow = Attack::by_monster(
                monster,
                &member.character,
                Reach::Melee,
                hero.is_exposed(),
                self.spells,
                battle.rules,
            );
            hero.stands() && blow.can_hurt()
        };
        let may_shoot = monster.missile_max_damage > 0 && self.foes.len() > self.front;
        (foe.uses > 0 && (monster.usable_ability().is_some() || may_shoot))
            || self.heroes.iter().zip(&battle.members).any(can_hurt)
    }

    /// Anyone who is not dead; one who is down may be finished off.
    fn random_target(&mut self) -> usize {
        let mut living = (0..self.heroes.len()).filter(|&place| !self.heroes[place].dead);
        let roll = self.dice.roll(living.clone().count() as i32);
        living.nth(roll.max(1) as usize - 1).unwrap_or(0)
    }

    fn attack(&mut self, monster: &Monster, place: usize, reach: Reach) {
        let character = &self.battle.members[place].character;
        let rules = self.battle.rules;
        let exposed = self.heroes[place].is_exposed();
        let (hits, damage) = Attack::by_monster(monster, character, reach, exposed, self.spells, rules).roll(self.dice);
        self.heroes[place].hurt(damage);
        self.note(Event::IsStruck { hits, damage, hp_left: self.heroes[place].hp });
        if let Some(touch) = monster.touch.filter(|_| damage > 0 && reach.carries_touch(rules))
            && self.dice.roll(touch.one_in) == 1
            && !self.dice.passes(touch.resisted(character, rules))
        {
            let hero = &mut self.heroes[place];
            hero.hurt(touch.extra_damage);
            hero.afflict(touch.affliction);
            if touch.drains_spell_points() {
                hero.spell_points = 0;
            }
            self.note(Event::Touched { hp_left: self.heroes[place].hp });
        }
    }

    fn use_ability(&mut self, ability: &Ability, monster: &Monster, rank: usize) {
        let (battle, rules) = (self.battle, self.battle.rules);
        // A curse or a dispel is one effect on the whole party, so one character checks against it.
        let shared = matches!(ability.effect, Effect::Curse | Effect::Dispel | Effect::MagicDrain);
        let places = if ability.strikes_party(monster.level) && !shared {
            0..self.heroes.len()
        } else {
            let place = self.random_target();
            place..place + 1
        };
        let rolled = match ability.effect {
            Effect::Damage(damage) => {
                Some(rules.action_damage(damage.at(monster.level, self.foes[rank].hp).roll(self.dice)))
            }
            _ => None,
        };
        for place in places {
            let checks = ability.checks(&battle.members[place].character, rules);
            if let Some(rolled) = rolled {
                let damage = self.spells.shielded(checks.roll_reduced(rolled, self.dice));
                self.heroes[place].hurt(damage);
                self.note(Event::AbilityDamage { damage, hp_left: self.heroes[place].hp });
            } else {
                let landed = checks.roll_lands(self.dice);
                if landed {
                    self.take_effect(ability.effect, place);
                }
                self.note(Event::AbilityEffect { landed });
            }
        }
        if ability.kills_its_user() {
            self.foes[rank].hp = 0;
        }
    }

    fn take_effect(&mut self, effect: Effect, place: usize) {
        match effect {
            Effect::Damage(_) => {}
            Effect::Afflict(affliction) => self.heroes[place].afflict(affliction),
            Effect::Curse => self.spells.curses += 1,
            Effect::Dispel | Effect::MagicDrain => {
                self.spells = self.spells.dispelled();
                for foe in &mut self.foes {
                    foe.conditions = Conditions::default();
                }
                if effect == Effect::MagicDrain {
                    for hero in &mut self.heroes {
                        hero.spell_points = 0;
                    }
                }
            }
        }
    }
}
