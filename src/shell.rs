//! What is around every page: the header, the navigation and the footer.

use crate::app::App;
use crate::ui::{all, button, el, live, nothing, remember, watch};
use crate::{dialog, form, pages, platform};
use calculators::{CALCULATORS, Lang, Say, Text, say, text};
use leptos::prelude::*;

/// Each game's route prefix, name and first page.
pub const GAMES: [(&str, Text, &str); 2] =
    [("l2", Text("Lineage 2"), "#/l2/luck"), ("mm1", Text("Might and Magic"), "#/mm1/character")];

pub fn shell(app: App) -> AnyView {
    watch(move || {
        let title = app.calculator().map_or(
            text!("Exact odds for Lineage 2 and Might and Magic", "Точные шансы для Lineage 2 и Might and Magic"),
            |calculator| calculator.title,
        );
        platform::dress_page(
            app.lang().code(),
            app.theme().unwrap_or(""),
            &(app.text(title) + " · Lady Luck"),
            game(app),
        );
    });
    form::files::listen(app);
    // A page is built afresh only when its route or its way of being shown changes.
    let layout = remember(move || {
        [app.route.read().as_str(), app.view.read().text("only"), if app.is_embedded() { "embed" } else { "" }]
            .join(" ")
    });
    let outside = move |part: fn(App) -> AnyView| live(move || if app.is_embedded() { nothing() } else { part(app) });
    let page = crate::ui::keyed(move || vec![layout.get()], move |_| untrack(|| pages::page(app)));
    all(vec![outside(header), page, outside(footer), dialog::dialog(app)])
}

fn game(app: App) -> &'static str {
    let route = app.route.read();
    GAMES.into_iter().map(|(prefix, ..)| prefix).find(|prefix| route.split('/').next() == Some(prefix)).unwrap_or("")
}

fn header(app: App) -> AnyView {
    let (current, route) = (game(app), app.route.get());
    let (mut games, mut pages) = (
        el("nav.games").named(app, text!("Games", "Игры")),
        el("nav.pages").named(app, text!("Calculators", "Калькуляторы")),
    );
    for (prefix, name, first) in GAMES {
        games =
            games.with(el("a").set("href", first).set_if(prefix == current, "aria-current", "true").reads(app, name));
    }
    for calculator in CALCULATORS.iter().filter(|calculator| calculator.route.starts_with(current)) {
        pages = pages.with(
            el("a")
                .set("href", &["#/", calculator.route].concat())
                .set_if(calculator.route == route, "aria-current", "page")
                .reads(app, calculator.title),
        );
    }
    let other = if app.lang() == Lang::En { Lang::Ru } else { Lang::En };
    let language = button("button.tool", move || app.choose_setting("lang", other.code()))
        .set("lang", other.code())
        .named(app, text!("RU: по-русски", "EN: in English"))
        .reads(app, text!("RU", "EN"));
    let theme = button("button.tool theme", move || {
        let dark = app.theme().map_or_else(platform::prefers_dark, |theme| theme == "dark");
        app.choose_setting("theme", if dark { "light" } else { "dark" });
    });
    let skip = button("button.skip", || platform::reveal("title", true))
        .reads(app, text!("Skip to content", "Перейти к содержимому"));
    let bar = el("div.bar")
        .with(el("a.brand").set("href", "#/").reads(app, Text("Lady Luck")))
        .with(games)
        .with(language)
        .with(theme.named(app, text!("Switch theme", "Сменить тему")));
    el("header").with(skip).with(bar).with_if(!current.is_empty(), pages).done()
}

fn footer(app: App) -> AnyView {
    let about = say!("Accuracy and credits", "Точность и источники").linked("about");
    let credit = say!(
        "An unofficial fan tool. Lineage 2 belongs to NCSoft, and Might and Magic to its rights holders.",
        "Неофициальный фанатский инструмент. Lineage 2 принадлежит NCSoft, Might and Magic — своим правообладателям."
    );
    let download = el("a")
        .set("href", "lady-luck.html")
        .set("download", "")
        .reads(app, text!("Download as one file, for offline use", "Скачать одним файлом для работы без сети"));
    el("footer")
        .with(el("p").says(app, &Say::list(" ", vec![credit, about])))
        .with_if(platform::is_hosted(), download)
        .done()
}
