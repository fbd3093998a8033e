//! How a game describes itself, before any of its calculators is downloaded.

use crate::input::Choice;
use crate::{Calculator, OnDemand, Say, Text, say};
use std::any::Any;

pub struct Game {
    /// What its routes start with.
    pub key: &'static str,
    pub name: Text,
    /// Of pictures, as `0xRRGGBB`: the band behind the title, and the accent.
    pub colours: [u32; 2],
    pub topics: &'static [Topic],
    /// Everything of the game's that the search finds, but for its pages.
    pub index: &'static OnDemand<fn(Catalogues) -> Vec<Choice>>,
    pub catalogues: &'static [&'static Download],
}

/// A group of calculators in the menu.
pub struct Topic {
    pub title: Text,
    pub entries: &'static [Entry],
    /// The first few are on the front page.
    pub questions: &'static [Question],
}

/// One line of the menu. Its pages are tabs of each other.
pub struct Entry {
    pub title: Text,
    /// Its name in icons.css.
    pub icon: &'static str,
    pub tabs: &'static [Listing],
}

/// Something that players ask, and the link that answers it.
pub struct Question {
    pub text: Text,
    pub link: &'static str,
}

/// A game's tables. [`Inputs::catalogue`](crate::Inputs::catalogue) gives them their type back.
pub type Catalogue = &'static (dyn Any + Send + Sync);

/// Those that a page has downloaded.
#[derive(Clone, Copy, Default)]
pub struct Catalogues([Option<Catalogue>; 2]);

impl Catalogues {
    pub fn get<T: 'static>(&self) -> Option<&'static T> {
        self.0.iter().flatten().find_map(|catalogue| catalogue.downcast_ref())
    }

    fn at_hand(downloads: &[&Download]) -> Option<Self> {
        let mut all = Self::default();
        for (place, download) in downloads.iter().enumerate() {
            all.0[place] = Some(download.read.at_hand()?());
        }
        Some(all)
    }

    /// Fetches them side by side.
    pub async fn download(downloads: &[&Download]) -> Result<Self, Say> {
        let one = async |place: usize| {
            let Some(download) = downloads.get(place) else { return Ok(None) };
            download.read.download().await.map(|read| Some(read())).ok_or(Say::Text(download.failed))
        };
        let (first, second) = futures::future::join(one(0), one(1)).await;
        Ok(Self([first?, second?]))
    }
}

/// Tables that are a part of the download of their own.
pub struct Download {
    pub read: &'static OnDemand<fn() -> Catalogue>,
    pub failed: Text,
}

/// A calculator in the menu. Made with [`listed!`](crate::listed!).
pub struct Listing {
    pub route: &'static str,
    pub title: Text,
    pub blurb: Text,
    pub code: &'static OnDemand<&'static Calculator>,
    /// At most two.
    pub catalogues: &'static [&'static Download],
    /// The style that arranges its page, if not the usual one.
    pub class: &'static str,
    /// The key of the thing whose editor its page is.
    pub editor: Option<&'static str>,
    /// What players call it, with commas between.
    pub slang: &'static str,
    pub stat_block: Option<StatBlock>,
    /// A `ui::LineEditor`, if lines of its answer have values to edit.
    pub line_editor: Option<&'static OnDemand<crate::input::Component>>,
}

/// How a page about one monster or item is embedded: as a box with no form.
#[derive(Clone, Copy)]
pub struct StatBlock {
    /// The title of its fold.
    pub fold: Text,
    /// Whether the table or chart with this id is in the fold. Any other block has an empty id.
    pub is_folded: fn(&str) -> bool,
}

/// A calculator with all that it needs to run.
#[derive(Clone, Copy)]
pub struct Page {
    pub calculator: &'static Calculator,
    pub catalogues: Catalogues,
}

/// The [`Listing`] of a module's `CALCULATOR`, whose code is in the named part of the download, or in the main file.
#[macro_export]
macro_rules! listed {
    ($module:ident) => {
        $crate::listed!($module = {
            static CODE: $crate::OnDemand<&$crate::Calculator> =
                $crate::OnDemand::new("", || Box::pin(::std::future::ready(Some(&$module::CALCULATOR))));
            &CODE
        })
    };
    ($module:ident in $part:ident) => {
        $crate::listed!($module = $crate::on_demand!($part, $module: &'static $crate::Calculator = &$module::CALCULATOR))
    };
    ($module:ident = $code:expr) => {
        $crate::Listing {
            route: $module::CALCULATOR.route,
            title: $module::CALCULATOR.title,
            blurb: $module::CALCULATOR.blurb,
            code: $code,
            catalogues: &[],
            class: "",
            editor: None,
            slang: "",
            stat_block: None,
            line_editor: None,
        }
    };
}

impl Listing {
    pub const fn with(self, catalogues: &'static [&'static Download]) -> Self {
        Self { catalogues, ..self }
    }

    pub const fn styled(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub const fn known_as(self, slang: &'static str) -> Self {
        Self { slang, ..self }
    }

    pub const fn boxed(self, fold: Text, is_folded: fn(&str) -> bool) -> Self {
        Self { stat_block: Some(StatBlock { fold, is_folded }), ..self }
    }

    pub const fn with_lines(self, editor: &'static OnDemand<crate::input::Component>) -> Self {
        Self { line_editor: Some(editor), ..self }
    }

    pub const fn editing(self, thing: &'static str) -> Self {
        Self { editor: Some(thing), ..self }
    }

    /// Nothing while any of it is still to be downloaded.
    pub fn at_hand(&self) -> Option<Page> {
        Some(Page { calculator: self.code.at_hand()?, catalogues: Catalogues::at_hand(self.catalogues)? })
    }

    /// Fetches its code and its tables side by side.
    pub async fn download(&self) -> Result<Page, Say> {
        let (catalogues, calculator) =
            futures::future::join(Catalogues::download(self.catalogues), self.code.download()).await;
        Ok(Page { catalogues: catalogues?, calculator: calculator.ok_or_else(Self::failed)? })
    }

    pub fn failed() -> Say {
        say!("This calculator could not be downloaded. Check the connection and try again; your inputs are kept.")
    }
}

impl Topic {
    pub fn calculators(&self) -> impl Iterator<Item = &'static Listing> + use<> {
        self.entries.iter().flat_map(|entry| entry.tabs)
    }
}

impl Game {
    pub fn calculators(&self) -> impl Iterator<Item = &'static Listing> + use<> {
        self.topics.iter().flat_map(Topic::calculators)
    }
}
