//! The build as a thing: its stored parts, and its chip.

use super::parameters::*;
use engine::text;
use engine::thing::{Part, Thing};
use lineage2::catalogue::Catalogue;
use lineage2::character::build::Build;
use std::sync::Arc;

pub static THING: Thing = Thing {
    key: "build",
    title: text!("Build"),
    blank: |inputs| {
        let catalogue = inputs.catalogue::<Catalogue>();
        Arc::new(Build::bare(catalogue, &catalogue.classes[0], 1))
    },
    parts: &[
        Part {
            example: EXAMPLE,
            with: &[SHOTS.part],
            ..Part::new(&[IDENTITY, BUFFS, GEAR, DYES_GROUP, SITUATION, OWN_VALUES, OWN_EFFECTS, WAY])
        },
        // A part of their own, as a fight with typed stats uses them too.
        Part { example: "shots=1", ..Part::new(&[SHOTS]) },
        Part::new(&[HUNT]),
    ],
    summary: |inputs| {
        if inputs.uses(PART) { introduce(inputs.thing()) } else { engine::say!("only its shots count") }
    },
    lead: |inputs| if inputs.uses(PART) { &[PART] } else { &[SHOTS.part] },
    shelf: Some(&SHELF),
    takes_files: true,
    invitation: None,
};
