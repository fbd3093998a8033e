//! What is around every page.

use super::backup::{Backup, BackupReminder};
use super::dialog::Modal;
use super::header::Header;
use super::undo::Toast;
use super::use_app;
use engine::{Say, say, text};
use leptos::prelude::*;
use session::Theme;
use ui::{Words, phrase, platform};

#[component]
pub fn Shell(children: Children) -> impl IntoView {
    let app = use_app();
    let site = engine::edition::name_of_site().map_or("Lady Luck".to_owned(), |name| format!("{name} · Lady Luck"));
    Effect::new(move || {
        let route = app.route.read();
        let title = calculators::find(&route).map_or(calculators::TITLE, |calculator| calculator.title);
        platform::dress_page(
            app.lang.get().code(),
            app.theme.get().map_or("", Theme::code),
            &format!("{} · {site}", title.get(app.lang.get())),
            calculators::game_of(&route).map_or("", |game| game.key),
        );
    });
    let on_its_own = move || !app.embedded.get();
    view! {
        <Show when=on_its_own>
            <Header />
        </Show>
        {children()}
        <Show when=on_its_own>
            <Footer />
        </Show>
        {platform::IN_BROWSER.then(|| view! { <Toast /><Modal /> })}
    }
}

#[component]
fn Footer() -> impl IntoView {
    const ONE_FILE: &str = "lady-luck.html";
    let one_file = (platform::IN_BROWSER && platform::is_hosted()).then(|| {
        let kept = RwSignal::new(Say::Nothing);
        platform::on_offline_copy(move |is_whole| {
            kept.try_set(say!("The offline copy is ready: this site now opens without a network.").only_if(is_whole));
        });
        let download = |event: leptos::ev::MouseEvent| {
            event.prevent_default();
            platform::download_one_file();
        };
        view! {
            <a href=platform::site_folder() + ONE_FILE download="" on:click=download>
                {phrase(text!("Download as one file, for offline use"))}
            </a>
            <span role="status">
                <Words say=kept />
            </span>
        }
    });
    view! {
        <footer>
            <p>{phrase(calculators::DISCLAIMER)}</p>
            <BackupReminder />
            <div class="buttons">
                <a href="#/about">{phrase(text!("Accuracy and credits"))}</a>
                {platform::IN_BROWSER.then(|| view! { <Backup /> })}
                {one_file}
            </div>
        </footer>
    }
}
