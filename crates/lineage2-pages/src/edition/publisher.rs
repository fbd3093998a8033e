//! The controls that publish the server as an edition.

use super::publish::{self, Publish, Shape};
use super::{EDITION, UNPUBLISHED};
use engine::input::{Control, Widget};
use engine::{Inputs, Say, Text, from_part, say, text};
use leptos::prelude::*;
use session::edition::LONGEST_NAME;
use ui::{Field, Fold, Words, phrase, platform, use_host};

fn fault_of(name: &str) -> Option<Say> {
    let is_sound = (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.starts_with(UNPUBLISHED);
    (!is_sound).then(|| say!("Server’s name: enter from 1 to {0} characters.", LONGEST_NAME))
}

async fn download(inputs: Inputs, name: String, shape: Shape) -> Result<(), Say> {
    let code =
        from_part!(files, publisher: Publish = |inputs, name, shape| Box::pin(publish::download(inputs, name, shape)));
    code.await.ok_or(Say::Text(ui::NOT_DOWNLOADED))?(inputs, name, shape).await
}

#[component]
pub fn Publisher() -> impl IntoView {
    let host = use_host();
    let present = untrack(|| host.read(|inputs| inputs.get(&EDITION)));
    let name = RwSignal::new(if present.starts_with(UNPUBLISHED) { String::new() } else { present });
    let (error, status) = (RwSignal::new(Say::Nothing), RwSignal::new(Say::Nothing));
    let control = Memo::new(move |_| Control {
        error: error.get(),
        ..Control::new("edition/name", &text!("Server’s name"), Widget::Line, &name.get()).wide()
    });
    let button = move |label: Text, shape: Shape| {
        let press = move |_| {
            let name = name.get_untracked().trim().to_owned();
            error.set(fault_of(&name).unwrap_or_default());
            let Some(inputs) = host.inputs.get_untracked().filter(|_| fault_of(&name).is_none()) else { return };
            status.set(say!("Loading…"));
            platform::spawn(async move {
                let outcome = download(inputs, name, shape).await;
                status.try_set(outcome.err().unwrap_or(say!("It is in your downloads.")));
            });
        };
        // The others are made of the site's own files.
        let is_offered = shape == Shape::File || (platform::IN_BROWSER && platform::is_hosted());
        is_offered.then(|| view! { <button type="button" on:click=press>{phrase(label)}</button> })
    };
    view! {
        <Fold title=text!("Publish your server’s edition")>
            <p class="hint">
                {phrase(text!(
                    "Players get Lady Luck with your rates and drops, under your server’s name. Upload the zip’s contents \
                     to any host, or put edition.js beside a copy that you have."
                ))}
            </p>
            <Field control on_edit=Callback::new(move |text| name.set(text)) />
            <div class="buttons">
                {button(text!("The whole site, as a zip"), Shape::Site)}
                {button(Text("edition.js"), Shape::File)}
                {button(text!("One file, for offline use"), Shape::OneFile)}
            </div>
            <p role="status"><Words say=status /></p>
        </Fold>
    }
}
