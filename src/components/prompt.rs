//! The next move, and the buttons that tell the page how it went.

use super::use_app;
use engine::report::{Outcome, Tone};
use engine::{Say, text};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use session::Session;
use ui::{Words, is_first_click, phrase, worded};

/// The most ways in which one move can succeed.
const MOST_SUCCESSES: usize = 3;

#[component]
pub fn NextMove() -> impl IntoView {
    let app = use_app();
    let now = Memo::new(move |_| app.runner.report.read().prompt.clone());
    // While the next one is worked out the last stays, switched off, so that the buttons do not move or lose the focus.
    let shown = Memo::new(move |last: Option<&Option<_>>| {
        let working = app.runner.report.read().headline.is_empty() && app.runner.problems.read().is_empty();
        now.get().or_else(|| last.filter(|_| working).cloned().flatten())
    });
    // Each button stays for good, and has whichever outcome now takes its place.
    let button = move |tone: Tone, place: usize| {
        let outcome = Memo::new(move |_| {
            shown.get().unwrap_or_default().outcomes.into_iter().filter(|outcome| outcome.tone == tone).nth(place)
        });
        let is_off = move || now.read().is_none() || outcome.read().is_none();
        let press = move |event: MouseEvent| {
            if let Some(Outcome { changes, told, .. }) = outcome.get_untracked()
                && is_first_click(&event)
                && !untrack(is_off)
            {
                app.act(|session| session.make_move(&changes, told.clone()));
            }
        };
        let usual = if tone == Tone::Good { text!("Success") } else { text!("Failure") };
        let label = move || outcome.get().map_or(Say::Text(usual), |outcome| outcome.label);
        view! {
            <button
                type="button"
                class:good=tone == Tone::Good
                class:bad=tone == Tone::Bad
                hidden=move || place != 0 && outcome.read().is_none()
                aria-disabled=move || is_off().then_some("true")
                on:click=press
            >
                {move || worded(&label(), app.lang.get())}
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
                    {button(Tone::Good, 0)}
                    {button(Tone::Bad, 0)}
                    <div class="rarer">{(1..MOST_SUCCESSES).map(|place| button(Tone::Good, place)).collect_view()}</div>
                    <button type="button" hidden=move || !has_moved.get() on:click=move |_| app.act(Session::take_back_move)>
                        {phrase(text!("Undo the attempt"))}
                    </button>
                </div>
            </section>
        </Show>
    }
}
