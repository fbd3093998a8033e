//! Undo and Redo. A step puts back whole values, or nothing at all.

use crate::visit::Visit;
use crate::{Session, storage};
use engine::{Link, Say, say};

/// Enough for every attempt of an evening's enchanting.
const MOST_STEPS: usize = 300;

/// One of the player's records, before and after a step. `None` is no record.
struct Change {
    name: String,
    before: Option<Link>,
    after: Option<Link>,
}

struct Step {
    name: Say,
    changes: Vec<Change>,
    /// The visit that it was made in, before and after.
    visit: Option<(Visit, Visit)>,
}

impl Step {
    fn changes_mine(&self) -> bool {
        self.changes.iter().any(|change| change.before != change.after)
    }

    fn reversed(self) -> Self {
        let reverse = |change: Change| Change { name: change.name, before: change.after, after: change.before };
        Self {
            name: self.name,
            changes: self.changes.into_iter().map(reverse).collect(),
            visit: self.visit.map(|(before, after)| (after, before)),
        }
    }
}

/// What the last action did, beyond what it showed.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// Tells two notices with the same words apart.
    pub number: u32,
    pub message: Say,
    pub offer: Option<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Undo,
    Redo,
}

#[derive(Default)]
pub struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// What the step under way has written.
    changes: Vec<Change>,
    notice: Option<Notice>,
    notices: u32,
}

impl Session {
    /// Writes one of the player's records, as a part of the step under way.
    pub(crate) fn write_mine(&mut self, name: &str, record: Option<&Link>) {
        let before = storage::load(&self.mine, name);
        if before.as_ref() != record {
            storage::save(&self.mine, name, record);
        }
        match self.history.changes.iter_mut().find(|change| change.name == name) {
            Some(change) => change.after = record.cloned(),
            None => self.history.changes.push(Change { name: name.to_owned(), before, after: record.cloned() }),
        }
    }

    /// Has the step under way hold a record that it leaves as it is, so that Undo notices another tab's change to it.
    pub(crate) fn watch_for_conflict(&mut self, name: &str) {
        self.write_mine(name, storage::load(&self.mine, name).as_ref());
    }

    /// Makes what `act` writes one step, and returns whether it changed anything. `act` gives what to tell the player,
    /// which also names a step that has no name.
    pub(crate) fn step(&mut self, name: Say, act: impl FnOnce(&mut Self) -> Say) -> bool {
        self.typing = None;
        let visit = self.open_visit().cloned();
        let told = act(self);
        let step = Step {
            name: if name.is_nothing() { told.clone() } else { name },
            changes: std::mem::take(&mut self.history.changes),
            visit: visit.zip(self.visit.clone()),
        };
        let is_change = step.changes_mine() || step.visit.as_ref().is_some_and(|(before, after)| before != after);
        self.tell(told, is_change.then_some(Offer::Undo));
        if is_change {
            self.remember_visit();
            self.history.undone.clear();
            self.history.done.push(step);
            if self.history.done.len() > MOST_STEPS {
                self.history.done.remove(0);
            }
        }
        is_change
    }

    /// Returns false, having written nothing, if a record is no longer as the step needs to find it.
    fn apply(&mut self, step: &Step) -> bool {
        if step.changes.iter().any(|change| storage::load(&self.mine, &change.name) != change.before) {
            return false;
        }
        for change in step.changes.iter().filter(|change| change.before != change.after) {
            storage::save(&self.mine, &change.name, change.after.as_ref());
        }
        match (&step.visit, &mut self.visit) {
            (Some((_, after)), Some(here)) if here.id == after.id => {
                (here.records, here.is_kept) = (after.records.clone(), after.is_kept);
                self.remember_visit();
            }
            // A visit that has been left is put back only if it has not been edited since.
            (Some((before, after)), _) if Visit::recall(&self.tab, before.id).as_ref() == Some(before) => {
                after.remember(&self.tab)
            }
            _ => {}
        }
        true
    }

    /// Takes the last step back, and leaves nothing to redo.
    pub(crate) fn cancel_step(&mut self) -> bool {
        self.history.done.pop().is_some_and(|step| self.apply(&step.reversed()))
    }

    /// The last of the steps that would show here: in a visit those made in it, and elsewhere those that changed mine.
    fn last_in_view(&self, steps: &[Step]) -> Option<usize> {
        steps.iter().rposition(|step| match self.open_visit() {
            Some(here) => step.visit.as_ref().is_some_and(|(visit, _)| visit.id == here.id),
            None => step.changes_mine(),
        })
    }

    pub fn undo(&mut self) {
        let Some(index) = self.last_in_view(&self.history.done) else { return };
        let step = self.history.done.remove(index).reversed();
        if self.apply(&step) {
            self.tell(say!("Undone: {0}", step.name), Some(Offer::Redo));
            self.history.undone.push(step.reversed());
        } else {
            self.tell(say!("Not undone, as another tab has changed it since: {0}", step.name), None);
        }
        self.reread();
    }

    pub fn redo(&mut self) {
        let Some(index) = self.last_in_view(&self.history.undone) else { return };
        let step = self.history.undone.remove(index);
        if self.apply(&step) {
            self.tell(step.name.clone(), Some(Offer::Undo));
            self.history.done.push(step);
        } else {
            self.tell(say!("Not redone, as another tab has changed it since: {0}", step.name), None);
        }
        self.reread();
    }

    /// The name of what Undo would take back.
    pub fn undoable(&self) -> Option<Say> {
        self.last_in_view(&self.history.done).map(|index| self.history.done[index].name.clone())
    }

    pub fn redoable(&self) -> Option<Say> {
        self.last_in_view(&self.history.undone).map(|index| self.history.undone[index].name.clone())
    }

    /// An empty message takes the last one away.
    pub fn tell(&mut self, message: Say, offer: Option<Offer>) {
        self.history.notices += 1;
        let notice = Notice { number: self.history.notices, message, offer };
        self.history.notice = Some(notice).filter(|notice| !notice.message.is_nothing());
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.history.notice.as_ref()
    }
}
