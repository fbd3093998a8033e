//! Builds or characters that are saved under their names.

use crate::{FileNote, Host, Words, is_first_click, phrase, platform, use_host};
use engine::thing::{NAME, Shelf};
use engine::{Draft, Inputs, Link, Say, say, text};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use session::Action;

/// A second button beside each saved entry.
#[derive(Clone, Copy)]
pub struct SecondUse {
    pub label: engine::Text,
    /// Gives what to tell the player, or why the entry cannot be used.
    pub apply: fn(&mut Inputs, &Link) -> Result<Say, Say>,
}

/// Saves the entries of an exported file.
pub fn import_saved(host: Host, shelf: &Shelf, text: &str) -> Result<FileNote, Say> {
    let (count, mut lines) = host.act(|session| session.import(shelf, text))?;
    let failed = !lines.is_empty();
    lines.push(say!("Read from the file: {0}. They are under “{1}”.", count, shelf.title));
    Ok(FileNote { failed, lines })
}

#[component]
pub fn SavedThings(
    shelf: &'static Shelf,
    /// The thing's key.
    thing: &'static str,
    #[prop(default = true)] may_save: bool,
    #[prop(optional_no_strip)] second_use: Option<SecondUse>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let host = use_host();
    let entries = Memo::new(move |_| host.read(|inputs| inputs.saved(shelf).to_vec()));
    let (refusal, is_taken) = (RwSignal::new(Say::Nothing), RwSignal::new(false));
    // `replace` is nothing until the player has been asked.
    let save = move |replace: Option<bool>| {
        // What is saved must be what the boxes show.
        let is_shown = |draft: &Draft| {
            let value = |name| untrack(|| host.read(|inputs| inputs.slot(name).map(|slot| slot.value())));
            draft
                .parameter
                .split_once(':')
                .is_some_and(|(own, name)| own == thing && value(name) == Some(draft.beside.clone()))
        };
        let in_editor = host.drafts.get_untracked().into_iter().filter(is_shown);
        let mut drafts = untrack(|| host.read(Inputs::mistakes)).into_iter().chain(in_editor);
        if let Some(draft) = drafts.find(|draft| !draft.error.is_nothing()) {
            return refusal.set(say!("Not saved. {0}", draft.error));
        }
        let entry = untrack(|| host.read(|inputs| inputs.write_all(shelf.groups)));
        is_taken.set(replace.is_none() && host.session.read_value().is_taken(shelf, &entry));
        refusal.set(match entry.text(NAME) {
            "" => say!("Name: it is empty. Type a name to save under."),
            name if is_taken.get_untracked() => say!("“{0}” is saved already, with other values.", name),
            _ => {
                host.act(|session| session.save(shelf, &entry, replace == Some(true)));
                Say::Nothing
            }
        });
    };
    let export = move |_| {
        platform::download(
            &format!("lady-luck-{}s.json", shelf.key),
            &session::export(shelf, &entries.read_untracked()),
        )
    };
    let button =
        move |label, replace| view! { <button type="button" on:click=move |_| save(replace)>{phrase(label)}</button> };
    let buttons = move || {
        if is_taken.get() {
            vec![button(text!("Replace it"), Some(true)), button(text!("Keep both"), Some(false))]
        } else {
            vec![button(text!("Save this one"), None)]
        }
    };
    let row = move |entry: &Link| view! { <SavedRow shelf entry=entry.clone() refusal second_use /> };
    view! {
        <details class="group shelf" hidden=move || host.embedded.get()>
            <summary>
                <span class="title">{phrase(shelf.title)}</span>
            </summary>
            <div class="stack">
                <ul hidden=move || entries.read().is_empty()>{move || entries.read().iter().map(row).collect_view()}</ul>
                {children.map(|children| children())}
                <p class="error" role="status" hidden=move || refusal.read().is_nothing()>
                    <Words say=refusal />
                </p>
                <div class="buttons">
                    {may_save.then_some(buttons)}
                    <button type="button" disabled=move || entries.read().is_empty() on:click=export>
                        {phrase(text!("Export to a file"))}
                    </button>
                </div>
            </div>
        </details>
    }
}

#[component]
fn SavedRow(
    shelf: &'static Shelf,
    entry: Link,
    refusal: RwSignal<Say>,
    second_use: Option<SecondUse>,
) -> impl IntoView {
    let host = use_host();
    let name = StoredValue::new(entry.text(NAME).to_owned());
    let title = Say::Plain(name.get_value()).aside(untrack(|| host.read(|inputs| (shelf.summary)(&entry, inputs))));
    let entry = StoredValue::new(entry);
    let load = move |_| {
        let load =
            |inputs: &mut _| (shelf.load)(inputs, &entry.get_value()).map(|()| say!("Loaded: {0}.", name.get_value()));
        refusal.set(host.enter(|session| session.change(Action::default(), load)).err().unwrap_or_default());
    };
    let delete = move |event: MouseEvent| {
        if is_first_click(&event) {
            let entry = entry.get_value();
            host.act(|session| session.delete(shelf, &entry));
        }
    };
    let role = second_use.map(|SecondUse { label, apply }| {
        let press = move |_| {
            let apply = |inputs: &mut Inputs| apply(inputs, &entry.get_value());
            let outcome = host.enter(|session| session.change(Action::named(Say::Text(label)), apply));
            refusal.set(outcome.err().unwrap_or_default());
        };
        view! { <button type="button" on:click=press>{phrase(label)}</button> }
    });
    let label = move || say!("Delete {0}", name.get_value()).plain(host.lang.get());
    view! {
        <li class="entry">
            <button type="button" class="use" on:click=load>
                <Words say=title />
            </button>
            {role}
            <button type="button" class="remove" aria-label=label on:click=delete />
        </li>
    }
}
