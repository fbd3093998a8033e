//! The form of a page's question, drawn from its declared inputs.

use super::{Blocks, use_app};
use engine::form::Fold;
use engine::input::{Control, Group, Place, Widget};
use engine::{Calculator, Inputs, Say, text};
use leptos::prelude::*;
use std::sync::Arc;
use ui::{Controls, Picking, Words, phrase, platform};

const MOST_IN_THE_OPEN: usize = 6;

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

/// The question's other inputs, in one fold whose heading states them. It is open where there is room.
#[component]
pub fn MoreInputs(form: Form) -> impl IntoView {
    if platform::IN_BROWSER {
        let open = !use_app().embedded.get_untracked() && !platform::is_narrow();
        return view! { <MoreFold form open class="" /> }.into_any();
    }
    // A written page does not know its screen, so it has both, and the style shows one.
    (view! { <MoreFold form open=false class="on-phones" /> }, view! { <MoreFold form open=true class="on-desks" /> })
        .into_any()
}

#[component]
fn MoreFold(form: Form, open: bool, class: &'static str) -> impl IntoView {
    let folds: Vec<_> = form.folds(&[Place::Open, Place::Folded]).collect();
    let all = StoredValue::new(folds.iter().map(|(_, fold)| *fold).collect::<Vec<_>>());
    let values =
        Memo::new(move |_| Say::list(" · ", all.read_value().iter().map(|fold| fold.read().values.clone()).collect()));
    let is_empty = move || all.read_value().iter().all(|fold| fold.read().controls.is_empty());
    let group = move |(group, fold): (&'static Group, Memo<Fold>)| {
        let controls = Memo::new(move |_| fold.get().controls);
        // A message must be seen, so it unfolds its group.
        let wrong =
            Memo::new(move |_| controls.read().iter().find(|own| !own.error.is_nothing()).map(|own| own.id.clone()));
        Effect::new(move || {
            if let Some(control) = wrong.get() {
                platform::after(0, move || platform::reveal(&platform::control_id(&control), false));
            }
        });
        let title = phrase(group.title);
        let hidden = move || controls.read().is_empty();
        let body = view! { <Controls controls on_edit=form.on_edit /> };
        // Dozens of boxes that few players use stay folded within the fold.
        if group.is_long || (group.place == Place::Folded && group.fields.len() > MOST_IN_THE_OPEN) {
            view! { <details class="group" hidden=hidden><summary>{title}</summary>{body}</details> }.into_any()
        } else {
            view! { <section hidden=hidden><p class="caption">{title}</p>{body}</section> }.into_any()
        }
    };
    view! {
        <details class=format!("group groups conditions {class}") open=open hidden=is_empty>
            <summary>
                <span class="title">{phrase(text!("More conditions"))}</span>
                " "
                <span class="values">
                    <Words say=values />
                </span>
            </summary>
            {(open || platform::IN_BROWSER).then(|| folds.into_iter().map(group).collect_view())}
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
