//! The Share dialog: the link, a picture, an export or an embed.

use super::picture::SharePicture;
use super::use_app;
use crate::state::runner::Phase;
use engine::input::Control;
use engine::{Link, Say, Text, say, text};
use export::share::Share;
use leptos::prelude::*;
use session::Theme;
use ui::{Controls, Words, paragraphs, phrase, platform};

const OUTPUT: &str = "output";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Way {
    Link,
    Picture,
    Export,
    Embed,
}

#[component]
pub fn Sharing(only: Option<&'static str>) -> impl IntoView {
    let app = use_app();
    let way = RwSignal::new(if only.is_some() { Way::Picture } else { Way::Link });
    let has_answer =
        move || app.runner.problems.read().is_empty() && matches!(app.runner.phase.get(), Phase::Done | Phase::Stopped);
    let is_article = app.runner.report.read_untracked().headline.is_empty() && has_answer();
    let tab = move |(tab, label): (Way, Text)| {
        view! {
            <button
                type="button"
                class="toggle"
                hidden=tab == Way::Picture && is_article && only.is_none()
                disabled=move || tab != Way::Link && !has_answer()
                aria-pressed=move || (way.get() == tab).to_string()
                on:click=move |_| way.set(tab)
            >
                {phrase(label)}
            </button>
        }
    };
    let body = move |way| match way {
        Way::Link => view! { <ShareLink /> }.into_any(),
        Way::Picture => view! { <SharePicture only /> }.into_any(),
        Way::Export | Way::Embed => view! { <ShareOptions embedding=way == Way::Embed only /> }.into_any(),
    };
    let ways = [
        (Way::Link, text!("Link")),
        (Way::Picture, text!("Picture")),
        (Way::Export, text!("Export")),
        (Way::Embed, text!("Embed")),
    ];
    view! {
        <div class="ways">{ways.map(tab)}</div>
        <For each=move || [way.get()] key=|way| *way children=body />
    }
}

#[component]
fn ShareLink() -> impl IntoView {
    let app = use_app();
    let (link, clipboard) = (Memo::new(move |_| app.link_to_copy()), RwSignal::new(Clipboard::Untried));
    let copy = move |_| {
        platform::spawn(async move {
            let took = platform::copy(&link.get_untracked()).await;
            clipboard.try_set(if took { Clipboard::Took } else { Clipboard::Refused });
        });
    };
    let status = move || {
        let copied = say!("Copied.").only_if(clipboard.get() == Clipboard::Took);
        Say::list(" ", vec![copied, export::site::length_warning(&link.read())])
    };
    view! {
        <div class="link">
            <Selectable text=link refused=Signal::derive(move || clipboard.get() == Clipboard::Refused) />
        </div>
        <div class="actions">
            <button type="button" class="primary" autofocus on:click=copy>
                {phrase(text!("Copy link"))}
            </button>
            <span role="status">
                <Words say=Signal::derive(status) />
            </span>
        </div>
    }
}

/// Text that can be copied by hand.
#[component]
fn Selectable(#[prop(into)] text: Signal<String>, #[prop(into)] refused: Signal<bool>) -> impl IntoView {
    let app = use_app();
    Effect::new(move || {
        if refused.get() {
            platform::after(50, || platform::reveal(OUTPUT, true));
        }
    });
    let notices = move || {
        let refusal = say!("The browser did not allow copying. The text is selected: copy it yourself.");
        paragraphs(&[app.site().warning(), refusal.only_if(refused.get())], app.lang.get())
    };
    view! {
        <div class="notices" role="status">
            {notices}
        </div>
        <textarea
            class="output"
            id=OUTPUT
            readonly
            rows="8"
            aria-label=phrase(text!("Text to copy"))
            prop:value=move || text.get()
        />
    }
}

/// Everything that the dialog shows for the present options.
#[derive(Clone, Default, PartialEq)]
struct Output {
    controls: Vec<Control>,
    text: String,
    file_name: String,
    advice: Say,
    /// A chart's file name and picture.
    svg: Option<(String, String)>,
    preview: String,
}

impl Output {
    fn new(share: &Share, embedding: bool, theme: Option<Theme>) -> Self {
        let common = Self { controls: share.controls(embedding), advice: share.advice(embedding), ..Self::default() };
        if embedding {
            return Self {
                text: share.snippet(),
                preview: share.frame(&share.site.own, theme.map(Theme::code)),
                ..common
            };
        }
        Self {
            text: share.export(),
            file_name: share.file_name(share.format().extension()),
            svg: share.svg().map(|svg| (share.file_name("svg"), svg)),
            ..common
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Clipboard {
    Untried,
    Took,
    Refused,
}

#[component]
fn ShareOptions(embedding: bool, only: Option<&'static str>) -> impl IntoView {
    let app = use_app();
    // By control, as `Share` takes them.
    let with_my_row = if app.framing.read_untracked().plain { "0" } else { "1" };
    let options = Link::default().with("only", only.unwrap_or("")).with("own", with_my_row);
    let options = RwSignal::new(options.with("lang", app.lang.get_untracked().code()));
    let clipboard = RwSignal::new(Clipboard::Untried);
    let output = Memo::new(move |_| {
        let (report, Some(inputs)) = (app.shared_report(), app.inputs.get()) else { return Output::default() };
        let share = Share { inputs: &inputs, report: &report, site: &app.site(), options: &options.read() };
        Output::new(&share, embedding, app.theme.get())
    });
    let on_edit = Callback::new(move |(control, text): (Control, String)| {
        match control.id.as_str() {
            "site" => app.choose_setting("site", &text),
            _ => options.write().set(&control.id, &text),
        }
        clipboard.set(Clipboard::Untried);
    });
    let copy = move |_| {
        let text = output.read_untracked().text.trim_start_matches('\u{feff}').to_owned();
        platform::spawn(async move {
            clipboard.try_set(if platform::copy(&text).await { Clipboard::Took } else { Clipboard::Refused });
        });
    };
    let download = move |_| output.with_untracked(|output| platform::download(&output.file_name, &output.text));
    let download_svg = move |_| {
        if let Some((name, svg)) = &output.read_untracked().svg {
            platform::download(name, svg);
        }
    };
    let preview = Memo::new(move |_| output.read().preview.clone());
    view! {
        <Controls controls=Memo::new(move |_| output.read().controls.clone()) on_edit />
        <Selectable
            text=Signal::derive(move || output.read().text.clone())
            refused=Signal::derive(move || clipboard.get() == Clipboard::Refused)
        />
        <p class="table-note">
            <Words say=Signal::derive(move || output.read().advice.clone()) />
        </p>
        <div class="actions">
            <button type="button" class="primary" on:click=copy>
                {phrase(text!("Copy"))}
            </button>
            {(!embedding)
                .then(|| {
                    view! {
                        <button type="button" on:click=download>
                            {phrase(text!("Download"))}
                        </button>
                    }
                })}
            <Show when=move || output.read().svg.is_some()>
                <button type="button" on:click=download_svg>
                    {phrase(text!("Download SVG"))}
                </button>
            </Show>
            <span role="status">
                <Words say=Signal::derive(move || say!("Copied.").only_if(clipboard.get() == Clipboard::Took)) />
            </span>
        </div>
        // The snippet itself, so that the preview cannot differ from it.
        <div class="preview" inner_html=move || preview.get() />
    }
}
