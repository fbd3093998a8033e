//! `items`, `enchant` and `armor_enchant`: one picker for each slot.

use super::{catalogue, word};
use crate::input::number::Range;
use crate::input::{Choice, Control, Editor, Field, Kind, Problem, Widget, entries};
use crate::text::{ToSay, formula, row};
use crate::{Link, Say, say, text};
use lineage2::build::{Gear, GearFault};
use lineage2::catalogue::{GRADES, Slot};

const ENCHANT_RANGE: Range = Range::whole(0, 65535);
/// The pickers' grade filter. Never written to a link.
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

pub static ITEMS: Field = Field::new(
    "items",
    text!("Items", "Предметы"),
    Kind::Custom(Editor {
        check: |text| wear(text).map(|_| entries(text).join(",")),
        controls,
        edit,
        choices,
        describe: |text| {
            Say::list(", ", entries(text).into_iter().filter_map(item).map(|(name, _)| name.to_say()).collect())
        },
    }),
    "",
);

/// These two are edited beside their items.
const BESIDE_ITEMS: Editor = Editor { controls: |_, _| Vec::new(), ..Editor::PLAIN };
pub static ENCHANT: Field = Field::new(
    "enchant",
    text!("Weapon enchant", "Заточка оружия"),
    Kind::Custom(Editor { check: |text| ENCHANT_RANGE.read(text).map(|level| level.to_string()), ..BESIDE_ITEMS }),
    "0",
);
pub static ARMOR_ENCHANT: Field = Field::new(
    "armor_enchant",
    text!("Armor enchant", "Заточка брони"),
    Kind::Custom(Editor {
        check: |text| {
            let level = |typed: &str| {
                if typed.is_empty() {
                    Ok("0".to_owned())
                } else {
                    ENCHANT_RANGE.read(typed).map(|level| level.to_string())
                }
            };
            Ok(entries(text).into_iter().map(level).collect::<Result<Vec<_>, _>>()?.join(","))
        },
        ..BESIDE_ITEMS
    }),
    "",
);

/// An item's name and the place where it goes.
fn item(id: &str) -> Option<(&'static str, &'static str)> {
    let (catalogue, id) = (catalogue::get(), id.parse().ok()?);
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
            GearFault::Clash(worn, new) => say!(
                "{0} and {1} need the same slot. Take one off.",
                "{0} и {1} занимают один слот. Снимите один из предметов.",
                worn,
                new
            ),
            GearFault::ShieldWithTwoHands(shield, weapon) => say!(
                "{0} cannot be held with {1}, which takes both hands.",
                "{0} нельзя держать вместе с {1}: это оружие занимает обе руки.",
                shield,
                weapon
            ),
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
    let skips_shield = levels.len() + 1 == all.iter().filter(|worn| worn.place != "weapon").count();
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
    let grades = [(String::new(), say!("Any", "Любой"))]
        .into_iter()
        .chain(GRADES.map(|grade| (grade.to_owned(), grade.to_say())));
    let mut controls = vec![
        field
            .part(
                "grade",
                &text!("List only grade", "Показывать ранг"),
                Widget::Select(grades.collect()),
                link.text(GRADE),
            )
            .wide(),
        field.part(
            "set",
            &text!("Armor set", "Комплект брони"),
            Widget::Pick(say!("Put on a set…", "Надеть комплект…")),
            "",
        ),
    ];
    let worn = worn(link);
    for (place, key) in PLACES.into_iter().enumerate() {
        let held = occupant(&worn, place).map(|index| &worn[index]);
        let name =
            held.and_then(|held| item(&held.id)).map_or(say!("Nothing", "Ничего"), |(name, _)| name.to_say());
        controls.push(field.part(&place.to_string(), &word(key), Widget::Pick(name), "").spanning(if held.is_some() {
            4
        } else {
            6
        }));
        if let Some(held) = held {
            let level = if place == 0 { link.value(&ENCHANT) } else { &held.enchant };
            controls.push(
                field
                    .part(&format!("e{place}"), &text!("Enchant", "Заточка"), Widget::Number(ENCHANT_RANGE), level)
                    .spanning(2),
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
    let mut choices = vec![Choice::new(&"", &text!("Nothing", "Ничего"), Say::Nothing)];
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

pub fn read(inputs: &Link) -> Result<Gear, Problem> {
    let mut gear =
        Gear { enchant: inputs.whole(&ENCHANT), ..wear(inputs.value(&ITEMS)).map_err(|cause| ITEMS.problem(cause))? };
    let levels = entries(inputs.value(&ARMOR_ENCHANT)).len();
    if levels > gear.armor.len() {
        return Err(ARMOR_ENCHANT.problem(say!(
            "it lists {0} levels, but the armor pieces and jewels number {1}.",
            "уровней в списке: {0}, а брони и бижутерии надето: {1}.",
            levels,
            gear.armor.len()
        )));
    }
    for ((_, level), worn) in gear.armor.iter_mut().zip(worn(inputs).iter().filter(|worn| worn.place != "weapon")) {
        *level = worn.enchant.parse().unwrap_or(0);
    }
    Ok(gear)
}
