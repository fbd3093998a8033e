//! Wording. The source is in English, and every other language comes from `locales/`.

mod lang;
mod number;
mod phrases;
mod say;
mod search;

pub use lang::{Lang, Locale};
pub use phrases::{install, translated};
pub use say::{Piece, Say, ToSay, cells};
pub use search::{Match, Query, search};

/// A phrase made with [`text!`](crate::text!), or words that are the same in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str);

/// Whether a template uses exactly the slots `{0}` to `{count − 1}`.
pub const fn uses_slots(template: &str, count: usize) -> bool {
    let bytes = template.as_bytes();
    let mut used = 0u32;
    let mut at = 0;
    while at + 1 < bytes.len() {
        if bytes[at] == b'{' {
            used |= 1 << (bytes[at + 1] - b'0');
        }
        at += 1;
    }
    used == (1 << count) - 1
}

/// A fixed phrase: `text!("Level")`. Where one English phrase has two translations, a context tells them apart:
/// `text!(mm1: "Accuracy")`.
///
/// A phrase with no translation fails the tests and the release's build.
#[macro_export]
macro_rules! text {
    ($($context:ident:)? $english:literal) => {{
        const TEXT: $crate::Text = $crate::text::translated(concat!($(stringify!($context),)? "\u{4}", $english));
        TEXT
    }};
}

/// A phrase with values: `say!("{0} {0|scroll|scrolls}", count)`. A slot with words picks the plural form.
///
/// A value too many or too few fails the build:
/// ```compile_fail,E0080
/// let _ = engine::say!("Exact: {0}", 1, 2);
/// ```
#[macro_export]
macro_rules! say {
    ($($context:ident:)? $english:literal) => {{
        const _: () = assert!($crate::text::uses_slots($english, 0));
        $crate::Say::Text($crate::text!($($context:)? $english))
    }};
    ($($context:ident:)? $english:literal, $($value:expr),+ $(,)?) => {{
        const _: () = assert!($crate::text::uses_slots($english, [$(stringify!($value)),+].len()));
        $crate::Say::phrase($crate::text!($($context:)? $english), &[$(&$value),+])
    }};
}

/// Symbols and values, with no words to translate.
#[macro_export]
macro_rules! formula {
    ($template:literal, $($value:expr),+ $(,)?) => {{
        const _: () = assert!($crate::text::uses_slots($template, [$(stringify!($value)),+].len()));
        $crate::Say::phrase($crate::Text($template), &[$(&$value),+])
    }};
}

/// A list of [`Say`] from anything that can be said.
#[macro_export]
macro_rules! row {
    ($($value:expr),* $(,)?) => {
        $crate::text::cells(&[$(&$value),*])
    };
}

/// The name of something in a game's tables. A test checks that no list of names lacks a key.
pub fn named<K: PartialEq + ToString + Copy>(names: &[(K, Text)], key: K) -> Say {
    let found = names.iter().find(|(listed, _)| *listed == key);
    debug_assert!(found.is_some(), "no name for {}", key.to_string());
    found.map_or_else(|| Say::Plain(key.to_string()), |(_, name)| Say::Text(*name))
}
