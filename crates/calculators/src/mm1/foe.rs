//! The inputs of a monster: one from the table or one made up, with any stat overridden.

use super::name;
use crate::input::number::quoted;
use crate::input::{Choice, Field, Group, Kind, Picker, fields};
use crate::text::{ToSay, row};
use crate::{Link, Say, Text, say, text};
use mm1::ability::{ABILITIES, Ability, TOUCHES, Touch};
use mm1::monster::{BESTIARY, COLUMNS, Entry, HP_DIE};

const FAMILY: &str = "mm1-monster";
const MADE_UP: Text = text!("A monster of my own", "Свой монстр");

pub static MONSTER: Field = Field::new(
    "monster",
    text!("Monster", "Монстр"),
    Kind::Pick(Picker {
        choices: |_| [Choice::new(&"custom", &MADE_UP, Say::Nothing)].into_iter().chain(choices()).collect(),
        describe: |index| if index == "custom" { Ok(Say::Text(MADE_UP)) } else { describe(index) },
    }),
    "5",
)
.then(|link| STATS.iter().chain([&OWN_NAME]).for_each(|field| link.set(field.name, "")));

pub fn choices() -> impl Iterator<Item = Choice> {
    BESTIARY.iter().map(|entry| {
        let [level, base_hp, ac, ..] = entry.columns;
        let level =
            if entry.special { say!("unique", "уникальный") } else { say!("level {0}", "{0} ур.", level) };
        Choice::new(
            &entry.index,
            &entry.name,
            say!("{0} · {1}–{2} HP · AC {3}", "{0} · хиты {1}–{2} · КБ {3}", level, base_hp + 1, base_hp + HP_DIE, ac),
        )
    })
}

pub fn find(index: &str) -> Option<&'static Entry> {
    Entry::find(index.trim().parse().ok()?)
}

pub fn describe(index: &str) -> Result<Say, Say> {
    find(index).map(|entry| entry.name.to_say()).ok_or_else(|| {
        say!(
            "there is no monster “{0}”. They are numbered from 1 to {1}.",
            "монстра «{0}» нет. Номера идут от 1 до {1}.",
            quoted(index),
            BESTIARY.len()
        )
    })
}

fn listed(link: &Link) -> Entry {
    find(link.value(&MONSTER)).cloned().unwrap_or_else(|| {
        let mut columns = [0; COLUMNS];
        columns[..6].copy_from_slice(&[3, 20, 5, 8, 1, 12]);
        Entry { index: 0, name: "", special: false, columns }
    })
}

fn from_table(field: &Field, link: &Link) -> Say {
    let (entry, column) = (listed(link), STATS.iter().position(|own| own.name == field.name).unwrap_or(0));
    if column == 0 { entry.monster(super::rulesets::read(link)).level } else { entry.columns[column] }.to_say()
}

const fn number(name: &'static str, label: Text, most: i32) -> Field {
    Field::whole(name, label, 0, most, "").or(from_table)
}

const fn flag(name: &'static str, label: Text) -> Field {
    Field::flag(name, label).or(from_table)
}

/// Number 0 is none.
fn power(kind: &str, id: &str, exists: fn(i32) -> bool, count: usize) -> Result<Say, Say> {
    match id.parse() {
        Ok(0) => Ok(say!("none", "нет")),
        Ok(id) if exists(id) => Ok(name(kind, id)),
        _ => Err(say!("“{0}” is not a number from 0 to {1}.", "«{0}» — не номер от 0 до {1}.", quoted(id), count)),
    }
}

fn powers(kind: &str, count: usize) -> Vec<Choice> {
    let unset = [
        Choice::new(&"", &text!("As in the table", "Как в таблице"), Say::Nothing),
        Choice::new(&0, &text!("none", "нет"), Say::Nothing),
    ];
    unset.into_iter().chain((1..=count as i32).map(|id| Choice::new(&id, &name(kind, id), Say::Nothing))).collect()
}

/// In the order of the table's columns.
static STATS: [Field; COLUMNS] = [
    number("monster_level", text!("Level", "Уровень"), 255),
    number("monster_base_hp", text!("Base HP (+ d8)", "Базовые хиты (+ d8)"), 2000),
    number("monster_ac", text!("AC", "КБ"), 255),
    number("monster_max_damage", text!("Damage die", "Кубик урона"), 255),
    number("monster_attacks", text!("Attacks", "Атак"), 32),
    number("monster_speed", text!("Speed", "Скорость"), 255),
    number("monster_magic_resistance", text!("Magic resistance", "Защита от магии"), 255),
    flag("monster_undead", text!("Undead", "Нежить")),
    flag("monster_needs_magic_weapon", text!("Needs a magic weapon", "Только маг. оружие")),
    flag("monster_resists_fire", text!("Resists fire", "Стоек к огню")),
    flag("monster_resists_electricity", text!("Resists electricity", "Стоек к электричеству")),
    flag("monster_resists_acid", text!("Resists acid", "Стоек к кислоте")),
    flag("monster_resists_cold", text!("Resists cold", "Стоек к холоду")),
    flag("monster_resists_energy", text!("Resists energy", "Стоек к энергии")),
    flag("monster_resists_paralysis", text!("Resists paralysis", "Стоек к параличу")),
    flag("monster_resists_mind", text!("Resists mind spells", "Стоек к магии разума")),
    flag("monster_resists_sleep", text!("Resists sleep", "Стоек ко сну")),
    Field::new(
        "monster_ability_id",
        text!("Ability", "Способность"),
        Kind::Pick(Picker {
            choices: |_| powers("ability", ABILITIES.len()),
            describe: |id| power("ability", id, |id| Ability::find(id).is_some(), ABILITIES.len()),
        }),
        "",
    )
    .or(from_table),
    number("monster_ability_chance_percent", text!("Ability chance, %", "Шанс способности, %"), 100),
    number("monster_missile_max_damage", text!("Missile die", "Кубик выстрела"), 255),
    number("monster_ability_or_missile_uses", text!("Uses", "Применений"), 30),
    Field::new(
        "monster_touch_id",
        text!("Touch effect", "Эффект касания"),
        Kind::Pick(Picker {
            choices: |_| powers("touch", TOUCHES.len()),
            describe: |id| power("touch", id, |id| Touch::find(id).is_some(), TOUCHES.len()),
        }),
        "",
    )
    .or(from_table)
    .then(|link| link.set(STATS[22].name, if link.is(&STATS[21], "") { "" } else { "1" })),
    flag("monster_touch_active", text!("Touch is active", "Касание действует")),
    flag("monster_regenerates", text!("Regenerates", "Регенерирует")),
    flag("monster_advances", text!("Advances", "Идёт вперёд")),
];
static OWN_NAME: Field = Field::new("monster_name", text!("Monster’s name", "Имя монстра"), Kind::Name, "");

pub const PICK: Group = Group::new(text!("Opponent", "Противник"), fields![MONSTER]).family(FAMILY);
pub const EDIT: Group = {
    static FIELDS: [&Field; COLUMNS + 1] = {
        let (mut fields, mut column) = ([&OWN_NAME; COLUMNS + 1], 0);
        while column < COLUMNS {
            fields[column + 1] = &STATS[column];
            column += 1;
        }
        fields
    };
    Group::new(text!("Edit the monster", "Изменить монстра"), &FIELDS).family(FAMILY).folded()
};

pub fn read(inputs: &Link) -> Entry {
    let mut entry = listed(inputs);
    entry.special &= inputs.is(&STATS[0], "");
    for (column, field) in entry.columns.iter_mut().zip(&STATS) {
        *column = inputs.optional(field).map_or(*column, |value| value as i32);
    }
    entry
}

pub fn title(inputs: &Link) -> Say {
    if inputs.is(&OWN_NAME, "") { inputs.described(&MONSTER) } else { inputs.described(&OWN_NAME) }
}

/// The monster in a sentence.
pub fn summary(inputs: &Link) -> Say {
    let monster = read(inputs).monster(super::rulesets::read(inputs));
    let ability = monster.usable_ability().map(|ability| {
        say!(
            "{0} on {1} of turns, up to {2} {2|time|times}",
            "{0} в {1} ходов, применений: {2}",
            name("ability", ability.id),
            monster.ability_chance,
            monster.uses
        )
    });
    let facts = row![
        say!(
            "level {0}, {1}–{2} HP, AC {3}, speed {4}, attacks {5} × d{6}",
            "уровень {0}, хиты {1}–{2}, КБ {3}, скорость {4}, атаки {5} × d{6}",
            monster.level,
            monster.base_hp + 1,
            monster.base_hp + HP_DIE,
            monster.ac,
            monster.speed,
            monster.attacks,
            monster.max_damage
        ),
        ability.unwrap_or_default(),
        monster.touch.map_or(Say::Nothing, |touch| say!("touch: {0}", "касание: {0}", name("touch", touch.id))),
        say!("regenerates", "регенерирует").only_if(monster.regenerates),
    ];
    crate::text::formula!("{0}: {1}.", title(inputs).marked_if(true), Say::list("; ", facts))
}

pub fn immunity() -> Say {
    say!(
        "Your weapon cannot hurt this monster at all. It needs a magic weapon: one with a bonus of its own. Spells still work.",
        "Ваше оружие вообще не ранит этого монстра. Нужно магическое — с собственным бонусом. Заклинания при этом действуют."
    )
}
