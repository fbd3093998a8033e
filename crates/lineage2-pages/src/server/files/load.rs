//! Which of the chosen files are opened, and what each turns out to be.

use super::summary::{not_read, some_of};
use crate::edition::import::{Role, role};
use crate::server::pasted_table;
use crate::server::tables::complaint;
use engine::input::MAX_TEXT;
use engine::{Say, say};
use lineage2::server::files::{FileError, Reading};
use lineage2::server::spreadsheet::Spreadsheet;
use lineage2::server::tables::MAX_FILE_BYTES;
use lineage2::stats::bonus::{TableKind, Tables};
use odds::Pace;

/// A whole `config` folder has under a hundred.
const MOST_FILES: usize = 500;
pub const MOST_BYTES: usize = 40 * 1024 * 1024;
/// Of several files, only these are opened.
const ENDINGS: [&str; 6] = [".properties", ".ini", ".xml", ".txt", ".csv", ".tsv"];
/// In a folder, two columns are a table only if the file's name has one of these.
const LUCK_NAMES: [&str; 3] = ["luc", "удач", "лак"];

/// A file that has not been opened yet.
pub struct Listed {
    pub path: String,
    pub size: u64,
}

/// What the files came to.
#[derive(Default)]
pub struct Loaded {
    pub reading: Reading,
    /// Two columns that can be read in more than one way, for the paste box.
    pub doubtful: Option<String>,
    /// On files that were left unread, and on how a spreadsheet was read.
    pub notes: Vec<Say>,
    unrelated: Vec<Say>,
}

pub fn too_much() -> Say {
    say!("That is too much: the limit is 500 text files and 40 MB. Choose the config folder and the enchant XML alone.")
}

pub fn workbook() -> Say {
    say!("This is a workbook. Save the sheet as CSV and load that, or paste its two columns.")
}

fn cause(error: FileError) -> Say {
    match error {
        FileError::Table(error) => complaint(error),
        FileError::Xml(line) => say!("the XML is broken or cut short at line {0}.", line),
        FileError::OtherXml => {
            say!(
                "this XML has no stat bonuses or enchant rate groups. Look for statBonus.xml or EnchantItemGroups.xml."
            )
        }
        FileError::TooManyKeys => say!("there are more than 5,000 keys that may be rates."),
    }
}

impl Loaded {
    /// A file that was chosen alone, and so is refused if it gives nothing. `kind` is the table that two columns are for.
    pub async fn one(path: &str, text: &str, kind: TableKind, pace: &Pace) -> Result<Self, Say> {
        let advice = say!("Some of its characters could not be read. Save it as UTF-8 text, and load it again.");
        let advice = advice.only_if(text.contains('\0') || text.contains('\u{fffd}'));
        let refused = |cause| Say::list(" ", vec![not_read(cause), advice.clone()]);
        let mut loaded = Self::default();
        // A zip, as .xlsx and .ods are, or an old .xls.
        if text.starts_with("PK\x03\x04") || text.starts_with("\u{fffd}\u{fffd}\x11") {
            return Err(workbook());
        } else if text.starts_with("Rar!") || text.starts_with("7z\u{fffd}") {
            return Err(say!("Only a zip can be opened. Unpack this archive, and load the folder."));
        } else if text.is_empty() {
            return Err(refused(say!("it is empty.")));
        } else if !loaded.reading.add(path, text, pace).await.map_err(cause).map_err(refused)? {
            loaded.add_spreadsheet(path, text, kind, pace).await.map_err(refused)?;
        }
        Ok(loaded)
    }

    /// The places of the files that are worth opening.
    pub fn choose(&mut self, files: &[Listed]) -> Result<Vec<usize>, Say> {
        let is_text = |file: &Listed| {
            let path = file.path.to_lowercase();
            ENDINGS.iter().any(|ending| path.ends_with(ending)) && role(&path) == Role::Settings
        };
        let (chosen, large): (Vec<usize>, Vec<usize>) = (0..files.len())
            .filter(|&place| is_text(&files[place]))
            .partition(|&place| files[place].size <= MAX_FILE_BYTES as u64);
        if chosen.len() > MOST_FILES || chosen.iter().map(|&place| files[place].size).sum::<u64>() > MOST_BYTES as u64 {
            return Err(too_much());
        }
        let large = some_of(large.into_iter().map(|place| Say::Plain(files[place].path.clone())).collect());
        self.notes.push(say!("Over the limit of 20 MB, and not opened: {0}.", large).only_if(!large.is_nothing()));
        Ok(chosen)
    }

    /// One of several files. What is wrong with it does not stop the rest.
    pub async fn add(&mut self, path: &str, text: &str, kind: TableKind, pace: &Pace) {
        let lower = path.to_lowercase();
        let name = lower.rsplit('/').next().unwrap_or(&lower);
        let is_about_luck = LUCK_NAMES.iter().any(|word| name.contains(word)) && !name.contains("lucera");
        let is_spreadsheet = name.ends_with("sv");
        let may_be_a_table = (is_spreadsheet || name.ends_with(".txt")) && (is_about_luck || name == lower);
        let failure = match self.reading.add(path, text, pace).await {
            Ok(true) => return,
            Ok(false) if may_be_a_table => {
                let kind = if is_about_luck { TableKind::Luc } else { kind };
                let Err(cause) = self.add_spreadsheet(path, text, kind, pace).await else { return };
                Some(cause).filter(|_| is_about_luck || is_spreadsheet)
            }
            Ok(false) | Err(FileError::OtherXml) => None,
            Err(error) => Some(cause(error)),
        };
        match failure {
            Some(cause) => self.notes.push(say!("{0} was not read: {1}", path, cause)),
            None => self.unrelated.push(Say::Plain(path.to_owned())),
        }
    }

    async fn add_spreadsheet(&mut self, path: &str, text: &str, kind: TableKind, pace: &Pace) -> Result<(), Say> {
        let sheet = Spreadsheet::new(text, kind, pace).await.map_err(complaint)?;
        let (layout, doubt) = sheet.guess();
        if doubt.is_some() && text.len() < MAX_TEXT && self.doubtful.is_none() {
            self.doubtful = Some(text.to_owned());
            self.notes.push(say!("{0} can be read in more than one way. Check how, below.", path));
            return Ok(());
        }
        self.reading.add_tables(path, Tables(vec![(kind, sheet.read_sure().map_err(complaint)?)]));
        let units = pasted_table::units_name(layout.units, kind);
        let how = say!("Columns {0} and {1}, with × 1.25 written as {2}.", layout.key + 1, layout.bonus + 1, units);
        let unread = say!(
            "Some of its words are not in UTF-8, so a header may have been missed. If it was, save the file as UTF-8."
        );
        self.notes.push(Say::list(" ", vec![how, unread.only_if(text.contains('\u{fffd}'))]));
        Ok(())
    }

    /// Names the files that had nothing, where that explains why nothing was found.
    pub fn unrelated(&self) -> Say {
        say!("With no rates in them: {0}.", some_of(self.unrelated.clone())).only_if(!self.unrelated.is_empty())
    }
}
