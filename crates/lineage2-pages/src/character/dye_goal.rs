//! What the best dyes are looked for.

use engine::input::{Group, Input, Optional};
use engine::{Say, fields, options, text};
use lineage2::stats::stat::Stat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Kill,
    Live,
    Stat(Stat),
}

pub static GOAL: Optional<Goal> = Input::choice(
    "dye_goal",
    text!("Find the best dyes for"),
    options![
        ("kill", Goal::Kill, text!("The shortest time to kill")),
        ("live", Goal::Live, text!("The longest time to live")),
        ("patk", Goal::Stat(Stat::PAtk), text!(l2: "P. Atk.")),
        ("matk", Goal::Stat(Stat::MAtk), text!(l2: "M. Atk.")),
        ("atk_spd", Goal::Stat(Stat::AtkSpd), text!(l2: "Atk. Spd.")),
        ("cast_spd", Goal::Stat(Stat::CastSpd), text!(l2: "Cast. Spd.")),
        ("crit", Goal::Stat(Stat::Crit), text!(l2: "Critical")),
        ("accuracy", Goal::Stat(Stat::Accuracy), text!(l2: "Accuracy")),
        ("evasion", Goal::Stat(Stat::Evasion), text!(l2: "Evasion")),
        ("speed", Goal::Stat(Stat::Speed), text!(l2: "Speed")),
        ("mdef", Goal::Stat(Stat::MDef), text!(l2: "M. Def.")),
        ("hp", Goal::Stat(Stat::Hp), engine::Text("HP")),
        ("mp", Goal::Stat(Stat::Mp), engine::Text("MP")),
        ("cp", Goal::Stat(Stat::Cp), engine::Text("CP")),
    ],
)
.or(|_, _| Say::Nothing);

/// A part of the sheet's question, whose list stands among the dyes in the build's editor.
pub const GROUP: Group = Group::of("", text!("Best dyes"), fields![GOAL]);
