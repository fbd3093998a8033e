//! Choosing a file, and what became of it.

use crate::{Host, Words, paragraphs, platform, use_host};
use engine::edition::Edition;
use engine::{Inputs, Page, Say, Text, say};
use leptos::ev::Event;
use leptos::prelude::*;
use std::pin::Pin;
use web_sys::{File, HtmlInputElement};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FileNote {
    pub failed: bool,
    pub lines: Vec<Say>,
}

impl FileNote {
    pub fn failure(message: Say) -> Self {
        Self { failed: true, lines: vec![message] }
    }
}

/// For a file past [`session::MAX_FILE_BYTES`].
pub fn too_large() -> Say {
    say!("The file is too large: the limit is 40 MB.")
}

/// The text of a backup, or of a file of saved builds or characters.
pub async fn read_export(file: &File) -> Result<String, Say> {
    platform::Contents::open(file, session::MAX_FILE_BYTES, too_large()).await?.text().await
}

/// The browser's own file button speaks the browser's language, so the label stands in for it.
#[component]
pub fn FileButton(
    name: &'static str,
    label: Text,
    #[prop(optional)] multiple: bool,
    #[prop(optional)] is_folder: bool,
    on_files: impl Fn(Vec<File>) + 'static,
) -> impl IntoView {
    let chosen = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let files: Vec<File> =
            input.files().iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at))).collect();
        if !files.is_empty() {
            on_files(files);
        }
        // Choosing the same file again must count as a change.
        input.set_value("");
    };
    let input =
        view! { <input type="file" id=platform::control_id(name) name=name multiple=multiple on:change=chosen /> };
    view! {
        <div class="file">
            {input.attr("webkitdirectory", is_folder)}
            <label for=platform::control_id(name)>
                <Words say=Say::Text(label) />
            </label>
        </div>
    }
}

/// Reads files into a thing. It may end after the editor has closed, or the player has left the page.
pub type ReadFiles = fn(Import) -> Pin<Box<dyn Future<Output = Result<FileNote, Say>>>>;

/// Files on their way into a thing.
#[derive(Clone)]
pub struct Import {
    pub host: Host,
    /// One or more.
    pub files: Vec<File>,
    /// Where they were chosen.
    page: Page,
    thing: &'static str,
}

impl Import {
    /// Nothing while the page is still being downloaded.
    pub fn new(host: Host, thing: &'static str, files: Vec<File>) -> Option<Self> {
        let page = host.inputs.read_untracked().as_ref()?.page();
        Some(Self { host, files, page, thing })
    }

    /// Changes the player's thing. `change` gives what to tell the player.
    pub fn change(&self, change: impl FnOnce(&mut Inputs) -> Say) {
        self.change_with(None, change);
    }

    /// The same, and keeps an edition with its tables.
    pub fn change_with(&self, edition: Option<(&Edition, &str)>, change: impl FnOnce(&mut Inputs) -> Say) {
        self.host.act(|session| session.import_into(self.page, self.thing, edition, change));
    }

    /// Reads the files, and leaves a note of how it went.
    pub fn start(self, reader: impl Future<Output = Option<ReadFiles>> + 'static) {
        let Self { host, thing, page, .. } = self;
        host.file_note.set(Some((thing, FileNote { failed: false, lines: vec![say!("Reading the file…")] })));
        platform::spawn(async move {
            let outcome = match reader.await {
                Some(read) => read(self).await,
                None => Err(Say::Text(crate::NOT_DOWNLOADED)),
            };
            let has_left = host.session.read_value().route != page.calculator.route;
            if has_left && let Err(cause) = &outcome {
                host.act(|session| session.ignored = cause.clone());
            }
            host.file_note.set(Some((thing, outcome.unwrap_or_else(FileNote::failure))));
        });
    }
}

/// An editor's file button, with what became of the last file for its thing.
#[component]
pub fn ThingFile(
    /// The thing's key.
    thing: &'static str,
    name: &'static str,
    label: Text,
    /// The name and label of a second button, for a folder. With it, the first takes several files.
    #[prop(optional)]
    folder: Option<(&'static str, Text)>,
    read: ReadFiles,
) -> impl IntoView {
    let host = use_host();
    let note = Memo::new(move |_| match host.file_note.get() {
        Some((key, note)) if key == thing => note,
        _ => FileNote::default(),
    });
    Effect::new(move || {
        if !note.read().lines.is_empty() {
            platform::after(0, move || platform::reveal(&platform::control_id(name), false));
        }
    });
    let on_files = move |files| {
        if let Some(import) = Import::new(host, thing, files) {
            import.start(std::future::ready(Some(read)));
        }
    };
    view! {
        <div class="stack">
            <div class="file-buttons">
                <FileButton name label multiple=folder.is_some() on_files />
                {folder.map(|(name, label)| view! { <FileButton name label is_folder=true on_files /> })}
            </div>
            <div
                role="status"
                class=move || if note.read().failed { "error" } else { "done" }
                data-error=move || note.read().failed.then_some("file")
            >
                {move || paragraphs(&note.read().lines, host.lang.get())}
            </div>
        </div>
    }
}
