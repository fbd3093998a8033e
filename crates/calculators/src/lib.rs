//! The list of games and their calculators. They run without a browser.
//!
//! ```
//! use engine::{Job, Link};
//!
//! calculators::load_translations();
//! let link = Link::parse("l2/craft?level=105&luc=50&rate=60");
//! let craft = calculators::find(&link.route).unwrap().at_hand().unwrap();
//! let results = Job::start(&craft.read(&link), true).finish().unwrap().results();
//! assert_eq!(results[0], ("final".to_owned(), 0.624));
//! ```

mod about;
pub mod format1;
mod format2;

pub use format2::upgraded;

use engine::input::Choice;
use engine::{Catalogues, Entry, Game, Lang, Link, Listing, Question, Say, Text, listed, row};
use std::collections::BTreeSet;
use ui::EditorListing;

pub static GAMES: [&Game; 2] = [&lineage2_pages::GAME, &mm1_pages::GAME];

static ABOUT: Listing = listed!(about in about).styled("article");

/// The calculator that the front page shows live.
pub struct Emblem {
    pub route: &'static str,
    pub question: Text,
    /// The link to its own page.
    pub onward: Text,
    /// The id of the table that stands beside its inputs.
    pub chart: &'static str,
}

pub const EMBLEM: Emblem = Emblem {
    route: "l2/luck",
    question: engine::text!("How lucky is your Lineage 2 character?"),
    onward: engine::text!("What the next LUC point gives, and why"),
    chart: "death_save",
};
pub const TITLE: Text = engine::text!("Exact odds for Lineage 2 and Might and Magic");
pub const MOTTO: Text = engine::text!("Know the odds before you roll");
pub const TAGLINE: Text =
    engine::text!("Exact chances with the working shown, and honest about what is only estimated.");
pub const DISCLAIMER: Text =
    engine::text!("An unofficial fan tool. Lineage 2 belongs to NCSoft, and Might and Magic to its rights holders.");

/// Every calculator, in the menu's order, and then those that it leaves out.
pub fn all() -> impl Iterator<Item = &'static Listing> {
    GAMES.into_iter().flat_map(Game::calculators).chain([&lineage2_pages::MYTHS, &ABOUT])
}

pub fn find(route: &str) -> Option<&'static Listing> {
    all().find(|calculator| calculator.route == route)
}

/// A page whose links now open others.
pub const FORMER_ROUTE: &str = "mm1/trip";

/// An address from outside, as today's pages have it.
pub fn current(address: String) -> String {
    let link = Link::parse(&address);
    if link.route != FORMER_ROUTE {
        return address;
    }
    let route = if link.text("map").is_empty() { "mm1/maps" } else { "mm1/explore" };
    Link { route: route.to_owned(), ..link }.to_string()
}

/// The game that a route belongs to.
pub fn game_of(route: &str) -> Option<&'static Game> {
    GAMES.into_iter().find(|game| route.split('/').next() == Some(game.key))
}

/// The calculator that a route shows. Any unknown route has the front page's.
pub fn shown_at(route: &str) -> &'static Listing {
    find(route).or_else(|| find(EMBLEM.route)).expect("the front page's calculator is listed")
}

/// The line of the menu that a route is a tab of.
pub fn entry_of(route: &str) -> Option<&'static Entry> {
    let mut entries = GAMES.into_iter().flat_map(|game| game.topics).flat_map(|topic| topic.entries);
    entries.find(|entry| entry.tabs.iter().any(|tab| tab.route == route))
}

/// The pages as the search finds them, each with its link, and then the questions that they answer.
pub fn page_index() -> Vec<Choice> {
    let game = |route| game_of(route).map_or(Say::Nothing, |game| Say::Text(game.name));
    let page = |page: &Listing| {
        Choice::new(&page.route, &page.title, Say::list(" · ", row![game(page.route), page.blurb])).known_as(page.slang)
    };
    let question = |question: &Question| Choice {
        is_minor: true,
        ..Choice::new(&question.link, &question.text, game(question.link))
    };
    let questions = GAMES.into_iter().flat_map(|game| game.topics).flat_map(|topic| topic.questions);
    all().map(page).chain(questions.map(question)).collect()
}

/// Everything else of a game's that it finds, with twins listed once. Nothing if that cannot be downloaded.
pub async fn game_index(game: &Game) -> Option<Vec<Choice>> {
    let tables = Catalogues::download(game.catalogues).await.ok()?;
    let mut index = game.index.download().await?(tables);
    let mut listed = BTreeSet::new();
    index.retain(|choice| listed.insert([&choice.label, &choice.detail].map(|say| say.plain(Lang::En))));
    Some(index)
}

/// The editor of a thing of a route's game.
pub fn editor(route: &str, thing: &str) -> Option<&'static EditorListing> {
    let is_lineage = game_of(route)?.key == lineage2_pages::GAME.key;
    let editors = if is_lineage { lineage2_pages::things::EDITORS } else { mm1_pages::EDITORS };
    editors.iter().find(|editor| editor.key == thing)
}

/// Readies the translations. The release does not call it: its phrases are compiled in where they are used.
pub fn load_translations() {
    engine::text::install(translations::PHRASES);
}
