//! The tables, charts, figures and prose of a report.

use super::chart::ChartCard;
use super::figure::Figures;
use super::keyed::keyed;
use super::table::TableCard;
use super::unhurried::unhurried;
use super::words::paragraphs;
use super::{Words, use_app};
use crate::platform;
use engine::report::Block;
use engine::{Report, Say};
use leptos::prelude::*;
use std::sync::Arc;

/// A table or chart is known by its id, so that it keeps its state; any other block by its place.
#[derive(Debug, PartialEq)]
enum Key {
    Table(&'static str),
    Chart(&'static str),
    Figures(usize),
    Prose(usize),
}

/// The blocks that `part` picks from the report, or `only` the one with that id.
#[component]
pub fn Blocks(part: fn(&Report) -> &[Block], #[prop(optional, into)] only: Option<String>) -> impl IntoView {
    let report = use_app().runner.report;
    let with_keys = move || {
        let key = |index, block: &Block| match block {
            Block::Table(table) => Key::Table(table.id),
            Block::Chart(chart) => Key::Chart(chart.id),
            Block::Figures(..) => Key::Figures(index),
            Block::Prose(..) => Key::Prose(index),
        };
        let wanted =
            |key: &Key| only.as_ref().is_none_or(|only| matches!(key, Key::Table(id) | Key::Chart(id) if id == only));
        let report = report.read();
        let all = part(&report).iter().enumerate().map(|(index, block)| (key(index, block), block));
        all.filter(|(key, _)| wanted(key)).map(|(key, block)| (key, Arc::new(block.clone()))).collect()
    };
    keyed(with_keys, |block| view! { <BlockCard block /> }.into_any())
}

#[component]
fn BlockCard(block: ReadSignal<Arc<Block>>) -> impl IntoView {
    let lang = use_app().lang;
    let title = Memo::new(move |_| match &**block.read() {
        Block::Figures(title, _) | Block::Prose(title, _) => title.clone(),
        Block::Table(_) | Block::Chart(_) => Say::Nothing,
    });
    // The key holds a block to its kind, so each `else` is only the value that it started with.
    match Block::clone(&block.get_untracked()) {
        Block::Table(first) => {
            let table = unhurried(
                move || if let Block::Table(table) = &*block.get() { table.clone() } else { first.clone() },
                |table| table.has_results() || platform::is_on_screen(table.id),
            );
            view! { <TableCard table /> }.into_any()
        }
        Block::Chart(first) => {
            // A picture is the slowest thing to lay out, and nobody reads one between two keys.
            let chart = unhurried(
                move || if let Block::Chart(chart) = &*block.get() { chart.clone() } else { first.clone() },
                |_| false,
            );
            view! { <ChartCard chart /> }.into_any()
        }
        Block::Figures(..) => {
            let figures = Signal::derive(move || {
                if let Block::Figures(_, figures) = &*block.get() { figures.clone() } else { Vec::new() }
            });
            view! {
                <section class="card wide">
                    <h2>
                        <Words say=title />
                    </h2>
                    <div class="figures">
                        <Figures figures />
                    </div>
                </section>
            }
            .into_any()
        }
        Block::Prose(..) => {
            let text = move || {
                if let Block::Prose(_, says) = &**block.read() { paragraphs(says, lang.get()) } else { Vec::new() }
            };
            view! {
                <section class="card wide prose">
                    <h2>
                        <Words say=title />
                    </h2>
                    {text}
                </section>
            }
            .into_any()
        }
    }
}
