//! The party: its table, and its members on a page for one.

use super::control::{Controls, is_first_click};
use super::form::{Form, unfold_on_error};
use super::shelf::ShelfFile;
use super::words::worded;
use super::{When, Words, phrase, use_app};
use crate::platform;
use crate::state::team::{Teammate, place_of};
use engine::input::{Group, Shelf};
use engine::layout::Fold;
use engine::team::Team;
use engine::{Say, Text, say, text};
use leptos::ev::MouseEvent;
use leptos::prelude::*;

/// `fold` is that of the group with the team's size.
#[component]
pub fn TeamTable(form: Form, shelf: &'static Shelf, team: &'static Team, fold: ReadSignal<Fold>) -> impl IntoView {
    let embedded = use_app().framing.read_untracked().embedded;
    let members = form.folds(|group| !group.prefix.is_empty()).enumerate().map(move |(place, (group, fold))| {
        view! {
            <When holds=Signal::derive(move || !fold.read().controls.is_empty())>
                <Member form team group place fold />
            </When>
        }
    });
    view! {
        <section class="team">
            <div class="member-row heading-row">
                <h2>{phrase(team.title)}</h2>
                {team
                    .header
                    .iter()
                    .map(|&title| view! { <span aria-hidden="true">{phrase(title)}</span> })
                    .collect_view()}
            </div>
            {members.collect_view()}
            <div class="stack">
                {(!embedded).then(|| view! { <ShelfFile shelf /> })}
                <Controls controls=Memo::new(move |_| fold.read().controls.clone()) on_edit=form.on_edit />
            </div>
        </section>
    }
}

/// A row, which opens into the member's form.
#[component]
fn Member(
    form: Form,
    team: &'static Team,
    group: &'static Group,
    place: usize,
    fold: ReadSignal<Fold>,
) -> impl IntoView {
    let app = use_app();
    let row = Memo::new(move |_| (team.row)(&app.inputs.read(), group.prefix));
    let name = Memo::new(move |_| team.name(&app.inputs.read(), place));
    let is_named = move || matches!(*name.read(), Say::Plain(_));
    let cell = move |(cell, &title): (&Say, &Text)| {
        view! {
            <span>
                <span class="unseen">{phrase(title)}" "</span>
                {worded(cell, app.lang.get())}
                " "
            </span>
        }
    };
    let move_up = move |_| {
        app.act(|session| session.move_up(team, place));
        platform::reveal(&format!("up-{}", place.max(2) - 1), true);
    };
    let dismiss = move |event: MouseEvent| {
        if is_first_click(&event) {
            app.act(|session| session.dismiss(team, place));
        }
    };
    // A written page has no use for controls that are folded away.
    let controls = Memo::new(move |_| if platform::IN_BROWSER { fold.read().controls.clone() } else { Vec::new() });
    view! {
        <div class="member">
            <details node_ref=unfold_on_error(controls)>
                <summary class="member-row">
                    <b>
                        <Words say=name />
                        " "
                        <small hidden=move || !is_named()>{move || worded(&row.read().kind, app.lang.get())}" "</small>
                    </b>
                    {move || row.read().cells.iter().zip(team.header).map(cell).collect_view()}
                </summary>
                <div class="stack">
                    <Controls controls on_edit=form.on_edit />
                    <button type="button" hidden=move || team.count(&app.inputs.read()) < 2 on:click=dismiss>
                        {phrase(text!("Leave out of the party"))}
                    </button>
                </div>
            </details>
            {(place > 0)
                .then(|| {
                    view! {
                        <button
                            type="button"
                            class="move-up"
                            id=format!("up-{place}")
                            aria-label=move || say!("Move up: {0}", name.get()).plain(app.lang.get())
                            on:click=move_up
                        />
                    }
                })}
        </div>
    }
}

/// One tap makes a member this page's character. Changes go back only when asked.
#[component]
pub fn Teammates(shelf: &'static Shelf, team: &'static Team) -> impl IntoView {
    let app = use_app();
    let teammates = app.watch(move |session| session.teammates(shelf, team));
    let entry = Memo::new(move |_| shelf.entry(&app.inputs.read()));
    let place = Memo::new(move |_| place_of(&entry.read(), &teammates.read(), app.picked_teammate.get()));
    let chip = move |(index, teammate): (usize, Teammate)| {
        let name = worded(&teammate.name, app.lang.get());
        let pick = move |_| {
            app.picked_teammate.set(Some(index));
            app.act(|session| session.pick_teammate(shelf, &teammate));
        };
        view! {
            <button
                type="button"
                class="toggle"
                aria-pressed=move || (place.get() == Some(index)).to_string()
                on:click=pick
            >
                {name}
            </button>
        }
    };
    // The place that this character can go to, and what that is called.
    let offer = Memo::new(move |_| {
        let teammates = teammates.read();
        match place.get() {
            Some(place) if teammates.get(place)?.entry == *entry.read() => None,
            Some(place) => Some((place, say!("Save the changes to {0}", teammates[place].name))),
            None => {
                (teammates.len() < team.prefixes.len()).then(|| (teammates.len(), say!("Add this one to the party")))
            }
        }
    });
    let enlist = move |_| {
        offer.get_untracked().into_iter().for_each(|(place, _)| app.act(|session| session.enlist(shelf, team, place)))
    };
    view! {
        <section class="teammates" aria-label=phrase(team.title)>
            <a href=format!("#/{}", team.route)>{phrase(team.title)}</a>
            <div>{move || teammates.get().into_iter().enumerate().map(chip).collect_view()}</div>
            <button type="button" hidden=move || offer.read().is_none() on:click=enlist>
                <Words say=Signal::derive(move || offer.get().unwrap_or_default().1) />
            </button>
        </section>
    }
}
