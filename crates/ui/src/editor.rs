//! What a thing's editor is made with: the thing as a signal, and controls that send it typed edits.

use crate::boxes::Change;
use crate::{Boxes, ReadFiles, Words, phrase, use_host};
use engine::input::{Choice, Control, Fields, Widget};
use engine::thing::{Edit, Thing, Value};
use engine::{Inputs, OnDemand, Say, Text};
use leptos::prelude::*;
use session::Action;
use std::sync::Arc;

/// A thing's key and title, and where to download its editor.
pub struct EditorListing {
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

fn change<E: Edit>(edit: impl Fn(&str) -> Result<E, Say> + Send + Sync + 'static) -> Change {
    Arc::new(move |inputs, text| Ok(inputs.apply(edit(text)?)))
}

impl<T: Value> Editor<T> {
    /// Nothing on a page without the thing.
    pub fn open(thing: &Thing) -> Option<Self> {
        let host = use_host();
        let first = untrack(|| host.read(Inputs::shared::<T>))?;
        // The next page's inputs come a moment before this editor goes.
        let now = move |last: Option<&Arc<T>>| host.read(Inputs::shared).unwrap_or(Arc::clone(last.unwrap_or(&first)));
        let is_changed = |was: Option<&Arc<T>>, now: Option<&Arc<T>>| was.map(Arc::as_ptr) != now.map(Arc::as_ptr);
        Some(Self { thing: Memo::new_with_compare(now, is_changed), boxes: Boxes { host, owner: thing.key } })
    }

    /// Something of the thing, which wakes its readers only when it changes.
    pub fn watch<U: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&T) -> U + Send + Sync + 'static,
    ) -> Memo<U> {
        Memo::new(move |_| read(&self.thing.read()))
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
        self.boxes.field(Signal::derive(control), change(edit))
    }

    /// The same, for a control that is drawn in another way.
    pub fn bind<E: Edit<Of = T>>(
        self,
        control: impl Fn() -> Control + Send + Sync + 'static,
        edit: impl Fn(&str) -> Result<E, Say> + Send + Sync + 'static,
    ) -> (Memo<Control>, Callback<String>) {
        self.boxes.bind(Signal::derive(control), change(edit))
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
        self.boxes.list(Signal::derive(control), Arc::new(choices), change(edit), true)
    }

    /// A box for each of the thing's plain inputs, under a prefix.
    pub fn inputs(self, scope: &'static str, fields: Fields) -> AnyView {
        fields.iter().map(|&input| self.boxes.input(scope, input)).collect_view().into_any()
    }
}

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
    let was_opened = RwSignal::new(open);
    view! {
        <details class="group" open=open on:toggle=move |_| was_opened.set(true)>
            <summary>
                <span class="title">{phrase(title)}</span>
                " "
                <span class="values"><Words say=values /></span>
            </summary>
            <div class="controls">
                <Show when=move || was_opened.get()>{untrack(&*children)}</Show>
            </div>
        </details>
    }
}
