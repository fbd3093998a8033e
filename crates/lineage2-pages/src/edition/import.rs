//! The part of a server's folder that is its datapack, and an edition's own file.

use super::{EDITION, UNPUBLISHED};
use crate::server::files::load::Listed;
use crate::server::files::summary::some_of;
use crate::server::{self, Server};
use engine::edition::Edition;
use engine::{Inputs, Say, row, say};
use lineage2::server::datapack::{Datapack, DatapackError, Held};
use lineage2::server::tables::MAX_FILE_BYTES;
use odds::Pace;
use std::collections::BTreeSet;

/// A stock datapack has 200 of 25 MB.
const MOST_FILES: usize = 2000;
const MOST_BYTES: u64 = 100 * 1024 * 1024;
/// Browsers store about 5 million characters for a site.
const MOST_WRITTEN: usize = 2_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    MonstersOrItems,
    /// It may have rates.
    Settings,
    /// Something of the datapack's that we do not read.
    Other,
}

pub fn role(path: &str) -> Role {
    let path = format!("/{}", path.to_lowercase());
    let (folders, name) = path.split_at(path.rfind('/').unwrap_or(0) + 1);
    let is_numbered = name
        .strip_suffix(".xml")
        .and_then(|stem| stem.split_once('-'))
        .is_some_and(|(first, last)| first.parse::<u32>().is_ok() && last.parse::<u32>().is_ok());
    let is_in = |folder: &str| folders.contains(&format!("/{folder}/"));
    if name.ends_with(".sql") || is_in("__macosx") {
        Role::Other
    } else if name.ends_with(".xml")
        && (is_in("npcs") || is_in("npc") || is_in("items") || (is_numbered && folders == "/"))
    {
        Role::MonstersOrItems
    } else if is_in("data") && !is_in("config") && !["enchant", "statbonus"].iter().any(|word| name.contains(word)) {
        Role::Other
    } else {
        Role::Settings
    }
}

/// What the monsters' and items' files came to.
#[derive(Default)]
pub struct Unpacked {
    datapack: Datapack,
    other_form: Vec<Say>,
    /// Kinds of file that were not opened.
    unread: Vec<Say>,
}

impl Unpacked {
    /// The places of the files to open, with those under `custom` last, as they override the rest.
    pub fn choose(&mut self, files: &[Listed]) -> Result<Vec<usize>, Say> {
        let with_role = |wanted| (0..files.len()).filter(move |&place| role(&files[place].path) == wanted);
        let chosen: Vec<usize> = with_role(Role::MonstersOrItems).collect();
        if let Some(large) = chosen.iter().map(|&place| &files[place]).find(|file| file.size > MAX_FILE_BYTES as u64) {
            return Err(refused(&large.path, say!("The file is too large: the limit is 20 MB.")));
        } else if chosen.len() > MOST_FILES || chosen.iter().map(|&place| files[place].size).sum::<u64>() > MOST_BYTES {
            return Err(say!("That is too much: the limit is 2,000 files of monsters and items, and 100 MB."));
        }
        let others: BTreeSet<String> = with_role(Role::Other).map(|place| files[place].path.to_lowercase()).collect();
        let any = |words: &[&str]| others.iter().any(|path| words.iter().any(|word| path.contains(word)));
        self.unread = row![
            say!("shops and exchanges").only_if(any(&["buylist", "multisell"])),
            say!("recipes").only_if(any(&["recipe"])),
            say!("spawns").only_if(any(&["spawn"])),
            say!("skills").only_if(any(&["skills/"])),
            say!("SQL files").only_if(any(&[".sql"]))
        ];
        Ok(odds::sorted_by_key(chosen, |&place| {
            (files[place].path.to_lowercase().contains("custom/"), files[place].path.clone())
        }))
    }

    pub async fn add(&mut self, path: &str, text: &str, pace: &Pace) -> Result<(), Say> {
        let held = self.datapack.add(text, pace).await.map_err(|error| refused(path, cause(error)))?;
        if held == Held::OtherForm {
            self.other_form.push(Say::Plain(path.to_owned()));
        }
        Ok(())
    }

    /// With its tables. Nothing unless a monster drops something.
    pub fn edition(&self, made: u64) -> Result<Option<(Edition, String)>, Say> {
        let tables = self.datapack.write();
        if tables.len() > MOST_WRITTEN {
            return Err(say!("The drops are too many to keep in a browser: the limit is about 150,000."));
        }
        let edition = Edition { name: format!("{UNPUBLISHED}{made}"), made, ..Edition::default() };
        Ok((self.rows() > 0).then_some((edition, tables)))
    }

    fn rows(&self) -> usize {
        self.datapack.monsters.values().map(|npc| npc.loot.len()).sum()
    }

    pub fn notes(&self) -> Vec<Say> {
        let monsters = self.datapack.monsters.len();
        let read = say!("Read: {0} {0|monster|monsters}, with {1} {1|drop|drops}.", monsters, self.rows());
        let differences = say!("See what differs from our tables").linked(super::differences_page::ROUTE);
        let (other_form, unread) = (some_of(self.other_form.clone()), Say::list(", ", self.unread.clone()));
        let notes = row![
            Say::list(" ", row![read, differences]).only_if(self.rows() > 0),
            say!("Not read, as their drops are in neither aCis’s form nor Mobius’s: {0}.", other_form)
                .only_if(!other_form.is_nothing()),
            say!("Not read, so ours count: {0}.", unread).only_if(!unread.is_nothing())
        ];
        notes.into_iter().filter(|note| !note.is_nothing()).collect()
    }
}

fn refused(path: &str, cause: Say) -> Say {
    Say::list(" ", row![say!("{0} was not read: {1}", path, cause), say!("Nothing was changed.")])
}

fn cause(error: DatapackError) -> Say {
    match error {
        DatapackError::Broken(line) => say!("the XML is broken or cut short at line {0}.", line),
        DatapackError::BadNumber(line, name) => {
            say!("at line {0}, “{1}” is not a number from 0 to a billion.", line, name)
        }
        DatapackError::TooDeep(line) => say!("at line {0}, its tags are nested more than 30 deep.", line),
        DatapackError::Entities(line) => say!("at line {0}, it declares entities, which are not read.", line),
        DatapackError::TooMany(line) => {
            say!("at line {0}, it passes 20,000 monsters, 100,000 items, or 1,000 drops of one monster.", line)
        }
    }
}

/// An edition with its tables, from its file.
pub fn read_file(text: &str) -> Result<(Edition, String), Say> {
    let refused = |cause| refused(session::edition::FILE_NAME, cause);
    let edition = session::edition::read_head(text).map_err(refused)?;
    let tables = session::edition::read_tables(text).map_err(refused)?;
    if tables.len() > MOST_WRITTEN || Datapack::read(&tables).is_err() {
        return Err(refused(session::edition::damaged()));
    }
    Ok((edition, tables))
}

/// Makes the server just what an edition says, but for the player's prices.
pub fn adopt(edition: &Edition, inputs: &mut Inputs) -> Say {
    let prices = inputs.thing::<Server>().item_prices.clone();
    let groups = server::THING.parts.iter().flat_map(|part| part.groups);
    let outcome = inputs.read(groups, &edition.record());
    inputs.thing_mut::<Server>().item_prices.extend(prices);
    outcome.err().unwrap_or(say!("Your server is now “{0}”.", inputs.described(&EDITION)))
}
