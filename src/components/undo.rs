//! Undo and Redo, and the notice of what the last action did.

use super::use_app;
use engine::{Say, Text, formula, text};
use leptos::prelude::*;
use session::{Notice, Offer, Session};
use ui::{Words, phrase, platform};

const TOAST_MS: i32 = 12_000;
const UNDO: Text = text!("Undo");
const REDO: Text = text!("Redo");

#[component]
pub fn UndoButtons() -> impl IntoView {
    let app = use_app();
    let button = move |action, label: Text, subject: fn(&Session) -> Option<Say>, press: fn(&mut Session)| {
        let subject = app.watch(subject);
        let named = move || {
            subject.get().map_or(Say::Text(label), |subject| formula!("{0}: {1}", label, subject)).plain(app.lang.get())
        };
        view! {
            <button
                type="button"
                class="tool"
                data-action=action
                title=named
                aria-label=named
                aria-disabled=move || subject.read().is_none().then_some("true")
                on:click=move |_| app.replace(press)
            />
        }
    };
    view! {
        <div class="undo">
            {button("undo", UNDO, Session::undoable, Session::undo)}
            {button("redo", REDO, Session::redoable, Session::redo)}
        </div>
    }
}

/// Says what an action did beyond what it showed, or what Undo has taken back.
#[component]
pub fn Toast() -> impl IntoView {
    let (app, dismissed) = (use_app(), RwSignal::new(0));
    let fresh = app.watch(move |session| session.notice().filter(|notice| notice.number > dismissed.get()).cloned());
    let dismiss = move |number: u32| dismissed.update(|dismissed| *dismissed = number.max(*dismissed));
    Effect::new(move || {
        if let Some(Notice { number, .. }) = fresh.get() {
            platform::after(TOAST_MS, move || dismiss(number));
        }
    });
    let toast = move |Notice { number, message, offer }| {
        let button = offer.map(|offer| {
            let (label, press): (Text, fn(&mut Session)) = match offer {
                Offer::Undo => (UNDO, Session::undo),
                Offer::Redo => (REDO, Session::redo),
            };
            view! { <button type="button" on:click=move |_| app.replace(press)>{phrase(label)}</button> }
        });
        view! {
            <div class="toast">
                <p>
                    <Words say=Signal::stored(message) />
                </p>
                {button}
                <button type="button" class="remove" aria-label=phrase(text!("Close")) on:click=move |_| dismiss(number) />
            </div>
        }
    };
    view! {
        <aside class="toasts" aria-label=phrase(text!("Last change"))>
            <div role="status">{move || fresh.get().map(toast)}</div>
        </aside>
    }
}
