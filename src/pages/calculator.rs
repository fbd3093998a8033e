//! A calculator in full: the answer first, then the form beside the details.

use crate::app::App;
use crate::ui::{el, live};
use crate::{dialog, form, report};
use calculators::Calculator;
use leptos::prelude::*;

pub fn page(app: App, calculator: &'static Calculator) -> AnyView {
    let heading = live(move || {
        el("div.heading")
            .with(el("h1").set("id", "title").set("tabindex", "-1").reads(app, calculator.title))
            .with(el("p.blurb").reads(app, calculator.blurb))
            .done()
    });
    let (sections, reads_only) = (form::Sections::of(app), calculator.groups.is_empty());
    let details = el("div.details")
        .child(report::blocks(app, |report| &report.blocks, ""))
        .child(report::steps(app))
        .child(sections.play());
    el(if reads_only { "main.article" } else { "main.calculator" })
        .child(heading)
        .child(report::answer(app))
        .with_if(!reads_only, el("div.form").child(report::glance(app)).child(sections.inputs()))
        .with_if(!reads_only, el("div").child(dialog::actions(app)))
        .with(details)
        .with_if(reads_only, el("div").child(dialog::actions(app)))
        .done()
}
