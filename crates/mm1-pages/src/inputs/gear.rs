//! `gear`: items picked from the tables. Picking one changes the typed numbers, which alone decide the results.

use super::rule_set;
use super::stats::{self, ARMOR, BONUS, CLASS, DIE, MISSILE_BONUS, MISSILE_DIE, THIEVERY};
use crate::dice::dice;
use engine::input::number::quoted;
use engine::input::{Choice, Control, Editor, Field, Input, Kind, Value, Widget, entries, joined};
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
    Input::custom("gear", text!(mm1: "Gear"), editor, parse, "").written("up to 12 item indices").gauged()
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
        let typed = |numbers: Say, shown: bool| if shown { say!("As typed: {0}", numbers) } else { say!("Nothing") };
        let [die, bonus, armor] = [&DIE, &BONUS, &ARMOR].map(|input| input.peek(link).unwrap_or(0));
        let missile = MISSILE_DIE.peek(link).unwrap_or(0);
        let empty = match slot {
            Slot::Accessory => say!("Choose…"),
            Slot::Melee => typed(dice(1, die, bonus), Weapon { die, bonus } != Weapon::BARE_HANDS),
            Slot::Missile => typed(dice(1, missile, MISSILE_BONUS.peek(link).unwrap_or(bonus)), missile > 0),
            Slot::Armor => typed(say!("AC {0}", armor), armor != total(&worn, &ARMOR)),
            Slot::Shield => say!("Nothing"),
        };
        let name = held.map_or(empty, |item| item.name.to_say());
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

/// The key of a slot's picker.
pub fn slot_key(slot: Slot) -> String {
    SLOTS.iter().position(|(own, _)| *own == slot).unwrap_or(0).to_string()
}

pub fn slot_name(slot: Slot) -> Say {
    SLOTS.iter().find(|(own, _)| *own == slot).map_or(Say::Nothing, |(_, name)| Say::Text(*name))
}

fn slot_of(key: &str) -> Option<Slot> {
    SLOTS.get(key.parse::<usize>().ok()?).map(|(slot, _)| *slot)
}

fn choices(link: &Link, key: &str) -> Vec<Choice> {
    let rules = rule_set::chosen(link);
    let suits = |item: &Item| CLASS.peek(link).is_none_or(|class| item.suits(class, rules));
    let worn = listed(link.value(&GEAR));
    let usable = ITEMS.iter().filter(|item| Some(item.slot) == slot_of(key) && suits(item) && !is_second(item, &worn));
    let described = |item: &Item| {
        let lost = worn.iter().find(|held| clash(item, held)).map(|held| say!("takes off {0}", held.name));
        Say::list(" · ", row![detail(item), say!("{0} gold", item.cost), lost.unwrap_or_default()])
    };
    [Choice::new(&"", &text!("Nothing"), Say::Nothing)]
        .into_iter()
        .chain(usable.map(|item| Choice::new(&item.index, &item.name, described(item)).priced(item.cost)))
        .collect()
}

/// A shield and a two-handed weapon.
fn clash(one: &Item, other: &Item) -> bool {
    (one.two_handed && other.slot == Slot::Shield) || (other.two_handed && one.slot == Slot::Shield)
}

fn is_second(item: &Item, worn: &[&Item]) -> bool {
    item.slot == Slot::Accessory && worn.iter().any(|held| held.index == item.index)
}

/// What the items add to one input.
fn total(items: &[&Item], field: &Field) -> i32 {
    let bonuses = items.iter().filter_map(|item| raised(item)).filter(|(own, _)| own.name == field.name);
    let worn = items.iter().map(|item| if field.name == ARMOR.name { item.ac } else { 0 });
    bonuses.map(|(_, amount)| amount).chain(worn).sum()
}

/// Moves each typed number by what the change of gear adds or takes, within its range.
fn adjust(link: &mut Link, before: &[&Item], after: &[&Item]) {
    let mut fields = vec![&ARMOR.field];
    for (field, _) in before.iter().chain(after).filter_map(|item| raised(item)) {
        if fields.iter().all(|own| own.name != field.name) {
            fields.push(field);
        }
    }
    for field in fields {
        let change = total(after, field) - total(before, field);
        if let (Ok(Value::Number(value)), Kind::Number(range)) = (field.read(link.value(field)), field.kind)
            && change != 0
        {
            link.put(field, (value + f64::from(change)).clamp(range.min, range.max) as i32);
        }
    }
}

pub fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    let before = listed(link.value(field));
    let new = find(text).filter(|item| !is_second(item, &before));
    let slot = slot_of(key);

    let replaced = |place: usize, item: &Item| {
        key == format!("off{place}")
            || (Some(item.slot) == slot && item.slot != Slot::Accessory)
            || new.is_some_and(|new| clash(new, item))
    };
    let after: Vec<&Item> = before
        .iter()
        .enumerate()
        .filter(|(place, item)| !replaced(*place, item))
        .map(|(_, item)| *item)
        .chain(new)
        .collect();
    adjust(link, &before, &after);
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
    // Until armor is picked, the typed AC stands for it.
    if held(&before, Slot::Armor).is_none() && held(&after, Slot::Armor).is_some() {
        link.put(&ARMOR, total(&after, &ARMOR));
    }
    link.set(field.name, &joined(after.iter().map(|item| item.index)));
}
