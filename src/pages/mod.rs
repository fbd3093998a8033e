//! Layouts: the general one, and those of pages that have their own.

mod article;
mod calculator;
mod embedded;
mod home;

use crate::components::{afresh, use_app};
use article::Article;
use calculator::CalculatorPage;
use embedded::{Embedded, StatBlock};
use engine::Calculator;
use home::Home;
use leptos::prelude::*;

/// A page is built afresh only when its route or its framing changes.
#[component]
pub fn Page() -> impl IntoView {
    let app = use_app();
    let page = |(route, embedded, only): (String, bool, Option<String>)| match calculators::find(&route) {
        Some(calculator) if embedded && only.is_none() && route.ends_with("/monster") => {
            view! { <StatBlock calculator /> }.into_any()
        }
        Some(calculator) if embedded => view! { <Embedded calculator only /> }.into_any(),
        Some(calculator) => layout(calculator),
        None => view! { <Home route /> }.into_any(),
    };
    let current = move || vec![(app.route.get(), app.framing.read().embedded, app.framing.get().only)];
    afresh(current, page)
}

/// A calculator that needs a layout of its own gets an arm here, and builds it from the same components.
fn layout(calculator: &'static Calculator) -> AnyView {
    if calculator.groups.is_empty() {
        view! { <Article calculator /> }.into_any()
    } else {
        view! { <CalculatorPage calculator class=calculators::page_class(calculator) /> }.into_any()
    }
}
