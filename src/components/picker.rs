//! A searchable list that works by keyboard.

use super::use_app;
use crate::state::Weighing;
use engine::input::Choice;
use engine::report::{Gauge, Tone};
use engine::{Lang, say, text};
use leptos::ev::KeyboardEvent;
use leptos::html::Ul;
use leptos::prelude::*;
use ui::{Picking, Words, phrase, platform, worded};

const MOST_SHOWN: usize = 200;
const MOST_CHANGES: usize = 5;

/// The gauges that a choice changes, led by the one that the list is sorted by.
fn in_words(now: &[Gauge], with: &[Gauge], first: Option<usize>, lang: Lang) -> AnyView {
    let order = first.into_iter().chain((0..now.len()).filter(|&index| Some(index) != first));
    let changes = order.filter_map(|index| with.get(index)?.change_from(&now[index])).take(MOST_CHANGES);
    let change = |(words, tone)| view! { <span class=if tone == Tone::Good { "good" } else { "bad" }>{worded(&words, lang)}</span> };
    match changes.map(change).collect::<Vec<_>>() {
        none if none.is_empty() => worded(&say!("no change").only_if(!with.is_empty()), lang),
        changes => changes.into_any(),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    AsListed,
    Cheapest,
    /// By a gauge, the best first.
    Best(usize),
}

#[component]
fn SortBy(gauges: RwSignal<Vec<Gauge>>, priced: bool, order: RwSignal<Order>) -> impl IntoView {
    let lang = use_app().lang;
    let option = move |(index, gauge): (usize, &Gauge)| {
        view! { <option value=index>{say!("Best first: {0}", gauge.label).plain(lang.get())}</option> }
    };
    let choose = move |event| {
        order.set(match event_target_value(&event).as_str() {
            "price" => Order::Cheapest,
            index => index.parse().map_or(Order::AsListed, Order::Best),
        });
    };
    view! {
        <select
            name="sort"
            aria-label=phrase(text!("Sort by"))
            hidden=move || !priced && gauges.read().is_empty()
            on:keydown=|event| event.stop_propagation()
            on:change=choose
        >
            <option value="">{phrase(text!("In the list’s order"))}</option>
            {priced.then(|| view! { <option value="price">{phrase(text!("Cheapest first"))}</option> })}
            {move || gauges.read().iter().enumerate().map(option).collect_view()}
        </select>
    }
}

#[component]
pub fn Picker(picking: Picking) -> impl IntoView {
    let app = use_app();
    let Picking { choices, choose: take, weigh, purse, .. } = picking;
    let weighing = Weighing::start(app.inputs.get_untracked(), weigh);
    let query = RwSignal::new(String::new());
    let active = RwSignal::new(0);
    let order = RwSignal::new(Order::AsListed);
    let sort_by = Memo::new(move |_| if let Order::Best(gauge) = order.get() { Some(gauge) } else { None });
    let priced = choices.iter().any(|choice| choice.price.is_some());
    let purse = purse.filter(|_| priced);
    let purse_box = purse.map(
        |purse| view! { <div class="controls" on:keydown=|event| event.stop_propagation()>{purse.view.run(())}</div> },
    );
    let affordable = move |choice: &Choice| {
        purse
            .and_then(|purse| purse.sum.try_get().flatten())
            .is_none_or(|sum| f64::from(choice.price.unwrap_or(0)) <= sum)
    };
    let matching = Memo::new(move |_| {
        let mut matching = Choice::found(&choices, &query.read(), app.lang.get());
        // A remembered purse must not make what is asked for by name look missing.
        if matching.iter().any(|choice| affordable(choice)) {
            matching.retain(|choice| affordable(choice));
        }
        if order.get() == Order::Cheapest {
            matching = odds::sorted_by_key(matching, |choice| choice.price);
        }
        let matching: Vec<Choice> = matching.into_iter().cloned().collect();
        let wanted = matching.iter().take(if sort_by.get().is_some() { usize::MAX } else { MOST_SHOWN });
        weighing.wanted.set_value(wanted.map(|choice| choice.value.clone()).collect());
        matching
    });
    // What is listed, and how many more there are.
    let found = Memo::new(move |_| {
        let matching = matching.read();
        let mut found: Vec<&Choice> = matching.iter().collect();
        if let Some(gauge) = sort_by.get() {
            let with = weighing.with.read();
            let gauges = |choice: &Choice| with.get(&choice.value).map_or(&[][..], |gauges| gauges);
            found = Gauge::rank(found, gauge, |choice| (gauges(choice), choice.price));
        }
        (found.iter().copied().take(MOST_SHOWN).cloned().collect::<Vec<_>>(), found.len().saturating_sub(MOST_SHOWN))
    });
    let count = move || found.read().0.len();
    let choose = Callback::new(move |index: usize| {
        let chosen = found.read_untracked().0.get(index).map(|choice| choice.value.clone());
        if let Some(value) = chosen {
            take.try_run(value);
            app.close_dialog();
        }
    });
    let list = NodeRef::<Ul>::new();
    Effect::watch(
        move || (active.get(), query.track()),
        move |_, _, _| {
            platform::after(0, move || {
                if let Some(list) = list.try_get_untracked().flatten() {
                    platform::follow_selection(&list);
                }
            })
        },
        false,
    );
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowDown" => active.set((active.get() + 1).min(count().saturating_sub(1))),
            "ArrowUp" => active.set(active.get().saturating_sub(1)),
            "Enter" => choose.run(active.get()),
            _ => return,
        }
        event.prevent_default();
    };
    let on_input = move |event| {
        query.set(event_target_value(&event));
        active.set(0);
    };
    let changes = move |choice: &Choice| {
        let (value, lang) = (choice.value.clone(), app.lang.get());
        let with = Memo::new(move |_| weighing.with.read().get(&value).cloned());
        move || {
            let now = weighing.now.read();
            (!now.is_empty()).then(|| view! { <small class="changes">{with.get().map(|with| in_words(&now, &with, sort_by.get(), lang))}</small> })
        }
    };
    let line = move |(index, choice): (usize, &Choice)| {
        view! {
            <li
                role="option"
                id=format!("choice-{index}")
                aria-selected=move || (active.get() == index).to_string()
                on:click=move |_| choose.run(index)
            >
                {worded(&choice.label, app.lang.get())}
                " "
                <small>{worded(&choice.detail, app.lang.get())}</small>
                {changes(choice)}
            </li>
        }
    };
    let unweighed = move || {
        let with = weighing.with.read();
        matching.read().iter().filter(|choice| !with.contains_key(&choice.value)).count()
    };
    let remark = Memo::new(move |_| match (count(), found.read().1) {
        (0, _) => say!("Nothing matches."),
        _ if !matching.read().iter().any(affordable) => say!("Everything found costs more than you have."),
        _ if sort_by.get().is_some() && unweighed() > 0 => say!("Comparing: {0} to go…", unweighed()),
        (_, more) => say!("{0} more: type to narrow the list.", more).only_if(more > 0),
    });
    let label = phrase(text!("Search"));
    view! {
        <div class="stack" on:keydown=on_key>
            <input
                class="search"
                role="combobox"
                autofocus
                autocomplete="off"
                aria-label=label
                placeholder=label
                aria-controls="choices"
                aria-expanded=move || (count() > 0).to_string()
                aria-activedescendant=move || (count() > 0).then(|| format!("choice-{}", active.get()))
                on:input=on_input
            />
            <div class="filters">
                <SortBy gauges=weighing.now priced order />
                {purse_box}
            </div>
            <ul
                class="choices"
                id="choices"
                node_ref=list
                role="listbox"
                tabindex="0"
                aria-labelledby="dialog-title"
                hidden=move || count() == 0
            >
                {move || found.read().0.iter().enumerate().map(line).collect_view()}
            </ul>
            <p class="table-note" role="status">
                <Words say=remark />
            </p>
        </div>
    }
}
