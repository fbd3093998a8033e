//! The inputs of a classic character, which the sheet and the fight share.

use super::{actives, buffs, dyes, effects, enemy, gear, server};
use crate::catalogue;
use crate::names::{class_name, word};
use engine::input::{Choice, Field, Group, Input, Optional, Picker, Problem, Shelf};
use engine::shelf::NAME;
use engine::text::ToSay;
use engine::{Inputs, Link, Say, Text, fields, options, say, text};
use lineage2::bonus::BaseStat;
use lineage2::build::{Build, Chronicle, MAX_LEVEL, Posture, Side, Typed};
use lineage2::catalogue::{Catalogue, Class};

pub const FAMILY: &str = "l2-build";

/// A gladiator, as a query that `concat!` can add to.
macro_rules! example {
    () => {
        "class=2&level=60&items=2626,356,2414,119,857,857,888,888&enchant=4&dyes=str4,con-4&skills=1068-3,1040-3,\
         1086-2,1077-3,1087-3,1252-2"
    };
}
pub(crate) use example;

pub static CLASS: Input<&Class> = {
    let picker = Picker { choices: classes, describe: |id| find_class(id).map(|class| class_name(class.id)) };
    Input::pick("class", text!("Class"), picker, find_class, "0").written("class id")
};
pub static LEVEL: Input<i32> = Input::whole("level", text!("Level"), 1, MAX_LEVEL, "1");
pub static CHRONICLE: Input<Chronicle> = Input::choice(
    "chronicle",
    text!("Chronicle"),
    options![
        ("classic", Chronicle::Classic, text!("C3 to Interlude")),
        ("early", Chronicle::Early, text!("Before C3")),
        ("late", Chronicle::Late, text!("Later chronicles")),
    ],
);
static PASSIVES: Input<bool> = Input::choice(
    "passives",
    text!("Class passives"),
    options![("auto", true, text!("All learnt")), ("none", false, text!("None"))],
);
static POSTURE: Input<Posture> = Input::choice(
    "posture",
    text!("Posture"),
    options![
        ("stand", Posture::Stand, text!("Standing")),
        ("sit", Posture::Sit, text!("Sitting")),
        ("walk", Posture::Walk, text!("Walking")),
        ("run", Posture::Run, text!("Running")),
    ],
);
static LOAD: Input<f64> = Input::percent("load", text!("Load, %"), "0");
static HP_PERCENT: Input<f64> = Input::percent("hp_percent", text!("HP left, %"), "100");
static NIGHT: Input<bool> = Input::flag("night", text!("At night"));
pub static SIDE: Input<Side> = Input::choice(
    "side",
    text!("You stand"),
    options![
        ("front", Side::Front, text!("In front")),
        ("side", Side::Flank, text!("At the side")),
        ("behind", Side::Behind, text!("Behind")),
    ],
);

const fn base_stat(name: &'static str, label: &'static str) -> Optional<i32> {
    Input::whole(name, Text(label), BaseStat::RANGE.0, BaseStat::RANGE.1, "").or(class_value)
}

fn class_value(field: &Field, link: &Link) -> Say {
    let stat = BaseStat::ALL.into_iter().find(|&stat| base_input(stat).name == field.name);
    stat.zip(CLASS.peek(link)).map_or(Say::Nothing, |(stat, class)| stat.of(&class.base).to_say())
}

static BASE_STR: Optional<i32> = base_stat("base_str", "STR");
static BASE_DEX: Optional<i32> = base_stat("base_dex", "DEX");
static BASE_CON: Optional<i32> = base_stat("base_con", "CON");
static BASE_INT: Optional<i32> = base_stat("base_int", "INT");
static BASE_WIT: Optional<i32> = base_stat("base_wit", "WIT");
static BASE_MEN: Optional<i32> = base_stat("base_men", "MEN");

fn base_input(stat: BaseStat) -> &'static Optional<i32> {
    match stat {
        BaseStat::Str => &BASE_STR,
        BaseStat::Dex => &BASE_DEX,
        BaseStat::Con => &BASE_CON,
        BaseStat::Int => &BASE_INT,
        BaseStat::Wit => &BASE_WIT,
        BaseStat::Men => &BASE_MEN,
    }
}

const fn typed(name: &'static str, label: Text) -> Optional<i32> {
    Input::whole(name, label, 0, 1_000_000, "").or(|_, _| say!("as worn"))
}

static WEAPON_PATK: Optional<i32> = typed("weapon_patk", text!("Weapon P. Atk."));
static WEAPON_MATK: Optional<i32> = typed("weapon_matk", text!("Weapon M. Atk."));
static WEAPON_CRIT: Optional<i32> = typed("weapon_crit", text!("Weapon critical"));
static WEAPON_SPEED: Optional<i32> = typed("weapon_atk_spd", text!("Weapon speed"));
static ARMOR_PDEF: Optional<i32> = typed("armor_pdef", text!("All armor’s P. Def."));
static JEWEL_MDEF: Optional<i32> = typed("jewel_mdef", text!("All jewels’ M. Def."));

const fn group(title: Text, fields: &'static [&'static Field]) -> Group {
    Group::new(title, fields).family(FAMILY)
}

const IDENTITY: Group = group(text!("Character"), fields![CLASS, LEVEL, CHRONICLE, NAME]);
pub const CHARACTER: Group = IDENTITY.shelf(&SHELF);
pub const BUFFS: Group = group(text!("Buffs and skills"), fields![buffs::SKILLS]).open_on_phones();
pub const WAY: Group = group(text!("How you fight"), fields![actives::ROTATION]);
pub const GEAR: Group = group(text!("Gear"), fields![gear::ITEMS, gear::ENCHANT, gear::ARMOR_ENCHANT]).open_on_phones();
pub const DYES: Group = group(text!(heading: "Dyes"), fields![dyes::DYES]).folded();
pub const SITUATION: Group =
    group(text!("Posture and situation"), fields![PASSIVES, POSTURE, LOAD, HP_PERCENT, NIGHT]).folded();
pub const OWN_VALUES: Group = group(
    text!("Private server: own values"),
    fields![
        BASE_STR,
        BASE_DEX,
        BASE_CON,
        BASE_INT,
        BASE_WIT,
        BASE_MEN,
        WEAPON_PATK,
        WEAPON_MATK,
        WEAPON_CRIT,
        WEAPON_SPEED,
        ARMOR_PDEF,
        JEWEL_MDEF
    ],
)
.folded();
pub const OWN_EFFECTS: Group = group(text!("Private server: own effects"), fields![effects::EFFECTS]).folded();

pub static SHELF: Shelf = Shelf {
    key: "build",
    title: text!("Saved builds"),
    file_label: text!("Import an exported file"),
    groups: &[IDENTITY, BUFFS, GEAR, DYES, SITUATION, OWN_VALUES, OWN_EFFECTS, WAY],
    summary: |entry| say!("{0}, level {1}", entry.described(&CLASS), entry.value(&LEVEL)),
    role: Some((text!("As enemy"), enemy::NAME)),
    make_room: |_, _| {},
    team: None,
    game_file: None,
    size_hint: None,
    with_game_file: None,
};

pub fn find_class(id: &str) -> Result<&'static Class, Say> {
    catalogue::by_id(id, Catalogue::class)
}

pub fn classes(_: &Link) -> Vec<Choice> {
    let choice = |class: &Class| {
        Choice::new(&class.id, &class_name(class.id), say!("{0}, from level {1}", word(class.race), class.min_level))
    };
    catalogue::get().classes.iter().map(choice).collect()
}

/// The build where the player stands, on the player's server.
pub fn read(inputs: &Inputs) -> Result<Build, Problem> {
    Ok(placed(read_alone(inputs)?, inputs))
}

/// `build` at the side and with the server's tables that `inputs` give.
pub fn placed(build: Build, inputs: &Inputs) -> Build {
    Build { side: inputs.get(&SIDE), tables: server::read(inputs), ..build }
}

/// Only what a saved build holds.
pub fn read_alone(inputs: &Inputs) -> Result<Build, Problem> {
    Ok(Build {
        chronicle: inputs.get(&CHRONICLE),
        gear: gear::read(inputs)?,
        dyes: inputs.get(&dyes::DYES),
        skills: inputs.get(&buffs::SKILLS),
        rotation: inputs.get(&actives::ROTATION),
        passives: inputs.get(&PASSIVES),
        custom: inputs.get(&effects::EFFECTS),
        typed: Typed {
            base: BaseStat::ALL.map(|stat| inputs.get(base_input(stat))),
            weapon: [&WEAPON_PATK, &WEAPON_MATK, &WEAPON_CRIT, &WEAPON_SPEED].map(|input| inputs.get(input)),
            pdef: inputs.get(&ARMOR_PDEF),
            mdef: inputs.get(&JEWEL_MDEF),
        },
        posture: inputs.get(&POSTURE),
        load_percent: inputs.get(&LOAD),
        hp_percent: inputs.get(&HP_PERCENT),
        night: inputs.get(&NIGHT),
        ..Build::bare(catalogue::get(), inputs.get(&CLASS), inputs.get(&LEVEL))
    })
}
