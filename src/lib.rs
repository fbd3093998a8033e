//! The Leptos app: the only code that touches the browser. Outside one, it draws the site's written pages.

mod api;
mod components;
mod pages;
mod platform;
mod state;

use components::Shell;
use engine::Link;
use leptos::prelude::*;
use state::{App, runner};
use wasm_bindgen::prelude::wasm_bindgen;

/// How long the first page's code may keep the rest of the app off the screen.
const FIRST_PAGE_PATIENCE_MS: i32 = 1500;

pub fn start() {
    console_error_panic_hook::set_once();
    if !cfg!(feature = "split") {
        calculators::load();
    }
}

fn whole_page(app: App) -> impl IntoView {
    provide_context(app);
    view! {
        <Shell>
            <pages::Page />
        </Shell>
    }
}

/// Draws the app. It waits a little for the first page's code and tables, so that the answer shifts nothing.
#[wasm_bindgen]
pub async fn show() {
    if let Some(calculator) = calculators::find(&Link::parse(&platform::address()).route) {
        // The page asks again, and reports a failure.
        platform::at_most(FIRST_PAGE_PATIENCE_MS, async move { _ = runner::download(calculator).await }).await;
        if calculator.needs_catalogue {
            // Reading the catalogue and drawing the page are each a long task.
            platform::pause().await;
        }
    }
    leptos::mount::mount_to_body(|| whole_page(App::start()));
}

/// The HTML of a page as a new visitor first sees it. `report` is the answer to its example.
#[cfg(not(target_family = "wasm"))]
pub fn written(route: &str, lang: engine::Lang, report: &engine::Report) -> String {
    Owner::new().with(|| whole_page(App::written(route, lang, report)).to_html())
}
