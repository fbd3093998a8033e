//! A table, with search and sorting where it is long.

use crate::app::App;
use crate::platform;
use crate::ui::{Element, el};
use calculators::render::html;
use calculators::report::Table;
use calculators::{Link, text};
use leptos::prelude::*;

/// A wide table scrolls inside its card, and can be scrolled by keyboard.
pub fn scroller(app: App, table: &Table, query: &str, sort: Option<(usize, bool)>) -> Element {
    let (title, lang) = (app.say(&table.title), app.lang());
    let markup = html::table(table, &table.order(query, sort, lang), sort, lang);
    el(if table.rows.len() > 33 { "div.scroller long" } else { "div.scroller" })
        .set("tabindex", "0")
        .set("role", "group")
        .set("aria-label", &title)
        .with(
            el(if table.shade.is_some() { "table.shaded" } else { "table" })
                .set("aria-label", &title)
                .set("data-table", table.id)
                .markup(markup),
        )
}

pub fn card(app: App, table: &Table, local: RwSignal<Link>) -> AnyView {
    let plain = (app.view.read().text("plain") == "1").then(|| table.clone().impersonal());
    let (table, state) = (plain.as_ref().unwrap_or(table), local.get());
    let sort = state.text("column").parse().ok().map(|column| (column, state.text("descending") == "1"));
    let search = el("input.search")
        .set("type", "search")
        .named(app, text!("Search by name", "Поиск по имени"))
        .set("placeholder", &app.text(text!("Search by name", "Поиск по имени")));
    let search = search
        .hold("value", state.text("query"))
        .on("input", move |event| local.write().set("query", &event_target_value(&event)));
    let sorted = move |event: web_sys::Event| {
        if let Ok(column) = usize::try_from(platform::clicked_index(&event)) {
            let descending = sort.filter(|(own, _)| *own == column).map_or(column > 0, |(_, descending)| !descending);
            local.set(
                local.get().with("column", &column.to_string()).with("descending", if descending { "1" } else { "0" }),
            );
        }
    };
    let body = el("div")
        .with_if(table.sortable, search)
        .with(scroller(app, table, state.text("query"), sort).on("click", sorted))
        .with_if(!table.note.is_nothing(), el("p.table-note").says(app, &table.note));
    let heading = super::heading(app, &table.title, table.id);
    if table.folded && app.view.read().text("only").is_empty() {
        let is_open = !state.text("open").is_empty();
        let details = el("details.card wide").on("toggle", move |_| local.write().set("open", "1"));
        return details
            .with(el("summary").says(app, &table.title))
            .with_if(is_open, body.with(heading.set("data-folded", "")))
            .done();
    }
    el(if table.narrow { "section.card" } else { "section.card wide" }).with(heading).with(body).done()
}
