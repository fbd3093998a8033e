//! The list of calculators, for the front page and any unknown route.

use crate::app::App;
use crate::shell::GAMES;
use crate::ui::el;
use calculators::input::number::quoted;
use calculators::{CALCULATORS, say, text};
use leptos::prelude::*;

pub fn page(app: App) -> AnyView {
    let route = app.route.get();
    let unknown = say!(
        "There is no page “{0}”. These are all the calculators.",
        "Страницы «{0}» нет. Вот все калькуляторы.",
        quoted(&route)
    );
    let mut page = el("main.home")
        .with(
            el("h1")
                .set("id", "title")
                .set("tabindex", "-1")
                .reads(app, text!("Know the odds before you roll", "Узнайте шансы до броска")),
        )
        .with(el("p.blurb").reads(
            app,
            text!(
                "Exact chances with the working shown, and honest about what is only estimated.",
                "Точные шансы с полным расчётом — и честные пометки там, где есть только оценка."
            ),
        ))
        .with_if(!route.is_empty(), el("p.notice").set("role", "status").says(app, &unknown));
    for (prefix, name, _) in GAMES {
        let mut cards = el("div.cards");
        for calculator in CALCULATORS.iter().filter(|calculator| calculator.route.starts_with(prefix)) {
            cards = cards.with(
                el("a.card")
                    .set("href", &["#/", calculator.route].concat())
                    .with(el("b").reads(app, calculator.title))
                    .with(el("span").reads(app, calculator.blurb)),
            );
        }
        page = page.with(el("section").set("data-game", prefix).with(el("h2").reads(app, name)).with(cards));
    }
    page.done()
}
