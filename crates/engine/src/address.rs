//! Inputs from a link, and back.

use crate::calculator::{COMMON, IS_CUT};
use crate::input::{Group, Place};
use crate::{Inputs, Link, Page, Say, Slot};

impl Page {
    /// Exactly what a link says: whatever it omits takes its default, and what cannot be read becomes a mistake.
    pub fn read(self, link: &Link) -> Inputs {
        let (mut inputs, whole) = (Inputs::blank(self), self.completed(link));
        _ = inputs.read(self.calculator.all_groups(), &whole);
        inputs.imply(&whole);
        if link.is_cut_short() {
            inputs.put(IS_CUT.name, "1");
        }
        inputs
    }
}

impl Inputs {
    /// Reads every input of `groups`. One that `link` omits, or gets wrong, takes its default. Gives the first message.
    pub fn read(&mut self, groups: impl IntoIterator<Item = &'static Group>, link: &Link) -> Result<(), Say> {
        let mut outcome = Ok(());
        for group in groups {
            let link = link.scoped(group.prefix);
            for &input in group.fields {
                let text = link.get(input.name).unwrap_or(input.default);
                if let Err(cause) = self.within(group.prefix, |scope| input.read(scope, text)) {
                    _ = self.within(group.prefix, |scope| input.read(scope, input.default));
                    outcome = outcome.and(Err(input.problem(cause.clone()).message));
                    self.note(group, input, text, Some(cause));
                }
            }
        }
        outcome
    }

    /// A thing that has a query to itself, such as an enemy's build, beside the page's other values.
    pub fn read_apart(&self, groups: &'static [Group], link: &Link) -> Result<Self, Say> {
        let mut apart = self.scoped("");
        apart.read(groups, link).map(|()| apart)
    }

    pub(crate) fn imply(&mut self, link: &Link) {
        for implied in self.calculator().groups.iter().filter_map(|group| group.implied) {
            implied(self, link);
        }
    }

    /// Sets one parameter as a link would. Text that is not valid becomes a mistake.
    pub fn put(&mut self, parameter: &str, text: &str) {
        let Some((group, input)) = self.calculator().owner(parameter) else { return };
        let outcome = self.within(group.prefix, |scope| input.read(scope, text));
        self.note(group, input, text, outcome.err());
    }

    /// Takes what a link within the app names. Unless it names only passing inputs, it asks anew, and those are cleared.
    pub fn follow(&mut self, link: &Link) -> Say {
        let mut passing = self.slots();
        passing.retain(|slot| slot.input.is_passing);
        if !link.parameters.iter().all(|(name, _)| passing.iter().any(|slot| slot.parameter == *name)) {
            for slot in passing {
                self.put(&slot.parameter, slot.input.default);
            }
        }
        let mut told = Vec::new();
        for (parameter, text) in &link.parameters {
            if self.slot(parameter).is_some_and(|slot| slot.text() != *text) {
                told.push(self.edit(parameter, text));
            }
        }
        self.imply(link);
        Say::list(" ", told)
    }

    /// The same inputs with no table, pin or played run: those that decide the figures.
    pub fn bare(&self) -> Self {
        let mut bare = self.clone();
        let played = self.calculator().groups.iter().filter(|group| group.place == Place::Play);
        for slot in self.slots_of(played.chain([&COMMON])) {
            bare.put(&slot.parameter, slot.input.default);
        }
        bare
    }

    /// The inputs of `groups` that are not at their defaults.
    pub fn write(&self, groups: impl IntoIterator<Item = &'static Group>) -> Link {
        let changed = self.slots_of(groups).into_iter().filter(|slot| slot.value() != slot.input.default);
        changed.map(|slot| (slot.parameter.clone(), slot.value())).collect()
    }

    pub fn write_all(&self, groups: &'static [Group]) -> Link {
        self.slots_of(groups).into_iter().map(|slot| (slot.parameter.clone(), slot.value())).collect()
    }

    fn addressed_slots(&self) -> Vec<Slot> {
        let mut slots = self.slots();
        slots.retain(|slot| slot.mistake().is_some() || (slot.matters() && !slot.value().is_empty()));
        slots
    }

    fn link_of<'a>(&self, slots: impl Iterator<Item = &'a Slot>) -> Link {
        let query: Link = slots.map(|slot| (slot.parameter.clone(), slot.text())).collect();
        Link { route: self.calculator().route.to_owned(), ..query }
    }

    /// Every input that matters. Text that is not valid is kept as typed.
    pub fn address(&self) -> Link {
        self.under_edition(self.link_of(self.addressed_slots().iter()))
    }

    /// The address without what changes nothing. One input always stays, as a bare route would mean the reader's own.
    pub fn short_address(&self) -> Link {
        let slots = self.addressed_slots();
        let is_needed = |slot: &&Slot| {
            let is_said = (slot.input.named_if)(self) || slot.text() != slot.input.default;
            slot.mistake().is_some() || (slot.counts() && is_said)
        };
        let link = self.under_edition(self.link_of(slots.iter().filter(is_needed)));
        if link.parameters.is_empty() { self.link_of(slots.iter().take(1)) } else { link }
    }
}
