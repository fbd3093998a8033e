//! The lines of the gear pickers.

use crate::names::{effect_in_words, word};
use crate::slang;
use engine::input::Choice;
use engine::text::ToSay;
use engine::{Say, formula, row, say, text};
use lineage2::catalogue::{Armor, Catalogue, Grade, SkillRef, Slot, Weapon};
use lineage2::character::gear::EquipmentSlot;

#[derive(Clone, Copy, PartialEq)]
pub enum List {
    Slot(EquipmentSlot),
    ArmorSets,
    JewelSets,
}

/// What an item's or a set's skill does.
fn effects(skill: Option<SkillRef>, catalogue: &'static Catalogue) -> Say {
    let effects = skill.and_then(|skill| catalogue.rank(skill)).into_iter().flat_map(|(_, rank)| &rank.effects);
    Say::list(", ", effects.filter(|effect| !effect.target.key().starts_with("pvp_")).map(effect_in_words).collect())
}

/// A weapon's special ability, which is named after a dash.
fn ability(weapon: &Weapon, catalogue: &'static Catalogue) -> Say {
    match Say::list(", ", vec![effects(weapon.skill, catalogue), effects(weapon.enchant4_skill, catalogue)]) {
        Say::Nothing if weapon.name.contains(" - ") => say!("its ability is not modelled"),
        known => known.aside(say!("from +4").only_if(weapon.enchant4_skill.is_some())),
    }
}

/// With a grade, only what is of that grade.
pub fn choices(catalogue: &'static Catalogue, list: List, only: Option<Grade>) -> Vec<Choice> {
    let mut choices = Vec::new();
    let mut graded = match list {
        List::ArmorSets => armor_sets(catalogue),
        List::JewelSets => jewel_sets(catalogue),
        List::Slot(slot) => {
            choices.push(Choice::new(&"", &text!("Nothing"), Say::Nothing));
            if slot == EquipmentSlot::Weapon { weapons(catalogue) } else { pieces(catalogue, slot) }
        }
    };
    graded.retain(|(grade, _)| only.is_none_or(|only| only == *grade));
    choices.extend(graded.into_iter().map(|(_, choice)| choice));
    choices
}

fn armor_sets(catalogue: &'static Catalogue) -> Vec<(Grade, Choice)> {
    let mut choices = Vec::new();
    for set in &catalogue.sets {
        let Some(chest) = catalogue.armor(set.pieces[0]) else { continue };
        let bonus = effects(Some(SkillRef { id: set.skill, level: 1 }), catalogue);
        let detail = Say::list(" · ", row![chest.grade.key(), kind(chest), bonus]);
        choices.push((chest.grade, Choice::new(&set.name, &set.name, detail)));
    }
    choices
}

fn jewel_sets(catalogue: &'static Catalogue) -> Vec<(Grade, Choice)> {
    let mut choices = Vec::new();
    for set in &catalogue.jewel_sets {
        let Some(necklace) = catalogue.armor(set.pieces[0]) else { continue };
        choices.push((necklace.grade, Choice::new(&set.name, &set.name, necklace.grade.key().to_say())));
    }
    odds::sorted_by_key(choices, |(grade, _)| *grade)
}

fn weapons(catalogue: &'static Catalogue) -> Vec<(Grade, Choice)> {
    let mut choices = Vec::new();
    for weapon in &catalogue.weapons {
        let (kind, stats) = (word(weapon.kind.key()), weapon.stats);
        let numbers = formula!("{0} · {1} · {2}/{3}", weapon.grade.key(), kind, stats.patk, stats.matk);
        let detail = Say::list(" · ", vec![numbers, ability(weapon, catalogue)]);
        let choice = Choice::new(&weapon.id, &Say::Names(weapon.name, weapon.name_ru), detail);
        choices.push((weapon.grade, choice.known_as(&slang::of(weapon.name))));
    }
    choices
}

fn pieces(catalogue: &'static Catalogue, slot: EquipmentSlot) -> Vec<(Grade, Choice)> {
    let mut choices = Vec::new();
    for piece in catalogue.armor.iter().filter(|piece| slot.takes(piece)) {
        let defence = if piece.slot.is_jewel() { piece.mdef } else { piece.pdef + piece.shield_def };
        let full = word(Slot::FullArmor.key()).only_if(piece.slot == Slot::FullArmor);
        let detail = row![piece.grade.key(), kind(piece), full, defence, effects(piece.skill, catalogue)];
        let choice = Choice::new(&piece.id, &Say::Names(piece.name, piece.name_ru), Say::list(" · ", detail));
        choices.push((piece.grade, choice.known_as(&slang::of(piece.name))));
    }
    choices
}

fn kind(piece: &Armor) -> Say {
    piece.kind.map_or(Say::Nothing, |kind| word(kind.key()))
}
