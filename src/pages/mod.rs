//! Layouts: the general one, and those of pages that have their own.

mod article;
mod calculator;
mod embedded;
mod home;

use crate::components::use_app;
use article::Article;
use calculator::CalculatorPage;
use embedded::{Embedded, StatBlock};
use engine::Listing;
use home::Home;
use leptos::prelude::*;

/// A page is built afresh only when its route or its framing changes.
#[component]
pub fn Page() -> impl IntoView {
    let app = use_app();
    let page = |(route, embedded, only): (String, bool, Option<String>)| match calculators::find(&route) {
        Some(listing @ Listing { stat_block: Some(block), .. }) if embedded && only.is_none() => {
            view! { <StatBlock listing block=*block /> }.into_any()
        }
        Some(listing) if embedded => view! { <Embedded listing only /> }.into_any(),
        Some(listing) if listing.class == "article" => view! { <Article listing /> }.into_any(),
        Some(listing) => view! { <CalculatorPage listing /> }.into_any(),
        None => view! { <Home route /> }.into_any(),
    };
    let current = move || [app.framing.with(|framing| (app.route.get(), framing.embedded, framing.only.clone()))];
    view! { <For each=current key=Clone::clone children=page /> }
}
