//! A chip for each thing that the page uses, and the editor that it opens.

use super::backup::BackupReminder;
use super::form::{Form, KeyInputs, MoreInputs};
use super::undo::UndoButtons;
use super::{once_downloaded, use_app};
use engine::thing::Thing;
use engine::{Inputs, Say, say, text};
use leptos::prelude::*;
use session::Standing;
use ui::{FileButton, Words, phrase, platform};

#[component]
pub fn Chips() -> impl IntoView {
    let app = use_app();
    view! {
        <div class="chips">
            <For each=move || app.read(Inputs::things_in_use) key=|thing| thing.key children=|thing| view! { <Chip thing /> } />
            <Show when=move || app.editor.read().is_none()>
                <UndoButtons />
            </Show>
        </div>
    }
}

fn is_on_page(thing: &Thing, inputs: &Inputs) -> bool {
    inputs.calculator().things.iter().any(|used| used.key == thing.key)
}

#[component]
fn Chip(thing: &'static Thing) -> impl IntoView {
    let app = use_app();
    // The next page's inputs come a moment before this chip goes.
    let state = Memo::new(move |_| {
        let state = |inputs: &Inputs| ((thing.summary)(inputs), app.session.read_value().standing(thing));
        app.inputs
            .read()
            .as_ref()
            .filter(|inputs| is_on_page(thing, inputs))
            .map(state)
            .unwrap_or((Say::Nothing, Standing::Mine))
    });
    let (summary, standing) = (Memo::new(move |_| state.read().0.clone()), Memo::new(move |_| state.read().1));
    let tag = move || match standing.get() {
        Standing::Mine => None,
        Standing::Example => Some(text!("Example")),
        Standing::FromLink => Some(text!("From a link")).filter(|_| !app.embedded.get()),
    };
    let is_open = move || app.editor.get() == Some(thing.key);
    let is_invited = move || standing.get() == Standing::Example && !is_open() && !app.embedded.get();
    let on_files = move |files| app.read_files(true, files);
    view! {
        <button
            type="button"
            class="chip"
            id=format!("chip-{}", thing.key)
            data-thing=thing.key
            aria-expanded=move || is_open().to_string()
            on:click=move |_| if untrack(is_open) { app.close_editor() } else { app.open_editor(thing.key) }
        >
            <small>
                <span>{phrase(thing.title)}</span>
                {move || tag().map(|tag| view! { " " <mark>{phrase(tag)}</mark> })}
            </small>
            " "
            <span>
                <Words say=summary />
            </span>
        </button>
        {move || thing.invitation.filter(|_| is_invited()).map(|label| view! { <FileButton name="shelf" label on_files /> })}
    }
}

/// An open editor takes the question's place, as the two have controls in common. `inline` is the key of the thing whose editor
/// stands under the key inputs.
#[component]
pub fn QuestionOrEditor(form: Form, inline: Option<&'static str>) -> impl IntoView {
    let app = use_app();
    let thing = move |key: &str| form.calculator.things.iter().copied().find(|thing| thing.key == key);
    let section = move |thing: &'static Thing| {
        view! {
            <section class="groups editor" id="editor" tabindex="-1" aria-label=phrase(thing.title)>
                <EditorBody thing />
            </section>
        }
    };
    // Leaving the page closes the editor, and the question must not then be drawn with the next page's inputs.
    let is_asked = move || app.editor.read().is_none() && *app.route.read() == form.calculator.route;
    view! {
        <Show when=is_asked>
            <KeyInputs form />
            <MoreInputs form />
            {inline.and_then(thing).map(section)}
        </Show>
        <For each=move || app.editor.get().and_then(thing) key=|thing| thing.key children=|thing| view! { <Panel thing /> } />
    }
}

/// Over the page on a phone, and beside the answer on a desktop.
#[component]
fn Panel(thing: &'static Thing) -> impl IntoView {
    let app = use_app();
    platform::after(0, || platform::reveal("editor-title", true));
    view! {
        <section class="panel" id="editor" aria-labelledby="editor-title">
            <div class="block-title">
                <h2 id="editor-title" tabindex="-1">{phrase(thing.title)}</h2>
                <UndoButtons />
                <button type="button" class="primary" on:click=move |_| app.close_editor()>
                    {phrase(text!("Done"))}
                </button>
            </div>
            <div class="editor">
                <EditorBody thing />
            </div>
        </section>
    }
}

#[component]
fn EditorBody(thing: &'static Thing) -> impl IntoView {
    let app = use_app();
    let editor = calculators::editor(&app.route.read_untracked(), thing.key)?;
    let reset = move |_| app.replace(|session| session.reset_thing(thing));
    Some(once_downloaded(editor.code, move |code| {
        view! {
            {(code.draw)()}
            <BackupReminder />
            <div class="buttons">
                <button type="button" class="quiet" data-action="reset-thing" on:click=reset>
                    <Words say=say!("{0}: reset to the example", thing.title) />
                </button>
            </div>
        }
        .into_any()
    }))
}
