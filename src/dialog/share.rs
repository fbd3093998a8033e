//! The Export and Embed dialogs.

use crate::app::App;
use crate::form::control;
use crate::platform;
use crate::ui::{Element, all, button, el, live, nothing, remember};
use calculators::render::html;
use calculators::share::Share;
use calculators::{Say, say, text};
use leptos::prelude::*;

const OUTPUT: &str = "output";

fn with_share<T: Default>(app: App, read: &dyn Fn(&Share) -> T) -> T {
    let Some(calculator) = app.calculator() else { return T::default() };
    read(&Share {
        calculator,
        inputs: &app.inputs.read(),
        report: &app.status.read().report,
        site: &app.site(),
        options: &app.options.read(),
    })
}

fn choose(app: App, control: &str, text: &str) {
    if control == "site" {
        app.choose_setting(control, text);
    }
    app.options.set(app.options.get().with(control, text).with("copied", ""));
}

/// Text that can be copied by hand.
pub fn selectable(app: App, text: &str, refused: bool) -> Element {
    let refusal = say!(
        "The browser did not allow copying. The text is selected: copy it yourself.",
        "Браузер не разрешил копирование. Текст выделен: скопируйте его сами."
    )
    .only_if(refused);
    if refused {
        platform::after(50, || platform::reveal(OUTPUT, true));
    }
    let area = el("textarea.output")
        .set("id", OUTPUT)
        .set("readonly", "")
        .set("rows", "8")
        .named(app, text!("Text to copy", "Текст для копирования"))
        .hold("value", text);
    el("div")
        .with(
            el("div.notices")
                .set("role", "status")
                .markup(html::paragraphs(&[app.site().warning(), refusal], app.lang())),
        )
        .with(area)
}

pub fn share(app: App, embedding: bool) -> AnyView {
    let controls = remember(move || with_share(app, &|share| share.controls(embedding)));
    all(vec![
        el("div.controls").child(control::list(app, controls, choose)).done(),
        live(move || with_share(app, &|share| Some(output(app, share, embedding))).unwrap_or_else(nothing)),
    ])
}

fn output(app: App, share: &Share, embedding: bool) -> AnyView {
    let (text, copied) = (if embedding { share.snippet() } else { share.export() }, share.options.text("copied"));
    let saves = |name: String, text: String| button("button", move || platform::download(&name, &text));
    let copy = text.clone();
    let copy = button("button.primary", move || {
        let text = copy.clone();
        platform::spawn(async move {
            let copied = platform::copy(text.trim_start_matches('\u{feff}')).await;
            app.options.write().set("copied", if copied { "yes" } else { "no" });
        });
    });
    let svg = share.svg().filter(|_| !embedding);
    let buttons = el("div.actions")
        .with(copy.reads(app, text!("Copy", "Скопировать")))
        .with_if(
            !embedding,
            saves(share.file_name(share.format().extension()), text.clone()).reads(app, text!("Download", "Скачать")),
        )
        .with_if(
            svg.is_some(),
            saves(share.file_name("svg"), svg.unwrap_or_default()).reads(app, text!("Download SVG", "Скачать SVG")),
        )
        .with(
            el("span")
                .set("role", "status")
                .says(app, &if copied == "yes" { say!("Copied.", "Скопировано.") } else { Say::Nothing }),
        );

    let preview =
        el("div.preview").markup(if embedding { share.frame(&share.site.own, app.theme()) } else { String::new() });
    el("div")
        .with(selectable(app, &text, copied == "no"))
        .with(el("p.table-note").says(app, &share.advice(embedding)))
        .with(buttons)
        .with(preview)
        .done()
}
