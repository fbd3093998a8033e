//! Gives every setting its fate: in force, overridden, about something else, or unread.

use super::contents::{Answer, Contents, Doubt, Fate};
use super::keys::{self, KEYS, Meaning};
use super::properties::Setting;
use super::{copies, ladders, relevance};
use crate::items::drops::RateRule;
use std::collections::BTreeMap;

const MOST_DOUBTS: usize = 30;

/// A setting that counts.
pub struct Known<'a> {
    pub meaning: Meaning,
    pub setting: &'a Setting,
    /// It is switched on, or the owner has said what it is, so it comes before a plain key.
    pub overrides: bool,
}

pub struct InForce<'a> {
    /// Those that override come last.
    pub known: Vec<Known<'a>>,
    /// Every key that is in a file which counts, whatever its fate.
    present: Vec<&'a Setting>,
}

/// One of each key, or of its spellings. In a file the last counts, as in Java; between files their order never does.
fn one_of_each<'a>(settings: &[&'a Setting], answers: &[Answer], contents: &mut Contents) -> Vec<&'a Setting> {
    let mut by_key: BTreeMap<String, Vec<&Setting>> = BTreeMap::new();
    for &setting in settings {
        let first_spelling = keys::find(&setting.key)
            .filter(|key| !matches!(key.meaning, Meaning::Switch | Meaning::Crystal | Meaning::NotModelled))
            .and_then(|key| KEYS.iter().find(|other| other.meaning == key.meaning && other.switch == key.switch));
        let name = first_spelling.map_or(&setting.key, |key| &key.name).to_lowercase();
        let rivals = by_key.entry(name).or_default();
        if let Some(earlier) = rivals.pop_if(|earlier| earlier.origin.file == setting.origin.file) {
            contents.entries.push(earlier.with(Fate::Overridden));
        }
        rivals.push(setting);
    }
    let mut chosen = Vec::new();
    for rivals in by_key.into_values() {
        // An unknown key is listed wherever it stands, and is not worth a question.
        if keys::find(&rivals[0].key).is_none() {
            chosen.extend(rivals);
            continue;
        }
        let paths: Vec<&str> = rivals.iter().map(|setting| setting.origin.file.as_str()).collect();
        let agree = rivals.iter().all(|setting| setting.says_the_same_as(rivals[0]));
        let winner = if agree { Some(0) } else { copies::choose(&paths, answers, contents) };
        for (place, setting) in rivals.into_iter().enumerate() {
            match winner {
                Some(winner) if winner == place => chosen.push(setting),
                Some(_) => contents.entries.push(setting.with(Fate::Overridden)),
                None => contents.entries.push(setting.with(Fate::Disputed)),
            }
        }
    }
    odds::sorted_by(chosen, |one, other| one.origin.cmp(&other.origin))
}

impl<'a> InForce<'a> {
    /// Accounts for those that are not in force. Ladders that `contents` has from XML leave nothing to ask about.
    pub fn new(settings: &[&'a Setting], answers: &[Answer], contents: &mut Contents) -> Self {
        let present = one_of_each(settings, answers, contents);
        let is_on = |switch: &str| present.iter().any(|other| other.key.eq_ignore_ascii_case(switch) && other.is_on());
        let mut known = Vec::new();
        for &setting in &present {
            let Some(key) = keys::find(&setting.key) else {
                known.extend(unknown(setting, answers, contents));
                continue;
            };
            let fate = match (key.meaning, &key.switch) {
                (Meaning::Crystal, _) => Fate::CrystalScroll,
                (Meaning::NotModelled, _) => Fate::NotModelled,
                (Meaning::Switch, _) => Fate::Used,
                (_, Some(switch)) if !is_on(switch) => Fate::SwitchedOff,
                (meaning, switch) => {
                    known.push(Known { meaning, setting, overrides: switch.is_some() });
                    continue;
                }
            };
            contents.entries.push(setting.with(fate));
        }
        Self { known: odds::sorted_by_key(known, |known| known.overrides), present }
    }

    pub fn find(&self, meaning: Meaning) -> Option<&Known<'a>> {
        self.known.iter().rfind(|known| known.meaning == meaning)
    }

    pub fn get(&self, meaning: Meaning) -> Option<&'a Setting> {
        self.find(meaning).map(|known| known.setting)
    }

    pub fn named(&self, key: &str) -> Option<&'a Setting> {
        self.present.iter().copied().find(|setting| setting.key.eq_ignore_ascii_case(key))
    }

    /// How the keys' family applies a rate, and the key that tells.
    pub fn rule(&self) -> Option<(RateRule, &'a Setting)> {
        KEYS.iter().find_map(|key| key.rule.zip(self.named(&key.name)))
    }
}

/// It counts only if the owner has said what it is.
fn unknown<'a>(setting: &'a Setting, answers: &[Answer], contents: &mut Contents) -> Option<Known<'a>> {
    let is_another_matter = relevance::is_another_matter(&setting.key);
    let is_worth_asking = !is_another_matter && contents.lists.is_empty() && ladders::may_be_chances(setting);
    if is_worth_asking && contents.doubts.len() < MOST_DOUBTS {
        let doubt = Doubt::Key(setting.key.clone());
        contents.ask(doubt.clone());
        if let Some((item, scroll)) = Answer::about(&doubt, answers) {
            return Some(Known { meaning: Meaning::Chances { item, scroll }, setting, overrides: true });
        }
    }
    let fate = if is_another_matter {
        Fate::AnotherMatter
    } else if relevance::is_neutral(setting.text()) {
        Fate::Neutral
    } else {
        Fate::NotModelled
    };
    contents.entries.push(setting.with(fate));
    None
}
