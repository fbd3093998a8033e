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
        if let Some(lang) = self.lang {
            link.set("lang", lang.code());
        }
        if let Some(theme) = self.theme {
            link.set("theme", theme.code());
        }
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
        if self.embedded {
            link.set("embed", "1");
        }
        if let Some(only) = &self.only {
            link.set("only", only);
        }
        if self.plain {
            link.set("plain", "1");
        }
    }
}
