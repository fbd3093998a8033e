//! The last answer to a costly question that most keystrokes leave as it was.

use std::cell::RefCell;

pub struct Last<K, V>(RefCell<Option<(K, V)>>);

impl<K, V> Default for Last<K, V> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<K: PartialEq, V: Clone> Last<K, V> {
    pub fn get(&self, question: &K) -> Option<V> {
        self.0.borrow().as_ref().filter(|(asked, _)| asked == question).map(|(_, answer)| answer.clone())
    }

    pub fn set(&self, question: K, answer: V) {
        self.0.replace(Some((question, answer)));
    }
}
