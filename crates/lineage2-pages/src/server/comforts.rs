//! What a private server gives its players: a buffer, and mana potions.

use super::constants;
use super::value::Server;
use engine::input::number::Range;
use engine::input::{Group, Input};
use engine::{Inputs, fields, home, options, text};

pub static BUFFER: Input<bool> = Input::choice(
    "buffer",
    text!("NPC buffer"),
    options![("full", true, text!("Every buff")), ("none", false, text!(buffer: "None"))],
)
.hint(text!("A typical build’s buffs follow it."))
.at(home!(Server.has_buffer));

fn has_potions(inputs: &Inputs) -> bool {
    inputs.thing::<Server>().mana_potion.mp > 0.0
}

static MANA_POTION: Input<f64> = Input::decimal("mana_potion", text!("Mana potion, MP"), 0.0, 100_000.0, "0")
    .hint(text!("0 if the server has none."))
    .at(home!(Server.mana_potion.mp));
static REUSE: Input<f64> = Input::decimal("mana_potion_reuse", text!("One in every, s"), 0.1, 3600.0, "10")
    .when(has_potions)
    .at(home!(Server.mana_potion.reuse_seconds));
static PRICE: Input<f64> =
    Input::number("mana_potion_price", text!("Its price"), Range { shorthand: true, ..Range::decimal(0.0, 1e9) }, "0")
        .when(has_potions)
        .at(home!(Server.mana_potion.price));

pub const MANA_POTIONS: Group =
    Group::of("l2-mana-potions", constants::RULES_TITLE, fields![MANA_POTION, REUSE, PRICE]);
