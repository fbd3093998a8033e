//! A visit: what somebody else's link names, and whatever the player does to that. It lasts as long as the tab.

use crate::{Session, Store, storage};
use engine::input::{entries, joined};
use engine::thing::Keeping;
use engine::{Calculator, IS_CUT, Link, Page, Say, say};
use serde::{Deserialize, Serialize};

const PREFIX: &str = "lady-luck:visit:";
/// Back to an older visit opens its address afresh.
const MOST_VISITS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub id: u64,
    /// The routes that show exactly what the link says: there, what it does not name is at its default.
    pub exact_pages: Vec<String>,
    /// They stand in front of mine on every page.
    pub records: Vec<Visited>,
    /// Its records have become mine, so it shows nothing unless that is undone.
    pub is_kept: bool,
    /// It is only a question that a link of the app's own asked, and ends with its page.
    #[serde(default)]
    pub is_aside: bool,
    /// The name of the edition that its link is read under, if any.
    #[serde(default)]
    pub edition: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visited {
    name: String,
    source: Source,
    /// The key of the thing that it is a part of.
    thing: Option<String>,
    /// See [`Keeping::Adds`].
    adds: bool,
    /// The link only mentions it, so it shows on the exact pages alone, and is not kept. See `Part::when`.
    is_incidental: bool,
}

/// Where a page has a record from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Mine,
    Example,
    /// The visit's, as a query.
    Link(String),
    /// The link does not name it, so it is at its default, or as the edition of this name has it.
    Unnamed(String),
}

impl Source {
    pub fn of(record: &Link) -> Self {
        Self::Link(record.query())
    }
}

fn key(id: u64) -> String {
    format!("{PREFIX}{id:020}")
}

impl Visit {
    pub fn of_link(id: u64, page: Page, link: &Link) -> Self {
        let mut visit = Self { id, exact_pages: vec![page.calculator.route.to_owned()], ..Self::default() };
        visit.edition = engine::edition::of_link(link).map(|edition| edition.name.clone()).unwrap_or_default();
        let inputs = page.read(link);
        for key in inputs.records_named_by(link) {
            visit.set(page.calculator, key, Source::of(&inputs.record(key)));
        }
        let parts = page.calculator.things.iter().flat_map(|thing| thing.parts);
        for name in parts.filter(|part| !(part.when)(&inputs)).map(|part| storage::part(part.key)) {
            if let Some(record) = visit.records.iter_mut().find(|record| record.name == name) {
                record.is_incidental = true;
            }
        }
        visit
    }

    pub fn of_example(id: u64, page: Page) -> Self {
        let mut visit = Self { id, ..Self::default() };
        for key in page.calculator.records() {
            visit.set(page.calculator, key, Source::Example);
        }
        visit
    }

    pub fn source(&self, route: &str, name: &str) -> Source {
        let is_exact = self.exact_pages.iter().any(|page| page == route);
        match self.records.iter().find(|record| record.name == name && (is_exact || !record.is_incidental)) {
            Some(record) => record.source.clone(),
            None if is_exact => Source::Unnamed(self.edition.clone()),
            None => Source::Mine,
        }
    }

    pub fn set(&mut self, calculator: &Calculator, key: &str, source: Source) {
        let name = storage::record(calculator, key);
        let thing = calculator.thing_with(key).map(|thing| thing.key.to_owned());
        let adds = calculator.part(key).is_some_and(|part| part.keeping == Keeping::Adds);
        self.records.retain(|record| record.name != name);
        self.records.push(Visited { name, source, thing, adds, is_incidental: false });
    }

    /// Whether its link was cut short, and the player has not accepted what arrived.
    fn is_cut(&self) -> bool {
        self.records.iter().any(|record| match &record.source {
            Source::Link(query) => Link::from_query(query).get(IS_CUT.name).is_some(),
            Source::Mine | Source::Example | Source::Unnamed(_) => false,
        })
    }

    pub fn recall(tab: &dyn Store, id: u64) -> Option<Self> {
        serde_json::from_str(&tab.get(&key(id))?).ok()
    }

    pub fn remember(&self, tab: &dyn Store) {
        tab.set(&key(self.id), &serde_json::to_string(self).unwrap_or_default());
    }

    pub fn forget_oldest(tab: &dyn Store) {
        let keys = tab.keys().into_iter().filter(|key| key.starts_with(PREFIX)).collect();
        for key in odds::sorted_by(keys, String::cmp).iter().rev().skip(MOST_VISITS) {
            tab.remove(key);
        }
    }
}

impl Visited {
    /// What my record becomes if the visit is kept.
    fn kept(&self, mine: Option<Link>) -> Option<Link> {
        match &self.source {
            _ if self.is_incidental => mine,
            Source::Mine | Source::Unnamed(_) => mine,
            // The example may stand in for a value that crashed the page, so keeping it forgets that value.
            Source::Example => None,
            Source::Link(query) if self.adds => Some(added(mine.unwrap_or_default(), &Link::from_query(query))),
            Source::Link(query) => Some(Link::from_query(query)),
        }
    }

    /// Whether keeping the visit would take away a value of mine.
    fn replaces(&self, mine: &Link) -> bool {
        let kept = self.kept(Some(mine.clone())).unwrap_or_default();
        if !self.adds {
            return kept != *mine;
        }
        let is_lost = |(name, list): &(String, String)| {
            let kept = entries(kept.text(name));
            entries(list).iter().any(|entry| !kept.contains(entry))
        };
        mine.parameters.iter().any(is_lost)
    }
}

/// Mine with the link's values added. A plain value is a list of one entry, with no id.
fn added(mut mine: Link, link: &Link) -> Link {
    fn id(entry: &str) -> &str {
        entry.split_once(':').map_or("", |(id, _)| id)
    }
    for (name, list) in &link.parameters {
        let (new, mut old) = (entries(list), entries(mine.text(name)));
        old.retain(|old| new.iter().all(|new| id(new) != id(old)));
        mine.set(name, &joined([old, new].concat()));
    }
    mine
}

impl Session {
    pub(crate) fn open_visit(&self) -> Option<&Visit> {
        self.visit.as_ref().filter(|visit| !visit.is_kept)
    }

    pub fn is_visiting(&self) -> bool {
        self.open_visit().is_some() && !self.framing.embedded
    }

    /// Half a party must not replace a whole one.
    pub fn can_keep(&self) -> bool {
        self.open_visit().is_some_and(|visit| !visit.is_cut())
    }

    pub(crate) fn remember_visit(&self) {
        if let Some(visit) = self.visit.as_ref().filter(|_| !self.framing.embedded) {
            visit.remember(&self.tab);
        }
    }

    pub(crate) fn source(&self, page: Page, name: &str) -> Source {
        self.open_visit().map_or(Source::Mine, |visit| visit.source(page.calculator.route, name))
    }

    /// The route of the link, and the keys of the things of mine that keeping it would replace.
    pub fn replaced_by_keeping(&self) -> Vec<(String, String)> {
        let Some(visit) = self.open_visit().filter(|visit| !visit.is_cut()) else { return Vec::new() };
        let route = visit.exact_pages.first().unwrap_or(&self.route);
        let mut things = Vec::new();
        for record in &visit.records {
            let is_replaced = storage::load(&self.mine, &record.name).is_some_and(|mine| record.replaces(&mine));
            if let Some(thing) = record.thing.clone().filter(|_| is_replaced)
                && things.iter().all(|(_, named)| *named != thing)
            {
                things.push((route.clone(), thing));
            }
        }
        things
    }

    /// Makes what the visit names the player's own.
    pub fn keep(&mut self) {
        let Some(visit) = self.open_visit().filter(|visit| !visit.is_cut()).cloned() else { return };
        self.step(Say::Nothing, |session| {
            for record in &visit.records {
                let kept = record.kept(storage::load(&session.mine, &record.name));
                session.write_mine(&record.name, kept.as_ref());
            }
            session.visit = Some(Visit { is_kept: true, ..visit });
            say!("These values are now yours.")
        });
        self.has_made_a_thing = true;
        self.reread();
    }

    pub fn back_to_mine(&mut self) {
        self.leave_visit();
        self.ignored = Say::Nothing;
        self.framing = crate::Framing::default();
        self.reread();
    }

    /// A notice's Undo would be that of another step once the player is elsewhere.
    pub(crate) fn leave_visit(&mut self) {
        if self.visit.take().is_some_and(|visit| !visit.is_kept) {
            self.tell(Say::Nothing, None);
        }
    }
}
