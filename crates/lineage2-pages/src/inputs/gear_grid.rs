//! The controls of the gear: a tile and a picker for each slot, whole sets, and enchants.

use super::buffs::effect_in_words;
use super::gear::{ARMOR_ENCHANT, ENCHANT, ENCHANT_RANGE, ITEMS, item, skips_shield, wear};
use super::outfit;
use crate::catalogue;
use crate::names::word;
use engine::input::{Choice, Control, Field, Widget, entries};
use engine::text::ToSay;
use engine::{Link, Say, formula, row, say, text};
use lineage2::catalogue::{GRADES, JewelSet, SkillRef, Slot, Weapon};

/// The pickers' grade filter.
pub const GRADE: &str = "_grade";
/// While it is 1, each piece has an enchant box of its own.
pub const EACH: &str = "_each_enchant";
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

fn is_jewel(worn: &Worn) -> bool {
    ["necklace", "earring", "ring"].contains(&worn.place)
}

/// The armor, or the jewels.
fn of_kind(worn: &Worn, jewels: bool) -> bool {
    worn.place != "weapon" && is_jewel(worn) == jewels
}

/// The enchant that they all have, if they agree.
fn common_enchant(worn: &[Worn], jewels: bool) -> Option<&str> {
    let mut levels = worn.iter().filter(|worn| of_kind(worn, jewels)).map(|worn| worn.enchant.as_str());
    let first = levels.next().unwrap_or("0");
    levels.all(|level| level == first).then_some(first)
}

pub fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let worn = worn(link);
    let misfits = outfit::so_far(link).map_or(Vec::new(), |build| build.misfits());
    let enchant =
        |key: &str, label: &dyn ToSay, level: &str| field.part(key, label, Widget::Number(ENCHANT_RANGE), level);
    let tile = |place: usize| {
        let held = occupant(&worn, place).map(|index| &worn[index]);
        let is_whole_suit = |worn: &Worn| {
            worn.id
                .parse()
                .ok()
                .and_then(|id| catalogue::get().armor(id))
                .is_some_and(|piece| piece.slot == Slot::FullArmor)
        };
        let is_covered = PLACES[place] == "legs" && worn.iter().any(is_whole_suit);
        let empty = if is_covered { say!("Part of the chest piece") } else { say!("Nothing") };
        let name = held.and_then(|held| item(&held.id)).map_or(empty, |(name, _)| name.to_say());
        let remark = held.map_or(Say::Nothing, |held| outfit::remark(&misfits, &held.id));
        Control {
            idle: held.is_none(),
            ..field.part(&place.to_string(), &word(PLACES[place]), Widget::Pick(name), "").hinted(remark)
        }
    };
    let mut controls = vec![
        field.part("typical", &text!("Typical outfit"), Widget::Button, ""),
        field.part("empty", &text!("Start empty"), Widget::Button, ""),
        tile(0).spanning(4),
        enchant("e0", &text!("Enchant"), link.value(&ENCHANT)).spanning(2),
    ];
    let sets = [("set", "e_armor", text!("Armor set"), false), ("jewels", "e_jewels", text!("Jewel set"), true)];
    let agree = sets.iter().all(|(.., jewels)| common_enchant(&worn, *jewels).is_some());
    for (key, enchant_key, label, jewels) in sets {
        controls.push(field.part(key, &label, Widget::Pick(say!("Put on a set…")), "").spanning(4));
        let all = enchant(enchant_key, &text!("Enchant all"), common_enchant(&worn, jewels).unwrap_or(""));
        controls.push(all.spanning(2));
    }
    controls.extend((1..PLACES.len()).map(|place| tile(place).spanning(2)));
    let each = !agree || link.text(EACH) == "1";
    if agree {
        controls.push(field.part(
            "each",
            &text!("Enchant each piece by itself"),
            Widget::Check,
            if each { "1" } else { "0" },
        ));
    }
    for (place, index) in (1..PLACES.len()).filter(|_| each).filter_map(|place| Some((place, occupant(&worn, place)?)))
    {
        controls.push(enchant(&format!("e{place}"), &formula!("{0}, +", word(PLACES[place])), &worn[index].enchant));
    }
    let grades =
        [(String::new(), say!("Any"))].into_iter().chain(GRADES.map(|grade| (grade.to_owned(), grade.to_say())));
    controls.push(
        field.part("grade", &text!("List only grade"), Widget::Select(grades.collect()), link.text(GRADE)).wide(),
    );
    controls
}

/// What an item's or a set's skill does.
fn effects(skill: Option<SkillRef>) -> Say {
    let effects = skill.and_then(|skill| catalogue::get().rank(skill)).into_iter().flat_map(|(_, rank)| &rank.effects);
    Say::list(", ", effects.filter(|effect| !effect.target.key().starts_with("pvp_")).map(effect_in_words).collect())
}

/// A weapon's special ability, which is named after a dash.
fn ability(weapon: &Weapon) -> Say {
    match Say::list(", ", vec![effects(weapon.skill), effects(weapon.enchant4_skill)]) {
        Say::Nothing if weapon.name.contains(" - ") => say!("its ability is not modelled"),
        known => known.aside(say!("from +4").only_if(weapon.enchant4_skill.is_some())),
    }
}

pub fn choices(link: &Link, key: &str) -> Vec<Choice> {
    let catalogue = catalogue::get();
    let listed = |grade: usize| [GRADES[grade], ""].contains(&link.text(GRADE));
    if key == "jewels" {
        let grade = |set: &JewelSet| catalogue.armor(set.pieces[0]).map_or(0, |necklace| necklace.grade);
        let sets = odds::sorted_by_key(catalogue.jewel_sets.iter().filter(|set| listed(grade(set))).collect(), |set| {
            grade(set)
        });
        return sets.into_iter().map(|set| Choice::new(&set.name, &set.name, GRADES[grade(set)].to_say())).collect();
    }
    let Some(&place) = key.parse().ok().and_then(|place: usize| PLACES.get(place)) else {
        let sets = catalogue.sets.iter().filter_map(|set| Some((set, catalogue.armor(set.pieces[0])?)));
        return sets
            .filter(|(_, chest)| listed(chest.grade))
            .map(|(set, chest)| {
                Choice::new(
                    &set.name,
                    &set.name,
                    Say::list(" · ", row![GRADES[chest.grade], word(chest.kind), effects(Some((set.skill, 1)))]),
                )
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
        choices.push(Choice::new(&weapon.id, &weapon.name, Say::list(" · ", vec![detail, ability(weapon)])));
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
                row![
                    GRADES[piece.grade],
                    kind,
                    word("fullarmor").only_if(piece.slot == Slot::FullArmor),
                    defence,
                    effects(piece.skill)
                ],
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

pub fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    let mut worn = worn(link);
    let place = key.trim_start_matches('e').parse().ok().filter(|&place: &usize| place < PLACES.len());
    match (key, place.and_then(|place| occupant(&worn, place))) {
        ("grade", _) => return link.set(GRADE, text),
        ("each", _) => return link.set(EACH, text),
        ("typical", _) => return outfit::dress(link),
        ("empty", _) => return outfit::strip(link),
        ("e_armor" | "e_jewels", _) => {
            let pieces = worn.iter_mut().filter(|worn| of_kind(worn, key == "e_jewels"));
            pieces.for_each(|worn| worn.enchant = text.replace(',', "."));
        }
        ("jewels", _) => {
            worn.retain(|worn| !is_jewel(worn));
            let pieces = catalogue::get().jewel_sets.iter().filter(|set| set.name == text).flat_map(|set| &set.pieces);
            pieces.for_each(|id| put_on(&mut worn, &id.to_string(), None));
        }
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
