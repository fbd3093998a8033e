//! A line of a picker or of the search, and how typed words find it.

use crate::text::{Match, Query, ToSay};
use crate::{Lang, Say};

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub value: String,
    pub label: Say,
    pub detail: Say,
    pub price: Option<i32>,
    /// What players call it, with commas between.
    pub slang: String,
    /// It comes after everything else that is found, however well it matches.
    pub is_minor: bool,
}

impl Choice {
    pub fn new(value: &dyn ToString, label: &dyn ToSay, detail: Say) -> Self {
        Self {
            value: value.to_string(),
            label: label.to_say(),
            detail,
            price: None,
            slang: String::new(),
            is_minor: false,
        }
    }

    pub fn priced(self, price: i32) -> Self {
        Self { price: Some(price), ..self }
    }

    pub fn known_as(self, slang: &str) -> Self {
        Self { slang: slang.to_owned(), ..self }
    }

    fn best_match(&self, query: &Query, lang: Lang) -> Option<Match> {
        let mut names = Lang::ALL.map(|lang| self.label.plain(lang)).to_vec();
        if let Say::Names(_, russian) = self.label {
            names[1] = russian.to_owned();
        }
        names.dedup();
        let by_name = names.iter().filter_map(|name| query.name_match(name));
        let by_slang = self
            .slang
            .split_terminator(", ")
            .filter_map(|word| query.name_match(word).filter(|quality| *quality <= Match::Start));
        let all_names = names.join(" ");
        let by_words = query.words_match(&format!("{all_names} {}", self.slang));
        let best = by_name.chain(by_slang).chain(by_words).min();
        best.or_else(|| query.detail_match(&format!("{all_names} {}", self.detail.plain(lang))))
    }

    /// Names match in any language.
    pub fn matches(&self, query: &str, lang: Lang) -> bool {
        self.best_match(&Query::new(query), lang).is_some()
    }

    /// The choices that a query finds, best match first and otherwise as listed.
    pub fn found<'a>(choices: &'a [Self], query: &str, lang: Lang) -> Vec<&'a Self> {
        if query.trim().is_empty() {
            return choices.iter().collect();
        }
        let query = Query::new(query);
        let found = choices.iter().filter_map(|choice| Some((choice.best_match(&query, lang)?, choice))).collect();
        odds::sorted_by_key(found, |(quality, choice)| (choice.is_minor, *quality))
            .into_iter()
            .map(|(_, choice)| choice)
            .collect()
    }
}
