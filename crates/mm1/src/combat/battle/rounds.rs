//! A fight from its first round to its last.

use super::ending::{Ending, Event};
use super::fight::{Fight, Foe, Hero};
use super::sides::{Battle, Ground};
use crate::attribute::Attribute;
use crate::combat::monster::{Conditions, HP_DIE, Monster};
use crate::party::MAX_MEMBERS;
use odds::Dice;

/// Most fights are over sooner, and never pay for the test.
const ROUNDS_BETWEEN_STALEMATE_TESTS: usize = 10;

impl Battle {
    /// The chance in percent that each place is in melee. Indoors, 5 and 6 also need the one two places ahead.
    fn melee_percents(&self) -> [i32; MAX_MEMBERS] {
        match self.ground {
            _ if self.surprised => [100; MAX_MEMBERS],
            Ground::Corridor => [100, 100, 25, 25, 5, 5],
            Ground::Room => [100, 100, 100, 100, 5, 5],
            Ground::Outdoors => [100, 100, 100, 100, 100, 10],
        }
    }

    pub fn fight(&self, dice: &mut Dice, most_rounds: usize, log: Option<&mut Vec<Event>>) -> Ending {
        let mut heroes: Vec<Hero> = Vec::with_capacity(MAX_MEMBERS);
        for (member, percent) in self.members.iter().zip(self.melee_percents()) {
            let open = heroes.len() < 4 || heroes[heroes.len() - 2].in_melee;
            let in_melee = open && dice.roll(100) <= percent;
            heroes.push(Hero {
                tactic: self.tactic_of(member),
                spare_spell: self.spare_spell(member),
                in_melee,
                ..Hero::entering(member)
            });
        }
        let engaged = heroes.iter().filter(|hero| hero.in_melee).count() as i32;
        let front = (engaged + dice.roll(engaged + 1) - 1) as usize;
        let spawn = |(id, monster): (usize, &Monster)| {
            let hp = monster.base_hp + dice.roll(HP_DIE);
            Foe { id, hp, rolled_hp: hp, uses: monster.uses, lost_ac: 0, conditions: Conditions::default() }
        };
        let foes = self.monsters.iter().enumerate().map(spawn).collect();
        let mut fight = Fight {
            battle: self,
            dice,
            log,
            heroes,
            foes,
            front,
            spells: self.spells,
            next_target: 0,
            turned_undead: false,
        };
        let hero_order = fastest_first(self.members.iter().map(|member| member.character.attribute(Attribute::Speed)));
        let foe_order = fastest_first(self.monsters.iter().map(|monster| monster.speed));
        let (mut rounds, mut stalemate) = (0, false);
        while fight.winner().is_none() && rounds < most_rounds {
            stalemate =
                rounds % ROUNDS_BETWEEN_STALEMATE_TESTS == ROUNDS_BETWEEN_STALEMATE_TESTS - 1 && fight.is_stalemate();
            if stalemate {
                rounds = most_rounds;
                break;
            }
            rounds += 1;
            fight.round(&hero_order, &foe_order);
        }
        let each = |test: fn(&Hero) -> bool| std::array::from_fn(|place| fight.heroes.get(place).is_some_and(test));
        Ending {
            won: fight.winner(),
            stalemate,
            rounds,
            fallen: each(|hero| !hero.can_fight()),
            died: each(|hero| hero.dead),
            burned: each(|hero| hero.burned_party),
            after: std::array::from_fn(|place| fight.heroes.get(place).map(Hero::leaving).unwrap_or_default()),
        }
    }
}

/// Speeds with their places; equals keep their order.
fn fastest_first(speeds: impl Iterator<Item = i32>) -> Vec<(i32, usize)> {
    odds::sorted_by_key(speeds.zip(0..).collect(), |&(speed, _)| std::cmp::Reverse(speed))
}

impl Fight<'_> {
    fn winner(&self) -> Option<bool> {
        if !self.heroes.iter().any(Hero::can_fight) { Some(false) } else { self.foes.is_empty().then_some(true) }
    }

    fn is_stalemate(&self) -> bool {
        !(0..self.heroes.len()).any(|place| self.hero_threatens(place))
            && !(0..self.foes.len()).any(|rank| self.monster_threatens(rank))
    }

    fn round(&mut self, mut heroes: &[(i32, usize)], mut foes: &[(i32, usize)]) {
        self.note(Event::Round);
        let handicap = self.dice.roll(7) - self.dice.roll(7);
        while self.winner().is_none() {
            if !self.heroes.iter().any(|hero| hero.in_melee && hero.stands()) {
                for hero in &mut self.heroes {
                    hero.in_melee = true;
                }
            }
            match (heroes.first(), foes.first()) {
                (Some(&(speed, place)), foe) if foe.is_none_or(|foe| speed + handicap >= foe.0) => {
                    heroes = &heroes[1..];
                    self.hero_turn(place);
                }
                (_, Some(&(_, id))) => {
                    foes = &foes[1..];
                    if let Some(rank) = self.foes.iter().position(|foe| foe.id == id) {
                        self.monster_turn(rank);
                    }
                }
                _ => return self.between_rounds(),
            }
            self.foes.retain(|foe| foe.hp > 0);
        }
    }

    fn between_rounds(&mut self) {
        let (battle, rules) = (self.battle, self.battle.rules);
        for rank in 0..self.foes.len() {
            let foe = &mut self.foes[rank];
            let (monster, before) = (&battle.monsters[foe.id], foe.hp);
            if foe.conditions.any() && self.dice.passes(rules.monster_will_save(monster.level)) {
                foe.conditions.lose_worst();
            }
            if monster.regenerates && before < foe.rolled_hp {
                foe.hp = rules.regenerated(before, monster.base_hp, foe.rolled_hp);
                self.note(Event::Regenerates { hp: self.foes[rank].hp });
            }
        }
        let eager = |foe: &Foe| battle.monsters[foe.id].advances && foe.conditions.may_advance();
        if let Some(rank) = (self.front..self.foes.len()).find(|&rank| eager(&self.foes[rank])) {
            let foe = self.foes.remove(rank);
            self.foes.insert(0, foe);
        }
    }
}
