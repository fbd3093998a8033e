//! A calculator inside somebody else's page: compact, or only one of its tables.

use crate::app::App;
use crate::ui::{el, live};
use crate::{form, report};
use calculators::{Calculator, text};
use leptos::prelude::*;

pub fn page(app: App, calculator: &'static Calculator) -> AnyView {
    let only = app.view.read().text("only").to_owned();
    let heading = live(move || {
        let link = app.link().with("lang", app.lang().code()).to_string();
        let full = el("a")
            .set("href", &[&app.site().address(), "#/", &link].concat())
            .set("target", "_blank")
            .set("rel", "noopener");
        el("div.heading")
            .with(el("h1").reads(app, calculator.title))
            .with(full.reads(app, text!("Open in full in Lady Luck", "Открыть целиком в Lady Luck")))
            .done()
    });
    let page = el("main.embedded").child(heading);
    if !only.is_empty() {
        return page.child(report::alone(app, only)).done();
    }
    let sections = form::Sections::of(app);
    let details = el("div.details")
        .child(report::blocks(app, |report| report.split_blocks().1, ""))
        .child(report::steps(app))
        .child(sections.play());
    let more = el("details.more")
        .child(live(move || {
            el("summary").reads(app, text!("More, and how it is worked out", "Подробности и расчёт")).done()
        }))
        .with(details);
    let more = more.set_if(calculator.groups.is_empty(), "open", "");
    page.child(report::answer(app))
        .with(el("div.form").child(report::glance(app)).child(sections.inputs()))
        .with(el("div.details").child(report::blocks(app, |report| report.split_blocks().0, "")))
        .with(more)
        .done()
}
