//! Inputs from a link, and back.

use crate::calculator::COMMON;
use crate::input::Place;
use crate::{Inputs, Link, Page, Slot};

impl Page {
    /// Exactly what a link says: whatever it omits takes its default.
    pub fn read(self, link: &Link) -> Inputs {
        let mut inputs = Inputs::blank(self);
        // What cannot be read is among the inputs' problems.
        _ = inputs.read(self.calculator.all_groups(), link);
        inputs.imply(link);
        inputs
    }
}

impl Inputs {
    pub(crate) fn imply(&mut self, link: &Link) {
        self.calculator().groups.iter().filter_map(|group| group.implied).for_each(|implied| implied(self, link));
    }

    /// Sets one parameter as a link would. Text that is not valid becomes a problem.
    pub fn put(&mut self, parameter: &str, text: &str) {
        let Some((group, input)) = self.calculator().owner(parameter) else { return };
        match self.within(group.prefix, |scope| input.read(scope, text)) {
            Ok(()) => self.forget_drafts(|own| own == parameter),
            Err(cause) => self.note(group, input, text, Some(cause)),
        }
    }

    /// Takes what a link within the app names, and leaves the rest as it is.
    pub fn follow(&mut self, link: &Link) {
        let is_passing = |parameter: &str| self.slot(parameter).is_some_and(|slot| slot.input.is_passing);
        if !link.parameters.iter().all(|(parameter, _)| is_passing(parameter)) {
            for slot in self.slots().into_iter().filter(|slot| slot.input.is_passing) {
                self.put(&slot.parameter, slot.input.default);
            }
        }
        for (parameter, text) in &link.parameters {
            match self.slot(parameter).filter(|slot| slot.value() != *text || slot.mistake().is_some()) {
                Some(slot) if slot.group.place == Place::Editor => self.put(parameter, text),
                Some(_) => _ = self.edit(parameter, text),
                None => {}
            }
        }
        self.imply(link);
    }

    /// The same inputs with no table, pin or played run: those that decide the figures.
    pub fn bare(&self) -> Self {
        let mut bare = self.clone();
        for group in self.calculator().groups.iter().filter(|group| group.place == Place::Play).chain([&COMMON]) {
            bare.clear(group.fields);
            bare.forget_drafts(|parameter| group.fields.iter().any(|input| input.name == parameter));
        }
        bare
    }

    fn spelled(&self) -> impl Iterator<Item = (Slot, String)> {
        self.slots().into_iter().filter_map(|slot| {
            let text = match slot.mistake() {
                Some(draft) => draft.text.clone(),
                None => Some(slot.matters().then(|| slot.value())?).filter(|value| !value.is_empty())?,
            };
            Some((slot, text))
        })
    }

    /// The link to share: every input that affects the answer. Text that is not valid is kept as typed.
    pub fn address(&self) -> Link {
        let parameters = self.spelled().map(|(slot, text)| (slot.parameter, text)).collect();
        Link { route: self.calculator().route.to_owned(), parameters }
    }

    /// The address without what changes nothing: defaults, and what this page only carries along.
    /// One input always stays, as a bare route would mean the reader's own.
    pub fn short_address(&self) -> Link {
        let route = self.calculator().route;
        let is_needed = |(slot, text): &(Slot, String)| {
            slot.input.used_on.is_none_or(|routes| routes.contains(&route))
                && ((slot.input.named_if)(self) || text != slot.input.default)
        };
        let (mut needed, rest): (Vec<_>, Vec<_>) = self.spelled().partition(is_needed);
        if needed.is_empty() {
            needed.extend(rest.into_iter().next());
        }
        Link {
            route: route.to_owned(),
            parameters: needed.into_iter().map(|(slot, text)| (slot.parameter, text)).collect(),
        }
    }
}
