//! What attacks are charged with. A family of its own, as typed stats use it too.

use engine::input::{Group, Input};
use engine::{Inputs, fields, options, text};
use lineage2::combatant::Shots;
use lineage2::fight::Spiritshots;
use lineage2::skill::MAX_CHARGES;

pub static SOULSHOTS: Input<bool> = Input::flag("shots", text!("Soulshots"));
pub static SPIRITSHOTS: Input<Spiritshots> = Input::choice(
    "spiritshots",
    text!("Spiritshots"),
    options![
        ("none", Spiritshots::None, text!("None")),
        ("normal", Spiritshots::Normal, text!(shots: "Normal")),
        ("blessed", Spiritshots::Blessed, text!(shots: "Blessed")),
    ],
);
pub static CHARGES: Input<i32> = Input::whole("charges", text!("Charges held"), 0, MAX_CHARGES, "0");

pub const GROUP: Group =
    Group::new(text!("Shots and charges"), fields![SOULSHOTS, SPIRITSHOTS, CHARGES]).family("l2-shots");

pub fn read(inputs: &Inputs) -> Shots {
    Shots { soulshots: inputs.get(&SOULSHOTS), spiritshots: inputs.get(&SPIRITSHOTS), charges: inputs.get(&CHARGES) }
}
