//! Layouts: the general one, and those of pages that have their own.

mod article;
mod calculator;
mod embedded;
mod home;

use crate::components::{once_downloaded, use_app};
use article::Article;
use calculator::CalculatorPage;
use engine::{Listing, OnDemand, on_demand};
use home::Home;
use leptos::prelude::*;

/// Draws a page, or `only` one of its tables, inside somebody else's.
type Embed = fn(&'static Listing, Option<String>) -> AnyView;

pub static EMBEDS: &OnDemand<Embed> = on_demand!(embeds, embed: Embed = embedded::page);

/// A page is built afresh only when its route or its framing changes.
#[component]
pub fn Page() -> impl IntoView {
    let app = use_app();
    let page = |(route, embedded, only): (String, bool, Option<String>)| match calculators::find(&route) {
        Some(listing) if embedded => once_downloaded(EMBEDS, move |draw| draw(listing, only.clone())),
        Some(listing) if listing.class == "article" => view! { <Article listing /> }.into_any(),
        Some(listing) => view! { <CalculatorPage listing /> }.into_any(),
        None => view! { <Home route /> }.into_any(),
    };
    let current = move || [app.framing.with(|framing| (app.route.get(), framing.embedded, framing.only.clone()))];
    view! { <For each=current key=Clone::clone children=page /> }
}
