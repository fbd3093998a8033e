//! The inputs of a classic character, which the sheet and the fight share.

use super::catalogue::{self, class_name};
use super::{buffs, dyes, effects, gear, server, word};
use crate::input::{Choice, Field, Group, Kind, Picker, Problem, fields};
use crate::shelf::{NAME, Shelf};
use crate::text::ToSay;
use crate::{Link, Say, Text, say, text};
use lineage2::build::{Build, Chronicle, MAX_LEVEL, Posture, Side, Typed};
use lineage2::catalogue::Class;

pub const FAMILY: &str = "l2-build";

macro_rules! example {
    () => {
        "class=2&level=60&items=2626,356,2414,119,857,857,888,888&enchant=4&dyes=str4,con-4&skills=1068-3,1040-3,1086-2,1077-3,1087-3,1252-2"
    };
}
pub(super) use example;

pub static CLASS: Field = Field::new(
    "class",
    text!("Class", "Класс"),
    Kind::Pick(Picker {
        choices: |_| {
            let detail =
                |class: &Class| say!("{0}, from level {1}", "{0}, с {1} уровня", word(class.race), class.min_level);
            catalogue::get()
                .classes
                .iter()
                .map(|class| Choice::new(&class.id, &class_name(class), detail(class)))
                .collect()
        },
        describe: |id| find_class(id).map(class_name).ok_or_else(|| catalogue::unknown(id)),
    }),
    "0",
);
static LEVEL: Field = Field::whole("level", text!("Level", "Уровень"), 1, MAX_LEVEL, "1");
static CHRONICLE: Field = Field::choice(
    "chronicle",
    text!("Chronicle", "Хроники"),
    &[
        ("classic", text!("C3 to Interlude", "C3 – Interlude")),
        ("early", text!("Before C3", "До C3")),
        ("late", text!("Later", "Поздние")),
    ],
);
static PASSIVES: Field = Field::choice(
    "passives",
    text!("Class passives", "Пассивки класса"),
    &[("auto", text!("All learnt", "Все изучены")), ("none", text!("None", "Нет"))],
);
static POSTURE: Field = Field::choice(
    "posture",
    text!("Posture", "Поза"),
    &[
        ("stand", text!("Standing", "Стоя")),
        ("sit", text!("Sitting", "Сидя")),
        ("walk", text!("Walking", "Шагом")),
        ("run", text!("Running", "Бегом")),
    ],
);
static LOAD: Field = Field::percent("load", text!("Load, %", "Загрузка, %"), "0");
static HP_PERCENT: Field = Field::percent("hp_percent", text!("HP left, %", "Осталось HP, %"), "100");
static NIGHT: Field = Field::flag("night", text!("At night", "Ночью"));
pub static SIDE: Field = Field::choice(
    "side",
    text!("You stand", "Вы стоите"),
    &[
        ("front", text!("In front", "Спереди")),
        ("side", text!("At the side", "Сбоку")),
        ("behind", text!("Behind", "Сзади")),
    ],
);

const fn base_stat(name: &'static str, label: &'static str) -> Field {
    Field::whole(name, Text(label), 1, 99, "").or(|field, link| {
        let index = BASE.iter().position(|own| own.name == field.name).unwrap_or(0);
        find_class(link.value(&CLASS)).map_or(Say::Nothing, |class| class.base[index].to_say())
    })
}

const fn typed(name: &'static str, label: Text) -> Field {
    Field::whole(name, label, 0, 1_000_000, "").or(|_, _| say!("as worn", "как надето"))
}

static BASE: [Field; 6] = [
    base_stat("base_str", "STR"),
    base_stat("base_dex", "DEX"),
    base_stat("base_con", "CON"),
    base_stat("base_int", "INT"),
    base_stat("base_wit", "WIT"),
    base_stat("base_men", "MEN"),
];
static WEAPON: [Field; 4] = [
    typed("weapon_patk", text!("Weapon P. Atk.", "Физ. атака оружия")),
    typed("weapon_matk", text!("Weapon M. Atk.", "Маг. атака оружия")),
    typed("weapon_crit", text!("Weapon critical", "Крит оружия")),
    typed("weapon_atk_spd", text!("Weapon speed", "Скорость оружия")),
];
static ARMOR_PDEF: Field = typed("armor_pdef", text!("All armor’s P. Def.", "Защита всей брони"));
static JEWEL_MDEF: Field = typed("jewel_mdef", text!("All jewels’ M. Def.", "Защита всей бижи"));

pub const GROUPS: [Group; 7] = [
    Group::new(text!("Character", "Персонаж"), fields![CLASS, LEVEL, CHRONICLE, NAME])
        .family(FAMILY)
        .shelf(Shelf::Builds),
    Group::new(text!("Buffs and skills", "Баффы и умения"), fields![buffs::SKILLS]).family(FAMILY),
    Group::new(text!("Gear", "Экипировка"), fields![gear::ITEMS, gear::ENCHANT, gear::ARMOR_ENCHANT])
        .family(FAMILY)
        .folded(),
    Group::new(text!("Dyes", "Краски (тату)"), fields![dyes::DYES]).family(FAMILY).folded(),
    Group::new(
        text!("Posture and situation", "Поза и обстановка"),
        fields![PASSIVES, POSTURE, LOAD, HP_PERCENT, NIGHT],
    )
    .family(FAMILY)
    .folded(),
    Group::new(
        text!("Private server: own values", "Фришка: свои значения"),
        fields![
            BASE[0], BASE[1], BASE[2], BASE[3], BASE[4], BASE[5], WEAPON[0], WEAPON[1], WEAPON[2], WEAPON[3],
            ARMOR_PDEF, JEWEL_MDEF
        ],
    )
    .family(FAMILY)
    .folded(),
    Group::new(text!("Private server: own effects", "Фришка: свои эффекты"), fields![effects::EFFECTS])
        .family(FAMILY)
        .folded(),
];

pub fn find_class(id: &str) -> Option<&'static Class> {
    catalogue::get().class(id.trim().parse().ok()?)
}

pub fn side(inputs: &Link) -> Side {
    [Side::Front, Side::Flank, Side::Behind][inputs.chosen(&SIDE)]
}

pub fn read(inputs: &Link) -> Result<Build, Problem> {
    let class =
        find_class(inputs.value(&CLASS)).ok_or_else(|| CLASS.problem(catalogue::unknown(inputs.value(&CLASS))))?;
    let typed = |field: &Field| inputs.optional(field).map(|value| value as i32);
    Ok(Build {
        catalogue: catalogue::get(),
        tables: server::read(inputs),
        class,
        level: inputs.whole(&LEVEL),
        chronicle: [Chronicle::Classic, Chronicle::Early, Chronicle::Late][inputs.chosen(&CHRONICLE)],
        gear: gear::read(inputs)?,
        dyes: dyes::read(inputs),
        skills: buffs::read(inputs),
        passives: inputs.chosen(&PASSIVES) == 0,
        custom: effects::read(inputs),
        typed: Typed {
            base: BASE.each_ref().map(typed),
            weapon: WEAPON.each_ref().map(typed),
            pdef: typed(&ARMOR_PDEF),
            mdef: typed(&JEWEL_MDEF),
        },
        posture: [Posture::Stand, Posture::Sit, Posture::Walk, Posture::Run][inputs.chosen(&POSTURE)],
        load_percent: inputs.number(&LOAD),
        hp_percent: inputs.number(&HP_PERCENT),
        side: side(inputs),
        night: inputs.flag(&NIGHT),
    })
}
