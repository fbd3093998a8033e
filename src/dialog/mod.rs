//! The one modal dialog, and the buttons that share a calculation.

mod picker;
mod share;

use crate::app::App;
use crate::platform;
use crate::runner::Phase;
use crate::ui::{button, el, keyed, live, nothing, watch};
use calculators::{Link, Say, say, text};
use leptos::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// A picker's control and label.
    Pick(String, Say),
    Export,
    Embed,
    /// The clipboard refused the link.
    Link,
}

impl Dialog {
    /// `only` is the table to start on; empty for all.
    pub fn open(self, app: App, only: &str) {
        app.options.set(app.options.get().with("only", only).with("lang", app.lang().code()).with("copied", ""));
        app.dialog.set(Some(self));
    }

    fn title(&self) -> Say {
        match self {
            Self::Pick(_, label) => label.clone(),
            Self::Export => say!("Export", "Экспорт"),
            Self::Embed => say!("Embed", "На сайт"),
            Self::Link => say!("Copy link", "Скопировать ссылку"),
        }
    }
}

pub fn dialog(app: App) -> AnyView {
    // The contents are drawn first, so that the browser finds the control to focus.
    watch(move || {
        let open = app.dialog.read().is_some();
        platform::after(0, move || platform::show_dialog(open));
    });
    let contents = move |_| {
        let Some(dialog) = app.dialog.get_untracked() else { return nothing() };
        let title = dialog.title();
        let heading = live(move || {
            let close =
                button("button.remove", move || platform::show_dialog(false)).named(app, text!("Close", "Закрыть"));
            el("div.block-title").with(el("h2").set("id", "dialog-title").says(app, &title)).with(close).done()
        });
        let body = match dialog {
            Dialog::Pick(control, _) => picker::picker(app, control),
            Dialog::Link => live(move || share::selectable(app, &full_link(app), true).done()),
            Dialog::Export | Dialog::Embed => share::share(app, dialog == Dialog::Embed),
        };
        el("div").child(heading).child(body).done()
    };
    let key = move || app.dialog.read().iter().map(|dialog| dialog.title().plain(calculators::Lang::En)).collect();
    el("dialog")
        .set("aria-labelledby", "dialog-title")
        .on("close", move |_| app.dialog.set(None))
        .child(keyed(key, contents))
        .done()
}

fn full_link(app: App) -> String {
    [&app.site().address(), "#/", &app.link().to_string()].concat()
}

pub fn actions(app: App) -> AnyView {
    let copied = RwSignal::new(Link::default());
    live(move || {
        let status = app.status.read();
        let ready = status.problems.is_empty() && matches!(status.phase, Phase::Done | Phase::Stopped);
        let copy = button("button.primary", move || {
            let link = full_link(app);
            platform::spawn(async move {
                if platform::copy(&link).await {
                    copied.try_set(app.inputs.get_untracked());
                } else {
                    Dialog::Link.open(app, "")
                }
            });
        });
        let opens = |dialog: Dialog| {
            let title = dialog.title();
            button("button", move || dialog.clone().open(app, "")).set_if(!ready, "disabled", "").says(app, &title)
        };
        let done = Say::list(" ", vec![say!("Copied.", "Скопировано."), app.site().warning()])
            .only_if(*copied.read() == *app.inputs.read());
        el("div.actions")
            .with(copy.says(app, &Dialog::Link.title()))
            .with(opens(Dialog::Export))
            .with(opens(Dialog::Embed))
            .with(el("span").set("role", "status").says(app, &done))
            .done()
    })
}
