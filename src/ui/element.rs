//! A builder for Leptos elements that all share one type.

use super::attributes::{Attributes, Handler};
use super::nothing;
use crate::app::App;
use calculators::render::html;
use calculators::{Say, Text};
use leptos::html::custom;
use leptos::prelude::*;
use std::sync::Arc;
use web_sys::Event;

pub struct Element {
    tag: &'static str,
    attributes: Attributes,
    children: Vec<AnyView>,
}

/// `"div"`, or `"div.card wide"` with classes.
pub fn el(tag_and_class: &'static str) -> Element {
    let (tag, class) = tag_and_class.split_once('.').unwrap_or((tag_and_class, ""));
    Element { tag, attributes: Attributes::default(), children: Vec::new() }.set_if(!class.is_empty(), "class", class)
}

pub fn button(tag_and_class: &'static str, action: impl Fn() + Send + Sync + 'static) -> Element {
    el(tag_and_class).set("type", "button").on("click", move |_| action())
}

impl Element {
    pub fn set(self, name: &'static str, value: &str) -> Self {
        self.set_if(true, name, value)
    }

    pub fn set_if(mut self, wanted: bool, name: &'static str, value: &str) -> Self {
        if wanted {
            self.attributes.plain.push((name, value.to_owned()));
        }
        self
    }

    /// Sets a property: `value`, or a boolean such as `checked`, which is on for "1".
    pub fn hold(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.properties.push((name, value.to_owned()));
        self
    }

    pub fn on(self, event: &'static str, handler: impl Fn(Event) + Send + Sync + 'static) -> Self {
        self.listen(event, Arc::new(handler))
    }

    fn listen(mut self, event: &'static str, handler: Handler) -> Self {
        self.attributes.handlers.push((event, handler));
        self
    }

    pub fn child(mut self, child: AnyView) -> Self {
        self.children.push(child);
        self
    }

    pub fn with(self, child: Self) -> Self {
        self.child(child.done())
    }

    /// An absent child still takes a place, so that its siblings are redrawn in theirs.
    pub fn with_if(self, wanted: bool, child: Self) -> Self {
        self.child(if wanted { child.done() } else { nothing() })
    }

    /// The whole content, from `calculators::render`, which escapes all text.
    pub fn markup(mut self, markup: String) -> Self {
        self.attributes.markup = Some(markup);
        self
    }

    pub fn says(self, app: App, say: &Say) -> Self {
        self.markup(html::inline(say, app.lang()))
    }

    pub fn reads(self, app: App, text: Text) -> Self {
        self.says(app, &Say::Text(text))
    }

    pub fn named(self, app: App, label: Text) -> Self {
        self.set("aria-label", label.get(app.lang()))
    }

    pub fn done(self) -> AnyView {
        // Leptos keeps an element on redraw only if its tag is spelled as the DOM spells it.
        let element = custom(self.tag.to_ascii_uppercase()).add_any_attr(self.attributes);
        if self.children.is_empty() { element.into_any() } else { element.child(self.children).into_any() }
    }
}
