//! Weapons, armor and accessories.

use super::{Class, Weapon};
use crate::attribute::Attribute;
use crate::checks::Resistance;
use crate::rules::Rules;
use odds::table::Table;
use std::sync::LazyLock;

/// Where an item is held or worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Melee,
    Missile,
    Armor,
    Shield,
    Accessory,
}

/// What an item raises while it is worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Raised {
    Ac,
    Thievery,
    Attribute(Attribute),
    Resistance(Resistance),
}

/// A weapon, a piece of armor or an accessory.
#[derive(Debug)]
pub struct Item {
    pub index: i32,
    pub name: &'static str,
    pub slot: Slot,
    pub two_handed: bool,
    /// What the game's list says. The plain Battle Axe lists 0 and rolls d2.
    pub listed_damage: i32,
    pub weapon: Weapon,
    pub ac: i32,
    /// The classes' initials.
    classes: &'static str,
    pub cursed: bool,
    /// In gold.
    pub cost: i32,
    /// What wearing it raises, and by how much.
    pub equip_bonus: (&'static str, i32),
}

pub static ITEMS: LazyLock<Vec<Item>> = LazyLock::new(|| {
    let slot = |kind| match kind {
        "one_handed" | "two_handed" => Some(Slot::Melee),
        "missile" => Some(Slot::Missile),
        "armor" => Some(Slot::Armor),
        "shield" => Some(Slot::Shield),
        "accessory" => Some(Slot::Accessory),
        _ => None,
    };
    Table::new("items", include_str!("../../data/items.tsv")).read_built_in(|record| {
        Ok(Item {
            index: record.whole("index")?,
            name: record.text("name")?,
            slot: record.with("kind", slot)?,
            two_handed: record.text("kind")? == "two_handed",
            listed_damage: record.whole("listed_damage")?,
            weapon: Weapon { die: record.whole("die")?, bonus: record.whole("bonus")? },
            ac: record.whole("ac")?,
            classes: record.text("classes")?,
            cursed: record.flag("cursed")?,
            cost: record.whole("cost")?,
            equip_bonus: (record.text("equip_bonus")?, record.whole("equip_value")?),
        })
    })
});

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Item {
    pub fn find(index: i32) -> Option<&'static Self> {
        ITEMS.iter().find(|item| item.index == index)
    }

    pub fn suits(&self, class: Class, rules: Rules) -> bool {
        let barred = class == Class::Sorcerer && self.name.contains("Club") && !rules.sorcerer_may_use_club();
        let initial = match class {
            Class::Knight => 'k',
            Class::Paladin => 'p',
            Class::Archer => 'a',
            Class::Cleric => 'c',
            Class::Sorcerer => 's',
            Class::Robber => 'r',
        };
        self.classes.contains(initial) && !barred
    }

    /// A weapon's mean damage, or what armor adds to AC.
    pub fn strength(&self) -> f64 {
        if self.weapon.die > 0 { self.weapon.mean() } else { f64::from(self.ac) }
    }

    /// The strongest item for a slot that the class may use and that is no stronger than `most`. Of equals, the cheapest.
    pub fn stand_in(slot: Slot, class: Class, most: f64, rules: Rules) -> Option<&'static Self> {
        let fits =
            |item: &&Self| item.slot == slot && !item.cursed && item.suits(class, rules) && item.strength() <= most;
        // A plain item: a magic one would be a gift.
        let plain = ITEMS
            .iter()
            .filter(fits)
            .filter(|item| item.weapon.bonus == 0 && item.equip_bonus.0.is_empty() && !item.name.contains('+'));
        plain.max_by(|one, other| one.strength().total_cmp(&other.strength()).then(other.cost.cmp(&one.cost)))
    }

    /// [`Self::equip_bonus`], unless it is nothing that a fight or a lock uses.
    pub fn raises(&self) -> Option<(Raised, i32)> {
        let (key, amount) = self.equip_bonus;
        let raised = match key {
            "ac" => Raised::Ac,
            "thievery" => Raised::Thievery,
            "intellect" => Raised::Attribute(Attribute::Intellect),
            "might" => Raised::Attribute(Attribute::Might),
            "personality" => Raised::Attribute(Attribute::Personality),
            "endurance" => Raised::Attribute(Attribute::Endurance),
            "speed" => Raised::Attribute(Attribute::Speed),
            "accuracy" => Raised::Attribute(Attribute::Accuracy),
            "luck" => Raised::Attribute(Attribute::Luck),
            _ => Raised::Resistance(Resistance::from_table(key.strip_suffix("_resistance")?)?),
        };
        Some((raised, amount))
    }
}
