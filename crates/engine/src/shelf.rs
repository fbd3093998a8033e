//! Things kept under a name, and the files that carry them.

use crate::input::{Import, Input, Shelf};
use crate::saved::{self, Record, Store};
use crate::{Calculator, Link, Say, Text, formula, say, text};

pub const MAX_FILE_BYTES: usize = 2 * 1024 * 1024;
const MAX_ENTRIES: usize = 500;
/// Leaves room for a copy's number within the longest name.
const NUMBERED_NAME: usize = 50;

pub static NAME: Input<String> = Input::name("name", text!("Name"));

/// Where a calculator can take an entry: each place's prefix and title.
pub fn places(calculator: &Calculator) -> Vec<(&'static str, Text)> {
    let named = calculator.groups.iter().filter(|group| group.fields.iter().any(|field| field.name == NAME.name));
    named.map(|group| (group.prefix, group.title)).collect()
}

impl Shelf {
    /// The entry in `link`, with every input present.
    pub fn entry(&self, link: &Link) -> Link {
        let mut entry = Link::default();
        for field in self.groups.iter().flat_map(|group| group.fields) {
            entry.set(field.name, link.get(field.name).unwrap_or(field.default));
        }
        entry
    }

    /// Puts an entry into a calculator's inputs.
    pub fn apply(&self, entry: &Link, link: &mut Link, prefix: &str) {
        link.merge(&self.entry(entry), prefix);
        (self.make_room)(link, prefix);
    }

    pub fn describe(&self, entry: &Link) -> Say {
        (self.summary)(entry)
    }

    /// The same, after its name if it has one.
    pub fn introduce(&self, entry: &Link) -> Say {
        match entry.value(&NAME).trim() {
            "" => self.describe(entry),
            name => Say::Plain(name.to_owned()).aside(self.describe(entry)),
        }
    }

    pub fn list(&self, store: &dyn Store) -> Vec<Link> {
        saved::all(store, self.key)
    }

    fn record(&self, name: &str) -> String {
        format!("{}:{}", self.key, name.trim())
    }

    /// The entry saved under a name.
    pub fn find(&self, store: &dyn Store, name: &str) -> Option<Link> {
        saved::load(store, &self.record(name)).map(|entry| self.entry(&entry))
    }

    /// Saves under the entry's name. Another entry of that name is kept, and this one gets a number, unless `replace`.
    /// Returns the name used.
    pub fn save(&self, store: &dyn Store, entry: &Link, replace: bool) -> Result<String, Say> {
        let wanted = NAME.check(entry.value(&NAME)).map_err(|cause| NAME.problem(cause).message)?;
        if wanted.is_empty() {
            return Err(say!("Name: it is empty. Type a name to save under."));
        }
        let mut entry = self.entry(entry).with(NAME.name, &wanted);
        let stem: String = wanted.chars().take(NUMBERED_NAME).collect();
        let mut copy = 1;
        while !replace && self.find(store, entry.value(&NAME)).is_some_and(|taken| taken != entry) {
            copy += 1;
            entry.set(NAME.name, &format!("{stem} ({copy})"));
        }
        if saved::save(store, &self.record(entry.value(&NAME)), &entry) {
            Ok(entry.value(&NAME).to_owned())
        } else {
            Err(say!("Not saved: this browser’s storage is blocked or full. Export to a file or copy the link."))
        }
    }

    pub fn delete(&self, store: &dyn Store, entry: &Link) {
        saved::delete(store, &self.record(entry.value(&NAME)));
    }

    pub fn export(&self, entries: &[Link]) -> String {
        let records: Vec<Record> = entries.iter().map(|entry| Record::new(self.key, entry)).collect();
        serde_json::to_string_pretty(&records).unwrap_or_default() + "\n"
    }

    /// The entries in as many files as [`Self::import`] needs to take them all back.
    pub fn export_files(&self, entries: &[Link]) -> Vec<String> {
        let file = self.export(entries);
        match entries.len() {
            0 => Vec::new(),
            1 => vec![file],
            2..=MAX_ENTRIES if file.len() <= MAX_FILE_BYTES => vec![file],
            count => entries.chunks(count.div_ceil(2)).flat_map(|half| self.export_files(half)).collect(),
        }
    }

    pub fn too_large(&self) -> Say {
        let refusal = say!("The file is too large: the limit is 2 MB.");
        self.size_hint.map_or(refusal.clone(), |hint| formula!("{0} {1}", refusal, hint))
    }

    /// Reads an exported file, or the game's own. `text` is the same file, decoded.
    pub fn import(&self, bytes: &[u8], text: &str) -> Result<Import, Say> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(self.too_large());
        }
        let text = text.trim();
        if let Some(read) = self.game_file.filter(|_| !text.starts_with(['[', '{'])) {
            return read(bytes);
        }
        let records: Vec<Record> = serde_json::from_str(text).map_err(|error| {
            say!("This is not a file exported from Lady Luck, or it is damaged at line {0}.", error.line())
        })?;
        if records.is_empty() || records.len() > MAX_ENTRIES {
            return Err(say!("The file has {0} entries. It must have from 1 to {1}.", records.len(), MAX_ENTRIES));
        }
        let mut import = Import::default();
        for (number, record) in (1..).zip(&records) {
            if record.version != saved::VERSION {
                let version = record.version as usize;
                import.faults.push(say!(
                    "Entry {0} is in format {1}, which this release cannot read.",
                    number,
                    version
                ));
            } else if record.kind != self.key {
                import.faults.push(say!("Entry {0} is not for this game.", number));
            } else {
                import.entries.push(self.entry(&record.link()));
            }
        }
        Ok(import)
    }
}
