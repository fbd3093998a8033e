//! Opens the chosen files one at a time, so that a large folder is never in memory whole, and puts them to use.

use super::archive::Archive;
use super::file_box::Loading;
use super::load::{self, Listed, Loaded, MOST_BYTES};
use super::summary;
use crate::server::{Server, ServerEdit};
use engine::{Say, say};
use leptos::prelude::*;
use lineage2::server::files;
use lineage2::server::tables::MAX_FILE_BYTES;
use lineage2::server::version::Version;
use lineage2::stats::bonus::TableKind;
use odds::Pace;
use ui::platform::{self, Contents, File};
use ui::{FileNote, Import};

async fn text_of(file: &File) -> Result<String, Say> {
    Contents::open(file, MAX_FILE_BYTES, say!("The file is too large: the limit is 20 MB.")).await?.text().await
}

fn is_zip(file: &File) -> bool {
    file.name().to_lowercase().ends_with(".zip")
}

async fn load(files: &[File], kind: TableKind) -> Result<Loaded, Say> {
    let (pace, mut loaded) = (&Pace::default(), Loaded::default());
    match files {
        [file] if is_zip(file) => {
            let mut archive = Archive::open(Contents::open(file, MOST_BYTES, load::too_much()).await?.bytes().await?)?;
            let listed = archive.list()?;
            for place in loaded.choose(&listed)? {
                let text = Contents::of(&platform::sliced(archive.unpack(place, pace)).await?)?.text().await?;
                platform::sliced(loaded.add(&listed[place].path, &text, kind, pace)).await;
            }
        }
        [file] => return platform::sliced(Loaded::one(&platform::path(file), &text_of(file).await?, kind, pace)).await,
        _ => {
            let listed = |file: &File| Listed { path: platform::path(file), size: file.size() as u64 };
            let listed: Vec<Listed> = files.iter().map(listed).collect();
            for place in loaded.choose(&listed)? {
                let path = &listed[place].path;
                match text_of(&files[place]).await {
                    Ok(text) => platform::sliced(loaded.add(path, &text, kind, pace)).await,
                    Err(cause) => loaded.notes.push(say!("{0} was not read: {1}", *path, cause)),
                }
            }
        }
    }
    Ok(loaded)
}

pub async fn read(import: Import) -> Result<FileNote, Say> {
    let loading = Loading::of(import.host);
    let loaded = load(&import.files, loading.target.get_untracked()).await?;
    let unrelated = loaded.unrelated();
    let Loaded { mut reading, doubtful, notes, .. } = loaded;
    let (earlier, new) = (loading.reading.get_untracked(), reading.contents(&[]));
    let was_asked_for = earlier.contents(&[]).lacks_ladders() && new.multipliers.is_empty();
    let completes = (was_asked_for && !new.is_empty()) || reading.has_only_scrolls();
    if completes {
        reading = earlier.completed_by(reading);
    }
    let found = reading.contents(&[]);
    if new.is_empty() && doubtful.is_some() {
        loading.arriving.set(doubtful);
        return Ok(FileNote { failed: false, lines: notes });
    }
    let lines =
        summary::of(&found).map_err(|cause| Say::list(" ", [vec![cause], notes.clone(), vec![unrelated]].concat()))?;
    import.change(|inputs| {
        if inputs.thing::<Server>().version != Version::Files && !found.lists.is_empty() {
            loading.asks_luck.set(true);
        }
        // What the earlier files gave may have been changed since.
        let taken = if completes { files::Contents { tables: new.tables, ..found.only_lists() } } else { found };
        inputs.apply(ServerEdit::Files(Box::new(taken)))
    });
    loading.answers.set(Vec::new());
    loading.reading.set(reading);
    loading.notes.set(notes.clone());
    loading.arriving.set(doubtful);
    Ok(FileNote { failed: false, lines: [lines, notes].concat() })
}
