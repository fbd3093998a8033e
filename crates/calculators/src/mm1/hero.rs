//! The inputs of a character, which every Might and Magic page shares.

use super::gear::GEAR;
use crate::input::{Field, Group, fields};
use crate::shelf::{NAME, Shelf};
use crate::text::ToSay;
use crate::{Link, Say, Text, say, text};
use mm1::attack::PartySpells;
use mm1::character::{Character, Class, Weapon};
use mm1::rules::Rules;

pub const FAMILY: &str = "mm1-character";

macro_rules! example {
    ($rest:literal) => {
        concat!("level=5&might=17&accuracy=15&speed=13&endurance=15&luck=12&hp=46&armor=6&die=8&bonus=1&", $rest)
    };
}
pub(super) use example;

pub static CLASS: Field = Field::choice(
    "class",
    text!("Class", "Класс"),
    &[
        ("knight", text!("Knight", "Рыцарь")),
        ("paladin", text!("Paladin", "Паладин")),
        ("archer", text!("Archer", "Лучник")),
        ("cleric", text!("Cleric", "Клирик")),
        ("sorcerer", text!("Sorcerer", "Чародей")),
        ("robber", text!("Robber", "Вор")),
    ],
);
pub static LEVEL: Field = Field::whole("level", text!("Level", "Уровень"), 1, 255, "1");
pub static HP: Field = Field::whole("hp", text!("HP", "Хиты"), 1, 5000, "12");

const fn byte(name: &'static str, label: Text, default: &'static str) -> Field {
    Field::whole(name, label, 0, 255, default)
}

/// In the order of `Attribute`.
pub static ATTRIBUTES: [Field; 7] = [
    byte("intellect", text!("Intellect", "Интеллект"), "10"),
    byte("might", text!("Might", "Сила"), "10"),
    byte("personality", text!("Personality", "Сила духа"), "10"),
    byte("endurance", text!("Endurance", "Выносливость"), "10"),
    byte("speed", text!("Speed", "Скорость"), "10"),
    byte("accuracy", text!("Accuracy", "Меткость"), "10"),
    byte("luck", text!("Luck", "Удача"), "10"),
];
/// In the order of `Resistance`.
pub static RESISTANCES: [Field; 8] = [
    byte("res_magic", text!("Magic", "Магия"), "0"),
    byte("res_fire", text!("Fire", "Огонь"), "0"),
    byte("res_cold", text!("Cold", "Холод"), "0"),
    byte("res_electricity", text!("Electricity", "Электричество"), "0"),
    byte("res_acid", text!("Acid", "Кислота"), "0"),
    byte("res_fear", text!("Fear (paralysis)", "Страх (паралич)"), "0"),
    byte("res_poison", text!("Poison", "Яд"), "0"),
    byte("res_sleep", text!("Sleep", "Сон"), "0"),
];
pub static ARMOR: Field = Field::whole("armor", text!("AC from gear", "КБ от снаряжения"), -99, 255, "0");
pub static DIE: Field = Field::whole("die", text!("Weapon die", "Кубик оружия"), 1, 255, "2");
pub static BONUS: Field = Field::whole("bonus", text!("Weapon bonus", "Бонус оружия"), -99, 255, "0");
pub static MISSILE_DIE: Field =
    byte("missile_die", text!("Missile die", "Кубик стрельбы"), "").or(|_, link| link.whole(&DIE).to_say());
pub static MISSILE_BONUS: Field = Field::whole("missile_bonus", text!("Missile bonus", "Бонус стрельбы"), -99, 255, "")
    .or(|_, link| link.whole(&BONUS).to_say());
pub static SPELL_POINTS: Field =
    Field::whole("sp", text!("Spell points now", "Мана сейчас"), 0, 65535, "").or(|_, _| say!("full", "полная"));
pub static THIEVERY: Field = Field::whole("thievery", text!("Thievery, with tools", "Взлом с отмычками"), 0, 999, "")
    .or(|_, _| say!("by level", "по уровню"));

pub const MAIN: Group = Group::new(
    text!("Character", "Персонаж"),
    fields![
        CLASS,
        LEVEL,
        HP,
        ARMOR,
        DIE,
        BONUS,
        ATTRIBUTES[1],
        ATTRIBUTES[5],
        ATTRIBUTES[4],
        ATTRIBUTES[3],
        ATTRIBUTES[0],
        ATTRIBUTES[2],
        ATTRIBUTES[6],
        NAME
    ],
)
.family(FAMILY)
.shelf(Shelf::Characters);
pub const EQUIPMENT: Group = Group::new(
    text!("Gear and more", "Снаряжение и прочее"),
    fields![GEAR, MISSILE_DIE, MISSILE_BONUS, SPELL_POINTS, THIEVERY],
)
.family(FAMILY)
.folded();
pub const DEFENCES: Group = {
    static FIELDS: [&Field; 8] = RESISTANCES.each_ref();
    Group::new(text!("Resistances", "Сопротивления"), &FIELDS).family(FAMILY).folded()
};

static SPELL_FIELDS: [Field; 6] = [
    Field::flag("bless", text!("Bless: +1 to hit and damage", "Благословение: +1 к атаке и урону")),
    Field::flag("leather_skin", text!("Leather Skin: +1 AC", "Дублёная кожа: +1 КБ")),
    Field::flag("invisibility", text!("Invisibility: +3 AC", "Невидимость: +3 КБ")),
    Field::flag("power_shield", text!("Power Shield: half damage", "Силовой щит: половина урона")),
    Field::flag("shield", text!("Shield: −8 from missiles", "Щит: −8 от выстрелов")),
    byte("curses", text!("Curses", "Проклятий"), "0"),
];
pub const PARTY_SPELLS: Group = {
    static FIELDS: [&Field; 6] = SPELL_FIELDS.each_ref();
    Group::new(text!("Party spells and curses", "Заклинания отряда и проклятия"), &FIELDS).folded()
};

pub fn class(inputs: &Link) -> Class {
    Class::ALL[inputs.chosen(&CLASS)]
}

pub fn read(inputs: &Link) -> Character {
    Character {
        class: class(inputs),
        level: inputs.whole(&LEVEL),
        attributes: ATTRIBUTES.each_ref().map(|field| inputs.whole(field)),
        hp: inputs.whole(&HP),
        armor: inputs.whole(&ARMOR),
        melee: Weapon { die: inputs.whole(&DIE), bonus: inputs.whole(&BONUS) },
        missile: Weapon { die: inputs.whole(&MISSILE_DIE), bonus: inputs.whole(&MISSILE_BONUS) },
        resistances: RESISTANCES.each_ref().map(|field| inputs.whole(field)),
    }
}

pub fn write(character: &Character) -> Link {
    let mut link = Link::default().with(CLASS.name, CLASS.choice_at(character.class as usize));
    let (melee, missile) = (character.melee, character.missile);
    let singles = [&LEVEL, &HP, &ARMOR, &DIE, &BONUS, &MISSILE_DIE, &MISSILE_BONUS].into_iter().zip([
        character.level,
        character.hp,
        character.armor,
        melee.die,
        melee.bonus,
        missile.die,
        missile.bonus,
    ]);
    singles
        .chain(ATTRIBUTES.iter().zip(character.attributes))
        .chain(RESISTANCES.iter().zip(character.resistances))
        .for_each(|(field, value)| link.put(field, value));
    link
}

pub fn spell_points(inputs: &Link, character: &Character, rules: Rules) -> i32 {
    inputs.optional(&SPELL_POINTS).map_or(character.spell_points(rules), |points| points as i32)
}

pub fn party_spells(inputs: &Link) -> PartySpells {
    let [bless, leather_skin, invisibility, power_shield, shield, _] =
        SPELL_FIELDS.each_ref().map(|field| inputs.flag(field));
    PartySpells { bless, leather_skin, invisibility, power_shield, shield, curses: inputs.whole(&SPELL_FIELDS[5]) }
}

/// `2d8 + 3`.
pub fn dice(count: i32, sides: i32, plus: i32) -> Say {
    let thrown = if count == 0 { String::new() } else { format!("{count}d{sides}") };
    Say::Plain(match plus {
        _ if count == 0 => plus.to_string(),
        0 => thrown,
        _ => format!("{thrown}\u{a0}{}\u{a0}{}", if plus > 0 { "+" } else { "−" }, plus.abs()),
    })
}
