//! A calculation in progress, which the page steps in time slices.

use crate::input::Problem;
use crate::{Inputs, Listing, OnDemand, Report, on_demand, pin, tabulate};
use odds::Pace;
use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

pub type Answer = Result<Report, Problem>;
pub type Work = Pin<Box<dyn Future<Output = Answer>>>;

/// How a calculator turns checked inputs into a report.
#[derive(Clone, Copy)]
pub enum Run {
    Quick(fn(&Inputs, &Context) -> Answer),
    /// For work that can outlast a frame.
    Paced(fn(Inputs, Rc<Context>) -> Work),
}

/// The [`Run`] of an `async fn`.
#[macro_export]
macro_rules! paced {
    ($run:path) => {
        $crate::Run::Paced(|inputs, context| Box::pin($run(inputs, context)))
    };
}

/// A calculator's side of its job: how to pause, how much is wanted, and where partial reports go.
#[derive(Default)]
pub struct Context {
    pub pace: Pace,
    /// Only the named results are wanted, so costly tables without any may be skipped.
    pub brief: bool,
    /// Only the report's gauges are wanted, and quickly.
    pub gauging: bool,
    /// The one result that is wanted, for a cell of a table.
    only: Option<String>,
    partial: Cell<Option<Report>>,
}

impl Context {
    /// Whether a report with nothing but this result would do.
    pub fn wants_only(&self, result: &str) -> bool {
        self.only.as_deref() == Some(result)
    }
    /// Shows what is known so far.
    pub fn publish(&self, report: Report) {
        self.partial.set(sound(report).ok());
    }
}

pub struct Job {
    context: Rc<Context>,
    work: Option<Pin<Box<dyn Future<Output = Outcome>>>>,
    outcome: Option<Outcome>,
}

type Outcome = Result<Report, Vec<Problem>>;

/// A NaN fails whichever test meets it, and gives a player a message.
fn sound(mut report: Report) -> Outcome {
    report.put_a_table_first();
    let checked = report.sound();
    debug_assert!(checked.is_ok(), "a figure is not a number");
    checked.map_err(|problem| vec![problem])
}

/// A calculator's own job, and then what any page can add: the pinned comparison and a table of a result.
async fn extended(plain: Job, inputs: Inputs, context: Rc<Context>) -> Outcome {
    let is_tabulated = tabulate::is_asked(&inputs);
    let table = is_tabulated.then(|| tabulate::Request::read(&inputs)).transpose().map_err(|problem| vec![problem])?;
    let pass_on = |job: &Job| {
        context.pace.reach(job.progress());
        if let Some(partial) = job.take_partial() {
            context.publish(partial);
        }
    };
    let mut report = plain.within(&context.pace, &pass_on).await?;
    pin::compare(&inputs, &mut report, &context).await;
    match table {
        Some(request) => request.fill(report, &context).await.map_err(|problem| vec![problem]),
        None => Ok(report),
    }
}

type Extend = fn(Job, Inputs, Rc<Context>) -> Pin<Box<dyn Future<Output = Outcome>>>;

/// Most visits pin nothing and make no table, so that code is downloaded with the first.
static EXTEND: &OnDemand<Extend> =
    on_demand!(table, extend: Extend = |plain, inputs, context| Box::pin(extended(plain, inputs, context)));

async fn once_downloaded(plain: Job, inputs: Inputs, context: Rc<Context>) -> Outcome {
    match EXTEND.download().await {
        Some(extend) => extend(plain, inputs, context).await,
        None if tabulate::is_asked(&inputs) => Err(vec![tabulate::RESULT.problem(Listing::failed())]),
        None => Err(vec![pin::PINNED.problem(Listing::failed())]),
    }
}

impl Job {
    pub fn start(inputs: &Inputs, brief: bool) -> Self {
        let plain = Self::with(inputs, Context { brief, ..Context::default() });
        if !tabulate::is_asked(inputs) && !pin::is_set(inputs) {
            return plain;
        }
        let context = Rc::new(Context { brief, ..Context::default() });
        let work = once_downloaded(plain, inputs.clone(), Rc::clone(&context));
        Self { context, work: Some(Box::pin(work)), outcome: None }
    }

    /// A job for the [gauges](Report::gauges) by which a picker compares its choices.
    pub fn gauge(inputs: &Inputs) -> Self {
        Self::with(inputs, Context { brief: true, gauging: true, ..Context::default() })
    }

    /// A job for the named results of other inputs than the page's, or for `only` one of them.
    pub(crate) fn aside(inputs: &Inputs, only: Option<&str>) -> Self {
        Self::with(inputs, Context { brief: true, only: only.map(str::to_owned), ..Context::default() })
    }

    /// Runs as a part of another job, whose progress and partial reports `meanwhile` may set from this one's.
    pub(crate) async fn within(mut self, pace: &Pace, meanwhile: &dyn Fn(&Self)) -> Outcome {
        loop {
            let outcome = self.step();
            meanwhile(&self);
            pace.pause().await;
            if let Some(outcome) = outcome {
                return outcome;
            }
        }
    }

    fn with(inputs: &Inputs, context: Context) -> Self {
        let context = Rc::new(context);
        let problems = inputs.problems();
        let (work, outcome) = match inputs.calculator().run {
            _ if !problems.is_empty() => (None, Some(Err(problems))),
            Run::Quick(run) => (None, Some(run(inputs, &context).map_err(|problem| vec![problem]))),
            Run::Paced(run) => {
                let work = run(inputs.clone(), Rc::clone(&context));
                (Some(Box::pin(async { work.await.map_err(|problem| vec![problem]) }) as _), None)
            }
        };
        Self { context, work, outcome }
    }

    /// Does about a millisecond of work. Returns the outcome once, when it is ready.
    pub fn step(&mut self) -> Option<Result<Report, Vec<Problem>>> {
        if let Some(answer) = self.work.as_mut().and_then(|work| odds::advance(work.as_mut())) {
            self.work = None;
            self.outcome = Some(answer);
        }
        Some(self.outcome.take()?.and_then(sound))
    }

    pub fn progress(&self) -> f64 {
        self.context.pace.progress()
    }

    /// The latest partial report, if there is a new one.
    pub fn take_partial(&self) -> Option<Report> {
        self.context.partial.take()
    }

    pub fn finish(mut self) -> Result<Report, Vec<Problem>> {
        loop {
            if let Some(outcome) = self.step() {
                return outcome;
            }
        }
    }
}
