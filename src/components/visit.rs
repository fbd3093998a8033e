//! Whose values these are, when they are not the player's or are not being stored.

use super::use_app;
use engine::{Say, formula, say, text};
use leptos::prelude::*;
use session::Session;
use ui::{Words, phrase, platform};

#[component]
pub fn VisitBar() -> impl IntoView {
    let app = use_app();
    let (is_visiting, has_unsaved) = (app.watch(Session::is_visiting), app.watch(Session::has_unsaved));
    let can_keep = app.watch(Session::can_keep);
    let replaced = app.watch(|session| {
        let things = session.replaced_by_keeping();
        let titles =
            things.iter().filter_map(|(route, thing)| Some(Say::Text(calculators::editor(route, thing)?.title)));
        let titles = Say::list(", ", titles.collect());
        say!("Keeping replaces your own: {0}.", titles).only_if(!titles.is_nothing())
    });
    let unsaved = text!(
        "Not saved: this browser’s storage is blocked or full. What you enter lasts until the tab closes, so back it \
         up at the foot of the page."
    );
    view! {
        {(!platform::IN_BROWSER).then(|| view! { <WrittenExample /> })}
        <Show when=move || is_visiting.get()>
            <div class="visit">
                <span>{phrase(text!("From a link"))}</span>
                <button type="button" class="quiet" hidden=move || !can_keep.get() on:click=move |_| app.act(Session::keep)>
                    {phrase(text!("Keep as mine"))}
                </button>
                <button type="button" class="quiet" on:click=move |_| app.back_to_mine()>
                    {phrase(text!("Back to mine"))}
                </button>
                <small hidden=move || replaced.read().is_nothing()><Words say=replaced /></small>
            </div>
        </Show>
        <Show when=move || has_unsaved.get()>
            <p class="notice unsaved" role="alert">{phrase(unsaved)}</p>
        </Show>
    }
}

/// A written page's controls do nothing, so screen readers get its inputs in words.
#[component]
fn WrittenExample() -> impl IntoView {
    let inputs = export::stated(&use_app().inputs.get_untracked()?);
    let no_script = text!("This is a worked example. To enter your own numbers, turn JavaScript on.");
    Some(view! {
        <noscript><p class="notice">{phrase(no_script)}</p></noscript>
        <p class="unseen"><Words say=formula!("{0} {1}", say!("An example."), inputs) /></p>
    })
}
