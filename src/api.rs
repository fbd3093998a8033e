//! `window.ladyLuck.calculate`.

use crate::runner;
use calculators::input::Problem;
use calculators::l2::catalogue;
use calculators::{Job, Lang, Link, Say, say, to_json};
use wasm_bindgen::prelude::*;

/// The results or errors of a link, as JSON. Saved state plays no part.
#[wasm_bindgen]
pub async fn calculate(link: String) -> String {
    let link = Link::parse(&link);
    let lang = Lang::from_code(link.text("lang")).unwrap_or(Lang::En);
    let refuse = |parameter: &str, message| {
        to_json(&Err(vec![Problem { parameter: parameter.to_owned(), message }]), &Say::Nothing, lang)
    };
    let Some(calculator) = calculators::find(&link.route) else {
        return refuse("route", say!("There is no such calculator.", "Такого калькулятора нет."));
    };
    if calculator.needs_catalogue && !runner::load_catalogue().await {
        return refuse("catalogue", catalogue::load_failed());
    }
    let mut job = Job::start(calculator, &calculator.complete(&link), true);
    loop {
        match runner::slice(&mut job) {
            Some(outcome) => return to_json(&outcome, &calculator.ignored(&link), lang),
            None => crate::platform::pause().await,
        }
    }
}
