//! Works out what each choice of a picker would do, a few at a time, for as long as the picker is open.

use super::runner;
use engine::report::Gauge;
use engine::{Inputs, Job};
use leptos::prelude::*;
use std::collections::HashMap;
use std::sync::Arc;
use ui::{Weigh, platform};

/// The list is redrawn no more often than this.
const REDRAW_MS: f64 = 300.0;
const SLICE_MS: f64 = 15.0;
const IDLE_MS: i32 = 80;

#[derive(Clone, Copy)]
pub struct Weighing {
    /// The gauges as things stand. Empty if the page has none.
    pub now: RwSignal<Vec<Gauge>>,
    /// By the choice's value. Empty for a choice that leaves the inputs wrong.
    pub with: RwSignal<HashMap<String, Arc<[Gauge]>>>,
    /// The values that are wanted, the most urgent first.
    pub wanted: StoredValue<Vec<String>>,
}

async fn gauges(inputs: &Inputs) -> Vec<Gauge> {
    let mut job = Job::gauge(inputs);
    loop {
        match runner::slice(&mut job) {
            Some(outcome) => return outcome.map(|report| report.gauges).unwrap_or_default(),
            None => platform::pause().await,
        }
    }
}

impl Weighing {
    pub fn start(inputs: Option<Inputs>, weigh: Option<Weigh>) -> Self {
        let weighing = Self { now: RwSignal::default(), with: RwSignal::default(), wanted: StoredValue::default() };
        if let Some((inputs, weigh)) = inputs.zip(weigh) {
            platform::spawn(async move { _ = weighing.run(&inputs, weigh).await });
        }
        weighing
    }

    /// Ends when the picker closes, which disposes of the signals.
    async fn run(self, inputs: &Inputs, weigh: Weigh) -> Option<()> {
        platform::pause().await;
        let now = Some(gauges(inputs).await).filter(|now| !now.is_empty())?;
        self.now.try_update(|own| *own = now)?;
        let (mut drawn, mut paused) = (0.0, platform::now());
        loop {
            let next = self.with.try_with_untracked(|with| {
                self.wanted.read_value().iter().find(|value| !with.contains_key(*value)).cloned()
            })?;
            let Some(value) = next else {
                if std::mem::take(&mut drawn) > 0.0 {
                    self.with.notify();
                }
                platform::wait_for(IDLE_MS).await;
                continue;
            };
            let mut changed = inputs.clone();
            weigh(&mut changed, &value);
            let gauges = gauges(&changed).await;
            self.with.try_update_untracked(|with| with.insert(value, gauges.into()))?;
            if drawn == 0.0 {
                drawn = platform::now() - REDRAW_MS / 2.0;
            }
            if platform::now() > paused + SLICE_MS {
                if platform::now() > drawn + REDRAW_MS {
                    platform::pause().await;
                    self.with.try_update(|_| ())?;
                    drawn = platform::now();
                }
                platform::pause().await;
                paused = platform::now();
            }
        }
    }
}
