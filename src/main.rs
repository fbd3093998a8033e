//! The Leptos app: the only code that touches the browser.

mod api;
mod components;
mod pages;
mod platform;
mod state;

use components::Shell;
use leptos::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(|| {
        provide_context(state::App::start());
        view! {
            <Shell>
                <pages::Page />
            </Shell>
        }
    });
}
