//! An item's price and stock, which are edited from the line that uses them.

use super::item_rows::{ItemList, ItemRows, amount_text};
use super::order::ROUTE;
use super::stock_editor;
use crate::server::item_lists::{self, AMOUNT};
use crate::world::{self, item_link, item_name};
use engine::input::{Control, Group, Input, Widget};
use engine::{Inputs, LINE, Link, Say, Text, fields, say, text};
use leptos::prelude::*;
use lineage2::catalogue::ItemId;
use lineage2::items::crafting::{ByItem, listed};
use lineage2::items::world::World;
use ui::{Boxes, Component, LineEditor, use_host};

static PRICES: Input<ByItem> = item_lists::prices().drawn_by(&Component(price_rows));
pub const PRICES_GROUP: Group = Group { fields: fields![PRICES], ..item_lists::PRICES_GROUP }.on_the_page().long();

pub const PRICE_LIST: ItemList = ItemList {
    name: "prices",
    add: text!("Add a price"),
    get: |inputs| inputs.get(&PRICES),
    set: |inputs, item, price| {
        inputs.set(&PRICES, item_lists::with(&inputs.get(&PRICES), item, price));
        Say::Nothing
    },
    first: |item| item.price,
};

fn price_rows() -> AnyView {
    view! { <ItemRows boxes=Boxes::of_question() list=PRICE_LIST /> }.into_any()
}

/// `words`, as a link that opens an item's boxes.
pub fn opening(item: ItemId, words: Say) -> Say {
    words.linked(&Link::new(ROUTE).with(LINE, &item.to_string()).to_string()).on_page_only()
}

pub fn pencil(item: ItemId) -> Say {
    opening(item, Say::Plain("✎".to_owned()))
}

/// An item's name, which leads to its own plan.
pub fn named(item: ItemId, count: f64, world: &World) -> Say {
    world
        .item(item)
        .map_or(Say::Nothing, |known| Say::Name(known.name, known.name_ru).linked(&item_link(item, count.ceil())))
}

pub static EDITOR: LineEditor = LineEditor(|id| {
    let item = untrack(|| use_host().read(|inputs| world::of(inputs).item(ItemId(id))));
    let Some(item) = item else { return (Say::Nothing, ().into_any()) };
    let reference = say!("The game’s reference price is {0}.", Say::Money(item.price)).only_if(item.price > 0.0);
    let price = amount_box(PRICE_LIST, item.id, text!("The market’s price, for one"), reference);
    let count = amount_box(stock_editor::LIST, item.id, text!("I own"), Say::Nothing);
    (item_name(item), view! { <div class="controls">{price}{count}</div> }.into_any())
});

fn amount_box(list: ItemList, item: ItemId, label: Text, hint: Say) -> AnyView {
    let (boxes, id) = (Boxes::of_question(), format!("{}/line/{item}", list.name));
    let amount = boxes.watch(move |inputs| listed(&(list.get)(inputs), item));
    boxes.control(
        move || Control::new(&id, &label, Widget::Number(AMOUNT), &amount_text(amount.get())).hinted(hint.clone()),
        move |inputs, text| enter(list, inputs, item, text),
    )
}

/// What typing into an item's box does.
pub fn enter(list: ItemList, inputs: &mut Inputs, item: ItemId, text: &str) -> Result<Say, Say> {
    let amount = if text.trim().is_empty() { None } else { Some(AMOUNT.read(text)?) };
    Ok((list.set)(inputs, item, amount))
}
