//! Taking back whatever replaced or deleted something.

use super::records::changes;
use super::session::Session;
use super::shelf::Owned;
use super::visit::Visit;
use engine::input::Shelf;
use engine::{Link, Say};

/// Enough for every attempt of an evening's enchanting.
const MOST_UNDOS: usize = 300;

/// One write to a record of inputs.
#[derive(Clone, Debug)]
pub struct Write {
    /// The visit that it went to, if it did not go to the player's own.
    pub visit: Option<u64>,
    pub record: String,
    /// Whether the record was there before. If not, `before` is what the page showed in its place.
    pub existed: bool,
    pub before: Link,
    pub after: Link,
}

#[derive(Clone, Debug)]
pub enum Step {
    Wrote(Write),
    Kept(Visit),
    /// Saved an entry whose name was free.
    Added(&'static Shelf, Link),
    /// Saved over this entry.
    Replaced(&'static Shelf, Link),
    Deleted(&'static Shelf, Link),
}

/// Something that was done, and how to take it back.
#[derive(Clone, Debug)]
pub struct Done {
    /// Tells two notices with the same words apart.
    pub number: u32,
    pub message: Say,
    steps: Vec<Step>,
    owned: Owned,
}

impl Session {
    /// Does something, and offers to undo it if it changed anything and has something to say.
    pub(super) fn undoably(&mut self, action: impl FnOnce(&mut Self) -> (Say, Vec<Step>)) {
        let owned = self.shelves.owned.clone();
        let (message, steps) = action(self);
        if !message.is_nothing() && !steps.is_empty() {
            self.actions += 1;
            self.done.push(Done { number: self.actions, message, steps, owned });
            self.done.drain(..self.done.len().saturating_sub(MOST_UNDOS));
        }
    }

    pub fn last_done(&self) -> Option<&Done> {
        self.done.last()
    }

    pub fn undo(&mut self) {
        let Some(done) = self.done.pop() else { return };
        for step in done.steps.into_iter().rev() {
            match step {
                Step::Wrote(write) => self.unwrite(&write),
                Step::Kept(visit) => self.enter(Some(visit)),
                Step::Added(shelf, entry) => self.set_aside(shelf, &entry),
                Step::Replaced(shelf, entry) => _ = self.put_on_shelf(shelf, &entry, true),
                Step::Deleted(shelf, entry) => _ = self.put_on_shelf(shelf, &entry, false),
            }
        }
        self.own(done.owned);
    }

    /// Values that were edited since, and that the write did not touch, stay.
    fn unwrite(&mut self, write: &Write) {
        let mut record = self.stored(write.visit.is_some(), &write.record).unwrap_or_default();
        if record == write.after {
            return self.store(write.visit.is_some(), &write.record, write.existed.then_some(&write.before));
        }
        for (name, _) in changes(&write.before, &write.after).parameters {
            match write.before.get(&name) {
                Some(value) => record.set(&name, value),
                None => record.remove(&name),
            }
        }
        self.store(write.visit.is_some(), &write.record, Some(&record));
    }

    /// What was done in a visit cannot be undone from outside it.
    pub(super) fn drop_other_visits_undos(&mut self) {
        let here = self.visit.as_ref().map(|visit| visit.id);
        let elsewhere =
            |step: &Step| matches!(step, Step::Wrote(write) if write.visit.is_some() && write.visit != here);
        self.done.retain(|done| !done.steps.iter().any(elsewhere));
    }
}
