//! The fight's inputs: a typed attacker, the target, the spell and the constants.

use super::{MAX_HP, catalogue};
use crate::input::{Choice, Field, Group, Kind, Picker, fields};
use crate::text::{ToSay, row};
use crate::{Link, Say, Text, say, text};
use lineage2::catalogue::{Monster, Spell, skill_ref};
use lineage2::fight::{Constants, Fighter};

const MOST: i32 = 10_000_000;
/// The label and range of each stat that monsters have, in the catalogue's order.
const STATS: [(Text, i32, i32); 10] = [
    (Text("HP"), 1, MAX_HP),
    (text!("P. Atk.", "Физ. атака"), 1, MOST),
    (text!("M. Atk.", "Маг. атака"), 1, MOST),
    (text!("P. Def.", "Физ. защита"), 1, MOST),
    (text!("M. Def.", "Маг. защита"), 1, MOST),
    (text!("Atk. Spd.", "Скор. атаки"), 1, 100_000),
    (text!("Critical, ‰", "Шанс крита, ‰"), 0, 10_000),
    (text!("Accuracy", "Точность"), 0, 10_000),
    (text!("Evasion", "Уклонение"), 0, 10_000),
    (text!("Spread, ±%", "Разброс, ±%"), 0, 100),
];
/// A target that is no listed monster.
const OWN_TARGET: [i32; 10] = [3000, 600, 400, 350, 280, 278, 44, 98, 93, 30];

const fn stat(index: usize, name: &'static str, default: &'static str) -> Field {
    Field::whole(name, STATS[index].0, STATS[index].1, STATS[index].2, default)
}

const fn target_stat(index: usize, name: &'static str) -> Field {
    stat(index, name, "").or(|field, link| {
        let index = TARGET.iter().position(|own| own.name == field.name).unwrap_or(0);
        monster(link).map_or(OWN_TARGET, |monster| monster.stats)[index].to_say()
    })
}

static OWN: [Field; 10] = [
    stat(0, "hp", "4000"),
    stat(1, "patk", "700"),
    stat(2, "matk", "200"),
    stat(3, "pdef", "650"),
    stat(4, "mdef", "550"),
    stat(5, "atk_spd", "550"),
    stat(6, "crit", "120"),
    stat(7, "accuracy", "96"),
    stat(8, "evasion", "96"),
    stat(9, "spread", "10"),
];
static TARGET: [Field; 10] = [
    target_stat(0, "target_hp"),
    target_stat(1, "target_patk"),
    target_stat(2, "target_matk"),
    target_stat(3, "target_pdef"),
    target_stat(4, "target_mdef"),
    target_stat(5, "target_atk_spd"),
    target_stat(6, "target_crit"),
    target_stat(7, "target_accuracy"),
    target_stat(8, "target_evasion"),
    target_stat(9, "target_spread"),
];
static CAST_SPD: Field = Field::whole("cast_spd", text!("Cast. Spd.", "Скор. каста"), 1, 100_000, "333");
static MAGIC_CRIT: Field = Field::decimal("magic_crit", text!("Spell critical, ‰", "Маг. крит, ‰"), 0.0, 1000.0, "8");
static CRIT_DAMAGE: Field =
    Field::decimal("crit_damage", text!("Critical damage, ×", "Сила крита, ×"), 0.0, 100.0, "1");
static CRIT_DAMAGE_ADD: Field =
    Field::whole("crit_damage_add", text!("Added to criticals", "Прибавка к криту"), 0, MOST, "0");
static REUSE: Field = Field::whole("reuse_ms", text!("Bow reuse, ms", "Откат лука, мс"), 0, 100_000, "0");
static SHIELD_RATE: Field = Field::percent("shield_rate", text!("Shield block, %", "Блок щитом, %"), "0");
static SHIELD_DEF: Field = Field::whole("shield_def", text!("Shield defence", "Защита щита"), 0, MOST, "0");

pub const TYPED: Group = Group::new(
    text!("Your stats, from the game’s window", "Ваши статы из окна персонажа"),
    fields![OWN[1], OWN[7], OWN[6], OWN[5], OWN[9], OWN[0], OWN[3], OWN[8]],
);
pub const TYPED_MORE: Group = Group::new(
    text!("More: magic, criticals, bow and shield", "Ещё: магия, криты, лук и щит"),
    fields![OWN[2], OWN[4], CAST_SPD, MAGIC_CRIT, CRIT_DAMAGE, CRIT_DAMAGE_ADD, REUSE, SHIELD_RATE, SHIELD_DEF],
)
.folded();

pub static MONSTER: Field = Field::new(
    "monster",
    text!("Monster", "Монстр"),
    Kind::Pick(Picker {
        choices: |_| {
            let listed = catalogue::get()
                .monsters
                .iter()
                .map(|monster| Choice::new(&monster.id, &monster.name, monster_detail(monster)));
            [Choice::new(&"custom", &OWN_TARGET_NAME, Say::Nothing)].into_iter().chain(listed).collect()
        },
        describe: |id| match find_monster(id) {
            Some(monster) => Ok(say!("{0}, level {1}", "{0}, {1} ур.", monster.name, monster.level)),
            None if id == "custom" => Ok(Say::Text(OWN_TARGET_NAME)),
            None => Err(catalogue::unknown(id)),
        },
    }),
    "custom",
)
.then(|link| TARGET.iter().for_each(|field| link.set(field.name, "")));
const OWN_TARGET_NAME: Text = text!("A target of my own", "Своя цель");

pub const TARGET_STATS: Group = Group::new(
    text!("The target’s stats", "Статы цели"),
    fields![
        TARGET[0], TARGET[3], TARGET[8], TARGET[4], TARGET[1], TARGET[7], TARGET[6], TARGET[5], TARGET[9], TARGET[2]
    ],
)
.folded();

pub static SPELL: Field = Field::new(
    "spell",
    text!("Your spell", "Ваше заклинание"),
    Kind::Pick(Picker {
        choices: |_| {
            let choice = |spell: &Spell| {
                Choice::new(
                    &format!("{}-{}", spell.id, spell.level),
                    &spell_name(spell),
                    say!("power {0}", "сила {0}", spell.power),
                )
            };
            [Choice::new(&"", &text!("None", "Нет"), Say::Nothing)]
                .into_iter()
                .chain(catalogue::get().spells.iter().rev().map(choice))
                .collect()
        },
        describe: |id| find_spell(id).map(spell_name).ok_or_else(|| catalogue::unknown(id)),
    }),
    "",
);
static SPIRITSHOTS: Field = Field::choice(
    "spiritshots",
    text!("Spiritshots", "Заряды духа"),
    &[
        ("none", text!("None", "Нет")),
        ("normal", text!("Normal", "Обычные")),
        ("blessed", text!("Blessed", "Благословенные")),
    ],
)
.when(|link| !link.is(&SPELL, ""));
pub static TARGET_POWER: Field =
    Field::whole("target_spell_power", text!("Target’s spell power", "Сила заклинания цели"), 0, 100_000, "0");
pub const MAGIC: Group = Group::new(text!("Spells", "Заклинания"), fields![SPELL, SPIRITSHOTS, TARGET_POWER]).folded();

static CONSTANT_FIELDS: [Field; 7] = [
    Field::decimal("hit_base", text!("Base hit, %", "База попадания, %"), 0.0, 200.0, "80")
        .hint(text!("Other sources: 88 or 90.", "В других источниках 88 или 90.")),
    Field::decimal("hit_min", text!("Least hit, %", "Мин. попадание, %"), 1.0, 100.0, "20"),
    Field::decimal("hit_max", text!("Most hit, %", "Макс. попадание, %"), 1.0, 100.0, "98"),
    Field::decimal("melee_factor", text!("Damage factor", "Множитель урона"), 1.0, 1000.0, "70")
        .hint(text!("Other sources: 76 or 77.", "В других источниках 76 или 77.")),
    Field::decimal("swing_factor", text!("Swing time factor", "Множитель времени удара"), 1.0, 10_000.0, "500")
        .hint(text!("Other sources: 470.", "В других источниках 470.")),
    Field::decimal("spell_factor", text!("Spell factor", "Множитель магии"), 1.0, 1000.0, "91"),
    Field::decimal("spell_crit_factor", text!("Spell critical, ×", "Маг. крит, ×"), 1.0, 100.0, "4")
        .hint(text!("Other sources: 3.", "В других источниках 3.")),
];
pub const CONSTANTS: Group = {
    static FIELDS: [&Field; 7] = CONSTANT_FIELDS.each_ref();
    Group::new(text!("Constants", "Константы"), &FIELDS).folded()
};

fn find_monster(id: &str) -> Option<&'static Monster> {
    catalogue::get().monster(id.trim().parse().ok()?)
}

pub fn monster(link: &Link) -> Option<&'static Monster> {
    find_monster(link.value(&MONSTER))
}

fn monster_detail(monster: &Monster) -> Say {
    let level = say!("level {0}, {1} HP", "{0} ур., {1} HP", monster.level, monster.stats[0]);
    Say::list(
        " · ",
        row![
            level,
            say!("raid boss", "рейд-босс").only_if(monster.boss),
            say!("unconfirmed", "не подтверждено").only_if(!monster.confirmed)
        ],
    )
}

fn find_spell(id: &str) -> Option<&'static Spell> {
    catalogue::get().spell(skill_ref(id)?)
}

fn spell_name(spell: &Spell) -> Say {
    Say::list(" ", row![Say::Name(spell.name, spell.name_ru), spell.level])
}

/// The player's spell, and what the shots multiply M. Atk. by.
pub fn spell(inputs: &Link) -> Option<(&'static Spell, f64)> {
    Some((find_spell(inputs.value(&SPELL))?, [1.0, 2.0, 4.0][inputs.chosen(&SPIRITSHOTS)]))
}

pub fn typed(inputs: &Link) -> Fighter {
    Fighter {
        cast_spd: inputs.number(&CAST_SPD),
        magic_crit: inputs.number(&MAGIC_CRIT),
        crit_damage: inputs.number(&CRIT_DAMAGE),
        crit_damage_add: inputs.number(&CRIT_DAMAGE_ADD),
        reuse_ms: inputs.number(&REUSE),
        shield_rate: inputs.number(&SHIELD_RATE),
        shield_def: inputs.number(&SHIELD_DEF),
        ..Fighter::plain(OWN.each_ref().map(|field| inputs.number(field)))
    }
}

pub fn target(inputs: &Link) -> Fighter {
    Fighter::plain(TARGET.each_ref().map(|field| inputs.number(field)))
}

pub fn constants(inputs: &Link) -> Constants {
    let [hit_base, hit_min, hit_max, melee, swing, spell, spell_crit] =
        CONSTANT_FIELDS.each_ref().map(|field| inputs.number(field));
    Constants { hit_base, hit_min, hit_max, melee, swing, spell, spell_crit }
}
