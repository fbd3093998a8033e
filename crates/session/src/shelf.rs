//! Builds and characters that are saved under their names.

use crate::Session;
use crate::backup::{read_file, write_file};
use crate::storage::{self, Record};
use engine::thing::{NAME, Shelf};
use engine::{Link, Say, say};

/// Leaves room for a copy's number within the longest name.
const NUMBERED_NAME: usize = 50;

pub fn export(shelf: &Shelf, entries: &[Link]) -> String {
    write_file(entries.iter().map(|entry| Record::new(shelf.key, entry)).collect())
}

impl Session {
    /// By name.
    pub fn saved(&self, shelf: &Shelf) -> Vec<Link> {
        storage::all(&self.mine, |kind| kind == shelf.key).into_iter().map(|(_, entry)| entry).collect()
    }

    /// The entry that has this one's name, and other values.
    pub fn namesake(&self, shelf: &Shelf, entry: &Link) -> Option<Link> {
        storage::load(&self.mine, &storage::entry(shelf.key, entry.text(NAME))).filter(|saved| saved != entry)
    }

    /// `replacing` is the namesake that the player has agreed to lose. Any other stays, and this entry gets a number.
    pub fn save(&mut self, shelf: &Shelf, entry: &Link, replacing: Option<&Link>) {
        self.step(Say::Nothing, |session| say!("Saved as “{0}”.", session.shelve(shelf, entry, replacing)));
        self.reread();
    }

    /// Returns the name that it got.
    fn shelve(&mut self, shelf: &Shelf, entry: &Link, replacing: Option<&Link>) -> String {
        let name = entry.text(NAME).replace(char::is_control, " ");
        let mut entry = entry.clone().with(NAME, if name.trim().is_empty() { "?" } else { name.trim() });
        let stem: String = entry.text(NAME).chars().take(NUMBERED_NAME).collect();
        let mut copy = 1;
        while self.namesake(shelf, &entry).is_some_and(|namesake| Some(&namesake) != replacing) {
            copy += 1;
            entry.set(NAME, &format!("{stem} ({copy})"));
        }
        self.has_made_a_thing = true;
        self.write_mine(&storage::entry(shelf.key, entry.text(NAME)), Some(&entry));
        entry.text(NAME).to_owned()
    }

    /// What stood for the entry, such as an enemy, keeps its last values.
    pub fn delete(&mut self, shelf: &Shelf, entry: &Link) {
        self.step(Say::Nothing, |session| {
            session.write_mine(&storage::entry(shelf.key, entry.text(NAME)), None);
            if let Some(before) = session.inputs.clone() {
                for key in before.changed_records(&session.read_inputs(before.page())) {
                    session.write(&before, key, Some(&before.record(key)));
                }
            }
            say!("“{0}” was deleted.", entry.text(NAME))
        });
        self.reread();
    }

    /// Saves the entries of an exported file. Gives how many it had, and a word on each that was left out.
    pub fn import(&mut self, shelf: &Shelf, text: &str) -> Result<(usize, Vec<Say>), Say> {
        let (mut entries, mut faults) = (Vec::new(), Vec::new());
        for (number, record) in (1..).zip(read_file(text)?) {
            match record.read(number) {
                Ok(entry) if record.kind == shelf.key => entries.push(entry),
                // The rest of a backup is no fault.
                Ok(_) if !record.name.is_empty() => {}
                Ok(_) => faults.push(say!("Entry {0} is not for this game.", number)),
                Err(fault) => faults.push(fault),
            }
        }
        self.step(Say::Nothing, |session| {
            for entry in &entries {
                session.shelve(shelf, entry, None);
            }
            say!("Added from the file: {0}.", entries.len())
        });
        self.reread();
        Ok((entries.len(), faults))
    }
}
