//! Wording in both languages. Each phrase is written with its translation, so neither can be missing.

mod number;
mod say;

pub use say::{Say, ToSay, cells};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Ru,
}

impl Lang {
    pub fn from_code(code: &str) -> Option<Self> {
        [Self::En, Self::Ru].into_iter().find(|lang| lang.code() == code)
    }

    pub fn code(self) -> &'static str {
        ["en", "ru"][self as usize]
    }
}

/// English and Russian, joined by U+0001. Made with [`text!`](crate::text!).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str);

impl Text {
    pub fn get(self, lang: Lang) -> &'static str {
        match (self.0.split_once('\u{1}'), lang) {
            (Some((en, _)), Lang::En) => en,
            (Some((_, ru)), Lang::Ru) => ru,
            (None, _) => self.0,
        }
    }
}

/// Whether a template uses exactly the slots `{0}` to `{count − 1}`.
pub const fn uses_slots(template: &str, count: usize) -> bool {
    let (bytes, mut at, mut used) = (template.as_bytes(), 0, 0u32);
    while at + 1 < bytes.len() {
        if bytes[at] == b'{' {
            used |= 1 << (bytes[at + 1] - b'0');
        }
        at += 1;
    }
    used == (1 << count) - 1
}

/// A fixed phrase: `text!("Level", "Уровень")`.
#[macro_export]
macro_rules! text {
    ($en:literal, $ru:literal) => {
        $crate::Text(concat!($en, "\u{1}", $ru))
    };
}

/// A phrase with values: `say!("{0} {0|scroll|scrolls}", "{0} {0|свиток|свитка|свитков}", count)`.
/// A slot with words picks the plural form. Slots that differ between the languages fail the build.
#[macro_export]
macro_rules! say {
    ($en:literal, $ru:literal) => {
        $crate::Say::Text($crate::text!($en, $ru))
    };
    ($en:literal, $ru:literal, $($value:expr),+ $(,)?) => {{
        const _: () = {
            let count = [$(stringify!($value)),+].len();
            assert!($crate::text::uses_slots($en, count) && $crate::text::uses_slots($ru, count));
        };
        $crate::Say::phrase($crate::text!($en, $ru), &[$(&$value),+])
    }};
}

/// Symbols and values, with no words to translate.
macro_rules! formula {
    ($template:literal, $($value:expr),+ $(,)?) => {{
        const _: () = assert!($crate::text::uses_slots($template, [$(stringify!($value)),+].len()));
        $crate::Say::phrase($crate::Text($template), &[$(&$value),+])
    }};
}

/// A list of [`Say`] from anything that can be said.
macro_rules! row {
    ($($value:expr),* $(,)?) => {
        $crate::text::cells(&[$(&$value),*])
    };
}

pub(crate) use {formula, row};

/// Looks a name up in a table of key, English and Russian. A test checks that no table lacks a key.
pub fn word(table: &'static str, key: &str) -> Say {
    let start = ["\n", key, "\t"].concat();
    let found = table
        .split_once(&start)
        .and_then(|(_, rest)| rest.lines().next()?.split_once('\t'))
        .map(|(en, ru)| Say::Name(en, ru));
    debug_assert!(found.is_some(), "no translation for {key}");
    found.unwrap_or_else(|| Say::Plain(key.to_owned()))
}
