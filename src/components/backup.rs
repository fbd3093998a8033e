//! One file with everything that the player has stored.

use super::use_app;
use engine::{Say, text};
use leptos::prelude::*;
use ui::platform::{self, Contents};
use ui::{FileButton, Words, phrase};

#[component]
pub fn Backup() -> impl IntoView {
    let (app, refusal) = (use_app(), RwSignal::new(Say::Nothing));
    let back_up = move |_| platform::download("lady-luck-backup.json", &app.session.read_value().backup());
    let restore = move |files: Vec<platform::File>| {
        platform::spawn(async move {
            let text =
                async { Contents::open(&files[0], session::MAX_FILE_BYTES, ui::too_large()).await?.text().await };
            let outcome = text.await.and_then(|text| app.act(|session| session.restore(&text)));
            refusal.try_set(outcome.err().unwrap_or_default());
        });
    };
    view! {
        <button type="button" class="link" on:click=back_up>
            {phrase(text!("Back up my data"))}
        </button>
        <FileButton name="backup" label=text!("Restore from a backup") on_files=restore />
        <Show when=move || !refusal.read().is_nothing()>
            <p class="error" role="alert" data-error="backup">
                <Words say=refusal />
            </p>
        </Show>
    }
}
