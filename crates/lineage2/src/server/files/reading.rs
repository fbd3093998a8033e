//! Reads files of any known format, and joins what they say.

use super::contents::{Answer, Contents, Entry, Fate, FileError, Needed};
use super::groups::{Groups, RateGroups, ScrollData};
use super::properties::{self, Setting};
use super::settings::InForce;
use super::{copies, ladders, multipliers, xml};
use crate::items::drops::RateRule;
use crate::server::tables::read_sections;
use crate::stats::bonus::{TableKind, Tables};
use odds::Pace;

/// In all files together: ten times what the largest server has.
const MOST_SETTINGS: usize = 5000;

/// What one file holds.
#[derive(Clone, Debug, Default)]
pub struct ServerFile {
    pub path: String,
    pub tables: Tables,
    pub settings: Vec<Setting>,
    pub groups: RateGroups,
    pub scrolls: Vec<ScrollData>,
    pub skipped: Vec<Entry>,
}

impl ServerFile {
    /// Whether it is a second version of `other`, which the server opens instead.
    fn is_copy_of(&self, other: &Self) -> bool {
        let is_shared = |setting: &Setting| other.settings.iter().any(|own| own.key.eq_ignore_ascii_case(&setting.key));
        copies::are_namesakes(&self.path, &other.path)
            && copies::is_opened_before(&other.path, &self.path)
            && (self.settings.is_empty() || self.settings.iter().any(is_shared))
    }
}

/// Files as they were read, before one is joined with another.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// By path, so that the order in which they came changes nothing.
    files: Vec<ServerFile>,
}

impl Reading {
    /// Adds a file. Gives false for text of no known format, which may yet be a spreadsheet. One that is refused adds nothing.
    pub async fn add(&mut self, path: &str, text: &str, pace: &Pace) -> Result<bool, FileError> {
        let text = text.trim_start_matches('\u{feff}');
        let mut file = ServerFile { path: self.unique(path), ..ServerFile::default() };
        if text.trim_start().starts_with('<') {
            xml::read(text, &mut file, pace).await?;
        } else {
            file.tables = read_sections(text, pace).await.map_err(FileError::Table)?;
            if file.tables.0.is_empty() {
                let room = MOST_SETTINGS - self.files.iter().map(|file| file.settings.len()).sum::<usize>();
                file.settings = properties::read(&file.path, text, room, pace).await;
                if file.settings.len() > room {
                    return Err(FileError::TooManyKeys);
                } else if file.settings.is_empty() {
                    return Ok(false);
                }
            }
        }
        self.insert(file);
        Ok(true)
    }

    /// A table from a spreadsheet that came with the files.
    pub fn add_tables(&mut self, path: &str, tables: Tables) {
        self.insert(ServerFile { path: self.unique(path), tables, ..ServerFile::default() });
    }

    /// Files from two folders may arrive under one name.
    fn unique(&self, path: &str) -> String {
        let mut path = path.to_owned();
        while self.files.iter().any(|file| file.path == path) {
            path.push('′');
        }
        path
    }

    fn insert(&mut self, file: ServerFile) {
        self.files.insert(self.files.partition_point(|other| other.path < file.path), file);
    }

    /// Whether it only says which scroll has which rates, and so completes files that were read before.
    pub fn has_only_scrolls(&self) -> bool {
        let has_only_scrolls = |file: &ServerFile| !file.scrolls.is_empty() && file.groups.groups.is_empty();
        !self.files.is_empty() && self.files.iter().all(has_only_scrolls)
    }

    /// With more files. What those say of scrolls replaces what these do.
    pub fn completed_by(mut self, more: Self) -> Self {
        if more.files.iter().any(|file| !file.scrolls.is_empty()) {
            self.files.iter_mut().for_each(|file| file.scrolls.clear());
        }
        for file in more.files {
            self.files.retain(|earlier| earlier.path != file.path);
            self.insert(file);
        }
        self
    }

    /// A server that has rates in XML does not use those in its properties.
    pub fn contents(&self, answers: &[Answer]) -> Contents {
        let mut contents = Contents::default();
        let files = self.without_copies(&mut contents);
        contents.entries = files.iter().flat_map(|file| file.skipped.clone()).collect();
        for kind in TableKind::ALL {
            if let Some(entries) = agreed(&files, |file| file.tables.entries(kind), answers, &mut contents) {
                contents.tables.0.push((kind, entries.clone()));
            }
        }
        let rates =
            agreed(&files, |file| Some(&file.groups).filter(|all| !all.groups.is_empty()), answers, &mut contents);
        let scrolls =
            agreed(&files, |file| Some(&file.scrolls[..]).filter(|all| !all.is_empty()), answers, &mut contents);
        let no_rates = RateGroups::default();
        let groups = Groups { rates: rates.unwrap_or(&no_rates), scrolls: scrolls.unwrap_or_default(), answers };
        groups.add_lists(&mut contents);

        let settings: Vec<&Setting> = files.iter().flat_map(|file| &file.settings).collect();
        let in_force = InForce::new(&settings, answers, &mut contents);
        ladders::read(&in_force, &mut contents);
        multipliers::read(&in_force, &mut contents);
        groups.limit_other_lists(&mut contents);
        contents.needed = needed(&contents, &groups);
        contents.entries = odds::sorted_by(contents.entries, |one, other| one.origin.cmp(&other.origin));
        contents
    }

    fn without_copies(&self, contents: &mut Contents) -> Vec<&ServerFile> {
        let mut opened = Vec::new();
        for file in &self.files {
            match self.files.iter().find(|other| file.is_copy_of(other)) {
                Some(original) => contents.pass_over(&file.path, &original.path),
                None => opened.push(file),
            }
        }
        opened
    }
}

/// What the files say of one matter: the same in all that speak of it, or else as the one that counts has it.
fn agreed<'a, T: PartialEq + ?Sized>(
    files: &[&'a ServerFile],
    of: impl Fn(&'a ServerFile) -> Option<&'a T>,
    answers: &[Answer],
    contents: &mut Contents,
) -> Option<&'a T> {
    let (paths, versions): (Vec<&str>, Vec<&T>) =
        files.iter().filter_map(|&file| Some((file.path.as_str(), of(file)?))).unzip();
    if versions.iter().all(|version| *version == versions[0]) {
        return versions.first().copied();
    }
    copies::choose(&paths, answers, contents).map(|place| versions[place])
}

fn needed(contents: &Contents, groups: &Groups) -> Vec<Needed> {
    let rule = contents.multipliers.rule.as_ref().map(|(rule, _)| *rule);
    let ladders: &[&str] = match rule {
        _ if !groups.scrolls.is_empty() => &["EnchantItemGroups.xml", "other.properties"],
        Some(RateRule::Capped) => &["data/EnchantItemGroups.xml", "data/enchantment.xml"],
        Some(RateRule::Rolls) => &["players.properties", "data/xml/enchants.xml"],
        Some(RateRule::Overflow) => &["data/enchant_items.xml", "enchant.properties", "other.properties"],
        None => &[],
    };
    let lacks_ladders = contents.lists.is_empty() && contents.doubts.is_empty() && !ladders.is_empty();
    let lacks_scrolls = groups.rates.needs_scrolls && groups.scrolls.is_empty();
    let is_disputed = contents.entries.iter().any(|entry| entry.fate == Fate::Disputed);
    let lacks_multipliers = !contents.lists.is_empty() && contents.multipliers.is_empty() && !is_disputed;
    let needed = [
        lacks_ladders.then_some(Needed::Ladders(ladders)),
        lacks_scrolls.then_some(Needed::Scrolls),
        lacks_multipliers.then_some(Needed::Multipliers),
    ];
    needed.into_iter().flatten().collect()
}
