//! `items`, `enchant` and `armor_enchant`: one picker for each slot.

use crate::catalogue;
use crate::names::word;
use engine::input::number::Range;
use engine::input::{Choice, Control, Editor, Field, Input, Problem, Widget, entries, joined};
use engine::text::ToSay;
use engine::{Inputs, Link, Say, formula, row, say, text};
use lineage2::build::{Gear, GearFault};
use lineage2::catalogue::{GRADES, Slot};

const ENCHANT_RANGE: Range = Range::whole(0, 65535);
/// The pickers' grade filter.
const GRADE: &str = "_grade";
const PLACES: [&str; 13] = [
    "weapon",
    "shield",
    "head",
    "chest",
    "legs",
    "gloves",
    "feet",
    "underwear",
    "necklace",
    "earring",
    "earring",
    "ring",
    "ring",
];

pub static ITEMS: Input<Gear> = {
    let editor =
        Editor { check: |text| wear(text).map(|_| entries(text).join(",")), controls, edit, choices, describe };
    Input::custom("items", text!("Items"), editor, wear, "").written("item ids").remembers(&[GRADE])
};

/// The two enchants are edited beside their items.
const BESIDE_ITEMS: Editor = Editor { controls: |_, _| Vec::new(), ..Editor::PLAIN };

pub static ENCHANT: Input<i32> = {
    let editor = Editor { check: |text| level(text).map(|level| level.to_string()), ..BESIDE_ITEMS };
    Input::custom("enchant", text!("Weapon enchant"), editor, level, "0").written("0 to 65535")
};
pub static ARMOR_ENCHANT: Input<Vec<i32>> = {
    let editor = Editor { check: |text| levels(text).map(joined), ..BESIDE_ITEMS };
    Input::custom("armor_enchant", text!("Armor enchant"), editor, levels, "")
        .written("one level for each armor piece or jewel, in the order of `items`; the shield may be left out")
};

fn level(text: &str) -> Result<i32, Say> {
    ENCHANT_RANGE.read(text).map(|level| level as i32)
}

fn levels(list: &str) -> Result<Vec<i32>, Say> {
    entries(list).into_iter().map(|typed| if typed.is_empty() { Ok(0) } else { level(typed) }).collect()
}

fn describe(list: &str) -> Say {
    Say::list(", ", entries(list).into_iter().filter_map(item).map(|(name, _)| name.to_say()).collect())
}

/// A list of enchant levels that is one short leaves out the shield.
fn skips_shield(levels: usize, pieces: usize) -> bool {
    levels + 1 == pieces
}

/// An item's name and the place where it goes.
fn item(id: &str) -> Option<(&'static str, &'static str)> {
    let catalogue = catalogue::get();
    let id = id.parse().ok()?;
    let place = |slot: Slot| if slot == Slot::FullArmor { "chest" } else { slot.key() };
    catalogue
        .weapon(id)
        .map(|weapon| (weapon.name, "weapon"))
        .or_else(|| catalogue.armor(id).map(|piece| (piece.name, place(piece.slot))))
}

fn wear(list: &str) -> Result<Gear, Say> {
    let mut gear = Gear::default();
    for id in entries(list) {
        gear.wear(id.parse().map_err(|_| catalogue::unknown(id))?, catalogue::get()).map_err(|fault| match fault {
            GearFault::Unknown(_) => catalogue::unknown(id),
            GearFault::Clash(worn, new) => say!("{0} and {1} need the same slot. Take one off.", worn, new),
            GearFault::ShieldWithTwoHands(shield, weapon) => {
                say!("{0} cannot be held with {1}, which takes both hands.", shield, weapon)
            }
        })?;
    }
    Ok(gear)
}

/// One item of the list, as text that may still be wrong.
#[derive(Clone)]
struct Worn {
    id: String,
    place: &'static str,
    enchant: String,
}

/// A link may leave the shield out of `armor_enchant`, or stop short.
fn worn(link: &Link) -> Vec<Worn> {
    let items = entries(link.value(&ITEMS)).into_iter().take(2 * PLACES.len());
    let mut all: Vec<Worn> = items
        .map(|id| Worn { id: id.to_owned(), place: item(id).map_or("", |(_, place)| place), enchant: "0".into() })
        .collect();
    let levels = entries(link.value(&ARMOR_ENCHANT));
    let skips_shield = skips_shield(levels.len(), all.iter().filter(|worn| worn.place != "weapon").count());
    let pieces = all.iter_mut().filter(|worn| worn.place != "weapon" && !(skips_shield && worn.place == "shield"));
    pieces.zip(levels).for_each(|(worn, level)| level.clone_into(&mut worn.enchant));
    all
}

/// Which of `worn` is in picker number `place`.
fn occupant(worn: &[Worn], place: usize) -> Option<usize> {
    let earlier = PLACES[..place].iter().filter(|other| **other == PLACES[place]).count();
    (0..worn.len()).filter(|&index| worn[index].place == PLACES[place]).nth(earlier)
}

fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let grades =
        [(String::new(), say!("Any"))].into_iter().chain(GRADES.map(|grade| (grade.to_owned(), grade.to_say())));
    let mut controls = vec![
        field.part("grade", &text!("List only grade"), Widget::Select(grades.collect()), link.text(GRADE)).wide(),
        field.part("set", &text!("Armor set"), Widget::Pick(say!("Put on a set…")), ""),
    ];
    let worn = worn(link);
    for (place, key) in PLACES.into_iter().enumerate() {
        let held = occupant(&worn, place).map(|index| &worn[index]);
        let name = held.and_then(|held| item(&held.id)).map_or(say!("Nothing"), |(name, _)| name.to_say());
        controls.push(field.part(&place.to_string(), &word(key), Widget::Pick(name), "").spanning(if held.is_some() {
            4
        } else {
            6
        }));
        if let Some(held) = held {
            let level = if key == "weapon" { link.value(&ENCHANT) } else { &held.enchant };
            controls.push(
                field.part(&format!("e{place}"), &text!("Enchant"), Widget::Number(ENCHANT_RANGE), level).spanning(2),
            );
        }
    }
    controls
}

fn choices(link: &Link, key: &str) -> Vec<Choice> {
    let catalogue = catalogue::get();
    let listed = |grade: usize| [GRADES[grade], ""].contains(&link.text(GRADE));
    let Some(&place) = key.parse().ok().and_then(|place: usize| PLACES.get(place)) else {
        let sets = catalogue.sets.iter().filter_map(|set| Some((set, catalogue.armor(set.pieces[0])?)));
        return sets
            .filter(|(_, chest)| listed(chest.grade))
            .map(|(set, chest)| {
                Choice::new(&set.name, &set.name, formula!("{0} · {1}", GRADES[chest.grade], word(chest.kind)))
            })
            .collect();
    };
    let mut choices = vec![Choice::new(&"", &text!("Nothing"), Say::Nothing)];
    for weapon in catalogue.weapons.iter().filter(|weapon| place == "weapon" && listed(weapon.grade)) {
        let detail = formula!(
            "{0} · {1} · {2}/{3}",
            GRADES[weapon.grade],
            word(weapon.kind),
            weapon.stats.patk,
            weapon.stats.matk
        );
        choices.push(Choice::new(&weapon.id, &weapon.name, detail));
    }
    for piece in catalogue.armor.iter().filter(|piece| {
        listed(piece.grade) && (piece.slot.key() == place || (place == "chest" && piece.slot == Slot::FullArmor))
    }) {
        let kind = if piece.kind.is_empty() { Say::Nothing } else { word(piece.kind) };
        let defence = if piece.slot.is_jewel() { piece.mdef } else { piece.pdef + piece.shield_def };
        choices.push(Choice::new(
            &piece.id,
            &piece.name,
            Say::list(
                " · ",
                row![GRADES[piece.grade], kind, word("fullarmor").only_if(piece.slot == Slot::FullArmor), defence],
            ),
        ));
    }
    choices
}

/// Takes off whatever the new item leaves no room for, as the game does.
fn put_on(worn: &mut Vec<Worn>, id: &str, replaced: Option<usize>) {
    let old = replaced.map(|index| worn.remove(index));
    if let Some((_, place)) = item(id) {
        worn.retain(|other| other.place.is_empty() || wear(&[&other.id, id].join(",")).is_ok());
        let enchant = old.map_or("0".into(), |old| old.enchant);
        worn.insert(replaced.unwrap_or(worn.len()).min(worn.len()), Worn { id: id.to_owned(), place, enchant });
    }
}

fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    let mut worn = worn(link);
    let place = key.trim_start_matches('e').parse().ok().filter(|&place: &usize| place < PLACES.len());
    match (key, place.and_then(|place| occupant(&worn, place))) {
        ("grade", _) => return link.set(GRADE, text),
        ("e0", _) => return link.set(ENCHANT.name, text),
        ("set", _) => {
            let pieces = catalogue::get().sets.iter().filter(|set| set.name == text).flat_map(|set| &set.pieces);
            pieces.for_each(|id| put_on(&mut worn, &id.to_string(), None));
        }
        (_, Some(index)) if key.starts_with('e') => worn[index].enchant = text.replace(',', "."),
        (_, replaced) => put_on(&mut worn, text, replaced),
    }
    let levels: Vec<&str> =
        worn.iter().filter(|worn| worn.place != "weapon").map(|worn| worn.enchant.as_str()).collect();
    link.set(
        ARMOR_ENCHANT.name,
        &if levels.iter().all(|level| *level == "0") { String::new() } else { levels.join(",") },
    );
    link.set(field.name, &worn.iter().map(|worn| worn.id.as_str()).collect::<Vec<_>>().join(","));
}

pub fn read(inputs: &Inputs) -> Result<Gear, Problem> {
    let mut gear = Gear { enchant: inputs.get(&ENCHANT), ..inputs.get(&ITEMS) };
    let levels = inputs.get(&ARMOR_ENCHANT);
    if levels.len() > gear.armor.len() {
        return Err(ARMOR_ENCHANT.problem(say!(
            "it lists {0} levels, but the armor pieces and jewels number {1}.",
            levels.len(),
            gear.armor.len()
        )));
    }
    let skips_shield = skips_shield(levels.len(), gear.armor.len());
    let enchanted = gear.armor.iter_mut().filter(|(piece, _)| !(skips_shield && piece.slot == Slot::Shield));
    enchanted.zip(levels).for_each(|((_, own), level)| *own = level);
    Ok(gear)
}
