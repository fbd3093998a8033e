//! A chart, with a read-out for the pointer and the arrow keys, and the same figures as a table.

use super::table::scroller;
use crate::app::App;
use crate::platform;
use crate::ui::{el, key_of, nothing};
use calculators::render::svg;
use calculators::report::Chart;
use calculators::{Link, say, text};
use leptos::prelude::*;
use std::sync::Arc;
use web_sys::Event;

pub fn card(app: App, chart: &Chart, local: RwSignal<Link>) -> AnyView {
    let (state, last) = (local.get(), chart.points.len() - 1);
    let cursor = state.text("cursor").parse().ok().map(|cursor: usize| cursor.min(last));
    let point = move |index: usize| {
        if cursor != Some(index) {
            local.write().set("cursor", &index.to_string());
        }
    };
    let (shared, start) = (
        Arc::new(chart.clone()),
        chart.marker.map_or(0, |marker| chart.points.partition_point(|point| *point < marker).min(last)),
    );
    let hover = move |event: Event| point(svg::nearest(&shared, platform::pointer_share(&event)));
    let keys = move |event: Event| {
        let at = cursor.unwrap_or(start);
        point(match key_of(&event).as_str() {
            "ArrowLeft" | "ArrowDown" => at.saturating_sub(1),
            "ArrowRight" | "ArrowUp" => (at + 1).min(last),
            "Home" => 0,
            "End" => last,
            _ => return,
        });
        event.prevent_default();
    };
    let (shown, hint) = (
        cursor.unwrap_or(start),
        say!("Point at the chart, or use the arrow keys.", "Наведите на график или используйте стрелки."),
    );
    let picture = el("div.chart")
        .set("tabindex", "0")
        .set("role", "slider")
        .set("aria-label", &app.say(&chart.title))
        .set("aria-valuemin", "0")
        .set("aria-valuemax", &last.to_string())
        .set("aria-valuenow", &shown.to_string())
        .set("aria-valuetext", &app.say(&chart.read_out(shown)))
        .on("pointermove", hover.clone())
        .on("click", hover)
        .on("focus", move |_| point(shown))
        .on("keydown", keys)
        .markup(svg::for_page(chart, cursor, app.lang()));
    let table =
        if state.text("open").is_empty() { nothing() } else { scroller(app, &chart.to_table(), "", None).done() };
    let as_table = el("details.as-table")
        .on("toggle", move |_| local.write().set("open", "1"))
        .with(el("summary").reads(app, text!("As a table", "Таблицей")))
        .child(table);
    let read_out = el("p.read-out").says(app, &if cursor.is_some() { chart.read_out(shown) } else { hint });
    el("section.card")
        .with(super::heading(app, &chart.title, chart.id))
        .with(picture)
        .with(read_out)
        .with(as_table)
        .done()
}
