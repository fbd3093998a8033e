//! The heroes that the app makes up, and how any hero takes another class or level.

use super::hero::Hero;
use super::value::MARCHING_ORDER;
use engine::{Say, say};
use mm1::attribute::Attribute;
use mm1::character::items::{ITEMS, Item, Slot};
use mm1::character::{Character, Class, Weapon};
use mm1::rules::Rules;

/// Makes up a hero of a class and a level.
type Maker = fn(Class, i32, Rules) -> Hero;

impl Hero {
    /// Fair attributes, typical HP, and a plain weapon and armor that the class may use.
    pub fn typical(class: Class, level: i32, rules: Rules) -> Self {
        const ATTRIBUTE: i32 = 14;
        const STRENGTH_OF_GEAR: f64 = 5.0;
        let mut hero = Self::of(&Character { level, attributes: [ATTRIBUTE; 7], ..Character::recruit(class) });
        for slot in [Slot::Melee, Slot::Armor] {
            hero.wear(slot, Item::stand_in(slot, class, STRENGTH_OF_GEAR, rules));
        }
        Self { hp: hero.typical_hp(rules), ..hero }
    }

    /// The same, but strong where the class needs it, and in the best gear that costs no more than its training.
    pub fn seasoned(class: Class, level: i32, rules: Rules) -> Self {
        const PRIME: i32 = 17;
        let mut hero = Self::typical(class, level, rules);
        let prime = match class {
            Class::Knight | Class::Paladin => Attribute::Might,
            Class::Archer => Attribute::Accuracy,
            Class::Cleric => Attribute::Personality,
            Class::Sorcerer => Attribute::Intellect,
            Class::Robber => Attribute::Speed,
        };
        hero.attributes[prime as usize] = PRIME;
        hero.take_off(|_| true);
        // Training stops getting dearer at level 8, and treasure does not.
        let budget = class.training_cost(level) * (level - 7).max(1);
        for slot in [Slot::Melee, Slot::Missile, Slot::Armor, Slot::Shield] {
            let fits = |item: &&Item| item.slot == slot && !item.cursed && !item.two_handed && item.suits(class, rules);
            let affordable = ITEMS.iter().filter(fits).filter(|item| item.cost <= budget && item.strength() > 0.0);
            let best = affordable
                .max_by(|one, other| one.strength().total_cmp(&other.strength()).then(other.cost.cmp(&one.cost)));
            hero.wear(slot, best);
        }
        hero
    }

    /// One [seasoned](Self::seasoned) hero of each class.
    pub fn typical_party(level: i32, rules: Rules) -> Vec<Self> {
        MARCHING_ORDER.map(|class| Self::seasoned(class, level, rules)).into()
    }

    /// Fresh from the inn, with a club.
    pub fn novice(class: Class) -> Self {
        let (attribute, value, hp) = match class {
            Class::Knight => (Attribute::Might, 16, 13),
            Class::Paladin => (Attribute::Might, 15, 11),
            Class::Archer => (Attribute::Accuracy, 16, 10),
            Class::Cleric => (Attribute::Personality, 15, 8),
            Class::Sorcerer => (Attribute::Intellect, 17, 6),
            Class::Robber => (Attribute::Speed, 15, 8),
        };
        let mut hero = Self::of(&Character::recruit(class));
        hero.attributes[attribute as usize] = value;
        hero.hp = hp;
        hero.armor = i32::from(class == Class::Knight);
        hero.melee = Weapon { die: 3, bonus: 0 };
        hero.missile_die = Some(if class == Class::Archer { 4 } else { 0 });
        hero.missile_bonus = None;
        hero
    }

    /// The same person, with the same orders, and the numbers of `model`.
    fn modelled_on(&self, model: Self) -> Self {
        let Self { purse, tactic, spell, heal_below, .. } = *self;
        Self { name: self.name.clone(), purse, tactic, spell, heal_below, ..model }
    }

    /// What would give this hero's very numbers, under either rule set.
    fn maker(&self) -> Option<Maker> {
        let makers: [Maker; 2] = [Self::typical, Self::seasoned];
        makers.into_iter().find(|make| {
            [Rules::DOS, Rules::GUIDE]
                .into_iter()
                .any(|rules| *self == self.modelled_on(make(self.class, self.level, rules)))
        })
    }

    /// Whether the player has neither named it nor changed a number of it, so that replacing it loses nothing.
    pub fn is_stock(&self) -> bool {
        let is_made_up = self.maker().is_some() || *self == self.modelled_on(Self::novice(self.class));
        self.name.is_empty() && (is_made_up || *self == Self::default())
    }

    /// A typical hero stays typical, and so does typical HP. Any other keeps its numbers.
    pub fn grow(&mut self, class: Class, level: i32, rules: Rules) -> Say {
        if (class, level) == (self.class, self.level) {
            return Say::Nothing;
        }
        self.spell.take_if(|spell| class.school() != Some(spell.school));
        if let Some(make) = self.maker() {
            *self = self.modelled_on(make(class, level, rules));
            return say!("With typical attributes, HP and gear.");
        }
        let had_typical_hp = self.hp == self.typical_hp(rules);
        let had_saved_skills = self.spell_points.or(self.max_spell_points).or(self.thievery).is_some();
        let is_new_class = class != self.class;
        (self.class, self.level) = (class, level);
        if had_typical_hp {
            self.hp = self.typical_hp(rules);
        }
        // A knight's 0 spell points would leave a sorcerer nothing to cast.
        if is_new_class && had_saved_skills {
            (self.spell_points, self.max_spell_points, self.thievery) = (None, None, None);
            return say!("Spell points and thievery now follow the class.");
        }
        Say::Nothing
    }
}
