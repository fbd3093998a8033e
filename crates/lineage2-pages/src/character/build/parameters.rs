//! A build as links, storage and saved entries spell it.

use super::edit::BuildEdit;
use super::{actives, buffs, dyes, effects, gear};
use crate::catalogue;
use crate::names::{class_name, word};
use crate::server::Server;
use engine::input::{Choice, Field, Group, Home, Input, NAME_LABEL, Optional, Spelling};
use engine::text::ToSay;
use engine::thing::{self, Shelf};
use engine::{Inputs, Link, Say, Text, fields, home, options, say, text};
use lineage2::catalogue::{Active, Catalogue, Class, SkillRef};
use lineage2::character::build::{Build, Chronicle, CustomEffect, MAX_LEVEL, Posture};
use lineage2::character::gear::Gear;
use lineage2::character::shots::Spiritshots;
use lineage2::fights::skill::MAX_CHARGES;
use lineage2::stats::bonus::BaseStat;

pub const PART: &str = "l2-build";
/// A gladiator.
pub const EXAMPLE: &str = "class=2&level=60&items=2626,356,2414,119,857,857,888,888&enchant=4&dyes=str4,con-4&\
                           skills=1068-3,1040-3,1086-2,1077-3,1087-3,1252-2";

pub static NAME: Input<String> = Input::name(thing::NAME, NAME_LABEL).at(home!(Build.name));
pub static CLASS: Input<&Class> = {
    let spelling =
        Spelling { read: find_class, write: |class| class.id.to_string(), describe: |class, _| class_name(class.id) };
    Input::spelled("class", text!("Class"), spelling, "0")
        .picked(classes)
        .written("class id")
        .at(Home {
            get: |inputs| inputs.thing::<Build>().class,
            set: |inputs, class| {
                inputs.thing_mut::<Build>().class = class;
                Ok(())
            },
        })
        .edited(|inputs, class| grow(inputs, class, inputs.get(&LEVEL)))
};
pub static LEVEL: Input<i32> = Input::whole("level", text!("Level"), 1, MAX_LEVEL, "1")
    .at(home!(Build.level))
    .edited(|inputs, level| grow(inputs, inputs.get(&CLASS), level));

/// The example gives way to a typical build, so that nothing of it is left in what the player makes.
fn grow(inputs: &mut Inputs, class: &'static Class, level: i32) -> Say {
    let build = inputs.thing::<Build>();
    if class == build.class && level == build.level {
        return Say::Nothing;
    }
    let buffer = inputs.thing::<Server>().buffer();
    let example = spelled_by(&Link::from_query(EXAMPLE), inputs);
    if example.is_ok_and(|example| *build == Build { shots: build.shots, hunt: build.hunt, ..example }) {
        inputs.apply(BuildEdit::Begin { class, level, buffer })
    } else {
        inputs.apply(BuildEdit::Become { class, level, buffer })
    }
}

pub static CHRONICLE: Input<Chronicle> = Input::choice(
    "chronicle",
    text!("Chronicle"),
    options![
        ("classic", Chronicle::Classic, text!("C3 to Interlude")),
        ("early", Chronicle::Early, text!("Before C3")),
        ("late", Chronicle::Late, text!("Later chronicles")),
    ],
)
.at(home!(Build.chronicle));
static PASSIVES: Input<bool> = Input::choice(
    "passives",
    text!("Class passives"),
    options![("auto", true, text!("All learnt")), ("none", false, text!("None"))],
)
.at(home!(Build.passives));
static POSTURE: Input<Posture> = Input::choice(
    "posture",
    text!("Posture"),
    options![
        ("stand", Posture::Stand, text!("Standing")),
        ("sit", Posture::Sit, text!("Sitting")),
        ("walk", Posture::Walk, text!("Walking")),
        ("run", Posture::Run, text!("Running")),
    ],
)
.at(home!(Build.posture));
static LOAD: Input<f64> = Input::percent("load", text!("Load, %"), "0").at(home!(Build.load_percent));
static HP_PERCENT: Input<f64> = Input::percent("hp_percent", text!("HP left, %"), "100").at(home!(Build.hp_percent));
static NIGHT: Input<bool> = Input::flag("night", text!("At night")).at(home!(Build.night));

const fn base_stat(name: &'static str, label: &'static str, home: Home<Option<i32>>) -> Optional<i32> {
    Input::whole(name, Text(label), BaseStat::RANGE.0, BaseStat::RANGE.1, "").or(class_value).at(home)
}

fn class_value(field: &Field, inputs: &Inputs) -> Say {
    let stat = field.name.strip_prefix("base_").and_then(BaseStat::from_key);
    stat.map_or(Say::Nothing, |stat| stat.of(&inputs.get(&CLASS).base).to_say())
}

static BASE_STR: Optional<i32> = base_stat("base_str", "STR", home!(Build.typed.base[BaseStat::Str as usize]));
static BASE_DEX: Optional<i32> = base_stat("base_dex", "DEX", home!(Build.typed.base[BaseStat::Dex as usize]));
static BASE_CON: Optional<i32> = base_stat("base_con", "CON", home!(Build.typed.base[BaseStat::Con as usize]));
static BASE_INT: Optional<i32> = base_stat("base_int", "INT", home!(Build.typed.base[BaseStat::Int as usize]));
static BASE_WIT: Optional<i32> = base_stat("base_wit", "WIT", home!(Build.typed.base[BaseStat::Wit as usize]));
static BASE_MEN: Optional<i32> = base_stat("base_men", "MEN", home!(Build.typed.base[BaseStat::Men as usize]));

const fn typed(name: &'static str, label: Text) -> Optional<i32> {
    Input::whole(name, label, 0, 1_000_000, "").or(|_, _| say!("as worn"))
}

static WEAPON_PATK: Optional<i32> = typed("weapon_patk", text!("Weapon P. Atk.")).at(home!(Build.typed.weapon_patk));
static WEAPON_MATK: Optional<i32> = typed("weapon_matk", text!("Weapon M. Atk.")).at(home!(Build.typed.weapon_matk));
static WEAPON_CRIT: Optional<i32> = typed("weapon_crit", text!("Weapon critical")).at(home!(Build.typed.weapon_crit));
static WEAPON_SPEED: Optional<i32> =
    typed("weapon_atk_spd", text!("Weapon speed")).at(home!(Build.typed.weapon_atk_spd));
static ARMOR_PDEF: Optional<i32> = typed("armor_pdef", text!("All armor’s P. Def.")).at(home!(Build.typed.pdef));
static JEWEL_MDEF: Optional<i32> = typed("jewel_mdef", text!("All jewels’ M. Def.")).at(home!(Build.typed.mdef));

pub static SKILLS: Input<Vec<SkillRef>> = Input::spelled("skills", text!("Buffs and skills"), buffs::SPELLING, "")
    .written("up to 80 of `id-level`, in cast order")
    .at(home!(Build.buffs));
pub static DYES: Input<[i32; 6]> = Input::spelled("dyes", text!("Dyes"), dyes::SPELLING, "")
    .written("net changes from −99 to 99: `str4,con-4`")
    .at(home!(Build.dyes));
static EFFECTS: Input<Vec<CustomEffect>> = Input::spelled("effects", text!("Own effects"), effects::SPELLING, "")
    .written("up to 15 of `stat:mode:value[:type:level]`")
    .at(home!(Build.custom_effects));
pub static ROTATION: Optional<Vec<Active>> =
    Input::spelled("rotation", text!("Skills, by priority"), actives::ROTATION, "")
        .written("up to four `id-level`, by priority, or `swings`; if empty, the app chooses, a servitor included")
        .optional()
        .at(home!(Build.rotation));

static ITEMS: Input<Gear> = Input::spelled("items", text!("Items"), gear::ITEMS, "").written("item ids").at(Home {
    get: |inputs| inputs.thing::<Build>().gear.clone(),
    set: |inputs, gear| {
        let worn = &mut inputs.thing_mut::<Build>().gear;
        *worn = Gear { enchant: worn.enchant, ..gear };
        Ok(())
    },
});
pub static ENCHANT: Input<i32> =
    Input::whole("enchant", text!("Weapon enchant"), 0, gear::MAX_ENCHANT, "0").at(home!(Build.gear.enchant));
static ARMOR_ENCHANT: Input<Vec<i32>> = Input::spelled("armor_enchant", text!("Armor enchant"), gear::LEVELS, "")
    .written("one level for each armor piece or jewel, in the order of `items`; the shield may be left out")
    .at(Home {
        get: |inputs| gear::levels(&inputs.thing::<Build>().gear),
        set: |inputs, levels| gear::set_levels(&mut inputs.thing_mut::<Build>().gear, &levels),
    });

pub static SOULSHOTS: Input<bool> = Input::flag("shots", text!("Soulshots")).at(home!(Build.shots.soulshots));
pub static SPIRITSHOTS: Input<Spiritshots> = Input::choice(
    "spiritshots",
    text!("Spiritshots"),
    options![
        ("none", Spiritshots::None, text!("None")),
        ("normal", Spiritshots::Normal, text!(shots: "Normal")),
        ("blessed", Spiritshots::Blessed, text!(shots: "Blessed")),
    ],
)
.at(home!(Build.shots.spiritshots));
pub static CHARGES: Input<i32> =
    Input::whole("charges", text!("Charges held"), 0, MAX_CHARGES, "0").at(home!(Build.shots.charges));

const HUNTING_PAGES: &[&str] = &["l2/farm", "l2/level", "l2/item"];

pub static PAUSE: Input<f64> = Input::decimal("pause", text!("Pause between kills, s"), 0.0, 3600.0, "10")
    .hint(text!("Finding the next one and looting. 10 is our guess."))
    .used_on(HUNTING_PAGES)
    .at(home!(Build.hunt.pause));
pub static HEAD_START: Optional<f64> = Input::decimal("head_start", text!("Head start, s"), 0.0, 60.0, "")
    .hint(text!("While a monster runs to an archer or a mage."))
    .or(|_, _| say!("by range"))
    .used_on(&["l2/sheet", "l2/fight", "l2/buffs", "l2/farm", "l2/level", "l2/item"])
    .at(home!(Build.hunt.head_start));
pub static REST: Input<bool> =
    Input::flag("rest", text!("I sit to restore HP and MP")).on().used_on(HUNTING_PAGES).at(home!(Build.hunt.rests));
pub static SPOIL: Optional<bool> = Input::flag("spoil", text!("I spoil"))
    .or(|_, _| say!("if my class can"))
    .used_on(HUNTING_PAGES)
    .at(home!(Build.hunt.spoils));
pub static POTIONS: Input<bool> = Input::flag("potions", text!("I drink healing potions"))
    .used_on(HUNTING_PAGES)
    .at(home!(Build.hunt.drinks_potions));

/// A typical build stays typical when its server's buffer changes.
fn follow_the_buffer(inputs: &mut Inputs, before: &Inputs) {
    let [buffer, old_buffer] = [&*inputs, before].map(|inputs| inputs.thing::<Server>().buffer());
    let build = inputs.thing::<Build>();
    if buffer.exists != old_buffer.exists
        && build.gear == build.usual_gear()
        && build.buffs == build.typical_buffs(old_buffer)
    {
        let buffs = build.typical_buffs(buffer);
        inputs.set(&SKILLS, buffs);
    }
}

pub const IDENTITY: Group = Group::of(PART, text!("Character"), fields![CLASS, LEVEL, CHRONICLE, NAME]);
pub const BUFFS: Group = Group::of(PART, text!("Buffs and skills"), fields![SKILLS]).follows(follow_the_buffer);
pub const GEAR: Group = Group::of(PART, text!("Gear"), fields![ITEMS, ENCHANT, ARMOR_ENCHANT]);
pub const DYES_GROUP: Group = Group::of(PART, text!(heading: "Dyes"), fields![DYES]);
pub const SITUATION: Group =
    Group::of(PART, text!("Posture and situation"), fields![PASSIVES, POSTURE, LOAD, HP_PERCENT, NIGHT]);
pub const OWN_VALUES: Group = Group::of(
    PART,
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
);
pub const OWN_EFFECTS: Group = Group::of(PART, text!("Private server: own effects"), fields![EFFECTS]);
pub const WAY: Group = Group::of(PART, text!("How you fight"), fields![ROTATION]);
pub const SHOTS: Group = Group::of("l2-shots", text!("Shots and charges"), fields![SOULSHOTS, SPIRITSHOTS, CHARGES]);
pub const HUNT: Group = Group::of("l2-hunting", text!("The hunt"), fields![PAUSE, HEAD_START, REST, POTIONS, SPOIL]);

/// A whole build.
pub static GROUPS: [Group; 10] =
    [IDENTITY, BUFFS, GEAR, DYES_GROUP, SITUATION, OWN_VALUES, OWN_EFFECTS, WAY, SHOTS, HUNT];

pub static SHELF: Shelf = Shelf {
    key: "build",
    title: text!("Saved builds"),
    groups: &GROUPS,
    summary: |entry, inputs| {
        let identity = inputs.read_apart(&GROUPS[..1], &entry.clone().with(thing::NAME, ""));
        identity.map_or(Say::Nothing, |apart| introduce(apart.thing()))
    },
    load: |inputs, entry| saved(entry, inputs).map(|build| *inputs.thing_mut() = build),
};

/// The build that a query spells.
pub fn spelled_by(query: &Link, inputs: &Inputs) -> Result<Build, Say> {
    inputs.read_apart(&GROUPS, query).map(|apart| apart.thing::<Build>().clone())
}

/// The same for a saved entry. One that was saved before builds held their shots or their hunt gets the player's.
pub fn saved(entry: &Link, inputs: &Inputs) -> Result<Build, Say> {
    let (mut build, mine) = (spelled_by(entry, inputs)?, inputs.thing::<Build>());
    let lacks = |group: Group| group.fields.iter().all(|input| entry.get(input.name).is_none());
    if lacks(SHOTS) {
        build.shots = mine.shots;
    }
    if lacks(HUNT) {
        build.hunt = mine.hunt;
    }
    Ok(build)
}

/// Its name, class and level.
pub fn introduce(build: &Build) -> Say {
    let kind = say!("{0}, level {1}", class_name(build.class.id), build.level);
    if build.name.is_empty() { kind } else { Say::Plain(build.name.clone()).aside(kind) }
}

pub fn find_class(id: &str, inputs: &Inputs) -> Result<&'static Class, Say> {
    catalogue::by_id(id, inputs, Catalogue::class)
}

pub fn classes(inputs: &Inputs) -> Vec<Choice> {
    let choice = |class: &Class| {
        Choice::new(&class.id, &class_name(class.id), say!("{0}, from level {1}", word(class.race), class.min_level))
            .known_as(&crate::slang::of(class.name))
    };
    inputs.catalogue::<Catalogue>().classes.iter().map(choice).collect()
}
