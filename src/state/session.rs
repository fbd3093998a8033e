//! Whose values a page shows, and where an edit goes.
//!
//! *Mine* is what the player has entered. It is read from storage whenever it is needed, and an edit writes only the
//! values that it changed, so neither Back nor a second tab can bring an old value back. Any address with inputs
//! that the app did not write is a [`Visit`].

use super::look::{Framing, Look};
use super::records::{changes, forgotten, part, records_of, whole};
use super::shelf::Shelves;
use super::store::TolerantStore;
use super::undo::{Done, Step, Write};
use super::visit::{Remembered, Visit};
use engine::saved::{self, Store, page_record};
use engine::{Calculator, Link, Say, say};
use std::rc::Rc;

const SETTINGS: &str = "settings";

/// What the app leaves in `history.state` beside an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Mine,
    /// Mine, but storage refused it, so after a reload only the address has it.
    Unsaved,
    Visit(u64),
    /// Left by boot.js after a crash: the page opens as its example, with nothing of the player's in it.
    Example,
}

impl Mark {
    pub fn parse(text: &str) -> Option<Self> {
        match text {
            "mine" => Some(Self::Mine),
            "unsaved" => Some(Self::Unsaved),
            "example" => Some(Self::Example),
            id => id.parse().ok().map(Self::Visit),
        }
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

/// One tab.
pub struct Session {
    pub(super) mine: TolerantStore,
    tab: TolerantStore,
    pub(super) visit: Option<Visit>,
    last_visit: u64,
    pub route: String,
    pub framing: Framing,
    /// From a link or an embedding page. It lasts until the player chooses.
    pub asked_look: Look,
    /// A notice of what the address had that means nothing.
    pub ignored: Say,
    pub(super) shelves: Shelves,
    pub(super) done: Vec<Done>,
    pub(super) actions: u32,
}

impl Session {
    /// A page load. `time` must grow from one load to the next, as visits are numbered from it.
    pub fn load(lasting: Rc<dyn Store>, tab: Rc<dyn Store>, time: u64, address: &str, mark: Option<Mark>) -> Self {
        let mut session = Self {
            shelves: Shelves::load(&*lasting),
            mine: TolerantStore::new(lasting),
            tab: TolerantStore::new(tab),
            visit: None,
            last_visit: time,
            route: String::new(),
            framing: Framing::default(),
            asked_look: Look::read(&Link::parse(address)),
            ignored: Say::Nothing,
            done: Vec::new(),
            actions: 0,
        };
        session.open(address, mark.filter(|&mark| mark != Mark::Unsaved));
        session
    }

    /// Back, Forward, or an address from outside. Nothing of the player's is written.
    pub fn open(&mut self, address: &str, mark: Option<Mark>) {
        let link = Link::parse(address);
        self.route.clone_from(&link.route);
        self.framing = Framing::read(&link);
        self.ignored = Say::Nothing;
        let remembered = match mark {
            None => Remembered::Forgotten,
            Some(Mark::Mine | Mark::Unsaved) => Remembered::Kept,
            Some(Mark::Visit(id)) => Visit::recall(&self.tab, id),
            Some(Mark::Example) => {
                self.last_visit += 1;
                let example = self.calculator().map(|calculator| Visit::of_example(self.last_visit, calculator));
                example.map_or(Remembered::Kept, Remembered::Open)
            }
        };
        let visit = match remembered {
            Remembered::Open(visit) => Some(visit),
            Remembered::Kept => None,
            Remembered::Forgotten => self.arrive(&link),
        };
        self.enter(visit);
    }

    fn arrive(&mut self, link: &Link) -> Option<Visit> {
        self.asked_look = Look::read(link).or(self.asked_look);
        let calculator = calculators::find(&link.route)?;
        self.ignored = calculator.ignored(link);
        self.last_visit += 1;
        Visit::forget_oldest(&self.tab);
        if link.has_inputs() && !calculator.groups.is_empty() {
            Some(Visit::of_link(self.last_visit, calculator, link))
        } else {
            self.framing.embedded.then(|| Visit { id: self.last_visit, records: Default::default() })
        }
    }

    pub(super) fn enter(&mut self, visit: Option<Visit>) {
        self.visit = visit;
        self.remember_visit();
        self.drop_other_visits_undos();
    }

    fn remember_visit(&self) {
        if let Some(visit) = self.visit.as_ref().filter(|_| !self.framing.embedded) {
            visit.remember(&self.tab);
        }
    }

    /// A click on a link within the app. It changes only what it names. Returns whether it is a step in history.
    pub fn follow(&mut self, address: &str) -> bool {
        let link = Link::parse(address);
        // A page without inputs has nothing of the player's to pass on, so its links are examples.
        let from_article = calculators::find(&self.route).is_some_and(|page| page.groups.is_empty());
        if from_article && link.has_inputs() {
            self.open(address, None);
            return true;
        }
        let moves = link.route != self.route;
        if moves {
            self.route.clone_from(&link.route);
            self.framing = Framing::default();
            self.ignored = Say::Nothing;
        }
        if link.has_inputs() {
            self.apply_named(&link);
        }
        moves
    }

    fn apply_named(&mut self, link: &Link) {
        let Some(calculator) = self.calculator() else { return };
        let before = self.inputs();
        let spelled =
            if calculators::awaited(calculator).is_none() { calculator.address(&before) } else { before.clone() };
        let mut after = before.clone();
        for (name, value) in
            link.parameters.iter().filter(|(name, value)| spelled.get(name).unwrap_or(before.text(name)) != value)
        {
            calculator.edit(&mut after, name, value);
        }
        let unnamed = changes(&before, &after)
            .parameters
            .into_iter()
            .filter(|(name, _)| link.get(name).is_none() && calculator.takes(name));
        let labels = unnamed.filter_map(|(name, _)| calculator.owner(&name)).map(|(_, field)| Say::Text(field.label));
        let labels = Say::list(", ", labels.collect());
        let message = say!("Also changed: {0}.", labels).only_if(!labels.is_nothing());
        self.undoably(|session| (message, session.write(calculator, &before, &after)));
    }

    /// The calculator whose inputs are on the page.
    pub fn calculator(&self) -> Option<&'static Calculator> {
        calculators::find(&self.route).or_else(|| calculators::find(calculators::HOME_ROUTE))
    }

    pub fn has_unsaved(&self) -> bool {
        self.mine.has_unsaved() && !self.framing.embedded
    }

    pub fn is_visiting(&self) -> bool {
        self.visit.is_some() && !self.framing.embedded
    }

    pub(super) fn stored(&self, in_visit: bool, record: &str) -> Option<Link> {
        match &self.visit {
            Some(visit) if in_visit => visit.records.get(record).cloned(),
            _ if in_visit || self.framing.embedded => None,
            _ => saved::load(&self.mine, record),
        }
    }

    pub(super) fn store(&mut self, in_visit: bool, record: &str, values: Option<&Link>) {
        match (self.visit.as_mut().filter(|_| in_visit), values) {
            (Some(visit), Some(values)) => _ = visit.records.insert(record.to_owned(), values.clone()),
            (Some(visit), None) => _ = visit.records.remove(record),
            (None, Some(values)) => _ = saved::save(&self.mine, record, values),
            (None, None) => saved::delete(&self.mine, record),
        }
        if in_visit {
            self.remember_visit();
        }
    }

    fn layer(&self, in_visit: bool, calculator: &Calculator) -> Link {
        let mut values = Link::default();
        for record in records_of(calculator) {
            let stored = self.stored(in_visit, &record).or_else(|| self.inherited(&record).filter(|_| !in_visit));
            values.merge(&stored.unwrap_or_default(), "");
        }
        values
    }

    /// A family's values while they are still in the record of one page.
    fn inherited(&self, record: &str) -> Option<Link> {
        let mut heirs = calculators::GAMES.into_iter().flat_map(|game| game.heirs);
        let page = calculators::find(heirs.find(|(family, _)| saved::family_record(family) == record)?.1)?;
        Some(part(page, &page.complete(&self.stored(false, &page_record(page))?), record))
    }

    /// What the page would show outside any visit.
    fn own_inputs(&self, calculator: &Calculator) -> Link {
        let untouched = self.stored(false, &page_record(calculator)).is_none();
        let mut values = if untouched { Link::from_query(calculator.example) } else { Link::default() };
        values.merge(&self.layer(false, calculator), "");
        whole(calculator, &values)
    }

    /// Every input of the page, as typed.
    pub fn inputs(&self) -> Link {
        self.calculator().map(|calculator| self.inputs_of(calculator)).unwrap_or_default()
    }

    pub(super) fn inputs_of(&self, calculator: &Calculator) -> Link {
        let mut inputs = self.own_inputs(calculator);
        if self.visit.is_some() {
            let visited = self.layer(true, calculator);
            inputs.merge(&visited, "");
            drop_idle_mistakes(calculator, &visited, &mut inputs);
        }
        inputs
    }

    /// Saves what differs between two states of a page.
    pub(super) fn write(&mut self, calculator: &Calculator, before: &Link, after: &Link) -> Vec<Step> {
        let changed = changes(before, after);
        let in_visit = self.visit.is_some();
        let mut steps = Vec::new();
        for record in records_of(calculator) {
            let own = part(calculator, &changed, &record);
            if own.parameters.is_empty() {
                continue;
            }
            // A new record starts as what the player was looking at. The page's own also holds the families' values,
            // which count until those have records.
            let shown = || match (record == page_record(calculator), in_visit) {
                (true, true) => Link::default(),
                (true, false) => Link { route: String::new(), ..before.clone() },
                (false, _) => part(calculator, before, &record),
            };
            steps.push(self.write_record(in_visit, &record, shown, &own));
        }
        steps
    }

    fn write_record(&mut self, in_visit: bool, record: &str, if_new: impl Fn() -> Link, values: &Link) -> Step {
        let stored = self.stored(in_visit, record);
        let existed = stored.is_some();
        let before = stored.unwrap_or_else(if_new);
        let mut after = before.clone();
        after.merge(values, "");
        self.store(in_visit, record, Some(&after));
        let visit = self.visit.as_ref().filter(|_| in_visit).map(|visit| visit.id);
        Step::Wrote(Write { visit, record: record.to_owned(), existed, before, after })
    }

    /// Changes the page's inputs. If `change` has something to say, it is said with an offer to undo.
    pub fn change(&mut self, change: impl FnOnce(&'static Calculator, &mut Link) -> Say) {
        self.undoably(|session| session.changing(change));
    }

    pub(super) fn changing(&mut self, change: impl FnOnce(&'static Calculator, &mut Link) -> Say) -> (Say, Vec<Step>) {
        self.calculator().map(|calculator| self.changing_on(calculator, change)).unwrap_or_default()
    }

    /// Sets inputs of the page that `changes` names, which may share them with this one.
    pub fn apply(&mut self, changes: &Link, told: Say) {
        let Some(calculator) = calculators::find(&changes.route).or(self.calculator()) else { return };
        self.undoably(|session| {
            session.changing_on(calculator, |_, inputs| {
                inputs.merge(changes, "");
                told
            })
        });
    }

    pub(super) fn changing_on(
        &mut self,
        calculator: &'static Calculator,
        change: impl FnOnce(&'static Calculator, &mut Link) -> Say,
    ) -> (Say, Vec<Step>) {
        let has_nothing = || !self.mine.keys().iter().any(|key| saved::holds_inputs(key));
        if self.is_visiting() && has_nothing() {
            self.adopt_visit();
        }
        let before = self.inputs_of(calculator);
        let mut after = before.clone();
        let message = change(calculator, &mut after);
        self.ignored = Say::Nothing;
        (message, self.write(calculator, &before, &after))
    }

    /// What the player did to a control.
    pub fn edit(&mut self, control: &str, text: &str) {
        self.change(|calculator, inputs| {
            let before = inputs.clone();
            calculator.edit(inputs, control, text);
            calculator.consequences(&before, inputs, control)
        });
    }

    pub fn reset(&mut self) {
        self.undoably(|session| {
            let reset = session.changing(|calculator, inputs| {
                inputs.merge(&calculator.example(), "");
                inputs.merge(&forgotten(calculator), "");
                say!("This page is back to its example.")
            });
            session.disown_replaced(&reset.1);
            reset
        });
    }

    /// Makes the visit's values the player's own.
    pub fn keep(&mut self) {
        self.undoably(|session| (say!("These values are now yours."), session.adopt_visit()));
    }

    fn adopt_visit(&mut self) -> Vec<Step> {
        let Some(visit) = self.visit.take() else { return Vec::new() };
        visit.mark_kept(&self.tab);
        self.drop_other_visits_undos();
        let mut steps = Vec::new();
        // A link with none of a family's values, such as one without a server's tables, says nothing about them.
        let says_something =
            |(_, values): &(&String, &Link)| values.parameters.iter().any(|(_, value)| !value.is_empty());
        for (record, values) in visit.records.iter().filter(says_something) {
            let page = calculators::all().find(|calculator| page_record(calculator) == *record);
            let shown = page.map(|page| Link { route: String::new(), ..self.own_inputs(page) }).unwrap_or_default();
            steps.push(self.write_record(false, record, || shown.clone(), values));
        }
        self.disown_replaced(&steps);
        steps.push(Step::Kept(visit));
        steps
    }

    pub fn back_to_mine(&mut self) {
        self.ignored = Say::Nothing;
        self.framing = Framing::default();
        self.enter(None);
    }

    /// The calculation as a link. Until its catalogue arrives, its inputs cannot be checked and stay as they are.
    pub fn link(&self) -> Link {
        let Some(calculator) = calculators::find(&self.route) else { return Link::new(&self.route) };
        let inputs = self.inputs();
        if calculators::awaited(calculator).is_some() {
            calculator.complete(&inputs)
        } else {
            calculator.address(&inputs)
        }
    }

    /// What the address bar should hold.
    pub fn address(&self) -> Link {
        let mut address = self.link();
        self.framing.write(&mut address);
        self.asked_look.write(&mut address);
        address
    }

    /// An embed has no mark, so that it always shows its address.
    pub fn mark(&self) -> Option<Mark> {
        let mark = match &self.visit {
            Some(visit) => Mark::Visit(visit.id),
            None if self.mine.has_unsaved() => Mark::Unsaved,
            None => Mark::Mine,
        };
        (!self.framing.embedded).then_some(mark)
    }

    /// The player's language, theme, public address and purse.
    pub fn settings(&self) -> Link {
        self.stored(false, SETTINGS).unwrap_or_default()
    }

    pub fn look(&self) -> Look {
        self.asked_look.or(Look::read(&self.settings()))
    }

    pub fn choose_look(&mut self, chosen: Look) {
        let mut settings = self.settings();
        chosen.write(&mut settings);
        saved::save(&self.mine, SETTINGS, &settings);
        self.asked_look.lang.take_if(|_| chosen.lang.is_some());
        self.asked_look.theme.take_if(|_| chosen.theme.is_some());
    }

    pub fn choose_setting(&mut self, name: &str, typed: &str) {
        saved::save(&self.mine, SETTINGS, &self.settings().with(name, typed));
    }
}

/// A slip in one of the player's own values, which the visited link does not use, must not spoil that link's answer.
fn drop_idle_mistakes(calculator: &Calculator, visited: &Link, inputs: &mut Link) {
    if calculators::awaited(calculator).is_some() {
        return;
    }
    for problem in calculator.check(inputs).err().unwrap_or_default() {
        let name = &problem.parameter;
        if visited.get(name).is_none() && !calculator.mattering(inputs).contains(name) {
            inputs.set(name, calculator.owner(name).map_or("", |(_, field)| field.default));
        }
    }
}
