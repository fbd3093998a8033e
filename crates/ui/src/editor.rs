//! What a thing's editor is made with: the thing as a signal, and controls that send it typed edits.

use crate::host::Weigh;
use crate::{Field, Host, Picking, Purse, ReadFiles, phrase, use_host};
use engine::input::{Choice, Control, Fields, Parameter, Widget};
use engine::thing::{Edit, Thing, Value};
use engine::{Draft, Inputs, OnDemand, Say, Text, formula};
use leptos::prelude::*;
use session::Action;
use std::sync::Arc;

/// Turns a control's text into a change. Gives what to tell the player, or why the text is not valid.
type Change = Arc<dyn Fn(&mut Inputs, &str) -> Result<Say, Say> + Send + Sync>;

/// A thing's editor, and where to download it.
pub struct EditorListing {
    /// The thing's key and title.
    pub key: &'static str,
    pub title: Text,
    pub code: &'static OnDemand<EditorCode>,
}

impl EditorListing {
    pub const fn new(thing: &Thing, code: &'static OnDemand<EditorCode>) -> Self {
        Self { key: thing.key, title: thing.title, code }
    }
}

#[derive(Clone, Copy)]
pub struct EditorCode {
    pub draw: fn() -> AnyView,
    pub read_files: Option<ReadFiles>,
}

impl EditorCode {
    pub const fn new(draw: fn() -> AnyView) -> Self {
        Self { draw, read_files: None }
    }

    pub const fn reading(self, read_files: ReadFiles) -> Self {
        Self { read_files: Some(read_files), ..self }
    }
}

pub struct Editor<T: Value> {
    pub thing: Memo<Arc<T>>,
    pub boxes: Boxes,
}

impl<T: Value> Clone for Editor<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Value> Copy for Editor<T> {}

impl<T: Value> Editor<T> {
    /// Nothing on a page without the thing.
    pub fn open(thing: &Thing) -> Option<Self> {
        let host = use_host();
        let first = untrack(|| host.read(Inputs::shared::<T>))?;
        // The next page's inputs come a moment before this editor goes.
        let now = move |last: Option<&Arc<T>>| host.read(Inputs::shared).unwrap_or(Arc::clone(last.unwrap_or(&first)));
        let is_changed = |was: Option<&Arc<T>>, now: Option<&Arc<T>>| was.map(Arc::as_ptr) != now.map(Arc::as_ptr);
        Some(Self { thing: Memo::new_with_compare(now, is_changed), boxes: Boxes { host, key: thing.key } })
    }

    /// Something of the thing, which wakes its readers only when it changes.
    pub fn watch<U: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&T) -> U + Send + Sync + 'static,
    ) -> Memo<U> {
        Memo::new(move |_| read(&self.thing.read()))
    }

    fn change<E: Edit<Of = T>>(edit: impl Fn(&str) -> Result<E, Say> + Send + Sync + 'static) -> Change {
        Arc::new(move |inputs, text| Ok(inputs.apply(edit(text)?)))
    }

    /// `name` is what Undo calls it.
    pub fn apply(self, name: Say, edit: impl Edit<Of = T>) {
        _ = self.boxes.host.act(|session| session.change(Action::named(name), |inputs| Ok(inputs.apply(edit))));
    }

    /// A control whose text gives an edit. Text that gives none stays in it, with its message.
    pub fn control<E: Edit<Of = T>>(
        self,
        control: impl Fn() -> Control + Send + Sync + 'static,
        edit: impl Fn(&str) -> Result<E, Say> + Send + Sync + 'static,
    ) -> AnyView {
        let (control, on_edit) = self.bind(control, edit);
        view! { <Field control on_edit /> }.into_any()
    }

    /// The same, for a control that is drawn in another way.
    pub fn bind<E: Edit<Of = T>>(
        self,
        control: impl Fn() -> Control + Send + Sync + 'static,
        edit: impl Fn(&str) -> Result<E, Say> + Send + Sync + 'static,
    ) -> (Memo<Control>, Callback<String>) {
        self.boxes.bind_change(Signal::derive(control), Self::change(edit))
    }

    pub fn button<E: Edit<Of = T> + 'static>(
        self,
        id: &'static str,
        label: Text,
        span: u8,
        edit: fn() -> E,
    ) -> AnyView {
        self.control(move || Control::new(id, &label, Widget::Button, "").spanning(span), move |_| Ok(edit()))
    }

    /// A button that opens a list, where each line shows what it would do to the page's answer.
    pub fn picker<E: Edit<Of = T>>(
        self,
        control: impl Fn() -> Control + Send + Sync + 'static,
        choices: impl Fn(&Inputs) -> Vec<Choice> + Send + Sync + 'static,
        edit: impl Fn(&str) -> Result<E, Say> + Send + Sync + 'static,
    ) -> AnyView {
        self.boxes.list(Signal::derive(control), Arc::new(choices), Self::change(edit), true)
    }

    /// A box for each of the thing's plain inputs, under a prefix.
    pub fn inputs(self, scope: &'static str, fields: Fields) -> AnyView {
        fields.iter().map(|&input| self.boxes.input(scope, input)).collect::<Vec<_>>().into_any()
    }
}

/// Makes controls that change any of the page's inputs.
#[derive(Clone, Copy)]
pub struct Boxes {
    host: Host,
    key: &'static str,
}

impl Boxes {
    /// For the controls of the page's question.
    pub fn of_question() -> Self {
        let host = use_host();
        Self { host, key: untrack(|| host.read(|inputs| inputs.calculator().route)) }
    }

    /// A control whose text gives a change. `change` gives what to tell the player, or why the text is not valid.
    pub fn control(
        self,
        control: impl Fn() -> Control + Send + Sync + 'static,
        change: impl Fn(&mut Inputs, &str) -> Result<Say, Say> + Send + Sync + 'static,
    ) -> AnyView {
        let (control, on_edit) = self.bind_change(Signal::derive(control), Arc::new(change));
        view! { <Field control on_edit /> }.into_any()
    }

    /// The same for a button that opens a list.
    pub fn picker(
        self,
        control: impl Fn() -> Control + Send + Sync + 'static,
        choices: impl Fn(&Inputs) -> Vec<Choice> + Send + Sync + 'static,
        change: impl Fn(&mut Inputs, &str) -> Result<Say, Say> + Send + Sync + 'static,
    ) -> AnyView {
        self.list(Signal::derive(control), Arc::new(choices), Arc::new(change), false)
    }

    /// Something of the page's inputs. It keeps its last value while the page is being left.
    pub fn watch<U: Clone + Default + PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Inputs) -> U + Send + Sync + 'static,
    ) -> Memo<U> {
        let host = self.host;
        let route = untrack(|| host.read(|inputs| inputs.calculator().route));
        Memo::new(move |last: Option<&U>| match &*host.inputs.read() {
            Some(inputs) if inputs.calculator().route == route => read(inputs),
            _ => last.cloned().unwrap_or_default(),
        })
    }

    fn bind_change(self, control: Signal<Control>, change: Change) -> (Memo<Control>, Callback<String>) {
        let host = self.host;
        let id = format!("{}:{}", self.key, control.read_untracked().id);
        let own = id.clone();
        let drafted = Memo::new(move |_| {
            let (control, drafts) = (control.get(), host.drafts.read());
            match drafts.iter().find(|draft| draft.parameter == own && draft.beside == control.text) {
                Some(draft) => Control { text: draft.text.clone(), error: draft.error.clone(), ..control },
                None => control,
            }
        });
        let on_edit = Callback::new(move |text: String| {
            let Control { label, widget, id: name, .. } = control.get_untracked();
            let is_typed = matches!(widget, Widget::Number(_) | Widget::Line | Widget::Area);
            let action = Action {
                control: name,
                ..if is_typed { Action::typing("", label.clone(), &text) } else { Action::named(label.clone()) }
            };
            let outcome = host.enter(|session| session.change(action, |inputs| change(inputs, &text)));
            let error = outcome.err().map_or(Say::Nothing, |cause| formula!("{0}: {1}", label, cause));
            let Some(now) = control.try_get_untracked() else { return };
            host.drafts.update(|drafts| {
                drafts.retain(|draft| draft.parameter != id);
                if is_typed || !error.is_nothing() {
                    drafts.push(Draft { parameter: id.clone(), text, error, beside: now.text });
                }
            });
        });
        (drafted, on_edit)
    }

    fn list(self, control: Signal<Control>, choices: Choices, change: Change, is_weighed: bool) -> AnyView {
        let (control, choose) = self.bind_change(control, Arc::clone(&change));
        let (host, purse) = (self.host, use_context::<Purse>());
        let weigh =
            is_weighed.then(|| Arc::new(move |inputs: &mut Inputs, value: &str| _ = change(inputs, value)) as Weigh);
        let open = Callback::new(move |_: String| {
            let (title, choices) = (control.read_untracked().label.clone(), untrack(|| host.read(&*choices)));
            let choose = Arc::new(move |value| _ = choose.try_run(value));
            host.picking.set(Some(Picking { title, choices, choose, weigh: weigh.clone(), purse }));
        });
        view! { <Field control on_edit=open /> }.into_any()
    }

    fn input(self, scope: &'static str, input: &'static dyn Parameter) -> AnyView {
        let host = self.host;
        let Some(first) = host.inputs.get_untracked().map(|inputs| inputs.scoped(scope)) else { return ().into_any() };
        // While another page loads there are no inputs, and the editor is about to go.
        let inputs = Signal::derive(move || {
            let now = host.inputs.get().filter(|now| now.calculator().route == first.calculator().route);
            now.map_or_else(|| first.clone(), |now| now.scoped(scope))
        });
        let control = Signal::derive(move || input.control(&inputs.read()));
        let change: Change = Arc::new(move |inputs, text| inputs.within(scope, |inputs| input.edit(inputs, text)));
        let field = move || match input.kind {
            engine::input::Kind::Pick(choices) => {
                self.list(control, Arc::new(move |inputs| choices(&inputs.scoped(scope))), Arc::clone(&change), false)
            }
            _ => {
                let (control, on_edit) = self.bind_change(control, Arc::clone(&change));
                view! { <Field control on_edit /> }.into_any()
            }
        };
        let Some(when) = input.when else { return field() };
        let matters = Memo::new(move |_| when(&inputs.read()));
        (move || matters.get().then(|| untrack(&field))).into_any()
    }
}

type Choices = Arc<dyn Fn(&Inputs) -> Vec<Choice> + Send + Sync>;

/// A part of an editor. Its controls are drawn once it has been opened.
#[component]
pub fn Fold(
    title: Text,
    #[prop(optional)] open: bool,
    /// What is shown beside the title while it is folded.
    #[prop(optional, into)]
    values: Signal<Say>,
    children: ChildrenFn,
) -> impl IntoView {
    let seen = RwSignal::new(open);
    view! {
        <details class="group" open=open on:toggle=move |_| seen.maybe_update(|seen| !std::mem::replace(seen, true))>
            <summary>
                <span class="title">{phrase(title)}</span>
                " "
                <span class="values"><crate::Words say=values /></span>
            </summary>
            <div class="controls">{move || seen.get().then(|| untrack(&*children))}</div>
        </details>
    }
}
