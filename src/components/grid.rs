//! A table of boxes.

use super::control::OnEdit;
use super::keyed::keyed;
use super::words::worded;
use super::{Words, use_app};
use engine::input::{Cell, Grid};
use engine::{Say, formula};
use leptos::prelude::*;

#[component]
pub fn BoxGrid(id: String, label: Memo<Say>, grid: Memo<Grid>, on_edit: OnEdit) -> impl IntoView {
    let lang = use_app().lang;
    let id = StoredValue::new(id);
    let header = Memo::new(move |_| grid.read().header.clone());
    let headings = move || {
        header.read().iter().map(|name| view! { <th scope="col">{worded(name, lang.get())}</th> }).collect_view()
    };
    let row = move |row: ReadSignal<(usize, (Say, Vec<Cell>))>| {
        let (index, (heading, cells)) = row.get_untracked();
        let cell = |column: usize| {
            let name = Grid::cell_id(&id.read_value(), index, column);
            let label = formula!("{0}, {1}", heading, header.read_untracked()[column + 1]);
            let cell = Memo::new(move |_| row.read().1.1[column].clone());
            view! {
                <td>
                    <input
                        name=name.clone()
                        inputmode="decimal"
                        autocomplete="off"
                        aria-label=move || label.plain(lang.get())
                        aria-invalid=move || cell.read().wrong.then_some("true")
                        placeholder=move || cell.get().placeholder
                        prop:value=move || cell.get().text
                        on:input=move |event| on_edit.run((name.clone(), event_target_value(&event)))
                    />
                </td>
            }
        };
        let cells = (0..cells.len()).map(cell).collect_view();
        view! {
            <tr>
                <th scope="row">
                    <Words say=heading />
                </th>
                {cells}
            </tr>
        }
        .into_any()
    };
    let rows = move || grid.get().rows.into_iter().enumerate().map(|(index, row)| (index, (index, row))).collect();
    view! {
        <table class="boxes" aria-label=move || label.read().plain(lang.get())>
            <thead>
                <tr>{headings}</tr>
            </thead>
            <tbody>{keyed(rows, row)}</tbody>
        </table>
    }
}
