//! Layouts: the general one, and those of pages that have their own.

mod article;
mod calculator;
mod embedded;
mod home;

use crate::components::{Form, State, use_app};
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

/// What `draw` makes of a page's form. Until the page has been downloaded, how that is going.
fn once_loaded(listing: &'static Listing, draw: impl Fn(Form) -> AnyView + Send + Sync + 'static) -> AnyView {
    let app = use_app();
    let is_loaded = move || app.read(|inputs| inputs.calculator().route == listing.route);
    view! {
        <Show when=is_loaded fallback=|| view! { <State beside_form=false /> }>
            {untrack(|| listing.at_hand().map(|page| draw(Form::new(page.calculator))))}
        </Show>
    }
    .into_any()
}
