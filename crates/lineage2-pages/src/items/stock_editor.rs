//! The stock's editor: a row for each item that the player owns.

use super::item_rows::{ItemList, ItemRows};
use super::stock::{self, Stock, StockEdit};
use engine::text;
use leptos::prelude::*;
use ui::{Editor, EditorCode};

pub const EDITOR: EditorCode = EditorCode::new(editor);

pub const LIST: ItemList = ItemList {
    name: "stock",
    add: text!("Add an item"),
    get: |inputs| inputs.thing::<Stock>().counts(),
    set: |inputs, item, count| inputs.apply(StockEdit(item, count)),
    first: |_| 1.0,
};

fn editor() -> AnyView {
    let Some(editor) = Editor::<Stock>::open(&stock::THING) else { return ().into_any() };
    view! { <div class="controls"><ItemRows boxes=editor.boxes list=LIST /></div> }.into_any()
}
