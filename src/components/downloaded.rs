//! Views whose code is downloaded when they are first shown.

use engine::{OnDemand, text};
use leptos::prelude::*;
use ui::{phrase, platform};

/// What `draw` makes of the code. Until that is here, how the download is going.
pub fn once_downloaded<Code: Copy + Send + Sync>(
    code: &'static OnDemand<Code>,
    draw: impl Fn(Code) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let (at_hand, has_failed) = (RwSignal::new(code.at_hand()), RwSignal::new(false));
    let download = move || {
        has_failed.set(false);
        platform::spawn(async move {
            let downloaded = code.download().await;
            at_hand.try_set(downloaded);
            has_failed.try_set(downloaded.is_none());
        });
    };
    if at_hand.read_untracked().is_none() {
        download();
    }
    let body = move || match at_hand.get() {
        Some(code) => untrack(|| draw(code)),
        None if has_failed.get() => view! {
            <div class="stack">
                <p class="error" role="alert">{phrase(ui::NOT_DOWNLOADED)}</p>
                <button type="button" on:click=move |_| download()>{phrase(text!("Try again"))}</button>
            </div>
        }
        .into_any(),
        None => view! { <p class="loading" role="status">{phrase(text!("Loading…"))}</p> }.into_any(),
    };
    body.into_any()
}
