//! Both sides of a fight: a typed attacker, and a monster with any stat overridden.

use super::enemy::{self, ENEMY, OLYMPIAD};
use super::placed::{HEAD_START, SIDE};
use crate::catalogue;
use crate::limits::MAX_HP;
use engine::input::{Choice, Field, Group, Input, Optional, Spelling};
use engine::text::ToSay;
use engine::{Inputs, Say, Text, fields, row, say, text};
use lineage2::catalogue::{Catalogue, CombatStats, Monster};
use lineage2::fights::combatant::Combatant;
use lineage2::fights::fight::Fighter;

const MOST: i32 = 10_000_000;

/// A stat's label and range, which are the same for both sides.
struct Stat {
    label: Text,
    min: i32,
    max: i32,
}

const STATS: CombatStats<Stat> = CombatStats {
    hp: Stat { label: Text("HP"), min: 1, max: MAX_HP },
    patk: Stat { label: text!("P. Atk."), min: 1, max: MOST },
    matk: Stat { label: text!("M. Atk."), min: 1, max: MOST },
    pdef: Stat { label: text!("P. Def."), min: 1, max: MOST },
    mdef: Stat { label: text!("M. Def."), min: 1, max: MOST },
    atk_spd: Stat { label: text!("Atk. Spd."), min: 1, max: 100_000 },
    crit: Stat { label: text!("Critical, ‰"), min: 0, max: 10_000 },
    accuracy: Stat { label: text!("Accuracy"), min: 0, max: 10_000 },
    evasion: Stat { label: text!("Evasion"), min: 0, max: 10_000 },
    spread: Stat { label: text!("Spread, ±%"), min: 0, max: 100 },
};

impl Stat {
    const fn own(self, name: &'static str, default: &'static str) -> Input<i32> {
        Input::whole(name, self.label, self.min, self.max, default)
    }

    const fn of_target(self, name: &'static str, listed: fn(&Field, &Inputs) -> Say) -> Optional<i32> {
        self.own(name, "").or(listed)
    }
}

static OWN: CombatStats<Input<i32>> = CombatStats {
    hp: STATS.hp.own("hp", "4000"),
    patk: STATS.patk.own("patk", "700"),
    matk: STATS.matk.own("matk", "200"),
    pdef: STATS.pdef.own("pdef", "650"),
    mdef: STATS.mdef.own("mdef", "550"),
    atk_spd: STATS.atk_spd.own("atk_spd", "550"),
    crit: STATS.crit.own("crit", "120"),
    accuracy: STATS.accuracy.own("accuracy", "96"),
    evasion: STATS.evasion.own("evasion", "96"),
    spread: STATS.spread.own("spread", "10"),
};
static CAST_SPD: Input<i32> = Input::whole("cast_spd", text!("Cast. Spd."), 1, 100_000, "333");
static MAGIC_CRIT: Input<f64> = Input::decimal("magic_crit", text!("Spell critical, ‰"), 0.0, 1000.0, "8");
static CRIT_DAMAGE: Input<f64> = Input::decimal("crit_damage", text!("Critical damage, ×"), 0.0, 100.0, "1");
static CRIT_DAMAGE_ADD: Input<i32> = Input::whole("crit_damage_add", text!("Added to criticals"), 0, MOST, "0");
static REUSE: Input<i32> = Input::whole("reuse_ms", text!("Bow reuse, ms"), 0, 100_000, "0");
static SHIELD_RATE: Input<f64> = Input::percent("shield_rate", text!("Shield block, %"), "0");
static SHIELD_DEF: Input<i32> = Input::whole("shield_def", text!("Shield defence"), 0, MOST, "0");

pub const TYPED: Group = Group::new(
    text!("Your stats, from the game’s window"),
    fields![OWN.patk, OWN.accuracy, OWN.crit, OWN.atk_spd, OWN.spread, OWN.hp, OWN.pdef, OWN.evasion],
);
pub const TYPED_MORE: Group = Group::new(
    text!("More: magic, criticals, bow and shield"),
    fields![OWN.matk, OWN.mdef, CAST_SPD, MAGIC_CRIT, CRIT_DAMAGE, CRIT_DAMAGE_ADD, REUSE, SHIELD_RATE, SHIELD_DEF],
)
.folded();

const CUSTOM: &str = "custom";
const CUSTOM_NAME: Text = text!("A target of my own");
const CUSTOM_STATS: CombatStats<i32> = CombatStats {
    hp: 3000,
    patk: 600,
    matk: 400,
    pdef: 350,
    mdef: 280,
    atk_spd: 278,
    crit: 44,
    accuracy: 98,
    evasion: 93,
    spread: 30,
};

/// `None` is a target of the player's own.
pub static MONSTER: Input<Option<&Monster>> = {
    let spelling = Spelling {
        read: |id, inputs| (id != CUSTOM).then(|| catalogue::by_id(id, inputs, Catalogue::monster)).transpose(),
        write: |monster| monster.map_or(CUSTOM.to_owned(), |monster| monster.id.to_string()),
        describe: |monster, _| monster.map_or(Say::Text(CUSTOM_NAME), monster_name),
    };
    Input::spelled("monster", text!("Monster"), spelling, CUSTOM)
        .picked(monsters)
        .written("monster id, or `custom`")
        .when(|inputs| enemy::chosen(inputs).is_none())
        .edited(|inputs, monster| {
            inputs.clear(TARGET_STATS.fields);
            inputs.set(&ENEMY, None);
            inputs.set(&MONSTER, monster);
            Say::Nothing
        })
};

const SHARED: &str = "l2-target";
pub const TARGET_GROUP: Group =
    Group::new(text!(l2: "Target"), fields![MONSTER, SIDE, HEAD_START, ENEMY, OLYMPIAD]).shared(SHARED);

static TARGET_LEVEL: Optional<i32> = Input::whole("target_level", text!("Level"), 1, 130, "")
    .or(|_, inputs| inputs.get(&MONSTER).map_or(say!("unknown"), |monster| monster.level.to_say()));

static TARGET: CombatStats<Optional<i32>> = CombatStats {
    hp: STATS.hp.of_target("target_hp", |_, inputs| chosen(inputs).hp.to_say()),
    patk: STATS.patk.of_target("target_patk", |_, inputs| chosen(inputs).patk.to_say()),
    matk: STATS.matk.of_target("target_matk", |_, inputs| chosen(inputs).matk.to_say()),
    pdef: STATS.pdef.of_target("target_pdef", |_, inputs| chosen(inputs).pdef.to_say()),
    mdef: STATS.mdef.of_target("target_mdef", |_, inputs| chosen(inputs).mdef.to_say()),
    atk_spd: STATS.atk_spd.of_target("target_atk_spd", |_, inputs| chosen(inputs).atk_spd.to_say()),
    crit: STATS.crit.of_target("target_crit", |_, inputs| chosen(inputs).crit.to_say()),
    accuracy: STATS.accuracy.of_target("target_accuracy", |_, inputs| chosen(inputs).accuracy.to_say()),
    evasion: STATS.evasion.of_target("target_evasion", |_, inputs| chosen(inputs).evasion.to_say()),
    spread: STATS.spread.of_target("target_spread", |_, inputs| chosen(inputs).spread.to_say()),
};

pub const TARGET_STATS: Group = Group::new(
    text!("The target’s stats"),
    fields![
        TARGET.hp,
        TARGET.pdef,
        TARGET.evasion,
        TARGET.mdef,
        TARGET.patk,
        TARGET.accuracy,
        TARGET.crit,
        TARGET.atk_spd,
        TARGET.spread,
        TARGET.matk,
        TARGET_LEVEL
    ],
)
.shared(SHARED)
.when(|_, inputs| enemy::chosen(inputs).is_none())
.folded();

pub fn monster_name(monster: &Monster) -> Say {
    say!("{0}, level {1}", catalogue::monster_name(monster), monster.level)
}

fn monsters(inputs: &Inputs) -> Vec<Choice> {
    [vec![Choice::new(&CUSTOM, &CUSTOM_NAME, Say::Nothing)], listed_monsters(inputs)].concat()
}

pub fn listed_monsters(inputs: &Inputs) -> Vec<Choice> {
    let choice = |monster: &Monster| {
        let level = say!("level {0}, {1} HP", monster.level, monster.combat_stats().hp);
        let detail =
            row![level, say!("raid boss").only_if(monster.boss), say!("unconfirmed").only_if(!monster.confirmed)];
        Choice::new(&monster.id, &catalogue::monster_name(monster), Say::list(" · ", detail))
    };
    let listed =
        odds::sorted_by_key(inputs.catalogue::<Catalogue>().monsters.iter().collect(), |monster| monster.level);
    listed.into_iter().map(choice).collect()
}

fn listed(monster: Option<&Monster>) -> CombatStats<i32> {
    monster.map_or(CUSTOM_STATS, Monster::combat_stats)
}

fn chosen(inputs: &Inputs) -> CombatStats<i32> {
    listed(inputs.get(&MONSTER))
}

pub fn typed(inputs: &Inputs) -> Fighter {
    let own = |input: &Input<i32>| f64::from(inputs.get(input));
    Fighter {
        cast_spd: own(&CAST_SPD),
        magic_crit: inputs.get(&MAGIC_CRIT),
        crit_damage: inputs.get(&CRIT_DAMAGE),
        crit_damage_add: own(&CRIT_DAMAGE_ADD),
        reuse_ms: own(&REUSE),
        shield_rate: inputs.get(&SHIELD_RATE),
        shield_def: own(&SHIELD_DEF),
        ..Fighter::new(CombatStats {
            hp: own(&OWN.hp),
            patk: own(&OWN.patk),
            matk: own(&OWN.matk),
            pdef: own(&OWN.pdef),
            mdef: own(&OWN.mdef),
            atk_spd: own(&OWN.atk_spd),
            crit: own(&OWN.crit),
            accuracy: own(&OWN.accuracy),
            evasion: own(&OWN.evasion),
            spread: own(&OWN.spread),
        })
    }
}

/// The monster, with whatever was edited.
pub fn target(inputs: &Inputs) -> Combatant {
    let fighter = target_stats(inputs);
    let mut target = inputs.get(&MONSTER).map_or(Combatant::typed(fighter), Combatant::monster);
    (target.fighter, target.level) = (fighter, inputs.get(&TARGET_LEVEL).or(target.level));
    target
}

fn target_stats(inputs: &Inputs) -> Fighter {
    let listed = listed(inputs.get(&MONSTER));
    let stat = |input: &Optional<i32>, listed: i32| f64::from(inputs.get(input).unwrap_or(listed));
    Fighter::new(CombatStats {
        hp: stat(&TARGET.hp, listed.hp),
        patk: stat(&TARGET.patk, listed.patk),
        matk: stat(&TARGET.matk, listed.matk),
        pdef: stat(&TARGET.pdef, listed.pdef),
        mdef: stat(&TARGET.mdef, listed.mdef),
        atk_spd: stat(&TARGET.atk_spd, listed.atk_spd),
        crit: stat(&TARGET.crit, listed.crit),
        accuracy: stat(&TARGET.accuracy, listed.accuracy),
        evasion: stat(&TARGET.evasion, listed.evasion),
        spread: stat(&TARGET.spread, listed.spread),
    })
}
