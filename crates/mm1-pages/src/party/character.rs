//! The character of the pages about one, and the shelf of saved ones.

use super::condition::CONDITION;
use super::gear::GEAR;
use super::hero::{Action, Hero};
use super::stats::{self, *};
use super::value::{BESIDE_PREFIX, Party, PartyEdit};
use engine::input::{Group, Home, Input, Optional};
use engine::thing::Shelf;
use engine::{Inputs, Link, Say, Text, fields, text};
use mm1::party::MAX_MEMBERS;

pub const PART: &str = stats::BESIDE;

pub const MAIN: Group = Group::of(
    PART,
    text!("Character"),
    fields![CLASS, LEVEL, HP, ARMOR, DIE, BONUS, MIGHT, ACCURACY, SPEED, ENDURANCE, INTELLECT, PERSONALITY, LUCK, NAME],
);
pub const EQUIPMENT: Group = Group::of(
    PART,
    text!("Gear and more"),
    fields![GEAR, MISSILE_DIE, MISSILE_BONUS, SPELL_POINTS, THIEVERY, FULL_HP, FULL_SPELL_POINTS, XP, CONDITION, PURSE],
);
pub const DEFENCES: Group = Group::of(
    PART,
    text!("Resistances"),
    fields![RES_MAGIC, RES_FIRE, RES_COLD, RES_ELECTRICITY, RES_ACID, RES_FEAR, RES_POISON, RES_SLEEP],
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
pub(super) const CHOICE: Group = Group::of("mm1-choice", Text(""), fields![MEMBER]);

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
            (party.beside, party.choice) = (hero, None);
        } else {
            inputs.apply(PartyEdit::Add(hero));
        }
        Ok(())
    },
};

fn saved(entry: &Link, inputs: &Inputs) -> Result<Hero, Say> {
    inputs.read_apart(&GROUPS, entry).map(|apart| Hero { tactic: Action::Auto, spell: None, ..hero(&apart).clone() })
}
