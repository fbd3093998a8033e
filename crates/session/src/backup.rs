//! One file with every record of the player's.

use crate::Session;
use crate::storage::{self, Record, SETTINGS, Upgrade};
use engine::{Say, row, say};

/// Both are well over what a browser's storage holds, so that the app reads whatever it has written.
pub const MAX_FILE_BYTES: usize = 40 * 1024 * 1024;
const MAX_RECORDS: usize = 100_000;

pub(crate) fn write_file(records: Vec<Record>) -> String {
    serde_json::to_string_pretty(&records).unwrap_or_default() + "\n"
}

pub(crate) fn read_file(text: &str) -> Result<Vec<Record>, Say> {
    let records: Vec<Record> = serde_json::from_str(text).map_err(|error| {
        say!("This is not a file exported from Lady Luck, or it is damaged at line {0}.", error.line())
    })?;
    if records.len() > MAX_RECORDS {
        return Err(say!("The file has {0} entries. The limit is {1}.", records.len(), MAX_RECORDS));
    }
    Ok(records)
}

impl Session {
    pub fn backup(&self) -> String {
        let records = storage::all(&self.mine, storage::is_current).into_iter();
        write_file(records.map(|(name, inputs)| Record { name: name.clone(), ..Record::new(&name, &inputs) }).collect())
    }

    /// Makes every thing and question as the backup has it. What has been saved under a new name since stays.
    pub fn restore(&mut self, text: &str, upgrade: Upgrade) -> Result<(), Say> {
        let mut records = Vec::new();
        for (number, record) in (1..).zip(read_file(text)?) {
            if record.name.is_empty() || !storage::is_current(&record.kind) {
                return Err(say!(
                    "This is not a backup. Saved builds and characters are imported in their own editors."
                ));
            }
            records.push((record.name.clone(), record.read(number)?));
        }
        let mut records = upgrade(records);
        // The language and the theme are in no step, or choosing another would stand in the way of Undo.
        for (name, settings) in records.extract_if(.., |(name, _)| name == SETTINGS) {
            storage::save(&self.mine, &name, Some(&settings));
        }
        let mut newer = storage::all(&self.mine, storage::is_current);
        newer.retain(|(name, _)| name != SETTINGS && records.iter().all(|(restored, _)| restored != name));
        let (saved_since, changed_since): (Vec<_>, Vec<_>) =
            newer.iter().partition(|(name, _)| storage::is_entry(name));
        self.back_to_mine();
        self.step(Say::Nothing, |session| {
            for (name, _) in changed_since {
                session.write_mine(name, None);
            }
            for (name, inputs) in &records {
                session.write_mine(name, Some(inputs));
            }
            let kept = say!("Builds and characters saved since then are kept: {0}.", saved_since.len());
            Say::list(" ", row![say!("Everything is as it was in the backup."), kept.only_if(!saved_since.is_empty())])
        });
        self.has_made_a_thing = true;
        self.reread();
        Ok(())
    }
}
