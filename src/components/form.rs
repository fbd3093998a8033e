//! The form of a page's question, drawn from its declared inputs.

use super::{State, use_app};
use engine::form::Fold;
use engine::input::{Group, Place};
use engine::{Calculator, Listing, Say, text};
use leptos::prelude::*;
use ui::{Boxes, Parameters, Words, phrase, platform};

const MOST_IN_THE_OPEN: usize = 6;

/// What the parts of one page's form share.
#[derive(Clone, Copy)]
pub struct Form {
    pub calculator: &'static Calculator,
    controls: Memo<engine::form::Form>,
}

impl Form {
    pub fn new(calculator: &'static Calculator) -> Self {
        let problems = use_app().runner.problems;
        Self { calculator, controls: Boxes::of_question().watch(move |inputs| inputs.form(&problems.read())) }
    }

    pub(super) fn folds(self, places: &[Place]) -> Vec<(&'static Group, Memo<Fold>)> {
        let groups = self.calculator.groups.iter().enumerate().filter(|(_, group)| places.contains(&group.place));
        let fold = |index| Memo::new(move |_| self.controls.read().folds.get(index).cloned().unwrap_or_default());
        groups.map(|(index, group)| (group, fold(index))).collect()
    }
}

#[component]
pub fn KeyInputs(form: Form) -> impl IntoView {
    let controls = Memo::new(move |_| form.controls.read().key_controls.clone());
    view! {
        <section class="key-inputs" hidden=move || controls.read().is_empty()>
            <Parameters controls />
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
    view! {
        <MoreFold form open=false class="on-phones" />
        <MoreFold form open=true class="on-desks" />
    }
    .into_any()
}

#[component]
fn MoreFold(form: Form, open: bool, class: &'static str) -> impl IntoView {
    let groups = form.folds(&[Place::Open, Place::Folded]);
    let folds = StoredValue::new(groups.iter().map(|(_, fold)| *fold).collect::<Vec<_>>());
    let values =
        Memo::new(move |_| Say::list(" · ", folds.read_value().iter().map(|fold| fold.get().values).collect()));
    let is_empty = move || folds.read_value().iter().all(|fold| fold.read().controls.is_empty());
    let group = |(group, fold)| view! { <GroupControls group fold /> };
    view! {
        <details class=format!("group groups conditions {class}") open=open hidden=is_empty>
            <summary>
                <span class="title">{phrase(text!("More conditions"))}</span>
                " "
                <span class="values"><Words say=values /></span>
            </summary>
            {(open || platform::IN_BROWSER).then(|| groups.into_iter().map(group).collect_view())}
        </details>
    }
}

#[component]
fn GroupControls(group: &'static Group, fold: Memo<Fold>) -> impl IntoView {
    let controls = Memo::new(move |_| fold.get().controls);
    // A message must be seen, so it unfolds its group.
    let wrong = Memo::new(move |_| controls.get().into_iter().find(|it| !it.error.is_nothing()).map(|it| it.id));
    Effect::new(move || {
        if let Some(control) = wrong.get() {
            platform::after(0, move || platform::reveal(&platform::control_id(&control), false));
        }
    });
    let (title, hidden) = (phrase(group.title), move || controls.read().is_empty());
    let body = view! { <Parameters controls /> };
    // Dozens of boxes that few players use stay folded within the fold.
    if group.is_long || (group.place == Place::Folded && group.fields.len() > MOST_IN_THE_OPEN) {
        view! { <details class="group" hidden=hidden><summary>{title}</summary>{body}</details> }.into_any()
    } else {
        view! { <section hidden=hidden><p class="caption">{title}</p>{body}</section> }.into_any()
    }
}

/// What `draw` makes of a page's form. Until the page has been downloaded, how that is going.
pub fn once_loaded(listing: &'static Listing, draw: impl Fn(Form) -> AnyView + Send + Sync + 'static) -> AnyView {
    let app = use_app();
    let is_loaded = move || app.read(|inputs| inputs.calculator().route == listing.route);
    view! {
        <Show when=is_loaded fallback=|| view! { <State beside_form=false /> }>
            {untrack(|| listing.at_hand().map(|page| draw(Form::new(page.calculator))))}
        </Show>
    }
    .into_any()
}
