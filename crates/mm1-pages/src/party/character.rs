//! The character of the pages about one, and the shelf of saved ones.

use super::edit::PartyEdit;
use super::gear::GEAR;
use super::hero::{Action, Hero};
use super::members;
use super::stats::*;
use super::value::{BESIDE_PREFIX, Party};
use super::what_if::what_ifs;
use engine::input::{Group, Home, Input, Optional};
use engine::thing::Shelf;
use engine::{Inputs, Link, Say, Text, fields, text};
use mm1::party::MAX_MEMBERS;

pub const PART: &str = "mm1-hero";

pub const MAIN: Group = Group::of(
    PART,
    text!("Character"),
    what_ifs![
        CLASS,
        LEVEL,
        HP,
        ARMOR,
        DIE,
        BONUS,
        MIGHT,
        ACCURACY,
        SPEED,
        ENDURANCE,
        INTELLECT,
        PERSONALITY,
        LUCK,
        NAME
    ],
);
pub const EQUIPMENT: Group = Group::of(
    PART,
    text!("Gear and more"),
    what_ifs![
        GEAR,
        MISSILE_DIE,
        MISSILE_BONUS,
        SPELL_POINTS,
        THIEVERY,
        FULL_HP,
        FULL_SPELL_POINTS,
        XP,
        CONDITION,
        PURSE
    ],
);
pub const DEFENCES: Group = Group::of(
    PART,
    text!("Resistances"),
    what_ifs![RES_MAGIC, RES_FIRE, RES_COLD, RES_ELECTRICITY, RES_ACID, RES_FEAR, RES_POISON, RES_SLEEP],
);

static GROUPS: [Group; 3] = [MAIN, EQUIPMENT, DEFENCES];
/// Storage holds the hero who is beside the party, whoever is chosen.
pub(super) const BESIDE: [Group; 3] =
    [MAIN.under(BESIDE_PREFIX), EQUIPMENT.under(BESIDE_PREFIX), DEFENCES.under(BESIDE_PREFIX)];

static MEMBER: Optional<usize> = Input::count("member", Text(""), 1, MAX_MEMBERS as i32, "").optional().at(Home {
    get: |inputs| inputs.thing::<Party>().choice.map(|place| place + 1),
    set: |inputs, number| {
        inputs.thing_mut::<Party>().choice = number.map(|number| number - 1);
        Ok(())
    },
});
static WHAT_IF: Input<String> = Input::text("what_if", Text("")).at(Home {
    get: |inputs| {
        inputs.thing::<Party>().what_if.as_ref().map_or(String::new(), |hero| members::spell_hero(hero, inputs))
    },
    set: |inputs, query| {
        let hero = if query.is_empty() { None } else { Some(members::read_hero(&query, inputs)?) };
        inputs.thing_mut::<Party>().what_if = hero;
        Ok(())
    },
});
pub(super) const STORED_CHOICE: Group = Group { fields: fields![MEMBER, WHAT_IF], ..CHOICE };
/// A page depends on who is chosen, but its link spells that character out instead.
pub const CHOICE: Group = Group::of("mm1-choice", Text(""), &[]);

pub static SHELF: Shelf = Shelf {
    key: "character",
    title: text!("Saved characters"),
    groups: &GROUPS,
    summary: |entry, inputs| {
        saved(entry, inputs).map_or(Say::Nothing, |hero| Hero { name: String::new(), ..hero }.introduce())
    },
    load: |inputs, entry| {
        let hero = saved(entry, inputs)?;
        if inputs.uses(PART) {
            let party = inputs.thing_mut::<Party>();
            (party.beside, party.choice, party.what_if) = (hero, None, None);
        } else {
            inputs.apply(PartyEdit::Add(hero));
        }
        Ok(())
    },
};

fn saved(entry: &Link, inputs: &Inputs) -> Result<Hero, Say> {
    inputs.read_apart(&GROUPS, entry).map(|apart| Hero { tactic: Action::Auto, spell: None, ..hero(&apart).clone() })
}
