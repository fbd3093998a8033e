//! The server's rules of a fight: its formulas, its buff slots, and the constants on which sources disagree.

use super::comforts::BUFFER;
use super::value::Server;
use engine::input::number::Range;
use engine::input::{Group, Input, Problem};
use engine::{Inputs, Link, Text, fields, home, options, say, text};
use lineage2::fights::formulas::FormulaSet;

pub static FORMULAS: Input<FormulaSet> = Input::choice(
    "formulas",
    text!("Formulas"),
    options![
        ("official", FormulaSet::Official, text!("Official formulas")),
        ("l2j", FormulaSet::L2j, text!("L2J formulas")),
    ],
)
.named_if(|inputs| !is_about_whole_server(inputs))
.at(home!(Server.formulas.set));
pub static BUFF_SLOTS: Input<usize> =
    Input::count("buff_slots", text!("Buff slots"), 1, 80, "24").at(home!(Server.buff_slots));

pub const RULES_TITLE: Text = text!("Fights and buffs");
pub const RULES: Group = Group::of(PART, RULES_TITLE, fields![FORMULAS, BUFF_SLOTS, BUFFER]).implied(|inputs, link| {
    if implies_l2j(link) {
        inputs.set(&FORMULAS, FormulaSet::L2j);
    }
});

/// Only the page of the server itself uses both its enchant rates and its rules of a fight.
pub(super) fn is_about_whole_server(inputs: &Inputs) -> bool {
    inputs.uses(super::version::PART) && inputs.uses(PART)
}

fn is_l2j(inputs: &Inputs) -> bool {
    inputs.get(&FORMULAS) == FormulaSet::L2j
}

/// Whether it names no formulas, but changes a constant that only L2J's have.
pub fn implies_l2j(link: &Link) -> bool {
    let is_changed = |input: &Input<f64>| {
        let read = |text| Range::decimal(0.0, f64::MAX).read(text);
        link.get(input.name).is_some_and(|text| read(text) != read(input.default))
    };
    link.get(FORMULAS.name).is_none()
        && [&HIT_BASE, &HIT_MIN, &HIT_MAX, &BLOW_SIDE, &BLOW_BEHIND].into_iter().any(is_changed)
}

static HIT_BASE: Input<f64> = Input::decimal("hit_base", text!("Base hit, %"), 0.0, 200.0, "80")
    .hint(text!("Other sources: 88 or 90."))
    .at(home!(Server.formulas.l2j.hit_base))
    .when(is_l2j);
static HIT_MIN: Input<f64> = Input::decimal("hit_min", text!("Least hit, %"), 1.0, 100.0, "20")
    .at(home!(Server.formulas.l2j.hit_min))
    .when(is_l2j);
static HIT_MAX: Input<f64> = Input::decimal("hit_max", text!("Most hit, %"), 1.0, 100.0, "98")
    .at(home!(Server.formulas.l2j.hit_max))
    .when(is_l2j);
static MELEE: Input<f64> = Input::decimal("melee_factor", text!("Damage factor"), 1.0, 1000.0, "70")
    .hint(text!("Other sources: 76 or 77."))
    .at(home!(Server.formulas.melee));
static SWING: Input<f64> = Input::decimal("swing_factor", text!("Swing time factor"), 1.0, 10_000.0, "500")
    .hint(text!("Other sources: 470."))
    .at(home!(Server.formulas.swing));
static SPELL: Input<f64> =
    Input::decimal("spell_factor", text!("Spell factor"), 1.0, 1000.0, "91").at(home!(Server.formulas.spell));
static SPELL_CRIT: Input<f64> =
    Input::number("spell_crit_factor", text!("Spell critical, ×"), Range::multiplier(1.0, 100.0), "4")
        .hint(text!("Other sources: 3."))
        .at(home!(Server.formulas.spell_crit));

pub const GROUP: Group =
    Group::of(PART, text!("Constants"), fields![HIT_BASE, HIT_MIN, HIT_MAX, MELEE, SWING, SPELL, SPELL_CRIT]);

const PART: &str = "l2-constants";

const fn percent(name: &'static str, label: Text, default: &'static str, rival: Text) -> Input<f64> {
    Input::percent(name, label, default).hint(rival)
}

const fn factor(name: &'static str, label: Text, default: &'static str, rival: Text) -> Input<f64> {
    Input::number(name, label, Range::multiplier(0.0, 100.0), default).hint(rival)
}

static DEBUFF_MIN: Input<f64> =
    percent("debuff_min", text!("Debuff: least chance, %"), "10", text!("Other sources: 1."))
        .at(home!(Server.skill_constants.debuff_min));
static DEBUFF_MAX: Input<f64> =
    percent("debuff_max", text!("Debuff: most chance, %"), "90", text!("Other sources: 99."))
        .at(home!(Server.skill_constants.debuff_max));
static DEBUFF_MAGIC: Input<f64> = Input::decimal("debuff_magic", text!("Debuff: M. Atk. factor"), 0.0, 100.0, "11")
    .at(home!(Server.skill_constants.debuff_magic));
static SOULSHOT: Input<f64> = factor("skill_shot", text!("Skill: soulshots, ×"), "2", text!("Other sources: 2.04."))
    .at(home!(Server.skill_constants.soulshot));
static CHARGE_BASE: Input<f64> =
    factor("charge_base", text!("Charge skill: with none, ×"), "0.8", text!("Chronicle 4: 0.7."))
        .at(home!(Server.skill_constants.charge_base));
static CHARGE_STEP: Input<f64> =
    factor("charge_step", text!("Charge skill: each adds"), "0.2", text!("Chronicle 4: 0.3."))
        .at(home!(Server.skill_constants.charge_step));
static BLOW_ADD: Input<f64> =
    factor("blow_add", text!("Blow: added critical damage, ×"), "6", text!("Other sources: 6.1 or 6.5."))
        .at(home!(Server.skill_constants.blow_add));
static BLOW_SIDE: Input<f64> =
    factor("blow_side", text!("Blow: damage from the side, ×"), "1.025", text!("Other sources: 1.1."))
        .at(home!(Server.formulas.l2j.blow_side))
        .when(is_l2j);
static BLOW_BEHIND: Input<f64> =
    factor("blow_behind", text!("Blow: damage from behind, ×"), "1.1", text!("Other sources: 1.2."))
        .at(home!(Server.formulas.l2j.blow_behind))
        .when(is_l2j);
static BLOW_RATE_BEHIND: Input<f64> =
    factor("blow_rate_behind", text!("Blow: chance from behind, ×"), "1.3", text!("Other sources: 1.15."))
        .at(home!(Server.skill_constants.blow_rate_behind));
static BLOW_MAX: Input<f64> =
    Input::percent("blow_max", text!("Blow: most chance, %"), "80").at(home!(Server.skill_constants.blow_max));
static BACKSTAB_MAX: Input<f64> =
    percent("backstab_max", text!("Backstab: most chance, %"), "100", text!("Other sources: 80."))
        .at(home!(Server.skill_constants.backstab_max));
static BACKSTAB_FRONT: Input<f64> =
    percent("backstab_front", text!("Backstab: from the front, %"), "3", text!("Other sources: 0."))
        .at(home!(Server.skill_constants.backstab_front));
static LETHAL: Input<f64> = factor("lethal_factor", text!("Lethal: chance, ×"), "1", text!("0 switches lethals off."))
    .at(home!(Server.skill_constants.lethal));
static RESIST_BASE: Input<f64> =
    Input::number("resist_base", text!("Resisted spell: × for each level"), Range::multiplier(1.0, 10.0), "1.166")
        .hint(text!("Other sources: 1.3."))
        .at(home!(Server.skill_constants.resist_base));

pub const OF_SKILLS: Group = Group::of(
    PART,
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
);

pub const GROUPS: [Group; 3] = [RULES, GROUP, OF_SKILLS];

/// No least chance may be above its most.
pub fn check(server: &Server) -> Result<(), Problem> {
    let above = |most: &Input<f64>, floor: i32, ceiling: f64| {
        say!("it is above “{0}”. Enter a number from {1} to {2}.", most.label, floor, ceiling)
    };
    let (hits, skills) = (server.formulas.l2j, server.skill_constants);
    if server.formulas.set == FormulaSet::L2j && hits.hit_min > hits.hit_max {
        return Err(HIT_MIN.problem(above(&HIT_MAX, 1, hits.hit_max)));
    }
    if skills.debuff_min > skills.debuff_max {
        return Err(DEBUFF_MIN.problem(above(&DEBUFF_MAX, 0, skills.debuff_max)));
    }
    Ok(())
}
