//! A page's inputs as records: a query for each part of a thing, and one for the question.

use crate::input::Group;
use crate::thing::{Part, Shelf, Thing};
use crate::{Calculator, Inputs, Link, Page, edition};

/// The key of the question's record. Every other record has its part's key.
pub const QUESTION: &str = "";
/// In the question's record, `luc*50=abc` is text that is not valid, typed over the value 50.
const MISTAKE: char = '*';

impl Calculator {
    fn parts(&self) -> impl Iterator<Item = &'static Part> + use<> {
        self.things.iter().flat_map(|thing| thing.parts)
    }

    pub fn part(&self, key: &str) -> Option<&'static Part> {
        self.parts().find(|part| part.key == key)
    }

    pub fn thing_with(&self, key: &str) -> Option<&'static Thing> {
        self.things.iter().copied().find(|thing| thing.parts.iter().any(|part| part.key == key))
    }

    /// The keys of its records, in the order to read them.
    pub fn records(&self) -> Vec<&'static str> {
        self.parts().map(|part| part.key).chain([QUESTION]).collect()
    }

    /// A record's inputs as the page's link has them.
    fn linked_groups(&self, key: &str) -> Vec<&'static Group> {
        self.all_groups().filter(|group| group.part == key).collect()
    }

    /// The same as storage has them: all of a part, of which the page may use less.
    fn stored_groups(&self, key: &str) -> Vec<&'static Group> {
        self.part(key).map_or_else(|| self.linked_groups(key), |part| part.groups.iter().collect())
    }

    /// The records, and the companions of each.
    fn with_companions(&self, keys: &[&str]) -> Vec<&'static str> {
        let leaders: Vec<&Part> = keys.iter().filter_map(|key| self.part(key)).collect();
        let is_wanted = |key: &&str| keys.contains(key) || leaders.iter().any(|part| part.with.contains(key));
        self.records().into_iter().filter(is_wanted).collect()
    }
}

impl Page {
    /// The inputs that some records hold. Where there is no record, the example stands in.
    pub fn restore(self, record: impl Fn(&'static str) -> Option<Link>, saved: impl Fn(&Shelf) -> Vec<Link>) -> Inputs {
        let mut inputs = Inputs::blank(self);
        for shelf in self.calculator.things.iter().filter_map(|thing| thing.shelf) {
            inputs.shelve(shelf, saved(shelf));
        }
        for key in self.calculator.records() {
            match record(key) {
                Some(record) => inputs.read_record(key, &record),
                None => inputs.read_example(key),
            }
        }
        inputs
    }

    /// What a new player sees.
    pub fn example(self) -> Inputs {
        self.restore(|_| None, |_| Vec::new())
    }
}

impl Inputs {
    /// What cannot be read becomes a mistake.
    pub(crate) fn read_record(&mut self, key: &str, record: &Link) {
        _ = self.read(self.calculator().stored_groups(key), record);
        for (name, text) in &record.parameters {
            if let Some((parameter, value)) = name.split_once(MISTAKE)
                && self.slot(parameter).is_some_and(|slot| slot.value() == value)
            {
                self.put(parameter, text);
            }
        }
    }

    fn read_example(&mut self, key: &'static str) {
        let calculator = self.calculator();
        let mut example = Link::from_query(calculator.part(key).map_or("", |part| part.example));
        edition::of_site().inspect(|edition| example.merge(&edition.record(), ""));
        self.read_record(key, &example);
        let of_page = Link::from_query(calculator.example);
        let is_here = |name: &str| calculator.owner(name).is_some_and(|(group, _)| group.part == key);
        if of_page.parameters.iter().any(|(name, _)| is_here(name)) {
            _ = self.read(calculator.linked_groups(key), &of_page);
        }
        self.mark_as_example(key);
    }

    /// A mistake goes with the question even if it is in a thing's box, so that other pages go on answering.
    pub fn record(&self, key: &str) -> Link {
        let mut record = self.write(self.calculator().stored_groups(key));
        if key == QUESTION {
            for mistake in self.mistakes() {
                record.set(&format!("{}{MISTAKE}{}", mistake.parameter, mistake.value), &mistake.text);
            }
        }
        record
    }

    pub fn changed_records(&self, before: &Self) -> Vec<&'static str> {
        let parts = self.touched_things(before).flat_map(|thing| thing.parts);
        let keys = parts.map(|part| part.key).chain([QUESTION]);
        keys.filter(|key| self.record(key) != before.record(key)).collect()
    }

    /// The keys of the records that an edit has to store.
    pub fn records_to_store(&self, before: &Self) -> Vec<&'static str> {
        let calculator = self.calculator();
        let changed = self.changed_records(before);
        let mut keys = calculator.with_companions(&changed);
        keys.retain(|key| changed.contains(key) || before.is_example(key));
        // A stored value that could not be read is replaced once its box is put right, even by the default.
        for mended in before.mistakes().into_iter().filter(|mistake| !self.mistakes().contains(mistake)) {
            let key = calculator.owner(&mended.parameter).map_or(QUESTION, |(group, _)| group.part);
            if !before.is_example(key) && !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys
    }

    /// The keys of the records that `link` names, where these are the inputs that it gives.
    pub fn records_named_by(&self, link: &Link) -> Vec<&'static str> {
        let calculator = self.calculator();
        let unnamed = link.get(edition::PARAMETER).map(|name| Link::default().with(edition::PARAMETER, name));
        let mut keys = self.changed_records(&self.page().read(&unnamed.unwrap_or_default()));
        // Another edition than the site's brings its whole server.
        if edition::of_link(link).map(|own| own.name.clone()) != edition::of_site().map(|own| own.name.clone()) {
            keys.extend(self.changed_records(&self.page().read(&Link::default())));
        }
        // A mistake goes with the question.
        keys.extend((!self.mistakes().is_empty()).then_some(QUESTION));
        for slot in self.slots() {
            if link.get(&slot.parameter) == Some(slot.input.default) && slot.matters() {
                keys.push(slot.group.part);
            }
        }
        calculator.with_companions(&keys)
    }
}
