//! A party against a group of monsters, played out with dice. With one on each side it is the duel, and shares
//! nothing with the duel's solver but the rules.

mod differences;
mod heroes;
mod monsters;
mod tactics;
mod tally;

use crate::ailment::{Ailment, Ailments};
use crate::attack::PartySpells;
use crate::character::{Attribute, Character};
use crate::monster::{Condition, Conditions, HP_DIE, Monster};
use crate::rules::Rules;
use crate::spell::Spell;
use odds::Dice;
pub use tactics::{Tactic, USUAL_HEALING, strongest_spell};
pub use tally::Tally;

pub const MAX_MEMBERS: usize = 6;
pub const MAX_MONSTERS: usize = 15;
/// Most fights are over sooner, and never pay for the test.
const ROUNDS_BETWEEN_STALEMATE_TESTS: usize = 10;

/// A character in the party.
#[derive(Clone, Debug)]
pub struct Member {
    pub character: Character,
    pub tactic: Tactic,
    pub spell_points: i32,
    /// How far below the character's HP the fight starts.
    pub wounds: i32,
    pub ailments: Ailments,
    /// Takes whichever weapon, and whichever attack spell, does most against the monsters at hand.
    pub adapts: bool,
}

impl Member {
    /// Unhurt, and keeping to the tactic.
    pub fn new(character: Character, tactic: Tactic, spell_points: i32) -> Self {
        Self { character, tactic, spell_points, wounds: 0, ailments: Ailments::default(), adapts: false }
    }

    /// Whether class, level, spell points and the place allow the first cast.
    pub fn can_cast(&self, spell: &Spell, ground: Ground) -> bool {
        spell.is_known_to(&self.character)
            && self.spell_points >= spell.cost(self.character.level)
            && (!spell.outdoors_only || ground == Ground::Outdoors)
    }
}

/// Where the fight is, which decides who is in melee.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Indoors, with a wall on each side.
    Corridor,
    /// Indoors, with none.
    Room,
    Outdoors,
}

/// Both sides, as a fight begins.
#[derive(Clone, Debug)]
pub struct Battle {
    pub members: Vec<Member>,
    pub monsters: Vec<Monster>,
    pub spells: PartySpells,
    pub ground: Ground,
    pub surprised: bool,
    pub rules: Rules,
}

/// How one rolled fight went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// `None` if it was still going at the limit.
    pub won: Option<bool>,
    pub rounds: usize,
    /// Neither side could touch the other any more, so the rounds up to the limit were not rolled.
    pub stalemate: bool,
    /// Out of the fight at its end: down, paralysed, stone or dead.
    pub fallen: [bool; MAX_MEMBERS],
    pub died: [bool; MAX_MEMBERS],
    /// Cast a spell that struck the party too.
    pub burned: [bool; MAX_MEMBERS],
    pub after: [State; MAX_MEMBERS],
}

/// What a character takes into the next fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub hp: i32,
    pub spell_points: i32,
    pub ailments: Ailments,
}

/// What a log records, enough to retell a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Round,
    Sleeps,
    Strikes { hits: i32, damage: usize, hp_left: i32 },
    IsStruck { hits: i32, damage: usize, hp_left: i32 },
    AbilityDamage { damage: usize, hp_left: i32 },
    AbilityEffect { landed: bool },
    Touched { hp_left: i32 },
    Regenerates { hp: i32 },
}

#[derive(Clone, Copy, Default)]
struct Hero {
    tactic: Tactic,
    /// What a healer casts while nobody needs a cure.
    spare_spell: Option<&'static Spell>,
    hp: i32,
    spell_points: i32,
    in_melee: bool,
    blind: bool,
    asleep: bool,
    paralyzed: bool,
    poisoned: bool,
    diseased: bool,
    dead: bool,
    burned_party: bool,
}

impl Hero {
    fn entering(member: &Member) -> Self {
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

    fn leaving(&self) -> State {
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

    fn stands(&self) -> bool {
        self.hp > 0
    }

    fn can_fight(&self) -> bool {
        self.stands() && !self.paralyzed
    }

    fn hurt(&mut self, damage: usize) {
        if damage > 0 {
            self.dead |= self.hp == 0;
            self.hp = (self.hp - damage as i32).max(0);
            self.asleep = false;
        }
    }
}

#[derive(Clone, Copy)]
struct Foe {
    /// Its place in the battle's list.
    id: usize,
    hp: i32,
    rolled_hp: i32,
    uses: i32,
    lost_ac: i32,
    conditions: Conditions,
}

struct Fight<'a> {
    battle: &'a Battle,
    dice: &'a mut Dice,
    log: Option<&'a mut Vec<Event>>,
    heroes: Vec<Hero>,
    /// The living, front first. The list closes up as they die.
    foes: Vec<Foe>,
    /// How many monsters are in melee.
    front: usize,
    spells: PartySpells,
    /// Where the monsters' rotation has got to.
    next_target: usize,
    turned_undead: bool,
}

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

    /// The monsters that no weapon which the party would use can hurt.
    pub fn immune(&self) -> impl Iterator<Item = &Monster> {
        let is_magic = |member: &Member| {
            let Character { melee, missile, .. } = member.character;
            melee.bonus != 0 || (member.tactic != Tactic::Melee && missile.die > 0 && missile.bonus != 0)
        };
        let unarmed = !self.members.iter().any(is_magic);
        self.monsters.iter().filter(move |monster| unarmed && monster.needs_magic_weapon)
    }

    pub fn fight(&self, dice: &mut Dice, most_rounds: usize, log: Option<&mut Vec<Event>>) -> Ending {
        let mut heroes: Vec<Hero> = Vec::with_capacity(MAX_MEMBERS);
        for (member, percent) in self.members.iter().zip(self.melee_percents()) {
            let open = heroes.len() < 4 || heroes[heroes.len() - 2].in_melee;
            let in_melee = open && dice.roll(100) <= percent;
            heroes.push(Hero {
                tactic: self.tactic_of(member),
                spare_spell: matches!(member.tactic, Tactic::Heal(_)).then(|| self.attack_spell(member)).flatten(),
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
    fn note(&mut self, event: Event) {
        if let Some(log) = &mut self.log {
            log.push(event);
        }
    }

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
                self.heroes.iter_mut().for_each(|hero| hero.in_melee = true);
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

impl Foe {
    fn hurt(&mut self, damage: usize) {
        if damage > 0 {
            self.hp = (self.hp - damage as i32).max(0);
            self.conditions.wake();
        }
    }

    fn is_mindless(&self) -> bool {
        self.conditions.has(Condition::Mindless)
    }
}
