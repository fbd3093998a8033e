//! The parameters of one character. Their prefix says which of the party's heroes that is.

use super::condition;
use super::edit::PartyEdit;
use super::hero::{Hero, LEAST_ARMOR, MAX_HP, MAX_THIEVERY};
use super::value::{Party, Who};
use crate::names::class_name;
use engine::input::number::Range;
use engine::input::{Input, NAME_LABEL, Optional, Options};
use engine::text::ToSay;
use engine::{Inputs, Say, Text, options, say, text, thing};
use mm1::attribute::Attribute;
use mm1::character::Class;
use mm1::character::ailment::Ailments;
use mm1::checks::Resistance;

pub fn hero(inputs: &Inputs) -> &Hero {
    inputs.thing::<Party>().hero(Who::under(inputs.scope()))
}

pub fn hero_mut(inputs: &mut Inputs) -> &mut Hero {
    let who = Who::under(inputs.scope());
    inputs.thing_mut::<Party>().hero_mut(who)
}

/// The home of an input that is a plain field of a hero.
macro_rules! of_hero {
    ($($path:tt)+) => {
        engine::input::Home {
            get: |inputs| $crate::party::stats::hero(inputs).$($path)+.clone(),
            set: |inputs, value| {
                $crate::party::stats::hero_mut(inputs).$($path)+ = value;
                Ok(())
            },
        }
    };
}
pub(super) use of_hero;

const CLASSES: Options<Class> = options![
    ("knight", Class::Knight, class_name(Class::Knight)),
    ("paladin", Class::Paladin, class_name(Class::Paladin)),
    ("archer", Class::Archer, class_name(Class::Archer)),
    ("cleric", Class::Cleric, class_name(Class::Cleric)),
    ("sorcerer", Class::Sorcerer, class_name(Class::Sorcerer)),
    ("robber", Class::Robber, class_name(Class::Robber)),
];

pub const fn class_input() -> Input<Class> {
    Input::choice("class", text!("Class"), CLASSES)
}

pub static NAME: Input<String> = Input::name(thing::NAME, NAME_LABEL).at(of_hero!(name));
pub static CLASS: Input<Class> =
    class_input().at(of_hero!(class)).edited(|inputs, class| grow(inputs, class, hero(inputs).level));
pub static LEVEL: Input<i32> = Input::whole("level", text!("Level"), 1, 255, "1")
    .at(of_hero!(level))
    .edited(|inputs, level| grow(inputs, hero(inputs).class, level));
pub static HP: Input<i32> = Input::whole("hp", text!("HP"), 1, MAX_HP, "12").at(of_hero!(hp));

fn grow(inputs: &mut Inputs, class: Class, level: i32) -> Say {
    inputs.apply(PartyEdit::Grow { who: Who::under(inputs.scope()), class, level })
}

const fn byte(name: &'static str, label: Text, default: &'static str) -> Input<i32> {
    Input::whole(name, label, 0, 255, default)
}

pub static INTELLECT: Input<i32> =
    byte("intellect", text!("Intellect"), "10").at(of_hero!(attributes[Attribute::Intellect as usize]));
pub static MIGHT: Input<i32> = byte("might", text!("Might"), "10").at(of_hero!(attributes[Attribute::Might as usize]));
pub static PERSONALITY: Input<i32> =
    byte("personality", text!("Personality"), "10").at(of_hero!(attributes[Attribute::Personality as usize]));
pub static ENDURANCE: Input<i32> =
    byte("endurance", text!("Endurance"), "10").at(of_hero!(attributes[Attribute::Endurance as usize]));
pub static SPEED: Input<i32> = byte("speed", text!("Speed"), "10").at(of_hero!(attributes[Attribute::Speed as usize]));
pub static ACCURACY: Input<i32> =
    byte("accuracy", text!(mm1: "Accuracy"), "10").at(of_hero!(attributes[Attribute::Accuracy as usize]));
pub static LUCK: Input<i32> = byte("luck", text!("Luck"), "10").at(of_hero!(attributes[Attribute::Luck as usize]));

// By their places in `Resistance::OF_CHARACTERS`.
pub static RES_MAGIC: Input<i32> = byte("res_magic", text!("Magic"), "0").at(of_hero!(resistances[0]));
pub static RES_FIRE: Input<i32> = byte("res_fire", text!("Fire"), "0").at(of_hero!(resistances[1]));
pub static RES_COLD: Input<i32> = byte("res_cold", text!("Cold"), "0").at(of_hero!(resistances[2]));
pub static RES_ELECTRICITY: Input<i32> =
    byte("res_electricity", text!("Electricity"), "0").at(of_hero!(resistances[3]));
pub static RES_ACID: Input<i32> = byte("res_acid", text!("Acid"), "0").at(of_hero!(resistances[4]));
pub static RES_FEAR: Input<i32> = byte("res_fear", text!("Fear (paralysis)"), "0").at(of_hero!(resistances[5]));
pub static RES_POISON: Input<i32> = byte("res_poison", text!("Poison"), "0").at(of_hero!(resistances[6]));
pub static RES_SLEEP: Input<i32> = byte("res_sleep", text!("Sleep"), "0").at(of_hero!(resistances[7]));

pub static ARMOR: Input<i32> = Input::whole("armor", text!("AC from gear"), LEAST_ARMOR, 255, "0").at(of_hero!(armor));
pub static DIE: Input<i32> = Input::whole("die", text!("Weapon die"), 1, 255, "2").at(of_hero!(melee.die));
pub static BONUS: Input<i32> = Input::whole("bonus", text!("Weapon bonus"), -99, 255, "0").at(of_hero!(melee.bonus));
pub static MISSILE_DIE: Optional<i32> =
    byte("missile_die", text!("Missile die"), "").or(|_, inputs| inputs.get(&DIE).to_say()).at(of_hero!(missile_die));
pub static MISSILE_BONUS: Optional<i32> = Input::whole("missile_bonus", text!("Missile bonus"), -99, 255, "")
    .or(|_, inputs| inputs.get(&BONUS).to_say())
    .at(of_hero!(missile_bonus));
pub static SPELL_POINTS: Optional<i32> =
    Input::whole("sp", text!("Spell points now"), 0, 65535, "").or(|_, _| say!("full")).at(of_hero!(spell_points));
pub static FULL_HP: Optional<i32> =
    Input::whole("max_hp", text!("HP when rested"), 1, MAX_HP, "").or(|_, _| say!("the same")).at(of_hero!(max_hp));
pub static FULL_SPELL_POINTS: Optional<i32> = Input::whole("max_sp", text!("Spell points when rested"), 0, 65535, "")
    .or(|_, _| say!("the same"))
    .at(of_hero!(max_spell_points));
pub static THIEVERY: Optional<i32> = Input::whole("thievery", text!("Thievery, with tools"), 0, MAX_THIEVERY, "")
    .or(|_, _| say!("by level"))
    .at(of_hero!(thievery));
pub static CONDITION: Input<Ailments> = condition::input().at(of_hero!(ailments));

const SUM: Range = Range { max: u32::MAX as f64, shorthand: true, ..Range::whole(0, 0) };
pub static XP: Optional<f64> = Input::number("xp", text!("Experience"), SUM, "")
    .or(|_, inputs| hero(inputs).experience().to_say())
    .at(of_hero!(xp));
pub static PURSE: Input<f64> = Input::number("purse", text!("Gold carried"), SUM, "0").used_on(&[]).at(of_hero!(purse));

pub fn attribute(attribute: Attribute) -> &'static Input<i32> {
    match attribute {
        Attribute::Intellect => &INTELLECT,
        Attribute::Might => &MIGHT,
        Attribute::Personality => &PERSONALITY,
        Attribute::Endurance => &ENDURANCE,
        Attribute::Speed => &SPEED,
        Attribute::Accuracy => &ACCURACY,
        Attribute::Luck => &LUCK,
    }
}

/// `None` for a resistance that only monsters have.
pub fn resistance(resistance: Resistance) -> Option<&'static Input<i32>> {
    Some(match resistance {
        Resistance::Magic => &RES_MAGIC,
        Resistance::Fire => &RES_FIRE,
        Resistance::Cold => &RES_COLD,
        Resistance::Electricity => &RES_ELECTRICITY,
        Resistance::Acid => &RES_ACID,
        Resistance::Paralysis => &RES_FEAR,
        Resistance::Poison => &RES_POISON,
        Resistance::Sleep => &RES_SLEEP,
        Resistance::Mind | Resistance::Energy => return None,
    })
}
