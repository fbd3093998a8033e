//! A chart, with a read-out for a finger, a pointer and the arrow keys, and the same figures as a table.

use super::actions::BlockTitle;
use super::table::TableGrid;
use super::unhurried::drawn_once_opened;
use super::use_app;
use engine::report::Chart;
use engine::{say, text};
use export::svg;
use leptos::ev::KeyboardEvent;
use leptos::html::Div;
use leptos::prelude::*;
use ui::{Words, phrase};

#[component]
pub fn ChartCard(chart: Memo<Chart>) -> impl IntoView {
    let lang = use_app().lang;
    let title = Memo::new(move |_| chart.read().title.clone());
    let last = move || chart.read().points.len() - 1;
    let pointed = RwSignal::new(None::<usize>);
    let cursor = Memo::new(move |_| pointed.get().map(|index| index.min(last())));
    // Until the player points, the keys start from the player's own place.
    let current = Memo::new(move |_| {
        let chart = chart.read();
        let marked = chart.marker.map_or(0, |marker| chart.points.partition_point(|point| *point < marker));
        cursor.get().unwrap_or(marked.min(chart.points.len() - 1))
    });
    let picture = NodeRef::<Div>::new();
    let point_at = move |x: i32, y: i32| {
        if let Some(frame) = picture.get_untracked().map(|picture| picture.get_bounding_client_rect()) {
            let place = [f64::from(x) - frame.left(), f64::from(y) - frame.top()].map(|offset| offset / frame.width());
            pointed.set(Some(svg::nearest(&chart.read_untracked(), place)));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        pointed.set(Some(match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => current.get().saturating_sub(1),
            "ArrowRight" | "ArrowUp" => current.get() + 1,
            "Home" => 0,
            "End" => last(),
            _ => return,
        }));
        event.prevent_default();
    };
    let read_out = Memo::new(move |_| match cursor.get() {
        Some(index) => chart.read().read_out(index),
        None => say!("Choose a point to read its value."),
    });
    let opened = drawn_once_opened();
    view! {
        <section class="card" data-block=chart.read_untracked().id>
            <BlockTitle title id=chart.read_untracked().id />
            <div
                class="chart"
                node_ref=picture
                tabindex="0"
                role="slider"
                aria-label=move || title.read().plain(lang.get())
                aria-valuemin="0"
                aria-valuemax=last
                aria-valuenow=move || current.get()
                aria-valuetext=move || chart.read().read_out(current.get()).plain(lang.get())
                on:pointermove=move |event| point_at(event.client_x(), event.client_y())
                on:click=move |event| point_at(event.client_x(), event.client_y())
                on:focus=move |_| pointed.set(Some(current.get_untracked()))
                on:keydown=on_key
                inner_html=move || svg::for_page(&chart.read(), cursor.get(), lang.get())
            />
            <p class="read-out">
                <Words say=read_out />
            </p>
            <details class="as-table" on:toggle=move |_| opened.set(true)>
                <summary>{phrase(text!("As a table"))}</summary>
                <Show when=move || opened.get()>
                    <TableGrid table=Memo::new(move |_| chart.read().to_table()) />
                </Show>
            </details>
        </section>
    }
}
