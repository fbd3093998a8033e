//! A calculator in full. On a phone the two columns interleave, so that the answer follows the key inputs.

use super::once_loaded;
use crate::components::{
    Actions, Blocks, Chips, Form, Headline, NextMove, Notices, Play, QuestionOrEditor, Steps, Summary, Tabulation,
    VisitBar,
};
use engine::Listing;
use leptos::prelude::*;
use ui::phrase;

#[component]
pub fn Heading(listing: &'static Listing) -> impl IntoView {
    view! {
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
            <VisitBar />
            <Heading listing />
            {once_loaded(listing, move |form| view! { <Columns form own=listing.editor /> }.into_any())}
        </main>
    }
}

#[component]
fn Columns(form: Form, own: Option<&'static str>) -> impl IntoView {
    view! {
            <Chips />
            <div class="inputs">
                <QuestionOrEditor form own />
            </div>
            <div class="results">
                <Headline />
                <NextMove />
                <div class="words">
                    <Summary />
                    <Notices />
                </div>
                <Actions has_inputs=true />
                <div class="details">
                    <Tabulation form />
                    <Blocks part=|report| &report.blocks />
                    <Steps />
                    <Play form />
                </div>
            </div>
    }
}
