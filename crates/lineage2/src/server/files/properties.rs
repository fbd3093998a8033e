//! The lines of a `.properties` or `.ini` file that may be rates.

use super::contents::{Entry, Fate, MAX_NAME, Origin};
use super::{keys, relevance};
use crate::server::rows::{LINE_BYTES, lines, next, number};
use odds::Pace;

/// Enough for the most items that may have rates of their own.
const MOST_BYTES: usize = 40_000;

/// A key and its value.
#[derive(Clone, Debug)]
pub struct Setting {
    pub key: String,
    /// Nothing if it is too long, or Java could not read it either.
    pub value: Option<String>,
    pub origin: Origin,
}

impl Setting {
    pub fn text(&self) -> &str {
        self.value.as_deref().unwrap_or("?")
    }

    /// Java allows `5f` and `5d`.
    pub fn number(&self) -> Option<f64> {
        number(self.text().trim_end_matches(['f', 'F', 'd', 'D']))
    }

    pub fn is_on(&self) -> bool {
        self.text().eq_ignore_ascii_case("true")
    }

    pub fn says_the_same_as(&self, other: &Self) -> bool {
        let plain = |setting: &Self| setting.text().to_lowercase().replace(char::is_whitespace, "");
        plain(self) == plain(other) || (self.number().is_some() && self.number() == other.number())
    }

    pub fn with(&self, fate: Fate) -> Entry {
        Entry::new(&self.key, self.text(), &self.origin, fate)
    }
}

/// The key of a line, if that is a setting which may matter. Java takes a space for `=`, but so would any sentence.
fn key_of(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let (key, rest) = line.split_at(line.find(|c: char| !c.is_ascii_alphanumeric() && !"_.-".contains(c))?);
    let has_a_value = rest.trim_start().starts_with(|c: char| c == '=' || c == ':' || c.is_ascii_digit());
    let is_a_name = key.starts_with(char::is_alphabetic) && key.len() <= 2 * MAX_NAME;
    let matters = is_a_name && (keys::find(key).is_some() || (has_a_value && relevance::may_be_a_rate(key)));
    matters.then_some(key)
}

/// Stops once it has more than `most`.
pub async fn read(file: &str, text: &str, most: usize, pace: &Pace) -> Vec<Setting> {
    let (mut lines, mut settings) = (lines(text), Vec::new());
    while settings.len() <= most
        && let Some(line) = next(&mut lines, pace).await
    {
        let is_cut = |line: &str| line.len() + char::MAX.len_utf8() > LINE_BYTES;
        let (mut entry, mut is_whole) = (line.padded.trim_start_matches('\u{feff}').to_owned(), !is_cut(line.padded));
        while entry.trim_end().ends_with('\\')
            && entry.len() < MOST_BYTES
            && let Some(more) = lines.next().filter(|more| !more.padded.trim().is_empty())
        {
            entry.truncate(entry.trim_end().len());
            entry.extend(["\n", more.padded]);
            is_whole &= !is_cut(more.padded) && entry.len() < MOST_BYTES;
        }
        let Some(key) = key_of(&entry) else { continue };
        let parsed = jprop::parse_str_to_vec(&entry).ok().and_then(|mut pairs| pairs.pop()).filter(|_| is_whole);
        settings.push(Setting {
            key: key.to_owned(),
            value: parsed.map(|(_, value)| value.trim().trim_matches('"').to_owned()),
            origin: Origin { file: file.to_owned(), line: line.number },
        });
        pace.spend(20 * entry.len()).await;
    }
    settings
}
