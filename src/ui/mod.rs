//! Small building blocks. None is generic: each use of a generic Leptos view is compiled again into the download.

mod attributes;
mod element;

pub use element::{Element, button, el};

use leptos::prelude::*;
use std::sync::Arc;

type Shared<T> = Arc<dyn Fn() -> T + Send + Sync>;

/// A view that is drawn again, in place, when what it read changes.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Shared<AnyView>) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Arc::new(draw))
}

/// A value that tells its readers only when it really changes.
pub fn remember<T: PartialEq + Send + Sync + 'static>(work: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    let work: Shared<T> = Arc::new(work);
    memo(work)
}

fn memo<T: PartialEq + Send + Sync + 'static>(work: Shared<T>) -> Memo<T> {
    Memo::new(move |_| work())
}

pub fn watch(effect: impl Fn() + Send + Sync + 'static) {
    fn erased(effect: Shared<()>) {
        Effect::new(move || effect());
    }
    erased(Arc::new(effect));
}

/// One view for each key. A view keeps its focus and state while its key stays.
pub fn keyed(
    keys: impl Fn() -> Vec<String> + Send + Sync + 'static,
    draw: impl Fn(String) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(keys: Shared<Vec<String>>, draw: Arc<dyn Fn(String) -> AnyView + Send + Sync>) -> AnyView {
        view! { <For each=move || keys() key=String::clone children=move |key| draw(key) /> }.into_any()
    }
    erased(Arc::new(keys), Arc::new(draw))
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn all(views: Vec<AnyView>) -> AnyView {
    views.into_any()
}

pub fn key_of(event: &web_sys::Event) -> String {
    use wasm_bindgen::JsCast;
    event.unchecked_ref::<web_sys::KeyboardEvent>().key()
}
