//! The monster that a character fights: one from the table or one made up, with any stat changed.

use crate::names;
use crate::party::Party;
use engine::input::number::quoted;
use engine::input::{Choice, Field, Group, Home, Input, Optional, Spelling};
use engine::text::ToSay;
use engine::thing::{Part, Thing};
use engine::{Inputs, Say, Text, fields, formula, home, say, text};
use mm1::combat::ability::{ABILITIES, TOUCHES};
use mm1::combat::monster::{BESTIARY, COLUMNS, Column, Entry, HP_DIE};
use std::sync::Arc;

const PART: &str = "mm1-monster";
const CUSTOM: &str = "custom";
const CUSTOM_NAME: Text = text!("A monster of my own");

#[derive(Clone, Default)]
pub struct Target {
    /// `None` is a monster that the player makes up.
    listed: Option<&'static Entry>,
    name: String,
    /// What the player has put in place of each [`Column`].
    changes: [Option<i32>; COLUMNS],
}

impl Target {
    fn unchanged(&self) -> Entry {
        self.listed.map_or_else(made_up, Entry::clone)
    }

    pub fn entry(&self) -> Entry {
        let mut entry = self.unchanged();
        entry.special &= self.changes[Column::Level as usize].is_none();
        for (column, _) in Column::HEADERS {
            entry[column] = self.changes[column as usize].unwrap_or(entry[column]);
        }
        entry
    }

    pub fn title(&self) -> Say {
        if self.name.is_empty() { listed_name(self.listed) } else { Say::Plain(self.name.clone()) }
    }
}

pub static THING: Thing = Thing {
    key: "target",
    title: text!("Target"),
    blank: |_| Arc::new(Target::default()),
    // A Harpy: it has an ability, and the example knight may beat it.
    parts: &[Part { example: "monster=42", ..Part::new(&[PICK, STATS]) }],
    summary: |inputs| {
        let target = inputs.thing::<Target>();
        let is_changed = target.listed.is_some() && target.changes.iter().any(Option::is_some);
        target.title().aside(say!("stats changed").only_if(is_changed))
    },
    lead: |_| &[],
    shelf: None,
    takes_files: false,
    invitation: None,
};

pub static MONSTER: Input<Option<&Entry>> = {
    let spelling = Spelling {
        read: |index, _| if index == CUSTOM { Ok(None) } else { find(index).map(Some) },
        write: |entry| entry.map_or(CUSTOM.to_owned(), |entry| entry.index.to_string()),
        describe: |entry, _| listed_name(*entry),
    };
    Input::spelled("monster", text!("Monster"), spelling, "5")
        .picked(|_| [Choice::new(&CUSTOM, &CUSTOM_NAME, Say::Nothing)].into_iter().chain(choices()).collect())
        .written("1 to 195, or `custom`")
        .at(home!(Target.listed))
        .edited(choose)
};

/// Another monster comes as the table has it.
fn choose(inputs: &mut Inputs, listed: Option<&'static Entry>) -> Say {
    if listed == inputs.thing::<Target>().listed {
        return Say::Nothing;
    }
    let changed = STATS.fields.iter().filter(|input| !input.write(inputs).is_empty());
    let cleared = Say::list("; ", changed.map(|input| formula!("{0} → {1}", input.label, "—")).collect());
    *inputs.thing_mut::<Target>() = Target { listed, ..Target::default() };
    say!("Also changed: {0}.", cleared).only_if(!cleared.is_nothing())
}

fn listed_name(entry: Option<&Entry>) -> Say {
    entry.map_or(Say::Text(CUSTOM_NAME), |entry| Say::Name(entry.name, ""))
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

/// A stat's parameter is its column's header, after `monster_`.
fn from_table(field: &Field, inputs: &Inputs) -> Say {
    let header = field.name.trim_start_matches("monster_");
    let column = Column::HEADERS.into_iter().find(|(_, listed)| *listed == header).map(|(column, _)| column);
    let entry = inputs.thing::<Target>().unchanged();
    match column {
        Some(Column::Level) => entry.monster(inputs.thing::<Party>().rules).level.to_say(),
        Some(Column::Ability) => power_name(entry[Column::Ability], names::ability),
        Some(Column::Touch) => power_name(entry[Column::Touch], names::touch),
        Some(column) => entry[column].to_say(),
        None => Say::Nothing,
    }
}

/// The home of the number that replaces a column.
macro_rules! number_in {
    ($column:ident) => {
        home!(Target.changes[Column::$column as usize])
    };
}

/// The same for a column of 0 or 1.
macro_rules! flag_in {
    ($column:ident) => {
        Home {
            get: |inputs| inputs.thing::<Target>().changes[Column::$column as usize].map(|number| number != 0),
            set: |inputs, flag| {
                inputs.thing_mut::<Target>().changes[Column::$column as usize] = flag.map(i32::from);
                Ok(())
            },
        }
    };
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

static NAME: Input<String> = Input::name("monster_name", text!("Monster’s name")).at(home!(Target.name));
static LEVEL: Optional<i32> = number("monster_level", text!("Level"), 255).at(number_in!(Level));
static BASE_HP: Optional<i32> = number("monster_base_hp", text!("Base HP (+ d8)"), 2000).at(number_in!(BaseHp));
static AC: Optional<i32> = number("monster_ac", text!("AC"), 255).at(number_in!(Ac));
static MAX_DAMAGE: Optional<i32> = number("monster_max_damage", text!("Damage die"), 255).at(number_in!(MaxDamage));
static ATTACKS: Optional<i32> = number("monster_attacks", text!("Attacks"), 32).at(number_in!(Attacks));
static SPEED: Optional<i32> = number("monster_speed", text!("Speed"), 255).at(number_in!(Speed));
static MAGIC_RESISTANCE: Optional<i32> =
    number("monster_magic_resistance", text!("Magic resistance"), 255).at(number_in!(MagicResistance));
static UNDEAD: Optional<bool> = flag("monster_undead", text!("Undead")).at(flag_in!(Undead));
static NEEDS_MAGIC: Optional<bool> =
    flag("monster_needs_magic_weapon", text!("Needs a magic weapon")).at(flag_in!(NeedsMagicWeapon));
static FIRE: Optional<bool> = flag("monster_resists_fire", text!("Resists fire")).at(flag_in!(ResistsFire));
static ELECTRICITY: Optional<bool> =
    flag("monster_resists_electricity", text!("Resists electricity")).at(flag_in!(ResistsElectricity));
static ACID: Optional<bool> = flag("monster_resists_acid", text!("Resists acid")).at(flag_in!(ResistsAcid));
static COLD: Optional<bool> = flag("monster_resists_cold", text!("Resists cold")).at(flag_in!(ResistsCold));
static ENERGY: Optional<bool> = flag("monster_resists_energy", text!("Resists energy")).at(flag_in!(ResistsEnergy));
static PARALYSIS: Optional<bool> =
    flag("monster_resists_paralysis", text!("Resists paralysis")).at(flag_in!(ResistsParalysis));
static MIND: Optional<bool> = flag("monster_resists_mind", text!("Resists mind spells")).at(flag_in!(ResistsMind));
static SLEEP: Optional<bool> = flag("monster_resists_sleep", text!("Resists sleep")).at(flag_in!(ResistsSleep));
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
        .at(number_in!(Ability))
};
static ABILITY_CHANCE: Optional<i32> =
    number("monster_ability_chance_percent", text!("Ability chance, %"), 100).at(number_in!(AbilityChance));
static MISSILE_DIE: Optional<i32> =
    number("monster_missile_max_damage", text!(monster: "Missile die"), 255).at(number_in!(MissileMaxDamage));
static USES: Optional<i32> = number("monster_ability_or_missile_uses", text!("Uses"), 30).at(number_in!(Uses));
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
        .at(number_in!(Touch))
        .edited(|inputs, touch| {
            inputs.set(&TOUCH_ACTIVE, touch.map(|_| true));
            inputs.set(&TOUCH, touch);
            Say::Nothing
        })
};
static TOUCH_ACTIVE: Optional<bool> = flag("monster_touch_active", text!("Touch is active")).at(flag_in!(TouchActive));
static REGENERATES: Optional<bool> = flag("monster_regenerates", text!("Regenerates")).at(flag_in!(Regenerates));
static ADVANCES: Optional<bool> = flag("monster_advances", text!("Advances")).at(flag_in!(Advances));

pub const PICK: Group = Group::of(PART, text!("Opponent"), fields![MONSTER]).on_the_page();
pub const STATS: Group = Group::of(
    PART,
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
);
