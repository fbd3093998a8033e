//! Things kept under their names, the files that carry them, and the backup of everything.

use crate::storage::{self, Record};
use crate::{Action, Session};
use engine::thing::{NAME, Shelf};
use engine::{Link, Say, say};

/// Twice what a browser's storage holds.
pub const MAX_FILE_BYTES: usize = 10 * 1024 * 1024;
const MAX_RECORDS: usize = 2000;
/// Leaves room for a copy's number within the longest name.
const NUMBERED_NAME: usize = 50;

fn file(records: impl Iterator<Item = Record>) -> String {
    serde_json::to_string_pretty(&records.collect::<Vec<_>>()).unwrap_or_default() + "\n"
}

pub fn export(shelf: &Shelf, entries: &[Link]) -> String {
    file(entries.iter().map(|entry| Record::new(shelf.key, entry)))
}

fn read(text: &str) -> Result<Vec<Record>, Say> {
    let records: Vec<Record> = serde_json::from_str(text).map_err(|error| {
        say!("This is not a file exported from Lady Luck, or it is damaged at line {0}.", error.line())
    })?;
    if records.is_empty() || records.len() > MAX_RECORDS {
        return Err(say!("The file has {0} entries. It must have from 1 to {1}.", records.len(), MAX_RECORDS));
    }
    Ok(records)
}

fn from_later_release(number: usize, record: &Record) -> Say {
    say!("Entry {0} is in format {1}, which this release cannot read.", number, record.version as usize)
}

impl Session {
    /// By name.
    pub fn saved(&self, shelf: &Shelf) -> Vec<Link> {
        storage::all(&self.mine, |kind| kind == shelf.key).into_iter().map(|(_, entry)| entry).collect()
    }

    /// Whether another entry than this has its name.
    pub fn is_taken(&self, shelf: &Shelf, entry: &Link) -> bool {
        storage::load(&self.mine, &storage::entry(shelf.key, entry.text(NAME))).is_some_and(|taken| taken != *entry)
    }

    /// Unless `replace`, a namesake is kept and this entry gets a number. Returns the name used.
    fn shelve(&mut self, shelf: &Shelf, entry: &Link, replace: bool) -> String {
        let name =
            Some(entry.text(NAME).replace(char::is_control, " ").trim().to_owned()).filter(|name| !name.is_empty());
        let mut entry = entry.clone().with(NAME, name.as_deref().unwrap_or("?"));
        let stem: String = entry.text(NAME).chars().take(NUMBERED_NAME).collect();
        for copy in 2.. {
            if replace || !self.is_taken(shelf, &entry) {
                break;
            }
            entry.set(NAME, &format!("{stem} ({copy})"));
        }
        self.has_made_a_thing = true;
        self.write_mine(&storage::entry(shelf.key, entry.text(NAME)), Some(&entry));
        entry.text(NAME).to_owned()
    }

    pub fn save(&mut self, shelf: &Shelf, entry: &Link, replace: bool) {
        self.undoably(Action::default(), |session| say!("Saved as “{0}”.", session.shelve(shelf, entry, replace)));
        self.reread();
    }

    pub fn delete(&mut self, shelf: &Shelf, entry: &Link) {
        self.undoably(Action::default(), |session| {
            session.write_mine(&storage::entry(shelf.key, entry.text(NAME)), None);
            say!("“{0}” was deleted.", entry.text(NAME))
        });
        self.reread();
    }

    /// Saves the entries of an exported file. Gives how many it had, and a word on each that was left out.
    pub fn import(&mut self, shelf: &Shelf, text: &str) -> Result<(usize, Vec<Say>), Say> {
        let (mut entries, mut faults) = (Vec::new(), Vec::new());
        for (number, record) in (1..).zip(read(text)?) {
            match record.link() {
                None => faults.push(from_later_release(number, &record)),
                Some(entry) if record.kind == shelf.key => entries.push(entry),
                // The rest of a backup is no fault.
                Some(_) => {
                    faults.extend(record.name.is_empty().then(|| say!("Entry {0} is not for this game.", number)))
                }
            }
        }
        self.undoably(Action::default(), |session| {
            entries.iter().for_each(|entry| _ = session.shelve(shelf, entry, false));
            say!("Added from the file: {0}.", entries.len())
        });
        self.reread();
        Ok((entries.len(), faults))
    }

    /// Everything of the player's, as one file.
    pub fn backup(&self) -> String {
        let all = storage::all(&self.mine, storage::is_current).into_iter();
        file(all.map(|(name, inputs)| Record { name: name.clone(), ..Record::new(&name, &inputs) }))
    }

    /// Puts a backup's records in place of the player's. Whatever it lacks stays.
    pub fn restore(&mut self, text: &str) -> Result<(), Say> {
        let read_one = |(number, record): (usize, Record)| match record.link() {
            _ if record.name.is_empty() || !storage::is_current(&record.kind) => {
                Err(say!("This is not a backup. Saved builds and characters are imported in their own editors."))
            }
            None => Err(from_later_release(number, &record)),
            Some(inputs) => Ok((record.name, inputs)),
        };
        let records: Vec<(String, Link)> = (1..).zip(read(text)?).map(read_one).collect::<Result<_, _>>()?;
        self.back_to_mine();
        self.undoably(Action::default(), |session| {
            records.iter().for_each(|(name, inputs)| session.write_mine(name, Some(inputs)));
            say!("Restored from the backup.")
        });
        self.has_made_a_thing = true;
        self.reread();
        Ok(())
    }
}
