//! Undo and redo: one list of actions for the whole tab.

use crate::visit::Visit;
use crate::{Action, Session, storage};
use engine::{Link, Say, say};

/// Enough for every attempt of an evening's enchanting.
const MOST_UNDOS: usize = 300;

/// How something was before an action, and after it.
type Change<T> = [Option<T>; 2];

struct Done {
    action: Action,
    /// The player's records, by name.
    records: Vec<(String, Change<Link>)>,
    visit: Option<Change<Visit>>,
}

/// Something to tell the player about the last action.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// Tells two notices with the same words apart.
    pub number: u32,
    pub message: Say,
    pub is_undone: bool,
}

#[derive(Default)]
pub struct History {
    done: Vec<Done>,
    undone: Vec<Done>,
    /// What the action under way has written.
    journal: Vec<(String, Change<Link>)>,
    notice: Option<Notice>,
    notices: u32,
    /// The moves of a page's prompt: the inputs that each changed, before and after.
    pub(crate) moves: Vec<[Link; 2]>,
}

impl History {
    /// What was done in a visit cannot be taken back from outside it.
    pub fn keep_to(&mut self, visit: Option<&Visit>) {
        let here = visit.map(|visit| visit.id);
        let is_here = |done: &Done, side: usize| {
            done.visit.as_ref().is_none_or(|change| change[side].as_ref().map(|visit| visit.id) == here)
        };
        let count = self.done.len() + self.undone.len();
        self.done.retain(|done| is_here(done, 1));
        self.undone.retain(|done| is_here(done, 0));
        self.notice.take_if(|_| self.done.len() + self.undone.len() < count);
    }

    fn tell(&mut self, message: Say, is_undone: bool) {
        self.notices += 1;
        self.notice = (!message.is_nothing()).then_some(Notice { number: self.notices, message, is_undone });
    }

    fn push(&mut self, mut done: Done) {
        // The keys of one word are one action.
        if let Some(last) = self.done.pop_if(|last| self.undone.is_empty() && done.action.continues(&last.action)) {
            for (name, [before, after]) in last.records {
                match done.records.iter_mut().find(|(own, _)| *own == name) {
                    Some((_, change)) => change[0] = before,
                    None => done.records.push((name, [before, after])),
                }
            }
            done.visit = match (last.visit, done.visit) {
                (Some([before, _]), Some([_, after])) => Some([before, after]),
                (earlier, later) => later.or(earlier),
            };
        }
        self.undone.clear();
        self.done.push(done);
        self.done.drain(..self.done.len().saturating_sub(MOST_UNDOS));
    }
}

/// `now`, with what differs between `from` and `to` as `to` has it. What another tab has changed since stays.
fn rebased(now: Option<Link>, from: &Option<Link>, to: &Option<Link>) -> Option<Link> {
    let (Some(mut now), Some(from)) = (now.clone().filter(|_| now != *from), from) else {
        return if now == *from { to.clone() } else { now.or(to.clone()) };
    };
    let to = to.clone().unwrap_or_default();
    for (name, _) in from.parameters.iter().chain(&to.parameters).filter(|(name, _)| from.get(name) != to.get(name)) {
        match to.get(name) {
            Some(value) => now.set(name, value),
            None => now.remove(name),
        }
    }
    Some(now)
}

impl Session {
    /// Writes one of the player's records, as a part of the action under way.
    pub(crate) fn write_mine(&mut self, name: &str, record: Option<&Link>) {
        let before = storage::load(&self.mine, name);
        if before.as_ref() != record {
            storage::save(&self.mine, name, record);
            self.history.journal.push((name.to_owned(), [before, record.cloned()]));
        }
    }

    /// Does something as one action. It gives what to tell the player, which then also names the action.
    pub(crate) fn undoably(&mut self, mut action: Action, change: impl FnOnce(&mut Self) -> Say) {
        let before = self.visit.clone();
        let told = change(self);
        let records = std::mem::take(&mut self.history.journal);
        let visit = (before != self.visit).then(|| [before, self.visit.clone()]);
        if records.is_empty() && visit.is_none() {
            return;
        }
        self.enter(self.visit.clone());
        if action.name.is_nothing() {
            action.name = told.clone();
        }
        self.history.tell(told, false);
        self.history.push(Done { action, records, visit });
    }

    /// Puts things as they were on one `side` of an action.
    fn turn(&mut self, done: &Done, side: usize) {
        for (name, change) in &done.records {
            let record = rebased(storage::load(&self.mine, name), &change[1 - side], &change[side]);
            storage::save(&self.mine, name, record.as_ref());
        }
        if let Some(change) = &done.visit {
            change[1 - side].iter().filter(|_| change[side].is_none()).for_each(|visit| visit.mark_kept(&self.tab));
            self.enter(change[side].clone());
        }
        self.reread();
    }

    pub fn undo(&mut self) {
        let Some(done) = self.history.done.pop() else { return };
        self.turn(&done, 0);
        self.history.tell(say!("Undone: {0}", done.action.name), true);
        self.history.undone.push(done);
    }

    pub fn redo(&mut self) {
        let Some(done) = self.history.undone.pop() else { return };
        self.turn(&done, 1);
        self.history.tell(done.action.name.clone(), false);
        self.history.done.push(done);
    }

    /// The name of what Undo would take back.
    pub fn undoable(&self) -> Option<Say> {
        self.history.done.last().map(|done| done.action.name.clone())
    }

    pub fn redoable(&self) -> Option<Say> {
        self.history.undone.last().map(|done| done.action.name.clone())
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.history.notice.as_ref()
    }
}
