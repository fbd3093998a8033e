//! Files that are chosen or dropped: a game's saves, exported entries, and whatever a group's reader takes.

use super::{App, runner};
use crate::platform::{self, Contents, FileFault};
use engine::input::{FileReader, Import, Shelf};
use engine::shelf::MAX_FILE_BYTES;
use engine::{Link, Say, say};
use leptos::prelude::*;
use web_sys::File;

/// What became of the last file, or of the last use of a shelf.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FileNote {
    pub failed: bool,
    pub lines: Vec<Say>,
}

impl From<Result<Say, Say>> for FileNote {
    fn from(outcome: Result<Say, Say>) -> Self {
        let failed = outcome.is_err();
        match outcome.unwrap_or_else(|message| message) {
            Say::List(" ", lines) => Self { failed, lines },
            line => Self { failed, lines: vec![line] },
        }
    }
}

fn worded(fault: FileFault, too_large: Say) -> Say {
    match fault {
        FileFault::TooLarge => too_large,
        FileFault::Unreadable => say!("The browser could not read that file."),
    }
}

async fn import(shelf: &Shelf, file: &File) -> Result<Import, Say> {
    let read = async {
        let contents = Contents::open(file, MAX_FILE_BYTES).await?;
        Ok((contents.bytes().await?, contents.text().await?))
    };
    let (bytes, text) = read.await.map_err(|fault| worded(fault, shelf.too_large()))?;
    shelf.import(&bytes, &text)
}

/// The inputs that a file gives, with a note of what was read.
async fn load(reader: &FileReader, inputs: &Link, file: &File) -> Result<(Link, Say), Say> {
    let read = async { Contents::open(file, reader.max_bytes).await?.text().await };
    let text = read.await.map_err(|fault| worded(fault, Say::Text(reader.too_large)))?;
    let missing = say!("The reader of files could not be downloaded. Check the connection and try again.");
    let load = (reader.download)().await.ok_or(missing)?;
    runner::sliced(load(inputs, &text)).await
}

impl App {
    /// A file dropped anywhere goes to the page's shelf, or else to its reader.
    pub fn read_dropped(self, file: File) {
        let groups = self.calculator_now().map_or(&[][..], |calculator| calculator.groups);
        if let Some(shelf) = groups.iter().find_map(|group| group.shelf) {
            self.read_into_shelf(shelf, file);
        } else if let Some(reader) = groups.iter().find_map(|group| group.file) {
            self.read_into_inputs(reader, file);
        }
    }

    pub fn read_into_shelf(self, shelf: &'static Shelf, file: File) {
        platform::spawn(async move {
            self.shelf_note.set(match import(shelf, &file).await {
                Err(message) => Err(message).into(),
                Ok(mut import) => {
                    self.act(|session| session.import(shelf, &import.entries, import.from_roster));
                    let failed = !import.faults.is_empty();
                    let count = import.entries.len();
                    if let Some(team) = shelf.team.filter(|_| import.from_roster) {
                        let (note, query) = shelf.with_game_file.unzip();
                        let also = Link::from_query(query.unwrap_or(""));
                        self.act(|session| session.fill_team(shelf, team, &import.entries, &also));
                        let places = team.prefixes.len();
                        import.faults.push(if count > places {
                            say!(
                                "Read from the file: {0}. The first {1} are now your party; the rest are under “{2}”.",
                                count,
                                places,
                                shelf.title
                            )
                        } else {
                            say!("Read from the file: {0}. They are now your party.", count)
                        });
                        import.notes.extend(note.map(Say::Text));
                    } else {
                        import.faults.push(say!("Read from the file: {0}. Pick one below.", count));
                    }
                    FileNote { failed, lines: [import.faults, import.notes].concat() }
                }
            });
            platform::reveal("shelf", false);
        });
    }

    pub fn read_into_inputs(self, reader: &'static FileReader, file: File) {
        let inputs = self.inputs.get_untracked();
        self.reader_note.set(Ok(say!("Reading the file…")).into());
        platform::spawn(async move {
            let outcome = load(reader, &inputs, &file).await;
            // The player may have typed meanwhile, which is kept, or left the page.
            if self.inputs.read_untracked().route != inputs.route {
                return;
            }
            if let Ok((read, _)) = &outcome {
                self.apply(read, say!("The file’s values are in use."));
            }
            self.reader_note.set(outcome.map(|(_, note)| note).into());
            platform::reveal(&platform::control_id(reader.control), false);
        });
    }
}
