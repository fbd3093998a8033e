//! The item page's boxes for the price of each material, and for how many of it the player owns.

use super::order::ITEM;
use super::stock::{self, Stock, StockEdit};
use crate::server::Server;
use crate::server::item_lists::{self, AMOUNT};
use crate::world;
use engine::input::{Control, Group, Input, Widget};
use engine::{Inputs, Say, fields};
use leptos::prelude::*;
use lineage2::catalogue::ItemId;
use lineage2::items::crafting::{ByItem, listed};
use lineage2::items::world::{Item, World};
use ui::{Boxes, Component};

static PRICES: Input<ByItem> = item_lists::prices().drawn_by(&Component(price_boxes));
static OWNED: Input<ByItem> = stock::typed().drawn_by(&Component(stock_boxes));

pub const PRICES_GROUP: Group = Group { fields: fields![PRICES], ..item_lists::PRICES_GROUP }.on_the_page().long();
pub const STOCK_GROUP: Group = Group { fields: fields![OWNED], ..stock::GROUP }.on_the_page().long();

fn price_boxes() -> AnyView {
    let boxes = Boxes::of_question();
    let items = boxes.watch(item_and_materials);
    let price_box = move |item: &'static Item| {
        let price = boxes.watch(move |inputs| listed(&inputs.thing::<Server>().item_prices, item.id));
        let reference_price = Say::Money(item.price).only_if(item.price > 0.0);
        boxes.control(
            move || Control { placeholder: reference_price.clone(), ..amount_box(&PRICES, item, price.get()) },
            move |inputs, text| enter_price(inputs, item.id, text),
        )
    };
    view! { <For each=move || items.get() key=|item| item.id children=price_box /> }.into_any()
}

fn stock_boxes() -> AnyView {
    let boxes = Boxes::of_question();
    let items = boxes.watch(|inputs| materials(inputs.get(&ITEM), world::of(inputs)));
    let stock_box = move |item: &'static Item| {
        let count = boxes.watch(move |inputs| inputs.thing::<Stock>().count(item.id));
        boxes.control(
            move || Control { placeholder: Say::Number(0.0), ..amount_box(&OWNED, item, count.get()) },
            move |inputs, text| Ok(inputs.apply(StockEdit::Count(item.id, optional_amount(text)?))),
        )
    };
    view! { <For each=move || items.get() key=|item| item.id children=stock_box /> }.into_any()
}

/// What typing into an item's price box does.
pub fn enter_price(inputs: &mut Inputs, item: ItemId, text: &str) -> Result<Say, Say> {
    let prices = item_lists::with(&inputs.get(&PRICES), item, optional_amount(text)?);
    inputs.set(&PRICES, prices);
    Ok(Say::Nothing)
}

fn optional_amount(text: &str) -> Result<Option<f64>, Say> {
    if text.trim().is_empty() { Ok(None) } else { AMOUNT.read(text).map(Some) }
}

pub(super) fn amount_text(amount: Option<f64>) -> String {
    amount.map_or(String::new(), |amount| amount.to_string())
}

fn amount_box(list: &Input<ByItem>, item: &Item, amount: Option<f64>) -> Control {
    let id = format!("{}/{}", list.name, item.id);
    Control::new(&id, &Say::Name(item.name, item.name_ru), Widget::Number(AMOUNT), &amount_text(amount))
}

fn item_and_materials(inputs: &Inputs) -> Vec<&'static Item> {
    let item = inputs.get(&ITEM);
    [vec![item], materials(item, world::of(inputs))].concat()
}

/// Every material of the item's recipes, made or not, so that no box comes or goes while a price is typed.
fn materials(item: &Item, world: &'static World) -> Vec<&'static Item> {
    let mut ids = vec![item.id];
    let mut next = 0;
    while let Some(&id) = ids.get(next) {
        for (material, _) in world.recipes_for(id).flat_map(|recipe| &recipe.materials) {
            if !ids.contains(material) {
                ids.push(*material);
            }
        }
        next += 1;
    }
    ids[1..].iter().filter_map(|&id| world.item(id)).collect()
}
