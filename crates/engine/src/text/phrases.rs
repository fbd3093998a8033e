//! The catalogues, searched while compiling. Only the phrases that the code uses reach the program.

use super::Text;
use std::cmp::Ordering;

/// Context, English, and the phrase in every language.
const PHRASES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/phrases.rs"));

/// `str::cmp`, which cannot run while compiling.
const fn compare(one: &str, other: &str) -> Ordering {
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

/// What [`text!`](crate::text!) expands to.
#[doc(hidden)]
pub const fn translated(context: &str, english: &str) -> Text {
    let (mut low, mut high) = (0, PHRASES.len());
    while low < high {
        let middle = (low + high) / 2;
        let (own_context, own_english, text) = PHRASES[middle];
        let order = match compare(own_context, context) {
            Ordering::Equal => compare(own_english, english),
            order => order,
        };
        match order {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return Text(text),
        }
    }
    panic!("a catalogue in locales/ has no translation of this phrase")
}
