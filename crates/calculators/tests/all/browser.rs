//! As much of a browser as a session needs.

use crate::common::{page, value};
use engine::Inputs;
use engine::thing::Edit;
use session::{Action, Mark, Session, Store};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Memory {
    pub values: RefCell<BTreeMap<String, String>>,
    pub full: Cell<bool>,
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.full.get() {
            self.values.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        !self.full.get()
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }
}

pub struct Tab {
    pub session: Session,
    lasting: Rc<Memory>,
    own: Rc<Memory>,
    history: Vec<(String, Option<Mark>)>,
    at: usize,
    clock: u64,
}

fn load(lasting: &Rc<Memory>, own: &Rc<Memory>, clock: u64, address: &str, mark: Option<Mark>) -> Session {
    let session = Session::load(lasting.clone(), own.clone(), clock, address, mark);
    if calculators::format1::is_in(session.store()) {
        calculators::format1::migrate(session.store());
    }
    session::storage::upgrade(session.store(), calculators::upgraded);
    session
}

impl Tab {
    pub fn new(lasting: &Rc<Memory>, address: &str) -> Self {
        let own = Rc::new(Memory::default());
        let session = load(lasting, &own, 0, address, None);
        let mut tab = Self { session, lasting: lasting.clone(), own, history: Vec::new(), at: 0, clock: 0 };
        tab.history.push(tab.entry());
        tab.note(false);
        tab
    }

    fn entry(&self) -> (String, Option<Mark>) {
        (self.session.address().to_string(), self.session.mark())
    }

    fn note(&mut self, push: bool) {
        if self.session.inputs().is_none() {
            self.session.show(page(calculators::shown_at(&self.session.route).route));
        }
        if push {
            self.at += 1;
            self.history.truncate(self.at);
            self.history.push(self.entry());
        }
        self.history[self.at] = self.entry();
    }

    pub fn act<T>(&mut self, action: impl FnOnce(&mut Session) -> T) -> T {
        let outcome = action(&mut self.session);
        self.note(false);
        outcome
    }

    /// Enters a whole text in a box of the form, and leaves the box.
    pub fn edit(&mut self, parameter: &str, text: &str) {
        self.press_key(parameter, text);
        self.session.end_typing();
    }

    /// The same, key by key.
    pub fn type_in(&mut self, parameter: &str, text: &str) {
        for (index, key) in text.char_indices() {
            self.press_key(parameter, &text[..index + key.len_utf8()]);
        }
        self.session.end_typing();
    }

    fn press_key(&mut self, parameter: &str, text: &str) {
        let action = Action::typing(parameter, self.inputs().calculator().label_of(parameter), text);
        self.act(|session| session.change(action, |inputs| Ok(inputs.edit(parameter, text)))).unwrap();
    }

    pub fn apply(&mut self, edit: impl Edit) {
        self.act(|session| session.change(Action::default(), |inputs| Ok(inputs.apply(edit)))).unwrap();
    }

    pub fn import(&mut self, thing: &'static str, edit: impl Edit) {
        let page = self.inputs().page();
        self.act(|session| session.import_into(page, thing, None, |inputs| inputs.apply(edit)));
    }

    pub fn click(&mut self, link: &str) {
        let moves = self.session.click(link);
        self.note(moves);
    }

    /// Pastes an address into the address bar.
    pub fn paste(&mut self, address: &str) {
        self.session.open(address, None);
        self.note(true);
    }

    pub fn back_to_mine(&mut self) {
        self.session.back_to_mine();
        self.note(true);
    }

    /// Back for −1 and Forward for 1.
    pub fn go(&mut self, by: isize) {
        if let Some(at) = self.at.checked_add_signed(by).filter(|&at| at < self.history.len()) {
            self.at = at;
            let (address, mark) = &self.history[at];
            self.session.open(address, *mark);
            self.note(false);
        }
    }

    pub fn reload(&mut self) {
        self.clock += 1_000_000;
        let (address, mark) = &self.history[self.at];
        self.session = load(&self.lasting, &self.own, self.clock, address, *mark);
        self.note(false);
    }

    pub fn inputs(&self) -> &Inputs {
        self.session.inputs().unwrap()
    }

    pub fn value(&self, parameter: &str) -> String {
        value(self.inputs(), parameter)
    }
}

/// A first visit, with empty storage.
pub fn newcomer(address: &str) -> (Rc<Memory>, Tab) {
    let storage = Rc::new(Memory::default());
    let tab = Tab::new(&storage, address);
    (storage, tab)
}
