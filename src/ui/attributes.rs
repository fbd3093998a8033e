//! Any number of attributes, properties and listeners as one Leptos attribute.
//!
//! Leptos's own list of erased attributes is torn down on every redraw, which would move the cursor in a text box.
//! This one touches only what changed.

use leptos::attr::{Attribute, NextAttribute};
use leptos::prelude::untrack;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

pub type Handler = Arc<dyn Fn(Event) + Send + Sync>;

#[derive(Clone, Default)]
pub struct Attributes {
    pub plain: Vec<(&'static str, String)>,
    /// What the player can change, so compared with the element itself. All but `value` are booleans.
    pub properties: Vec<(&'static str, String)>,
    pub handlers: Vec<(&'static str, Handler)>,
    pub markup: Option<String>,
}

pub struct Applied {
    element: Element,
    /// Shared with the listener, which looks its handler up when an event comes.
    current: Rc<RefCell<Attributes>>,
    listener: Option<Closure<dyn Fn(Event)>>,
}

impl Applied {
    fn apply(&mut self, new: Attributes) {
        let (old, element) = (self.current.replace(new.clone()), &self.element);
        for (name, _) in old.plain.iter().filter(|(name, _)| new.plain.iter().all(|(own, _)| own != name)) {
            _ = element.remove_attribute(name);
        }
        for (name, value) in new.plain.iter().filter(|pair| !old.plain.contains(pair)) {
            _ = element.set_attribute(name, value);
        }
        if let Some(markup) = new.markup.as_ref().filter(|_| new.markup != old.markup) {
            crate::platform::patch(element, markup);
        }
        for (name, text) in &new.properties {
            let (key, value) = (
                JsValue::from_str(name),
                if *name == "value" { JsValue::from_str(text) } else { JsValue::from_bool(text == "1") },
            );
            if js_sys::Reflect::get(element, &key).ok().as_ref() != Some(&value) {
                _ = js_sys::Reflect::set(element, &key, &value);
            }
        }
        for (name, _) in new.handlers.iter().filter(|(name, _)| old.handlers.iter().all(|(own, _)| own != name)) {
            let current = Rc::clone(&self.current);
            let listener = self.listener.get_or_insert_with(|| {
                Closure::new(move |event: Event| {
                    let handler = current
                        .borrow()
                        .handlers
                        .iter()
                        .find(|(name, _)| *name == event.type_())
                        .map(|(_, handler)| Arc::clone(handler));
                    handler.into_iter().for_each(|handler| untrack(|| handler(event.clone())));
                })
            });
            _ = element.add_event_listener_with_callback(name, listener.as_ref().unchecked_ref());
        }
    }
}

impl Drop for Applied {
    fn drop(&mut self) {
        if let Some(listener) = &self.listener {
            for (name, _) in &self.current.borrow().handlers {
                _ = self.element.remove_event_listener_with_callback(name, listener.as_ref().unchecked_ref());
            }
        }
    }
}

/// The app renders only in the browser, so the server-side half of this trait writes nothing.
impl Attribute for Attributes {
    const MIN_LENGTH: usize = 0;
    type State = Applied;
    type AsyncOutput = Self;
    type Cloneable = Self;
    type CloneableOwned = Self;

    fn build(self, element: &Element) -> Applied {
        let mut applied = Applied { element: element.clone(), current: Rc::default(), listener: None };
        applied.apply(self);
        applied
    }

    fn rebuild(self, applied: &mut Applied) {
        applied.apply(self);
    }

    fn hydrate<const FROM_SERVER: bool>(self, element: &Element) -> Applied {
        self.build(element)
    }

    fn html_len(&self) -> usize {
        0
    }

    fn to_html(self, _: &mut String, _: &mut String, _: &mut String, _: &mut String) {}

    fn into_cloneable(self) -> Self {
        self
    }

    fn into_cloneable_owned(self) -> Self {
        self
    }

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }
}

impl NextAttribute for Attributes {
    type Output<Next: Attribute> = (Self, Next);

    fn add_any_attr<Next: Attribute>(self, next: Next) -> (Self, Next) {
        (self, next)
    }
}
