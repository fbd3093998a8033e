//! The spells of a fight, apart from its rotation.

use crate::catalogue;
use crate::character::build::{CLASS, LEVEL, actives};
use engine::input::{Choice, Group, Input, Optional, Spelling};
use engine::{Inputs, Say, fields, text};
use lineage2::catalogue::Active;

pub static SPELL: Optional<Active> =
    Input::spelled("spell", text!("Your spell"), Spelling { read, ..actives::ONE }, "")
        .picked(choices)
        .written("`id-level`")
        .optional();
pub static TARGET_POWER: Input<i32> =
    Input::whole("target_spell_power", text!("Target’s spell power"), 0, 100_000, "0");

pub const GROUP: Group = Group::new(text!("Spells"), fields![SPELL, TARGET_POWER]).folded();

fn read(id: &str, inputs: &Inputs) -> Result<Active, Say> {
    let active = actives::find(id, inputs.catalogue())?;
    if active.spell.is_some() { Ok(active) } else { Err(catalogue::unknown(id)) }
}

fn choices(inputs: &Inputs) -> Vec<Choice> {
    let spells =
        actives::choices(inputs.catalogue(), inputs.get(&CLASS), inputs.get(&LEVEL), |active| active.spell.is_some());
    [vec![Choice::new(&"", &text!("None"), Say::Nothing)], spells].concat()
}
