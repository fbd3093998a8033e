//! A calculator inside somebody else's page: compact, or only one of its tables.

use crate::components::{
    Blocks, Figures, Form, Groups, Headline, KeyInputs, NextMove, Notices, Play, State, Steps, Summary, TableGrid,
    Tabulation, When, Words, phrase, use_app,
};
use crate::state::runner::Phase;
use engine::{Calculator, Link, Say, say, text};
use leptos::prelude::*;

#[component]
fn Heading(#[prop(into)] title: Signal<Say>) -> impl IntoView {
    let app = use_app();
    let in_full = move || app.link_to_open(&app.link().with("lang", app.lang.get().code()));
    view! {
        <div class="heading">
            <h1>
                <Words say=title />
            </h1>
            <a href=in_full target="_blank" rel="noopener">
                {phrase(text!("Open in full in Lady Luck"))}
            </a>
        </div>
    }
}

/// The key inputs in words, once they can be read.
fn stated(calculator: &'static Calculator, words: fn(&Calculator, &Link) -> Say) -> Memo<Say> {
    let app = use_app();
    Memo::new(move |_| {
        let inputs = app.inputs.read();
        if calculators::awaited(calculator).is_none() { words(calculator, &inputs) } else { Say::Nothing }
    })
}

/// A monster's stats for an article: no form, and no character.
#[component]
pub fn StatBlock(calculator: &'static Calculator) -> impl IntoView {
    let app = use_app();
    let name = stated(calculator, |calculator, inputs| inputs.described(calculator.key_inputs[0]));
    view! {
        <main class="embedded stat-block">
            <Heading title=Signal::derive(move || {
                Some(name.get()).filter(|name| !name.is_nothing()).unwrap_or(Say::Text(calculator.title))
            }) />
            <State beside_form=false />
            <div class="figures">
                <Figures figures=Signal::derive(move || app.runner.report.read().headline.clone()) />
            </div>
            <Summary />
            <Blocks part=|report| &report.blocks />
            <Notices />
        </main>
    }
}

#[component]
pub fn Embedded(calculator: &'static Calculator, only: Option<String>) -> impl IntoView {
    let has_character = calculator.groups.iter().any(|group| group.shelf.is_some());
    // Without a saved kind of character, the inputs are few enough to state, and a form states them itself.
    let all_inputs =
        |page: &Calculator, inputs: &Link| Say::list(" · ", [vec![page.whose(inputs)], page.in_brief(inputs)].concat());
    let whose = stated(calculator, if has_character { Calculator::whose } else { all_inputs });
    let is_plain = only.is_none() && !has_character;
    view! {
        <main class="embedded">
            <Heading title=Say::Text(calculator.title) />
            <p class="whose" hidden=move || is_plain || whose.read().is_nothing()>
                <Words say=Signal::derive(move || {
                    if has_character { say!("Odds for: {0}", whose.get()) } else { whose.get() }
                }) />
            </p>
            {match only {
                Some(id) => view! { <OneBlock id /> }.into_any(),
                None => view! { <Compact calculator /> }.into_any(),
            }}
        </main>
    }
}

#[component]
fn Compact(calculator: &'static Calculator) -> impl IntoView {
    let form = Form::new(calculator);
    view! {
        <KeyInputs form />
        <Headline />
        <NextMove />
        <div class="words">
            <Summary />
            <Notices />
        </div>
        <Groups form />
        <div class="details">
            <Tabulation form />
            <Blocks part=|report| report.split_blocks().0 />
        </div>
        <details class="more" open=calculator.groups.is_empty()>
            <summary>{phrase(text!("More, and how it is worked out"))}</summary>
            <div class="details">
                <Blocks part=|report| report.split_blocks().1 />
                <Steps />
                <Play form />
            </div>
        </details>
    }
}

/// One table or chart. `results` is the table of all figures.
#[component]
fn OneBlock(id: String) -> impl IntoView {
    let runner = use_app().runner;
    let is_results = id == "results";
    let id = StoredValue::new(id);
    let table = Memo::new(move |_| {
        export::tables(&runner.report.read()).into_iter().find(|table| table.id == *id.read_value())
    });
    let missing =
        move || table.read().is_none() && runner.phase.get() == Phase::Done && runner.problems.read().is_empty();
    view! {
        <State beside_form=false />
        <When holds=Signal::derive(missing)>
            <p class="error" data-error="only">
                <Words say=say!("This calculation has no table “{0}”.", id.get_value()) />
            </p>
        </When>
        <When holds=Signal::derive(move || is_results && table.read().is_some())>
            <div class="card">
                <TableGrid table=Memo::new(move |_| table.get().unwrap_or_default()) />
            </div>
        </When>
        <div class="details">
            <Blocks part=|report| &report.blocks only=id.get_value() />
            <Blocks part=|report| &report.play only=id.get_value() />
        </div>
        <Notices />
    }
}
