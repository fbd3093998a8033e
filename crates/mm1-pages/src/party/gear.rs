//! `gear`: items picked from the tables. Picking one changes a hero's numbers, which alone decide the results.

use super::hero::{Hero, MAX_ITEMS, clash};
use super::stats::{self, ARMOR, THIEVERY, of_hero};
use crate::dice::dice;
use engine::input::number::quoted;
use engine::input::{Choice, Control, Field, Input, Optional, Spelling, Widget, entries, joined};
use engine::text::ToSay;
use engine::{Say, Text, formula, row, say, text};
use leptos::prelude::*;
use mm1::character::items::{ITEMS, Item, Raised, Slot};
use mm1::rules::Rules;
use ui::{Boxes, Component};

pub const SLOTS: [(Slot, Text); 5] = [
    (Slot::Melee, text!("Weapon")),
    (Slot::Missile, text!("Missile weapon")),
    (Slot::Armor, text!(mm1: "Armor")),
    (Slot::Shield, text!("Shield")),
    (Slot::Accessory, text!("Add an accessory")),
];

pub static GEAR: Input<Vec<&Item>> = {
    let spelling = Spelling {
        read: |text, _| parse(text),
        write: |items| joined(items.iter().map(|item| item.index)),
        describe: |items, _| Say::list(", ", items.iter().map(|item| item.name.to_say()).collect()),
    };
    Input::spelled("gear", text!(mm1: "Gear"), spelling, "").written("up to 12 item indices").at(of_hero!(gear))
};

/// An item that the character page compares with what the character has.
pub static TRIED: Optional<&Item> = {
    let spelling = Spelling {
        read: |index, _| item(index),
        write: |item| item.index.to_string(),
        describe: |item, _| item.name.to_say(),
    };
    Input::spelled("try_item", text!("Item to try"), spelling, "")
        .written("item index")
        .optional()
        .passing()
        .drawn_by(&Component(tried_item))
};

/// A line with a button that ends the trial.
fn tried_item() -> AnyView {
    let boxes = Boxes::of_question();
    let tried = boxes.watch(|inputs| inputs.get(&TRIED));
    let line = move |item: &'static Item| {
        let control =
            move || Control::new("try_item/off", &say!("What if: {0}", item.name), Widget::Entry(Vec::new()), "");
        boxes.control(control, |inputs, _| {
            inputs.set(&TRIED, None);
            Ok(Say::Nothing)
        })
    };
    (move || tried.get().map(line)).into_any()
}

fn item(index: &str) -> Result<&'static Item, Say> {
    find(index).ok_or_else(|| say!("there is no item “{0}”. Choose from the lists.", quoted(index)))
}

pub fn find(index: &str) -> Option<&'static Item> {
    Item::find(index.parse().ok()?)
}

fn parse(text: &str) -> Result<Vec<&'static Item>, Say> {
    let list = entries(text);
    if list.len() > MAX_ITEMS {
        return Err(say!("list at most {0}.", MAX_ITEMS));
    }
    list.into_iter().map(item).collect()
}

/// The input that an item's equip bonus raises, and by how much.
fn raised(item: &Item) -> Option<(&'static Field, i32)> {
    let (raised, amount) = item.raises()?;
    let field = match raised {
        Raised::Ac => &ARMOR.field,
        Raised::Thievery => &THIEVERY.field,
        Raised::Attribute(attribute) => &stats::attribute(attribute).field,
        Raised::Resistance(resistance) => &stats::resistance(resistance)?.field,
    };
    Some((field, amount))
}

pub fn detail(item: &Item) -> Say {
    let weapon = matches!(item.slot, Slot::Melee | Slot::Missile);
    Say::list(
        " · ",
        row![
            dice(1, item.weapon.die, item.weapon.bonus).only_if(weapon),
            say!("the game lists {0} damage", item.listed_damage).only_if(item.listed_damage != item.weapon.die),
            say!("two-handed").only_if(item.two_handed),
            say!("AC {0}", item.ac).only_if(matches!(item.slot, Slot::Armor | Slot::Shield)),
            raised(item).map_or(Say::Nothing, |(field, amount)| formula!("{0} +{1}", field.label, amount)),
            say!("cursed").only_if(item.cursed),
        ],
    )
}

pub fn slot_name(slot: Slot) -> Say {
    SLOTS.iter().find(|(listed, _)| *listed == slot).map_or(Say::Nothing, |(_, name)| Say::Text(*name))
}

pub fn choices(hero: &Hero, slot: Slot, rules: Rules) -> Vec<Choice> {
    let is_second = |item: &Item| slot == Slot::Accessory && hero.gear.contains(&item);
    let usable = ITEMS.iter().filter(|item| item.slot == slot && item.suits(hero.class, rules) && !is_second(item));
    let described = |item: &Item| {
        let lost = hero.gear.iter().find(|held| clash(item, held)).map(|held| say!("takes off {0}", held.name));
        Say::list(" · ", row![detail(item), say!("{0} gold", item.cost), lost.unwrap_or_default()])
    };
    [Choice::new(&"", &text!("Nothing"), Say::Nothing)]
        .into_iter()
        .chain(usable.map(|item| Choice::new(&item.index, &item.name, described(item)).priced(item.cost)))
        .collect()
}
