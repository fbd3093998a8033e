//! One search for pages and for everything in both games.

use super::use_app;
use engine::input::Choice;
use engine::{say, text};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use ui::{Words, phrase, platform, worded};

const MOST_SHOWN: usize = 40;
/// Five thousand names are searched once the typing pauses.
const PAUSE_MS: i32 = 80;

#[component]
pub fn Search() -> impl IntoView {
    let app = use_app();
    let (index, awaited) = (RwSignal::new(calculators::page_index()), RwSignal::new(calculators::GAMES.len()));
    let pages = index.read_untracked().len();
    for game in calculators::GAMES {
        platform::spawn(async move {
            let more = calculators::game_index(game).await;
            index.try_update(|index| index.extend(more));
            awaited.try_update(|awaited| *awaited -= 1);
        });
    }
    let (typed, query) = (StoredValue::new(String::new()), RwSignal::new(String::new()));
    let found = Memo::new(move |_| {
        let (index, query) = (index.read(), query.read());
        let among = if query.trim().is_empty() { &index[..pages] } else { &index[..] };
        Choice::found(among, &query, app.lang.get()).into_iter().take(MOST_SHOWN).cloned().collect::<Vec<_>>()
    });
    let on_input = move |event| {
        let text = event_target_value(&event);
        typed.set_value(text.clone());
        platform::after(PAUSE_MS, move || {
            if typed.try_get_value().as_ref() == Some(&text) {
                query.set(text);
            }
        });
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            query.set(typed.get_value());
            if let Some(first) = found.get_untracked().first() {
                app.show_found(&first.value);
            }
        }
    };
    let line = move |choice: &Choice| {
        let link = choice.value.clone();
        let open = move |event: leptos::ev::MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                event.stop_propagation();
                app.show_found(&link);
            }
        };
        view! {
            <li>
                <a href=format!("#/{}", choice.value) on:click=open>
                    {worded(&choice.label, app.lang.get())}
                    " "
                    <small>{worded(&choice.detail, app.lang.get())}</small>
                </a>
            </li>
        }
    };
    let remark = Signal::derive(move || match (awaited.get(), found.read().len()) {
        (0, count) => say!("Nothing matches.").only_if(count == 0),
        _ => say!("Loading…"),
    });
    let label = phrase(text!("Page, monster, item…"));
    view! {
        <input type="search" class="search" autofocus autocomplete="off" aria-label=label placeholder=label on:input=on_input on:keydown=on_key />
        <ul class="choices found">{move || found.read().iter().map(line).collect_view()}</ul>
        <p class="table-note" role="status">
            <Words say=remark />
        </p>
    }
}
