use mm1::attribute::Attribute;
use mm1::character::{Character, Class, Weapon};
use mm1::combat::monster::{BESTIARY, Monster};
use mm1::rules::Rules;

pub const BOTH: [Rules; 2] = [Rules::GUIDE, Rules::DOS];

pub fn hero(class: Class, level: i32) -> Character {
    let weapon = Weapon { die: 8, bonus: 0 };
    Character {
        class,
        level,
        attributes: [10; 7],
        hp: 10 * level,
        armor: 0,
        melee: weapon,
        missile: weapon,
        resistances: [0; 8],
    }
}

pub fn with(mut character: Character, attribute: Attribute, value: i32) -> Character {
    character.attributes[attribute as usize] = value;
    character
}

pub fn monster(name: &str, rules: Rules) -> Monster {
    BESTIARY.iter().find(|entry| entry.name == name).unwrap().monster(rules)
}
