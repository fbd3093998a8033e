//! The next move, and the buttons that tell the page how it went.

use super::actions::UndoButton;
use super::control::is_first_click;
use super::words::worded;
use super::{When, Words, use_app};
use engine::report::{Outcome, Tone};
use leptos::ev::MouseEvent;
use leptos::prelude::*;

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
                app.apply(&changes, told.clone());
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
    let words = Memo::new(move |_| shown.get().unwrap_or_default().words);
    view! {
        <When holds=Signal::derive(move || shown.read().is_some())>
            <section class="card prompt">
                <p aria-live="polite">
                    <Words say=words />
                </p>
                <div class="buttons">
                    {move || shown.get().unwrap_or_default().outcomes.into_iter().map(button).collect_view()}
                    <UndoButton />
                </div>
            </section>
        </When>
    }
}
