//! The steps of an enchant, which the enchant, bag and streak pages share.

use crate::server::custom_rates::MAX_STEPS;
use crate::server::rates::{CUSTOM, ITEM, RATES};
use crate::server::{Rates, Server};
use engine::input::{Group, Input, Problem};
use engine::{Inputs, fields, say, text};
use lineage2::upgrades::ladder::Ladder;

pub static FROM: Input<usize> = Input::count("from", text!("Now at"), 0, MAX_STEPS - 1, "0");
pub static TO: Input<usize> = Input::count("to", text!("Target"), 1, MAX_STEPS, "6");
pub static STONE: Input<f64> = Input::percent("stone", text!("Lucky stone, +%"), "0")
    .when(|inputs| inputs.thing::<Server>().version.has_late_scrolls() || inputs.get(&STONE) > 0.0);

pub const ITEM_GROUP: Group = Group::new(text!("Item"), fields![ITEM]).shared("l2-item").follows(fit);

/// Not every version has every item, and a brooch ends at +5 where a weapon's target may be +8.
fn fit(inputs: &mut Inputs, before: &Inputs) {
    let rates = |inputs: &Inputs| (inputs.get(&RATES), inputs.get(&ITEM), inputs.thing::<Server>().items());
    let (version, item, items) = rates(inputs);
    if (version, item.clone(), items.clone()) == rates(before) {
        return;
    }
    let nearest = [item.as_str(), if item.ends_with("weapon") { "weapon" } else { "armor" }];
    let offered = nearest.iter().find_map(|near| items.iter().find(|own| own == near)).or(items.first());
    inputs.set(&ITEM, offered.unwrap_or(&item).clone());
    let Some(top) = inputs.thing::<Server>().ladder(&inputs.get(&ITEM)).map(|ladder| ladder.normal.len()) else {
        return;
    };
    inputs.set(&TO, inputs.get(&TO).min(top));
    if inputs.asks(&FROM) && inputs.get(&FROM) >= top {
        inputs.set(&FROM, 0);
    }
}

fn whole(inputs: &Inputs) -> Result<Ladder, Problem> {
    let server = inputs.thing::<Server>();
    server.ladder(&inputs.get(&ITEM)).ok_or_else(|| match server.version {
        Rates::Custom => CUSTOM.problem(say!("it is empty. List a percent from 0 to 100 for each step.")),
        Rates::Files if server.files.is_empty() => {
            RATES.problem(say!("no file with rates is loaded. Load one in the server’s editor, or choose a version."))
        }
        _ => ITEM.problem(say!(
            "“{0}” has no rates for “{1}”. Choose another item, or type your own rates.",
            inputs.described(&RATES),
            inputs.described(&ITEM)
        )),
    })
}

/// The rates from +0 up to the target, for an item that is now at `from`.
pub fn read(inputs: &Inputs, from: usize) -> Result<Ladder, Problem> {
    let mut ladder = whole(inputs)?;
    let (to, top) = (inputs.get(&TO), ladder.normal.len());
    if from >= top {
        return Err(FROM.problem(say!("these rates end at +{0}. Enter a whole number from 0 to {1}.", top, top - 1)));
    }
    if to <= from || to > top {
        return Err(TO.problem(say!(
            "the target must be above the start and within these rates. Enter a whole number from {0} to {1}.",
            from + 1,
            top
        )));
    }
    ladder.normal.truncate(to);
    Ok(ladder)
}
