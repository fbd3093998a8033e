//! What can be done with a whole calculation: share it, reset it, keep it, or undo the last thing.

use super::{When, Words, phrase, use_app};
use crate::platform;
use crate::state::runner::Phase;
use crate::state::{Dialog, Session};
use engine::{Link, Say, Text, formula, pin, row, say, text};
use leptos::prelude::*;

const TOAST_MS: i32 = 12_000;

/// Which notice of something done has been put away.
#[derive(Clone, Copy)]
pub struct Dismissed(pub RwSignal<u32>);

#[component]
pub fn Actions(has_inputs: bool) -> impl IntoView {
    let app = use_app();
    let runner = app.runner;
    let copied = RwSignal::new(None::<Link>);
    let copy = move |_| {
        let link = app.link_to_copy();
        platform::spawn(async move {
            if platform::copy(&link).await {
                copied.try_set(Some(app.inputs.get_untracked()));
            } else {
                app.dialog.set(Some(Dialog::Link));
            }
        });
    };
    let status = Memo::new(move |_| match copied.read().as_ref() {
        Some(copied) if *copied == *app.inputs.read() => Say::list(
            " ",
            row![say!("Copied."), app.site().warning(), export::site::length_warning(&app.link_to_copy())],
        ),
        _ => Say::Nothing,
    });
    let unfinished =
        move || !runner.problems.read().is_empty() || !matches!(runner.phase.get(), Phase::Done | Phase::Stopped);
    let pinned = move || pin::is_set(&app.inputs.read());
    let toggle_pin = move |_| app.edit(if untrack(pinned) { pin::PINNED.name } else { pin::SET }, "");
    let opener = move |label, dialog: Dialog| {
        view! {
            <button type="button" disabled=unfinished on:click=move |_| app.dialog.set(Some(dialog.clone()))>
                {phrase(label)}
            </button>
        }
    };
    view! {
        <div class="actions">
            <button type="button" class="primary" on:click=copy>
                {phrase(text!("Copy link"))}
            </button>
            {has_inputs
                .then(|| {
                    view! {
                        {opener(text!("Picture"), Dialog::Picture(None))}
                        <button
                            type="button"
                            name="pinned"
                            disabled=move || !pinned() && unfinished()
                            on:click=toggle_pin
                        >
                            {move || if pinned() { text!("Unpin") } else { text!("Pin") }.get(app.lang.get())}
                        </button>
                        {opener(text!("Export"), Dialog::Export(None))}
                        {opener(text!("Embed"), Dialog::Embed)}
                        <button type="button" on:click=move |_| app.act(Session::reset)>
                            {phrase(text!("Reset"))}
                        </button>
                    }
                })}
            <When holds=Signal::derive(move || runner.report.read().prompt.is_none())>
                <UndoButton />
            </When>
            <span role="status">
                <Words say=status />
            </span>
        </div>
    }
}

/// Shown once the notice of the last change has gone.
#[component]
pub fn UndoButton() -> impl IntoView {
    let app = use_app();
    let Dismissed(dismissed) = expect_context();
    let put_away = app.watch(move |session| {
        session.last_done().filter(|done| done.number <= dismissed.get()).map(|done| done.message.clone())
    });
    view! {
        <When holds=Signal::derive(move || put_away.read().is_some())>
            <button
                type="button"
                title=move || put_away.get().map(|message| message.plain(app.lang.get()))
                on:click=move |_| app.act(Session::undo)
            >
                {phrase(text!("Undo"))}
            </button>
        </When>
    }
}

/// Says what was just replaced or deleted. When it goes, Undo stays among the page's actions.
#[component]
pub fn Toast() -> impl IntoView {
    let app = use_app();
    let Dismissed(dismissed) = expect_context();
    let fresh = app.watch(move |session| {
        session.last_done().filter(|done| done.number > dismissed.get()).map(|done| (done.number, done.message.clone()))
    });
    let dismiss = move |number: u32| dismissed.update(|dismissed| *dismissed = number.max(*dismissed));
    Effect::new(move || {
        if let Some((number, _)) = fresh.get() {
            platform::after(TOAST_MS, move || dismiss(number));
        }
    });
    let toast = move |(number, message)| {
        let undo = move |_| {
            dismiss(number);
            app.act(Session::undo);
        };
        view! {
            <div class="toast">
                <p>
                    <Words say=Signal::stored(message) />
                </p>
                <button type="button" on:click=undo>
                    {phrase(text!("Undo"))}
                </button>
                <button
                    type="button"
                    class="remove"
                    aria-label=phrase(text!("Close"))
                    on:click=move |_| dismiss(number)
                />
            </div>
        }
    };
    view! {
        <aside class="toasts" aria-label=phrase(text!("Last change"))>
            <div role="status">{move || fresh.get().map(toast)}</div>
        </aside>
    }
}

/// Whose values these are, when they are not the player's own or are not being kept.
#[component]
pub fn VisitBar() -> impl IntoView {
    let app = use_app();
    let visiting = app.watch(Session::is_visiting);
    let unsaved = app.watch(Session::has_unsaved);
    let example = app.calculator_now().filter(|_| !platform::IN_BROWSER).map(|calculator| {
        let inputs = export::stated(calculator, &app.inputs.read());
        view! {
            <noscript>
                <p class="notice">
                    {phrase(text!("This is a worked example. To enter your own numbers, turn JavaScript on."))}
                </p>
            </noscript>
            // Its controls do nothing, so screen readers skip them.
            <p class="unseen">
                <Words say=formula!("{0} {1}", say!("An example."), inputs) />
            </p>
        }
    });
    view! {
        {example}
        <When holds=Signal::derive(move || visiting.get())>
            <div class="visit">
                <span>{phrase(text!("From a link"))}</span>
                <button type="button" class="quiet" on:click=move |_| app.act(Session::keep)>
                    {phrase(text!("Keep as mine"))}
                </button>
                <button type="button" class="quiet" on:click=move |_| app.back_to_mine()>
                    {phrase(text!("Back to mine"))}
                </button>
            </div>
        </When>
        <When holds=Signal::derive(move || unsaved.get())>
            <p class="notice unsaved" role="alert">
                {phrase(
                    text!(
                        "Not saved: this browser’s storage is blocked or full. What you enter lasts until the tab closes, so copy the link to keep it."
                    ),
                )}
            </p>
        </When>
    }
}

/// A block's title, with the buttons that share it.
#[component]
pub fn BlockTitle(title: Memo<Say>, id: &'static str) -> impl IntoView {
    let app = use_app();
    let button = move |label: Text, dialog: Dialog| {
        view! {
            <button
                type="button"
                class="quiet"
                aria-label=move || formula!("{0}: {1}", label, title.get()).plain(app.lang.get())
                on:click=move |_| app.dialog.set(Some(dialog.clone()))
            >
                {phrase(label)}
            </button>
        }
    };
    let export = (!app.framing.read_untracked().embedded).then(|| {
        view! {
            <div>
                {button(text!("Picture"), Dialog::Picture(Some(id)))}{button(text!("Export"), Dialog::Export(Some(id)))}
            </div>
        }
    });
    view! {
        <div class="block-title">
            <h2>
                <Words say=title />
            </h2>
            {export}
        </div>
    }
}
