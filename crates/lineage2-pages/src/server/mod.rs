//! The player's server: its version, its rates and tables, and its market.

pub mod constants;
pub mod custom_rates;
mod editor;
pub mod file;
mod file_box;
pub mod item_lists;
pub mod market;
pub mod pasted_table;
mod rate_grid;
mod rate_lists;
pub mod rates;
mod table_box;
pub mod tables;
mod value;

pub use editor::EDITOR;
pub use rates::HAS_LUCK;
pub use value::{Jewels, Prices, Rates, Server, ServerEdit};

use engine::thing::{Keeping, Part, Thing};
use engine::{Inputs, Say, Slot, formula, row, say, text};
use lineage2::character::build::BUFF_SLOTS;
use std::sync::Arc;

pub static THING: Thing = Thing {
    key: "server",
    title: text!("Server"),
    blank: |_| Arc::new(Server::default()),
    parts: &[
        Part { with: &[rates::LUCK.part, rates::SCROLLS.part], ..Part::new(&[rates::VERSION, rates::SET_ASIDE]) },
        Part::new(&[rates::LUCK]),
        Part::new(&[rates::FILES]),
        Part::new(&[rates::CUSTOM_GROUP]),
        Part::new(&[rates::SCROLLS]),
        Part::new(&[rates::STORED_JEWELS]),
        Part::new(&[tables::GROUP]),
        Part::new(&constants::GROUPS),
        Part::new(&[market::DROPS]),
        Part::new(&[market::REWARDS]),
        Part::new(&[market::PRICES]),
        Part { keeping: Keeping::Adds, ..Part::new(&[item_lists::PRICES_GROUP]) },
    ],
    summary,
    lead: |_| &[],
    shelf: None,
    takes_files: true,
    invitation: None,
};

/// Only what counts on the page.
fn summary(inputs: &Inputs) -> Say {
    let server = inputs.thing::<Server>();
    let fights = inputs.uses(constants::RULES.part);
    let is_own = |slot: &Slot| slot.matters() && slot.value() != slot.input.default;
    let has_own_constants = fights && inputs.slots_of(&constants::GROUPS[1..]).iter().any(is_own);
    let times = |part: &str, rate: f64| formula!("×{0}", rate).only_if(inputs.uses(part) && rate != 1.0);
    let traits = row![
        inputs.described(&rates::RATES).only_if(inputs.uses(rates::VERSION.part)),
        inputs.described(&rates::JEWELS).only_if(inputs.uses(rates::JEWELS_GROUP.part)),
        inputs.described(&constants::FORMULAS).only_if(fights && !inputs.uses(rates::VERSION.part)),
        say!("{0} buff {0|slot|slots}", server.buff_slots).only_if(fights && server.buff_slots != BUFF_SLOTS),
        times(market::REWARDS.part, server.reward_rates.exp),
        times(market::DROPS.part, server.drop_rate)
            .only_if(!inputs.uses(market::REWARDS.part) || server.drop_rate != server.reward_rates.exp),
        say!("own tables").only_if(inputs.uses(tables::GROUP.part) && !server.tables.0.is_empty()),
        say!("own constants").only_if(has_own_constants)
    ];
    Some(Say::list(", ", traits)).filter(|traits| !traits.is_nothing()).unwrap_or(say!("standard"))
}
