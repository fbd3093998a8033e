//! A searchable list that works by keyboard.

use crate::app::App;
use crate::platform;
use crate::ui::{el, key_of, live};
use calculators::input::Choice;
use calculators::render::html;
use calculators::{Link, say, text};
use leptos::prelude::*;
use std::sync::Arc;
use web_sys::Event;

const MOST_SHOWN: usize = 200;

pub fn picker(app: App, control: String) -> AnyView {
    let all =
        untrack(|| app.calculator().map_or(Vec::new(), |calculator| calculator.choices(&app.inputs.read(), &control)));
    let state = RwSignal::new(Link::default());
    live(move || {
        let (query, lang, control) = (state.read().text("query").to_owned(), app.lang(), control.clone());
        let mut matching = all.iter().filter(|choice| choice.matches(&query, lang));
        let shown: Arc<Vec<Choice>> = Arc::new(matching.by_ref().take(MOST_SHOWN).cloned().collect());
        let (count, more, active) = (shown.len(), matching.count(), state.read().text("active").parse().unwrap_or(0));
        let list = el("ul.choices")
            .set("id", "choices")
            .set("role", "listbox")
            .set("tabindex", "0")
            .set("aria-labelledby", "dialog-title")
            .markup(html::choices(&shown, active, lang));
        let choose = move |index: usize| {
            if let Some(choice) = shown.get(index) {
                platform::show_dialog(false);
                app.edit(&control, &choice.value);
            }
        };
        let clicked = choose.clone();
        let keys = move |event: Event| {
            let next = match key_of(&event).as_str() {
                "ArrowDown" => (active + 1).min(count.saturating_sub(1)),
                "ArrowUp" => active.saturating_sub(1),
                "Enter" => {
                    event.prevent_default();
                    return choose(active);
                }
                _ => return,
            };
            event.prevent_default();
            platform::reveal(&format!("choice-{next}"), false);
            state.write().set("active", &next.to_string());
        };
        let search = el("input.search")
            .named(app, text!("Search", "Поиск"))
            .set("placeholder", &app.text(text!("Search", "Поиск")))
            .set("autofocus", "")
            .set("autocomplete", "off")
            .set("role", "combobox")
            .set("aria-expanded", if count > 0 { "true" } else { "false" })
            .set("aria-controls", "choices")
            .set_if(count > 0, "aria-activedescendant", &format!("choice-{active}"))
            .on("input", move |event| state.set(Link::default().with("query", &event_target_value(&event))));
        let remark = if count == 0 {
            say!("Nothing matches.", "Ничего не найдено.")
        } else {
            say!("{0} more: type to narrow the list.", "Ещё {0}: уточните запрос.", more).only_if(more > 0)
        };
        let list = list
            .set_if(count == 0, "hidden", "")
            .on("click", move |event| clicked(platform::clicked_index(&event) as usize));
        el("div")
            .on("keydown", keys)
            .with(search)
            .with(list)
            .with(el("p.table-note").set("role", "status").says(app, &remark))
            .done()
    })
}
