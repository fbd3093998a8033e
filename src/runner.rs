//! Steps the current calculation in time slices, and drops it when the inputs change.

use crate::app::App;
use crate::platform;
use calculators::input::Problem;
use calculators::l2::catalogue;
use calculators::{Calculator, Job, Report};
use leptos::prelude::*;
use std::cell::Cell;
use std::pin::pin;
use std::sync::Arc;

const SLICE_MS: f64 = 20.0;
/// Partial reports are drawn no more often than this.
const DRAFT_MS: f64 = 150.0;

thread_local! {
    /// Counts calculations; one that is no longer the latest stops.
    static LATEST: Cell<u32> = const { Cell::new(0) };
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Loading,
    LoadFailed,
    Working,
    Stopped,
    Done,
}

#[derive(Clone, Default)]
pub struct Status {
    pub phase: Phase,
    /// Empty while there is nothing true to show.
    pub report: Arc<Report>,
    pub problems: Vec<Problem>,
}

pub fn is_ready(calculator: &Calculator) -> bool {
    !calculator.needs_catalogue || catalogue::is_loaded()
}

pub async fn load_catalogue() -> bool {
    catalogue::is_loaded() || platform::fetch_catalogue().await.is_some_and(catalogue::install)
}

pub fn slice(job: &mut Job) -> Option<Result<Report, Vec<Problem>>> {
    let until = platform::now() + SLICE_MS;
    loop {
        let outcome = job.step();
        if outcome.is_some() || platform::now() > until {
            return outcome;
        }
    }
}

/// Runs paced work to its end, letting the page breathe between slices.
pub async fn sliced<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        platform::pause().await;
        let until = platform::now() + SLICE_MS;
        while platform::now() <= until {
            if let Some(result) = odds::advance(work.as_mut()) {
                return result;
            }
        }
    }
}

fn supersede(app: App) -> u32 {
    app.progress.set(None);
    LATEST.set(LATEST.get() + 1);
    LATEST.get()
}

pub fn stop(app: App) {
    supersede(app);
    app.status.write().phase = Phase::Stopped;
}

/// `spell_out` writes the inputs into the address, as a bare route needs.
pub fn run(app: App, spell_out: bool) {
    let turn = supersede(app);
    let show = move |phase, report, problems| app.status.set(Status { phase, report: Arc::new(report), problems });
    let inputs = app.inputs.get_untracked();
    let Some(calculator) = calculators::find(&inputs.route) else {
        return show(Phase::Done, Report::default(), Vec::new());
    };
    if !is_ready(calculator) {
        show(Phase::Loading, Report::default(), Vec::new());
        return platform::spawn(async move {
            match load_catalogue().await {
                _ if LATEST.get() != turn => {}
                true => run(app, spell_out),
                false => show(Phase::LoadFailed, Report::default(), Vec::new()),
            }
        });
    }
    if spell_out {
        app.write_address(0);
    }
    let finish = move |outcome: Result<Report, Vec<Problem>>| {
        app.progress.set(None);
        match outcome {
            Ok(report) => show(Phase::Done, report, Vec::new()),
            Err(problems) => show(Phase::Done, Report::default(), problems),
        }
    };
    let (started, mut job) = (platform::now(), Job::start(calculator, &inputs, false));
    let mut outcome = slice(&mut job);
    // After a full slice, drawing gets a task of its own. The first answer does not wait, or the page would shift under it.
    if let Some(outcome) = outcome.take_if(|_| turn == 1 || platform::now() < started + SLICE_MS) {
        return finish(outcome);
    }
    show(Phase::Working, job.take_draft().unwrap_or_default(), Vec::new());
    app.progress.set(Some(job.progress()));
    platform::spawn(async move {
        let mut drawn = platform::now();
        loop {
            platform::pause().await;
            if LATEST.get() != turn {
                return;
            }
            if let Some(outcome) = outcome {
                return finish(outcome);
            }
            outcome = slice(&mut job);
            app.progress.set(Some(job.progress()));
            if let Some(draft) = (platform::now() > drawn + DRAFT_MS).then(|| job.take_draft()).flatten() {
                show(Phase::Working, draft, Vec::new());
                drawn = platform::now();
            }
        }
    });
}
