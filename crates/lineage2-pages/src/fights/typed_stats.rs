//! The player's stats as typed from the game's window, for a fight without a build.

use super::stat_inputs::{MAX_STAT, STATS};
use engine::input::{Group, Input};
use engine::{Inputs, fields, text};
use lineage2::catalogue::CombatStats;
use lineage2::fights::fight::Fighter;

static HP: Input<i32> = STATS.hp.input("hp", "4000");
static PATK: Input<i32> = STATS.patk.input("patk", "700");
static MATK: Input<i32> = STATS.matk.input("matk", "200");
static PDEF: Input<i32> = STATS.pdef.input("pdef", "650");
static MDEF: Input<i32> = STATS.mdef.input("mdef", "550");
static ATK_SPD: Input<i32> = STATS.atk_spd.input("atk_spd", "550");
static CRIT: Input<i32> = STATS.crit.input("crit", "120");
static ACCURACY: Input<i32> = STATS.accuracy.input("accuracy", "96");
static EVASION: Input<i32> = STATS.evasion.input("evasion", "96");
static SPREAD: Input<i32> = STATS.spread.input("spread", "10");
static CAST_SPD: Input<i32> = Input::whole("cast_spd", text!("Cast. Spd."), 1, 100_000, "333");
static MAGIC_CRIT: Input<f64> = Input::decimal("magic_crit", text!("Spell critical, ‰"), 0.0, 1000.0, "8");
static CRIT_DAMAGE: Input<f64> = Input::decimal("crit_damage", text!("Critical damage, ×"), 0.0, 100.0, "1");
static CRIT_DAMAGE_ADD: Input<i32> = Input::whole("crit_damage_add", text!("Added to criticals"), 0, MAX_STAT, "0");
static REUSE: Input<i32> = Input::whole("reuse_ms", text!("Bow reuse, ms"), 0, 100_000, "0");
static SHIELD_RATE: Input<f64> = Input::percent("shield_rate", text!("Shield block, %"), "0");
static SHIELD_DEF: Input<i32> = Input::whole("shield_def", text!("Shield defence"), 0, MAX_STAT, "0");

pub const MAIN: Group = Group::new(
    text!("Your stats, from the game’s window"),
    fields![PATK, ACCURACY, CRIT, ATK_SPD, SPREAD, HP, PDEF, EVASION],
);
pub const MORE: Group = Group::new(
    text!("More: magic, criticals, bow and shield"),
    fields![MATK, MDEF, CAST_SPD, MAGIC_CRIT, CRIT_DAMAGE, CRIT_DAMAGE_ADD, REUSE, SHIELD_RATE, SHIELD_DEF],
)
.folded();

pub fn read(inputs: &Inputs) -> Fighter {
    let stat = |input: &Input<i32>| f64::from(inputs.get(input));
    Fighter {
        cast_spd: stat(&CAST_SPD),
        magic_crit: inputs.get(&MAGIC_CRIT),
        crit_damage: inputs.get(&CRIT_DAMAGE),
        crit_damage_add: stat(&CRIT_DAMAGE_ADD),
        reuse_ms: stat(&REUSE),
        shield_rate: inputs.get(&SHIELD_RATE),
        shield_def: stat(&SHIELD_DEF),
        ..Fighter::new(CombatStats {
            hp: stat(&HP),
            patk: stat(&PATK),
            matk: stat(&MATK),
            pdef: stat(&PDEF),
            mdef: stat(&MDEF),
            atk_spd: stat(&ATK_SPD),
            crit: stat(&CRIT),
            accuracy: stat(&ACCURACY),
            evasion: stat(&EVASION),
            spread: stat(&SPREAD),
        })
    }
}
