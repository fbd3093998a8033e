//! Checks a language's catalogue against the English that it translates.

use polib::catalog::Catalog;
use std::collections::{BTreeMap, BTreeSet};

const ENGLISH_FORMS: usize = 2;

/// Translations by context and English.
pub type Translations = BTreeMap<(String, String), String>;

/// The slots that a phrase fills. `forms` is how many words a plural slot must have.
fn slots(phrase: &str, forms: usize) -> Result<BTreeSet<&str>, String> {
    let mut slots = BTreeSet::new();
    for part in phrase.split('{').skip(1) {
        let (inside, _) = part.split_once('}').ok_or_else(|| format!("{phrase:?} does not close a slot"))?;
        let (number, words) = inside.split_once('|').map_or((inside, None), |(number, words)| (number, Some(words)));
        if !matches!(number.as_bytes(), [b'0'..=b'9']) {
            return Err(format!("{phrase:?} has a slot that is not a digit"));
        }
        if words.is_some_and(|words| words.split('|').filter(|word| !word.is_empty()).count() != forms) {
            return Err(format!("{phrase:?} needs {forms} plural forms in slot {number}"));
        }
        slots.insert(number);
    }
    Ok(slots)
}

/// An empty or fuzzy entry is left out, as if it were missing.
pub fn translations(catalogue: &Catalog, forms: usize) -> Result<Translations, String> {
    let mut all = Translations::new();
    for message in catalogue.messages().filter(|message| message.is_translated() && !message.is_fuzzy()) {
        let english = message.msgid();
        let translated = message.msgstr().map_err(|_| format!("{english:?} must write its plurals in a slot"))?;
        if slots(english, ENGLISH_FORMS)? != slots(translated, forms)? {
            return Err(format!("{translated:?} does not have the slots of {english:?}"));
        }
        all.insert((message.msgctxt().unwrap_or("").to_owned(), english.to_owned()), translated.to_owned());
    }
    Ok(all)
}

/// The key and the versions of each phrase that every language has, sorted for a binary search.
pub fn joined(catalogues: &[Translations]) -> Vec<(String, String)> {
    let phrases = catalogues.first().into_iter().flat_map(Translations::keys);
    phrases
        .filter_map(|key @ (context, english)| {
            let translated = catalogues.iter().map(|catalogue| catalogue.get(key).map(String::as_str));
            let all: Option<Vec<&str>> = std::iter::once(Some(english.as_str())).chain(translated).collect();
            Some((format!("{context}\u{4}{english}"), all?.join("\u{1}")))
        })
        .collect()
}
