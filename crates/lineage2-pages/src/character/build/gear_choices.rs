//! The lines of the gear pickers.

use super::gear;
use crate::names::{effect_in_words, word};
use engine::input::Choice;
use engine::text::ToSay;
use engine::{Say, formula, row, say, text};
use lineage2::catalogue::{Catalogue, GRADES, JewelSet, SkillRef, Slot, Weapon};

#[derive(Clone, Copy, PartialEq)]
pub enum List {
    /// One of [`gear::PLACES`].
    Place(&'static str),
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

/// `only` is a grade.
pub fn choices(catalogue: &'static Catalogue, list: List, only: Option<usize>) -> Vec<Choice> {
    let listed = |grade: usize| only.is_none_or(|only| only == grade);
    if list == List::JewelSets {
        let grade = |set: &JewelSet| catalogue.armor(set.pieces[0]).map_or(0, |necklace| necklace.grade);
        let sets = odds::sorted_by_key(catalogue.jewel_sets.iter().filter(|set| listed(grade(set))).collect(), |set| {
            grade(set)
        });
        return sets.into_iter().map(|set| Choice::new(&set.name, &set.name, GRADES[grade(set)].to_say())).collect();
    }
    let List::Place(place) = list else {
        let sets = catalogue.sets.iter().filter_map(|set| Some((set, catalogue.armor(set.pieces[0])?)));
        return sets
            .filter(|(_, chest)| listed(chest.grade))
            .map(|(set, chest)| {
                Choice::new(
                    &set.name,
                    &set.name,
                    Say::list(
                        " · ",
                        row![GRADES[chest.grade], word(chest.kind), effects(Some((set.skill, 1)), catalogue)],
                    ),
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
        choices.push(Choice::new(
            &weapon.id,
            &Say::Names(weapon.name, weapon.name_ru),
            Say::list(" · ", vec![detail, ability(weapon, catalogue)]),
        ));
    }
    for piece in catalogue.armor.iter().filter(|piece| listed(piece.grade) && gear::place_of(piece) == place) {
        let kind = if piece.kind.is_empty() { Say::Nothing } else { word(piece.kind) };
        let defence = if piece.slot.is_jewel() { piece.mdef } else { piece.pdef + piece.shield_def };
        choices.push(Choice::new(
            &piece.id,
            &Say::Names(piece.name, piece.name_ru),
            Say::list(
                " · ",
                row![
                    GRADES[piece.grade],
                    kind,
                    word("fullarmor").only_if(piece.slot == Slot::FullArmor),
                    defence,
                    effects(piece.skill, catalogue)
                ],
            ),
        ));
    }
    choices
        .into_iter()
        .map(|choice| Choice { slang: crate::slang::of(&choice.label.plain(engine::Lang::En)), ..choice })
        .collect()
}
