//! The steps of an enchant, which the enchant, bag and streak pages share.

use super::custom_rates::MAX_STEPS;
use super::rate_table;
use super::version::{CUSTOM, ITEM, LISTS, RATES, Rates};
use engine::input::{Input, Problem};
use engine::{Inputs, say, text};
use lineage2::ladder::Ladder;

pub static FROM: Input<usize> = Input::count("from", text!("Now at"), 0, MAX_STEPS - 1, "0");
pub static TO: Input<usize> = Input::count("to", text!("Target"), 1, MAX_STEPS, "6");
pub static STONE: Input<f64> = Input::percent("stone", text!("Lucky stone, +%"), "0");

fn whole(inputs: &Inputs) -> Result<Ladder, Problem> {
    let (rates, lists) = (inputs.get(&RATES), inputs.get(&LISTS));
    let mut ladder = rates.ladder(&inputs.get(&ITEM), &lists, &inputs.get(&CUSTOM)).ok_or_else(|| match rates {
        Rates::Custom => CUSTOM.problem(say!("it is empty. List a percent from 0 to 100 for each step.")),
        Rates::Files if lists.is_empty() => RATES.problem(say!(
            "no file with rates is loaded. Load one under “A server’s own tables”, or choose a version."
        )),
        _ => ITEM.problem(say!(
            "“{0}” has no rates for “{1}”. Choose another item, or type your own rates.",
            inputs.described(&RATES),
            inputs.described(&ITEM)
        )),
    })?;
    ladder.own.extend(rate_table::read(inputs));
    Ok(ladder)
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
