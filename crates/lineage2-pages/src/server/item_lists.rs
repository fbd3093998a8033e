//! The player's prices of Interlude's items, and its stock of them.

use super::value::Server;
use engine::input::number::{Range, quoted};
use engine::input::{Group, Input, Spelling, entries, joined};
use engine::{Say, Text, fields, home, say, text};
use lineage2::items::crafting::ByItem;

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

/// The list with another amount for one item, or with none.
pub fn with(list: &[(i32, f64)], item: i32, amount: Option<f64>) -> ByItem {
    list.iter().copied().filter(|(own, _)| *own != item).chain(amount.map(|amount| (item, amount))).collect()
}

pub const fn prices() -> Input<ByItem> {
    by_item("prices", text!("My prices")).at(home!(Server.item_prices))
}

pub const fn stock() -> Input<ByItem> {
    by_item("own", text!("What I own")).at(home!(Server.stock))
}

pub static PRICES: Input<ByItem> = prices();
pub static STOCK: Input<ByItem> = stock();
pub const PRICES_GROUP: Group = Group::of("l2-item-prices", PRICES.field.label, fields![PRICES]);
pub const STOCK_GROUP: Group = Group::of("l2-stock", STOCK.field.label, fields![STOCK]);
