//! Weapon attacks, by a character or a monster.

use super::monster::Monster;
use crate::attribute::Attribute;
use crate::character::{Character, Class, Reach};
use crate::party::spells::PartySpells;
use crate::rules::Rules;
use odds::{Chance, Dice, Distribution};

/// The terms of a character's attack modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    /// For class and level.
    pub training: i32,
    pub weapon: i32,
    pub accuracy: i32,
    pub bless: i32,
    /// Against a monster that cannot move. Added after the floor that the DOS game puts under the rest.
    pub helpless: i32,
}

impl Aim {
    pub fn new(character: &Character, reach: Reach, helpless: bool, spells: PartySpells, rules: Rules) -> Self {
        Self {
            training: character.class.attack_share(character.level),
            weapon: character.weapon(reach).bonus,
            accuracy: character.bonus(Attribute::Accuracy, rules),
            bless: i32::from(spells.bless),
            helpless: if helpless { 4 } else { 0 },
        }
    }

    pub fn modifier(self, rules: Rules) -> i32 {
        rules.total(self.training + self.weapon + self.accuracy + self.bless) + self.helpless
    }
}

/// The terms of a monster's attack modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MonsterAim {
    pub per_level: i32,
    pub level: i32,
    pub base: i32,
    /// Curses, and a character who cannot see or move.
    pub situation: i32,
}

impl MonsterAim {
    pub fn new(monster: &Monster, exposed: bool, spells: PartySpells) -> Self {
        Self { per_level: 2, level: monster.level, base: 4, situation: spells.curses + if exposed { 5 } else { 0 } }
    }

    pub fn modifier(self) -> i32 {
        self.per_level * self.level + self.base + self.situation
    }
}

/// One action: `count` attacks, rolled separately and summed.
///
/// ```
/// use mm1::character::{Character, Reach};
/// use mm1::combat::{attack::Attack, monster::Entry};
/// use mm1::{party::spells::PartySpells, rules::Rules};
///
/// let goblin = Entry::find(5).unwrap().monster(Rules::DOS);
/// let knight = Character::recruit(mm1::character::Class::Knight);
/// let attack = Attack::by_character(&knight, &goblin, Reach::Melee, false, PartySpells::default(), Rules::DOS);
/// assert_eq!((attack.count, attack.damage().max()), (1, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub count: i32,
    pub modifier: i32,
    pub target_ac: i32,
    pub die: i32,
    pub damage_modifier: i32,
    /// The target needs a magic weapon, and this is none.
    pub harmless: bool,
    shields: PartySpells,
    rules: Rules,
}

impl Attack {
    pub fn by_character(
        character: &Character,
        monster: &Monster,
        reach: Reach,
        helpless: bool,
        spells: PartySpells,
        rules: Rules,
    ) -> Self {
        let level = character.level;
        let shoots = reach == Reach::Missile;
        let weapon = character.weapon(reach);
        let attacks = character.class.attacks(level);
        let aim = Aim::new(character, reach, helpless, spells, rules);
        let archery = if shoots && character.class == Class::Archer { (level + 1) / 2 } else { 0 };
        Self {
            count: if shoots { rules.shots(attacks) } else { attacks },
            modifier: aim.modifier(rules),
            target_ac: monster.ac + spells.curses,
            die: weapon.die,
            damage_modifier: rules.total(weapon.bonus + character.bonus(Attribute::Might, rules) + aim.bless) + archery,
            harmless: monster.needs_magic_weapon && weapon.bonus == 0,
            shields: PartySpells::default(),
            rules,
        }
    }

    /// `exposed` is a paralysed, sleeping or blind character.
    pub fn by_monster(
        monster: &Monster,
        character: &Character,
        reach: Reach,
        exposed: bool,
        spells: PartySpells,
        rules: Rules,
    ) -> Self {
        let shoots = reach == Reach::Missile;
        Self {
            count: if shoots { 1 } else { monster.attacks },
            modifier: MonsterAim::new(monster, exposed, spells).modifier(),
            target_ac: character.ac(rules) + spells.ac(),
            die: if shoots { monster.missile_max_damage } else { monster.max_damage },
            damage_modifier: spells.curses,
            harmless: false,
            shields: PartySpells { shield: spells.shield && shoots, ..spells },
            rules,
        }
    }

    /// One attack's roll, immunity aside.
    pub fn hit(&self) -> Chance {
        Chance::ratio((1..=20).filter(|&d20| self.rules.hits(d20, self.modifier, self.target_ac)).count() as i32, 20)
    }

    /// Whether any roll of it does damage.
    pub fn can_hurt(&self) -> bool {
        !self.hit().is_never() && self.dealt(self.count as usize * self.hit_damage(self.die)) > 0
    }

    fn hit_damage(&self, roll: i32) -> usize {
        if self.harmless { 0 } else { (roll + self.damage_modifier).max(0) as usize }
    }

    fn dealt(&self, sum: usize) -> usize {
        self.shields.shielded(self.rules.action_damage(sum)).saturating_sub(if self.shields.shield { 8 } else { 0 })
    }

    pub fn damage(&self) -> Distribution {
        let hit = Distribution::die(self.die as usize).map(&|roll| self.hit_damage(roll as i32));
        Distribution::either(self.hit(), &hit, &Distribution::constant(0))
            .times(self.count as usize)
            .map(&|sum| self.dealt(sum))
    }

    /// Near enough to the mean damage to choose a weapon by, and far quicker.
    pub fn rough_mean(&self) -> f64 {
        let each = (f64::from(self.die + 1) / 2.0 + f64::from(self.damage_modifier)).max(0.0);
        if self.harmless { 0.0 } else { f64::from(self.count) * self.hit().value() * each }
    }

    /// Whether two attacks have the same distribution of damage, whatever rules they came from.
    pub fn deals_like(&self, other: &Self) -> bool {
        self.terms() == other.terms()
    }

    /// Everything that the distribution of damage follows from.
    pub(crate) fn terms(&self) -> impl PartialEq + use<> {
        let most = self.rules.action_damage(self.count as usize * self.hit_damage(self.die));
        (self.count, self.hit(), self.die, self.damage_modifier, self.harmless, self.shields, most)
    }

    /// The hits and the damage of one rolled action.
    pub fn roll(&self, dice: &mut Dice) -> (i32, usize) {
        let (mut hits, mut sum) = (0, 0);
        for _ in 0..self.count {
            if self.rules.hits(dice.roll(20), self.modifier, self.target_ac) {
                hits += 1;
                sum += self.hit_damage(dice.roll(self.die));
            }
        }
        (hits, self.dealt(sum))
    }
}
