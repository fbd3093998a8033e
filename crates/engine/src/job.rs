//! A calculation in progress, which the page steps in time slices.

use crate::input::Problem;
use crate::{Calculator, Inputs, Link, Report};
use odds::Pace;
use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

pub type Answer = Result<Report, Problem>;
pub type Work = Pin<Box<dyn Future<Output = Answer>>>;

/// How a calculator turns checked inputs into a report.
pub enum Run {
    Quick(fn(&Inputs, &Context) -> Answer),
    /// For work that can outlast a frame.
    Paced(fn(Inputs, Rc<Context>) -> Work),
    /// One of those, which [`Run::download`] must fetch before a job starts.
    OnDemand(&'static crate::OnDemand),
}

/// A calculator's side of its job: how to pause, how much is wanted, and where partial reports go.
pub struct Context {
    pub pace: Pace,
    /// Only the named results are wanted, so costly tables without any may be skipped.
    pub brief: bool,
    /// Only the report's gauges are wanted, and quickly.
    pub gauging: bool,
    draft: Cell<Option<Report>>,
}

impl Context {
    /// Shows what is known so far.
    pub fn publish(&self, report: Report) {
        self.draft.set(Some(report));
    }
}

pub struct Job {
    context: Rc<Context>,
    work: Option<Work>,
    outcome: Option<Result<Report, Vec<Problem>>>,
}

impl Job {
    /// `link` has every input, as [`Calculator::complete`] leaves it.
    pub fn start(calculator: &Calculator, link: &Link, brief: bool) -> Self {
        Self::with(calculator, link, Context { pace: Pace::default(), brief, gauging: false, draft: Cell::new(None) })
    }

    /// A job for the [gauges](Report::gauges) by which a picker compares its choices.
    pub fn gauge(calculator: &Calculator, link: &Link) -> Self {
        Self::with(
            calculator,
            link,
            Context { pace: Pace::default(), brief: true, gauging: true, draft: Cell::new(None) },
        )
    }

    fn with(calculator: &Calculator, link: &Link, context: Context) -> Self {
        let context = Rc::new(context);
        let (work, outcome) = match (Inputs::check(calculator.groups, link), calculator.run.at_hand()) {
            (Err(problems), _) => (None, Some(Err(problems))),
            (Ok(inputs), Some(Run::Quick(run))) => {
                (None, Some(run(&inputs, &context).map_err(|problem| vec![problem])))
            }
            (Ok(inputs), Some(Run::Paced(run))) => (Some(run(inputs, Rc::clone(&context))), None),
            (Ok(_), _) => panic!("`{}` was started before its code was downloaded", calculator.route),
        };
        Self { context, work, outcome }
    }

    /// Does about a millisecond of work. Returns the outcome once, when it is ready.
    pub fn step(&mut self) -> Option<Result<Report, Vec<Problem>>> {
        if let Some(answer) = self.work.as_mut().and_then(|work| odds::advance(work.as_mut())) {
            self.work = None;
            return Some(answer.map_err(|problem| vec![problem]));
        }
        self.outcome.take()
    }

    pub fn progress(&self) -> f64 {
        self.context.pace.progress()
    }

    /// The latest partial report, if there is a new one.
    pub fn take_draft(&self) -> Option<Report> {
        self.context.draft.take()
    }

    pub fn finish(mut self) -> Result<Report, Vec<Problem>> {
        loop {
            if let Some(outcome) = self.step() {
                return outcome;
            }
        }
    }
}
