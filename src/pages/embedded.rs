//! A calculator inside somebody else's page: compact, or only one of its tables.

use crate::components::{
    Blocks, Chips, Figures, Form, Headline, NextMove, Notices, Play, QuestionOrEditor, State, Steps, Summary,
    TableGrid, Tabulation, once_loaded, use_app,
};
use crate::state::runner::Phase;
use engine::{Inputs, Listing, Say, say, text};
use leptos::prelude::*;
use ui::{Words, phrase};

pub fn page(listing: &'static Listing, only: Option<String>) -> AnyView {
    match listing.stat_block {
        Some(block) if only.is_none() => view! { <StatBlock listing block /> }.into_any(),
        _ => view! { <Embedded listing only /> }.into_any(),
    }
}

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

/// A monster or an item for an article, with no form.
#[component]
fn StatBlock(listing: &'static Listing, block: engine::StatBlock) -> impl IntoView {
    let app = use_app();
    let name = Memo::new(move |_| {
        app.read(|inputs| inputs.calculator().key_inputs.first().map_or(Say::Nothing, |input| inputs.described(*input)))
    });
    view! {
        <main class="embedded stat-block">
            <Heading title=Signal::derive(move || {
                Some(name.get()).filter(|name| !name.is_nothing()).unwrap_or(Say::Text(listing.title))
            }) />
            <State beside_form=false />
            <div class="figures">
                <Figures figures=Signal::derive(move || app.runner.report.read().headline.clone()) />
            </div>
            <Summary />
            <Blocks part=|report| &report.blocks only=Callback::new(move |id| !(block.is_folded)(id)) />
            <details class="more" hidden=move || !app.runner.report.read().blocks.iter().any(|it| (block.is_folded)(it.id()))>
                <summary>{phrase(block.fold)}</summary>
                <Blocks part=|report| &report.blocks only=Callback::new(block.is_folded) />
            </details>
            <Notices />
        </main>
    }
}

#[component]
fn Embedded(listing: &'static Listing, only: Option<String>) -> impl IntoView {
    let body = match only {
        Some(id) => view! { <OneBlock id /> }.into_any(),
        None => once_loaded(listing, |form| view! { <Compact form /> }.into_any()),
    };
    view! {
        <main class="embedded">
            <Heading title=Say::Text(listing.title) />
            {body}
        </main>
    }
}

/// A table with no form must say whose it is. Without a build or a party, the inputs are few enough to state them all.
fn whose(inputs: &Inputs) -> Say {
    if inputs.things_in_use().iter().any(|thing| thing.shelf.is_some()) {
        say!("Odds for: {0}", inputs.whose())
    } else {
        Say::list(" · ", [vec![inputs.whose()], inputs.in_brief()].concat())
    }
}

#[component]
fn Compact(form: Form) -> impl IntoView {
    view! {
        <Chips />
        <QuestionOrEditor form inline=None />
        <Headline />
        <NextMove />
        <div class="words">
            <Summary />
            <Notices />
        </div>
        <div class="details">
            <Tabulation />
            <Blocks part=|report| report.split_blocks().0 />
        </div>
        <details class="more" open=form.calculator.groups.is_empty()>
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
    let app = use_app();
    let (runner, whose) = (app.runner, Memo::new(move |_| app.read(whose)));
    let is_results = id == "results";
    let id = StoredValue::new(id);
    let table = Memo::new(move |_| {
        export::tables(&runner.report.read()).into_iter().find(|table| table.id == *id.read_value())
    });
    let missing =
        move || table.read().is_none() && runner.phase.get() == Phase::Done && runner.problems.read().is_empty();
    view! {
        <p class="whose" hidden=move || whose.read().is_nothing()>
            <Words say=whose />
        </p>
        <State beside_form=false />
        <Show when=missing>
            <p class="error" data-error="only">
                <Words say=say!("This calculation has no table “{0}”.", id.get_value()) />
            </p>
        </Show>
        <Show when=move || is_results && table.read().is_some()>
            <div class="card">
                <TableGrid table=Memo::new(move |_| table.get().unwrap_or_default()) />
            </div>
        </Show>
        <div class="details">
            <Blocks part=|report| &report.blocks only=Callback::new(move |it| it == *id.read_value()) />
            <Blocks part=|report| &report.play only=Callback::new(move |it| it == *id.read_value()) />
        </div>
        <Notices />
    }
}
