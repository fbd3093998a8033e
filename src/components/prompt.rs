//! The next move, and the buttons that tell the page how it went.

use super::use_app;
use engine::report::{Outcome, Tone};
use engine::text;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use session::Session;
use ui::{Words, is_first_click, phrase, worded};

#[component]
pub fn NextMove() -> impl IntoView {
    let app = use_app();
    let now = Memo::new(move |_| app.runner.report.read().prompt.clone());
    // While the next one is worked out the last stays, switched off, so that the buttons do not move or lose the focus.
    let shown = Memo::new(move |last: Option<&Option<_>>| {
        let working = app.runner.report.read().headline.is_empty() && app.runner.problems.read().is_empty();
        now.get().or_else(|| last.filter(|_| working).cloned().flatten())
    });
    let button = move |outcome: Outcome| {
        let Outcome { label, tone, changes, told } = outcome;
        let press = move |event: MouseEvent| {
            if is_first_click(&event) && now.read_untracked().is_some() {
                app.act(|session| session.make_move(&changes, told.clone()));
            }
        };
        view! {
            <button
                type="button"
                class:good=tone == Tone::Good
                class:bad=tone == Tone::Bad
                aria-disabled=move || now.read().is_none().then_some("true")
                on:click=press
            >
                {worded(&label, app.lang.get())}
            </button>
        }
    };
    let has_moved = app.watch(|session| session.last_move().is_some());
    let words = Memo::new(move |_| shown.get().unwrap_or_default().words);
    view! {
        <Show when=move || shown.read().is_some()>
            <section class="card prompt">
                <p aria-live="polite">
                    <Words say=words />
                </p>
                <div class="buttons">
                    {move || shown.get().unwrap_or_default().outcomes.into_iter().map(button).collect_view()}
                    <button type="button" hidden=move || !has_moved.get() on:click=move |_| app.act(Session::take_back_move)>
                        {phrase(text!("Undo the attempt"))}
                    </button>
                </div>
            </section>
        </Show>
    }
}
