//! Weapons, armor and accessories.

use crate::character::{Class, Weapon};
use crate::rules::Rules;
use odds::table::{Row, rows};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Melee,
    Missile,
    Armor,
    Shield,
    Accessory,
}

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
    /// What wearing it raises, and by how much.
    pub equip_bonus: (&'static str, i32),
}

pub static ITEMS: LazyLock<Vec<Item>> = LazyLock::new(|| {
    let read = |mut row: Row<'static>| {
        let (index, name, kind) = (row.whole(), row.text(), row.text());
        Item {
            index,
            name,
            slot: match kind {
                "missile" => Slot::Missile,
                "armor" => Slot::Armor,
                "shield" => Slot::Shield,
                "accessory" => Slot::Accessory,
                _ => Slot::Melee,
            },
            two_handed: kind == "two_handed",
            listed_damage: row.whole(),
            weapon: Weapon { die: row.whole(), bonus: row.whole() },
            ac: row.whole(),
            classes: row.text(),
            cursed: row.flag(),
            equip_bonus: (row.text(), row.whole()),
        }
    };
    rows(include_str!("../data/items.tsv")).map(read).collect()
});

impl Item {
    pub fn find(index: i32) -> Option<&'static Self> {
        ITEMS.iter().find(|item| item.index == index)
    }

    pub fn suits(&self, class: Class, rules: Rules) -> bool {
        let barred = class == Class::Sorcerer && self.name.contains("Club") && !rules.sorcerer_may_use_club();
        self.classes.contains(['k', 'p', 'a', 'c', 's', 'r'][class as usize]) && !barred
    }
}
