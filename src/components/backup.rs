//! One file with everything that the player has stored, and the reminder to make one.

use super::use_app;
use engine::{Say, from_part, text};
use leptos::prelude::*;
use session::Session;
use ui::{FileButton, Words, phrase, platform};

#[component]
fn BackUpButton() -> impl IntoView {
    let app = use_app();
    let back_up = move |_| platform::download("lady-luck-backup.json", &app.session.read_value().backup());
    view! { <button type="button" class="link" on:click=back_up>{phrase(text!("Back up my data"))}</button> }
}

type Restore = fn(&mut Session, &str) -> Result<(), Say>;

fn restore(session: &mut Session, backup: &str) -> Result<(), Say> {
    session.restore(backup, calculators::upgraded)
}

#[component]
pub fn Backup() -> impl IntoView {
    let (app, refusal) = (use_app(), RwSignal::new(Say::Nothing));
    let failed = || Say::Text(ui::NOT_DOWNLOADED);
    let on_files = move |files: Vec<platform::File>| {
        platform::spawn(async move {
            let outcome = async {
                let text = ui::read_export(&files[0]).await?;
                let restore = from_part!(migration, restoring: Restore = restore).await.ok_or_else(failed)?;
                app.replace(|session| restore(session, &text))
            };
            let outcome = outcome.await;
            refusal.try_set(outcome.err().unwrap_or_default());
        });
    };
    view! {
        <BackUpButton />
        <FileButton name="backup" label=text!("Restore from a backup") on_files />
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
