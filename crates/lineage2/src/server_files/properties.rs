//! Enchant rates in a `.properties` file. Each family of servers orders the same few words in its own way, so a key is
//! read as a set of words.

use super::{Contents, Format, List, MAX_NAME, Reason, Remark};
use crate::enchant::Scroll;
use crate::ladder::{LEAST_RATE, MAX_STEPS};
use crate::server::{LINE_BYTES, lines, next, number};
use odds::Pace;

/// The safe steps of an item and of full-body armor, where a file does not state them.
const USUAL_SAFE: [usize; 2] = [3, 4];
/// The level from which a `15Plus` chance counts.
const HIGH_LEVEL: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Word {
    Item(&'static str),
    Scroll(Scroll),
    Crystal,
    Magic,
    NonMagic,
    Full,
    High,
    Rate,
    Safe,
    Max,
    Filler,
}

/// A word comes before any that it starts with.
const WORDS: [(&str, Word); 34] = [
    ("enchant", Word::Filler),
    ("scrolls", Word::Filler),
    ("scroll", Word::Filler),
    ("list", Word::Filler),
    ("common", Word::Filler),
    ("body", Word::Filler),
    ("_", Word::Filler),
    ("chances", Word::Rate),
    ("chance", Word::Rate),
    ("level", Word::Rate),
    ("rate", Word::Rate),
    ("weapons", Word::Item("weapon")),
    ("weapon", Word::Item("weapon")),
    ("armor", Word::Item("armor")),
    ("armour", Word::Item("armor")),
    ("jewelry", Word::Item("jewelry")),
    ("jewellery", Word::Item("jewelry")),
    ("jewels", Word::Item("jewelry")),
    ("jewel", Word::Item("jewelry")),
    ("accessory", Word::Item("jewelry")),
    ("normal", Word::Scroll(Scroll::Normal)),
    ("blessed", Word::Scroll(Scroll::Blessed)),
    ("bless", Word::Scroll(Scroll::Blessed)),
    ("ancient", Word::Scroll(Scroll::Ancient)),
    ("giant", Word::Scroll(Scroll::Giant)),
    ("crystal", Word::Crystal),
    ("nonmagic", Word::NonMagic),
    ("fighter", Word::NonMagic),
    ("magic", Word::Magic),
    ("mage", Word::Magic),
    ("full", Word::Full),
    ("15plus", Word::High),
    ("safe", Word::Safe),
    ("max", Word::Max),
];

enum Chances {
    Flat(f64),
    /// From +0.
    Steps(Vec<f64>),
}

/// A key that gives rates.
struct Rates {
    key: String,
    item: &'static str,
    scroll: Scroll,
    high: bool,
    chances: Chances,
}

#[derive(Default)]
struct Settings {
    rates: Vec<Rates>,
    safe: [Option<usize>; 2],
    /// The highest level, by kind of item; "" is any.
    limits: Vec<(&'static str, usize, String)>,
    /// Only aCis tells non-magic weapons apart by that name.
    is_acis: bool,
}

/// `None` if the key has any other word.
fn words(key: &str) -> Option<Vec<Word>> {
    let (mut rest, mut words) = (key, Vec::new());
    while !rest.is_empty() {
        let (after, word) = WORDS.iter().find_map(|(text, word)| Some((rest.strip_prefix(text)?, *word)))?;
        rest = after;
        words.push(word);
    }
    Some(words)
}

/// `66`, `100,100,100,66` or, by the level reached, `1,100;2,100;3,96`.
fn chances(value: &str) -> Option<Chances> {
    let percent = |cell: &str| number(cell).filter(|percent| (0.0..=100.0).contains(percent));
    let entries = |separator| value.split(separator).map(str::trim).filter(|entry| !entry.is_empty());
    if !value.contains(';') && value.matches(',').count() < 2 {
        return percent(value).map(Chances::Flat);
    }
    if !value.contains(';') || !value.contains(',') {
        let separator = if value.contains(';') { ';' } else { ',' };
        return entries(separator).take(MAX_STEPS).map(percent).collect::<Option<_>>().map(Chances::Steps);
    }
    let mut steps = Vec::new();
    for entry in entries(';') {
        let (reached, chance) = entry.split_once(',')?;
        let reached: usize = reached.trim().parse().ok()?;
        // A list may start above the safe steps, but may not skip any later.
        if steps.is_empty() && reached <= USUAL_SAFE[1] + 1 {
            steps.resize(reached.checked_sub(1)?, 100.0);
        }
        (reached == steps.len() + 1).then_some(())?;
        steps.push(percent(chance)?);
    }
    steps.truncate(MAX_STEPS);
    Some(Chances::Steps(steps))
}

impl Settings {
    fn add(&mut self, key: &str, value: &str) -> Result<(), Reason> {
        let words = words(&key.to_lowercase()).ok_or(Reason::NotModelled)?;
        let has = |word| words.contains(&word);
        let named = words.iter().find_map(|word| if let Word::Item(item) = word { Some(*item) } else { None });
        let scroll = words.iter().find_map(|word| if let Word::Scroll(scroll) = word { Some(*scroll) } else { None });
        let level = || value.parse::<usize>().map_err(|_| Reason::Unreadable);
        if has(Word::Crystal) {
            return Err(Reason::CrystalScroll);
        } else if has(Word::Safe) && named.is_none() && scroll.is_none() && !has(Word::Rate) {
            // `SafeEnchant` alone is the level that a blessed scroll falls to.
            (words.len() > 2).then_some(()).ok_or(Reason::NotModelled)?;
            self.safe[usize::from(has(Word::Full))] = Some(level()?);
        } else if has(Word::Max) && !has(Word::Safe) && scroll.is_none() {
            let item = named.unwrap_or("");
            self.limits.retain(|(own, ..)| *own != item);
            self.limits.push((item, level()?, key.to_owned()));
        } else if has(Word::Rate) && !has(Word::Safe) && !has(Word::Max) {
            let item = match named.unwrap_or("weapon") {
                "weapon" if has(Word::Magic) => "mage_weapon",
                "armor" if has(Word::Full) => "full_armor",
                item => item,
            };
            let (scroll, high) = (scroll.unwrap_or(Scroll::Normal), has(Word::High));
            let chances = chances(value).ok_or(Reason::Unreadable)?;
            self.is_acis |= key.to_lowercase().contains("nonmagic");
            self.rates.retain(|own| (own.item, own.scroll, own.high) != (item, scroll, high));
            self.rates.push(Rates { key: key.to_owned(), item, scroll, high, chances });
        } else {
            return Err(Reason::NotModelled);
        }
        Ok(())
    }

    fn are_fractions(&self) -> bool {
        self.rates.iter().all(|rates| match &rates.chances {
            Chances::Flat(chance) => *chance <= 1.0,
            Chances::Steps(steps) => steps.iter().all(|&chance| chance <= 1.0),
        })
    }

    fn has_armor_power(&self) -> bool {
        self.is_acis && self.are_fractions()
    }

    fn find(&self, item: &str, scroll: Scroll, high: bool) -> Option<&Rates> {
        self.rates.iter().find(|own| (own.item, own.scroll, own.high) == (item, scroll, high))
    }

    /// The percents of `item`, which takes the rates of `rates.item`.
    fn percents(&self, rates: &Rates, item: &str) -> Vec<f64> {
        let unit = if self.are_fractions() { 100.0 } else { 1.0 };
        let full = usize::from(item == "full_armor");
        let (mut percents, safe): (Vec<f64>, usize) = match rates.chances {
            Chances::Steps(ref steps) => (steps.clone(), self.safe[full].unwrap_or(0)),
            Chances::Flat(chance) => {
                let at = |level: usize| match self.find(rates.item, rates.scroll, true) {
                    Some(Rates { chances: Chances::Flat(high), .. }) if level >= HIGH_LEVEL => *high,
                    _ if self.has_armor_power() && rates.item == "armor" => chance.powi(level as i32 - 2),
                    _ => chance,
                };
                let limit = self.limit(rates.item).map_or(MAX_STEPS, |(_, level, _)| MAX_STEPS.min(*level));
                ((0..limit).map(at).collect(), self.safe[full].unwrap_or(USUAL_SAFE[full]))
            }
        };
        percents.iter_mut().for_each(|percent| *percent = ((*percent * unit).min(100.0) * 1e10).round() / 1e10);
        percents.iter_mut().take(safe).for_each(|percent| *percent = 100.0);
        percents.into_iter().take_while(|&percent| percent >= LEAST_RATE).collect()
    }

    /// A limit of 0 is none.
    fn limit(&self, item: &str) -> Option<&(&'static str, usize, String)> {
        let kind = item.rsplit('_').next().unwrap_or(item);
        [kind, ""].iter().find_map(|kind| self.limits.iter().find(|(own, level, _)| own == kind && *level > 0))
    }

    fn into_lists(self, contents: &mut Contents) {
        for rates in self.rates.iter().filter(|rates| !rates.high) {
            if self.find(rates.item, Scroll::Normal, false).is_none() {
                contents.skip(&rates.key, Reason::NoNormalRates);
                continue;
            }
            let shares = |item: &&str| {
                let alike = if *item == "jewelry" { self.is_acis } else { true };
                rates.item == "armor" && alike && self.find(item, rates.scroll, false).is_none()
            };
            for item in [rates.item].into_iter().chain(["full_armor", "jewelry"].into_iter().filter(shares)) {
                match self.percents(rates, item) {
                    percents if percents.is_empty() => contents.skip(&rates.key, Reason::Unreadable),
                    percents => contents.lists.push(List { item: item.to_owned(), scroll: rates.scroll, percents }),
                }
            }
            // A listed rate is worth knowing even past the level at which this server stops.
            if let (Chances::Steps(_), Some((.., key))) = (&rates.chances, self.limit(rates.item)) {
                contents.skip(key, Reason::NotModelled);
            }
        }
        let any_flat = self.rates.iter().any(|rates| matches!(rates.chances, Chances::Flat(_)));
        contents.remarks.extend(self.are_fractions().then_some(Remark::Fractions));
        contents.remarks.extend(self.has_armor_power().then_some(Remark::ArmorPower));
        contents.remarks.extend((any_flat && self.safe[0].is_none()).then_some(Remark::UsualSafeSteps));
    }
}

/// `None` if no key is about enchanting.
pub async fn read(text: &str, pace: &Pace) -> Option<Contents> {
    let (mut contents, mut settings) = (Contents::new(Format::Properties), Settings::default());
    let mut lines = lines(text);
    while let Some(line) = next(&mut lines, pace).await {
        let Some((key, value)) = line.padded.split_once(['=', ':']) else { continue };
        let value = value.trim().trim_matches('"');
        let key = key.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if key.len() > MAX_NAME || !key.to_lowercase().contains("enchant") || key.contains([' ', '!']) {
            continue;
        }
        let mut value = value.trim().to_owned();
        while value.ends_with('\\') && value.len() < LINE_BYTES {
            value.pop();
            value += lines.next().map_or("", |line| line.padded.trim());
        }
        if let Err(reason) = settings.add(key, value.trim_end_matches('\\')) {
            contents.skip(key, reason);
        }
    }
    if settings.rates.is_empty() && contents.skipped.is_empty() {
        return None;
    }
    settings.into_lists(&mut contents);
    Some(contents)
}
