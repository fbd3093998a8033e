//! A searchable list that works by keyboard.

use super::words::worded;
use super::{Words, phrase, use_app};
use crate::platform;
use engine::input::Choice;
use engine::{say, text};
use leptos::ev::KeyboardEvent;
use leptos::html::Ul;
use leptos::prelude::*;

const MOST_SHOWN: usize = 200;

#[component]
pub fn Picker(control: String, choices: Vec<Choice>) -> impl IntoView {
    let app = use_app();
    let query = RwSignal::new(String::new());
    let active = RwSignal::new(0);
    // What is listed, and how many more there are.
    let found = Memo::new(move |_| {
        let found = Choice::found(&choices, &query.read(), app.lang.get());
        (found.iter().copied().take(MOST_SHOWN).cloned().collect::<Vec<_>>(), found.len().saturating_sub(MOST_SHOWN))
    });
    let count = move || found.read().0.len();
    let choose = Callback::new(move |index: usize| {
        let chosen = found.read_untracked().0.get(index).map(|choice| choice.value.clone());
        if let Some(value) = chosen {
            app.edit(&control, &value);
            app.dialog.set(None);
        }
    });
    let list = NodeRef::<Ul>::new();
    Effect::watch(
        move || (active.get(), query.track()),
        move |_, _, _| {
            platform::after(0, move || {
                list.try_get_untracked().flatten().iter().for_each(|list| platform::follow_selection(list))
            })
        },
        false,
    );
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowDown" => active.set((active.get() + 1).min(count().saturating_sub(1))),
            "ArrowUp" => active.set(active.get().saturating_sub(1)),
            "Enter" => choose.run(active.get()),
            _ => return,
        }
        event.prevent_default();
    };
    let on_input = move |event| {
        query.set(event_target_value(&event));
        active.set(0);
    };
    let line = move |(index, choice): (usize, &Choice)| {
        view! {
            <li
                role="option"
                id=format!("choice-{index}")
                aria-selected=move || (active.get() == index).to_string()
                on:click=move |_| choose.run(index)
            >
                {worded(&choice.label, app.lang.get())}
                " "
                <small>{worded(&choice.detail, app.lang.get())}</small>
            </li>
        }
    };
    let remark = Memo::new(move |_| match (count(), found.read().1) {
        (0, _) => say!("Nothing matches."),
        (_, more) => say!("{0} more: type to narrow the list.", more).only_if(more > 0),
    });
    let label = phrase(text!("Search"));
    view! {
        <div class="stack" on:keydown=on_key>
            <input
                class="search"
                role="combobox"
                autofocus
                autocomplete="off"
                aria-label=label
                placeholder=label
                aria-controls="choices"
                aria-expanded=move || (count() > 0).to_string()
                aria-activedescendant=move || (count() > 0).then(|| format!("choice-{}", active.get()))
                on:input=on_input
            />
            <ul
                class="choices"
                id="choices"
                node_ref=list
                role="listbox"
                tabindex="0"
                aria-labelledby="dialog-title"
                hidden=move || count() == 0
            >
                {move || found.read().0.iter().enumerate().map(line).collect_view()}
            </ul>
            <p class="table-note" role="status">
                <Words say=remark />
            </p>
        </div>
    }
}
