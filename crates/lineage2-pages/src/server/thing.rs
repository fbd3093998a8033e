//! How a server is stored, and what its chip says.

use super::value::Server;
use super::{comforts, constants, enchant_rates, item_lists, jewels, multipliers, tables, version};
use crate::edition;
use engine::thing::{Keeping, Part, Thing};
use engine::{Inputs, Say, Slot, formula, row, say, text};
use lineage2::character::setting::BUFF_SLOTS;
use std::sync::Arc;

pub static THING: Thing = Thing {
    key: "server",
    title: text!("Server"),
    blank: |_| Arc::new(Server::default()),
    parts: &[
        Part::new(&[edition::GROUP]),
        Part {
            with: &[version::LUCK.part, enchant_rates::SCROLLS.part],
            ..Part::new(&[version::GROUP, enchant_rates::SET_ASIDE])
        },
        Part::new(&[version::STORED_LUCK]),
        Part::new(&[enchant_rates::FILES]),
        Part::new(&[enchant_rates::CUSTOM_GROUP]),
        Part::new(&[enchant_rates::SCROLLS]),
        Part::new(&[jewels::STORED]),
        Part::new(&[tables::GROUP]),
        Part::new(&constants::GROUPS),
        Part::new(&[comforts::MANA_POTIONS]),
        Part::new(&[multipliers::DROPS]),
        Part::new(&[multipliers::LOOT]),
        Part::new(&[multipliers::REWARDS]),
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
    let (enchants, fights) = (inputs.uses(version::PART), inputs.uses(constants::RULES.part));
    let changed_rates = server.enchant_rates.changes_to(server.version).count();
    let is_changed = |slot: &Slot| slot.matters() && slot.value() != slot.input.default;
    let has_changed_constants = fights && inputs.slots_of(&constants::GROUPS[1..]).iter().any(is_changed);
    let traits = row![
        edition::name_of(&server.edition),
        version::name(server.version).only_if(enchants),
        enchant_rates::count_of_changes(changed_rates).only_if(enchants),
        compounding(server).only_if(inputs.uses(jewels::GROUP.part)),
        inputs.described(&constants::FORMULAS).only_if(fights && !enchants),
        say!("{0} buff {0|slot|slots}", server.buff_slots).only_if(fights && server.buff_slots != BUFF_SLOTS),
        say!("no buffer").only_if(fights && !server.has_buffer),
        say!("mana potions").only_if(inputs.uses(comforts::MANA_POTIONS.part) && server.mana_potion.mp > 0.0),
        rates(server, inputs),
        say!("own tables").only_if(inputs.uses(tables::GROUP.part) && !server.tables.0.is_empty()),
        say!("own constants").only_if(has_changed_constants)
    ];
    let traits = Say::list(", ", traits);
    if traits.is_nothing() { say!("standard") } else { traits }
}

fn rates(server: &Server, inputs: &Inputs) -> Say {
    let (exp, drop) = (server.reward_rates.exp, server.loot_rates.drop.chance);
    if !inputs.uses(multipliers::REWARDS.part) {
        return formula!("×{0}", drop).only_if(inputs.uses(multipliers::DROPS.part) && drop != 1.0);
    }
    let is_changed = |slot: &Slot| slot.input.name != multipliers::RAID_RATE.name && slot.value() != slot.input.default;
    let has_more = inputs.slots_of([&multipliers::LOOT]).iter().any(is_changed);
    match server.common_rate() {
        Some(rate) if !has_more => formula!("×{0}", rate).only_if(rate != 1.0),
        _ if exp == 1.0 && drop == 1.0 => say!("own rates"),
        _ => say!("experience ×{0}, drops ×{1}", exp, drop * server.loot_rates.drop.amount),
    }
}

/// Compounding's link names its jewels and no version, so they may be another version's.
fn compounding(server: &Server) -> Say {
    if server.version.jewels().contains(&server.jewels()) {
        version::name(server.version)
    } else {
        jewels::name(server.jewels())
    }
}
