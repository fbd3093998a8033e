//! The player's build where it stands, and the pinned one beside it.

use super::target::{self, SIDE};
use crate::character::build::{self, Build};
use crate::server::{self, Server};
use engine::input::{Group, Home, Input};
use engine::{Inputs, Link, Text, fields, pin, text};
use lineage2::character::setting::Setting;

pub fn setting(inputs: &Inputs) -> Setting {
    Setting {
        tables: server::tables::read(inputs),
        buff_slots: inputs.thing::<Server>().buff_slots,
        side: inputs.get(&SIDE),
    }
}

/// The player's build, under the rules of the question's fight.
pub fn read(inputs: &Inputs) -> Build {
    admitted(inputs.thing::<Build>().clone(), inputs)
}

/// The same for any build.
pub fn admitted(build: Build, inputs: &Inputs) -> Build {
    if inputs.uses(target::PART) && target::is_olympiad(inputs) { build.at_olympiad() } else { build }
}

/// The pinned inputs, with only their build in place of the player's. Nothing if they have none.
pub fn pinned(inputs: &Inputs) -> Option<Inputs> {
    let pinned = pin::pinned(inputs).filter(|pinned| pinned.uses(build::PART))?;
    let mut beside = inputs.clone();
    *beside.thing_mut() = pinned.thing::<Build>().clone();
    Some(beside)
}

static PIN: Input<String> = Input::text("pin", text!("Pinned build"))
    .written("another build’s query, percent-encoded; the same as `pinned` with that build")
    .at(Home {
        get: |_| String::new(),
        set: |inputs, query| {
            if query.is_empty() { Ok(()) } else { build::spelled_by(&Link::from_query(&query), inputs).map(drop) }
        },
    })
    .when(|_| false);

/// A link's `pin` pins the same question for another build.
pub const PIN_GROUP: Group = Group::of("", Text(""), fields![PIN]).implied(|inputs, link| {
    if !link.text(PIN.name).trim().is_empty() {
        let mut pinned = inputs.bare().address();
        pinned
            .parameters
            .retain(|(name, _)| inputs.calculator().owner(name).is_some_and(|(group, _)| group.part != build::PART));
        pinned.merge(&Link::from_query(link.text(PIN.name).trim()), "");
        [PIN.name, pin::PINNED.name].into_iter().for_each(|name| pinned.remove(name));
        inputs.put(pin::PINNED.name, &pinned.query());
    }
});
