//! One control of a form or a dialog.

use crate::platform::{self, control_id};
use crate::{Boxes, Words, paragraphs, phrase, use_host, worded};
use engine::input::number::Range;
use engine::input::{Control, Widget};
use engine::{Say, say, text};
use export::escaped;
use leptos::ev::{Event, KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use std::mem::discriminant;

/// The controls of an input that needs more than a box: `.drawn_by(&Component(buffers))`.
pub struct Component(pub fn() -> AnyView);

/// Gives the title and the boxes of the line with an id.
pub struct LineEditor(pub fn(i32) -> (Say, AnyView));

impl Component {
    fn draw(declared: engine::input::Component) -> AnyView {
        let declared: &dyn std::any::Any = declared.0;
        let Self(draw) = declared.downcast_ref().expect("an input is drawn by a ui::Component");
        draw()
    }
}

/// A control's data, with what every kind of control derives from it.
#[derive(Clone, Copy)]
struct Bound {
    control: Memo<Control>,
    on_edit: Callback<String>,
}

impl Bound {
    fn name(self) -> String {
        self.control.read_untracked().id.clone()
    }

    fn id(self) -> String {
        control_id(&self.name())
    }

    fn help_id(self) -> String {
        self.id() + "-help"
    }

    fn text(self) -> String {
        self.control.read().text.clone()
    }

    fn invalid(self) -> Option<&'static str> {
        (!self.control.read().error.is_nothing()).then_some("true")
    }

    fn label(self) -> Memo<Say> {
        Memo::new(move |_| self.control.read().label.clone())
    }

    fn send(self, text: String) {
        self.on_edit.run(text);
    }

    fn send_value(self, event: &Event) {
        self.send(event_target_value(event));
    }
}

/// Draws each control once, and keeps it up to date for as long as it is listed.
fn each(controls: Signal<Vec<Control>>, draw: impl Fn(Memo<Control>) -> AnyView + Clone + Send + 'static) -> AnyView {
    let key = |control: &Control| (control.id.clone(), discriminant(&control.widget));
    let field = move |first: Control| {
        draw(Memo::new(move |_| controls.read().iter().find(|now| key(now) == key(&first)).unwrap_or(&first).clone()))
    };
    view! { <For each=move || controls.get() key=key children=field /> }.into_any()
}

/// Controls of the page's form. `children` stand before them.
#[component]
pub fn Parameters(controls: Memo<Vec<Control>>, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let boxes = Boxes::of_question();
    view! {
        <div class="controls">
            {children.map(|children| children())}
            {each(controls.into(), move |control| boxes.parameter(control.into()))}
        </div>
    }
}

/// Controls that change none of the page's inputs, such as a dialog's. `on_edit` takes a control and its new text.
#[component]
pub fn Controls(#[prop(into)] controls: Signal<Vec<Control>>, on_edit: Callback<(Control, String)>) -> impl IntoView {
    let field = move |control: Memo<Control>| {
        let on_edit = Callback::new(move |text| on_edit.run((control.get_untracked(), text)));
        view! { <Field control on_edit /> }.into_any()
    };
    view! { <div class="controls">{each(controls, field)}</div> }
}

/// A control keeps its id and its kind of widget. A button or a picker sends empty text.
#[component]
pub fn Field(control: Memo<Control>, on_edit: Callback<String>) -> impl IntoView {
    let bound = Bound { control, on_edit };
    let labelled = |widget: AnyView| (view! { <Label bound /> }, widget).into_any();
    let widget = match control.get_untracked().widget {
        Widget::Number(range) => labelled(view! { <Stepper bound range /> }.into_any()),
        Widget::Line => labelled(view! { <TextBox bound keyboard="text" /> }.into_any()),
        Widget::Area => labelled(view! { <TextArea bound /> }.into_any()),
        Widget::Select(_) => labelled(view! { <Select bound /> }.into_any()),
        Widget::Pick(_) => labelled(view! { <PickButton bound /> }.into_any()),
        Widget::Check => view! { <CheckBox bound /> }.into_any(),
        Widget::Toggle => view! { <Toggle bound /> }.into_any(),
        Widget::Button => view! { <Action bound rolls=false /> }.into_any(),
        Widget::Roll => view! { <Action bound rolls=true /> }.into_any(),
        Widget::Entry(_) => view! { <Entry bound /> }.into_any(),
        Widget::Component(component) => return Component::draw(component),
    };
    let (host, name) = (use_host(), bound.name());
    let lang = host.lang;
    let (error, hint) =
        (Memo::new(move |_| control.read().error.clone()), Memo::new(move |_| control.read().hint.clone()));
    let leave = move |_| host.leave_box(&name);
    let message = move || {
        let error = (!error.read().is_nothing()).then(|| {
            view! { <p class="error" role="alert" data-error=bound.name()>{worded(&error.read(), lang.get())}</p> }
        });
        (error, paragraphs([&*hint.read()], lang.get()))
    };
    view! {
        <div class="control" class:idle=move || control.read().idle data-span=move || control.read().span on:focusout=leave>
            {widget}
            <div class="help" id=bound.help_id()>
                {message}
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Label(bound: Bound) -> impl IntoView {
    view! {
        <label id=bound.id() + "-label" for=bound.id()>
            <Words say=bound.label() />
        </label>
    }
}

#[component]
fn TextBox(bound: Bound, keyboard: &'static str) -> impl IntoView {
    let lang = use_host().lang;
    view! {
        <input
            id=bound.id()
            name=bound.name()
            inputmode=keyboard
            autocomplete="off"
            spellcheck="false"
            aria-describedby=bound.help_id()
            aria-invalid=move || bound.invalid()
            placeholder=move || bound.control.read().placeholder.plain(lang.get())
            value=bound.control.read_untracked().text.clone()
            prop:value=move || bound.text()
            on:input=move |event| bound.send_value(&event)
        />
    }
}

#[component]
fn TextArea(bound: Bound) -> impl IntoView {
    view! {
        <textarea
            id=bound.id()
            name=bound.name()
            rows="4"
            autocomplete="off"
            spellcheck="false"
            aria-describedby=bound.help_id()
            aria-invalid=move || bound.invalid()
            prop:value=move || bound.text()
            on:input=move |event| bound.send_value(&event)
        >
            {bound.control.read_untracked().text.clone()}
        </textarea>
    }
}

/// The buttons are for pointers; the keyboard has the arrow keys.
#[component]
fn Stepper(bound: Bound, range: Range) -> impl IntoView {
    let step = move |by: f64| {
        if let Some(text) = bound.control.get_untracked().stepped(by) {
            bound.send(text);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowUp" => 1.0,
            "ArrowDown" => -1.0,
            _ => return,
        };
        event.prevent_default();
        step(by);
    };
    let keyboard = match range {
        _ if range.min < 0.0 || range.shorthand => "text",
        Range { whole: true, .. } => "numeric",
        Range { whole: false, .. } => "decimal",
    };
    let roomy = bound.control.read_untracked().has_steps();
    let button = move |class, label, by| {
        roomy.then(|| view! { <button type="button" class=class tabindex="-1" aria-label=phrase(label) on:click=move |_| step(by) /> })
    };
    view! {
        <div class="stepper" on:keydown=on_key>
            {button("down", text!("Less"), -1.0)}
            <TextBox bound keyboard />
            {button("up", text!("More"), 1.0)}
        </div>
    }
}

#[component]
fn Select(bound: Bound) -> impl IntoView {
    let lang = use_host().lang;
    let options = move || {
        let control = bound.control.read();
        let mut options: Vec<(String, String)> = match &control.widget {
            Widget::Select(options) => {
                options.iter().map(|(value, label)| (value.clone(), label.plain(lang.get()))).collect()
            }
            Widget::Entry(levels) => levels.iter().map(|level| (level.to_string(), level.to_string())).collect(),
            _ => Vec::new(),
        };
        // A link's wrong value must not look like the first option.
        if options.iter().all(|(value, _)| *value != control.text) {
            options.push((control.text.clone(), String::new()));
        }
        // A written page's list does not open.
        options.retain(|(value, _)| platform::IN_BROWSER || *value == control.text);
        // As markup: a build's lists hold a thousand options, and views take several calls for each.
        let option = |(value, label): (String, String)| {
            let selected = if value == control.text { " selected" } else { "" };
            format!("<option value=\"{}\"{selected}>{}</option>", escaped(&value), escaped(&label))
        };
        options.into_iter().map(option).collect::<String>()
    };
    view! {
        <select
            id=bound.id()
            name=bound.name()
            aria-describedby=bound.help_id()
            aria-invalid=move || bound.invalid()
            on:change=move |event| bound.send_value(&event)
            inner_html=options
            prop:value=move || bound.text()
        />
    }
}

#[component]
fn PickButton(bound: Bound) -> impl IntoView {
    view! {
        <button
            type="button"
            class="pick"
            id=bound.id()
            name=bound.name()
            aria-haspopup="dialog"
            aria-labelledby=format!("{0}-label {0}", bound.id())
            aria-describedby=bound.help_id()
            on:click=move |_| bound.send(String::new())
        >
            <Words say=Memo::new(move |_| if let Widget::Pick(name) = &bound.control.read().widget { name.clone() } else { Say::Nothing }) />
        </button>
    }
}

#[component]
fn CheckBox(bound: Bound) -> impl IntoView {
    view! {
        <div class="check">
            <input
                type="checkbox"
                id=bound.id()
                name=bound.name()
                aria-describedby=bound.help_id()
                checked=bound.control.read_untracked().text == "1"
                prop:checked=move || bound.text() == "1"
                on:change=move |event| bound.send(u8::from(event_target_checked(&event)).to_string())
            />
            <Label bound />
        </div>
    }
}

#[component]
fn Toggle(bound: Bound) -> impl IntoView {
    let is_on = move || bound.text() == "1";
    view! {
        <button
            type="button"
            class="toggle"
            name=bound.name()
            aria-pressed=move || is_on().to_string()
            on:click=move |_| bound.send(u8::from(!untrack(is_on)).to_string())
        >
            <Words say=bound.label() />
        </button>
    }
}

/// A button. One that `rolls` sends a fresh seed.
#[component]
fn Action(bound: Bound, rolls: bool) -> impl IntoView {
    let press = move |_| bound.send(if rolls { platform::random_seed().to_string() } else { String::new() });
    view! {
        <button
            type="button"
            class:primary=rolls
            id=bound.id()
            name=bound.name()
            aria-describedby=bound.help_id()
            on:click=press
        >
            <Words say=bound.label() />
        </button>
    }
}

#[component]
fn Entry(bound: Bound) -> impl IntoView {
    let lang = use_host().lang;
    let has_levels = move || matches!(&bound.control.read().widget, Widget::Entry(levels) if levels.len() > 1);
    let remove = move |event: MouseEvent| {
        if is_first_click(&event) {
            bound.send(String::new());
        }
    };
    view! {
        <div class="entry">
            <Show
                when=has_levels
                fallback=move || {
                    view! {
                        <span>
                            <Words say=bound.label() />
                        </span>
                    }
                }
            >
                <Label bound />
                <Select bound />
            </Show>
            <button
                type="button"
                class="remove"
                id=move || (!has_levels()).then(|| bound.id())
                on:click=remove
                aria-label=move || say!("Remove {0}", bound.control.read().label).plain(lang.get())
            />
        </div>
    }
}

/// The second click of a double one lands on whatever has moved under the pointer.
pub fn is_first_click(event: &MouseEvent) -> bool {
    event.detail() <= 1
}
