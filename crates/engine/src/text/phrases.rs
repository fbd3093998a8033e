//! Where a phrase's translations come from.
//!
//! A release looks each one up while compiling, so that a part of the download carries only its own. Any other build
//! looks them up as it runs, so that an edit to `locales/` leaves the engine and the games as they were compiled.

use super::{Lang, Text};
use std::sync::OnceLock;

/// Between the context and the English of a key, as in gettext.
const AFTER_CONTEXT: char = '\u{4}';
const BETWEEN_LANGUAGES: char = '\u{1}';

/// `translations::PHRASES`.
type Phrases = &'static [(&'static str, &'static str)];

static INSTALLED: OnceLock<Phrases> = OnceLock::new();

/// Any program but the release calls this before it says anything in another language than English.
pub fn install(phrases: Phrases) {
    INSTALLED.get_or_init(|| phrases);
}

impl Text {
    /// English stands in for a phrase that is not translated yet.
    pub fn get(self, lang: Lang) -> &'static str {
        let versions = match self.0.split_once(AFTER_CONTEXT) {
            None => self.0,
            Some((_, english)) if lang == Lang::En => english,
            Some((_, english)) => {
                let phrases =
                    INSTALLED.get().expect("`calculators::load_translations` installs the translations first");
                phrases.binary_search_by_key(&self.0, |(key, _)| key).map_or(english, |index| phrases[index].1)
            }
        };
        versions.split(BETWEEN_LANGUAGES).nth(lang as usize).unwrap_or(versions)
    }
}

/// What [`text!`](crate::text!) expands to.
#[doc(hidden)]
#[cfg(not(feature = "split"))]
pub const fn translated(key: &'static str) -> Text {
    Text(key)
}

#[doc(hidden)]
#[cfg(feature = "split")]
pub const fn translated(key: &'static str) -> Text {
    use translations::PHRASES;
    let (mut low, mut high) = (0, PHRASES.len());
    while low < high {
        let middle = (low + high) / 2;
        match compare(PHRASES[middle].0, key) {
            std::cmp::Ordering::Less => low = middle + 1,
            std::cmp::Ordering::Greater => high = middle,
            std::cmp::Ordering::Equal => return Text(PHRASES[middle].1),
        }
    }
    panic!("a catalogue in locales/ has no translation of this phrase")
}

/// `str::cmp`, which cannot run while compiling.
#[cfg(feature = "split")]
const fn compare(one: &str, other: &str) -> std::cmp::Ordering {
    use std::cmp::Ordering;
    let (one, other) = (one.as_bytes(), other.as_bytes());
    let mut at = 0;
    while at < one.len() && at < other.len() && one[at] == other[at] {
        at += 1;
    }
    match (at < one.len(), at < other.len()) {
        (false, false) => Ordering::Equal,
        (true, false) => Ordering::Greater,
        (true, true) if one[at] > other[at] => Ordering::Greater,
        _ => Ordering::Less,
    }
}
