//! `gear`: items picked from the tables. Picking one changes the typed numbers, which alone decide the results.

use super::rule_set;
use super::stats::{self, ARMOR, BONUS, CLASS, DIE, MISSILE_BONUS, MISSILE_DIE, THIEVERY};
use crate::dice::dice;
use engine::input::number::quoted;
use engine::input::{Choice, Control, Editor, Field, Input, Value, Widget, entries, joined};
use engine::text::ToSay;
use engine::{Inputs, Link, Say, Text, formula, row, say, text};
use mm1::character::Weapon;
use mm1::items::{ITEMS, Item, Raised, Slot};

const MAX_ITEMS: usize = 12;
const SLOTS: [(Slot, Text); 5] = [
    (Slot::Melee, text!("Weapon")),
    (Slot::Missile, text!("Missile weapon")),
    (Slot::Armor, text!(mm1: "Armor")),
    (Slot::Shield, text!("Shield")),
    (Slot::Accessory, text!("Add an accessory")),
];

pub static GEAR: Input<Vec<&Item>> = {
    let editor = Editor {
        check: |text| parse(text).map(|_| entries(text).join(",")),
        controls,
        edit,
        choices,
        describe: |text| Say::list(", ", listed(text).iter().map(|item| item.name.to_say()).collect()),
    };
    Input::custom("gear", text!(mm1: "Gear"), editor, parse, "").written("up to 12 item indices")
};

fn find(index: &str) -> Option<&'static Item> {
    Item::find(index.parse().ok()?)
}

fn parse(text: &str) -> Result<Vec<&'static Item>, Say> {
    let list = entries(text);
    if list.len() > MAX_ITEMS {
        return Err(say!("list at most {0}.", MAX_ITEMS));
    }
    let unknown = |index| say!("there is no item “{0}”. Choose from the lists.", quoted(index));
    list.into_iter().map(|index| find(index).ok_or_else(|| unknown(index))).collect()
}

/// The items that can be made out in a list that may be wrong.
fn listed(text: &str) -> Vec<&'static Item> {
    entries(text).into_iter().take(MAX_ITEMS).filter_map(find).collect()
}

pub fn has_tools(inputs: &Inputs) -> bool {
    inputs.get(&GEAR).iter().any(|item| matches!(item.raises(), Some((Raised::Thievery, _))))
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

fn detail(item: &Item) -> Say {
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

fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let worn = listed(link.value(field));
    let picker = |(index, &(slot, label)): (usize, &(Slot, Text))| {
        let held = worn.iter().find(|item| item.slot == slot && slot != Slot::Accessory);
        let name = held.map_or(say!("Choose…"), |item| item.name.to_say());
        field
            .part(&index.to_string(), &label, Widget::Pick(name), "")
            .hinted(held.map_or(Say::Nothing, |item| detail(item)))
    };
    let mut controls: Vec<Control> = SLOTS.iter().enumerate().map(picker).collect();
    for (place, item) in worn.iter().enumerate().filter(|(_, item)| item.slot == Slot::Accessory) {
        controls
            .push(field.part(&format!("off{place}"), &item.name, Widget::Entry(Vec::new()), "").hinted(detail(item)));
    }
    controls
}

fn slot_of(key: &str) -> Option<Slot> {
    SLOTS.get(key.parse::<usize>().ok()?).map(|(slot, _)| *slot)
}

fn choices(link: &Link, key: &str) -> Vec<Choice> {
    let rules = rule_set::chosen(link);
    let suits = |item: &Item| CLASS.peek(link).is_none_or(|class| item.suits(class, rules));
    let usable = ITEMS.iter().filter(|item| Some(item.slot) == slot_of(key) && suits(item));
    [Choice::new(&"", &text!("Nothing"), Say::Nothing)]
        .into_iter()
        .chain(usable.map(|item| Choice::new(&item.index, &item.name, detail(item))))
        .collect()
}

fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    let before = listed(link.value(field));
    let new = find(text);
    let slot = slot_of(key);
    let clashes = |one: &Item, other: &Item| one.two_handed && other.slot == Slot::Shield;
    let replaced = |place: usize, item: &Item| {
        key == format!("off{place}")
            || (Some(item.slot) == slot && item.slot != Slot::Accessory)
            || new.is_some_and(|new| clashes(new, item) || clashes(item, new))
    };
    let after: Vec<&Item> = before
        .iter()
        .enumerate()
        .filter(|(place, item)| !replaced(*place, item))
        .map(|(_, item)| *item)
        .chain(new)
        .collect();
    for (items, sign) in [(&before, -1), (&after, 1)] {
        for (field, amount) in items.iter().filter_map(|item| raised(item)) {
            if let Ok(Value::Number(value)) = field.read(link.value(field)) {
                link.put(field, value as i32 + sign * amount);
            }
        }
    }
    let held = |items: &[&'static Item], slot| items.iter().copied().find(|item| item.slot == slot);
    let changed = |own| {
        slot == Some(own) || held(&before, own).map(|item| item.index) != held(&after, own).map(|item| item.index)
    };
    for (own, die, bonus, empty) in [
        (Slot::Melee, &DIE.field, &BONUS.field, Weapon::BARE_HANDS),
        (Slot::Missile, &MISSILE_DIE.field, &MISSILE_BONUS.field, Weapon::NONE),
    ] {
        if changed(own) {
            let weapon = held(&after, own).map_or(empty, |item| item.weapon);
            link.put(die, weapon.die);
            link.put(bonus, weapon.bonus);
        }
    }
    if changed(Slot::Armor) || changed(Slot::Shield) {
        let ac = |item: &&Item| item.ac + if let Some((Raised::Ac, amount)) = item.raises() { amount } else { 0 };
        link.put(&ARMOR, after.iter().map(ac).sum());
    }
    link.set(field.name, &joined(after.iter().map(|item| item.index)));
}
