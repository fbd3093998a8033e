//! A table, with search and sorting where it is long.

use super::actions::BlockTitle;
use super::unhurried::drawn_once_opened;
use super::use_app;
use crate::state::TableView;
use engine::report::Table;
use engine::{Lang, Say, say, text};
use export::html;
use leptos::prelude::*;
use ui::{Words, phrase, worded};

/// A larger body is one string of markup, which the browser builds in one call where views take several for each cell.
const MOST_CELLS_AS_VIEWS: usize = 300;

#[component]
pub fn TableCard(table: Memo<Table>) -> impl IntoView {
    let app = use_app();
    let Table { id, folded, sortable, .. } = *table.read_untracked();
    let table = Memo::new(move |_| if app.framing.read().plain { table.get().impersonal() } else { table.get() });
    let title = Memo::new(move |_| table.read().title.clone());
    let note = Memo::new(move |_| table.read().note.clone());

    let key = StoredValue::new((app.route.get_untracked(), id));
    let shown = Memo::new(move |_| app.table_views.read().get(&*key.read_value()).cloned().unwrap_or_default());
    let show = move |shown: TableView| _ = app.table_views.write().insert(key.get_value(), shown);
    // Figures start with the largest, and names with the first.
    let sort_by = Callback::new(move |column: usize| {
        let now = shown.get_untracked();
        let descending =
            now.sort.filter(|(sorted, _)| *sorted == column).map_or(column > 0, |(_, descending)| !descending);
        show(TableView { sort: Some((column, descending)), ..now });
    });
    let search = move || {
        let label = phrase(text!("Search by name"));
        view! {
            <input
                type="search"
                class="search"
                aria-label=label
                placeholder=label
                prop:value=move || shown.get().query
                on:input=move |event| show(TableView {
                    query: event_target_value(&event),
                    ..shown.get_untracked()
                })
            />
        }
    };
    let is_short = Signal::derive(move || {
        let is_alone = app.framing.read().only.is_some();
        table.read().is_shortened() && !is_alone && !shown.read().is_whole && shown.read().query.is_empty()
    });
    let show_all = move || {
        let label = Signal::derive(move || say!("Show all {0}", table.read().rows.len()));
        view! {
            <button type="button" class="show-all" on:click=move |_| show(TableView { is_whole: true, ..shown.get_untracked() })>
                <Words say=label />
            </button>
        }
    };
    let body = move || {
        view! {
            {sortable.then(search)}
            <TableGrid table shown sort_by is_short />
            <Show when=move || is_short.get()>{show_all()}</Show>
            <p class="table-note" hidden=move || note.read().is_nothing()>
                <Words say=note />
            </p>
        }
    };

    if folded && app.framing.read_untracked().only.is_none() {
        let opened = drawn_once_opened();
        // A script may be reading its results.
        let is_drawn = Memo::new(move |_| opened.get() || table.read().has_results());
        return view! {
            <details class="card wide" data-block=id on:toggle=move |_| opened.set(true)>
                <summary>
                    <Words say=title />
                </summary>
                <Show when=move || is_drawn.get()>{body()}<BlockTitle title id /></Show>
            </details>
        }
        .into_any();
    }
    view! {
        <section class="card" data-block=id class:wide=move || !table.read().narrow>
            <BlockTitle title id />
            {body()}
        </section>
    }
    .into_any()
}

/// A wide table scrolls sideways inside its card, and can be scrolled by keyboard.
#[component]
pub fn TableGrid(
    table: Memo<Table>,
    #[prop(optional, into)] shown: Signal<TableView>,
    #[prop(optional)] sort_by: Option<Callback<usize>>,
    #[prop(optional, into)] is_short: Signal<bool>,
) -> impl IntoView {
    let lang = use_app().lang;
    let title = move || table.read().title.plain(lang.get());
    let headings = Memo::new(move |_| {
        let table = table.read();
        table.header.iter().cloned().zip(html::column_classes(&table)).collect::<Vec<_>>()
    });
    let sort_by = sort_by.filter(|_| table.read_untracked().sortable);
    let heading = move |(column, (name, class)): (usize, (Say, &'static str))| {
        let sorted = move || {
            let (_, descending) = shown.read().sort.filter(|(sorted, _)| *sorted == column)?;
            Some(if descending { "descending" } else { "ascending" })
        };
        let name = worded(&name, lang.get());
        let inside = match sort_by {
            Some(sort_by) => view! {
                <button type="button" id=format!("column-{column}") on:click=move |_| sort_by.run(column)>
                    {name}
                </button>
            }
            .into_any(),
            None => name,
        };
        view! {
            <th scope="col" class=class aria-sort=sorted>
                {inside}
            </th>
        }
    };
    let rows = move || {
        let TableView { query, sort, .. } = shown.get();
        let table = table.read();
        body(&table, &table.order(&query, sort, lang.get()), lang.get())
    };
    view! {
        <div
            class="scroller"
            class:short=is_short
            class:long=move || table.read().is_long() && !is_short.get()
            tabindex="0"
            role="group"
            aria-label=title
        >
            <table
                class:shaded=move || table.read().shade.is_some()
                aria-label=title
                data-table=table.read_untracked().id
            >
                <thead>
                    <tr>{move || headings.get().into_iter().enumerate().map(heading).collect_view()}</tr>
                </thead>
                {rows}
            </table>
        </div>
    }
}

fn body(table: &Table, order: &[usize], lang: Lang) -> AnyView {
    if order.len() * table.header.len() > MOST_CELLS_AS_VIEWS {
        return view! { <tbody inner_html=html::rows(table, order, lang) /> }.into_any();
    }
    let classes = html::column_classes(table);
    let row = |&index: &usize| {
        let mut cells = table.rows[index].iter().zip(classes.iter().copied());
        let heading = cells.next().map(|(cell, class)| {
            view! {
                <th scope="row" class=class>
                    {worded(cell, lang)}
                </th>
            }
        });
        let cell = |(cell, class)| {
            view! {
                <td class=class data-shade=html::shade(table, cell)>
                    {worded(cell, lang)}
                </td>
            }
        };
        let is_mine = table.own_row.is_some_and(|mine| mine.index == index);
        view! { <tr class:own=is_mine>{heading}{cells.map(cell).collect_view()}</tr> }
    };
    view! { <tbody>{order.iter().map(row).collect_view()}</tbody> }.into_any()
}
