//! The table in which all enchant rates are edited: a row for each step, a column for each scroll.

use super::custom_rates::{self, MAX_STEPS};
use super::rates::{self, item_in_view};
use super::value::{Server, ServerEdit};
use engine::input::{Control, Widget};
use engine::{Say, Text, formula, text};
use leptos::prelude::*;
use lineage2::upgrades::enchant::Scroll;
use ui::{Editor, Words, phrase, use_host};

/// In the order of [`Scroll::KINDS`].
const HEADINGS: [Text; 5] = [
    text!(short: "Normal"),
    text!(short: "Blessed"),
    text!(short: "Ancient"),
    text!(short: "Giant’s"),
    text!(short: "Drops one"),
];

#[component]
pub fn RateGrid(editor: Editor<Server>) -> impl IntoView {
    let host = use_host();
    let item = Memo::new(move |_| host.read(item_in_view));
    let columns = Memo::new(move |_| editor.thing.read().rate_columns(&item.read()));
    let error = RwSignal::new(Say::Nothing);
    let cell = move |level: usize, scroll: Scroll| {
        let text = move |column: usize| {
            columns.read()[column].get(level).copied().flatten().map_or(String::new(), |rate| rate.to_string())
        };
        let label = formula!("+{0}, {1}", level, HEADINGS[scroll as usize]);
        let control = move || {
            Control::new(&format!("rates/{level}.{}", scroll as usize), &label, Widget::Line, &text(scroll as usize))
        };
        let (control, on_edit) = editor.bind(control, move |text| {
            let may_be_empty = scroll != Scroll::Normal || level + 1 >= columns.read_untracked()[0].len();
            let rate = (!(may_be_empty && text.trim().is_empty())).then(|| custom_rates::rate(text)).transpose()?;
            Ok(ServerEdit::Rate { item: item.get_untracked(), scroll, level, rate })
        });
        view! {
            <td>
                <input
                    name=control.get_untracked().id
                    inputmode="decimal"
                    autocomplete="off"
                    aria-label=move || control.read().label.plain(host.lang.get())
                    aria-invalid=move || (!control.read().error.is_nothing()).then_some("true")
                    placeholder=move || (scroll != Scroll::Normal).then(|| text(0))
                    prop:value=move || control.get().text
                    on:input=move |event| {
                        on_edit.run(event_target_value(&event));
                        error.set(control.get_untracked().error);
                    }
                />
            </td>
        }
    };
    let row = move |level: usize| {
        view! {
            <tr>
                <th scope="row">{format!("+{level}")}</th>
                {Scroll::KINDS.map(|scroll| cell(level, scroll))}
            </tr>
        }
    };
    // The last row is blank, to add a step.
    let levels = move || 0..(columns.read()[0].len() + 1).min(MAX_STEPS as usize);
    view! {
        <div class="control" data-span="6">
            <p class="error" role="alert"><Words say=error /></p>
            <table class="boxes" aria-label=phrase(rates::SCROLLS.title)>
                <thead>
                    <tr>
                        <th scope="col">{phrase(text!(rates: "From"))}</th>
                        {HEADINGS.map(|heading| view! { <th scope="col">{phrase(heading)}</th> })}
                    </tr>
                </thead>
                <tbody>
                    <For each=levels key=|level| *level children=row />
                </tbody>
            </table>
            <div class="help">
                <p>{phrase(text!("In percent. An empty box is as the normal scroll. The first edit makes these your own rates."))}</p>
            </div>
        </div>
    }
}
