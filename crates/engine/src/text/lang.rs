//! The languages. The build script reads this file too, to find their catalogues.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Ru,
}

/// How a language writes numbers. Its words are in `locales/CODE.po`.
pub struct Locale {
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
    pub decimal_mark: char,
    pub group_mark: char,
    /// With any space that goes before it.
    pub percent_sign: &'static str,
    /// What this language's Excel expects between cells.
    pub csv_separator: char,
    pub plural_forms: usize,
    /// Which form follows a number, given its whole part and whether decimals are printed.
    pub plural: fn(whole: u64, has_decimals: bool) -> usize,
}

const ENGLISH: Locale = Locale {
    code: "en",
    name: "English",
    decimal_mark: '.',
    group_mark: ',',
    percent_sign: "%",
    csv_separator: ',',
    plural_forms: 2,
    plural: |whole, has_decimals| usize::from(whole != 1 || has_decimals),
};

const RUSSIAN: Locale = Locale {
    code: "ru",
    name: "Русский",
    decimal_mark: ',',
    group_mark: '\u{a0}',
    percent_sign: "\u{a0}%",
    csv_separator: ';',
    plural_forms: 3,
    plural: |whole, has_decimals| match (whole % 100, whole % 10) {
        _ if has_decimals => 1,
        (10..=19, _) => 2,
        (_, 1) => 0,
        (_, 2..=4) => 1,
        _ => 2,
    },
};

impl Lang {
    /// English, the source's language, comes first.
    pub const ALL: [Self; 2] = [Self::En, Self::Ru];

    pub fn locale(self) -> &'static Locale {
        match self {
            Self::En => &ENGLISH,
            Self::Ru => &RUSSIAN,
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.code() == code)
    }

    pub fn code(self) -> &'static str {
        self.locale().code
    }
}
