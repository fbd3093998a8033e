//! Walks a server's XML file. Each family's tags are read in a file of their own.

mod l2j;
mod l2jorg;
mod l2scripts;
mod scrolls;
mod stat_bonus;

use super::contents::{Entry, Fate, FileError, MAX_LISTS, MAX_NAME, Origin};
use super::groups::{Binding, Group, Row, ScrollData};
use super::reading::ServerFile;
use crate::server::rows::number;
use crate::stats::bonus::Entries;
use odds::Pace;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

/// The files have four levels of tags.
const MOST_DEPTH: usize = 100;
/// Far more rows, bindings or scrolls than any server has.
const MOST_ENTRIES: usize = 2000;
/// Enough for a list of a hundred chances.
const MOST_ATTRIBUTE: usize = 1000;

struct Tag<'a> {
    /// Both in lower case.
    name: &'a str,
    parent: &'a str,
    start: &'a BytesStart<'a>,
}

impl Tag<'_> {
    fn text(&self, name: &str) -> Option<String> {
        let mut attributes = self.start.attributes();
        let mut attributes = attributes.with_checks(false).take(20).flatten();
        let found = attributes.find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(name))?;
        Some(found.value.trim().chars().take(MOST_ATTRIBUTE).collect())
    }

    fn whole<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    fn number(&self, name: &str) -> Option<f64> {
        number(&self.text(name)?)
    }

    fn flag(&self, name: &str) -> Option<bool> {
        self.text(name).map(|text| text.eq_ignore_ascii_case("true"))
    }

    /// Levels such as `3-14` or `7`, less `offset`, with a chance.
    fn row(&self, levels: &str, offset: usize, chance: Option<f64>) -> Option<Row> {
        let levels = self.text(levels)?;
        let (first, last) = levels.split_once(['-', '–']).unwrap_or((&levels, &levels));
        let [first, last] = [first, last].map(|level| level.trim().parse::<usize>().ok()?.checked_sub(offset));
        Some((first?, last?, chance?)).filter(|(first, last, chance)| first <= last && *chance >= 0.0)
    }
}

/// What the tags around the present one have said.
#[derive(Default)]
struct Parser {
    file: ServerFile,
    origin: Origin,
    /// A base stat's name, and its rows until one cannot be read.
    stat: Option<(String, Option<Entries>)>,
    /// The names of the groups whose rows are being read.
    filling: Vec<String>,
    scroll_group: u32,
    /// The group that items are being bound to, and whether those are magic weapons.
    bound: (String, Option<bool>),
    /// For a scroll that names none.
    highest: Option<usize>,
}

impl Parser {
    /// Gives whether any family has such a tag.
    fn open(&mut self, tag: &Tag) -> bool {
        self.stat_bonus(tag) || self.l2j(tag) || self.l2scripts(tag) || self.l2jorg(tag) || self.scroll(tag)
    }

    fn skip(&mut self, name: &str, value: &str, fate: Fate) {
        if self.file.skipped.len() < MAX_LISTS {
            self.file.skipped.push(Entry::new(name, value, &self.origin, fate));
        }
    }

    /// A later group of the same name wins.
    fn open_group(&mut self, name: String) {
        let groups = &mut self.file.groups.groups;
        groups.retain(|group| group.name != name);
        if groups.len() < 3 * MAX_LISTS {
            groups.push(Group { name: name.clone(), rows: Some(Vec::new()), origin: self.origin.clone() });
            self.filling.push(name);
        } else {
            self.skip(&name, "", Fate::TooMany);
        }
    }

    /// To the group at that place among those being filled. A row that could not be read spoils the group.
    fn add_row(&mut self, place: usize, row: Option<Row>) {
        let name = self.filling.get(place);
        let Some(group) = self.file.groups.groups.iter_mut().rfind(|group| Some(&group.name) == name) else { return };
        match (&mut group.rows, row) {
            (Some(rows), Some(row)) if rows.len() < MOST_ENTRIES => rows.push(row),
            _ => group.rows = None,
        }
    }

    /// Keeps the levels past the last row from taking its chance.
    fn end_rows(&mut self, place: usize) {
        self.add_row(place, Some((0, usize::MAX, 0.0)));
    }

    fn bind(&mut self, scroll_group: u32, items: &[&'static str], group: &str) {
        let bindings = &mut self.file.groups.bindings;
        for &item in items {
            let binding = Binding { scroll_group, item, group: group.to_owned() };
            bindings.retain(|earlier| *earlier != binding);
            if bindings.len() < MOST_ENTRIES {
                bindings.push(binding);
            }
        }
    }

    /// Any other slot is a part of armor or of jewellery, which has its list already.
    fn bind_slot(&mut self, slot: &str, is_magic: Option<bool>) {
        let items: &[&str] = match (slot.to_lowercase().as_str(), is_magic) {
            ("rhand" | "lrhand" | "right_hand" | "two_hand", Some(true)) => &["mage_weapon"],
            ("rhand" | "lrhand" | "right_hand" | "two_hand", Some(false)) => &["weapon"],
            ("rhand" | "lrhand" | "right_hand" | "two_hand", None) => &["weapon", "mage_weapon"],
            ("chest", _) => &["armor"],
            ("fullarmor" | "onepiece" | "full_armor", _) => &["full_armor"],
            ("neck", _) => &["jewelry"],
            _ => &[],
        };
        self.bind(self.scroll_group, items, &self.bound.0.clone());
    }

    /// `group` and `highest` are the family's names for those attributes.
    fn add_scroll(&mut self, tag: &Tag, group: &str, highest: &str) {
        let Some(id) = tag.whole("id").filter(|_| self.file.scrolls.len() < MOST_ENTRIES) else { return };
        self.file.scrolls.push(ScrollData {
            id,
            scroll_group: tag.whole(group).unwrap_or(0),
            highest: tag.whole(highest).or(self.highest),
            bonus: tag.number("bonusRate").unwrap_or(0.0),
            floor: tag.whole("reset_lvl"),
        });
    }
}

pub async fn read(text: &str, file: &mut ServerFile, pace: &Pace) -> Result<(), FileError> {
    let mut reader = Reader::from_str(text);
    let line_at = |at: u64| 1 + text.bytes().take(at as usize).filter(|&byte| byte == b'\n').count();
    let origin = Origin { file: file.path.clone(), line: 1 };
    let mut parser = Parser { file: std::mem::take(file), origin, ..Parser::default() };
    let (mut parents, mut is_known) = (Vec::<String>::new(), false);
    loop {
        let before = reader.buffer_position();
        let event = reader.read_event().map_err(|_| FileError::Xml(line_at(reader.error_position())))?;
        let passed = text.as_bytes().get(before as usize..reader.buffer_position() as usize).unwrap_or_default();
        pace.spend(1000 + 5 * passed.len()).await;
        let parent = parents.last().map_or("", String::as_str);
        match &event {
            Event::Start(start) | Event::Empty(start) => {
                let name = start.local_name();
                let name = name.as_ref()[..name.as_ref().floor_char_boundary(MAX_NAME)].to_ascii_lowercase();
                is_known |= parser.open(&Tag { name: &name, parent, start });
                if matches!(event, Event::Start(_)) {
                    parents.push(name);
                }
            }
            Event::Text(slots) if parent == "slots" => parser.l2jorg_slots(slots),
            Event::End(_) => match parents.pop().unwrap_or_default().as_str() {
                "chance-group" => parser.end_rows(0),
                name => parser.close_stat(name),
            },
            Event::Eof if !parents.is_empty() => return Err(FileError::Xml(parser.origin.line)),
            Event::Eof if !is_known => return Err(FileError::OtherXml),
            Event::Eof => break,
            _ => {}
        }
        parser.origin.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        if parents.len() > MOST_DEPTH {
            return Err(FileError::OtherXml);
        }
    }
    *file = parser.file;
    Ok(())
}
