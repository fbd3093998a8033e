//! Everything about a duel but the two sides' HP, and the moves between such states.

use super::sides::Duel;
use crate::character::Reach;
use crate::combat::ability::{Ability, Affliction, Effect};
use crate::combat::attack::Attack;
use crate::party::spells::PartySpells;
use odds::{Distribution, Mass, Pace};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    uses: i32,
    spells: PartySpells,
    blind: bool,
    asleep: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// An index into the list of stances.
    Stance(usize),
    Defeat,
    /// The monster is gone; the character wins if still standing.
    Exploded,
}

/// One way that the monster's turn can go, with the chance of each damage.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub next: Next,
    pub damage: Mass,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stance {
    state: State,
    /// The character's damage in a round.
    pub strike: Rc<Distribution>,
    pub moves: Vec<Move>,
    /// For an ability whose damage follows the monster's HP: where it leads unhurt and hurt.
    breath: Option<[Next; 2]>,
}

impl Stance {
    pub fn follows_monster_hp(&self) -> bool {
        self.breath.is_some()
    }

    /// Whether nothing the monster does can ever change anything again.
    pub fn is_safe(&self, its_index: usize) -> bool {
        self.breath.is_none()
            && self.moves.iter().all(|step| step.next == Next::Stance(its_index) && step.damage.end() <= 1)
    }

    /// The moves besides `moves`, from a monster with `hp` left.
    pub fn breath_moves(&self, duel: Duel, hp: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        if let Some((ability, nexts)) = duel.monster.ability.zip(self.breath) {
            add_ability_damage(&mut moves, duel, ability, hp, self.state, nexts);
        }
        moves
    }
}

fn add(moves: &mut Vec<Move>, next: Next, damage: usize, weight: f64) {
    if weight > 0.0 {
        match moves.iter_mut().find(|step| step.next == next) {
            Some(step) => step.damage.add_at(damage, weight),
            None => moves.push(Move { next, damage: Mass::at(damage, weight) }),
        }
    }
}

fn add_ability_damage(moves: &mut Vec<Move>, duel: Duel, ability: &Ability, hp: usize, state: State, nexts: [Next; 2]) {
    if let Some(damage) =
        ability.damage(duel.monster.level, &Distribution::constant(hp), duel.character, state.spells, duel.rules)
    {
        for (damage, weight) in damage.iter() {
            add(moves, nexts[usize::from(damage > 0)], damage, weight * duel.monster.ability_chance.value());
        }
    }
}

struct Builder<'a> {
    duel: Duel<'a>,
    states: Vec<State>,
    /// Many stances share an attack.
    attacks: Vec<(Attack, Rc<Distribution>)>,
}

/// Every stance that the duel can reach. It starts in the first.
pub async fn all(duel: Duel<'_>, pace: &Pace) -> Vec<Stance> {
    let uses = duel.monster.usable_ability().map_or(0, |_| duel.monster.uses);
    let start = State { uses, spells: duel.spells, blind: false, asleep: false };
    let mut builder = Builder { duel, states: vec![start], attacks: Vec::new() };
    let mut stances = Vec::new();
    while let Some(&state) = builder.states.get(stances.len()) {
        let stance = builder.stance(state);
        pace.spend(stance.moves.iter().map(|step| 100 * step.damage.len()).sum()).await;
        stances.push(stance);
    }
    stances
}

impl Builder<'_> {
    fn next(&mut self, state: State) -> Next {
        Next::Stance(self.states.iter().position(|&known| known == state).unwrap_or_else(|| {
            self.states.push(state);
            self.states.len() - 1
        }))
    }

    fn afflicted(&mut self, state: State, affliction: Affliction) -> Next {
        match affliction {
            Affliction::Harmless | Affliction::Poisoned | Affliction::Diseased => self.next(state),
            Affliction::Blinded => self.next(State { blind: true, ..state }),
            Affliction::Asleep => self.next(State { asleep: true, ..state }),
            Affliction::Paralyzed | Affliction::Unconscious | Affliction::Destroyed => Next::Defeat,
        }
    }

    /// Damage beyond what could matter is cut, to keep the moves short.
    fn damage(&mut self, attack: Attack, most: i32) -> Rc<Distribution> {
        if let Some((_, damage)) = self.attacks.iter().find(|(known, _)| *known == attack) {
            return Rc::clone(damage);
        }
        let damage = Rc::new(attack.damage().map(&|damage| damage.min(most as usize)));
        self.attacks.push((attack, Rc::clone(&damage)));
        damage
    }

    fn stance(&mut self, state: State) -> Stance {
        let Duel { character, monster, rules, .. } = self.duel;
        let most = character.hp.max(monster.base_hp + crate::combat::monster::HP_DIE);
        let strike =
            self.damage(Attack::by_character(character, monster, Reach::Melee, false, state.spells, rules), most);
        let strike = if state.asleep { Rc::new(Distribution::constant(0)) } else { strike };
        let mut stance = Stance { state, strike, moves: Vec::new(), breath: None };
        let ability = monster.ability.filter(|_| state.uses > 0);
        if let Some(ability) = ability {
            self.add_ability(&mut stance, ability);
        }
        let melee_share = ability.map_or(1.0, |_| (!monster.ability_chance).value());
        let melee = self.damage(
            Attack::by_monster(monster, character, Reach::Melee, state.blind || state.asleep, state.spells, rules),
            most,
        );
        self.add_melee(&mut stance, &melee, melee_share);
        stance
    }

    fn add_melee(&mut self, stance: &mut Stance, melee: &Distribution, share: f64) {
        let (unhurt, awake) = (self.next(stance.state), State { asleep: false, ..stance.state });
        let hurt = self.next(awake);
        let touch = self.duel.monster.touch.map(|touch| {
            (
                touch.lands(self.duel.character, self.duel.rules),
                self.afflicted(awake, touch.affliction),
                touch.extra_damage,
            )
        });
        for (damage, weight) in melee.iter() {
            let weight = weight * share;
            match touch {
                _ if damage == 0 => add(&mut stance.moves, unhurt, 0, weight),
                None => add(&mut stance.moves, hurt, damage, weight),
                Some((lands, touched, extra)) => {
                    add(&mut stance.moves, hurt, damage, weight * (!lands).value());
                    add(
                        &mut stance.moves,
                        touched,
                        if touched == Next::Defeat { 0 } else { damage + extra },
                        weight * lands.value(),
                    );
                }
            }
        }
    }

    fn add_ability(&mut self, stance: &mut Stance, ability: &Ability) {
        let (duel, spent) = (self.duel, State { uses: stance.state.uses - 1, ..stance.state });
        let landed = match ability.effect {
            Effect::Damage(damage) => {
                let nexts = match ability.kills_its_user() {
                    true => [Next::Exploded; 2],
                    false => [self.next(spent), self.next(State { asleep: false, ..spent })],
                };
                if damage.uses_hp() {
                    stance.breath = Some(nexts);
                } else {
                    add_ability_damage(&mut stance.moves, duel, ability, 0, stance.state, nexts);
                }
                return;
            }
            Effect::Afflict(affliction) => self.afflicted(spent, affliction),
            Effect::Curse => {
                self.next(State { spells: PartySpells { curses: spent.spells.curses + 1, ..spent.spells }, ..spent })
            }
            Effect::Dispel | Effect::MagicDrain => self.next(State { spells: spent.spells.dispelled(), ..spent }),
        };
        let (used, lands) = (duel.monster.ability_chance, ability.checks(duel.character, duel.rules).lands());
        add(&mut stance.moves, landed, 0, used.and(lands).value());
        if !lands.is_certain() {
            let failed = self.next(spent);
            add(&mut stance.moves, failed, 0, used.and(!lands).value());
        }
    }
}
