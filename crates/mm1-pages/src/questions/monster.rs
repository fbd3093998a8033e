//! The inputs of a monster: one from the table or one made up, with any stat overridden.

use crate::names;
use crate::party::rule_set::RULES;
use engine::input::number::quoted;
use engine::input::{Choice, Field, Group, Input, Optional, Spelling};
use engine::text::ToSay;
use engine::{Inputs, Say, Text, fields, say, text};
use mm1::ability::{ABILITIES, TOUCHES};
use mm1::monster::{BESTIARY, Column, Entry, HP_DIE};

const SHARED: &str = "mm1-monster";
const CUSTOM: &str = "custom";
const CUSTOM_NAME: Text = text!("A monster of my own");

/// `None` is a monster of the player's own.
pub static MONSTER: Input<Option<&Entry>> = {
    let spelling = Spelling {
        read: |index, _| (index != CUSTOM).then(|| find(index)).transpose(),
        write: |entry| entry.map_or(CUSTOM.to_owned(), |entry| entry.index.to_string()),
        describe: |entry, _| entry.map_or(Say::Text(CUSTOM_NAME), |entry| entry.name.to_say()),
    };
    Input::spelled("monster", text!("Monster"), spelling, "5")
        .picked(|_| [Choice::new(&CUSTOM, &CUSTOM_NAME, Say::Nothing)].into_iter().chain(choices()).collect())
        .written("1 to 195, or `custom`")
        .edited(|inputs, entry| {
            inputs.clear(EDIT.fields);
            inputs.set(&MONSTER, entry);
            Say::Nothing
        })
};

/// Before any of its stats is overridden.
pub fn listed(inputs: &Inputs) -> Entry {
    inputs.get(&MONSTER).map_or_else(made_up, Entry::clone)
}

/// By level, with the unique monsters last.
pub fn choices() -> impl Iterator<Item = Choice> {
    let listed = odds::sorted_by_key(BESTIARY.iter().collect(), |entry| (entry.special, entry[Column::Level]));
    listed.into_iter().map(|entry| {
        let level = if entry.special { say!("unique") } else { say!("level {0}", entry[Column::Level]) };
        let hp = entry[Column::BaseHp];
        Choice::new(
            &entry.index,
            &entry.name,
            say!("{0} · {1}–{2} HP · AC {3}", level, hp + 1, hp + HP_DIE, entry[Column::Ac]),
        )
    })
}

pub fn find(index: &str) -> Result<&'static Entry, Say> {
    let unknown = || say!("there is no monster “{0}”. They are numbered from 1 to {1}.", quoted(index), BESTIARY.len());
    index.trim().parse().ok().and_then(Entry::find).ok_or_else(unknown)
}

fn made_up() -> Entry {
    let mut entry = Entry::default();
    entry[Column::Level] = 3;
    entry[Column::BaseHp] = 20;
    entry[Column::Ac] = 5;
    entry[Column::MaxDamage] = 8;
    entry[Column::Attacks] = 1;
    entry[Column::Speed] = 12;
    entry
}

fn from_table(field: &Field, inputs: &Inputs) -> Say {
    let column =
        Column::HEADERS.into_iter().map(|(column, _)| column).find(|&column| input(column).field().name == field.name);
    let entry = listed(inputs);
    match column {
        Some(Column::Level) => entry.monster(inputs.get(&RULES)).level.to_say(),
        Some(Column::Ability) => power_name(entry[Column::Ability], names::ability),
        Some(Column::Touch) => power_name(entry[Column::Touch], names::touch),
        column => column.map_or(Say::Nothing, |column| entry[column].to_say()),
    }
}

const fn number(name: &'static str, label: Text, most: i32) -> Optional<i32> {
    Input::whole(name, label, 0, most, "").or(from_table)
}

const fn flag(name: &'static str, label: Text) -> Optional<bool> {
    Input::flag(name, label).or(from_table)
}

/// The number of one of `count` abilities or touches, or 0 for none.
fn power(id: &str, count: usize) -> Result<i32, Say> {
    let known = id.parse().ok().filter(|id| (0..=count as i32).contains(id));
    known.ok_or_else(|| say!("“{0}” is not a number from 0 to {1}.", quoted(id), count))
}

fn power_name(id: i32, name: fn(i32) -> Say) -> Say {
    if id == 0 { say!("none") } else { name(id) }
}

fn powers(count: usize, name: fn(i32) -> Say) -> Vec<Choice> {
    let listed = (0..=count as i32).map(|id| Choice::new(&id, &power_name(id, name), Say::Nothing));
    [Choice::new(&"", &text!("As in the table"), Say::Nothing)].into_iter().chain(listed).collect()
}

static NAME: Input<String> = Input::name("monster_name", text!("Monster’s name"));
static LEVEL: Optional<i32> = number("monster_level", text!("Level"), 255);
static BASE_HP: Optional<i32> = number("monster_base_hp", text!("Base HP (+ d8)"), 2000);
static AC: Optional<i32> = number("monster_ac", text!("AC"), 255);
static MAX_DAMAGE: Optional<i32> = number("monster_max_damage", text!("Damage die"), 255);
static ATTACKS: Optional<i32> = number("monster_attacks", text!("Attacks"), 32);
static SPEED: Optional<i32> = number("monster_speed", text!("Speed"), 255);
static MAGIC_RESISTANCE: Optional<i32> = number("monster_magic_resistance", text!("Magic resistance"), 255);
static UNDEAD: Optional<bool> = flag("monster_undead", text!("Undead"));
static NEEDS_MAGIC: Optional<bool> = flag("monster_needs_magic_weapon", text!("Needs a magic weapon"));
static FIRE: Optional<bool> = flag("monster_resists_fire", text!("Resists fire"));
static ELECTRICITY: Optional<bool> = flag("monster_resists_electricity", text!("Resists electricity"));
static ACID: Optional<bool> = flag("monster_resists_acid", text!("Resists acid"));
static COLD: Optional<bool> = flag("monster_resists_cold", text!("Resists cold"));
static ENERGY: Optional<bool> = flag("monster_resists_energy", text!("Resists energy"));
static PARALYSIS: Optional<bool> = flag("monster_resists_paralysis", text!("Resists paralysis"));
static MIND: Optional<bool> = flag("monster_resists_mind", text!("Resists mind spells"));
static SLEEP: Optional<bool> = flag("monster_resists_sleep", text!("Resists sleep"));
static ABILITY: Optional<i32> = {
    let spelling = Spelling {
        read: |id, _| power(id, ABILITIES.len()),
        write: i32::to_string,
        describe: |id, _| power_name(*id, names::ability),
    };
    Input::spelled("monster_ability_id", text!("Ability"), spelling, "")
        .picked(|_| powers(ABILITIES.len(), names::ability))
        .written("0 to 32")
        .or(from_table)
};
static ABILITY_CHANCE: Optional<i32> = number("monster_ability_chance_percent", text!("Ability chance, %"), 100);
static MISSILE_DIE: Optional<i32> = number("monster_missile_max_damage", text!(monster: "Missile die"), 255);
static USES: Optional<i32> = number("monster_ability_or_missile_uses", text!("Uses"), 30);
static TOUCH: Optional<i32> = {
    let spelling = Spelling {
        read: |id, _| power(id, TOUCHES.len()),
        write: i32::to_string,
        describe: |id, _| power_name(*id, names::touch),
    };
    Input::spelled("monster_touch_id", text!("Touch effect"), spelling, "")
        .picked(|_| powers(TOUCHES.len(), names::touch))
        .written("0 to 25")
        .or(from_table)
        .edited(|inputs, touch| {
            inputs.set(&TOUCH_ACTIVE, touch.map(|_| true));
            inputs.set(&TOUCH, touch);
            Say::Nothing
        })
};
static TOUCH_ACTIVE: Optional<bool> = flag("monster_touch_active", text!("Touch is active"));
static REGENERATES: Optional<bool> = flag("monster_regenerates", text!("Regenerates"));
static ADVANCES: Optional<bool> = flag("monster_advances", text!("Advances"));

pub const PICK: Group = Group::new(text!("Opponent"), fields![MONSTER]).shared(SHARED);
pub const EDIT: Group = Group::new(
    text!("Edit the monster"),
    fields![
        NAME,
        LEVEL,
        BASE_HP,
        AC,
        MAX_DAMAGE,
        ATTACKS,
        SPEED,
        MAGIC_RESISTANCE,
        UNDEAD,
        NEEDS_MAGIC,
        FIRE,
        ELECTRICITY,
        ACID,
        COLD,
        ENERGY,
        PARALYSIS,
        MIND,
        SLEEP,
        ABILITY,
        ABILITY_CHANCE,
        MISSILE_DIE,
        USES,
        TOUCH,
        TOUCH_ACTIVE,
        REGENERATES,
        ADVANCES
    ],
)
.shared(SHARED)
.folded();

/// The input that overrides a column.
enum Override {
    Number(&'static Optional<i32>),
    Flag(&'static Optional<bool>),
}

impl Override {
    fn field(&self) -> &'static Field {
        match self {
            Self::Number(input) => &input.field,
            Self::Flag(input) => &input.field,
        }
    }

    fn read(&self, inputs: &Inputs) -> Option<i32> {
        match *self {
            Self::Number(input) => inputs.get(input),
            Self::Flag(input) => inputs.get(input).map(i32::from),
        }
    }
}

fn input(column: Column) -> Override {
    use Override::{Flag, Number};
    match column {
        Column::Level => Number(&LEVEL),
        Column::BaseHp => Number(&BASE_HP),
        Column::Ac => Number(&AC),
        Column::MaxDamage => Number(&MAX_DAMAGE),
        Column::Attacks => Number(&ATTACKS),
        Column::Speed => Number(&SPEED),
        Column::MagicResistance => Number(&MAGIC_RESISTANCE),
        Column::Undead => Flag(&UNDEAD),
        Column::NeedsMagicWeapon => Flag(&NEEDS_MAGIC),
        Column::ResistsFire => Flag(&FIRE),
        Column::ResistsElectricity => Flag(&ELECTRICITY),
        Column::ResistsAcid => Flag(&ACID),
        Column::ResistsCold => Flag(&COLD),
        Column::ResistsEnergy => Flag(&ENERGY),
        Column::ResistsParalysis => Flag(&PARALYSIS),
        Column::ResistsMind => Flag(&MIND),
        Column::ResistsSleep => Flag(&SLEEP),
        Column::Ability => Number(&ABILITY),
        Column::AbilityChance => Number(&ABILITY_CHANCE),
        Column::MissileMaxDamage => Number(&MISSILE_DIE),
        Column::Uses => Number(&USES),
        Column::Touch => Number(&TOUCH),
        Column::TouchActive => Flag(&TOUCH_ACTIVE),
        Column::Regenerates => Flag(&REGENERATES),
        Column::Advances => Flag(&ADVANCES),
    }
}

pub fn read(inputs: &Inputs) -> Entry {
    let mut entry = listed(inputs);
    entry.special &= inputs.get(&LEVEL).is_none();
    for (column, _) in Column::HEADERS {
        entry[column] = input(column).read(inputs).unwrap_or(entry[column]);
    }
    entry
}

pub fn title(inputs: &Inputs) -> Say {
    let name = inputs.get(&NAME);
    if name.is_empty() { inputs.described(&MONSTER) } else { Say::Plain(name) }
}
