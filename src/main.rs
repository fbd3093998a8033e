//! The Leptos app: the only code that touches the browser.

mod api;
mod components;
mod pages;
mod platform;
mod state;

use components::Shell;
use engine::Link;
use leptos::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {
    console_error_panic_hook::set_once();
}

/// Draws the app once the first page's code and tables are here, so that its answer shifts nothing.
#[wasm_bindgen]
pub async fn show() {
    if let Some(calculator) = calculators::find(&Link::parse(&platform::address()).route) {
        // The page tries again, and reports a failure.
        _ = state::runner::download(calculator).await;
        if calculator.needs_catalogue {
            // Reading the catalogue and drawing the page are each a long task.
            platform::pause().await;
        }
    }
    leptos::mount::mount_to_body(|| {
        provide_context(state::App::start());
        view! {
            <Shell>
                <pages::Page />
            </Shell>
        }
    });
}
