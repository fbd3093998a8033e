//! The list of games and their calculators. Has no browser dependency.
//!
//! ```
//! use engine::{Job, Link};
//!
//! calculators::load();
//! let link = Link::parse("l2/craft?level=105&luc=50&rate=60");
//! let craft = calculators::find(&link.route).unwrap();
//! let results = Job::start(craft, &craft.complete(&link), true).finish().unwrap().results();
//! assert_eq!(results[0], ("final".to_owned(), 0.624));
//! ```

mod about;

use engine::{Calculator, Game, Text};

pub static GAMES: [&Game; 2] = [&lineage2_pages::GAME, &mm1_pages::GAME];

/// The calculator whose inputs the front page shows.
pub const HOME_ROUTE: &str = "l2/luck";
pub const MOTTO: Text = engine::text!("Know the odds before you roll");
pub const TAGLINE: Text =
    engine::text!("Exact chances with the working shown, and honest about what is only estimated.");
pub const DISCLAIMER: Text =
    engine::text!("An unofficial fan tool. Lineage 2 belongs to NCSoft, and Might and Magic to its rights holders.");

/// Every calculator, in the menu's order.
pub fn all() -> impl Iterator<Item = &'static Calculator> {
    GAMES.into_iter().flat_map(Game::calculators).chain([&about::CALCULATOR])
}

pub fn find(route: &str) -> Option<&'static Calculator> {
    all().find(|calculator| calculator.route == route)
}

/// The game that a route belongs to.
pub fn game_of(route: &str) -> Option<&'static Game> {
    GAMES.into_iter().find(|game| route.split('/').next() == Some(game.key))
}

/// The style that arranges a calculator's page, if not the usual one. A survey's answer is its long table.
pub fn page_class(calculator: &Calculator) -> &'static str {
    match calculator.route {
        "l2/sheet" => "sheet",
        "l2/farm" | "mm1/maps" | "mm1/bestiary" => "survey",
        _ => "",
    }
}

/// The download that a calculator still waits for. Until it comes, its inputs cannot be checked.
pub fn awaited(calculator: &Calculator) -> Option<&'static engine::Download> {
    let download = game_of(calculator.route)?.catalogue.as_ref()?;
    (calculator.needs_catalogue && !(download.is_loaded)()).then_some(download)
}

/// Readies the translations and every game's tables. The release does not call it: it fetches what a page needs.
pub fn load() {
    engine::text::install(translations::PHRASES);
    for download in GAMES.into_iter().filter_map(|game| game.catalogue.as_ref()) {
        odds::finish((download.fetch)()).into_iter().for_each(|read| read());
    }
}
