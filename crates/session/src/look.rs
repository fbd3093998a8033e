//! How a page is shown, as against what it calculates.

use engine::{Lang, Link};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub fn code(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        [Self::Light, Self::Dark].into_iter().find(|theme| theme.code() == code)
    }
}

/// A language and a theme, as far as somebody has chosen them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
}

impl Look {
    pub fn read(link: &Link) -> Self {
        Self { lang: Lang::from_code(link.text("lang")), theme: Theme::from_code(link.text("theme")) }
    }

    pub fn write(self, link: &mut Link) {
        self.lang.into_iter().for_each(|lang| link.set("lang", lang.code()));
        self.theme.into_iter().for_each(|theme| link.set("theme", theme.code()));
    }

    pub fn or(self, other: Self) -> Self {
        Self { lang: self.lang.or(other.lang), theme: self.theme.or(other.theme) }
    }
}

/// How much of a calculator an address asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Framing {
    pub embedded: bool,
    /// The id of the one table or chart to show.
    pub only: Option<String>,
    /// Tables without the player's own row and column.
    pub plain: bool,
}

impl Framing {
    pub fn read(link: &Link) -> Self {
        Self {
            embedded: link.text("embed") == "1",
            only: link.get("only").filter(|id| !id.is_empty()).map(str::to_owned),
            plain: link.text("plain") == "1",
        }
    }

    pub fn write(&self, link: &mut Link) {
        let named = [
            ("embed", self.embedded.then_some("1")),
            ("only", self.only.as_deref()),
            ("plain", self.plain.then_some("1")),
        ];
        for (name, value) in named {
            value.into_iter().for_each(|value| link.set(name, value));
        }
    }
}
