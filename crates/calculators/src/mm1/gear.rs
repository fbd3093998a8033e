//! `gear`: items picked from the tables. Picking one changes the typed numbers, which alone decide the results.

use super::hero::{self, ARMOR, ATTRIBUTES, BONUS, DIE, MISSILE_BONUS, MISSILE_DIE, RESISTANCES, THIEVERY};
use super::rulesets;
use crate::input::number::quoted;
use crate::input::{Choice, Control, Editor, Field, Kind, Widget, entries};
use crate::text::{ToSay, formula, row};
use crate::{Link, Report, Say, Text, say, text};
use mm1::character::Weapon;
use mm1::items::{ITEMS, Item, Slot};

const MAX_ITEMS: usize = 12;
const SLOTS: [(Slot, Text); 5] = [
    (Slot::Melee, text!("Weapon", "Оружие")),
    (Slot::Missile, text!("Missile weapon", "Стрелковое оружие")),
    (Slot::Armor, text!("Armor", "Доспех")),
    (Slot::Shield, text!("Shield", "Щит")),
    (Slot::Accessory, text!("Add an accessory", "Добавить аксессуар")),
];

pub static GEAR: Field = Field::new(
    "gear",
    text!("Gear", "Снаряжение"),
    Kind::Custom(Editor {
        check: |text| match entries(text) {
            list if list.len() > MAX_ITEMS => Err(say!("list at most {0}.", "не больше {0}.", MAX_ITEMS)),
            list => match list.iter().find(|index| find(index).is_none()) {
                Some(wrong) => Err(say!(
                    "there is no item “{0}”. Choose from the lists.",
                    "предмета «{0}» нет. Выберите из списков.",
                    quoted(wrong)
                )),
                None => Ok(list.join(",")),
            },
        },
        controls,
        edit,
        choices,
        describe: |text| {
            Say::list(", ", entries(text).into_iter().filter_map(find).map(|item| item.name.to_say()).collect())
        },
    }),
    "",
);

fn find(index: &str) -> Option<&'static Item> {
    Item::find(index.parse().ok()?)
}

fn worn(link: &Link) -> Vec<&'static Item> {
    entries(link.value(&GEAR)).into_iter().take(MAX_ITEMS).filter_map(find).collect()
}

pub fn has_tools(link: &Link) -> bool {
    worn(link).iter().any(|item| item.equip_bonus.0 == THIEVERY.name)
}

/// The input that an item's equip bonus raises.
fn raised(item: &Item) -> Option<&'static Field> {
    let key = item.equip_bonus.0;
    let resisted = |field: &&Field| key.strip_suffix("_resistance") == Some(&field.name["res_".len()..]);
    (key == "ac")
        .then_some(&ARMOR)
        .or_else(|| ATTRIBUTES.iter().chain([&THIEVERY]).find(|field| field.name == key))
        .or_else(|| RESISTANCES.iter().find(resisted))
}

fn detail(item: &Item) -> Say {
    let weapon = matches!(item.slot, Slot::Melee | Slot::Missile);
    Say::list(
        " · ",
        row![
            hero::dice(1, item.weapon.die, item.weapon.bonus).only_if(weapon),
            say!("the game lists {0} damage", "в игре указан урон {0}", item.listed_damage)
                .only_if(item.listed_damage != item.weapon.die),
            say!("two-handed", "двуручное").only_if(item.two_handed),
            say!("AC {0}", "КБ {0}", item.ac).only_if(matches!(item.slot, Slot::Armor | Slot::Shield)),
            raised(item).map_or(Say::Nothing, |field| formula!("{0} +{1}", field.label, item.equip_bonus.1)),
            say!("cursed", "проклят").only_if(item.cursed),
        ],
    )
}

fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let worn = worn(link);
    let picker = |(index, &(slot, label)): (usize, &(Slot, Text))| {
        let held = worn.iter().find(|item| item.slot == slot && slot != Slot::Accessory);
        let name = held.map_or(say!("Choose…", "Выберите…"), |item| item.name.to_say());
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
    let usable = ITEMS
        .iter()
        .filter(|item| Some(item.slot) == slot_of(key) && item.suits(hero::class(link), rulesets::read(link)));
    [Choice::new(&"", &text!("Nothing", "Ничего"), Say::Nothing)]
        .into_iter()
        .chain(usable.map(|item| Choice::new(&item.index, &item.name, detail(item))))
        .collect()
}

fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    let (before, new, slot) = (worn(link), find(text), slot_of(key));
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
        for item in items {
            if let Some((field, value)) = raised(item).and_then(|field| Some((field, link.optional(field)?))) {
                link.put(field, value as i32 + sign * item.equip_bonus.1);
            }
        }
    }
    let held = |items: &[&'static Item], slot| items.iter().copied().find(|item| item.slot == slot);
    let changed = |own| {
        slot == Some(own) || held(&before, own).map(|item| item.index) != held(&after, own).map(|item| item.index)
    };
    for (own, die, bonus, empty) in [
        (Slot::Melee, &DIE, &BONUS, Weapon::BARE_HANDS),
        (Slot::Missile, &MISSILE_DIE, &MISSILE_BONUS, Weapon { die: 0, bonus: 0 }),
    ] {
        if changed(own) {
            let weapon = held(&after, own).map_or(empty, |item| item.weapon);
            link.put(die, weapon.die);
            link.put(bonus, weapon.bonus);
        }
    }
    if changed(Slot::Armor) || changed(Slot::Shield) {
        link.put(
            &ARMOR,
            after.iter().map(|item| item.ac + if item.equip_bonus.0 == "ac" { item.equip_bonus.1 } else { 0 }).sum(),
        );
    }
    link.set(field.name, &after.iter().map(|item| item.index.to_string()).collect::<Vec<_>>().join(","));
}

pub fn notices(inputs: &Link, report: &mut Report) {
    let (class, rules) = (hero::class(inputs), rulesets::read(inputs));
    for item in worn(inputs) {
        let allowed_elsewhere = say!(
            " The other rule set allows it: {0}.",
            " Другой набор правил это разрешает: {0}.",
            rulesets::label(rules.other())
        )
        .only_if(item.suits(class, rules.other()));
        report.warn(
            say!(
                "This class may not use {0}. Its numbers are counted anyway.{1}",
                "Этому классу недоступен предмет {0}. Его числа всё равно учтены.{1}",
                item.name,
                allowed_elsewhere
            )
            .only_if(!item.suits(class, rules)),
        );
        report.warn(
            say!(
                "{0} is listed with {1} damage, but the game rolls d{2} for it.",
                "У {0} указан урон {1}, но игра бросает за него d{2}.",
                item.name,
                item.listed_damage,
                item.weapon.die
            )
            .only_if(item.listed_damage != item.weapon.die),
        );
    }
}
