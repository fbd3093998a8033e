//! `statBonus.xml`, `EnchantItemGroups.xml` and `EnchantItemData.xml` of the L2J family, and L2Scripts' `enchant_items.xml`.

use super::contents::{Contents, FileError, MAX_LISTS, MAX_NAME, Origin, Reason};
use super::groups::{Binding, Group, Groups, ScrollData};
use crate::server::rows::{insert, number};
use crate::stats::bonus::{BaseStat, Entries, TableKind};
use odds::Pace;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

/// The files have four levels of tags.
const MOST_DEPTH: usize = 100;
/// Far more rows, bindings or scrolls than any server has.
const MOST_ENTRIES: usize = 2000;
/// L2Scripts' chances, with the items that each is for. Those after the first fall back on it.
const VARIATION_CHANCES: [(&str, &[&str]); 3] = [
    ("base_chance", &["weapon", "armor", "jewelry"]),
    ("magic_weapon_chance", &["mage_weapon"]),
    ("full_body_armor_chance", &["full_armor"]),
];

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found = attributes
        .with_checks(false)
        .take(20)
        .flatten()
        .find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(name));
    Some(found?.value.trim().chars().take(2 * MAX_NAME).collect())
}

fn whole<T: std::str::FromStr>(tag: &BytesStart, name: &str) -> Option<T> {
    attribute(tag, name)?.parse().ok()
}

/// `3-14` or `7`, less `offset`, with a chance.
fn row(levels: Option<String>, offset: usize, chance: Option<String>) -> Option<(usize, usize, f64)> {
    let levels = levels?;
    let (first, last) = levels.split_once(['-', '–']).unwrap_or((&levels, &levels));
    let [first, last] = [first, last].map(|level| level.trim().parse::<usize>().ok()?.checked_sub(offset));
    Some((first?, last?, number(&chance?)?)).filter(|(first, last, chance)| first <= last && *chance >= 0.0)
}

fn items_in(slot: &str, is_magic: Option<bool>) -> &'static [&'static str] {
    match (slot, is_magic) {
        ("rhand" | "lrhand", Some(true)) => &["mage_weapon"],
        ("rhand" | "lrhand", Some(false)) => &["weapon"],
        ("rhand" | "lrhand", None) => &["weapon", "mage_weapon"],
        ("chest", _) => &["armor"],
        ("fullarmor" | "onepiece", _) => &["full_armor"],
        ("neck", _) => &["jewelry"],
        _ => &[],
    }
}

/// What the tags around the present one have said.
struct Parser<'a> {
    found: &'a mut Contents,
    groups: &'a mut Groups,
    is_known: bool,
    /// A base stat's name, and its rows until one cannot be read.
    stat: Option<(String, Option<Entries>)>,
    /// The names of the groups whose rows are being read.
    filling: Vec<String>,
    scroll_group: u32,
    bound: String,
    highest: Option<usize>,
}

impl Parser<'_> {
    /// A later group of the same name wins.
    fn open_group(&mut self, name: String, origin: &Origin) {
        let groups = &mut self.groups.groups;
        groups.retain(|group| group.name != name);
        if groups.len() < 3 * MAX_LISTS {
            groups.push(Group { name: name.clone(), rows: Some(Vec::new()), origin: origin.clone() });
            self.filling.push(name);
        } else {
            self.found.skip(&name, Reason::TooMany);
        }
    }

    fn add_row(&mut self, place: usize, row: Option<(usize, usize, f64)>) {
        let name = self.filling.get(place);
        if let Some(group) = self.groups.groups.iter_mut().rfind(|group| Some(&group.name) == name) {
            group.rows.take_if(|rows| row.is_none() || rows.len() == MOST_ENTRIES);
            group.rows.iter_mut().for_each(|rows| rows.extend(row));
        }
    }

    fn bind(&mut self, items: &[&'static str], group: &str) {
        let (bindings, scroll_group) = (&mut self.groups.bindings, self.scroll_group);
        for &item in items {
            bindings.retain(|binding| {
                (binding.scroll_group, binding.item, binding.group.as_str()) != (scroll_group, item, group)
            });
            bindings.extend((bindings.len() < MOST_ENTRIES).then(|| Binding {
                scroll_group,
                item,
                group: group.to_owned(),
            }));
        }
    }

    fn add_scroll(&mut self, tag: &BytesStart, group: &str, highest: &str) {
        let Some(id) = whole(tag, "id").filter(|_| self.groups.scrolls.len() < MOST_ENTRIES) else { return };
        let (highest, bonus) =
            (whole(tag, highest).or(self.highest), attribute(tag, "bonusRate").and_then(|text| number(&text)));
        self.groups.scrolls.push(ScrollData {
            id,
            scroll_group: whole(tag, group).unwrap_or(0),
            highest,
            bonus: bonus.unwrap_or(0.0),
        });
    }

    fn open(&mut self, name: &str, parent: &str, tag: &BytesStart, origin: &Origin) {
        match (parent.to_lowercase().as_str(), name.to_lowercase().as_str()) {
            (_, "stat") if attribute(tag, "bonus").is_some() => {
                let (_, rows) = self.stat.get_or_insert_with(|| (parent.to_owned(), Some(Entries::new())));
                *rows = rows.take().and_then(|rows| with_bonus(rows, tag));
            }
            (_, "enchantrategroup") => {
                self.filling.clear();
                self.open_group(attribute(tag, "name").unwrap_or_default(), origin);
            }
            ("enchantrategroup", "current") => {
                self.add_row(0, row(attribute(tag, "enchant"), 0, attribute(tag, "chance")))
            }
            (_, "enchantscrollgroup") => self.scroll_group = whole(tag, "id").unwrap_or(0),
            ("enchantscrollgroup", "enchantrate") => self.bound = attribute(tag, "group").unwrap_or_default(),
            ("enchantrate", "item") => {
                let is_magic = attribute(tag, "magicWeapon").map(|text| text.eq_ignore_ascii_case("true"));
                let slot = attribute(tag, "slot").unwrap_or_default().to_lowercase();
                // Any other slot is a part of armor or of jewellery, which has its list already.
                let items = items_in(&slot, is_magic);
                self.bind(items, &self.bound.clone());
            }
            ("list", "enchant") if attribute(tag, "id").is_some() => {
                self.add_scroll(tag, "scrollGroupId", "maxEnchant")
            }
            (_, "variation") => {
                self.filling.clear();
                self.scroll_group = whole(tag, "id").unwrap_or(0);
                for (chance, items) in VARIATION_CHANCES {
                    let name = format!("variation {} {chance}", self.scroll_group);
                    self.bind(items, &name);
                    self.open_group(name, origin);
                }
            }
            ("variation", "enchant") => {
                let chances = VARIATION_CHANCES.map(|(name, _)| attribute(tag, name));
                for (place, chance) in chances.iter().enumerate() {
                    self.add_row(place, row(attribute(tag, "level"), 1, chance.clone().or(chances[0].clone())));
                }
                // In a file with no scrolls, the first variation that has a weapon's or an armor's own chance is theirs.
                let (scroll_group, kinds) =
                    (std::mem::take(&mut self.scroll_group), [&["weapon"][..], &["armor", "jewelry"]]);
                for (place, items) in (1..).zip(kinds).filter(|(place, _)| chances[*place].is_some()) {
                    if self.groups.bindings.iter().all(|binding| (binding.scroll_group, binding.item) != (0, items[0]))
                    {
                        let names = [0, place].map(|place| self.filling.get(place).cloned().unwrap_or_default());
                        self.bind(items, &names[0]);
                        self.bind(VARIATION_CHANCES[place].1, &names[1]);
                    }
                }
                self.scroll_group = scroll_group;
            }
            (_, "default") if attribute(tag, "max_enchant").is_some() => self.highest = whole(tag, "max_enchant"),
            (_, "enchant_scroll") => self.add_scroll(tag, "variation", "max_enchant"),
            _ => return,
        }
        self.is_known = true;
    }

    fn close(&mut self, name: &str) {
        let Some((name, rows)) = self.stat.take_if(|(open, _)| open == name) else { return };
        let found = &mut self.found;
        match (BaseStat::from_key(&name.to_lowercase()), rows.filter(|rows| !rows.is_empty())) {
            _ if name.eq_ignore_ascii_case("luc") => found.skip(&name, Reason::NotAMultiplier),
            (None, _) => found.skip(&name, Reason::NotModelled),
            (_, None) => found.skip(&name, Reason::Unreadable),
            (Some(stat), Some(rows)) => found.set_table(TableKind::Stat(stat), rows),
        }
    }
}

pub async fn read(
    file: &str,
    text: &str,
    found: &mut Contents,
    groups: &mut Groups,
    pace: &Pace,
) -> Result<(), FileError> {
    let mut reader = Reader::from_str(text);
    let line_at = |at: u64| 1 + text.bytes().take(at as usize).filter(|&byte| byte == b'\n').count();
    let (stat, filling, bound, highest) = Default::default();
    let mut parser = Parser { found, groups, is_known: false, stat, filling, scroll_group: 0, bound, highest };
    let (mut parents, mut origin) = (Vec::<String>::new(), Origin { file: file.to_owned(), line: 1 });
    loop {
        let before = reader.buffer_position();
        let event = reader.read_event().map_err(|_| FileError::Xml(line_at(reader.error_position())))?;
        let passed = text.as_bytes().get(before as usize..reader.buffer_position() as usize).unwrap_or_default();
        pace.spend(4000 + 5 * passed.len()).await;
        match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                let name: String = tag.local_name().as_ref().chars().take(MAX_NAME).collect();
                parser.open(&name, parents.last().map_or("", String::as_str), tag, &origin);
                parents.extend(matches!(event, Event::Start(_)).then_some(name));
            }
            Event::End(_) => parser.close(&parents.pop().unwrap_or_default()),
            Event::Eof if !parents.is_empty() => return Err(FileError::Xml(origin.line)),
            Event::Eof => return if parser.is_known { Ok(()) } else { Err(FileError::OtherXml) },
            _ => {}
        }
        origin.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        if parents.len() > MOST_DEPTH {
            return Err(FileError::OtherXml);
        }
    }
}

/// Only the values that a base stat can have are kept, or the link would be twice as long.
fn with_bonus(mut rows: Entries, tag: &BytesStart) -> Option<Entries> {
    let (value, multiplier) = (number(&attribute(tag, "value")?)?, number(&attribute(tag, "bonus")?)?);
    if (f64::from(BaseStat::RANGE.0)..=f64::from(BaseStat::RANGE.1)).contains(&value) {
        insert(&mut rows, TableKind::Stat(BaseStat::Str), value, (multiplier - 1.0) * 100.0).ok()?;
    }
    Some(rows)
}
