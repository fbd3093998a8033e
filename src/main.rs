//! The Leptos app: the only code that touches the browser.

#![expect(deprecated, reason = "the app still uses release 1's paths")]

mod api;
mod app;
mod dialog;
mod form;
mod pages;
mod platform;
mod report;
mod runner;
mod shell;
mod ui;

fn main() {
    leptos::mount::mount_to_body(|| shell::shell(app::App::start()));
}
