//! A calculator in full. On a phone the two columns interleave, so that the answer follows the key inputs.

use crate::components::{
    Actions, Blocks, Form, Groups, Headline, KeyInputs, NextMove, Notices, Play, Steps, Summary, Tabulation, VisitBar,
    phrase,
};
use engine::Calculator;
use leptos::prelude::*;

#[component]
pub fn Heading(calculator: &'static Calculator) -> impl IntoView {
    view! {
        <div class="heading">
            <h1 id="title" tabindex="-1">
                {phrase(calculator.title)}
            </h1>
            <p class="blurb">{phrase(calculator.blurb)}</p>
        </div>
    }
}

#[component]
pub fn CalculatorPage(calculator: &'static Calculator, #[prop(optional)] class: &'static str) -> impl IntoView {
    let form = Form::new(calculator);
    view! {
        <main class=format!("calculator {class}")>
            <VisitBar />
            <Heading calculator />
            <div class="inputs">
                <KeyInputs form />
                <Groups form />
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
        </main>
    }
}
