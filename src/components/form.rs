//! The form, drawn from a calculator's declared inputs.

use super::control::{Controls, OnEdit};
use super::keyed::settled;
use super::shelf::ShelfPanel;
use super::team::{TeamTable, Teammates};
use super::{Blocks, When, Words, phrase, use_app};
use crate::platform;
use engine::Calculator;
use engine::input::{Control, Group, Place, Shelf, Widget};
use engine::layout::{Fold, Layout};
use engine::team::Team;
use leptos::html::Details;
use leptos::prelude::*;

/// What the parts of one page's form share.
#[derive(Clone, Copy)]
pub struct Form {
    calculator: &'static Calculator,
    layout: Memo<Layout>,
    pub(super) on_edit: OnEdit,
}

impl Form {
    pub fn new(calculator: &'static Calculator) -> Self {
        let app = use_app();
        let layout = Memo::new(move |_| {
            let inputs = app.inputs.read();
            let ready = inputs.route == calculator.route && calculators::awaited(calculator).is_none();
            if ready { calculator.layout(&inputs, &app.runner.problems.read()) } else { Layout::default() }
        });
        Self { calculator, layout, on_edit: Callback::new(move |(id, text): (String, String)| app.edit(&id, &text)) }
    }

    pub(super) fn folds(self, wanted: fn(&Group) -> bool) -> impl Iterator<Item = (&'static Group, ReadSignal<Fold>)> {
        let groups = self.calculator.groups.iter().enumerate().filter(move |(_, group)| wanted(group));
        groups.map(move |(index, group)| {
            (group, settled(move || self.layout.read().folds.get(index).cloned().unwrap_or_default()))
        })
    }
}

#[component]
pub fn KeyInputs(form: Form) -> impl IntoView {
    let controls = Memo::new(move |_| form.layout.read().key_controls.clone());
    view! {
        <section class="key-inputs" hidden=move || controls.read().is_empty()>
            <Controls controls on_edit=form.on_edit />
        </section>
    }
}

#[component]
pub fn Groups(form: Form) -> impl IntoView {
    let embedded = use_app().framing.read_untracked().embedded;
    let group = move |(group, fold): (&'static Group, ReadSignal<Fold>)| {
        let shelf = group.shelf.filter(|_| !embedded).map(|shelf| {
            view! {
                <When holds=Signal::derive(move || fold.read().in_use)>
                    <ShelfPanel shelf calculator=form.calculator />
                </When>
            }
        });
        let own = match with_team(group).filter(|(_, team)| team.is_on(form.calculator)) {
            Some((shelf, team)) => view! { <TeamTable form shelf team fold /> }.into_any(),
            None => view! {
                <When holds=Signal::derive(move || !fold.read().controls.is_empty())>
                    {unfolded_as_fits(form, group, fold)}
                </When>
            }
            .into_any(),
        };
        (own, shelf)
    };
    let teammates =
        form.calculator.groups.iter().find_map(with_team).filter(|(_, team)| !embedded && !team.is_on(form.calculator));
    view! {
        <div class="groups">
            {teammates.map(|(shelf, team)| view! { <Teammates shelf team /> })}
            {form.folds(|group| group.place != Place::Play && group.prefix.is_empty()).map(group).collect_view()}
        </div>
    }
}

/// A group that is open by design stays folded where there is no room for it.
fn unfolded_as_fits(form: Form, group: &'static Group, fold: ReadSignal<Fold>) -> AnyView {
    let drawn = |open, class| view! { <GroupFold form group fold open class /> }.into_any();
    match group.place {
        Place::Open if group.open_on_phones => drawn(true, "group"),
        // A written page does not know its screen, so it has both, and the style shows one.
        Place::Open if !platform::IN_BROWSER => {
            (drawn(false, "group on-phones"), drawn(true, "group on-desks")).into_any()
        }
        Place::Open => drawn(!use_app().framing.read_untracked().embedded && !platform::is_narrow(), "group"),
        Place::Folded | Place::Play => drawn(false, "group"),
    }
}

fn with_team(group: &Group) -> Option<(&'static Shelf, &'static Team)> {
    group.shelf.and_then(|shelf| Some((shelf, shelf.team?)))
}

/// For a `<details>` that holds the controls. A message must be seen, so it unfolds them.
pub(super) fn unfold_on_error(controls: Memo<Vec<Control>>) -> NodeRef<Details> {
    let has_error = Memo::new(move |_| controls.read().iter().any(|control| !control.error.is_nothing()));
    let details = NodeRef::<Details>::new();
    Effect::new(move || {
        if let Some(details) = details.get()
            && has_error.get()
        {
            details.set_open(true);
        }
    });
    details
}

#[component]
fn GroupFold(
    form: Form,
    group: &'static Group,
    fold: ReadSignal<Fold>,
    open: bool,
    class: &'static str,
) -> impl IntoView {
    // A grid has over a hundred boxes, so it is drawn only once it has been seen. A written page has no
    // use for any control that is folded away.
    let seen = RwSignal::new(open);
    let is_drawn =
        move |control: &&Control| seen.get() || (platform::IN_BROWSER && !matches!(control.widget, Widget::Grid(_)));
    let controls = Memo::new(move |_| fold.read().controls.iter().filter(is_drawn).cloned().collect::<Vec<_>>());
    view! {
        <details
            class=class
            class:spare=move || fold.read().is_untouched
            open=open
            node_ref=unfold_on_error(controls)
            on:toggle=move |_| seen.set(true)
        >
            <summary>
                <span class="title">{phrase(group.title)}</span>
                " "
                <span class="values">
                    <Words say=Memo::new(move |_| fold.read().values.clone()) />
                </span>
            </summary>
            <Controls controls on_edit=form.on_edit />
        </details>
    }
}

/// The controls of the table of one figure, while there is one.
#[component]
pub fn Tabulation(form: Form) -> impl IntoView {
    let controls = Memo::new(move |_| form.layout.read().table_controls.clone());
    view! {
        <When holds=Signal::derive(move || !controls.read().is_empty())>
            <section class="card wide tabulation">
                <Controls controls on_edit=form.on_edit />
            </section>
        </When>
    }
}

/// The simulation's controls, with its output.
#[component]
pub fn Play(form: Form) -> impl IntoView {
    let card = move |(group, fold): (&'static Group, ReadSignal<Fold>)| {
        view! {
            <section class="card play">
                <h2>{phrase(group.title)}</h2>
                <Controls controls=Memo::new(move |_| fold.read().controls.clone()) on_edit=form.on_edit />
            </section>
        }
    };
    view! {
        {form.folds(|group| group.place == Place::Play).map(card).collect_view()}
        <Blocks part=|report| &report.play />
    }
}
