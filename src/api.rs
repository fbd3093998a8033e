//! `window.ladyLuck.calculate`.

use crate::state::runner;
use engine::input::Problem;
use engine::{Job, Lang, Link, Say, say};
use export::json;
use wasm_bindgen::prelude::*;

/// The results or errors of a link, as JSON. Saved state plays no part.
#[wasm_bindgen]
pub async fn calculate(link: String) -> String {
    let link = Link::parse(&calculators::current(link));
    let lang = Lang::from_code(link.text("lang")).unwrap_or(Lang::En);
    let refuse = |parameter: &str, message| {
        json::outcome(&Err(vec![Problem { parameter: parameter.to_owned(), message }]), &Say::Nothing, lang)
    };
    let Some(listing) = calculators::find(&link.route) else {
        return refuse("route", say!("There is no such calculator."));
    };
    let page = match listing.download().await {
        Ok(page) => page,
        Err(message) => return refuse("catalogue", message),
    };
    let outcome = runner::finished(Job::start(&page.read(&link), true)).await;
    json::outcome(&outcome, &page.calculator.ignored(&link), lang)
}
