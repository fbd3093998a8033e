//! The file buttons of the server's editor, what the files gave, and what only their owner can say.

use super::{doubts, import, sources, summary};
use crate::server::version::HAS_LUCK;
use crate::server::{Server, ServerEdit, THING};
use engine::input::Control;
use engine::{Say, from_part, say, text};
use leptos::prelude::*;
use lineage2::server::files::{Answer, Doubt, Reading};
use lineage2::stats::bonus::TableKind;
use ui::{Controls, Editor, FileNote, Host, ReadFiles, ThingFile, paragraphs, phrase, use_host, worded};

/// What loading files has in hand. It outlasts the editor, as a file may be read after that has closed.
#[derive(Clone, Copy)]
pub struct Loading {
    /// The table that the paste box, and a file of two columns, are for.
    pub target: RwSignal<TableKind>,
    /// Two columns that are in doubt, on their way into the paste box.
    pub arriving: RwSignal<Option<String>>,
    pub(super) reading: RwSignal<Reading>,
    pub(super) answers: RwSignal<Vec<Answer>>,
    /// See [`Loaded::notes`](super::load::Loaded::notes).
    pub(super) notes: RwSignal<Vec<Say>>,
    pub(super) asks_luck: RwSignal<bool>,
    /// The share of a folder that has been read. Taking it away stops the reading.
    pub(super) progress: RwSignal<Option<f64>>,
}

impl Loading {
    pub fn of(host: Host) -> Self {
        host.lasting(|| Self {
            target: RwSignal::new(TableKind::Luc),
            arriving: RwSignal::default(),
            reading: RwSignal::default(),
            answers: RwSignal::default(),
            notes: RwSignal::default(),
            asks_luck: RwSignal::default(),
            progress: RwSignal::default(),
        })
    }
}

pub const READ: ReadFiles = |files| {
    Box::pin(async {
        let read = from_part!(files, reader: ReadFiles = |files| Box::pin(import::read(files))).await;
        read.ok_or(Say::Text(ui::NOT_DOWNLOADED))?(files).await
    })
};

#[component]
pub fn FileBox(editor: Editor<Server>) -> impl IntoView {
    let host = use_host();
    let Loading { reading, answers, notes, asks_luck, progress, .. } = Loading::of(host);
    let contents = Memo::new(move |_| reading.read().contents(&answers.read()));
    let questions = Memo::new(move |_| {
        let question = |(place, doubt)| doubts::question(place, doubt, &answers.read());
        contents.read().doubts.iter().enumerate().map(question).collect::<Vec<_>>()
    });
    let answer = Callback::new(move |(control, chosen): (Control, String)| {
        let place = questions.read_untracked().iter().position(|asked| asked.id == control.id);
        let Some(doubt) = place.and_then(|place| contents.read_untracked().doubts.get(place).cloned()) else { return };
        let answer = chosen.parse().ok().and_then(|index: usize| doubts::possible_answers(&doubt).get(index).cloned());
        answers.update(|answers| {
            answers.retain(|earlier| *earlier.doubt() != doubt);
            answers.extend(answer);
        });
        let found = contents.get_untracked();
        let lines = [summary::of(&found).unwrap_or_else(|cause| vec![cause]), notes.get_untracked()].concat();
        host.file_note.set(Some((THING.key, FileNote { failed: false, lines })));
        if editor.thing.read_untracked().enchant_rates.files.is_empty() && !found.lists.is_empty() {
            asks_luck.set(true);
        }
        // The tables and multipliers may have been changed since, and only a choice of file is about them.
        let found = if matches!(doubt, Doubt::Files(_)) { found } else { found.only_lists() };
        editor.apply(Say::Nothing, ServerEdit::Files(Box::new(found)));
    });
    let luck = move |label, has_luck| {
        let press = move |_| {
            editor.apply(Say::Text(HAS_LUCK.label), ServerEdit::Luck(has_luck));
            asks_luck.set(false);
        };
        view! { <button type="button" on:click=press>{phrase(label)}</button> }
    };
    let values = Memo::new(move |_| sources::of_values(&contents.read()));
    let left_out = Memo::new(move |_| sources::left_out(&contents.read()));
    let reason = move |(why, keys): (Say, Vec<Say>)| {
        let lang = host.lang.get();
        view! {
            <p><mark>{worded(&say!("Reason: {0}", why), lang)}</mark></p>
            {paragraphs(&keys, lang)}
        }
    };
    view! {
        <div class="stack">
            <Show when=move || asks_luck.get()>
                <div class="notice ask stack" role="group" aria-labelledby="luck-question">
                    <p id="luck-question">
                        {phrase(text!("Does this server have luck (LUC)? The files do not say. Until you answer, it has none."))}
                    </p>
                    <div class="buttons">{luck(text!("No luck"), false)} {luck(text!("It has luck"), true)}</div>
                </div>
            </Show>
            <ThingFile
                name="luc_table/file"
                label=text!("Load files or a zip")
                folder=("luc_table/folder", text!("Load a folder"))
                thing=THING.key
                read=READ
            />
            <Show when=move || progress.read().is_some()>
                <div class="working">
                    <progress aria-label=phrase(text!("Working")) value=move || progress.get() />
                    <button type="button" class="quiet" on:click=move |_| progress.set(None)>{phrase(text!("Stop"))}</button>
                </div>
            </Show>
            <Show when=move || !questions.read().is_empty()>
                <Controls controls=questions on_edit=answer />
            </Show>
            <details class="origins" hidden=move || values.read().is_empty()>
                <summary>{phrase(text!("Where each value comes from"))}</summary>
                {move || paragraphs(&values.get(), host.lang.get())}
            </details>
            <details class="left-out" hidden=move || left_out.read().is_empty()>
                <summary>{phrase(text!("Every key that was left out"))}</summary>
                {move || left_out.get().into_iter().map(reason).collect_view()}
            </details>
            <p class="table-note">
                {phrase(text!(
                    "Load the server’s folder for its rates and drops, or an edition.js. Two columns from a spreadsheet work \
                     too. Nothing leaves your browser."
                ))}
            </p>
        </div>
    }
}
