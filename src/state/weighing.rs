//! Works out what each choice of a picker would do, a few at a time, for as long as the picker is open.

use super::runner;
use engine::report::Gauge;
use engine::{Inputs, Job};
use leptos::prelude::*;
use std::collections::HashMap;
use std::sync::Arc;
use ui::{Change, platform};

/// The list is redrawn no more often than this.
const REDRAW_MS: f64 = 200.0;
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
    platform::pause().await;
    runner::finished(Job::gauge(inputs)).await.map(|report| report.gauges).unwrap_or_default()
}

impl Weighing {
    pub fn start(inputs: Option<Inputs>, weigh: Option<Change>) -> Self {
        let weighing = Self { now: RwSignal::default(), with: RwSignal::default(), wanted: StoredValue::default() };
        if let Some((inputs, weigh)) = inputs.zip(weigh) {
            platform::spawn(async move { _ = weighing.run(&inputs, weigh).await });
        }
        weighing
    }

    /// Ends when the picker closes, which disposes of the signals.
    async fn run(self, inputs: &Inputs, weigh: Change) -> Option<()> {
        let now = Some(gauges(inputs).await).filter(|now| !now.is_empty())?;
        self.now.try_update(|gauges| *gauges = now)?;
        loop {
            let redraw_at = platform::now() + REDRAW_MS;
            let mut has_news = false;
            while let Some(value) = self.next()?.filter(|_| platform::now() < redraw_at) {
                let mut changed = inputs.clone();
                _ = weigh(&mut changed, &value);
                let gauges = gauges(&changed).await;
                self.with.try_update_untracked(|with| with.insert(value, gauges.into()))?;
                has_news = true;
            }
            if has_news {
                self.with.try_update(|_| ())?;
            }
            platform::wait_for(if has_news { 0 } else { IDLE_MS }).await;
        }
    }

    /// The first wanted value that is not weighed yet. The outer `None` is a closed picker.
    fn next(self) -> Option<Option<String>> {
        let wanted = self.wanted.try_read_value()?;
        self.with.try_with_untracked(|with| wanted.iter().find(|value| !with.contains_key(*value)).cloned())
    }
}
