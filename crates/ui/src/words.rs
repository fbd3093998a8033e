//! Text in the player's language.

use crate::use_host;
use engine::text::Piece;
use engine::{Lang, Say, Text, text};
use export::html::data_value;
use leptos::prelude::*;

/// A fixed phrase, for a text node or an attribute.
pub fn phrase(text: Text) -> impl Fn() -> &'static str + Copy + Send + Sync + 'static {
    let lang = use_host().lang;
    move || text.get(lang.get())
}

/// A [`Say`] that may change.
#[component]
pub fn Words(#[prop(into)] say: Signal<Say>) -> impl IntoView {
    let lang = use_host().lang;
    move || say.with(|say| worded(say, lang.get()))
}

/// Text nodes, and elements for the results, links and remarks among them.
pub fn worded(say: &Say, lang: Lang) -> AnyView {
    let mut views = Vec::new();
    let mut text = String::new();
    say.pieces(lang, &mut |piece| match piece {
        Piece::Words(words) => text += words,
        Piece::Wrapped { wrapper, inner } => {
            if !text.is_empty() {
                views.push(std::mem::take(&mut text).into_any());
            }
            views.push(wrapped(wrapper, worded(inner, lang)));
        }
    });
    if views.is_empty() || !text.is_empty() {
        views.push(text.into_any());
    }
    if views.len() == 1 { views.remove(0) } else { views.into_any() }
}

fn wrapped(wrapper: &Say, inside: AnyView) -> AnyView {
    match wrapper {
        Say::Result(name, value) => {
            let value = data_value(value.number().unwrap_or(0.0));
            view! {
                <span data-result=name.clone() data-value=value>
                    {inside}
                </span>
            }
            .into_any()
        }
        Say::Link(link, _) => view! { <a href=format!("#/{link}")>{inside}</a> }.into_any(),
        Say::Aside(_) => view! { <small>{inside}</small> }.into_any(),
        _ => view! { <mark>{inside}</mark> }.into_any(),
    }
}

pub fn paragraphs<'a>(says: impl IntoIterator<Item = &'a Say>, lang: Lang) -> Vec<AnyView> {
    let paragraph = |say| view! { <p>{worded(say, lang)}</p> }.into_any();
    says.into_iter().filter(|say| !say.is_nothing()).map(paragraph).collect()
}

/// For an editor, a dialog or a file's reader.
pub const NOT_DOWNLOADED: Text = text!("This window could not be downloaded. Check the connection and try again.");
