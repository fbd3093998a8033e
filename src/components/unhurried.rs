//! Keeps what nobody is reading from slowing a keystroke.

use super::use_app;
use leptos::prelude::*;
use ui::platform;

/// Whether a fold's contents are drawn yet. A written page must open them without a script, so it has them all.
pub fn drawn_once_opened() -> RwSignal<bool> {
    RwSignal::new(!platform::IN_BROWSER)
}

/// `source`, except that while the player types and it is not `urgent`, it keeps its last value.
pub fn unhurried<T: Clone + PartialEq + Send + Sync + 'static>(
    source: impl Fn() -> T + Send + Sync + 'static,
    urgent: impl Fn(&T) -> bool + Send + Sync + 'static,
) -> Memo<T> {
    let typing = use_app().typing;
    Memo::new(move |last: Option<&T>| {
        let now = source();
        last.filter(|_| typing.get() && !urgent(&now)).cloned().unwrap_or(now)
    })
}
