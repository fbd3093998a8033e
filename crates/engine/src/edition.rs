//! A server's own edition: the values that its visitors start with, and its own tables.
//!
//! A link names its edition, and then leaves out whatever is as the edition has it. A link that names none is for the
//! site's own edition, if the site is one.

use crate::{Inputs, Link, Page, Say};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub const PARAMETER: &str = "edition";

#[derive(Debug, Default)]
pub struct Edition {
    pub name: String,
    /// In milliseconds since 1970. Of two with one name, the later counts.
    pub made: u64,
    /// Parts of things, as storage spells them.
    pub values: Link,
    /// In its game's own form, or why they cannot be had. The site's come only when a page needs them.
    pub tables: OnceCell<Result<String, Say>>,
    /// Why its file could not be read at all.
    pub fault: Option<Say>,
}

thread_local! {
    static OF_SITE: RefCell<Option<Rc<Edition>>> = const { RefCell::new(None) };
    /// The one that the player has loaded.
    static OWN: RefCell<Option<Rc<Edition>>> = const { RefCell::new(None) };
}

pub fn set_for_site(edition: Option<Edition>) {
    OF_SITE.set(edition.map(Rc::new));
}

pub fn set_own(edition: Option<Edition>) {
    OWN.set(edition.map(Rc::new));
}

pub fn of_site() -> Option<Rc<Edition>> {
    OF_SITE.with_borrow(Clone::clone)
}

/// Nothing if the site is no edition, or its file could not be read.
pub fn name_of_site() -> Option<String> {
    of_site().filter(|edition| edition.fault.is_none()).map(|edition| edition.name.clone())
}

pub fn own() -> Option<Rc<Edition>> {
    OWN.with_borrow(Clone::clone)
}

pub fn named(name: &str) -> Option<Rc<Edition>> {
    own().into_iter().chain(of_site()).filter(|edition| edition.name == name).max_by_key(|edition| edition.made)
}

/// The one that a link is read under.
pub fn of_link(link: &Link) -> Option<Rc<Edition>> {
    link.get(PARAMETER).map_or_else(of_site, named)
}

impl Edition {
    /// What stands in for any record that the player has not made.
    pub fn record(&self) -> Link {
        self.values.clone().with(PARAMETER, &self.name)
    }
}

impl Page {
    /// The parameters that an edition gives other defaults, as this page's link names them.
    fn defaults_of(self, edition: &Edition) -> Link {
        if !self.calculator.takes(PARAMETER) {
            return Link::default();
        }
        let (mut inputs, record) = (Inputs::blank(self), edition.record());
        for key in self.calculator.records() {
            inputs.read_record(key, &record);
        }
        let changed = inputs.slots().into_iter().filter(|slot| slot.text() != slot.input.default);
        changed.map(|slot| (slot.parameter.clone(), slot.text())).collect()
    }

    /// With what its edition says in place of what it omits.
    pub(crate) fn completed(self, link: &Link) -> Link {
        let mut whole = link.clone();
        for (name, text) in of_link(link).map(|edition| self.defaults_of(&edition).parameters).unwrap_or_default() {
            if link.get(&name).is_none() {
                whole.set(&name, &text);
            }
        }
        whole
    }
}

impl Inputs {
    /// `link` as it must be to mean these inputs under their edition.
    pub(crate) fn under_edition(&self, mut link: Link) -> Link {
        let Some(name) = self.slot(PARAMETER).map(|slot| slot.text()) else { return link };
        let defaults = named(&name).map(|edition| self.page().defaults_of(&edition)).unwrap_or_default();
        for slot in defaults.parameters.iter().filter_map(|(parameter, _)| self.slot(parameter)) {
            if slot.text() == defaults.text(&slot.parameter) {
                link.remove(&slot.parameter);
            } else {
                link.set(&slot.parameter, &slot.text());
            }
        }
        if !name.is_empty() || of_site().is_some() {
            link.set(PARAMETER, &name);
        }
        link
    }
}
