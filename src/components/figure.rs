//! A figure with its label, and the breakdown that it may open into.

use super::tabulation::make_table;
use super::unhurried::drawn_once_opened;
use super::use_app;
use engine::report::{Figure, Step};
use engine::{Lang, Say, say, tabulate, text};
use export::html;
use leptos::prelude::*;
use ui::{phrase, platform, worded};

#[component]
pub fn Figures(#[prop(into)] figures: Signal<Vec<Figure>>) -> impl IntoView {
    let figures = Memo::new(move |_| figures.get());
    let shape = |(index, figure): (usize, &Figure)| (index, figure.steps.is_empty(), figure.name().is_some());
    let shapes = Memo::new(move |_| figures.read().iter().enumerate().map(shape).collect::<Vec<_>>());
    let card = move |(index, ..): (usize, bool, bool)| {
        let first = figures.read_untracked().get(index)?.clone();
        Some(view! { <FigureCard figure=Memo::new(move |_| figures.read().get(index).unwrap_or(&first).clone()) /> })
    };
    view! { <For each=move || shapes.get() key=|shape| *shape children=card /> }
}

#[component]
fn FigureCard(figure: Memo<Figure>) -> impl IntoView {
    let app = use_app();
    let lang = app.lang;
    let face = move || face(&figure.read(), lang.get());
    // The front page and embeds have no room for the table's controls.
    let has_room = !app.route.read_untracked().is_empty() && !app.embedded.get_untracked();
    let is_possible = untrack(|| app.read(|inputs| tabulate::is_possible(inputs.calculator())));
    let offered = has_room && is_possible && figure.read_untracked().name().is_some();
    let button = move || offered.then(|| view! { <TableButton figure /> });
    if figure.read_untracked().steps.is_empty() {
        return view! { <div class="figure">{face}{button()}</div> }.into_any();
    }
    let opened = drawn_once_opened();
    view! {
        <details class="figure" on:toggle=move |_| opened.set(true)>
            <summary>{face}</summary>
            {move || opened.get().then(|| (step_list(&figure.read().steps, lang.get()), button()))}
        </details>
    }
    .into_any()
}

#[component]
fn TableButton(figure: Memo<Figure>) -> impl IntoView {
    let app = use_app();
    let label = Memo::new(move |_| figure.read().label.clone());
    let tabulate = move |_| {
        let name = figure.read_untracked().name().unwrap_or_default().to_owned();
        platform::spawn(make_table(app, name));
    };
    view! {
        <button
            type="button"
            class="tabulate"
            title=phrase(text!("Make a table"))
            aria-label=move || say!("Make a table: {0}", label.get()).plain(app.lang.get())
            on:click=tabulate
        />
    }
}

fn face(figure: &Figure, lang: Lang) -> impl IntoView + use<> {
    let remark = |class, say: &Say| {
        (!say.is_nothing()).then(|| {
            view! {
                " "
                <span class=class>{worded(say, lang)}</span>
            }
        })
    };
    view! {
        <span class="label">{worded(&figure.label, lang)}</span>
        " "
        <b class=html::value_class(figure, lang)>{worded(&figure.value, lang)}</b>
        {remark("change", &figure.change)}
        {remark("note", &figure.note)}
        {remark("other", &figure.other)}
    }
}

pub fn step_list(steps: &[Step], lang: Lang) -> impl IntoView + use<> {
    let step = |step: &Step| {
        view! {
            <div>
                <dt>{worded(&step.label, lang)}</dt>
                <dd>{worded(&step.working, lang)}</dd>
            </div>
        }
    };
    view! { <dl>{steps.iter().map(step).collect_view()}</dl> }
}
