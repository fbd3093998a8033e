//! The spells of a fight, apart from its rotation.

use super::actives;
use crate::catalogue;
use engine::input::{Choice, Group, Input, Optional, Picker};
use engine::{Link, Say, fields, text};
use lineage2::catalogue::Active;

pub static SPELL: Optional<Active> = {
    let picker = Picker { choices, describe: |id| find(id).map(|spell| actives::name(&spell)) };
    Input::pick("spell", text!("Your spell"), picker, find, "").written("`id-level`").optional()
};
pub static TARGET_POWER: Input<i32> =
    Input::whole("target_spell_power", text!("Target’s spell power"), 0, 100_000, "0");

pub const GROUP: Group = Group::new(text!("Spells"), fields![SPELL, TARGET_POWER]).folded();

fn find(id: &str) -> Result<Active, Say> {
    actives::find(id).and_then(|active| active.spell.map(|_| active).ok_or_else(|| catalogue::unknown(id)))
}

fn choices(link: &Link) -> Vec<Choice> {
    [vec![Choice::new(&"", &text!("None"), Say::Nothing)], actives::choices(link, |active| active.spell.is_some())]
        .concat()
}
