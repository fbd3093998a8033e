//! The stock's editor: a row for each item that the player owns.

use super::item_boxes::amount_text;
use super::stock::{self, Stock, StockEdit};
use crate::server::item_lists::AMOUNT;
use crate::world;
use engine::input::{Control, Widget};
use engine::{Inputs, Say, say, text};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use lineage2::catalogue::ItemId;
use lineage2::items::world::World;
use ui::{Editor, EditorCode, is_first_click, use_host};

pub const EDITOR: EditorCode = EditorCode::new(editor);

fn editor() -> AnyView {
    let host = use_host();
    let Some(editor) = Editor::<Stock>::open(&stock::THING) else { return ().into_any() };
    let Some(world) = untrack(|| host.read(|inputs| Some(world::of(inputs)))) else { return ().into_any() };
    let owned = move || {
        let items = editor.thing.read().counts().into_iter().map(|(item, _)| item).collect();
        odds::sorted_by_key(items, |&item| name(world, item).plain(host.lang.get()))
    };
    let add = editor.boxes.picker(
        || Control::new("stock/add", &text!("Add an item"), Widget::Pick(say!("Search in English or Russian…")), ""),
        world::item_choices,
        |inputs: &mut Inputs, id| {
            let item = world::by_id(id, inputs, World::item)?;
            Ok(inputs.apply(StockEdit::Add(item.id)))
        },
    );
    view! {
        <div class="controls">
            {add}
            <For each=owned key=|item| *item children=move |item| view! { <Row editor item name=name(world, item) /> } />
        </div>
    }
    .into_any()
}

/// A link may name an id that the tables lack, and the player must be able to remove it.
fn name(world: &World, id: ItemId) -> Say {
    match world.item(id) {
        Some(item) => Say::Name(item.name, item.name_ru),
        None => Say::Plain(id.to_string()),
    }
}

#[component]
fn Row(editor: Editor<Stock>, item: ItemId, name: Say) -> impl IntoView {
    let lang = use_host().lang;
    let removal = say!("Remove {0}", name);
    let count = editor.watch(move |stock| stock.count(item));
    // Empty text is an error here, or the row would go while its count is being retyped.
    let count_box = editor.control(
        move || Control::new(&format!("stock/{item}"), &name, Widget::Number(AMOUNT), &amount_text(count.get())),
        move |text| Ok(StockEdit::Count(item, Some(AMOUNT.read(text)?))),
    );
    let label = removal.clone();
    let remove = move |event: MouseEvent| {
        if is_first_click(&event) {
            editor.apply(removal.clone(), StockEdit::Count(item, None));
        }
    };
    view! {
        <div class="removable">
            {count_box}
            <button type="button" class="remove" aria-label=move || label.plain(lang.get()) on:click=remove />
        </div>
    }
}
