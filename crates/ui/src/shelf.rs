//! Builds or characters that are saved under their names.

use crate::{Boxes, Draft, FileNote, Host, Words, is_first_click, phrase, platform, use_host};
use engine::thing::{NAME, Shelf};
use engine::{Inputs, Link, Say, say, text};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use session::Action;

/// Saves the entries of an exported file.
pub fn import_saved(host: Host, shelf: &Shelf, text: &str) -> Result<FileNote, Say> {
    let (count, mut lines) = host.act(|session| session.import(shelf, text))?;
    let failed = !lines.is_empty();
    lines.push(say!("Read from the file: {0}. They are under “{1}”.", count, shelf.title));
    Ok(FileNote { failed, lines })
}

/// The message of a box that does not show what would be saved.
fn first_error(inputs: &Inputs, drafts: &[Draft], thing: &str) -> Option<Say> {
    let is_shown = |draft: &&Draft| inputs.slot(&draft.control).is_some_and(|slot| slot.value() == draft.value);
    let refused = drafts.iter().filter(|draft| draft.owner == thing && !draft.error.is_nothing()).find(is_shown);
    inputs.problems().into_iter().next().map(|problem| problem.message).or(refused.map(|draft| draft.error.clone()))
}

#[component]
pub fn SavedThings(
    shelf: &'static Shelf,
    /// The thing's key.
    thing: &'static str,
    #[prop(default = true)] may_save: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (host, page) = (use_host(), Boxes::of_question());
    let entries = page.watch(|inputs| inputs.saved(shelf).to_vec());
    let entry = page.watch(move |inputs| if may_save { inputs.write_all(shelf.groups) } else { Link::default() });
    let refusal = RwSignal::new(Say::Nothing);
    // The saved entry that the player is being asked about. The question is off once either side has changed.
    let namesake = RwSignal::new(None::<Link>);
    let forget_question = move |_: &_, _: Option<&_>, _| {
        namesake.set(None);
        refusal.set(Say::Nothing);
    };
    Effect::watch(move || (entry.get(), entries.get()), forget_question, false);
    let store = move |replacing: Option<Link>| {
        host.act(|session| session.save(shelf, &entry.get_untracked(), replacing.as_ref()));
    };
    let save = move |_| {
        let entry = entry.get_untracked();
        let taken = host.session.read_value().namesake(shelf, &entry);
        if let Some(error) = host.read(|inputs| first_error(inputs, &host.drafts.read(), thing)) {
            refusal.set(say!("Not saved. {0}", error));
        } else if entry.text(NAME).is_empty() {
            refusal.set(say!("Name: it is empty. Type a name to save under."));
        } else if taken.is_some() {
            refusal.set(say!("“{0}” is saved already, with other values.", entry.text(NAME)));
            namesake.set(taken);
        } else {
            store(None);
        }
    };
    let export = move |_| {
        platform::download(&format!("lady-luck-{}s.json", shelf.key), &session::export(shelf, &entries.read()));
    };
    let row = move |entry| view! { <SavedRow shelf entry refusal /> };
    view! {
        <details class="group shelf" hidden=move || host.embedded.get()>
            <summary>
                <span class="title">{phrase(shelf.title)}</span>
            </summary>
            <div class="stack">
                <ul hidden=move || entries.read().is_empty()>
                    <For each=move || entries.get() key=Link::query children=row />
                </ul>
                {children.map(|children| children())}
                <p class="error" role="status" hidden=move || refusal.read().is_nothing()>
                    <Words say=refusal />
                </p>
                <div class="buttons">
                    <Show when=move || namesake.read().is_some()>
                        <button type="button" on:click=move |_| store(namesake.get())>
                            {phrase(text!("Replace it"))}
                        </button>
                        <button type="button" on:click=move |_| store(None)>{phrase(text!("Keep both"))}</button>
                    </Show>
                    <Show when=move || may_save && namesake.read().is_none()>
                        <button type="button" on:click=save>{phrase(text!("Save this one"))}</button>
                    </Show>
                    <button type="button" disabled=move || entries.read().is_empty() on:click=export>
                        {phrase(text!("Export to a file"))}
                    </button>
                </div>
            </div>
        </details>
    }
}

#[component]
fn SavedRow(shelf: &'static Shelf, entry: Link, refusal: RwSignal<Say>) -> impl IntoView {
    let host = use_host();
    let name = Say::Plain(entry.text(NAME).to_owned());
    let title = name.clone().aside(untrack(|| host.read(|inputs| (shelf.summary)(&entry, inputs))));
    let entry = StoredValue::new(entry);
    let load = move |_| {
        let entry = entry.get_value();
        let load = |inputs: &mut Inputs| (shelf.load)(inputs, &entry).map(|()| say!("Loaded: {0}.", entry.text(NAME)));
        refusal.set(host.enter(|session| session.change(Action::default(), load)).err().unwrap_or_default());
    };
    let delete = move |event: MouseEvent| {
        if is_first_click(&event) {
            host.act(|session| session.delete(shelf, &entry.get_value()));
        }
    };
    let delete_label = move || say!("Delete {0}", name).plain(host.lang.get());
    view! {
        <li class="entry">
            <button type="button" class="use" on:click=load><Words say=title /></button>
            <button type="button" class="remove" aria-label=delete_label on:click=delete />
        </li>
    }
}
