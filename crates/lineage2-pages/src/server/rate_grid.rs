//! The table in which an item's enchant rates are edited: a row for each step, a column for each scroll.

use super::custom_rates::{self, shortened};
use super::edit::ServerEdit;
use super::enchant_rates::{SCROLLS, count_of_changes};
use super::value::Server;
use super::version::item_in_view;
use crate::names::item_name;
use engine::input::{Control, Widget};
use engine::{Say, Text, formula, text};
use leptos::prelude::*;
use lineage2::server::version::Version;
use lineage2::upgrades::ladder::{Ladder, MAX_STEPS};
use lineage2::upgrades::scroll::Scroll;
use ui::{Editor, Field, Words, phrase, use_host};

/// In the order of [`Scroll::KINDS`].
const HEADINGS: [Text; 5] = [
    text!(short: "Normal"),
    text!(short: "Blessed"),
    text!(short: "Ancient"),
    text!(short: "Giant’s"),
    text!(short: "Drops one"),
];

/// Our tables have thirds, which are shown as a player would type them. What a player did type is shown in full.
fn cell_text(server: &Server, ladder: &Ladder, scroll: Scroll, level: usize) -> String {
    let Some(rate) = ladder.listed_rate(scroll, level).filter(|_| level < ladder.normal.len()) else {
        return String::new();
    };
    let is_typed = server.version == Version::Custom
        || server.enchant_rates.changes_to(server.version).any(|change| change.percent == Some(rate));
    if is_typed { rate.to_string() } else { shortened(rate).to_string() }
}

/// It opens at the page's item, and can be turned to any other.
#[component]
pub fn RateGrid(editor: Editor<Server>) -> impl IntoView {
    let (in_view, picked) = (editor.boxes.watch(item_in_view), RwSignal::new(None::<String>));
    let item = Memo::new(move |_| editor.thing.read().nearest_item(&picked.get().unwrap_or(in_view.get())).to_owned());
    let has_items = editor.watch(|server| !server.items().is_empty());
    let items = Memo::new(move |_| {
        let options = editor.thing.read().items().into_iter().map(|key| (key.to_owned(), item_name(key))).collect();
        Control::new("rates/item", &text!("Item"), Widget::Select(options), &item.read()).wide()
    });
    let changes = editor.watch(|server| server.enchant_rates.changes_to(server.version).count());
    let entry =
        move || Control::new("changed_rates/clear", &count_of_changes(changes.get()), Widget::Entry(Vec::new()), "");
    view! {
        <Show when=move || has_items.get()>
            <Field control=items on_edit=Callback::new(move |key| picked.set(Some(key))) />
        </Show>
        <Cells editor item />
        <Show when=move || changes.get() != 0>{editor.control(entry, |_| Ok(ServerEdit::ForgetChangedRates))}</Show>
    }
}

#[component]
fn Cells(editor: Editor<Server>, item: Memo<String>) -> impl IntoView {
    let host = use_host();
    let ladder = Memo::new(move |_| editor.thing.read().ladder(&item.read()).unwrap_or_default());
    let error = RwSignal::new(Say::Nothing);
    let version = editor.watch(|server| server.version);
    let is_lacking = move |scroll| !version.get().has_scroll(scroll);
    let cell = move |level: usize, scroll: Scroll| {
        let text = move |scroll| cell_text(&editor.thing.read(), &ladder.read(), scroll, level);
        let label = formula!("+{0}, {1}", level, HEADINGS[scroll as usize]);
        let control =
            move || Control::new(&format!("rates/{level}.{}", scroll as usize), &label, Widget::Line, &text(scroll));
        let (control, on_edit) = editor.bind(control, move |text| {
            let is_last_step = level > 0 && level + 1 >= ladder.read_untracked().normal.len();
            let is_emptied = text.trim().is_empty() && (scroll != Scroll::Normal || is_last_step);
            let rate = if is_emptied { None } else { Some(custom_rates::rate(text)?) };
            Ok(ServerEdit::Rate { item: item.get_untracked(), scroll, level, rate })
        });
        view! {
            <td hidden=move || is_lacking(scroll)>
                <input
                    name=control.get_untracked().id
                    inputmode="decimal"
                    autocomplete="off"
                    aria-label=move || control.read().label.plain(host.lang.get())
                    aria-invalid=move || (!control.read().error.is_nothing()).then_some("true")
                    placeholder=move || if scroll == Scroll::Normal { None } else { Some(text(Scroll::Normal)) }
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
    let heading = move |scroll: Scroll| {
        view! { <th scope="col" hidden=move || is_lacking(scroll)>{phrase(HEADINGS[scroll as usize])}</th> }
    };
    // The last row is blank, to add a step.
    let levels = move || 0..(ladder.read().normal.len() + 1).min(MAX_STEPS);
    view! {
        <div class="control" data-span="6">
            <p class="error" role="alert"><Words say=error /></p>
            <table class="boxes" aria-label=phrase(SCROLLS.title)>
                <thead>
                    <tr>
                        <th scope="col">{phrase(text!(rates: "From"))}</th>
                        {Scroll::KINDS.map(heading)}
                    </tr>
                </thead>
                <tbody>
                    <For each=levels key=|level| *level children=row />
                </tbody>
            </table>
            <div class="help">
                <p>{phrase(text!("In percent. An empty box is as the normal scroll."))}</p>
            </div>
        </div>
    }
}
