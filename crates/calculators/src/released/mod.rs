//! The paths of release 1, kept working over the crates that now hold the code.

pub mod l2;
pub mod mm1;
pub mod render;
pub mod saved;
pub mod shelf;

use engine::Calculator;

#[deprecated(note = "use `all`, which also has the calculators added since")]
pub static CALCULATORS: [&Calculator; 18] = [
    &l2::luck::CALCULATOR,
    &l2::blow::CALCULATOR,
    &l2::enchant::CALCULATOR,
    &l2::craft::CALCULATOR,
    &l2::streak::CALCULATOR,
    &l2::sheet::CALCULATOR,
    &l2::fight::CALCULATOR,
    &l2::myths::CALCULATOR,
    &l2::server::CALCULATOR,
    &mm1::character::CALCULATOR,
    &mm1::attack::CALCULATOR,
    &mm1::duel::CALCULATOR,
    &mm1::spell::CALCULATOR,
    &mm1::defence::CALCULATOR,
    &mm1::locks::CALCULATOR,
    &mm1::bestiary::CALCULATOR,
    &mm1::party::CALCULATOR,
    &crate::about::CALCULATOR,
];

/// Declarations of inputs, and the form that follows from them.
pub mod input {
    pub use engine::input::{
        Choice, Control, Editor, Field, Group, Kind, Picker, Place, Problem, Section, Widget, entries, number,
    };
    pub use engine::text::search;
}

/// Tables as text for wikis, forums and spreadsheets.
pub mod export {
    pub use ::export::{Format, Source, tables, write};

    #[deprecated(note = "use `serde_json`")]
    pub fn json_string(text: &str) -> String {
        serde_json::Value::from(text).to_string()
    }

    #[deprecated(note = "use `serde_json`")]
    pub fn json_number(value: f64) -> String {
        serde_json::to_string(&::export::json::Number(value)).unwrap_or_default()
    }

    /// Each value is already JSON.
    #[deprecated(note = "use `serde_json`")]
    pub fn json_object(members: &[(&str, String)]) -> String {
        let member = |(name, value): &(&str, String)| format!("{}: {value}", serde_json::Value::from(*name));
        format!("{{{}}}", members.iter().map(member).collect::<Vec<_>>().join(", "))
    }
}

/// Wording in every language.
pub mod text {
    pub use engine::text::{Lang, Say, Text, ToSay, cells, uses_slots};

    /// Looks a name up in a table of key, English and Russian.
    #[deprecated(note = "the project's own names are translated in `locales/`")]
    pub fn word(table: &'static str, key: &str) -> Say {
        let names = table.lines().skip(1).find_map(|line| line.strip_prefix(key)?.strip_prefix('\t')?.split_once('\t'));
        names.map_or_else(|| Say::Plain(key.to_owned()), |(english, russian)| Say::Name(english, russian))
    }
}

/// A fixed phrase that brings its own Russian, for code outside this project: `text!("Level", "Уровень")`.
#[macro_export]
macro_rules! text {
    ($en:literal, $ru:literal) => {
        $crate::Text(concat!($en, "\u{1}", $ru))
    };
}

/// The same with values: `say!("{0} {0|scroll|scrolls}", "{0} {0|свиток|свитка|свитков}", count)`.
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
