//! Views that last as long as their keys.

use leptos::prelude::*;
use std::fmt::Debug;

/// One view for each key. A view keeps its focus and its own state while its key stays, and is told when its item
/// changes. `<For>` alone would leave it showing the item that it was made with.
pub fn keyed<K: Debug, T: Clone + PartialEq + Send + Sync + 'static>(
    items: impl Fn() -> Vec<(K, T)> + Send + Sync + 'static,
    draw: impl Fn(ReadSignal<T>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let items = Memo::new(move |_| items().into_iter().map(|(key, item)| (spelled(&key), item)).collect::<Vec<_>>());
    let keys = Signal::derive(move || items.read().iter().map(|(key, _)| key.clone()).collect());
    let draw = Callback::new(move |key: String| {
        let find = move |items: &[(String, T)]| items.iter().position(|(own, _)| *own == key);
        let first = items.with_untracked(|items| find(items).map(|index| items[index].1.clone()));
        let (item, set_item) = signal(first.expect("a view is made only for a key in the list"));
        // With a memo here, any change to the list would have Leptos check every binding of every view.
        Effect::new(move || {
            let items = items.read();
            if let Some((_, now)) = find(&items).map(|index| &items[index])
                && *item.read_untracked() != *now
            {
                set_item.set(now.clone());
            }
        });
        draw(item)
    });
    each(keys, draw)
}

/// Like a memo, but its readers sleep until its value has changed. A memo wakes them all to ask whether it has.
pub fn settled<T: PartialEq + Send + Sync + 'static>(source: impl Fn() -> T + 'static) -> ReadSignal<T> {
    let (value, set_value) = signal(untrack(&source));
    Effect::new(move || {
        let now = source();
        if *value.read_untracked() != now {
            set_value.set(now);
        }
    });
    value
}

/// One view for each value, built from nothing when the value comes and dropped with its state when it goes.
pub fn afresh<T: Debug>(
    values: impl Fn() -> Vec<T> + Copy + Send + Sync + 'static,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let keys = Signal::derive(move || values().iter().map(|value| spelled(value)).collect());
    let draw = Callback::new(move |key: String| {
        untrack(values).into_iter().find(|value| spelled(value) == key).map_or_else(|| ().into_any(), &draw)
    });
    each(keys, draw)
}

fn spelled(key: &dyn Debug) -> String {
    format!("{key:?}")
}

/// Every list goes through this one `<For>`, which is compiled anew for each type that it is given.
fn each(keys: Signal<Vec<String>>, draw: Callback<String, AnyView>) -> AnyView {
    view! { <For each=move || keys.get() key=String::clone children=move |key| draw.run(key) /> }.into_any()
}

/// `<Show>`, compiled once for all conditions.
#[component]
pub fn When(#[prop(into)] holds: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    view! { <Show when=move || holds.get()>{children()}</Show> }
}
