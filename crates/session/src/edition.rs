//! An edition's file, and the one edition that the player keeps.
//!
//! The file is a script, as a sandboxed frame can load nothing else, but the app only ever parses it. Its first line
//! has all but the tables, so that a page which needs none of those need not wait for them.

use crate::{Session, storage};
use engine::edition::{self, Edition};
use engine::{Link, Say, say};
use serde::{Deserialize, Serialize};

pub const FILE_NAME: &str = "edition.js";
/// `src/platform/edition.js` knows it too.
pub const START: &str = "ladyLuckEdition(";
const FORMAT: u32 = 1;
pub const LONGEST_NAME: usize = 60;

#[derive(Serialize, Deserialize)]
struct Head {
    format: u32,
    #[serde(default)]
    name: String,
    #[serde(default)]
    made: u64,
    #[serde(default)]
    values: String,
}

/// With no `<`, so that it can stand in a page.
pub fn write(edition: &Edition, tables: &str) -> String {
    let head = Head { format: FORMAT, name: edition.name.clone(), made: edition.made, values: edition.values.query() };
    let [head, tables] = [serde_json::to_string(&head), serde_json::to_string(tables)].map(Result::unwrap_or_default);
    format!("{START}{head},\n{tables});\n").replace('<', "\\u003c")
}

pub fn damaged() -> Say {
    say!("the edition’s file is damaged or cut short. Its owner can publish it again.")
}

/// All but the tables, from a file or only its first line.
pub fn read_head(text: &str) -> Result<Edition, Say> {
    let json = text.lines().next().and_then(|line| line.strip_prefix(START)?.strip_suffix(','));
    let head: Head = json.and_then(|json| serde_json::from_str(json).ok()).ok_or_else(damaged)?;
    if head.format > FORMAT {
        return Err(say!("the edition’s file is in format {0}, which needs a later Lady Luck.", head.format as usize));
    } else if head.name.is_empty() || head.name.chars().count() > LONGEST_NAME {
        return Err(damaged());
    }
    Ok(Edition { name: head.name, made: head.made, values: Link::from_query(&head.values), ..Edition::default() })
}

pub fn read_tables(text: &str) -> Result<String, Say> {
    let json = text.split_once('\n').and_then(|(_, rest)| rest.trim_end().strip_suffix(");"));
    json.and_then(|json| serde_json::from_str(json).ok()).ok_or_else(damaged)
}

/// A file that cannot be read still makes the site an edition, so that no page answers with the stock tables.
pub fn of_site(first_line: &str) -> Edition {
    read_head(first_line).unwrap_or_else(|fault| Edition {
        name: FILE_NAME.to_owned(),
        fault: Some(fault),
        ..Edition::default()
    })
}

pub(crate) fn record(edition: &Edition, tables: &str) -> Link {
    let head = Link::default().with("name", &edition.name).with("made", &edition.made.to_string());
    head.with("values", &edition.values.query()).with("tables", tables)
}

impl Session {
    /// Tells the engine of the stored edition, if that has changed.
    pub(crate) fn notice_edition(&mut self) {
        let stored = storage::text(&self.mine, storage::EDITION).filter(|_| !self.framing.embedded);
        if stored == self.edition {
            return;
        }
        let record = stored.as_ref().and_then(|_| storage::load(&self.mine, storage::EDITION));
        edition::set_own(record.map(|record| Edition {
            name: record.text("name").to_owned(),
            made: record.text("made").parse().unwrap_or(0),
            values: Link::from_query(record.text("values")),
            tables: Ok(record.text("tables").to_owned()).into(),
            fault: None,
        }));
        self.edition = stored;
    }
}
