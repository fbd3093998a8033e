//! A page's inputs as records: one for each part of a thing, and one for each question.

use crate::input::Group;
use crate::thing::{Part, Shelf, Thing};
use crate::{Calculator, Inputs, Link, Page};

/// The key of the page's own question.
pub const QUESTION: &str = "";
/// In the question's record, `luc*50=abc` is text that is not valid, beside the value 50.
const DRAFT: char = '*';

impl Calculator {
    fn part(&self, key: &str) -> Option<&'static Part> {
        self.things.iter().flat_map(|kind| kind.parts).find(|part| part.key == key)
    }

    pub fn thing_with(&self, key: &str) -> Option<&'static Thing> {
        self.things.iter().copied().find(|kind| kind.parts.iter().any(|part| part.key == key))
    }

    /// The keys of its own question, and of those that it shares.
    pub fn questions(&self) -> Vec<&'static str> {
        let mut keys = Vec::new();
        for key in self.groups.iter().map(|group| group.part).filter(|key| *key != QUESTION) {
            if self.part(key).is_none() && !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys.push(QUESTION);
        keys
    }

    /// The keys of all its records, in the order to read them.
    pub fn records(&self) -> Vec<&'static str> {
        self.things.iter().flat_map(|kind| kind.parts).map(|part| part.key).chain(self.questions()).collect()
    }

    /// The parts that go wherever this one does.
    pub fn companions(&self, key: &str) -> &'static [&'static str] {
        self.part(key).map_or(&[], |part| part.with)
    }

    /// As the page's link spells a record.
    fn linked_groups(&self, key: &str) -> Vec<&'static Group> {
        self.all_groups().filter(|group| group.part == key).collect()
    }

    fn stored_groups(&self, key: &str) -> Vec<&'static Group> {
        self.part(key).map_or_else(|| self.linked_groups(key), |part| part.groups.iter().collect())
    }
}

impl Page {
    /// The inputs that some records hold. One that there is not takes its example.
    pub fn restore(self, record: impl Fn(&'static str) -> Option<Link>, saved: impl Fn(&Shelf) -> Vec<Link>) -> Inputs {
        let (calculator, mut inputs) = (self.calculator, Inputs::blank(self));
        for shelf in calculator.things.iter().filter_map(|thing| thing.shelf) {
            inputs.shelve(shelf, saved(shelf));
        }
        let example = Link::from_query(calculator.example);
        for key in calculator.records() {
            let stored = record(key);
            let part_example = || Link::from_query(calculator.part(key).map_or("", |part| part.example));
            // A value that cannot be read stays as a draft, with its message.
            _ = inputs.read(calculator.stored_groups(key), stored.as_ref().unwrap_or(&part_example()));
            let is_own =
                |(name, _): &(String, String)| calculator.owner(name).is_some_and(|(group, _)| group.part == key);
            if stored.is_none() && example.parameters.iter().any(is_own) {
                _ = inputs.read(calculator.linked_groups(key), &example);
            }
            inputs.mark_example(key, stored.is_none());
            for (name, text) in stored.iter().flat_map(|stored| &stored.parameters) {
                if let Some((parameter, beside)) = name.split_once(DRAFT)
                    && inputs.slot(parameter).is_some_and(|slot| slot.value() == beside)
                {
                    inputs.put(parameter, text);
                }
            }
        }
        inputs
    }

    /// What a new player sees.
    pub fn example(self) -> Inputs {
        self.restore(|_| None, |_| Vec::new())
    }

    /// The records that a link names, as it has them. Its other inputs are all at their defaults.
    pub fn named_by(self, link: &Link) -> Vec<(&'static str, Link)> {
        let (read, silent) = (self.read(link), self.read(&Link::default()));
        let mut named = read.changed_since(&silent);
        let is_said = |slot: &crate::Slot| link.get(&slot.parameter) == Some(slot.input.default) && slot.matters();
        let said: Vec<&str> = read.slots().into_iter().filter(is_said).map(|slot| slot.group.part).collect();
        let keys: Vec<&str> = named.iter().map(|(key, _)| *key).chain(said).collect();
        for key in keys.iter().flat_map(|key| self.calculator.companions(key).iter().chain([key])) {
            if named.iter().all(|(own, _)| own != key) {
                named.push((key, Link::default()));
            }
        }
        named
    }
}

impl Inputs {
    pub fn record(&self, key: &str) -> Link {
        let mut record = self.write(self.calculator().stored_groups(key));
        for draft in self.mistakes().into_iter().filter(|_| key == QUESTION) {
            record.set(&format!("{}{DRAFT}{}", draft.parameter, draft.beside), &draft.text);
        }
        record
    }

    /// The records that differ from those of `before`.
    pub fn changed_since(&self, before: &Self) -> Vec<(&'static str, Link)> {
        let things = self.calculator().things.iter().enumerate().filter(|(place, _)| self.may_differ(before, *place));
        let keys = things.flat_map(|(_, kind)| kind.parts).map(|part| part.key).chain(self.calculator().questions());
        keys.map(|key| (key, self.record(key))).filter(|(key, record)| *record != before.record(key)).collect()
    }
}
