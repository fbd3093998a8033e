//! The Leptos app: the shell, the pages and the answer. Outside a browser, it draws the site's written pages.

mod api;
mod components;
mod pages;
mod state;

use components::Shell;
use engine::Link;
use leptos::prelude::*;
use session::Framing;
use state::{App, start};
use ui::platform;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// How long the first page's code may keep the rest of the app off the screen.
const FIRST_PAGE_PATIENCE_MS: i32 = 1500;

pub fn start() {
    console_error_panic_hook::set_once();
    if !cfg!(feature = "split") {
        calculators::load_translations();
    }
}

fn whole_page(app: App) -> impl IntoView {
    provide_context(app);
    provide_context(app.host);
    view! {
        <Shell>
            <pages::Page />
        </Shell>
    }
}

/// Draws the app. It waits a little for the first page's code and tables, so that the answer shifts nothing.
#[wasm_bindgen]
pub async fn show() -> Result<(), JsError> {
    ui::notice_edition().await;
    let link = Link::parse(&start::current_entry().0);
    let listing = calculators::shown_at(&link.route);
    let layout = async move {
        if Framing::read(&link).embedded {
            pages::EMBEDS.download().await;
        }
    };
    // The page asks again, and reports a failure.
    platform::at_most(
        FIRST_PAGE_PATIENCE_MS,
        async move { _ = futures::future::join(listing.download(), layout).await },
    )
    .await;
    if !listing.catalogues.is_empty() {
        // Reading the catalogue and drawing the page are each a long task.
        platform::pause().await;
    }
    let session = start::session().await.ok_or_else(|| JsError::new("the migration could not be downloaded"))?;
    leptos::mount::mount_to_body(|| whole_page(App::start(session)));
    Ok(())
}

/// The HTML of a page as a new visitor first sees it. `report` is the answer to its example.
#[cfg(not(target_family = "wasm"))]
pub fn written(route: &str, page: engine::Page, lang: engine::Lang, report: &engine::Report) -> String {
    Owner::new().with(|| whole_page(App::written(route, page, lang, report)).to_html())
}
