//! Binds controls to the page's inputs. Every control of a form or an editor is made here.

use crate::{Field, Host, Picking, Purse, use_host};
use engine::input::{Choice, Control, Kind, Parameter, Widget};
use engine::{Inputs, Say, formula, say};
use leptos::prelude::*;
use session::Action;
use std::sync::Arc;

/// Does what a control's text says. Gives what to tell the player, or why the text is not valid.
pub type Change = Arc<dyn Fn(&mut Inputs, &str) -> Result<Say, Say> + Send + Sync>;
type Choices = Arc<dyn Fn(&Inputs) -> Vec<Choice> + Send + Sync>;

/// The text in a box, as it was typed.
#[derive(Clone, PartialEq)]
pub struct Draft {
    /// The key of the thing, or the route of the question.
    pub owner: &'static str,
    pub control: String,
    text: String,
    /// Why it was refused, if it was.
    pub error: Say,
    /// The value that counted once it was typed. When that changes in another way, the box shows the new value.
    pub value: String,
}

/// Makes the controls of one thing, or of the page's question.
#[derive(Clone, Copy)]
pub struct Boxes {
    pub(crate) host: Host,
    pub(crate) owner: &'static str,
}

impl Boxes {
    pub fn of_question() -> Self {
        let host = use_host();
        Self { host, owner: untrack(|| host.read(|inputs| inputs.calculator().route)) }
    }

    /// Something of the page's inputs, which wakes its readers only when it changes.
    pub fn watch<U: Clone + Default + PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Inputs) -> U + Send + Sync + 'static,
    ) -> Memo<U> {
        let route = Self::of_question().owner;
        Memo::new(move |last: Option<&U>| match &*self.host.inputs.read() {
            Some(inputs) if inputs.calculator().route == route => read(inputs),
            // The next page's inputs come a moment before this page goes.
            _ => last.cloned().unwrap_or_default(),
        })
    }

    /// A control whose text gives a change.
    pub fn control(
        self,
        control: impl Fn() -> Control + Send + Sync + 'static,
        change: impl Fn(&mut Inputs, &str) -> Result<Say, Say> + Send + Sync + 'static,
    ) -> AnyView {
        self.field(Signal::derive(control), Arc::new(change))
    }

    /// What a button of the caller's own does. `name` is what Undo calls it.
    pub fn press(self, name: Say, change: impl FnOnce(&mut Inputs) -> Say) {
        _ = self.host.enter(|session| session.change(Action::named(name), |inputs| Ok(change(inputs))));
    }

    /// A button that opens a list, whose chosen value gives a change.
    pub fn picker(
        self,
        control: impl Fn() -> Control + Send + Sync + 'static,
        choices: impl Fn(&Inputs) -> Vec<Choice> + Send + Sync + 'static,
        change: impl Fn(&mut Inputs, &str) -> Result<Say, Say> + Send + Sync + 'static,
    ) -> AnyView {
        self.list(Signal::derive(control), Arc::new(choices), Arc::new(change), false)
    }

    /// A control of the page's form.
    pub fn parameter(self, control: Signal<Control>) -> AnyView {
        let parameter = control.read_untracked().id.clone();
        let slot = untrack(|| self.host.read(|inputs| inputs.slot(&parameter)));
        let change: Change = Arc::new(move |inputs, text| Ok(inputs.edit(&parameter, text)));
        match slot {
            Some(slot) => self.declared(slot.group.prefix, slot.input, control, change),
            None => self.field(control, change),
        }
    }

    /// The box of a thing's input, under a prefix, while it matters.
    pub(crate) fn input(self, scope: &'static str, input: &'static dyn Parameter) -> AnyView {
        let matters = self.watch(move |inputs| input.when.is_none_or(|when| when(&inputs.scoped(scope))));
        let draw = move || {
            let control = self.watch(move |inputs| input.control(&inputs.scoped(scope)));
            let change: Change = Arc::new(move |inputs, text| inputs.within(scope, |inputs| input.edit(inputs, text)));
            self.declared(scope, input, control.into(), change)
        };
        (move || matters.get().then(|| untrack(draw))).into_any()
    }

    fn declared(
        self,
        scope: &'static str,
        input: &'static dyn Parameter,
        control: Signal<Control>,
        change: Change,
    ) -> AnyView {
        match input.kind {
            Kind::Pick(choices) => {
                self.list(control, Arc::new(move |inputs| choices(&inputs.scoped(scope))), change, false)
            }
            _ => self.field(control, change),
        }
    }

    pub(crate) fn field(self, control: Signal<Control>, change: Change) -> AnyView {
        let (control, on_edit) = self.bind(control, change);
        view! { <Field control on_edit /> }.into_any()
    }

    /// If `is_weighed`, each line shows what it would do to the page's answer.
    pub(crate) fn list(self, control: Signal<Control>, choices: Choices, change: Change, is_weighed: bool) -> AnyView {
        let (control, choose) = self.bind(control, Arc::clone(&change));
        let (host, purse) = (self.host, use_context::<Purse>());
        let open = Callback::new(move |_: String| {
            let (title, choices) = (control.read_untracked().label.clone(), untrack(|| host.read(&*choices)));
            let weigh = is_weighed.then(|| Arc::clone(&change));
            host.picking.set(Some(Picking { title, choices, choose, weigh, purse }));
        });
        view! { <Field control on_edit=open /> }.into_any()
    }

    /// Gives the control with its draft laid over it, and what takes its text.
    pub(crate) fn bind(self, control: Signal<Control>, change: Change) -> (Memo<Control>, Callback<String>) {
        let Self { host, owner } = self;
        let drafted = Memo::new(move |_| {
            let control = control.get();
            let is_here = |draft: &&Draft| draft.owner == owner && draft.control == control.id;
            match host.drafts.read().iter().find(is_here).filter(|draft| draft.value == control.text) {
                Some(draft) => draft.laid_over(control),
                None => control,
            }
        });
        let on_edit = Callback::new(move |text: String| {
            let before = control.get_untracked();
            let action = if before.is_typed() {
                Action::typing(&before.id, before.label.clone(), &text)
            } else {
                Action::pressing(&before.id, before.label.clone())
            };
            let outcome = host.enter(|session| session.change(action, |inputs| change(inputs, &text)));
            let error = outcome.err().map_or(Say::Nothing, |cause| formula!("{0}: {1}", before.label, cause));
            let value = control.try_get_untracked().unwrap_or_default().text;
            let mut drafts = host.drafts.write();
            drafts.retain(|draft| draft.owner != owner || draft.control != before.id);
            if before.is_typed() || !error.is_nothing() {
                drafts.push(Draft { owner, control: before.id, text, error, value });
            }
        });
        (drafted, on_edit)
    }
}

impl Draft {
    /// A box never seems to hold a value that does not count: a refused list or tick shows what does, and a refused
    /// number says so.
    fn laid_over(&self, mut control: Control) -> Control {
        if !self.error.is_nothing() {
            let is_number = matches!(control.widget, Widget::Number(_)) && !self.value.is_empty();
            let meanwhile = say!("Meanwhile, {0} counts.", self.value).only_if(is_number);
            control.error = Say::list(" ", vec![self.error.clone(), meanwhile]);
        }
        if control.is_typed() {
            control.text.clone_from(&self.text);
        }
        control
    }
}

impl Host {
    /// A box has lost the focus. Valid text that changed nothing gives way to the value that counts.
    pub(crate) fn leave_box(self, control: &str) {
        // Removing a box takes its focus too, and that may happen during a change.
        let has_changed = self.session.try_write_value().is_none_or(|mut session| session.end_typing());
        if !has_changed {
            self.drafts.write().retain(|draft| draft.control != control || !draft.error.is_nothing());
        }
    }
}
