//! The one row at the top: the name, the menu of calculators, the language and the theme.

use super::use_app;
use engine::{Game, Lang, Listing, Topic, text};
use leptos::ev::KeyboardEvent;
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
        app.choose_look(None, Some(if dark { Theme::Light } else { Theme::Dark }));
    };
    view! {
        <header>
            <button type="button" class="skip" on:click=|_| platform::reveal("title", true)>
                {phrase(text!("Skip to content"))}
            </button>
            <div class="bar">
                <a class="brand" href="#/">
                    "Lady Luck"
                </a>
                <nav aria-label=phrase(text!("Calculators"))>
                    <Menu />
                    <Neighbours />
                </nav>
                <LanguageSwitch />
                <button
                    type="button"
                    class="tool theme"
                    aria-label=phrase(text!("Switch theme"))
                    on:click=switch_theme
                />
            </div>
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
            on:click=move |_| app.choose_look(Some(next()), None)
        >
            {code}
        </button>
    }
    .into_any()
}

#[component]
fn PageLink(calculator: &'static Listing) -> impl IntoView {
    let route = use_app().route;
    view! {
        <a
            href=format!("#/{}", calculator.route)
            aria-current=move || (*route.read() == calculator.route).then_some("page")
        >
            {phrase(calculator.title)}
        </a>
    }
}

#[component]
fn Menu() -> impl IntoView {
    let app = use_app();
    let menu = NodeRef::<Details>::new();
    let close = move || menu.get_untracked().iter().for_each(|menu| menu.set_open(false));
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            event.stop_propagation();
            close();
            platform::reveal("menu", true);
        }
    };
    let current = move || calculators::find(&app.route.read()).map(|calculator| calculator.title.get(app.lang.get()));
    let all = phrase(text!("All calculators"));
    let topic = |(game, topic): (&'static Game, &'static Topic)| {
        view! {
            <section data-game=game.key>
                <h2>{phrase(topic.title)}</h2>
                {topic.calculators.iter().map(|calculator| view! { <PageLink calculator /> }).collect_view()}
            </section>
        }
    };
    view! {
        <details class="menu" node_ref=menu on:keydown=on_key>
            <summary id="menu">
                <span class="narrow">{move || current().unwrap_or(text!("Calculators").get(app.lang.get()))}</span>
                <span class="roomy">{all}</span>
            </summary>
            // It covers the page too, so that a tap anywhere closes the menu.
            <div class="curtain" on:click=move |_| close()>
                <div class="topics">{topics().map(topic).collect_view()}</div>
            </div>
        </details>
    }
}

/// Where the row has room, the rest of this page's topic.
#[component]
fn Neighbours() -> impl IntoView {
    let route = use_app().route;
    let neighbours = move || {
        let mut topics = topics().map(|(_, topic)| topic.calculators);
        topics.find(|all| all.iter().any(|own| *route.read() == own.route)).unwrap_or(&[])
    };
    view! {
        <div class="neighbours">
            {move || neighbours().iter().map(|calculator| view! { <PageLink calculator /> }).collect_view()}
        </div>
    }
}
