//! The one modal dialog.

use super::picker::Picker;
use super::search::Search;
use super::share::Sharing;
use super::use_app;
use crate::state::Dialog;
use engine::{Listing, Say, from_part, say, text};
use leptos::html;
use leptos::prelude::*;
use ui::{LineEditor, Words, phrase, platform};

#[component]
pub fn Modal() -> impl IntoView {
    let app = use_app();
    let element = NodeRef::<html::Dialog>::new();
    // The dialog whose code has been asked for, and that code unless the download failed.
    let ready = RwSignal::new(None::<(Dialog, Option<Draw>)>);
    let wanted = Memo::new(move |_| app.picking.read().as_ref().map(|_| Dialog::Pick).or(app.dialog.get()));
    Effect::new(move || {
        ready.set(None);
        if let Some(dialog) = wanted.get() {
            platform::spawn(async move {
                let draw = download(dialog, calculators::shown_at(&app.route.get_untracked())).await;
                if wanted.get_untracked() == Some(dialog) {
                    ready.set(Some((dialog, draw)));
                }
            });
        }
    });
    Effect::new(move || match (element.get(), ready.read().is_some()) {
        // The contents are drawn first, so that the browser finds the control to focus.
        (Some(element), true) => platform::after(0, move || {
            if ready.read_untracked().is_some() {
                platform::show_dialog(&element, app.embedded.get_untracked());
            }
        }),
        (Some(element), false) => element.close(),
        (None, _) => {}
    });
    // The event comes late, and by then another dialog may be on its way.
    let on_cancel = move |_: leptos::ev::Event| app.close_dialog();
    view! {
        <dialog
            node_ref=element
            class:beside=move || app.embedded.get()
            aria-labelledby="dialog-title"
            on:cancel=on_cancel
        >
            <For each=move || ready.get() key=|(dialog, _)| *dialog children=|(dialog, draw)| view! { <Contents dialog draw /> } />
        </dialog>
    }
}

/// Gives a dialog's title and body.
type Draw = fn(Dialog) -> (Say, AnyView);

/// Most visits open no dialog, so the hosted site fetches each kind when it is first opened.
async fn download(dialog: Dialog, listing: &Listing) -> Option<Draw> {
    match dialog {
        Dialog::Line(_) => listing.line_editor?.download().await.map(|_| line as Draw),
        Dialog::Pick | Dialog::Search => from_part!(picker, picking: Draw = self::picking).await,
        Dialog::Share(_) => from_part!(share, sharing: Draw = self::sharing).await,
    }
}

fn picking(dialog: Dialog) -> (Say, AnyView) {
    if dialog == Dialog::Search {
        return (say!("Search"), view! { <Search /> }.into_any());
    }
    let list = use_app().picking.get_untracked();
    list.map_or_else(
        || (Say::Nothing, ().into_any()),
        |picking| (picking.title.clone(), view! { <Picker picking /> }.into_any()),
    )
}

fn line(dialog: Dialog) -> (Say, AnyView) {
    let listing = calculators::shown_at(&use_app().route.get_untracked());
    match (dialog, listing.line_editor.and_then(|code| (code.at_hand()?.0 as &dyn std::any::Any).downcast_ref())) {
        (Dialog::Line(id), Some(LineEditor(draw))) => {
            let (app, (title, boxes)) = (use_app(), draw(id));
            let on_submit = move |event: leptos::ev::SubmitEvent| {
                event.prevent_default();
                app.close_dialog();
            };
            let done = view! { <button type="submit" class="primary">{phrase(text!("Done"))}</button> };
            (title, view! { <form class="stack line" on:submit=on_submit>{boxes}{done}</form> }.into_any())
        }
        _ => (Say::Nothing, ().into_any()),
    }
}

fn sharing(dialog: Dialog) -> (Say, AnyView) {
    let only = if let Dialog::Share(only) = dialog { only } else { None };
    (say!("Share"), view! { <Sharing only /> }.into_any())
}

#[component]
fn Contents(dialog: Dialog, draw: Option<Draw>) -> impl IntoView {
    let app = use_app();
    let failed = || {
        let words = Say::Text(ui::NOT_DOWNLOADED);
        (words, ().into_any())
    };
    let (title, body) = draw.map_or_else(failed, |draw| draw(dialog));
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
                    on:click=move |_| app.close_dialog()
                />
            </div>
            {body}
        </div>
    }
}
