//! Monsters' and items' files, as aCis and Mobius have them.

use super::{Datapack, LONGEST_NAME, Npc};
use crate::catalogue::{ItemId, MonsterId};
use crate::items::world::{ADENA, ANCIENT_ADENA, Loot};
use odds::Pace;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use std::ops::RangeInclusive;

/// The files have six levels of tags.
const MOST_DEPTH: usize = 30;
/// Each is several times what a stock datapack has.
const MOST_MONSTERS: usize = 20_000;
const MOST_ITEMS: usize = 100_000;
const MOST_ROWS_EACH: usize = 1000;
/// The game's own monsters and raid bosses.
const STOCK_IDS: RangeInclusive<i32> = 20_000..=29_999;
/// Each with what it is worth in ancient adena.
const SEAL_STONES: [(ItemId, f64); 4] =
    [(ANCIENT_ADENA, 1.0), (ItemId(6360), 3.0), (ItemId(6361), 5.0), (ItemId(6362), 10.0)];
/// They are used on the spot.
const HERBS: [RangeInclusive<i32>; 2] = [8154..=8157, 8600..=8614];

/// Each with its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DatapackError {
    Broken(usize),
    /// With the attribute's name.
    BadNumber(usize, &'static str),
    TooDeep(usize),
    /// A `DOCTYPE` that declares something.
    Entities(usize),
    TooMany(usize),
}

/// What a file turned out to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Monsters,
    Items,
    /// Drops in another family's form, so none of its monsters was taken.
    OtherForm,
    Nothing,
}

/// What a tag says of the rows inside it.
#[derive(Clone, Copy, Default)]
struct Within {
    /// Nothing outside a list that we know.
    is_spoil: Option<bool>,
    share: f64,
}

#[derive(Default)]
struct Parser {
    file: Datapack,
    npc: Option<(MonsterId, Npc)>,
    /// The open tags.
    parents: Vec<(String, Within)>,
    has_other_form: bool,
    line: usize,
}

fn text(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).take(20).flatten().find(|own| own.key.as_ref().eq_ignore_ascii_case(name))?;
    let plain = quick_xml::escape::unescape(&found.value).unwrap_or(found.value.clone());
    Some(plain.trim().chars().take(LONGEST_NAME).map(|letter| if letter.is_control() { ' ' } else { letter }).collect())
}

impl Parser {
    fn number(&self, tag: &BytesStart, name: &'static str, if_missing: Option<f64>) -> Result<f64, DatapackError> {
        let number = text(tag, name).map_or(if_missing, |text| text.parse().ok());
        number.filter(|number| (0.0..=1e9).contains(number)).ok_or(DatapackError::BadNumber(self.line, name))
    }

    fn row(&mut self, tag: &BytesStart, id: &'static str, is_spoil: bool, share: f64) -> Result<(), DatapackError> {
        let (item, percent) = (ItemId(self.number(tag, id, None)? as i32), share * self.number(tag, "chance", None)?);
        let (least, most) = (self.number(tag, "min", Some(1.0))?, self.number(tag, "max", Some(1.0))?);
        let Some((monster, npc)) = &mut self.npc else { return Ok(()) };
        let loot = Loot { monster: *monster, item, is_spoil, percent, least: least.min(most), most: least.max(most) };
        let mean = percent / 100.0 * loot.mean_count();
        match SEAL_STONES.iter().find(|(stone, _)| *stone == item && !is_spoil) {
            Some((_, worth)) => npc.reward.ancient_adena += mean * worth,
            None if item == ADENA && !is_spoil => npc.reward.adena += mean,
            None if mean == 0.0 || HERBS.iter().any(|herbs| herbs.contains(&item.0)) => {}
            None if npc.loot.len() == MOST_ROWS_EACH => return Err(DatapackError::TooMany(self.line)),
            None => npc.loot.push(loot),
        }
        Ok(())
    }

    /// Gives what it says of the rows inside it.
    fn open(&mut self, name: &str, tag: &BytesStart) -> Result<Within, DatapackError> {
        let (parent, within) = self.parents.last().map_or(("", Within::default()), |(name, within)| (name, *within));
        let list = |is_spoil, share| Ok(Within { is_spoil: Some(is_spoil), share });
        match (name, parent, within.is_spoil) {
            ("npc", "list", _) => {
                let (name, level) =
                    (text(tag, "name").unwrap_or_default(), self.number(tag, "level", Some(1.0))? as i32);
                self.npc =
                    Some((MonsterId(self.number(tag, "id", None)? as i32), Npc { name, level, ..Npc::default() }));
            }
            ("item", "list", _) => {
                let id = ItemId(self.number(tag, "id", None)? as i32);
                self.file.item_names.extend(text(tag, "name").map(|name| (id, name)));
            }
            ("set", "npc", _) => self.set(tag)?,
            ("acquire", "npc", _) => {
                let (exp, sp) = (self.number(tag, "exp", Some(0.0))?, self.number(tag, "sp", Some(0.0))?);
                self.npc.iter_mut().for_each(|(_, npc)| (npc.reward.exp, npc.reward.sp) = (exp, sp));
            }
            ("category", "drops", _) => {
                if let Some(kind @ ("DROP" | "SPOIL" | "CURRENCY" | "HERB")) = text(tag, "type").as_deref() {
                    return list(kind == "SPOIL", self.number(tag, "chance", Some(100.0))? / 100.0);
                }
            }
            ("drop" | "spoil", "droplists", _) => return list(name == "spoil", 1.0),
            ("group", _, Some(is_spoil)) => {
                return list(is_spoil, within.share * self.number(tag, "chance", Some(100.0))? / 100.0);
            }
            ("drop", "category", Some(is_spoil)) => self.row(tag, "itemid", is_spoil, within.share)?,
            ("item", _, Some(is_spoil)) => self.row(tag, "id", is_spoil, within.share)?,
            ("drop" | "item" | "reward", _, None) => {
                self.has_other_form |= self.npc.is_some() && text(tag, "chance").is_some()
            }
            _ => {}
        }
        Ok(Within::default())
    }

    /// aCis's `<set name="exp" val="5"/>`.
    fn set(&mut self, tag: &BytesStart) -> Result<(), DatapackError> {
        let name = text(tag, "name").unwrap_or_default();
        if !matches!(name.as_str(), "level" | "exp" | "sp") {
            return Ok(());
        }
        let value = self.number(tag, if text(tag, "value").is_some() { "value" } else { "val" }, None)?;
        match (&mut self.npc, name.as_str()) {
            (Some((_, npc)), "level") => npc.level = value as i32,
            (Some((_, npc)), "exp") => npc.reward.exp = value,
            (Some((_, npc)), _) => npc.reward.sp = value,
            (None, _) => {}
        }
        Ok(())
    }

    fn close_npc(&mut self) -> Result<(), DatapackError> {
        let Some((id, mut npc)) = self.npc.take() else { return Ok(()) };
        let reward = &mut npc.reward;
        for amount in [&mut reward.exp, &mut reward.sp, &mut reward.adena, &mut reward.ancient_adena] {
            *amount = amount.round();
        }
        npc.level = npc.level.clamp(1, 255);
        if !npc.is_sound() {
            return Err(DatapackError::BadNumber(self.line, "chance"));
        }
        // Townsfolk are left out.
        if STOCK_IDS.contains(&id.0) || !npc.loot.is_empty() || npc.reward.adena > 0.0 {
            self.file.monsters.insert(id, npc);
        }
        Ok(())
    }
}

impl Datapack {
    /// Adds a file. Its monsters and items replace any earlier ones of the same id.
    pub async fn add(&mut self, text: &str, pace: &Pace) -> Result<Held, DatapackError> {
        let text = text.trim_start_matches('\u{feff}');
        let (mut reader, mut parser) = (Reader::from_str(text), Parser { line: 1, ..Parser::default() });
        let lines_in = |from: u64, to: u64| {
            let bytes = text.as_bytes().get(from as usize..to as usize).unwrap_or_default();
            bytes.iter().filter(|&&byte| byte == b'\n').count()
        };
        loop {
            let before = reader.buffer_position();
            let event =
                reader.read_event().map_err(|_| DatapackError::Broken(1 + lines_in(0, reader.error_position())))?;
            match &event {
                Event::Start(tag) | Event::Empty(tag) => {
                    let name =
                        tag.local_name().as_ref().chars().take(LONGEST_NAME).collect::<String>().to_ascii_lowercase();
                    let within = parser.open(&name, tag)?;
                    if matches!(event, Event::Start(_)) {
                        parser.parents.push((name, within));
                    } else if name == "npc" && parser.parents.len() == 1 {
                        parser.close_npc()?;
                    }
                }
                Event::End(_) => {
                    if parser.parents.pop().is_some_and(|(name, _)| name == "npc") && parser.parents.len() == 1 {
                        parser.close_npc()?;
                    }
                }
                Event::DocType(declaration) if declaration.contains("<!ENTITY") => {
                    return Err(DatapackError::Entities(parser.line));
                }
                Event::Eof if parser.parents.is_empty() => break,
                Event::Eof => return Err(DatapackError::Broken(parser.line)),
                _ => {}
            }
            let Datapack { monsters, item_names } = &parser.file;
            if parser.parents.len() > MOST_DEPTH {
                return Err(DatapackError::TooDeep(parser.line));
            } else if self.monsters.len() + monsters.len() > MOST_MONSTERS
                || self.item_names.len() + item_names.len() > MOST_ITEMS
            {
                return Err(DatapackError::TooMany(parser.line));
            }
            parser.line += lines_in(before, reader.buffer_position());
            pace.spend(300 + 5 * (reader.buffer_position() - before) as usize).await;
        }
        let Parser { mut file, has_other_form, .. } = parser;
        let held = match (file.monsters.is_empty(), file.item_names.is_empty()) {
            _ if has_other_form => return Ok(Held::OtherForm),
            (false, _) => Held::Monsters,
            (true, false) => Held::Items,
            (true, true) => Held::Nothing,
        };
        self.monsters.append(&mut file.monsters);
        self.item_names.append(&mut file.item_names);
        Ok(held)
    }
}
