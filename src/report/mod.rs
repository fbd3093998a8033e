//! A report on the page.

mod chart;
mod table;

use crate::app::App;
use crate::dialog::Dialog;
use crate::form::control::element_id;
use crate::runner::{self, Phase};
use crate::ui::{Element, all, button, el, keyed, live, nothing, remember};
use calculators::l2::catalogue;
use calculators::render::html;
use calculators::report::{Block, Figure};
use calculators::{Report, Say, export, say, text};
use leptos::prelude::*;

fn figures(app: App, class: &'static str, figures: &[Figure]) -> Element {
    let draw = |figure: &Figure| {
        let face = html::figure(figure, app.lang());
        if figure.steps.is_empty() {
            el("div.figure").markup(face)
        } else {
            el("details.figure")
                .with(el("summary").markup(face))
                .with(el("dl").markup(html::steps(&figure.steps, app.lang())))
        }
    };
    figures.iter().fold(el(class), |grid, figure| grid.with(draw(figure)))
}

/// Why there is no answer, or none yet. `with_fields` says whether the form is there to carry each message.
fn state(app: App, with_fields: bool) -> Element {
    let status = app.status.read();
    let mut state = el("div.state");
    for problem in &status.problems {
        let id = element_id(&problem.parameter);
        state = state.with(if with_fields {
            button("button.problem", move || crate::platform::reveal(&id, true))
                .says(app, &say!("Fix the input: {0}", "Исправьте ввод: {0}", problem.label()))
        } else {
            el("p.error").set("data-error", &problem.parameter).says(app, &problem.message)
        });
    }
    let again = || button("button", move || runner::run(app, true)).reads(app, text!("Try again", "Повторить"));
    match status.phase {
        Phase::Done => state,
        Phase::Loading => {
            state.with(el("p").set("role", "status").reads(app, text!("Loading the tables…", "Загружаем таблицы…")))
        }
        Phase::LoadFailed => state
            .with(
                el("p.error").set("role", "alert").set("data-error", "catalogue").says(app, &catalogue::load_failed()),
            )
            .with(again()),
        Phase::Stopped => state
            .with(el("p").reads(
                app,
                text!("Stopped. What is shown is as far as it got.", "Остановлено. Показано то, что успели посчитать."),
            ))
            .with(again()),
        Phase::Working => {
            let bar = live(move || {
                el("progress")
                    .named(app, text!("Working", "Идёт расчёт"))
                    .set("value", &app.progress.get().unwrap_or(0.0).to_string())
                    .done()
            });
            state.with(
                el("div.working")
                    .child(bar)
                    .with(button("button", move || runner::stop(app)).reads(app, text!("Stop", "Остановить"))),
            )
        }
    }
}

fn notices(app: App, report: &Report) -> Element {
    let notices = [std::slice::from_ref(&*app.ignored.read()), &report.notices].concat();
    el("div.notices").markup(html::paragraphs(&notices, app.lang()))
}

pub fn answer(app: App) -> AnyView {
    live(move || {
        let report = &app.status.read().report;
        let summary = el("div.summary").markup(html::paragraphs(&report.summary, app.lang()));
        el("div.answer")
            .with(figures(app, "div.headline", &report.headline))
            .with(state(app, true))
            .with(summary)
            .with(notices(app, report))
            .done()
    })
}

/// The headline in a line: kept in view over a phone's form, and read out by screen readers when it changes.
pub fn glance(app: App) -> AnyView {
    live(move || {
        let status = app.status.read();
        let line = match status.phase {
            Phase::Done | Phase::Stopped if status.problems.is_empty() => {
                html::glance(&status.report.headline, app.lang())
            }
            Phase::Done => app.text(text!("No answer until the input is fixed", "Ответа нет, пока ввод не исправлен")),
            _ => app.text(text!("Working…", "Считаем…")),
        };
        el("p.glance").set("role", "status").set("aria-live", "polite").markup(line).done()
    })
}

pub fn steps(app: App) -> AnyView {
    live(move || {
        let steps = &app.status.read().report.steps;
        let list = el("dl").markup(html::steps(steps, app.lang()));
        el("details.card steps")
            .set_if(steps.is_empty(), "hidden", "")
            .with(el("summary").reads(app, text!("How it is worked out", "Как это считается")))
            .with(list)
            .done()
    })
}

/// One table or chart by its id, for `only=`. `results` is the table of all figures.
pub fn alone(app: App, id: String) -> AnyView {
    let wanted = id.clone();
    let outcome = live(move || {
        let status = app.status.read();
        let missing = status.phase == Phase::Done
            && status.problems.is_empty()
            && export::tables(&status.report).iter().all(|table| table.id != wanted);
        let missing =
            say!("This calculation has no table “{0}”.", "В этом расчёте нет таблицы «{0}».", wanted).only_if(missing);
        let results =
            export::tables(&status.report).into_iter().take(1).find(|table| table.id == wanted && wanted == "results");
        let results = results.map_or_else(nothing, |results| table::scroller(app, &results, "", None).done());
        el("div")
            .with(state(app, false))
            .with_if(!missing.is_nothing(), el("p.error").set("data-error", "only").says(app, &missing))
            .child(results)
            .done()
    });
    let remarks = live(move || notices(app, &app.status.read().report).done());
    all(vec![
        outcome,
        el("div.details")
            .child(blocks(app, |report| &report.blocks, &id))
            .child(blocks(app, |report| &report.play, &id))
            .done(),
        remarks,
    ])
}

/// A table or chart is known by its id, so that it keeps its state; any other block by its place.
fn key(block: &Block, index: usize) -> String {
    match block {
        Block::Table(table) => table.id.to_owned(),
        Block::Chart(chart) => chart.id.to_owned(),
        Block::Figures(..) | Block::Prose(..) => index.to_string(),
    }
}

pub fn blocks(app: App, part: fn(&Report) -> &[Block], only: &str) -> AnyView {
    let only = only.to_owned();
    let keys = move || {
        let keys = part(&app.status.read().report)
            .iter()
            .enumerate()
            .map(|(index, block)| key(block, index))
            .collect::<Vec<_>>();
        keys.into_iter().filter(|key| only.is_empty() || *key == only).collect()
    };
    keyed(keys, move |own| {
        let block = remember(move || {
            part(&app.status.read().report)
                .iter()
                .enumerate()
                .find(|(index, block)| key(block, *index) == own)
                .map(|(_, block)| block.clone())
        });
        // The block's own state: a search and a sort order, or a cursor and whether its table is open.
        let local = RwSignal::new(calculators::Link::default());
        live(move || match &*block.read() {
            None => nothing(),
            Some(Block::Table(own)) => table::card(app, own, local),
            Some(Block::Chart(own)) => chart::card(app, own, local),
            Some(Block::Figures(title, own)) => {
                el("section.card wide").with(el("h2").says(app, title)).with(figures(app, "div.figures", own)).done()
            }
            Some(Block::Prose(title, own)) => el("section.card wide prose")
                .with(el("h2").says(app, title))
                .with(el("div").markup(html::paragraphs(own, app.lang())))
                .done(),
        })
    })
}

/// A block's title, with the button that exports it.
fn heading(app: App, title: &Say, id: &'static str) -> Element {
    let export = button("button.quiet", move || Dialog::Export.open(app, id))
        .set("aria-label", &app.say(&say!("Export: {0}", "Экспорт: {0}", *title)));
    el("div.block-title")
        .with(el("h2").says(app, title))
        .with_if(!app.is_embedded(), export.reads(app, text!("Export", "Экспорт")))
}
