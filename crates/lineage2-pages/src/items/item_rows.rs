//! A list of items with a number for each, as rows of boxes: the stock, my prices, and what else is wanted.

use crate::server::item_lists::AMOUNT;
use crate::world;
use engine::input::{Control, Widget};
use engine::{Inputs, Say, Text, say};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use lineage2::catalogue::ItemId;
use lineage2::items::crafting::{ByItem, listed};
use lineage2::items::world::{Item, World};
use ui::{Boxes, is_first_click, use_host};

#[derive(Clone, Copy)]
pub struct ItemList {
    /// What its controls' names start with.
    pub name: &'static str,
    pub add: Text,
    pub get: fn(&Inputs) -> ByItem,
    /// Gives an item an amount, or none.
    pub set: fn(&mut Inputs, ItemId, Option<f64>) -> Say,
    /// The amount that a new row starts with.
    pub first: fn(&Item) -> f64,
}

pub fn amount_text(amount: Option<f64>) -> String {
    amount.map_or(String::new(), |amount| amount.to_string())
}

/// A link may name an id that the tables lack, and the player must be able to remove it.
fn name_of(world: &World, id: ItemId) -> Say {
    world.item(id).map_or(Say::Plain(id.to_string()), |item| Say::Name(item.name, item.name_ru))
}

#[component]
pub fn ItemRows(boxes: Boxes, list: ItemList) -> impl IntoView {
    let host = use_host();
    let Some(world) = untrack(|| host.read(|inputs| Some(world::of(inputs)))) else { return ().into_any() };
    let ids = boxes.watch(move |inputs| (list.get)(inputs).into_iter().map(|(item, _)| item).collect::<Vec<_>>());
    let by_name = move || {
        let mut items = odds::sorted_by_key(ids.get(), |&item| (name_of(world, item).plain(host.lang.get()), item));
        items.dedup();
        items
    };
    let search = Widget::Pick(say!("Search in English or Russian…"));
    let add = boxes.picker(
        move || Control::new(&format!("{}/add", list.name), &list.add, search.clone(), ""),
        world::item_choices,
        move |inputs: &mut Inputs, id| {
            let item = world::by_id(id, inputs, World::item)?;
            let is_new = listed(&(list.get)(inputs), item.id).is_none();
            Ok(if is_new { (list.set)(inputs, item.id, Some((list.first)(item))) } else { Say::Nothing })
        },
    );
    let row = move |item| view! { <Row boxes list item name=name_of(world, item) /> };
    view! { {add} <For each=by_name key=|item| *item children=row /> }.into_any()
}

#[component]
fn Row(boxes: Boxes, list: ItemList, item: ItemId, name: Say) -> impl IntoView {
    let lang = use_host().lang;
    let removal = say!("Remove {0}", name);
    let amount = boxes.watch(move |inputs| listed(&(list.get)(inputs), item));
    // Empty text is an error here, or the row would go while its amount is being retyped.
    let amount_box = boxes.control(
        move || {
            Control::new(&format!("{}/{item}", list.name), &name, Widget::Number(AMOUNT), &amount_text(amount.get()))
        },
        move |inputs, text| Ok((list.set)(inputs, item, Some(AMOUNT.read(text)?))),
    );
    let label = removal.clone();
    let remove = move |event: MouseEvent| {
        if is_first_click(&event) {
            boxes.press(removal.clone(), |inputs| (list.set)(inputs, item, None));
        }
    };
    view! {
        <div class="removable">
            {amount_box}
            <button type="button" class="remove" aria-label=move || label.plain(lang.get()) on:click=remove />
        </div>
    }
}
