//! Reads files of any known format, and joins what they say.

use super::contents::{Answer, Contents, FileError};
use super::{groups, properties, xml};
use crate::server::tables::read_sections;
use odds::Pace;

/// Files as they were read, before one is joined with another.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    found: Contents,
    settings: Vec<properties::Setting>,
    groups: groups::Groups,
}

impl Reading {
    /// Adds a file. Gives false for text of no known format, which may yet be a spreadsheet. One that is refused adds nothing.
    pub async fn add(&mut self, file: &str, text: &str, pace: &Pace) -> Result<bool, FileError> {
        let text = text.trim_start_matches('\u{feff}');
        if text.trim_start().starts_with('<') {
            let mut with = self.clone();
            xml::read(file, text, &mut with.found, &mut with.groups, pace).await?;
            *self = with;
            return Ok(true);
        }
        let tables = read_sections(text, pace).await.map_err(FileError::Table)?;
        if !tables.0.is_empty() {
            tables.0.into_iter().for_each(|(kind, entries)| self.found.set_table(kind, entries));
            return Ok(true);
        }
        Ok(properties::read(file, text, &mut self.settings, pace).await)
    }

    /// Whether it only says which scroll has which group, and so completes files that were read before.
    pub fn has_only_scrolls(&self) -> bool {
        self.groups.has_only_scrolls() && self.settings.is_empty()
    }

    pub fn take_scrolls_of(&mut self, other: Self) {
        self.groups.scrolls = other.groups.scrolls;
    }

    /// A server that has rates in XML does not use those in its properties.
    pub fn contents(&self, answers: &[Answer]) -> Contents {
        let mut contents = self.found.clone();
        self.groups.list(answers, &mut contents);
        properties::list(&self.settings, answers, &mut contents);
        contents
    }
}
