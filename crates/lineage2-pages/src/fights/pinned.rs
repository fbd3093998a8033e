//! The pinned build, which the sheet and the fight compare with the player's.

use super::{placed, target};
use crate::character::build;
use engine::input::{Group, Input, Optional, Spelling};
use engine::{Inputs, Link, Say, Text, fields, pin, text};
use lineage2::character::build::Build;

/// Nothing if the pinned inputs have no build.
pub fn read(inputs: &Inputs) -> Option<Build> {
    let pinned = pin::pinned(inputs).filter(|pinned| pinned.uses(build::PART))?;
    Some(placed::admitted(pinned.thing::<Build>().clone(), target::is_olympiad(inputs)))
}

/// A link's short way to pin its question for another build. It has no box.
static PIN: Optional<Link> = {
    let spelling = Spelling { read: read_query, write: Link::query, describe: |_, _| Say::Nothing };
    Input::spelled("pin", text!("Pinned build"), spelling, "")
        .written("another build’s query, percent-encoded; the same as `pinned` with that build")
        .optional()
        .when(|_| false)
};

pub const GROUP: Group = Group::of("", Text(""), fields![PIN]).implied(|inputs, _| move_to_pinned(inputs));

fn read_query(text: &str, inputs: &Inputs) -> Result<Link, Say> {
    let query = Link::from_query(text);
    build::spelled_by(&query, inputs)?;
    Ok(query)
}

fn move_to_pinned(inputs: &mut Inputs) {
    let Some(other_build) = inputs.get(&PIN) else { return };
    inputs.set(&PIN, None);
    // The other build has the link's shots and hunt, unless it names some itself.
    let mut query = inputs.write([&build::SHOTS, &build::HUNT]);
    query.merge(&other_build, "");
    if let Ok(build) = build::spelled_by(&query, inputs) {
        let mut pinned = inputs.bare();
        *pinned.thing_mut() = build;
        inputs.set(&pin::PINNED, Some(pinned));
    }
}
