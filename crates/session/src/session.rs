//! One tab: where it is, and whose records its page shows.
//!
//! *Mine* is what is in storage. An edit writes only the records that it changed, so neither Back nor a second tab can
//! bring an old value back. Any address with inputs that the app did not write is a [`Visit`].

use crate::history::History;
use crate::storage::{self, SETTINGS};
use crate::store::TolerantStore;
use crate::visit::{Remembered, Visit};
use crate::{Action, Framing, Look, Store};
use engine::thing::Thing;
use engine::{Inputs, Link, Page, Say, say};
use std::rc::Rc;

/// What the app leaves in `history.state` beside an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Mine,
    /// Mine, but storage refused it, so after a reload only the address has it.
    Unsaved,
    Visit(u64),
    /// Left by failure.js after a crash: the page opens as its example, with nothing of the player's in it.
    Example,
}

impl Mark {
    pub fn parse(text: &str) -> Option<Self> {
        let named = [Self::Mine, Self::Unsaved, Self::Example].into_iter().find(|mark| mark.text() == text);
        named.or(text.parse().ok().map(Self::Visit))
    }

    pub fn text(self) -> String {
        match self {
            Self::Mine => "mine".to_owned(),
            Self::Unsaved => "unsaved".to_owned(),
            Self::Example => "example".to_owned(),
            Self::Visit(id) => id.to_string(),
        }
    }
}

/// Whose a thing is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Mine,
    Example,
    FromLink,
}

/// What is still to be done once the page's code is here.
enum Arrival {
    Visit(Link),
    Follow(Link),
    Example,
}

pub struct Session {
    pub(crate) mine: TolerantStore,
    pub(crate) tab: TolerantStore,
    pub(crate) visit: Option<Visit>,
    pub(crate) history: History,
    /// Read once when the page opens, and changed in place from then on.
    pub(crate) inputs: Option<Inputs>,
    arrival: Option<Arrival>,
    last_visit: u64,
    pub route: String,
    pub framing: Framing,
    /// From a link or an embedding page. It lasts until the player chooses.
    pub asked_look: Look,
    /// A notice of what the address had that means nothing.
    pub ignored: Say,
    settings: Link,
    /// Whether the player has stored something that would be a pity to lose.
    pub has_made_a_thing: bool,
}

impl Session {
    /// A page load. `time` must grow from one load to the next, as visits are numbered from it.
    pub fn load(lasting: Rc<dyn Store>, tab: Rc<dyn Store>, time: u64, address: &str, mark: Option<Mark>) -> Self {
        let mut session = Self {
            mine: TolerantStore::new(lasting),
            tab: TolerantStore::new(tab),
            visit: None,
            history: History::default(),
            inputs: None,
            arrival: None,
            last_visit: time,
            route: String::new(),
            framing: Framing::default(),
            asked_look: Look::read(&Link::parse(address)),
            ignored: Say::Nothing,
            settings: Link::default(),
            has_made_a_thing: false,
        };
        session.open(address, mark.filter(|&mark| mark != Mark::Unsaved));
        session
    }

    /// The player's storage, which lasts for this tab even where the browser refuses it.
    pub fn store(&self) -> &dyn Store {
        &self.mine
    }

    /// Back, Forward, or an address from outside. Nothing of the player's is written.
    pub fn open(&mut self, address: &str, mark: Option<Mark>) {
        let link = Link::parse(address);
        self.turn_to(&link.route, Framing::read(&link));
        let remembered = match mark {
            Some(Mark::Visit(id)) => Visit::recall(&self.tab, id),
            Some(_) => Remembered::Kept,
            None => Remembered::Forgotten,
        };
        self.visit = None;
        match remembered {
            Remembered::Open(visit) => self.visit = Some(visit),
            Remembered::Kept => self.arrival = (mark == Some(Mark::Example)).then_some(Arrival::Example),
            Remembered::Forgotten => {
                self.asked_look = Look::read(&link).or(self.asked_look);
                self.arrival = Some(Arrival::Visit(link));
            }
        }
        self.reread();
    }

    fn turn_to(&mut self, route: &str, framing: Framing) {
        (self.route, self.framing, self.ignored) = (route.to_owned(), framing, Say::Nothing);
        (self.inputs, self.arrival) = (None, None);
    }

    /// A click on a link within the app. It changes only what it names. Returns whether it is a step in history.
    pub fn follow(&mut self, address: &str) -> bool {
        let link = Link::parse(address);
        // A page without inputs has nothing of the player's to pass on, so its links are examples.
        if link.has_inputs() && self.inputs.as_ref().is_some_and(|inputs| inputs.calculator().groups.is_empty()) {
            self.open(address, None);
            return true;
        }
        let moves = link.route != self.route;
        // An answer's link must lead to the same answer, with nothing of the player's mixed in.
        if let Some(visit) =
            self.visit.as_mut().filter(|visit| link.has_inputs() && moves && visit.pages.contains(&self.route))
        {
            visit.pages.push(link.route.clone());
            visit.remember(&self.tab);
        }
        self.turn_to(&link.route, if moves { Framing::default() } else { self.framing.clone() });
        self.arrival = link.has_inputs().then_some(Arrival::Follow(link));
        moves
    }

    /// Gives the session its page, once that is downloaded. The front page has another route's calculator.
    pub fn show(&mut self, page: Page) {
        let (calculator, id) = (page.calculator, self.last_visit + 1);
        let arrival =
            self.arrival.take().filter(|arrival| calculator.route == self.route || matches!(arrival, Arrival::Example));
        let visit = match &arrival {
            Some(Arrival::Example) => Some(Visit::of_example(id, page)),
            Some(Arrival::Visit(link)) => {
                self.ignored = calculator.ignored(link);
                (link.has_inputs() && !calculator.groups.is_empty()).then(|| Visit::of_link(id, page, link))
            }
            _ => None,
        };
        // An embed reads nothing of the player's, and writes nothing.
        if let Some(visit) = visit.or(self.framing.embedded.then(|| Visit::of_example(id, page))) {
            Visit::forget_oldest(&self.tab);
            self.last_visit = id;
            self.enter(Some(visit));
        }
        self.history.keep_to(self.visit.as_ref());
        self.inputs = Some(self.restored(page));
        if let Some(Arrival::Follow(link)) = arrival {
            _ = self.change(Action::named(say!("What a link set")), |inputs| {
                inputs.follow(&link);
                Ok(Say::Nothing)
            });
        }
    }

    pub(crate) fn enter(&mut self, visit: Option<Visit>) {
        visit.iter().filter(|_| !self.framing.embedded).for_each(|visit| visit.remember(&self.tab));
        self.visit = visit;
    }

    /// What the visit shows in place of one of the player's records, if anything.
    pub(crate) fn visited(&self, name: &str) -> Option<Option<Link>> {
        self.visit.as_ref()?.shows(&self.route, name)
    }

    pub(crate) fn restored(&self, page: Page) -> Inputs {
        let record = |key| {
            let name = storage::record(page.calculator, key);
            self.visited(&name).unwrap_or_else(|| storage::load(&self.mine, &name))
        };
        page.restore(record, |shelf| self.saved(shelf))
    }

    /// Reads the page from its records again, as after another tab has changed them.
    pub fn reread(&mut self) {
        self.settings = storage::load(&self.mine, SETTINGS).filter(|_| !self.framing.embedded).unwrap_or_default();
        self.inputs = self.inputs.as_ref().map(|inputs| self.restored(inputs.page()));
    }

    /// Nothing until the page has been [shown](Self::show).
    pub fn inputs(&self) -> Option<&Inputs> {
        self.inputs.as_ref()
    }

    pub fn standing(&self, kind: &Thing) -> Standing {
        let Some(inputs) = &self.inputs else { return Standing::Example };
        let lead = (kind.lead)(inputs);
        let parts = || kind.parts.iter().map(|part| part.key);
        let leading = || parts().filter(|key| lead.is_empty() || lead.contains(key));
        let is_visited = |key: &str| !inputs.is_example(key) && self.visited(&storage::part(key)).is_some();
        if leading().all(|key| inputs.is_example(key)) {
            Standing::Example
        } else if parts().any(|key| (inputs.uses(key) || lead.contains(&key)) && is_visited(key)) {
            Standing::FromLink
        } else {
            Standing::Mine
        }
    }

    pub fn has_unsaved(&self) -> bool {
        self.mine.has_unsaved() && !self.framing.embedded
    }

    pub fn is_visiting(&self) -> bool {
        self.visit.is_some() && !self.framing.embedded
    }

    pub fn back_to_mine(&mut self) {
        (self.ignored, self.framing, self.visit) = (Say::Nothing, Framing::default(), None);
        self.history.keep_to(None);
        self.reread();
    }

    /// The calculation as a link. Until its page is here, that is the link that was opened.
    pub fn link(&self) -> Link {
        match (&self.inputs, &self.arrival) {
            (Some(inputs), _) if inputs.calculator().route == self.route => inputs.address(),
            (_, Some(Arrival::Visit(link) | Arrival::Follow(link))) => link.clone(),
            _ => Link::new(&self.route),
        }
    }

    /// What the address bar should hold.
    pub fn address(&self) -> Link {
        let mut address = self.link();
        self.framing.write(&mut address);
        self.asked_look.write(&mut address);
        address
    }

    /// An embed has no mark, so that it always shows its address. Nor has a link that is still to be read.
    pub fn mark(&self) -> Option<Mark> {
        match (&self.arrival, &self.visit) {
            _ if self.framing.embedded => None,
            (Some(Arrival::Example), _) => Some(Mark::Example),
            (Some(_), _) => None,
            (None, Some(visit)) => Some(Mark::Visit(visit.id)),
            (None, None) => Some(if self.mine.has_unsaved() { Mark::Unsaved } else { Mark::Mine }),
        }
    }

    /// The player's language, theme and public address.
    pub fn settings(&self) -> &Link {
        &self.settings
    }

    pub fn look(&self) -> Look {
        self.asked_look.or(Look::read(&self.settings))
    }

    pub fn choose_look(&mut self, chosen: Look) {
        chosen.write(&mut self.settings);
        storage::save(&self.mine, SETTINGS, Some(&self.settings));
        self.asked_look.lang.take_if(|_| chosen.lang.is_some());
        self.asked_look.theme.take_if(|_| chosen.theme.is_some());
    }

    pub fn choose_setting(&mut self, name: &str, typed: &str) {
        self.settings.set(name, typed);
        storage::save(&self.mine, SETTINGS, Some(&self.settings));
    }
}
