//! The one modal dialog.

use super::picker::Picker;
use super::share::{Selectable, ShareOptions};
use super::{Words, afresh, phrase, use_app};
use crate::platform;
use crate::state::{Dialog, Weighing};
use engine::{Say, say, text};
use leptos::html;
use leptos::prelude::*;

#[component]
pub fn Modal() -> impl IntoView {
    let app = use_app();
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (element.get(), app.dialog.read().is_some()) {
        // The contents are drawn first, so that the browser finds the control to focus.
        (Some(element), true) => platform::after(0, move || {
            if app.dialog.read_untracked().is_some() {
                platform::show_dialog(&element, app.framing.read_untracked().embedded);
            }
        }),
        (Some(element), false) => element.close(),
        (None, _) => {}
    });
    // The event comes late, and by then another dialog may be on its way.
    let on_cancel = move |_: leptos::ev::Event| app.dialog.set(None);
    view! {
        <dialog
            node_ref=element
            class:beside=move || app.framing.read().embedded
            aria-labelledby="dialog-title"
            on:cancel=on_cancel
        >
            {afresh(move || Vec::from_iter(app.dialog.get()), |dialog| view! { <Contents dialog /> }.into_any())}
        </dialog>
    }
}

#[component]
fn Contents(dialog: Dialog) -> impl IntoView {
    let app = use_app();
    let Some(calculator) = app.calculator_now() else { return ().into_any() };
    let (title, body) = match dialog {
        Dialog::Pick(control) => {
            let inputs = app.inputs.get_untracked();
            let mut controls = calculator.form(&inputs, &[]).into_iter().flat_map(|section| section.controls);
            let title = controls.find(|own| own.id == control).map_or(Say::Nothing, |own| own.label);
            let choices = calculator.choices(&inputs, &control);
            let weighing = Weighing::start(calculator, inputs, control.clone());
            (title, view! { <Picker control choices weighing /> }.into_any())
        }
        Dialog::Export(only) => (say!("Export"), view! { <ShareOptions calculator embedding=false only /> }.into_any()),
        Dialog::Embed => (say!("Embed"), view! { <ShareOptions calculator embedding=true only=None /> }.into_any()),
        Dialog::Link => {
            let link = untrack(|| app.link_to_copy());
            (say!("Copy link"), view! { <Selectable text=link refused=true /> }.into_any())
        }
    };
    view! {
        <div class="stack">
            <div class="block-title">
                <h2 id="dialog-title">
                    <Words say=title />
                </h2>
                <button
                    type="button"
                    class="remove"
                    aria-label=phrase(text!("Close"))
                    on:click=move |_| app.dialog.set(None)
                />
            </div>
            {body}
        </div>
    }
    .into_any()
}
