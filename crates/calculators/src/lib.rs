//! The list of games, and the stable paths to everything that their calculators are made of. Has no browser
//! dependency.
//!
//! ```
//! use calculators::{Job, Link};
//!
//! let link = Link::parse("l2/craft?level=105&luc=50&rate=60");
//! let craft = calculators::find(&link.route).unwrap();
//! let results = Job::start(craft, &craft.complete(&link), true).finish().unwrap().results();
//! assert_eq!(results[0], ("final".to_owned(), 0.624));
//! ```

mod about;
mod released;

pub use ::export::json::outcome as to_json;
pub use ::export::share;
pub use engine::{Calculator, Game, Job, Lang, Link, Report, Say, Text, VIEW_PARAMETERS, report};
#[expect(deprecated, reason = "a released path")]
pub use released::CALCULATORS;
pub use released::{export, input, l2, mm1, render, saved, shelf, text};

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
