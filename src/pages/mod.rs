//! Layout only. Every calculator has the same one, since its form and report arrive as data.

mod calculator;
mod embedded;
mod home;

use crate::app::App;
use leptos::prelude::*;

pub fn page(app: App) -> AnyView {
    match app.calculator() {
        Some(calculator) if app.is_embedded() => embedded::page(app, calculator),
        Some(calculator) => calculator::page(app, calculator),
        None => crate::ui::live(move || home::page(app)),
    }
}
