//! One control of a form or a dialog.

use crate::app::App;
use crate::dialog::Dialog;
use crate::platform;
use crate::ui::{Element, button, el, key_of, keyed, live, nothing, remember};
use calculators::input::{Control, Widget};
use calculators::render::html;
use calculators::{Say, Text, say, text};
use leptos::prelude::*;
use web_sys::Event;

/// Takes a control's id and its new text.
pub type Edit = fn(App, &str, &str);

pub fn list(app: App, controls: Memo<Vec<Control>>, edit: Edit) -> AnyView {
    let ids = move || controls.read().iter().map(|control| control.id.clone()).collect();
    keyed(ids, move |id| {
        let own =
            remember(move || controls.read().iter().filter(|control| control.id == id).cloned().collect::<Vec<_>>());
        live(move || own.read().first().map_or_else(nothing, |control| draw(app, control, edit)))
    })
}

pub fn element_id(control: &str) -> String {
    ["in-", &control.replace('/', "-")].concat()
}

fn draw(app: App, control: &Control, edit: Edit) -> AnyView {
    let (id, failed) = (element_id(&control.id), !control.error.is_nothing());
    let help = id.clone() + "-help";
    let input = |tag| {
        el(tag)
            .set("id", &id)
            .set("name", &control.id)
            .set_if(failed, "aria-invalid", "true")
            .set("aria-describedby", &help)
    };
    let typed = |input: Element, event| {
        let name = control.id.clone();
        input.hold("value", &control.text).on(event, move |event| edit(app, &name, &event_target_value(&event)))
    };
    let text_box = |tag| {
        typed(input(tag), "input")
            .set("placeholder", &app.say(&control.placeholder))
            .set("autocomplete", "off")
            .set("spellcheck", "false")
    };
    let select = |options: &[(String, Say)]| {
        typed(input("select").markup(html::options(options, &control.text, app.lang())), "change")
    };
    let sends = |button: Element, text: fn() -> String| {
        let name = control.id.clone();
        button.set("type", "button").on("click", move |_| edit(app, &name, &text()))
    };
    let label = el("label").set("for", &id).says(app, &control.label);
    let field = el("div.control").set("data-span", &control.span.to_string());
    let field = match &control.widget {
        Widget::Number(range) => {
            let keyboard = if range.min < 0.0 || range.shorthand {
                "text"
            } else if range.whole {
                "numeric"
            } else {
                "decimal"
            };
            field.with(label).with(stepper(app, control, text_box("input").set("inputmode", keyboard), edit))
        }
        Widget::Line => field.with(label).with(text_box("input")),
        Widget::Area => field.with(label).with(text_box("textarea").set("rows", "4")),
        Widget::Select(options) => field.with(label).with(select(options)),
        Widget::File => {
            let (failed, note) = app.file_note.get();
            let note = el(if failed { "p.error" } else { "p.done" })
                .set("role", "status")
                .set_if(failed, "data-error", "file")
                .says(app, &note);
            field.with(file_button(input("input"), label)).with(note)
        }
        Widget::Check => {
            let name = control.id.clone();
            let tick = input("input").set("type", "checkbox").hold("checked", &control.text);
            field.with(
                el("div.check")
                    .with(tick.on("change", move |event| {
                        edit(app, &name, if event_target_checked(&event) { "1" } else { "0" })
                    }))
                    .with(label),
            )
        }
        Widget::Pick(chosen) => {
            let (name, title, label_id) = (control.id.clone(), control.label.clone(), id.clone() + "-label");
            let opener = input("button.pick")
                .set("type", "button")
                .set("aria-haspopup", "dialog")
                .set("aria-labelledby", &[&label_id, " ", &id].concat());
            field.with(label.set("id", &label_id)).with(
                opener
                    .says(app, chosen)
                    .on("click", move |_| app.dialog.set(Some(Dialog::Pick(name.clone(), title.clone())))),
            )
        }
        Widget::Button => field.with(sends(input("button"), String::new).says(app, &control.label)),
        Widget::Roll => {
            field.with(sends(input("button.primary"), || platform::random_seed().to_string()).says(app, &control.label))
        }
        Widget::Entry(levels) => {
            let levels: Vec<_> =
                levels.iter().map(|level| (level.to_string(), Say::Plain(level.to_string()))).collect();
            let remove = sends(el("button.remove"), String::new)
                .set("aria-label", &app.say(&say!("Remove {0}", "Убрать {0}", control.label)));
            let name = if levels.len() > 1 { label } else { el("span").says(app, &control.label) };
            field.with(el("div.entry").with(name).with_if(levels.len() > 1, select(&levels)).with(remove))
        }
    };
    let error = el("p.error").set("data-error", &control.id).set("role", "alert").says(app, &control.error);
    field
        .with(
            el("div.help")
                .set("id", &help)
                .with_if(failed, error)
                .with_if(!control.hint.is_nothing(), el("p").says(app, &control.hint)),
        )
        .done()
}

/// The browser's own file button speaks the browser's language, so the label stands in for it.
pub fn file_button(input: Element, label: Element) -> Element {
    el("div.file").with(input.set("type", "file")).with(label)
}

/// The buttons are for pointers; the keyboard has the arrow keys.
fn stepper(app: App, control: &Control, input: Element, edit: Edit) -> Element {
    let (name, steps) = (control.id.clone(), [control.stepped(-1.0), control.stepped(1.0)]);
    let step = move |up: bool| steps[usize::from(up)].iter().for_each(|text| edit(app, &name, text));
    let arrow = |up: bool, label: Text| {
        let step = step.clone();
        button(if up { "button.up" } else { "button.down" }, move || step(up)).set("tabindex", "-1").named(app, label)
    };
    let (down, up) = (arrow(false, text!("Less", "Меньше")), arrow(true, text!("More", "Больше")));
    let keys = move |event: Event| {
        if let key @ ("ArrowUp" | "ArrowDown") = key_of(&event).as_str() {
            event.prevent_default();
            step(key == "ArrowUp");
        }
    };
    let roomy = control.span > 2 && !matches!(control.widget, Widget::Number(range) if range.max > 2e9);
    el("div.stepper").with_if(roomy, down).with(input.on("keydown", keys)).with_if(roomy, up)
}
