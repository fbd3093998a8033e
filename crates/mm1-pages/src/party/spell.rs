//! The choice of a damage, condition or kill spell.

use super::stats;
use crate::dice::dice;
use crate::names;
use engine::input::number::quoted;
use engine::input::{Choice, Input, Spelling};
use engine::{Inputs, Say, Text, formula, say, text};
use mm1::character::{Character, School};
use mm1::combat::battle::strongest_spell;
use mm1::combat::monster::Condition;
use mm1::combat::spell::{FLAME_ARROW, Kind, SPELLS, Spell};

pub const fn spell_input() -> Input<&'static Spell> {
    let spelling = Spelling {
        read: |index, _| find(index),
        write: |spell| spell.index.to_string(),
        describe: |spell, _| names::spell(spell.index),
    };
    Input::spelled("spell", text!("Spell"), spelling, "50").picked(choices).written("spell index")
}

/// The spell of a character who casts and was given none: the clerics' strongest or first, or else Flame Arrow.
pub fn usual(caster: &Character) -> &'static Spell {
    let blind = &SPELLS[0];
    let spell = match caster.class.school() {
        Some(School::Cleric) => strongest_spell(caster, i32::MAX),
        _ => Spell::find(FLAME_ARROW),
    };
    spell.unwrap_or(blind)
}

pub fn find(index: &str) -> Result<&'static Spell, Say> {
    let unknown =
        || say!("“{0}” is not the index of a damage, condition or kill spell. Choose from the list.", quoted(index));
    index.parse().ok().and_then(Spell::find).ok_or_else(unknown)
}

/// Those that the character knows come first.
pub fn choices(inputs: &Inputs) -> Vec<Choice> {
    let caster = stats::hero(inputs).character();
    let choice = |spell: &Spell| {
        let school = match spell.school {
            School::Cleric => text!("cleric"),
            School::Sorcerer => text!("sorcerer"),
        };
        Choice::new(
            &spell.index,
            &names::spell(spell.index),
            formula!("{0} {1} · {2}", school, spell.level, effect(spell, caster.level)),
        )
    };
    let (known, unknown): (Vec<&Spell>, Vec<&Spell>) = SPELLS.iter().partition(|spell| spell.is_known_to(&caster));
    known.into_iter().chain(unknown).map(choice).collect()
}

pub fn condition_name(condition: Condition) -> Text {
    match condition {
        Condition::Paralyzed => text!("Paralysed"),
        Condition::Webbed => text!("Webbed"),
        Condition::Held => text!("Held"),
        Condition::Asleep => text!("Asleep"),
        Condition::Mindless => text!("Mindless"),
        Condition::Silenced => text!("Silenced"),
        Condition::Blinded => text!("Blinded"),
        Condition::Afraid => text!("Afraid"),
    }
}

/// What the spell does, in a word or its dice.
pub fn effect(spell: &Spell, level: i32) -> Say {
    match spell.kind {
        Kind::Damage(damage) => {
            let throw = damage.at(level, 0);
            dice(throw.count, throw.sides, throw.plus)
        }
        Kind::Condition(condition) => Say::Text(condition_name(condition)),
        Kind::Kill => say!("Kills"),
        Kind::Random => say!("Random"),
    }
}
