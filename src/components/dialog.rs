//! The one modal dialog.

use super::picker::Picker;
use super::picture::SharePicture;
use super::share::{Selectable, ShareOptions};
use super::{Words, afresh, phrase, use_app};
use crate::platform;
use crate::state::{Dialog, Weighing};
use engine::{Calculator, Say, from_part, say, text};
use leptos::html;
use leptos::prelude::*;

#[component]
pub fn Modal() -> impl IntoView {
    let app = use_app();
    let element = NodeRef::<html::Dialog>::new();
    // The dialog whose code has been asked for, and that code unless the download failed.
    let ready = RwSignal::new(None::<(Dialog, Option<Draw>)>);
    Effect::new(move || {
        ready.set(None);
        if let Some(dialog) = app.dialog.get() {
            platform::spawn(async move {
                let draw = download(&dialog).await;
                if app.dialog.read_untracked().as_ref() == Some(&dialog) {
                    ready.set(Some((dialog, draw)));
                }
            });
        }
    });
    Effect::new(move || match (element.get(), ready.read().is_some()) {
        // The contents are drawn first, so that the browser finds the control to focus.
        (Some(element), true) => platform::after(0, move || {
            if ready.read_untracked().is_some() {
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
            {afresh(
                move || Vec::from_iter(ready.get()),
                |(dialog, draw)| view! { <Contents dialog draw /> }.into_any(),
            )}
        </dialog>
    }
}

/// Gives a dialog's title and body.
type Draw = fn(&'static Calculator, Dialog) -> (Say, AnyView);

/// Most visits open no dialog, so the hosted site fetches each kind when it is first opened.
async fn download(dialog: &Dialog) -> Option<Draw> {
    match dialog {
        Dialog::Pick(_) => from_part!(picker, picking: Draw = self::picking).await,
        _ => from_part!(share, sharing: Draw = self::sharing).await,
    }
}

fn picking(calculator: &'static Calculator, dialog: Dialog) -> (Say, AnyView) {
    let Dialog::Pick(control) = dialog else { return (Say::Nothing, ().into_any()) };
    let inputs = use_app().inputs.get_untracked();
    let mut controls = calculator.form(&inputs, &[]).into_iter().flat_map(|section| section.controls);
    let title = controls.find(|own| own.id == control).map_or(Say::Nothing, |own| own.label);
    let choices = calculator.choices(&inputs, &control);
    let weighing = Weighing::start(calculator, inputs, control.clone());
    (title, view! { <Picker control choices weighing /> }.into_any())
}

fn sharing(calculator: &'static Calculator, dialog: Dialog) -> (Say, AnyView) {
    match dialog {
        Dialog::Export(only) => (say!("Export"), view! { <ShareOptions calculator embedding=false only /> }.into_any()),
        Dialog::Embed => (say!("Embed"), view! { <ShareOptions calculator embedding=true only=None /> }.into_any()),
        Dialog::Picture(only) => (say!("Picture"), view! { <SharePicture calculator only /> }.into_any()),
        Dialog::Link | Dialog::Pick(_) => {
            let link = untrack(|| use_app().link_to_copy());
            (say!("Copy link"), view! { <Selectable text=link refused=true /> }.into_any())
        }
    }
}

#[component]
fn Contents(dialog: Dialog, draw: Option<Draw>) -> impl IntoView {
    let app = use_app();
    let Some(calculator) = app.calculator_now() else { return ().into_any() };
    let failed = || {
        let words = say!("This window could not be downloaded. Check the connection and try again.");
        (words, ().into_any())
    };
    let (title, body) = draw.map_or_else(failed, |draw| draw(calculator, dialog));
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
