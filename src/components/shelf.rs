//! Saved characters or builds, and those just read from a file.

use super::control::{FileButton, is_first_click};
use super::words::paragraphs;
use super::{Words, afresh, phrase, use_app};
use crate::platform;
use crate::state::{FileNote, Row, Standing};
use engine::input::Shelf;
use engine::shelf::{NAME, places};
use engine::{Calculator, Link, Say, say, text};
use leptos::ev::MouseEvent;
use leptos::prelude::*;

#[component]
pub fn Note(note: RwSignal<FileNote>) -> impl IntoView {
    let lang = use_app().lang;
    view! {
        <div
            role="status"
            class=move || if note.read().failed { "error" } else { "done" }
            data-error=move || note.read().failed.then_some("file")
        >
            {move || paragraphs(&note.read().lines, lang.get())}
        </div>
    }
}

#[component]
pub fn ShelfFile(shelf: &'static Shelf) -> impl IntoView {
    let app = use_app();
    view! {
        <FileButton
            id="shelf".into()
            name="shelf".into()
            label=Say::Text(shelf.file_label)
            on_file=move |file| app.read_into_shelf(shelf, file)
        />
        <Note note=app.shelf_note />
    }
}

#[component]
pub fn ShelfPanel(shelf: &'static Shelf, calculator: &'static Calculator) -> impl IntoView {
    let app = use_app();
    // Storage is read only while the list can be seen.
    let open = RwSignal::new(false);
    let rows = app.watch(move |session| if open.get() { session.rows(shelf) } else { Vec::new() });
    let listed = move || rows.get().into_iter().filter(|row| row.standing != Standing::Deleted).collect::<Vec<_>>();
    let team = shelf.team.filter(|team| team.is_on(calculator));
    let next_place = RwSignal::new(0);
    let load = Callback::new(move |row: Row| {
        let (prefixes, place) = (team.map_or(&[""][..], |team| team.prefixes), next_place.get_untracked());
        app.act(|session| session.load_row(shelf, &row, prefixes[place]));
        next_place.set((place + 1) % prefixes.len());
    });
    let export = move |_| {
        let (saved, unsaved): (Vec<_>, Vec<_>) = listed().into_iter().partition(|row| row.standing == Standing::Saved);
        let entries: Vec<Link> = saved.into_iter().chain(unsaved).map(|row| row.entry).collect();
        for (index, file) in shelf.export_files(&entries).iter().enumerate() {
            let part = if index == 0 { String::new() } else { format!("-{}", index + 1) };
            platform::download(&format!("lady-luck-{}s{part}.json", shelf.key), file);
        }
    };
    let main_button = if let Some(team) = team {
        let from_file = app.watch(move |session| session.last_file(shelf).to_vec());
        let fill =
            move |_| app.act(|session| session.fill_team(shelf, team, &from_file.read_untracked(), &Link::default()));
        view! {
            <button type="button" hidden=move || from_file.read().is_empty() on:click=fill>
                {phrase(text!("Fill the party from the last file"))}
            </button>
        }
        .into_any()
    } else {
        let save = move |_| app.shelf_note.set(app.act(|session| session.save_current(shelf)).into());
        view! {
            <button type="button" on:click=save>
                {phrase(text!("Save this one"))}
            </button>
        }
        .into_any()
    };
    view! {
        <details
            class="group shelf spare"
            on:toggle=move |event| open.set(event_target::<web_sys::HtmlDetailsElement>(&event).open())
        >
            <summary>
                <span class="title">{phrase(shelf.title)}</span>
            </summary>
            <div class="stack">
                {match team {
                    Some(_) => view! { <PlaceChoice calculator next_place /> }.into_any(),
                    None => view! { <ShelfFile shelf /> }.into_any(),
                }}
                <ul hidden=move || {
                    rows.read().is_empty()
                }>{afresh(move || rows.get(), move |row| view! { <ShelfRow shelf row load /> }.into_any())}</ul>
                <div class="buttons">
                    {main_button} <button type="button" disabled=move || listed().is_empty() on:click=export>
                        {phrase(text!("Export to a file"))}
                    </button>
                </div>
            </div>
        </details>
    }
}

#[component]
fn ShelfRow(shelf: &'static Shelf, row: Row, load: Callback<Row>) -> impl IntoView {
    let app = use_app();
    let standing = row.standing;
    let name = Say::Plain(row.entry.value(&NAME).to_owned());
    let title = name.clone().aside(shelf.describe(&row.entry));
    let has_role = |(_, parameter): &(_, &str)| {
        standing != Standing::Deleted && app.calculator_now().is_some_and(|page| page.takes(parameter))
    };
    let role = shelf.role.filter(has_role).map(|(label, parameter)| {
        let query = row.entry.query();
        view! {
            <button type="button" on:click=move |_| app.edit(&format!("{parameter}/entry"), &query)>
                {phrase(label)}
            </button>
        }
    });
    let entry = row.entry.clone();
    let act = move |event: MouseEvent| {
        if is_first_click(&event) {
            app.shelf_note.set(app.act(|session| match standing {
                Standing::Saved => {
                    session.delete(shelf, &entry);
                    FileNote::default()
                }
                Standing::Unsaved | Standing::Deleted => session.save_row(shelf, &entry).into(),
            }));
        }
    };
    let action = match standing {
        Standing::Saved => {
            let label = move || say!("Delete {0}", name).plain(app.lang.get());
            view! { <button type="button" class="remove" aria-label=label on:click=act /> }.into_any()
        }
        Standing::Unsaved => view! {
            <button type="button" on:click=act>
                {phrase(text!("Save"))}
            </button>
        }
        .into_any(),
        Standing::Deleted => view! {
            <button type="button" on:click=act>
                {phrase(text!("Restore"))}
            </button>
        }
        .into_any(),
    };
    let title = match standing {
        Standing::Deleted => view! {
            <del>
                <Words say=title />
            </del>
        }
        .into_any(),
        Standing::Saved | Standing::Unsaved => view! {
            <button type="button" class="use" on:click=move |_| load.run(row.clone())>
                <Words say=title />
            </button>
        }
        .into_any(),
    };
    view! { <li class="entry">{title}{role}{action}</li> }
}

#[component]
fn PlaceChoice(calculator: &'static Calculator, next_place: RwSignal<usize>) -> impl IntoView {
    let lang = use_app().lang;
    let option = |(index, (_, title))| {
        view! {
            <option value=index prop:selected=move || next_place.get() == index>
                {move || say!("Next goes to: {0}", Say::Text(title)).plain(lang.get())}
            </option>
        }
    };
    view! {
        <select
            aria-label=phrase(text!("Place in the party"))
            on:change=move |event| next_place.set(event_target_value(&event).parse().unwrap_or(0))
        >
            {places(calculator).into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}
