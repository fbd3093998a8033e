//! The front page: one calculator, live, and players' questions. An unknown route gets it too.

use crate::components::{Blocks, Headline, KeyInputs, Notices, VisitBar, once_loaded};
use calculators::{EMBLEM, MOTTO, TAGLINE};
use engine::input::number::quoted;
use engine::{Game, Listing, Question, Topic, say};
use leptos::prelude::*;
use ui::{Words, phrase};

#[component]
pub fn Home(route: String) -> impl IntoView {
    let unknown = (!route.is_empty()).then(|| {
        let message = say!("There is no page “{0}”. The menu and the search have every calculator.", quoted(&route));
        view! {
            <p class="notice" role="status">
                <Words say=message />
            </p>
        }
    });
    // Most servers have no luck, so a server's own edition leads with the questions.
    let has_emblem = route.is_empty() && engine::edition::of_site().is_none();
    let emblem = calculators::find(EMBLEM.route).filter(|_| has_emblem).map(|listing| view! { <Emblem listing /> });
    let topics = calculators::GAMES
        .into_iter()
        .flat_map(|game| game.topics.iter().map(move |topic| view! { <Questions game topic /> }));
    view! {
        <main class="home">
            <VisitBar />
            <div class="heading">
                <h1 id="title" tabindex="-1">
                    {phrase(MOTTO)}
                </h1>
                <p class="blurb">{phrase(TAGLINE)}</p>
            </div>
            {unknown}
            {emblem}
            <div class="questions">{topics.collect_view()}</div>
        </main>
    }
}

#[component]
fn Emblem(listing: &'static Listing) -> impl IntoView {
    view! {
        <section class="emblem">
            <div class="mine">
                <h2>{phrase(EMBLEM.question)}</h2>
                {once_loaded(listing, |form| view! { <KeyInputs form /> }.into_any())}
                <Headline most=2 />
                <Notices />
                <a href=format!("#/{}", listing.route)>{phrase(EMBLEM.onward)}</a>
            </div>
            <Blocks part=|report| &report.blocks only=Callback::new(|id| id == EMBLEM.chart) />
        </section>
    }
}

/// The menu and the search have the rest.
const QUESTIONS_SHOWN: usize = 4;

#[component]
fn Questions(game: &'static Game, topic: &'static Topic) -> impl IntoView {
    let question =
        |question: &Question| view! { <li><a href=format!("#/{}", question.link)>{phrase(question.text)}</a></li> };
    view! {
        <section class="card" data-game=game.key>
            <h2 data-icon=topic.entries[0].icon>{phrase(topic.title)}</h2>
            <ul>{topic.questions.iter().take(QUESTIONS_SHOWN).map(question).collect_view()}</ul>
        </section>
    }
}
