//! One tab: where it is, and whose records its page shows.
//!
//! An edit writes only the records that it changed, so neither Back nor a second tab can bring an old value back. Any
//! address with inputs that the app did not write is a [`Visit`].

use crate::edit::Typing;
use crate::history::History;
use crate::moves::Move;
use crate::storage::{self, SETTINGS};
use crate::store::TolerantStore;
use crate::visit::{Source, Visit};
use crate::{Action, Framing, Look, Store};
use engine::records::QUESTION;
use engine::thing::Thing;
use engine::{Inputs, Link, Page, Say, edition};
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

#[derive(Default)]
pub struct Session {
    pub(crate) mine: TolerantStore,
    pub(crate) tab: TolerantStore,
    pub(crate) visit: Option<Visit>,
    pub(crate) history: History,
    pub(crate) typing: Option<Typing>,
    pub(crate) moves: Vec<Move>,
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
    /// The stored edition, as it was last seen.
    pub(crate) edition: Option<String>,
    /// Whether the player has stored something that would be a pity to lose.
    pub has_made_a_thing: bool,
}

impl Session {
    /// A page load. `time` must grow from one load to the next, as visits are numbered from it.
    pub fn load(lasting: Rc<dyn Store>, tab: Rc<dyn Store>, time: u64, address: &str, mark: Option<Mark>) -> Self {
        let mut session = Self {
            mine: TolerantStore::new(lasting),
            tab: TolerantStore::new(tab),
            last_visit: time,
            asked_look: Look::read(&Link::parse(address)),
            ..Self::default()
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
        self.leave_visit();
        match mark {
            Some(Mark::Mine | Mark::Unsaved) => {}
            Some(Mark::Example) => self.arrival = Some(Arrival::Example),
            Some(Mark::Visit(id)) if let Some(visit) = Visit::recall(&self.tab, id) => self.visit = Some(visit),
            Some(Mark::Visit(_)) | None => {
                self.asked_look = Look::read(&link).or(self.asked_look);
                self.arrival = Some(Arrival::Visit(link));
            }
        }
        self.reread();
    }

    fn turn_to(&mut self, route: &str, framing: Framing) {
        if route != self.route {
            self.tell(Say::Nothing, None);
        }
        self.route = route.to_owned();
        self.framing = framing;
        self.ignored = Say::Nothing;
        (self.inputs, self.arrival, self.typing) = (None, None, None);
    }

    /// A click on a link in a page. Returns whether it is a step in the browser's history.
    pub fn click(&mut self, address: &str) -> bool {
        let link = Link::parse(address);
        if !link.has_inputs() {
            return self.follow(address);
        }
        // An article has nothing of the player's to pass on, so its links are somebody else's examples.
        if self.inputs().is_some_and(|inputs| inputs.calculator().groups.is_empty()) {
            self.open(address, None);
            return true;
        }
        if self.step_aside(&link) {
            return true;
        }
        // An answer's link must lead to the same answer, with nothing of the player's mixed in.
        if let Some(visit) = self.visit.as_mut().filter(|visit| visit.exact_pages.contains(&self.route)) {
            visit.exact_pages.push(link.route);
            self.remember_visit();
        }
        self.follow(address)
    }

    /// If the link is to another subject on this page, visits that question and leaves mine as it is.
    fn step_aside(&mut self, link: &Link) -> bool {
        let Some(mut inputs) = self.inputs.clone().filter(|_| link.route == self.route) else { return false };
        let is_another = |(name, text): &(String, String)| {
            inputs.slot(name).is_some_and(|slot| slot.input.is_subject && slot.text() != *text)
        };
        if !link.parameters.iter().any(is_another) {
            return false;
        }
        inputs.follow(link);
        let within = self.open_visit().cloned().unwrap_or(Visit { is_aside: true, ..Visit::default() });
        let mut visit = Visit { id: self.last_visit + 1, ..within };
        visit.set(inputs.calculator(), QUESTION, Source::of(&inputs.record(QUESTION)));
        self.begin(visit);
        self.reread();
        true
    }

    /// Asks a link's question about the things in hand. Returns whether it is a step in the browser's history.
    pub fn follow(&mut self, address: &str) -> bool {
        let link = Link::parse(address);
        let changes_page = link.route != self.route;
        if changes_page && self.open_visit().is_some_and(|visit| visit.is_aside) {
            self.leave_visit();
        }
        self.turn_to(&link.route, if changes_page { Framing::default() } else { self.framing.clone() });
        self.arrival = link.has_inputs().then_some(Arrival::Follow(link));
        changes_page
    }

    /// A link names only what it changes. This is the whole of where a click would lead, for another tab.
    pub fn spelled_out(&self, link: Link, page: Page) -> Link {
        let is_from_article = self.inputs().is_none_or(|inputs| inputs.calculator().groups.is_empty());
        if is_from_article || !link.has_inputs() {
            return link;
        }
        let before = self.read_inputs(page);
        let mut after = before.clone();
        after.follow(&link);
        after.settle(&before, "");
        after.short_address().sealed()
    }

    /// Gives the session its page, once that is downloaded. The front page has another route's calculator.
    pub fn show(&mut self, page: Page) {
        let (calculator, id) = (page.calculator, self.last_visit + 1);
        let is_asked_for = calculator.route == self.route;
        let mut followed = None;
        match self.arrival.take() {
            Some(Arrival::Example) => self.begin(Visit::of_example(id, page)),
            Some(Arrival::Visit(link)) if is_asked_for => {
                self.ignored = calculator.ignored(&link);
                if link.has_inputs() && !calculator.groups.is_empty() {
                    self.begin(Visit::of_link(id, page, &link));
                }
            }
            Some(Arrival::Follow(link)) if is_asked_for => followed = Some(link),
            _ => {}
        }
        // An embed reads nothing of the player's, and writes nothing.
        let has_begun_a_visit = self.last_visit == id;
        if self.framing.embedded && !has_begun_a_visit {
            self.begin(Visit::of_example(id, page));
        }
        self.inputs = Some(self.read_inputs(page));
        if let Some(link) = followed {
            _ = self.change(Action::following(), |inputs| Ok(inputs.follow(&link)));
        }
    }

    fn begin(&mut self, visit: Visit) {
        Visit::forget_oldest(&self.tab);
        self.tell(Say::Nothing, None);
        self.last_visit = visit.id;
        self.visit = Some(visit);
        self.remember_visit();
    }

    pub(crate) fn read_inputs(&self, page: Page) -> Inputs {
        let record = |key| {
            let name = storage::record(page.calculator, key);
            match self.source(page, &name) {
                Source::Mine => storage::load(&self.mine, &name),
                Source::Example => None,
                Source::Unnamed(edition) => Some(edition::named(&edition).map(|own| own.record()).unwrap_or_default()),
                Source::Link(query) => Some(Link::from_query(&query)),
            }
        };
        page.restore(record, |shelf| if self.framing.embedded { Vec::new() } else { self.saved(shelf) })
    }

    /// Reads the page from its records again, as after another tab has changed them.
    pub fn reread(&mut self) {
        self.typing = None;
        self.notice_edition();
        self.settings = storage::load(&self.mine, SETTINGS).filter(|_| !self.framing.embedded).unwrap_or_default();
        self.inputs = self.inputs().map(|inputs| self.read_inputs(inputs.page()));
    }

    /// Nothing until the page has been [shown](Self::show).
    pub fn inputs(&self) -> Option<&Inputs> {
        self.inputs.as_ref()
    }

    /// What the thing's chip says of it.
    pub fn standing(&self, thing: &Thing) -> Standing {
        self.inputs().map_or(Standing::Example, |inputs| self.standing_in(inputs, thing))
    }

    pub(crate) fn standing_in(&self, inputs: &Inputs, thing: &Thing) -> Standing {
        let lead = (thing.lead)(inputs);
        let mut made = thing.parts.iter().map(|part| part.key).filter(|key| !inputs.is_example(key));
        let is_visited = |key| self.source(inputs.page(), &storage::part(key)) != Source::Mine;
        if !made.clone().any(|key| lead.is_empty() || lead.contains(&key)) {
            // A server's own site starts on that server, which is no example.
            let mut fields = thing.parts.iter().flat_map(|part| part.groups).flat_map(|group| group.fields);
            let is_the_sites =
                engine::edition::of_site().is_some() && fields.any(|field| field.name == engine::edition::PARAMETER);
            if is_the_sites { Standing::Mine } else { Standing::Example }
        } else if made.any(|key| (inputs.uses(key) || lead.contains(&key)) && is_visited(key)) {
            Standing::FromLink
        } else {
            Standing::Mine
        }
    }

    pub fn has_unsaved(&self) -> bool {
        self.mine.has_unsaved() && !self.framing.embedded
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
        /// People copy the address bar too. Discord cuts a message at 2,000 characters.
        const LONG: usize = 1500;
        let mut address = self.link();
        if address.query().len() > LONG && !self.framing.embedded {
            address = address.sealed();
        }
        self.framing.write(&mut address);
        self.asked_look.write(&mut address);
        address
    }

    /// An embed has no mark, so that it always shows its address. Nor has a link that is still to be read.
    pub fn mark(&self) -> Option<Mark> {
        match (&self.arrival, self.open_visit()) {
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

    /// A choice of the player's wins over what a link asked for.
    pub fn choose_setting(&mut self, name: &str, value: &str) {
        self.settings.set(name, value);
        storage::save(&self.mine, SETTINGS, Some(&self.settings));
        match name {
            "lang" => self.asked_look.lang = None,
            "theme" => self.asked_look.theme = None,
            _ => {}
        }
    }
}
