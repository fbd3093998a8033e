//! The player's build where it stands, and the pinned one beside it.

use super::target::{self, SIDE};
use crate::character::build::{self, Build};
use crate::server::{self, Server};
use engine::input::{Group, Home, Input};
use engine::{Inputs, Link, Text, fields, pin, text};
use lineage2::character::build::Side;

pub static HEAD_START: Input<f64> = Input::decimal("head_start", text!("Head start, s"), 0.0, 60.0, "0")
    .hint(text!("While a monster runs to an archer or a mage. We guess 4."))
    .when(|inputs| !(inputs.uses(target::PART) && target::faces_player(inputs)));

pub const HEAD_START_GROUP: Group = Group::new(target::TITLE, fields![HEAD_START]).folded();

/// At the question's side of the target, on the player's server.
pub fn read(inputs: &Inputs) -> lineage2::character::build::Build {
    on_server(inputs.thing(), inputs.get(&SIDE), inputs)
}

/// Any build, under the rules of the question's fight.
pub fn on_server(build: &Build, side: Side, inputs: &Inputs) -> lineage2::character::build::Build {
    let placed = build.placed(side, server::tables::read(inputs), inputs.thing::<Server>().buff_slots);
    if inputs.uses(target::PART) && target::is_olympiad(inputs) { placed.at_olympiad() } else { placed }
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
