//! What can be done with a whole calculation: share it, pin it, reset it or keep it.

use super::use_app;
use crate::state::Dialog;
use crate::state::runner::Phase;
use engine::{Say, formula, pin, say, text};
use leptos::prelude::*;
use session::Session;
use ui::{Words, phrase, platform};

#[component]
pub fn Actions(has_inputs: bool) -> impl IntoView {
    let app = use_app();
    let runner = app.runner;
    let unfinished =
        move || !runner.problems.read().is_empty() || !matches!(runner.phase.get(), Phase::Done | Phase::Stopped);
    let pinned = move || app.read(|inputs| inputs.asks(&pin::PINNED) && inputs.get(&pin::PINNED).is_some());
    let toggle_pin = move |_| app.edit(if untrack(pinned) { pin::PINNED.name } else { pin::SET }, "");
    let of_question = view! {
        <button type="button" name="pinned" disabled=move || !pinned() && unfinished() on:click=toggle_pin>
            {move || if pinned() { text!("Unpin") } else { text!("Pin") }.get(app.lang.get())}
        </button>
        <button type="button" data-action="reset" on:click=move |_| app.act(Session::reset)>
            {phrase(text!("Reset"))}
        </button>
    };
    view! {
        <div class="actions">
            <button type="button" class="primary" data-action="share" on:click=move |_| app.dialog.set(Some(Dialog::Share(None)))>
                {phrase(text!("Share"))}
            </button>
            {has_inputs.then_some(of_question)}
        </div>
    }
}

/// Whose values these are, when they are not the player's own or are not being kept.
#[component]
pub fn VisitBar() -> impl IntoView {
    let app = use_app();
    let visiting = app.watch(Session::is_visiting);
    let unsaved = app.watch(Session::has_unsaved);
    let example = app.inputs.get_untracked().filter(|_| !platform::IN_BROWSER).map(|inputs| {
        let inputs = export::stated(&inputs);
        view! {
            <noscript>
                <p class="notice">
                    {phrase(text!("This is a worked example. To enter your own numbers, turn JavaScript on."))}
                </p>
            </noscript>
            // Its controls do nothing, so screen readers skip them.
            <p class="unseen">
                <Words say=formula!("{0} {1}", say!("An example."), inputs) />
            </p>
        }
    });
    view! {
        {example}
        <Show when=move || visiting.get()>
            <div class="visit">
                <span>{phrase(text!("From a link"))}</span>
                <button type="button" class="quiet" on:click=move |_| app.act(Session::keep)>
                    {phrase(text!("Keep as mine"))}
                </button>
                <button type="button" class="quiet" on:click=move |_| app.back_to_mine()>
                    {phrase(text!("Back to mine"))}
                </button>
            </div>
        </Show>
        <Show when=move || unsaved.get()>
            <p class="notice unsaved" role="alert">
                {phrase(
                    text!(
                        "Not saved: this browser’s storage is blocked or full. What you enter lasts until the tab closes, so copy the link to keep it."
                    ),
                )}
            </p>
        </Show>
    }
}

/// A block's title, with the button that shares it.
#[component]
pub fn BlockTitle(title: Memo<Say>, id: &'static str) -> impl IntoView {
    let app = use_app();
    let export = (!app.embedded.get_untracked()).then(|| {
        view! {
            <button
                type="button"
                class="quiet"
                data-icon="share"
                title=phrase(text!("Picture or export"))
                aria-label=move || formula!("{0}: {1}", text!("Picture or export"), title.get()).plain(app.lang.get())
                on:click=move |_| app.dialog.set(Some(Dialog::Share(Some(id))))
            />
        }
    });
    view! {
        <div class="block-title">
            <h2>
                <Words say=title />
            </h2>
            {export}
        </div>
    }
}
