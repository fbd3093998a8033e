//! Steps the current calculation in time slices, and drops it when the inputs change.

use engine::input::Problem;
use engine::{Inputs, Job, Link, Listing, Report, Say};
use leptos::prelude::*;
use std::collections::HashMap;
use std::sync::Arc;
use ui::platform;

const SLICE_MS: f64 = 20.0;
/// With the drawing that follows, a key is answered within a frame.
const SLICE_ON_A_KEY_MS: f64 = 9.0;
/// Where answers take longer than this, that slice would only hold up the key.
const SLOW_ANSWER_MS: f64 = 60.0;
/// A page that is drawn from nothing needs most of its task for that.
const SLICE_ON_ARRIVAL_MS: f64 = 4.0;
/// Nothing is on screen yet and the code is cold: an answer that comes after the page would shift it.
const FIRST_SLICE_MS: f64 = 60.0;
/// Partial reports are drawn no more often than this.
const PARTIAL_MS: f64 = 150.0;

#[derive(Clone, Default, PartialEq)]
pub enum Phase {
    #[default]
    Loading,
    LoadFailed(Say),
    Working,
    Stopped,
    Done,
}

#[derive(Clone, Copy)]
pub struct Runner {
    pub phase: RwSignal<Phase>,
    /// While there is nothing true to show, it is empty or stale.
    pub report: RwSignal<Arc<Report>>,
    pub problems: RwSignal<Vec<Problem>>,
    pub progress: RwSignal<f64>,
    /// Counts calculations; one that is no longer the latest stops.
    latest: StoredValue<u32>,
    /// The inputs of the latest calculation.
    running: StoredValue<Link>,
    /// Whether the last answer was long in coming.
    was_slow: StoredValue<bool>,
    /// Each page's last answer with its inputs, so that Back finds a long table where it was left.
    answers: StoredValue<HashMap<&'static str, (Link, Arc<Report>)>>,
}

/// Runs a job to its end, and lets the page breathe between slices.
pub async fn finished(mut job: Job) -> Result<Report, Vec<Problem>> {
    loop {
        match slice(&mut job) {
            Some(outcome) => return outcome,
            None => platform::pause().await,
        }
    }
}

fn slice(job: &mut Job) -> Option<Result<Report, Vec<Problem>>> {
    step_until(job, platform::now() + SLICE_MS)
}

fn step_until(job: &mut Job, until: f64) -> Option<Result<Report, Vec<Problem>>> {
    loop {
        let outcome = job.step();
        if outcome.is_some() || platform::now() > until {
            return outcome;
        }
    }
}

impl Runner {
    pub fn new() -> Self {
        Self {
            phase: RwSignal::default(),
            report: RwSignal::default(),
            problems: RwSignal::default(),
            progress: RwSignal::default(),
            latest: StoredValue::default(),
            running: StoredValue::default(),
            was_slow: StoredValue::default(),
            answers: StoredValue::default(),
        }
    }

    fn supersede(self) -> u32 {
        self.latest.update_value(|latest| *latest += 1);
        self.latest.get_value()
    }

    pub(super) fn show(self, phase: Phase, report: Arc<Report>, problems: Vec<Problem>) {
        if self.phase.get_untracked() != phase {
            self.phase.set(phase);
        }
        if self.problems.get_untracked() != problems {
            self.problems.set(problems);
        }
        self.report.set(report);
    }

    /// The message about a parameter, if there is one.
    pub fn problem_of(self, parameter: &str) -> Say {
        let problems = self.problems.read();
        problems.iter().find(|problem| problem.parameter == parameter).map_or(Say::Nothing, |it| it.message.clone())
    }

    fn show_partial(self, job: &Job) {
        if let Some(partial) = job.take_partial() {
            self.report.set(Arc::new(partial));
        }
    }

    pub fn stop(self) {
        self.supersede();
        self.phase.set(Phase::Stopped);
        if self.report.read_untracked().is_stale {
            self.report.set(Arc::default());
        }
    }

    /// Fetches a page, and calls `then` if the player is still there.
    pub fn prepare(self, listing: &'static Listing, then: impl FnOnce() + 'static) {
        let turn = self.supersede();
        self.show(Phase::Loading, Arc::default(), Vec::new());
        platform::spawn(async move {
            let loaded = listing.download().await;
            // Reading the catalogue and drawing the page are each a long task.
            platform::pause().await;
            match loaded {
                _ if self.latest.get_value() != turn => {}
                Ok(_) => then(),
                Err(message) => self.phase.set(Phase::LoadFailed(message)),
            }
        });
    }

    pub fn run(self, inputs: &Inputs, typing: bool, as_facts: bool) {
        // A newer edition of the same name has the same links, and other answers.
        let made = engine::edition::own().map_or(0, |edition| edition.made).to_string();
        let (route, address) = (inputs.calculator().route, inputs.address().with("made", &made));
        // What another tab has changed may be nothing that this answer uses.
        if *self.phase.read_untracked() == Phase::Working && *self.running.read_value() == address {
            return;
        }
        let turn = self.supersede();
        let known = self.answers.read_value().get(route).filter(|(answered, _)| *answered == address).cloned();
        if let Some((_, report)) = known.filter(|_| inputs.problems().is_empty()) {
            self.running.set_value(address);
            return self.show(Phase::Done, report, Vec::new());
        }
        let slice_ms = match (turn, typing) {
            (1, _) => FIRST_SLICE_MS,
            (_, true) if self.was_slow.get_value() => 0.0,
            (_, true) => SLICE_ON_A_KEY_MS,
            (_, false) => SLICE_ON_ARRIVAL_MS,
        };
        let started = platform::now();
        let until = started + slice_ms;
        let mut job = Job::start(inputs, false);
        let is_same_page = self.running.read_value().route == route;
        self.running.set_value(address.clone());
        let finish = move |outcome: Result<Report, Vec<Problem>>| match outcome
            .map(|report| Arc::new(if as_facts { report.facts() } else { report }))
        {
            Ok(report) => {
                self.was_slow.set_value(platform::now() > started + SLOW_ANSWER_MS);
                self.answers.write_value().insert(route, (address, Arc::clone(&report)));
                self.show(Phase::Done, report, Vec::new());
            }
            Err(problems) => self.show(Phase::Done, Arc::default(), problems),
        };
        let mut outcome = step_until(&mut job, until);
        // After a full slice, drawing gets a task of its own. The first answer does not wait, or the page would shift.
        if let Some(outcome) = outcome.take_if(|_| turn == 1 || platform::now() < until) {
            return finish(outcome);
        }
        // An edit keeps the scroll position only if the page keeps its height.
        let last = if is_same_page { Report::clone(&self.report.read_untracked()) } else { Report::default() };
        self.show(Phase::Working, Arc::new(last.stale()), Vec::new());
        // A draft in place of the last answer would be torn down and built again at every key.
        if !typing || !is_same_page {
            self.show_partial(&job);
        }
        self.progress.set(job.progress());
        platform::spawn(async move {
            let mut drawn = platform::now();
            loop {
                platform::pause().await;
                if self.latest.get_value() != turn {
                    return;
                }
                if let Some(outcome) = outcome {
                    return finish(outcome);
                }
                outcome = slice(&mut job);
                self.progress.set(job.progress());
                if platform::now() > drawn + PARTIAL_MS {
                    self.show_partial(&job);
                    drawn = platform::now();
                }
            }
        });
    }
}
