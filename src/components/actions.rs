//! What can be done with a whole calculation: share it, pin it or reset it.

use super::use_app;
use crate::state::Dialog;
use crate::state::runner::Phase;
use engine::{Say, formula, pin, text};
use leptos::prelude::*;
use session::Session;
use ui::{Words, phrase};

#[component]
pub fn Actions(has_inputs: bool) -> impl IntoView {
    let app = use_app();
    let runner = app.runner;
    let unfinished =
        move || !runner.problems.read().is_empty() || !matches!(runner.phase.get(), Phase::Done | Phase::Stopped);
    let pinned = move || app.read(pin::is_set);
    let toggle_pin = move |_| app.change(Say::Text(pin::PINNED.label), pin::toggle);
    let of_question = view! {
        <button type="button" name="pinned" disabled=move || !pinned() && unfinished() on:click=toggle_pin>
            {move || if pinned() { text!("Unpin") } else { text!("Pin") }.get(app.lang.get())}
        </button>
        <button type="button" data-action="reset" on:click=move |_| app.replace(Session::reset)>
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
