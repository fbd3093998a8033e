//! Opens the chosen files one at a time, so that a large folder is never in memory whole, and puts them to use.

use super::archive::Archive;
use super::file_box::Loading;
use super::load::{self, Listed, Loaded, MOST_BYTES};
use super::summary;
use crate::edition::EDITION;
use crate::edition::import::{self as datapack, Role, Unpacked};
use crate::server::{Server, ServerEdit};
use engine::{Inputs, Say, say};
use leptos::prelude::*;
use lineage2::server::files;
use lineage2::server::tables::MAX_FILE_BYTES;
use lineage2::server::version::Version;
use odds::Pace;
use ui::platform::{self, Contents, File};
use ui::{FileNote, Import};

async fn text_of(file: &File) -> Result<String, Say> {
    Contents::open(file, MAX_FILE_BYTES, say!("The file is too large: the limit is 20 MB.")).await?.text().await
}

fn ends_with(file: &File, ending: &str) -> bool {
    file.name().to_lowercase().ends_with(ending)
}

/// Several files, or a zip of them.
enum Folder<'a> {
    Loose(&'a [File]),
    Zipped(Archive),
}

impl Folder<'_> {
    fn list(&mut self) -> Result<Vec<Listed>, Say> {
        match self {
            Self::Loose(files) => {
                Ok(files.iter().map(|file| Listed { path: platform::path(file), size: file.size() as u64 }).collect())
            }
            Self::Zipped(archive) => archive.list(),
        }
    }

    async fn text(&mut self, place: usize, pace: &Pace) -> Result<String, Say> {
        match self {
            Self::Loose(files) => text_of(&files[place]).await,
            Self::Zipped(archive) => Contents::of(&platform::sliced(archive.unpack(place, pace)).await?)?.text().await,
        }
    }
}

async fn load(files: &[File], loading: Loading) -> Result<(Loaded, Unpacked), Say> {
    let (pace, kind) = (&Pace::default(), loading.target.get_untracked());
    let (mut loaded, mut unpacked) = (Loaded::default(), Unpacked::default());
    let mut folder = match files {
        [file] if ends_with(file, ".zip") => {
            Folder::Zipped(Archive::open(Contents::open(file, MOST_BYTES, load::too_much()).await?.bytes().await?)?)
        }
        [file] if datapack::role(&platform::path(file)) != Role::MonstersOrItems => {
            let text = text_of(file).await?;
            return Ok((platform::sliced(Loaded::one(&platform::path(file), &text, kind, pace)).await?, unpacked));
        }
        _ => Folder::Loose(files),
    };
    let listed = folder.list()?;
    let (settings, monsters) = (loaded.choose(&listed)?, unpacked.choose(&listed)?);
    let size = |places: &[usize]| places.iter().map(|&place| listed[place].size as f64).sum::<f64>();
    let (whole, mut done) = (size(&settings) + size(&monsters), 0.0);
    loading.progress.set(Some(0.0));
    for &place in settings.iter().chain(&monsters) {
        let (path, is_zipped) = (&listed[place].path, matches!(folder, Folder::Zipped(_)));
        match folder.text(place, pace).await {
            Ok(text) if monsters.contains(&place) => platform::sliced(unpacked.add(path, &text, pace)).await?,
            Ok(text) => platform::sliced(loaded.add(path, &text, kind, pace)).await,
            Err(cause) if is_zipped => return Err(cause),
            Err(cause) if monsters.contains(&place) => return Err(say!("{0} was not read: {1}", *path, cause)),
            Err(cause) => loaded.notes.push(say!("{0} was not read: {1}", *path, cause)),
        }
        if loading.progress.read_untracked().is_none() {
            return Err(say!("Stopped. Nothing was changed."));
        }
        done += size(&[place]);
        loading.progress.set(Some(done / whole.max(1.0)));
    }
    Ok((loaded, unpacked))
}

async fn read_edition(import: &Import) -> Result<FileNote, Say> {
    let (edition, tables) = datapack::read_file(&text_of(&import.files[0]).await?)?;
    let mut told = Say::Nothing;
    import.change_with(Some((&edition, &tables)), |inputs| {
        told = datapack::adopt(&edition, inputs);
        told.clone()
    });
    Ok(FileNote { failed: false, lines: vec![told] })
}

pub async fn read(import: Import) -> Result<FileNote, Say> {
    if matches!(&import.files[..], [file] if ends_with(file, ".js")) {
        return read_edition(&import).await;
    }
    let loading = Loading::of(import.host);
    let outcome = load(&import.files, loading).await;
    loading.progress.set(None);
    let (loaded, unpacked) = outcome?;
    let (edition, unrelated) = (unpacked.edition(platform::time())?, loaded.unrelated());
    let Loaded { mut reading, doubtful, notes, .. } = loaded;
    let notes = [unpacked.notes(), notes].concat();
    let tables = edition.as_ref().map(|(edition, tables)| (edition, tables.as_str()));
    let take_drops = |inputs: &mut Inputs| edition.iter().for_each(|(own, _)| inputs.set(&EDITION, own.name.clone()));
    let (earlier, new) = (loading.reading.get_untracked(), reading.contents(&[]));
    let was_asked_for = earlier.contents(&[]).lacks_ladders() && new.multipliers.is_empty();
    let completes = (was_asked_for && !new.is_empty()) || reading.has_only_scrolls();
    if completes {
        reading = earlier.completed_by(reading);
    }
    let found = reading.contents(&[]);
    if new.is_empty() && (doubtful.is_some() || edition.is_some()) {
        if edition.is_some() {
            import.change_with(tables, |inputs| {
                take_drops(inputs);
                say!("Your server now has its own drops.")
            });
        }
        loading.arriving.set(doubtful);
        return Ok(FileNote { failed: false, lines: notes });
    }
    let lines =
        summary::of(&found).map_err(|cause| Say::list(" ", [vec![cause], notes.clone(), vec![unrelated]].concat()))?;
    import.change_with(tables, |inputs| {
        if inputs.thing::<Server>().version != Version::Files && !found.lists.is_empty() {
            loading.asks_luck.set(true);
        }
        take_drops(inputs);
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
