//! Lists with a number for each of some Interlude items, such as the server's prices.

use super::value::Server;
use engine::input::number::{Range, quoted};
use engine::input::{Field, Group, Input, Problem, Spelling, entries, joined};
use engine::{Say, Text, fields, home, say, text};
use lineage2::catalogue::ItemId;
use lineage2::items::crafting::{ByItem, Prices};
use lineage2::items::world::World;

/// Several times the materials of all recipes.
const MOST_ITEMS: usize = 2000;
pub const AMOUNT: Range = Range { shorthand: true, ..Range::decimal(0.0, 1e12) };

/// Ids are not checked here, as pages without the table of items carry these lists too.
pub const fn by_item(name: &'static str, label: Text) -> Input<ByItem> {
    let spelling = Spelling::<ByItem> {
        read: |text, _| read(text),
        write: |list| joined(list.iter().map(|(id, amount)| format!("{id}:{amount}"))),
        describe: |list, _| say!("{0} {0|item|items}", list.len()).only_if(!list.is_empty()),
    };
    Input::spelled(name, label, spelling, "").written("up to 2,000 of `id:number`")
}

fn read(text: &str) -> Result<ByItem, Say> {
    let entry = |entry: &str| {
        let pair = entry.split_once(':').and_then(|(id, amount)| Some((id.trim().parse().ok()?, amount)));
        let (id, amount) =
            pair.ok_or_else(|| say!("“{0}” is not an item’s id and a number, such as 1864:50.", quoted(entry)))?;
        Ok((id, AMOUNT.read(amount)?))
    };
    match entries(text) {
        list if list.len() > MOST_ITEMS => Err(say!("list at most {0}.", MOST_ITEMS)),
        list => list.into_iter().map(entry).collect(),
    }
}

/// The problem of a list that has an id which is no item's.
pub fn check(input: &Field, list: &[(ItemId, f64)], world: &World) -> Result<(), Problem> {
    match list.iter().find(|(id, _)| world.item(*id).is_none()) {
        Some((id, _)) => Err(input.problem(crate::catalogue::unknown(&id.to_string()))),
        None => Ok(()),
    }
}

/// The list with another amount for one item, or with none.
pub fn with(list: &[(ItemId, f64)], item: ItemId, amount: Option<f64>) -> ByItem {
    let mut list: ByItem = list.iter().copied().filter(|(id, _)| *id != item).collect();
    if let Some(amount) = amount {
        list.push((item, amount));
    }
    list
}

pub const fn prices() -> Input<ByItem> {
    by_item("prices", text!("My prices")).at(home!(Server.item_prices))
}

pub static PRICES: Input<ByItem> = prices();
pub const PRICES_GROUP: Group = Group::of("l2-item-prices", PRICES.field.label, fields![PRICES]);

/// The player's prices there, and the game's for the rest.
pub fn prices_on<'a>(server: &'a Server, world: &'static World) -> Prices<'a> {
    Prices { world, typed: &server.item_prices }
}
