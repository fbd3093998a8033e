//! The file button of the server's editor, what the files gave, and what only their owner can say.

use super::edit::ServerEdit;
use super::file::{self, Loaded};
use super::thing::THING;
use super::value::Server;
use super::version::HAS_LUCK;
use crate::names::{item_name, scroll_name};
use engine::input::{Control, Widget};
use engine::{Say, formula, from_part, say, text};
use leptos::prelude::*;
use lineage2::server::files::{Answer, Contents, Doubt, Reading};
use lineage2::server::tables::MAX_FILE_BYTES;
use lineage2::server::version::Version;
use lineage2::stats::bonus::TableKind;
use lineage2::upgrades::scroll::Scroll;
use std::pin::Pin;
use ui::platform::{self, File};
use ui::{Controls, Editor, FileNote, Host, Import, ReadFiles, ThingFile, paragraphs, phrase, use_host, worded};

/// A whole `config` folder has under a hundred.
const MOST_FILES: usize = 500;
const MOST_BYTES: f64 = 40.0 * 1024.0 * 1024.0;
/// Of several files, only these are opened.
const ENDINGS: [&str; 4] = [".properties", ".ini", ".xml", ".txt"];
const ITEMS: [&str; 6] = ["", "weapon", "mage_weapon", "armor", "full_armor", "jewelry"];

type Load = fn(Vec<(String, String)>, TableKind) -> Pin<Box<dyn Future<Output = Result<Loaded, Say>>>>;

async fn load(mut files: Vec<File>, kind: TableKind) -> Result<Loaded, Say> {
    let is_alone = files.len() == 1;
    files.retain(|file| is_alone || ENDINGS.iter().any(|ending| file.name().to_lowercase().ends_with(ending)));
    if !is_alone && (files.len() > MOST_FILES || files.iter().map(|file| file.size()).sum::<f64>() > MOST_BYTES) {
        return Err(say!("That is too much: the limit is 500 files and 40 MB. Choose the config folder alone."));
    }
    let mut texts = Vec::new();
    for file in files {
        let too_large = say!("The file is too large: the limit is 20 MB.");
        texts.push((file.name(), platform::Contents::open(&file, MAX_FILE_BYTES, too_large).await?.text().await?));
    }
    let load = from_part!(files, loader: Load = |texts, kind| Box::pin(file::load(texts, kind))).await;
    platform::sliced(load.ok_or(say!("This window could not be downloaded. Check the connection and try again."))?(
        texts, kind,
    ))
    .await
}

/// What each option of a doubt's list says it is.
fn meanings(doubt: &Doubt) -> Vec<(&'static str, Scroll)> {
    match doubt {
        Doubt::Key(_) => [Scroll::Normal, Scroll::Blessed, Scroll::Ancient]
            .into_iter()
            .flat_map(|scroll| ITEMS.map(|item| (item, scroll)))
            .collect(),
        Doubt::ScrollGroup(_) => Scroll::OTHERS.iter().map(|&scroll| ("", scroll)).collect(),
    }
}

fn question(place: usize, doubt: &Doubt, answers: &[Answer]) -> Control {
    let label = match doubt {
        Doubt::Key(key) => say!("What is {0}?", *key),
        Doubt::ScrollGroup(id) => say!("Which scrolls use group {0}? EnchantItemData.xml would say.", *id as usize),
    };
    let named = |(item, scroll): &(&str, Scroll)| {
        formula!("{0}: {1}", scroll_name(*scroll), if item.is_empty() { say!("every item") } else { item_name(item) })
    };
    let meanings = meanings(doubt);
    let options = meanings.iter().enumerate().map(|(index, meaning)| (index.to_string(), named(meaning)));
    let options = [(String::new(), say!("Leave it out"))].into_iter().chain(options).collect();
    let chosen = meanings.iter().position(|&(item, scroll)| answers.contains(&(doubt.clone(), item, scroll)));
    Control::new(
        &format!("doubt/{place}"),
        &label,
        Widget::Select(options),
        &chosen.map_or(String::new(), |index| index.to_string()),
    )
    .wide()
}

/// What loading files has in hand. It outlasts the editor, as a file may be read after that has closed.
#[derive(Clone, Copy)]
pub struct Loading {
    /// The table that the paste box, and a file of two columns, are for.
    pub target: RwSignal<TableKind>,
    /// Two columns that are in doubt, on their way into the paste box.
    pub arriving: RwSignal<Option<String>>,
    reading: RwSignal<Reading>,
    answers: RwSignal<Vec<Answer>>,
    asks_luck: RwSignal<bool>,
}

impl Loading {
    pub fn of(host: Host) -> Self {
        host.lasting(|| Self {
            target: RwSignal::new(TableKind::Luc),
            arriving: RwSignal::default(),
            reading: RwSignal::default(),
            answers: RwSignal::default(),
            asks_luck: RwSignal::default(),
        })
    }
}

fn take(import: &Import, contents: Contents) {
    import.change(|inputs| {
        if inputs.thing::<Server>().version != Version::Files && !contents.lists.is_empty() {
            Loading::of(import.host).asks_luck.set(true);
        }
        inputs.apply(ServerEdit::Files(contents))
    });
}

pub const READ: ReadFiles = |import| Box::pin(read(import));

async fn read(import: Import) -> Result<FileNote, Say> {
    let Loading { target, arriving, reading, answers, .. } = Loading::of(import.host);
    let lines = match load(import.files.clone(), target.get_untracked()).await? {
        Loaded::Doubtful(text) => {
            arriving.set(Some(text));
            vec![say!("The file can be read in more than one way. Check how, below.")]
        }
        Loaded::Table(tables, note) => {
            take(&import, Contents { tables, ..Contents::default() });
            vec![note]
        }
        Loaded::Server(new, unread) => {
            let mut whole = *new.clone();
            if new.has_only_scrolls() {
                whole = reading.get_untracked();
                whole.take_scrolls_of(*new);
            }
            let found = whole.contents(&[]);
            let lines =
                file::summary(&found).map_err(|cause| Say::list(" ", [vec![cause], unread.clone()].concat()))?;
            take(&import, found);
            answers.set(Vec::new());
            reading.set(whole);
            [lines, unread].concat()
        }
    };
    Ok(FileNote { failed: false, lines })
}

#[component]
pub fn FileBox(editor: Editor<Server>) -> impl IntoView {
    let host = use_host();
    let Loading { reading, answers, asks_luck, .. } = Loading::of(host);
    let contents = Memo::new(move |_| reading.read().contents(&answers.read()));
    let doubts = Memo::new(move |_| {
        contents
            .read()
            .doubts
            .iter()
            .enumerate()
            .map(|(place, doubt)| question(place, doubt, &answers.read()))
            .collect::<Vec<_>>()
    });
    let answer = Callback::new(move |(control, chosen): (Control, String)| {
        let place = doubts.read_untracked().iter().position(|asked| asked.id == control.id);
        let Some(doubt) = place.and_then(|place| contents.read_untracked().doubts.get(place).cloned()) else { return };
        let meaning = chosen.parse().ok().and_then(|index: usize| meanings(&doubt).get(index).copied());
        answers.update(|answers| {
            answers.retain(|(answered, ..)| *answered != doubt);
            if let Some((item, scroll)) = meaning {
                answers.push((doubt, item, scroll));
            }
        });
        // An answer is about the lists. The tables and multipliers may have been changed since the files were read.
        let Contents { lists, blessed_floor, .. } = contents.get_untracked();
        editor.apply(Say::Nothing, ServerEdit::Files(Contents { lists, blessed_floor, ..Contents::default() }));
    });
    let luck = move |label, has_luck| {
        let press = move |_| {
            editor.apply(Say::Text(HAS_LUCK.label), ServerEdit::Luck(has_luck));
            asks_luck.set(false);
        };
        view! { <button type="button" on:click=press>{phrase(label)}</button> }
    };
    let origins = move || {
        let contents = contents.read();
        let line = |(list, origin)| formula!("{0} — {1}", file::list_name(list), file::origin(origin));
        paragraphs(&contents.lists.iter().zip(&contents.origins).map(line).collect::<Vec<_>>(), host.lang.get())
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
            <Show when=move || !doubts.read().is_empty()>
                <Controls controls=doubts on_edit=answer />
            </Show>
            <ThingFile name="luc_table/file" label=text!("Load files") multiple=true thing=THING.key read=READ />
            <details class="origins" hidden=move || contents.read().lists.is_empty()>
                <summary>{move || worded(&say!("Where each list comes from"), host.lang.get())}</summary>
                {origins}
            </details>
            <p class="table-note">
                {phrase(text!(
                    "Choose files of rates and stats, or drop the whole config folder. Two columns from a spreadsheet work \
                     too. Nothing leaves your browser."
                ))}
            </p>
        </div>
    }
}
