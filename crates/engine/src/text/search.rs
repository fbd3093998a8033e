//! Finding a name by what a player types for it.

/// Case, `ё`, dashes and apostrophes do not matter.
fn folded(text: &str) -> String {
    let plain = |c| match c {
        'ё' => Some('е'),
        '−' | '–' | '—' => Some('-'),
        '\u{a0}' => Some(' '),
        '\'' | '’' => None,
        c => Some(c),
    };
    text.trim().chars().flat_map(char::to_lowercase).filter_map(plain).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn in_latin(text: &str) -> String {
    const LETTERS: [&str; 32] = [
        "a", "b", "v", "g", "d", "e", "j", "z", "i", "i", "k", "l", "m", "n", "o", "p", "r", "s", "t", "u", "f", "h",
        "s", "ch", "sh", "sh", "", "i", "", "e", "u", "a",
    ];
    let mut latin = String::new();
    for c in text.chars() {
        match ('а'..='я').zip(LETTERS).find(|(letter, _)| *letter == c) {
            Some((_, letters)) => latin += letters,
            None => latin.push(c),
        }
    }
    latin
}

/// Roughly how a word in Latin letters sounds, so that `draconic` and `drakonik` agree.
fn sound(word: &str) -> String {
    const SPELLINGS: [(&str, &str); 15] = [
        ("gh", ""),
        ("ph", "f"),
        ("th", "t"),
        ("ch", "j"),
        ("dj", "g"),
        ("j", "g"),
        ("ce", "se"),
        ("ci", "si"),
        ("cy", "si"),
        ("c", "k"),
        ("qu", "kv"),
        ("x", "ks"),
        ("w", "v"),
        ("y", "i"),
        ("z", "s"),
    ];
    let respelled = SPELLINGS
        .iter()
        .fold(word.to_owned(), |word, (from, to)| if word.contains(from) { word.replace(from, to) } else { word });
    let mut letters: Vec<char> = respelled.chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

/// Players hear English vowels in many ways, so the loosest match leaves them out.
fn consonants(sound: &str) -> String {
    sound.chars().filter(|c| !"aeiouh".contains(*c)).collect()
}

/// How a name matches a query, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    Exact,
    Start,
    Initials,
    WordStarts,
    /// Each word starts a name or a nickname, in either language, as in «дк роба».
    Nicknames,
    Inside,
    /// The query is Cyrillic, and sounds like the whole English name, its words' starts, or their consonants.
    SoundsExact,
    Sounds,
    SoundsLoosely,
    /// Only with the help of the line's other text.
    Detail,
}

/// What a player typed to find something.
pub struct Query {
    text: String,
    /// Empty unless the text has Cyrillic.
    sounds: Vec<String>,
}

impl Query {
    pub fn new(typed: &str) -> Self {
        let text = folded(typed);
        let latin = in_latin(&text);
        let sounds = if latin == text { Vec::new() } else { words(&latin).map(sound).collect() };
        Self { text, sounds }
    }

    pub fn name_match(&self, name: &str) -> Option<Match> {
        let name = folded(name);
        let initials = || words(&name).filter_map(|word| word.chars().next());
        let starts_a_word = |part| name.split(' ').any(|word| word.starts_with(part));
        match &self.text {
            query if name == *query => Some(Match::Exact),
            query if name.starts_with(query) => Some(Match::Start),
            query if initials().eq(query.chars()) => Some(Match::Initials),
            query if query.split(' ').all(starts_a_word) => Some(Match::WordStarts),
            _ if self.is_inside(&name) => Some(Match::Inside),
            _ if self.sounds.is_empty() || !name.is_ascii() => None,
            _ => self.sound_match(&name),
        }
    }

    /// For all of a thing's names and nicknames together.
    pub fn words_match(&self, names: &str) -> Option<Match> {
        let names = folded(names);
        let starts_a_word = |typed| words(&names).any(|word| word.starts_with(typed));
        (words(&self.text).count() > 1 && words(&self.text).all(starts_a_word)).then_some(Match::Nicknames)
    }

    /// For a line with more text than its name.
    pub fn detail_match(&self, line: &str) -> Option<Match> {
        self.is_inside(&folded(line)).then_some(Match::Detail)
    }

    fn is_inside(&self, folded: &str) -> bool {
        self.text.split(' ').all(|part| folded.contains(part))
    }

    fn sound_match(&self, name: &str) -> Option<Match> {
        let sounds: Vec<String> = words(name).map(sound).collect();
        let each_word = |alike: fn(&str, &str) -> bool| {
            self.sounds.iter().all(|typed| sounds.iter().any(|word| alike(word, typed)))
        };
        if sounds == self.sounds {
            Some(Match::SoundsExact)
        } else if each_word(|word, typed| word.starts_with(typed)) {
            Some(Match::Sounds)
        } else {
            each_word(|word, typed| word.starts_with(typed) || consonants(word) == consonants(typed))
                .then_some(Match::SoundsLoosely)
        }
    }
}

/// Whether `query` finds the name `text` at all.
pub fn search(query: &str, text: &str) -> bool {
    Query::new(query).name_match(text).is_some()
}
