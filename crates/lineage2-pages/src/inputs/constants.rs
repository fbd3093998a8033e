//! The fight's constants, on which sources disagree.

use engine::input::{Group, Input, Problem};
use engine::{Inputs, Text, fields, say, text};
use lineage2::fight::Constants;
use lineage2::skill::SkillConstants;

static HIT_BASE: Input<f64> =
    Input::decimal("hit_base", text!("Base hit, %"), 0.0, 200.0, "80").hint(text!("Other sources: 88 or 90."));
static HIT_MIN: Input<f64> = Input::decimal("hit_min", text!("Least hit, %"), 1.0, 100.0, "20");
static HIT_MAX: Input<f64> = Input::decimal("hit_max", text!("Most hit, %"), 1.0, 100.0, "98");
static MELEE: Input<f64> =
    Input::decimal("melee_factor", text!("Damage factor"), 1.0, 1000.0, "70").hint(text!("Other sources: 76 or 77."));
static SWING: Input<f64> =
    Input::decimal("swing_factor", text!("Swing time factor"), 1.0, 10_000.0, "500").hint(text!("Other sources: 470."));
static SPELL: Input<f64> = Input::decimal("spell_factor", text!("Spell factor"), 1.0, 1000.0, "91");
static SPELL_CRIT: Input<f64> =
    Input::decimal("spell_crit_factor", text!("Spell critical, ×"), 1.0, 100.0, "4").hint(text!("Other sources: 3."));

pub const GROUP: Group =
    Group::new(text!("Constants"), fields![HIT_BASE, HIT_MIN, HIT_MAX, MELEE, SWING, SPELL, SPELL_CRIT])
        .family(FAMILY)
        .folded();

const FAMILY: &str = "l2-constants";

const fn percent(name: &'static str, label: Text, default: &'static str, rival: Text) -> Input<f64> {
    Input::percent(name, label, default).hint(rival)
}

const fn factor(name: &'static str, label: Text, default: &'static str, rival: Text) -> Input<f64> {
    Input::decimal(name, label, 0.0, 100.0, default).hint(rival)
}

static DEBUFF_MIN: Input<f64> =
    percent("debuff_min", text!("Debuff: least chance, %"), "10", text!("Other sources: 1."));
static DEBUFF_MAX: Input<f64> =
    percent("debuff_max", text!("Debuff: most chance, %"), "90", text!("Other sources: 99."));
static DEBUFF_MAGIC: Input<f64> = Input::decimal("debuff_magic", text!("Debuff: M. Atk. factor"), 0.0, 100.0, "11");
static SOULSHOT: Input<f64> = factor("skill_shot", text!("Skill: soulshots, ×"), "2", text!("Other sources: 2.04."));
static CHARGE_BASE: Input<f64> =
    factor("charge_base", text!("Charge skill: with none, ×"), "0.8", text!("Chronicle 4: 0.7."));
static CHARGE_STEP: Input<f64> =
    factor("charge_step", text!("Charge skill: each adds"), "0.2", text!("Chronicle 4: 0.3."));
static BLOW_ADD: Input<f64> =
    factor("blow_add", text!("Blow: added critical damage, ×"), "6", text!("Other sources: 6.1 or 6.5."));
static BLOW_SIDE: Input<f64> =
    factor("blow_side", text!("Blow: damage from the side, ×"), "1.025", text!("Other sources: 1.1."));
static BLOW_BEHIND: Input<f64> =
    factor("blow_behind", text!("Blow: damage from behind, ×"), "1.1", text!("Other sources: 1.2."));
static BLOW_RATE_BEHIND: Input<f64> =
    factor("blow_rate_behind", text!("Blow: chance from behind, ×"), "1.3", text!("Other sources: 1.15."));
static BLOW_MAX: Input<f64> = Input::percent("blow_max", text!("Blow: most chance, %"), "80");
static BACKSTAB_MAX: Input<f64> =
    percent("backstab_max", text!("Backstab: most chance, %"), "100", text!("Other sources: 80."));
static BACKSTAB_FRONT: Input<f64> =
    percent("backstab_front", text!("Backstab: from the front, %"), "3", text!("Other sources: 0."));
static LETHAL: Input<f64> = factor("lethal_factor", text!("Lethal: chance, ×"), "1", text!("0 switches lethals off."));
static RESIST_BASE: Input<f64> =
    Input::decimal("resist_base", text!("Resisted spell: × for each level"), 1.0, 10.0, "1.166")
        .hint(text!("Other sources: 1.3."));

pub const OF_SKILLS: Group = Group::new(
    text!("Constants of skills"),
    fields![
        DEBUFF_MIN,
        DEBUFF_MAX,
        DEBUFF_MAGIC,
        SOULSHOT,
        CHARGE_BASE,
        CHARGE_STEP,
        BLOW_ADD,
        BLOW_SIDE,
        BLOW_BEHIND,
        BLOW_RATE_BEHIND,
        BLOW_MAX,
        BACKSTAB_MAX,
        BACKSTAB_FRONT,
        LETHAL,
        RESIST_BASE
    ],
)
.family(FAMILY)
.folded();

pub fn of_skills(inputs: &Inputs) -> SkillConstants {
    SkillConstants {
        debuff_min: inputs.get(&DEBUFF_MIN),
        debuff_max: inputs.get(&DEBUFF_MAX),
        debuff_magic: inputs.get(&DEBUFF_MAGIC),
        soulshot: inputs.get(&SOULSHOT),
        charge_base: inputs.get(&CHARGE_BASE),
        charge_step: inputs.get(&CHARGE_STEP),
        blow_add: inputs.get(&BLOW_ADD),
        blow_side: inputs.get(&BLOW_SIDE),
        blow_behind: inputs.get(&BLOW_BEHIND),
        blow_rate_behind: inputs.get(&BLOW_RATE_BEHIND),
        blow_max: inputs.get(&BLOW_MAX),
        backstab_max: inputs.get(&BACKSTAB_MAX),
        backstab_front: inputs.get(&BACKSTAB_FRONT),
        lethal: inputs.get(&LETHAL),
        resist_base: inputs.get(&RESIST_BASE),
    }
}

pub fn check(inputs: &Inputs) -> Result<(), Problem> {
    for (least, most, floor) in [(&HIT_MIN, &HIT_MAX, 1), (&DEBUFF_MIN, &DEBUFF_MAX, 0)] {
        if inputs.get(least) > inputs.get(most) {
            return Err(least.problem(say!(
                "it is above “{0}”. Enter a number from {1} to {2}.",
                most.label,
                floor,
                inputs.get(most)
            )));
        }
    }
    Ok(())
}

pub fn read(inputs: &Inputs) -> Constants {
    Constants {
        hit_base: inputs.get(&HIT_BASE),
        hit_min: inputs.get(&HIT_MIN),
        hit_max: inputs.get(&HIT_MAX),
        melee: inputs.get(&MELEE),
        swing: inputs.get(&SWING),
        spell: inputs.get(&SPELL),
        spell_crit: inputs.get(&SPELL_CRIT),
    }
}
