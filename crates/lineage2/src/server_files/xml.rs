//! `statBonus.xml` and `EnchantItemGroups.xml` of the L2J family.

use super::{Contents, FileError, Format, List, MAX_LISTS, MAX_NAME, Reason};
use crate::bonus::{BaseStat, Entries, TableKind};
use crate::enchant::Scroll;
use crate::ladder::{LEAST_RATE, MAX_STEPS};
use crate::server::{insert, number};
use odds::Pace;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

/// The groups that every such server has, as the presets name their items.
const USUAL_GROUPS: [(&str, &str); 6] = [
    ("fighter_weapon", "weapon"),
    ("mage_weapon", "mage_weapon"),
    ("accessories", "jewelry"),
    ("d_c_b_a_accessories", "jewelry"),
    ("jewel", "jewelry"),
    ("rare_accessories", "rare_accessory"),
];
/// The files have three levels of tags.
const MOST_DEPTH: usize = 100;

/// The element whose rows are being read. Its rows are `None` after one that cannot be read.
enum Open {
    Stat(String, Option<Entries>),
    Group(String, Option<Vec<Option<f64>>>),
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).take(20).flatten().find(|own| own.key.as_ref().eq_ignore_ascii_case(name));
    Some(found?.value.trim().chars().take(2 * MAX_NAME).collect())
}

pub async fn read(text: &str, pace: &Pace) -> Result<Contents, FileError> {
    let mut reader = Reader::from_str(text);
    let broken = |at: u64| FileError::Xml(1 + text.bytes().take(at as usize).filter(|&byte| byte == b'\n').count());
    let mut contents = Contents::new(Format::StatBonus);
    let (mut parents, mut open): (Vec<String>, Option<(usize, Open)>) = (Vec::new(), None);
    loop {
        let before = reader.buffer_position();
        let event = reader.read_event().map_err(|_| broken(reader.error_position()))?;
        pace.spend(2000 + 5 * (reader.buffer_position() - before) as usize).await;
        match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                let name: String = tag.local_name().as_ref().chars().take(MAX_NAME).collect();
                if name.eq_ignore_ascii_case("enchantRateGroup") && matches!(event, Event::Start(_)) {
                    open = Some((
                        parents.len(),
                        Open::Group(attribute(tag, "name").unwrap_or_default(), Some(Vec::new())),
                    ));
                } else if name.eq_ignore_ascii_case("stat") && attribute(tag, "bonus").is_some() && open.is_none() {
                    open =
                        parents.last().map(|stat| (parents.len() - 1, Open::Stat(stat.clone(), Some(Entries::new()))));
                }
                if let Some((_, open)) = &mut open {
                    open.add(&name, tag);
                }
                parents.extend(matches!(event, Event::Start(_)).then_some(name));
            }
            Event::End(_) => {
                parents.pop();
                if let Some((_, closed)) = open.take_if(|(depth, _)| *depth == parents.len()) {
                    closed.close(&mut contents);
                }
            }
            Event::Eof if !parents.is_empty() => return Err(broken(before)),
            Event::Eof if contents.is_empty() && contents.skipped.is_empty() => return Err(FileError::OtherXml),
            Event::Eof => return Ok(contents),
            _ => {}
        }
        if parents.len() > MOST_DEPTH {
            return Err(FileError::OtherXml);
        }
    }
}

impl Open {
    fn add(&mut self, name: &str, tag: &BytesStart) {
        match self {
            Self::Stat(_, rows) if name.eq_ignore_ascii_case("stat") => {
                *rows = rows.take().and_then(|rows| with_bonus(rows, tag))
            }
            Self::Group(_, rows) if name.eq_ignore_ascii_case("current") => {
                *rows = rows.take().and_then(|rows| with_chance(rows, tag))
            }
            _ => {}
        }
    }

    fn close(self, contents: &mut Contents) {
        match self {
            Self::Stat(name, _) if name.eq_ignore_ascii_case("luc") => contents.skip(&name, Reason::NotAMultiplier),
            Self::Stat(name, rows) => {
                match (BaseStat::from_key(&name.to_lowercase()), rows.filter(|rows| !rows.is_empty())) {
                    (None, _) => contents.skip(&name, Reason::NotModelled),
                    (_, None) => contents.skip(&name, Reason::Unreadable),
                    (Some(stat), Some(rows)) => {
                        contents.tables.0.retain(|(kind, _)| *kind != TableKind::Stat(stat));
                        contents.tables.0.push((TableKind::Stat(stat), rows));
                    }
                }
            }
            Self::Group(name, rows) => {
                contents.format = Format::ItemGroups;
                if rows
                    .as_ref()
                    .is_some_and(|rows| rows.first().is_none_or(|first| first.is_none_or(|rate| rate < LEAST_RATE)))
                {
                    return contents.skip(&name, Reason::NoFirstStep);
                }
                // A chance of 0, or a step with none, ends the list.
                let percents: Vec<f64> =
                    rows.into_iter().flatten().map_while(|rate| rate.filter(|&rate| rate >= LEAST_RATE)).collect();
                match item_key(&name, &contents.lists).filter(|_| !percents.is_empty()) {
                    None => contents.skip(&name, Reason::Unreadable),
                    Some(_) if contents.lists.len() == MAX_LISTS => contents.skip(&name, Reason::TooMany),
                    Some(item) => contents.lists.push(List { item, scroll: Scroll::Normal, percents }),
                }
            }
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

/// As on the server, the first row that covers a level counts.
fn with_chance(mut rows: Vec<Option<f64>>, tag: &BytesStart) -> Option<Vec<Option<f64>>> {
    let levels = attribute(tag, "enchant")?;
    let (first, last) = levels.split_once(['-', '–']).unwrap_or((&levels, &levels));
    let (first, last): (usize, usize) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
    let chance = number(&attribute(tag, "chance")?).filter(|&chance| chance >= 0.0 && first <= last)?;
    rows.resize(MAX_STEPS, None);
    rows.iter_mut().take(last.saturating_add(1)).skip(first).for_each(|row| _ = row.get_or_insert(chance.min(100.0)));
    Some(rows)
}

/// A name for a link that no earlier list has.
fn item_key(group: &str, earlier: &[List]) -> Option<String> {
    let plain = |c: char| if c.is_alphanumeric() { c } else { '_' };
    let full: String = group.to_lowercase().chars().map(plain).take(MAX_NAME).collect();
    let short = full.strip_suffix("_group").unwrap_or(&full);
    let usual = USUAL_GROUPS.iter().find(|(own, _)| *own == short).map_or(short, |(_, item)| item);
    let is_free = |key: &&str| !key.is_empty() && earlier.iter().all(|list| list.item != *key);
    [usual, short, &full].into_iter().find(is_free).map(str::to_owned)
}
