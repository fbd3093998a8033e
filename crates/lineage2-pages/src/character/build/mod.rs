//! An Interlude character: everything about it, down to its shots and how it fights.

pub mod actives;
mod buff_editor;
pub mod buffs;
pub mod dyes;
mod editor;
mod effects;
pub mod gear;
pub mod gear_choices;
mod gear_editor;
mod parameters;
mod value;

pub use editor::EDITOR;
pub use parameters::*;
pub use value::{Build, BuildEdit};

use engine::text;
use engine::thing::{Part, Thing};
use std::sync::Arc;

/// A gladiator.
const EXAMPLE: &str = "class=2&level=60&items=2626,356,2414,119,857,857,888,888&enchant=4&dyes=str4,con-4&\
                       skills=1068-3,1040-3,1086-2,1077-3,1087-3,1252-2";

pub static THING: Thing = Thing {
    key: "build",
    title: text!("Build"),
    blank: |inputs| Arc::new(Build::bare(inputs.catalogue())),
    parts: &[
        Part {
            example: EXAMPLE,
            with: &[SHOTS.part],
            ..Part::new(&[IDENTITY, BUFFS, GEAR, DYES_GROUP, SITUATION, OWN_VALUES, OWN_EFFECTS, WAY])
        },
        // A part of their own, as a fight with typed stats uses them too.
        Part { example: "shots=1", ..Part::new(&[SHOTS]) },
    ],
    summary: |inputs| {
        if inputs.uses(PART) { inputs.thing::<Build>().introduce() } else { engine::say!("only its shots count") }
    },
    lead: |inputs| if inputs.uses(PART) { &[PART] } else { &[SHOTS.part] },
    shelf: Some(&SHELF),
    takes_files: true,
    invitation: None,
};
