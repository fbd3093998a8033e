//! A calculator in full. On a phone the two columns interleave, so that the answer follows the key inputs.

use crate::components::{
    Actions, Blocks, Chips, Form, Headline, NextMove, Notices, Play, QuestionOrEditor, Steps, Summary, Tabs,
    Tabulation, VisitBar, once_loaded, use_app,
};
use crate::state::runner::{Phase, Runner};
use engine::Listing;
use leptos::prelude::*;
use ui::phrase;

#[component]
pub fn Heading(listing: &'static Listing) -> impl IntoView {
    view! {
        <Tabs route=listing.route />
        <div class="heading">
            <h1 id="title" tabindex="-1">
                {phrase(listing.title)}
            </h1>
            <p class="blurb">{phrase(listing.blurb)}</p>
        </div>
    }
}

#[component]
pub fn CalculatorPage(listing: &'static Listing) -> impl IntoView {
    view! {
        <main class=format!("calculator {}", listing.class)>
            <Heading listing />
            <VisitBar />
            {once_loaded(listing, move |form| view! { <Columns form inline=listing.editor /> }.into_any())}
        </main>
    }
}

#[component]
fn Columns(form: Form, inline: Option<&'static str>) -> impl IntoView {
    let Runner { phase, report, .. } = use_app().runner;
    let is_awaited = move || matches!(phase.get(), Phase::Loading | Phase::Working);
    view! {
        <Chips />
        <div class="inputs">
            <QuestionOrEditor form inline />
        </div>
        <div class="results" class:awaited=is_awaited class:stale=move || report.read().is_stale>
            <Headline />
            <NextMove />
            <div class="words">
                <Summary />
                <Notices />
            </div>
            <div class="details">
                <Actions has_inputs=true />
                <Tabulation />
                <Blocks part=|report| &report.blocks />
                <Steps />
                <Play form />
            </div>
        </div>
    }
}
