//! The spells of a fight.

use crate::catalogue;
use engine::input::{Choice, Group, Input, Optional, Picker};
use engine::{Link, Say, fields, options, row, say, text};
use lineage2::catalogue::{Spell, skill_ref};
use lineage2::fight::Spiritshots;

pub static SPELL: Optional<&Spell> = {
    let picker = Picker { choices, describe: |id| find(id).map(name) };
    Input::pick("spell", text!("Your spell"), picker, find, "").written("`id-level`").optional()
};
pub static SPIRITSHOTS: Input<Spiritshots> = Input::choice(
    "spiritshots",
    text!("Spiritshots"),
    options![
        ("none", Spiritshots::None, text!("None")),
        ("normal", Spiritshots::Normal, text!(shots: "Normal")),
        ("blessed", Spiritshots::Blessed, text!(shots: "Blessed")),
    ],
)
.when(|link| !link.is(&SPELL, ""));
pub static TARGET_POWER: Input<i32> =
    Input::whole("target_spell_power", text!("Target’s spell power"), 0, 100_000, "0");

pub const GROUP: Group = Group::new(text!("Spells"), fields![SPELL, SPIRITSHOTS, TARGET_POWER]).folded();

fn find(id: &str) -> Result<&'static Spell, Say> {
    skill_ref(id).and_then(|spell| catalogue::get().spell(spell)).ok_or_else(|| catalogue::unknown(id))
}

fn name(spell: &Spell) -> Say {
    Say::list(" ", row![Say::Name(spell.name, spell.name_ru), spell.level])
}

fn choices(_: &Link) -> Vec<Choice> {
    let choice = |spell: &Spell| {
        Choice::new(&format!("{}-{}", spell.id, spell.level), &name(spell), say!("power {0}", spell.power))
    };
    let listed = catalogue::get().spells.iter().rev().map(choice);
    [Choice::new(&"", &text!("None"), Say::Nothing)].into_iter().chain(listed).collect()
}
