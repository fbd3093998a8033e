//! After a change of class or level: buttons that offer HP and gear to match. Nothing changes until one is pressed.

use super::character::{DEFENCES, EQUIPMENT, FAMILY, MAIN};
use super::gear::{self, GEAR};
use super::rule_set;
use super::stats::{self, HP, JUST_CHANGED};
use engine::input::{Control, Editor, Field, Group, Input, Optional, Widget};
use engine::text::ToSay;
use engine::{Inputs, Link, Say, fields, say, text};
use mm1::character::{Character, Weapon};
use mm1::items::{ITEMS, Item, Slot};

pub static OFFER: Optional<()> = {
    let editor = Editor { check: |_| Ok(String::new()), controls, edit, ..Editor::PLAIN };
    Input::custom("offer", text!("To match the class and level"), editor, |_| Ok(()), "")
        .written("form only: offers `hp` and `gear`")
        .remembers(&[JUST_CHANGED])
        .optional()
};

pub const GROUP: Group = Group::new(OFFER.field.label, fields![OFFER]).family(FAMILY);

fn character(link: &Link) -> Character {
    stats::read(&Inputs::so_far(&[MAIN, EQUIPMENT, DEFENCES], link))
}

/// Each slot that holds something which the class may not use, and what to hold there instead.
fn swaps(link: &Link, character: &Character) -> Vec<(Slot, Option<&'static Item>)> {
    let (class, rules) = (character.class, rule_set::chosen(link));
    let worn = GEAR.peek(link).unwrap_or_default();
    let barred = worn.iter().filter(|item| item.slot != Slot::Accessory && !item.suits(class, rules));
    let mut barred: Vec<(Slot, f64)> = barred.map(|item| (item.slot, item.strength())).collect();
    // A weapon that is only typed is barred if none that the class may use has its dice.
    let has_dice = |item: &Item| item.slot == Slot::Melee && item.weapon == character.melee;
    let is_legal =
        character.melee == Weapon::BARE_HANDS || ITEMS.iter().any(|item| has_dice(item) && item.suits(class, rules));
    if !is_legal && worn.iter().all(|item| item.slot != Slot::Melee) {
        barred.push((Slot::Melee, character.melee.mean()));
    }
    barred.into_iter().map(|(slot, strength)| (slot, Item::stand_in(slot, class, strength, rules))).collect()
}

fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let Some(hp_is_old) = stats::just_changed(link) else { return Vec::new() };
    let character = character(link);
    let typical = character.typical_hp(rule_set::chosen(link)).min(stats::MAX_HP);
    let hp = (hp_is_old && typical != character.hp).then(|| ("hp".to_owned(), say!("Set typical HP: {0}", typical)));
    let swap = |(slot, item): (Slot, Option<&Item>)| {
        let label = item.map_or(say!("Take off: {0}", gear::slot_name(slot)), |item| {
            say!("Take a legal one: {0}", item.name.to_say())
        });
        (gear::slot_key(slot), label)
    };
    let offers: Vec<(String, Say)> = hp.into_iter().chain(swaps(link, &character).into_iter().map(swap)).collect();
    offers.iter().map(|(key, label)| field.part(key, label, Widget::Button, "")).collect()
}

fn edit(_: &Field, link: &mut Link, key: &str, _: &str) {
    let character = character(link);
    if key == "hp" {
        link.put(&HP, character.typical_hp(rule_set::chosen(link)).min(stats::MAX_HP));
    } else if let Some((_, item)) = swaps(link, &character).into_iter().find(|(slot, _)| gear::slot_key(*slot) == key) {
        gear::edit(&GEAR, link, key, &item.map_or(String::new(), |item| item.index.to_string()));
    }
}
