use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Makes long work resumable. A solver is an `async fn` that reports its work here and is suspended about once a
/// millisecond; whoever polls it decides when to go on, and drops it to cancel.
#[derive(Debug)]
pub struct Pace {
    unbroken: Cell<usize>,
    /// The start and width of the part of the progress bar that the running work fills.
    stage: Cell<(f64, f64)>,
    progress: Cell<f64>,
}

impl Default for Pace {
    fn default() -> Self {
        Self { unbroken: Cell::new(0), stage: Cell::new((0.0, 1.0)), progress: Cell::new(0.0) }
    }
}

impl Pace {
    /// Counts `work`, in multiplications or their like, and suspends if enough has gone by.
    pub fn spend(&self, work: usize) -> impl Future<Output = ()> + use<> {
        const STRETCH: usize = 400_000;
        let unbroken = self.unbroken.get().saturating_add(work);
        let mut due = unbroken >= STRETCH;
        self.unbroken.set(if due { 0 } else { unbroken });
        poll_fn(move |_| if std::mem::take(&mut due) { Poll::Pending } else { Poll::Ready(()) })
    }

    /// Suspends whatever has gone by.
    pub fn pause(&self) -> impl Future<Output = ()> + use<> {
        self.spend(usize::MAX)
    }

    /// Starts part `index` of `count` equal parts.
    pub fn stage(&self, index: usize, count: usize) {
        self.stage.set((index as f64 / count as f64, 1.0 / count as f64));
        self.reach(0.0);
    }

    /// Reports the share of the present stage that is done.
    pub fn reach(&self, share: f64) {
        let (start, width) = self.stage.get();
        self.progress.set(start + width * share.clamp(0.0, 1.0));
    }

    pub fn progress(&self) -> f64 {
        self.progress.get()
    }
}

/// Runs paced work to its next pause. Returns its result if it ended instead.
pub fn advance<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs paced work to its end without pausing.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = advance(work.as_mut()) {
            return result;
        }
    }
}
