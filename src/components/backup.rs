//! One file with everything that the player has stored, and the reminder to make one.

use super::use_app;
use engine::{Say, text};
use leptos::prelude::*;
use ui::{FileButton, Words, phrase, platform};

#[component]
fn BackUpButton() -> impl IntoView {
    let app = use_app();
    let back_up = move |_| platform::download("lady-luck-backup.json", &app.session.read_value().backup());
    view! { <button type="button" class="link" on:click=back_up>{phrase(text!("Back up my data"))}</button> }
}

#[component]
pub fn Backup() -> impl IntoView {
    let (app, refusal) = (use_app(), RwSignal::new(Say::Nothing));
    let restore = move |files: Vec<platform::File>| {
        platform::spawn(async move {
            let text = ui::read_export(&files[0]).await;
            let outcome = text.and_then(|text| app.replace(|session| session.restore(&text, calculators::upgraded)));
            refusal.try_set(outcome.err().unwrap_or_default());
        });
    };
    view! {
        <BackUpButton />
        <FileButton name="backup" label=text!("Restore from a backup") on_files=restore />
        <Show when=move || !refusal.read().is_nothing()>
            <p class="error" role="alert" data-error="backup"><Words say=refusal /></p>
        </Show>
    }
}

/// Shown once the browser has refused to promise that it keeps the player's things.
#[component]
pub fn BackupReminder() -> impl IntoView {
    let app = use_app();
    let words = text!("This browser may clear what you have entered. To be safe, back it up.");
    view! {
        <Show when=move || app.may_lose_storage.get()>
            <p class="reminder">{phrase(words)}</p>
        </Show>
    }
}
