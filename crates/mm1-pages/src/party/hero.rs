//! One character, with the numbers as the game's screen has them: gear is already counted in.

use crate::names::class_name;
use engine::{Say, say};
use mm1::character::ailment::Ailments;
use mm1::character::items::{ITEMS, Item, Raised, Slot};
use mm1::character::{Character, Class, Weapon};
use mm1::checks::Resistance;
use mm1::combat::spell::Spell;
use mm1::rules::Rules;

pub const MAX_HP: i32 = 5000;
pub const MAX_ITEMS: usize = 12;
pub const LEAST_ARMOR: i32 = -99;
pub const MAX_THIEVERY: i32 = 999;

/// What a member does in a fight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Melee,
    Shoot,
    Cast,
    Heal,
    /// Whichever suits the class.
    Auto,
}

#[derive(Clone, PartialEq)]
pub struct Hero {
    pub name: String,
    pub class: Class,
    pub level: i32,
    pub hp: i32,
    pub attributes: [i32; 7],
    /// In the order of [`Resistance::OF_CHARACTERS`].
    pub resistances: [i32; 8],
    pub armor: i32,
    pub melee: Weapon,
    /// Either is as in melee unless it is given.
    pub missile_die: Option<i32>,
    pub missile_bonus: Option<i32>,
    /// Full, and by level, unless they are given.
    pub spell_points: Option<i32>,
    pub thievery: Option<i32>,
    /// What a rest gives back, where that is more than there is now.
    pub max_hp: Option<i32>,
    pub max_spell_points: Option<i32>,
    /// Unless it is given, the character is at the start of the level.
    pub xp: Option<f64>,
    /// The gold that a roster gave it, which goes wherever it does.
    pub purse: f64,
    pub ailments: Ailments,
    pub gear: Vec<&'static Item>,
    pub tactic: Action,
    pub spell: Option<&'static Spell>,
    pub heal_below: i32,
}

impl Default for Hero {
    fn default() -> Self {
        Self {
            missile_die: None,
            missile_bonus: None,
            tactic: Action::Melee,
            ..Self::of(&Character::recruit(Class::Knight))
        }
    }
}

/// A shield and a two-handed weapon.
pub fn clash(one: &Item, other: &Item) -> bool {
    (one.two_handed && other.slot == Slot::Shield) || (other.two_handed && one.slot == Slot::Shield)
}

impl Hero {
    pub fn of(character: &Character) -> Self {
        let Character { class, level, hp, attributes, resistances, armor, melee, missile } = *character;
        Self {
            name: String::new(),
            class,
            level,
            hp,
            attributes,
            resistances,
            armor,
            melee,
            missile_die: Some(missile.die),
            missile_bonus: Some(missile.bonus),
            spell_points: None,
            thievery: None,
            max_hp: None,
            max_spell_points: None,
            xp: None,
            purse: 0.0,
            ailments: Ailments::default(),
            gear: Vec::new(),
            tactic: Action::Auto,
            spell: None,
            heal_below: 40,
        }
    }

    /// As the rules take it.
    pub fn character(&self) -> Character {
        let Self { class, level, hp, attributes, resistances, armor, melee, .. } = *self;
        let missile =
            Weapon { die: self.missile_die.unwrap_or(melee.die), bonus: self.missile_bonus.unwrap_or(melee.bonus) };
        Character { class, level, hp, attributes, resistances, armor, melee, missile }
    }

    pub fn rested(&self) -> Self {
        let spell_points = self.max_spell_points.max(self.spell_points);
        Self {
            hp: self.hp.max(self.max_hp.unwrap_or(0)),
            spell_points,
            ailments: self.ailments.after_rest(),
            ..self.clone()
        }
    }

    pub fn experience(&self) -> f64 {
        self.xp.unwrap_or(self.class.xp_at_start(self.level))
    }

    /// The living come first, and then the higher in level.
    pub fn standing(&self) -> (bool, i32) {
        (!self.ailments.is_lost(), self.level)
    }

    pub fn typical_hp(&self, rules: Rules) -> i32 {
        self.character().typical_hp(rules).clamp(1, MAX_HP)
    }

    /// The name, or else the class.
    pub fn title(&self) -> Say {
        if self.name.is_empty() { Say::Text(class_name(self.class)) } else { Say::Plain(self.name.clone()) }
    }

    pub fn introduce(&self) -> Say {
        let kind = say!("{0}, level {1}", class_name(self.class), self.level);
        if self.name.is_empty() { kind } else { self.title().aside(kind) }
    }

    pub fn held(&self, slot: Slot) -> Option<&'static Item> {
        self.gear.iter().copied().find(|item| item.slot == slot)
    }

    pub fn has_tools(&self) -> bool {
        self.gear.iter().any(|item| matches!(item.raises(), Some((Raised::Thievery, _))))
    }

    /// What the gear adds to the armor class.
    pub fn armor_from_gear(&self) -> i32 {
        self.gear
            .iter()
            .map(|item| item.ac + if let Some((Raised::Ac, bonus)) = item.raises() { bonus } else { 0 })
            .sum()
    }

    /// Moves each number by what an item gives, within its range. `sign` is −1 to take that back.
    fn count(&mut self, item: &Item, sign: i32) {
        let shift = |value: &mut i32, by: i32, least, most| *value = (*value + sign * by).clamp(least, most);
        shift(&mut self.armor, item.ac, LEAST_ARMOR, 255);
        match item.raises() {
            Some((Raised::Ac, by)) => shift(&mut self.armor, by, LEAST_ARMOR, 255),
            Some((Raised::Thievery, by)) => {
                if let Some(thievery) = &mut self.thievery {
                    shift(thievery, by, 0, MAX_THIEVERY);
                }
            }
            Some((Raised::Attribute(attribute), by)) => shift(&mut self.attributes[attribute as usize], by, 0, 255),
            Some((Raised::Resistance(resistance), by)) => {
                if let Some(place) = Resistance::OF_CHARACTERS.iter().position(|listed| *listed == resistance) {
                    shift(&mut self.resistances[place], by, 0, 255);
                }
            }
            None => {}
        }
    }

    fn arm(&mut self, slot: Slot, item: Option<&Item>) {
        let weapon = |empty| item.map_or(empty, |item| item.weapon);
        match slot {
            Slot::Melee => self.melee = weapon(Weapon::BARE_HANDS),
            Slot::Missile => {
                (self.missile_die, self.missile_bonus) =
                    (Some(weapon(Weapon::NONE).die), Some(weapon(Weapon::NONE).bonus))
            }
            _ => {}
        }
    }

    pub fn take_off(&mut self, unwanted: impl Fn(&Item) -> bool) {
        for item in self.gear.extract_if(.., |item| unwanted(item)).collect::<Vec<_>>() {
            self.count(item, -1);
            self.arm(item.slot, None);
        }
    }

    /// Puts an item, or nothing, in a slot. Accessories add up, but each counts once.
    pub fn wear(&mut self, slot: Slot, new: Option<&'static Item>) {
        let had_armor = self.held(Slot::Armor).is_some();
        self.take_off(|item| (item.slot == slot && slot != Slot::Accessory) || new.is_some_and(|new| clash(new, item)));
        let new = new.filter(|new| !self.gear.contains(new) && self.gear.len() < MAX_ITEMS);
        self.arm(slot, new);
        if let Some(item) = new {
            self.gear.push(item);
            self.count(item, 1);
        }
        // Until armor is picked, the typed AC stands for it.
        if !had_armor && self.held(Slot::Armor).is_some() {
            self.armor = self.armor_from_gear();
        }
    }

    /// Each slot that holds something which the class may not use, and what to hold there instead.
    pub fn swaps(&self, rules: Rules) -> Vec<(Slot, Option<&'static Item>)> {
        let barred = self.gear.iter().filter(|item| item.slot != Slot::Accessory && !item.suits(self.class, rules));
        let mut barred: Vec<(Slot, f64)> = barred.map(|item| (item.slot, item.strength())).collect();
        // A weapon that is only typed is barred if none that the class may use has its dice.
        let is_like =
            |item: &Item| item.slot == Slot::Melee && item.weapon == self.melee && item.suits(self.class, rules);
        if self.held(Slot::Melee).is_none() && self.melee != Weapon::BARE_HANDS && !ITEMS.iter().any(is_like) {
            barred.push((Slot::Melee, self.melee.mean()));
        }
        barred.into_iter().map(|(slot, strength)| (slot, Item::stand_in(slot, self.class, strength, rules))).collect()
    }
}
