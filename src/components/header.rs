//! The one row at the top: the name, the menu, the search, the language and the theme.

use super::use_app;
use crate::state::Dialog;
use engine::{Entry, Game, Lang, Topic, text};
use leptos::html::Details;
use leptos::prelude::*;
use session::Theme;
use ui::{phrase, platform};

fn topics() -> impl Iterator<Item = (&'static Game, &'static Topic)> {
    calculators::GAMES.into_iter().flat_map(|game| game.topics.iter().map(move |topic| (game, topic)))
}

#[component]
pub fn Header() -> impl IntoView {
    let app = use_app();
    let switch_theme = move |_| {
        let dark = app.theme.get().map_or_else(platform::prefers_dark, |theme| theme == Theme::Dark);
        app.choose_setting("theme", if dark { Theme::Light } else { Theme::Dark }.code());
    };
    let edition = engine::edition::name_of_site();
    view! {
        <header>
            <button type="button" class="skip" on:click=|_| platform::reveal("title", true)>
                {phrase(text!("Skip to content"))}
            </button>
            <div class="bar">
                <a class="brand" href="#/">
                    <span>"Lady Luck"</span>
                </a>
                <nav aria-label=phrase(text!("Calculators"))>
                    <Menu />
                </nav>
                <button
                    type="button"
                    class="tool find"
                    data-icon="search"
                    title=phrase(text!("Search the site"))
                    on:click=move |_| app.dialog.set(Some(Dialog::Search))
                >
                    <span>{phrase(text!("Page, monster, item…"))}</span>
                </button>
                <LanguageSwitch />
                <button
                    type="button"
                    class="tool theme"
                    aria-label=phrase(text!("Switch theme"))
                    on:click=switch_theme
                />
            </div>
            {edition.map(|name| view! { <p class="edition">{name}</p> })}
        </header>
    }
}

#[component]
fn LanguageSwitch() -> impl IntoView {
    let app = use_app();
    let next = move || {
        let mut after_current = Lang::ALL.into_iter().cycle().skip_while(|lang| *lang != app.lang.get());
        after_current.nth(1).unwrap_or(Lang::En)
    };
    let code = move || next().code().to_uppercase();
    if !platform::IN_BROWSER {
        let translated = format!("#/{}?lang={}", app.route.get(), next().code());
        return view! { <a class="tool" href=translated hreflang=next().code()>{code}</a> }.into_any();
    }
    view! {
        <button
            type="button"
            class="tool"
            lang=move || next().code()
            aria-label=move || format!("{}: {}", code(), text!("in English").get(next()))
            on:click=move |_| app.choose_setting("lang", next().code())
        >
            {code}
        </button>
    }
    .into_any()
}

#[component]
fn EntryLink(entry: &'static Entry) -> impl IntoView {
    let route = use_app().route;
    let is_current = move || entry.tabs.iter().any(|tab| *route.read() == tab.route).then_some("true");
    view! {
        <a href=format!("#/{}", entry.tabs[0].route) data-icon=entry.icon aria-current=is_current>
            {phrase(entry.title)}
        </a>
    }
}

#[component]
fn Menu() -> impl IntoView {
    let app = use_app();
    let menu = NodeRef::<Details>::new();
    let close = move || {
        if let Some(menu) = menu.get_untracked() {
            menu.set_open(false);
        }
    };
    let current = move || {
        calculators::entry_of(&app.route.read()).map_or(text!("Calculators"), |entry| entry.title).get(app.lang.get())
    };
    let topic = |(game, topic): (&'static Game, &'static Topic)| {
        view! {
            <section data-game=game.key>
                <h2>{phrase(topic.title)}</h2>
                {topic.entries.iter().map(|entry| view! { <EntryLink entry /> }).collect_view()}
            </section>
        }
    };
    view! {
        <details class="menu" node_ref=menu>
            <summary id="menu" data-icon=move || calculators::entry_of(&app.route.read()).map(|entry| entry.icon)>
                <span>{current}</span>
            </summary>
            // It covers the page too, so that a tap anywhere closes the menu.
            <div class="curtain" on:click=move |_| close()>
                <div class="topics">{topics().map(topic).collect_view()}</div>
            </div>
        </details>
    }
}

/// The other pages of this line of the menu.
#[component]
pub fn Tabs(route: &'static str) -> impl IntoView {
    let entry = calculators::entry_of(route).filter(|entry| entry.tabs.len() > 1)?;
    let tab = |tab: &'static engine::Listing| {
        view! {
            <a href=format!("#/{}", tab.route) aria-current=(tab.route == route).then_some("page")>
                {phrase(tab.title)}
            </a>
        }
    };
    Some(view! { <nav class="tabs" aria-label=phrase(entry.title)>{entry.tabs.iter().map(tab).collect_view()}</nav> })
}
