//! The form of a page's question, drawn from its declared inputs.

use super::{Blocks, use_app};
use engine::form::Fold;
use engine::input::{Control, Group, Place, Widget};
use engine::{Calculator, Inputs};
use leptos::html::Details;
use leptos::prelude::*;
use std::sync::Arc;
use ui::{Controls, Picking, Words, phrase, platform};

/// What the parts of one page's form share.
#[derive(Clone, Copy)]
pub struct Form {
    pub calculator: &'static Calculator,
    controls: Memo<engine::form::Form>,
    on_edit: Callback<(Control, String)>,
}

impl Form {
    pub fn new(calculator: &'static Calculator) -> Self {
        let app = use_app();
        let controls = Memo::new(move |_| {
            let (inputs, problems) = (app.inputs.read(), app.runner.problems.read());
            let own = inputs.as_ref().filter(|inputs| inputs.calculator().route == calculator.route);
            own.map(|inputs| inputs.form(&problems)).unwrap_or_default()
        });
        let on_edit = Callback::new(move |(control, text): (Control, String)| {
            let Widget::Pick(_) = control.widget else { return app.edit(&control.id, &text) };
            let choices = untrack(|| app.read(|inputs: &Inputs| inputs.choices(&control.id)));
            let choose = Arc::new(move |value: String| app.edit(&control.id, &value));
            app.picking.set(Some(Picking { title: control.label, choices, choose, weigh: None, purse: None }));
        });
        Self { calculator, controls, on_edit }
    }

    fn folds(self, places: &'static [Place]) -> impl Iterator<Item = (&'static Group, Memo<Fold>)> {
        let groups = self.calculator.groups.iter().enumerate().filter(|(_, group)| places.contains(&group.place));
        groups.map(move |(index, group)| {
            (group, Memo::new(move |_| self.controls.read().folds.get(index).cloned().unwrap_or_default()))
        })
    }
}

#[component]
pub fn KeyInputs(form: Form) -> impl IntoView {
    let controls = Memo::new(move |_| form.controls.read().key_controls.clone());
    view! {
        <section class="key-inputs" hidden=move || controls.read().is_empty()>
            <Controls controls on_edit=form.on_edit />
        </section>
    }
}

#[component]
pub fn Groups(form: Form) -> impl IntoView {
    let group = move |(group, fold): (&'static Group, Memo<Fold>)| {
        view! { <Show when=move || !fold.read().controls.is_empty()>{unfolded_as_fits(form, group, fold)}</Show> }
    };
    view! { <div class="groups">{form.folds(&[Place::Open, Place::Folded]).map(group).collect_view()}</div> }
}

/// A group that is open by design stays folded where there is no room for it.
fn unfolded_as_fits(form: Form, group: &'static Group, fold: Memo<Fold>) -> AnyView {
    let drawn = |open, class| view! { <GroupFold form group fold open class /> }.into_any();
    match group.place {
        Place::Open if group.open_on_phones => drawn(true, "group"),
        // A written page does not know its screen, so it has both, and the style shows one.
        Place::Open if !platform::IN_BROWSER => {
            (drawn(false, "group on-phones"), drawn(true, "group on-desks")).into_any()
        }
        Place::Open => drawn(!use_app().embedded.get_untracked() && !platform::is_narrow(), "group"),
        _ => drawn(false, "group"),
    }
}

#[component]
fn GroupFold(form: Form, group: &'static Group, fold: Memo<Fold>, open: bool, class: &'static str) -> impl IntoView {
    // A written page has no use for a control that is folded away.
    let controls = Memo::new(move |_| if open || platform::IN_BROWSER { fold.get().controls } else { Vec::new() });
    // A message must be seen, so it unfolds its group.
    let has_error = Memo::new(move |_| controls.read().iter().any(|control| !control.error.is_nothing()));
    let details = NodeRef::<Details>::new();
    Effect::new(move || {
        if let Some(details) = details.get().filter(|_| has_error.get()) {
            details.set_open(true);
        }
    });
    view! {
        <details class=class class:spare=move || fold.read().values.is_nothing() open=open node_ref=details>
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
    let controls = Memo::new(move |_| form.controls.read().table_controls.clone());
    view! {
        <Show when=move || !controls.read().is_empty()>
            <section class="card wide tabulation">
                <Controls controls on_edit=form.on_edit />
            </section>
        </Show>
    }
}

/// The simulation's controls, with its output.
#[component]
pub fn Play(form: Form) -> impl IntoView {
    let card = move |(group, fold): (&'static Group, Memo<Fold>)| {
        view! {
            <section class="card play">
                <h2>{phrase(group.title)}</h2>
                <Controls controls=Memo::new(move |_| fold.get().controls) on_edit=form.on_edit />
            </section>
        }
    };
    view! {
        {form.folds(&[Place::Play]).map(card).collect_view()}
        <Blocks part=|report| &report.play />
    }
}
