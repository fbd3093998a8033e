//! One search for pages and for everything in both games.

use super::use_app;
use engine::input::Choice;
use engine::{Game, Say, say, text};
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use ui::{Words, phrase, platform, worded};

const MOST_SHOWN: usize = 40;
/// Five thousand names are searched once the typing pauses.
const PAUSE_MS: i32 = 80;
const BOX: &str = "search";

#[component]
pub fn Search() -> impl IntoView {
    let app = use_app();
    let index = RwSignal::new(calculators::page_index());
    let (awaited, failed) = (RwSignal::new(0), RwSignal::new(Vec::<&Game>::new()));
    let download = move |game: &'static Game| {
        *awaited.write() += 1;
        platform::spawn(async move {
            match calculators::game_index(game).await {
                Some(more) => index.try_update(|index| index.extend(more)),
                None => failed.try_update(|failed| failed.push(game)),
            };
            awaited.try_update(|awaited| *awaited -= 1);
        });
    };
    calculators::GAMES.into_iter().for_each(download);
    let try_again = move |_| std::mem::take(&mut *failed.write()).into_iter().for_each(download);

    let (typed, query, active) = (StoredValue::new(String::new()), RwSignal::new(String::new()), RwSignal::new(0));
    let found = Memo::new(move |_| {
        let (index, query) = (index.read(), query.read());
        let among = if query.trim().is_empty() { &index[..calculators::all().count()] } else { &index[..] };
        Choice::found(among, &query, app.lang.get()).into_iter().take(MOST_SHOWN).cloned().collect::<Vec<_>>()
    });
    let on_input = move |event| {
        let text = event_target_value(&event);
        typed.set_value(text.clone());
        active.set(0);
        platform::after(PAUSE_MS, move || {
            if typed.try_get_value().as_ref() == Some(&text) {
                query.set(text);
            }
        });
    };
    // The arrows move the focus, so that a screen reader reads each link. Any letter brings it back to the box.
    let on_key = move |event: KeyboardEvent| {
        let key = event.key();
        let is_in_box = event_target::<leptos::web_sys::Element>(&event).id() == BOX;
        if key.chars().count() == 1 || key == "Backspace" {
            return platform::reveal(BOX, true);
        }
        if query.get_untracked() != typed.get_value() {
            query.set(typed.get_value());
        }
        match key.as_str() {
            "ArrowDown" => active.set((active.get() + 1).min(found.read().len().saturating_sub(1))),
            "ArrowUp" => active.set(active.get().saturating_sub(1)),
            "Enter" if is_in_box && let Some(choice) = found.get().get(active.get()) => app.show_found(&choice.value),
            _ => return,
        }
        event.prevent_default();
        platform::after(0, move || platform::reveal(&format!("found-{}", active.try_get().unwrap_or(0)), true));
    };
    let line = move |(index, choice): (usize, Choice)| {
        let address = format!("#/{}", choice.value);
        let open = move |event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                event.stop_propagation();
                app.show_found(&choice.value);
            }
        };
        view! {
            <li class:active=move || active.get() == index>
                <a href=address id=format!("found-{index}") on:click=open on:focus=move |_| active.set(index)>
                    {worded(&choice.label, app.lang.get())}
                    " "
                    <small>{worded(&choice.detail, app.lang.get())}</small>
                </a>
            </li>
        }
    };
    let remark = Signal::derive(move || {
        let games = Say::list(", ", failed.read().iter().map(|game| Say::Text(game.name)).collect());
        if awaited.get() > 0 {
            say!("Loading…")
        } else if games.is_nothing() {
            say!("Nothing matches.").only_if(found.read().is_empty())
        } else {
            say!("Only pages are searched for {0}: the rest could not be downloaded.", games)
        }
    });
    let label = phrase(text!("Page, monster, item…"));
    view! {
        <div class="stack" on:keydown=on_key>
            <input
                type="search"
                id=BOX
                class="search"
                autofocus
                autocomplete="off"
                aria-label=label
                placeholder=label
                on:input=on_input
            />
            <ul class="choices found">{move || found.get().into_iter().enumerate().map(line).collect_view()}</ul>
        </div>
        <p class="table-note" role="status"><Words say=remark /></p>
        <Show when=move || !failed.read().is_empty()>
            <button type="button" on:click=try_again>{phrase(text!("Try again"))}</button>
        </Show>
    }
}
