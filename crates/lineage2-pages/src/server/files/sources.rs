//! The file and line of every value that was read, and of every key that was not.

use super::summary::{fate_in_words, key_and_value, rule_in_words};
use crate::names::{list_name, multiplier_name};
use engine::{Say, formula, say};
use lineage2::server::files::{Contents, Entry, Fate, Origin};

fn place(origin: &Origin) -> Say {
    say!("{0}, line {1}", origin.file, Say::Plain(origin.line.to_string()))
}

fn lines(entries: &[Entry]) -> Say {
    Say::list("; ", entries.iter().map(|entry| formula!("{0}, {1}", entry.name, place(&entry.origin))).collect())
}

pub fn of_values(contents: &Contents) -> Vec<Say> {
    let multipliers = &contents.multipliers;
    let mut all = Vec::new();
    for (kind, times, entries) in &multipliers.stated {
        all.push(formula!("{0}\u{a0}×{1} — {2}", multiplier_name(*kind), Say::Precise(*times), lines(entries)));
    }
    if let Some((rule, entry)) = &multipliers.rule {
        all.push(formula!("{0} — {1}", rule_in_words(*rule), lines(std::slice::from_ref(entry))));
    }
    if !multipliers.items.is_empty() {
        let items = say!("{0} {0|item|items}", multipliers.items.len());
        all.push(formula!("{0} — {1}", items, lines(&multipliers.items_from)));
    }
    for (list, origin) in contents.lists.iter().zip(&contents.origins) {
        all.push(formula!("{0} — {1}", list_name(list), place(origin)));
    }
    all
}

/// Why keys were left out, what may matter first, and the keys for each reason.
pub fn left_out(contents: &Contents) -> Vec<(Say, Vec<Say>)> {
    let keys = |fate: Fate| {
        let entries = contents.entries.iter().filter(|entry| entry.fate == fate);
        let keys: Vec<Say> =
            entries.map(|entry| formula!("{0} — {1}", key_and_value(entry), place(&entry.origin))).collect();
        (!keys.is_empty()).then(|| (fate_in_words(fate), keys))
    };
    Fate::WORTH_TELLING.into_iter().chain(Fate::HARMLESS).filter_map(keys).collect()
}
