//! A list whose items change in place.

use leptos::prelude::*;
use std::hash::Hash;

/// One view for each key. A view keeps its focus and its own state while its key stays, and is told when its item
/// changes. `<For>` alone would leave it showing the item that it was made with.
pub fn keyed<K, T, V>(
    items: impl Fn() -> Vec<(K, T)> + Send + Sync + 'static,
    draw: impl Fn(Memo<T>) -> V + Clone + Send + 'static,
) -> impl IntoView
where
    K: Clone + Eq + Hash + Send + Sync + 'static,
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let items = Memo::new(move |_| items());
    let keys = Memo::new(move |_| items.read().iter().map(|(key, _)| key.clone()).collect::<Vec<K>>());
    let children = move |key: K| {
        draw(Memo::new(move |last: Option<&T>| {
            let items = items.read();
            let found = items.iter().find(|(own, _)| *own == key).map(|(_, item)| item);
            // An item that has just left the list keeps its last value until its view is gone.
            found.or(last).cloned().expect("a view is made only for a key in the list")
        }))
    };
    view! { <For each=move || keys.get() key=K::clone children /> }
}
