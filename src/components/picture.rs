//! The dialog that shares the answer, a table or a chart as a picture.

use super::use_app;
use engine::input::{Control, Widget};
use engine::{Say, Text, say, text};
use export::picture::Picture;
use leptos::prelude::*;
use ui::{Controls, Words, phrase, platform};

#[component]
pub fn SharePicture(only: Option<&'static str>) -> impl IntoView {
    let app = use_app();
    let only = RwSignal::new(only.unwrap_or("").to_owned());
    let report = Memo::new(move |_| app.shared_report());
    let controls = Signal::derive(move || {
        let parts = export::tables(&report.read()).into_iter().map(|table| (table.id.to_owned(), table.title));
        let options = [(String::new(), say!("The answer"))].into_iter().chain(parts).collect();
        vec![Control::new("only", &text!("What"), Widget::Select(options), &only.read()).wide()]
    });
    let (png, status) = (RwSignal::new(None::<String>), RwSignal::new(Say::Nothing));
    let picture = Memo::new(move |_| {
        let (lang, game) = (app.lang.get(), calculators::game_of(&app.route.read()).unwrap_or(calculators::GAMES[0]));
        let address = app.site().page(&app.route.read(), lang);
        app.read(|inputs| Picture::new(inputs, &report.read(), &only.read(), &address, lang).coloured(game).to_json())
    });
    Effect::new(move || {
        let wanted = picture.get();
        png.set(None);
        platform::spawn(async move {
            let drawn = platform::draw_picture(&wanted).await;
            if picture.try_get_untracked() == Some(wanted) {
                status.set(say!("The browser could not draw the picture.").only_if(drawn.is_none()));
                png.set(drawn);
            }
        });
    });
    let button = move |how: &'static str, label: Text, primary: bool| {
        let press = move |_| {
            let name = format!("lady-luck-{}.png", app.route.read_untracked().replace('/', "-"));
            let used = platform::use_picture(
                how,
                &name,
                &png.get_untracked().unwrap_or_default(),
                &untrack(|| app.link_to_copy()),
            );
            platform::spawn(async move {
                status.try_set(if used.await {
                    say!("Copied.").only_if(how == "copy")
                } else {
                    say!("The browser did not allow that. Download the picture instead.")
                });
            });
        };
        view! {
            <button type="button" class:primary=primary disabled=move || png.read().is_none() on:click=press>
                {phrase(label)}
            </button>
        }
    };
    let shares = platform::can_share_picture();
    view! {
        <Controls controls on_edit=Callback::new(move |(_, id)| only.set(id)) />
        <div class="actions">
            {shares.then(|| button("share", text!("Share"), true))} {button("copy", text!("Copy"), !shares)}
            {button("download", text!("Download PNG"), false)} <span role="status">
                <Words say=status />
            </span>
        </div>
        {move || {
            png.get().map(|png| view! { <img class="picture" src=png alt=phrase(text!("The picture to share")) /> })
        }}
    }
}
