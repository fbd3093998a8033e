//! The answer: its headline, sentences, notices and working, or why there is none.

use super::figure::{Figures, step_list};
use super::use_app;
use crate::state::runner::Phase;
use engine::input::Problem;
use engine::report::Figure;
use engine::{IS_CUT, Lang, Say, say, text};
use leptos::prelude::*;
use ui::{Words, paragraphs, phrase, platform, worded};

/// The first figure stays in view while the form is edited, and is read out when it changes.
#[component]
pub fn Headline(#[prop(default = usize::MAX)] most: usize) -> impl IntoView {
    let app = use_app();
    let report = app.runner.report;
    let first = Memo::new(move |_| report.read().headline.iter().take(1).cloned().collect::<Vec<_>>());
    // While there is no answer the last figures keep their room, unseen, or the form below would jump under the finger.
    let others = Memo::new(move |last: Option<&Vec<Figure>>| match &report.read().headline[..] {
        [] => last.into_iter().flatten().map(|figure| nameless(figure, app.lang.get())).collect(),
        [_, others @ ..] => others.iter().take(most - 1).cloned().collect(),
    });
    view! {
        <div class="headline">
            <div class="lead">
                <div aria-live="polite" aria-atomic="true">
                    <Figures figures=first />
                </div>
                <State beside_form=true />
            </div>
            <div class="runners-up" class:spent=move || first.read().is_empty() hidden=move || others.read().is_empty()>
                <Figures figures=others />
            </div>
        </div>
    }
}

/// The same words, with no result's name on them.
fn nameless(figure: &Figure, lang: Lang) -> Figure {
    let plain = |say: &Say| Say::Plain(say.plain(lang)).only_if(!say.is_nothing());
    Figure { value: plain(&figure.value), other: plain(&figure.other), change: Say::Nothing, ..figure.clone() }
}

/// Why there is no answer, or none yet. Beside a form, each message is at its own field.
#[component]
pub fn State(beside_form: bool) -> impl IntoView {
    let app = use_app();
    let runner = app.runner;
    let problem = move |problem: Problem| {
        if problem.parameter == IS_CUT.name {
            let accept = move |_| app.change(Say::Text(IS_CUT.label), |inputs| inputs.put(IS_CUT.name, "0"));
            view! {
                <p class="error" role="alert" data-error=IS_CUT.name><Words say=problem.message /></p>
                <button type="button" on:click=accept>{phrase(text!("Use what has arrived"))}</button>
            }
            .into_any()
        } else if beside_form && problem.parameter != Problem::OF_RESULT {
            let id = platform::control_id(&problem.parameter);
            let reveal = move |_| {
                let id = id.clone();
                app.close_editor();
                platform::after(0, move || platform::reveal(&id, true));
            };
            view! {
                <button type="button" class="problem" on:click=reveal>
                    {worded(&say!("Fix the input: {0}", problem.label()), app.lang.get())}
                </button>
            }
            .into_any()
        } else {
            view! {
                <p class="error" data-error=problem.parameter>
                    {worded(&problem.message, app.lang.get())}
                </p>
            }
            .into_any()
        }
    };
    let again = move || {
        view! {
            <button type="button" on:click=move |_| app.calculate()>
                {phrase(text!("Try again"))}
            </button>
        }
    };
    let phase = move || match runner.phase.get() {
        Phase::Done => ().into_any(),
        Phase::Loading => view! { <p role="status">{phrase(text!("Loading…"))}</p> }.into_any(),
        Phase::LoadFailed(message) => view! {
            <p class="error" role="alert" data-error="catalogue">
                <Words say=message />
            </p>
            {again()}
        }
        .into_any(),
        Phase::Stopped => view! {
            <p>{phrase(text!("Stopped. What is shown is as far as it got."))}</p>
            {again()}
        }
        .into_any(),
        Phase::Working => view! {
            <div class="working">
                <progress aria-label=phrase(text!("Working")) value=move || runner.progress.get() />
                <button type="button" class="quiet" on:click=move |_| runner.stop()>
                    {phrase(text!("Stop"))}
                </button>
            </div>
        }
        .into_any(),
    };
    // The first is enough to go on with, and a list would cover a phone's form.
    let most = if beside_form { 1 } else { usize::MAX };
    view! {
        <div class="state">
            {move || runner.problems.get().into_iter().take(most).map(problem).collect_view()}{phase}
        </div>
    }
}

#[component]
pub fn Summary() -> impl IntoView {
    let app = use_app();
    let summary = Memo::new(move |_| app.runner.report.read().summary.clone());
    view! { <div class="summary">{move || paragraphs(&*summary.read(), app.lang.get())}</div> }
}

#[component]
pub fn Notices() -> impl IntoView {
    let app = use_app();
    let ignored = app.watch(|session| session.ignored.clone());
    let notices = Memo::new(move |_| [&[ignored.get()], &app.runner.report.read().notices[..]].concat());
    view! { <div class="notices">{move || paragraphs(&*notices.read(), app.lang.get())}</div> }
}

#[component]
pub fn Steps() -> impl IntoView {
    let app = use_app();
    let caveats = Memo::new(move |_| app.runner.report.read().caveats.clone());
    let details = NodeRef::<leptos::html::Details>::new();
    let steps = super::unhurried::unhurried(
        move || app.runner.report.read().steps.clone(),
        move |_| details.get_untracked().is_some_and(|details| details.open()),
    );
    view! {
        <details class="card steps" node_ref=details hidden=move || steps.read().is_empty() && caveats.read().is_empty()>
            <summary>{phrase(text!("How it is worked out"))}</summary>
            {move || step_list(&steps.read(), app.lang.get())}
            <div class="caveats">{move || paragraphs(&*caveats.read(), app.lang.get())}</div>
        </details>
    }
}
