//! The fight's constants, on which sources disagree.

use engine::input::{Group, Input, Problem};
use engine::{Inputs, fields, say, text};
use lineage2::fight::Constants;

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
    Group::new(text!("Constants"), fields![HIT_BASE, HIT_MIN, HIT_MAX, MELEE, SWING, SPELL, SPELL_CRIT]).folded();

pub fn check(inputs: &Inputs) -> Result<(), Problem> {
    let most = inputs.get(&HIT_MAX);
    if inputs.get(&HIT_MIN) > most {
        return Err(HIT_MIN.problem(say!("it is above “{0}”. Enter a number from 1 to {1}.", HIT_MAX.label, most)));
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
