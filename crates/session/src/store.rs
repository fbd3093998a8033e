//! Storage that goes on working for this tab when the browser's is blocked or full.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Keys and values. It may be blocked or full.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Whether the value was kept.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

pub struct TolerantStore {
    lasting: Rc<dyn Store>,
    refused: RefCell<BTreeMap<String, String>>,
}

impl Default for TolerantStore {
    fn default() -> Self {
        Self::new(Rc::new(NoStore))
    }
}

impl TolerantStore {
    pub fn new(lasting: Rc<dyn Store>) -> Self {
        Self { lasting, refused: RefCell::default() }
    }

    /// Whether something would be gone after a reload.
    pub fn has_unsaved(&self) -> bool {
        !self.refused.borrow().is_empty()
    }
}

impl Store for TolerantStore {
    fn get(&self, key: &str) -> Option<String> {
        self.refused.borrow().get(key).cloned().or_else(|| self.lasting.get(key))
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let mut refused = self.refused.borrow_mut();
        if !self.lasting.set(key, value) {
            refused.insert(key.to_owned(), value.to_owned());
            return false;
        }
        refused.remove(key);
        // There is room, so what was refused is offered again, until one does not fit.
        while let Some(first) = refused.first_entry().filter(|first| self.lasting.set(first.key(), first.get())) {
            first.remove();
        }
        true
    }

    fn remove(&self, key: &str) {
        self.refused.borrow_mut().remove(key);
        self.lasting.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.lasting.keys();
        keys.extend(self.refused.borrow().keys().filter(|key| self.lasting.get(key).is_none()).cloned());
        keys
    }
}

/// Holds nothing, and takes nothing.
pub struct NoStore;

impl Store for NoStore {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: &str) -> bool {
        false
    }

    fn remove(&self, _: &str) {}

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}
