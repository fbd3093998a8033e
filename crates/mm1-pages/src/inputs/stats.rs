//! The numbers of one character.

use engine::input::{Input, Optional};
use engine::text::ToSay;
use engine::{Inputs, Link, Say, Text, options, say, text};
use mm1::character::{Attribute, Character, Class, Weapon};
use mm1::checks::Resistance;
use mm1::rules::Rules;

pub const MAX_HP: i32 = 5000;
/// Holds the class, level and HP as they were when the player last changed the class or the level.
pub const JUST_CHANGED: &str = "_changed";

pub const fn class_input() -> Input<Class> {
    Input::choice(
        "class",
        text!("Class"),
        options![
            ("knight", Class::Knight, text!("Knight")),
            ("paladin", Class::Paladin, text!("Paladin")),
            ("archer", Class::Archer, text!("Archer")),
            ("cleric", Class::Cleric, text!("Cleric")),
            ("sorcerer", Class::Sorcerer, text!("Sorcerer")),
            ("robber", Class::Robber, text!("Robber")),
        ],
    )
}

pub static CLASS: Input<Class> = class_input().then(note_change);
pub static LEVEL: Input<i32> = Input::whole("level", text!("Level"), 1, 255, "1").then(note_change);
pub static HP: Input<i32> = Input::whole("hp", text!("HP"), 1, MAX_HP, "12");

fn note_change(link: &mut Link) {
    link.set(JUST_CHANGED, &[link.value(&CLASS), link.value(&LEVEL), link.value(&HP)].join(":"));
}

/// If the class and level are as the player last set them: whether the HP is still that from before.
pub fn just_changed(link: &Link) -> Option<bool> {
    let start = [link.value(&CLASS), link.value(&LEVEL), ""].join(":");
    link.text(JUST_CHANGED).strip_prefix(&start).map(|hp| hp == link.value(&HP))
}

const fn byte(name: &'static str, label: Text, default: &'static str) -> Input<i32> {
    Input::whole(name, label, 0, 255, default)
}

pub static INTELLECT: Input<i32> = byte("intellect", text!("Intellect"), "10");
pub static MIGHT: Input<i32> = byte("might", text!("Might"), "10");
pub static PERSONALITY: Input<i32> = byte("personality", text!("Personality"), "10");
pub static ENDURANCE: Input<i32> = byte("endurance", text!("Endurance"), "10");
pub static SPEED: Input<i32> = byte("speed", text!("Speed"), "10");
pub static ACCURACY: Input<i32> = byte("accuracy", text!(mm1: "Accuracy"), "10");
pub static LUCK: Input<i32> = byte("luck", text!("Luck"), "10");

pub static RES_MAGIC: Input<i32> = byte("res_magic", text!("Magic"), "0");
pub static RES_FIRE: Input<i32> = byte("res_fire", text!("Fire"), "0");
pub static RES_COLD: Input<i32> = byte("res_cold", text!("Cold"), "0");
pub static RES_ELECTRICITY: Input<i32> = byte("res_electricity", text!("Electricity"), "0");
pub static RES_ACID: Input<i32> = byte("res_acid", text!("Acid"), "0");
pub static RES_FEAR: Input<i32> = byte("res_fear", text!("Fear (paralysis)"), "0");
pub static RES_POISON: Input<i32> = byte("res_poison", text!("Poison"), "0");
pub static RES_SLEEP: Input<i32> = byte("res_sleep", text!("Sleep"), "0");

pub static ARMOR: Input<i32> = Input::whole("armor", text!("AC from gear"), -99, 255, "0");
pub static DIE: Input<i32> = Input::whole("die", text!("Weapon die"), 1, 255, "2");
pub static BONUS: Input<i32> = Input::whole("bonus", text!("Weapon bonus"), -99, 255, "0");
pub static MISSILE_DIE: Optional<i32> =
    byte("missile_die", text!("Missile die"), "").or(|_, link| as_in_melee(&DIE, link));
pub static MISSILE_BONUS: Optional<i32> =
    Input::whole("missile_bonus", text!("Missile bonus"), -99, 255, "").or(|_, link| as_in_melee(&BONUS, link));
pub static SPELL_POINTS: Optional<i32> =
    Input::whole("sp", text!("Spell points now"), 0, 65535, "").or(|_, _| say!("full"));
pub static THIEVERY: Optional<i32> =
    Input::whole("thievery", text!("Thievery, with tools"), 0, 999, "").or(|_, _| say!("by level"));

fn as_in_melee(input: &Input<i32>, link: &Link) -> Say {
    input.peek(link).map_or(Say::Nothing, |value| value.to_say())
}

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

pub fn read(inputs: &Inputs) -> Character {
    let melee = Weapon { die: inputs.get(&DIE), bonus: inputs.get(&BONUS) };
    Character {
        class: inputs.get(&CLASS),
        level: inputs.get(&LEVEL),
        attributes: Attribute::ALL.map(|own| inputs.get(attribute(own))),
        hp: inputs.get(&HP),
        armor: inputs.get(&ARMOR),
        melee,
        missile: Weapon {
            die: inputs.get(&MISSILE_DIE).unwrap_or(melee.die),
            bonus: inputs.get(&MISSILE_BONUS).unwrap_or(melee.bonus),
        },
        resistances: Resistance::OF_CHARACTERS.map(|own| resistance(own).map_or(0, |input| inputs.get(input))),
    }
}

pub fn write(character: &Character) -> Link {
    let mut link = Link::default().with(CLASS.name, CLASS.key_of(character.class));
    link.put(&LEVEL, character.level);
    link.put(&HP, character.hp);
    link.put(&ARMOR, character.armor);
    link.put(&DIE, character.melee.die);
    link.put(&BONUS, character.melee.bonus);
    link.put(&MISSILE_DIE, character.missile.die);
    link.put(&MISSILE_BONUS, character.missile.bonus);
    for own in Attribute::ALL {
        link.put(attribute(own), character.attribute(own));
    }
    for own in Resistance::OF_CHARACTERS {
        if let Some(input) = resistance(own) {
            link.put(input, character.resistance(own));
        }
    }
    link
}

pub fn spell_points(inputs: &Inputs, character: &Character, rules: Rules) -> i32 {
    inputs.get(&SPELL_POINTS).unwrap_or_else(|| character.spell_points(rules))
}
