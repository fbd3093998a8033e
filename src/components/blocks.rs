//! The tables, charts, figures and prose of a report.

use super::chart::ChartCard;
use super::figure::Figures;
use super::table::TableCard;
use super::unhurried::unhurried;
use super::use_app;
use engine::report::Block;
use engine::{Report, Say};
use leptos::prelude::*;
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;
use ui::{Words, paragraphs, platform};

/// A table or chart is known by its id, so that it keeps its state; any other block by its place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    kind: Discriminant<Block>,
    id: &'static str,
    index: Option<usize>,
}

fn keyed(blocks: &[Block]) -> impl Iterator<Item = (Key, &Block)> {
    let key = |index, block: &Block| Key {
        kind: discriminant(block),
        id: block.id(),
        index: block.id().is_empty().then_some(index),
    };
    blocks.iter().enumerate().map(move |(index, block)| (key(index, block), block))
}

/// The blocks that `part` picks from the report, or `only` those whose ids it accepts.
#[component]
pub fn Blocks(
    part: fn(&Report) -> &[Block],
    #[prop(optional)] only: Option<Callback<&'static str, bool>>,
) -> impl IntoView {
    let report = use_app().runner.report;
    let is_wanted = move |key: &Key| only.is_none_or(|only| only.run(key.id));
    let keys =
        Memo::new(move |_| keyed(part(&report.read())).map(|(key, _)| key).filter(is_wanted).collect::<Vec<_>>());
    let card = move |key: Key| {
        // A block that has gone keeps its last value until its card has gone too.
        let block = Memo::new(move |last: Option<&Option<Arc<Block>>>| {
            let report = report.read();
            let now = keyed(part(&report)).find(|(listed, _)| *listed == key).map(|(_, block)| Arc::new(block.clone()));
            now.or_else(|| last?.clone())
        });
        let first = block.get_untracked()?;
        Some(view! { <BlockCard block=Signal::derive(move || block.get().unwrap_or_else(|| Arc::clone(&first))) /> })
    };
    view! { <For each=move || keys.get() key=|key| *key children=card /> }
}

#[component]
fn BlockCard(block: Signal<Arc<Block>>) -> impl IntoView {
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
