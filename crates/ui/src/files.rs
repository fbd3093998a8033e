//! Choosing a file, and what became of it.

use crate::{Words, paragraphs, platform, use_host};
use engine::{Say, Text, say};
use leptos::ev::Event;
use leptos::prelude::*;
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
    say!("The file is too large: the limit is 10 MB.")
}

/// The browser's own file button speaks the browser's language, so the label stands in for it.
#[component]
pub fn FileButton(
    name: &'static str,
    label: Text,
    #[prop(optional)] multiple: bool,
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
    view! {
        <div class="file">
            <input type="file" id=platform::control_id(name) name=name multiple=multiple on:change=chosen />
            <label for=platform::control_id(name)>
                <Words say=Say::Text(label) />
            </label>
        </div>
    }
}

/// An editor's file button. `read` gets one file or more. It also takes files that were dropped anywhere on the page.
#[component]
pub fn ThingFile<Reading: Future<Output = Result<FileNote, Say>> + 'static>(
    name: &'static str,
    label: Text,
    #[prop(optional)] multiple: bool,
    read: impl Fn(Vec<File>) -> Reading + 'static,
) -> impl IntoView {
    let (host, note) = (use_host(), RwSignal::new(FileNote::default()));
    Effect::new(move || {
        host.file.track();
        let Some(file) = host.file.write_untracked().take() else { return };
        note.set(FileNote { failed: false, lines: vec![say!("Reading the file…")] });
        let reading = read(file);
        platform::spawn(async move {
            note.try_set(reading.await.unwrap_or_else(FileNote::failure));
            platform::reveal(&platform::control_id(name), false);
        });
    });
    view! {
        <div class="stack">
            <FileButton name label multiple on_files=move |files| host.file.set(Some(files)) />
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
