//! The form, drawn from a calculator's declared inputs.

pub mod control;
pub mod files;
mod shelf;

use crate::app::App;
use crate::ui::{all, el, keyed, live, nothing, remember};
use crate::{report, runner};
use calculators::input::{Control, Place, Section};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Sections {
    app: App,
    all: Memo<Vec<Section>>,
}

impl Sections {
    pub fn of(app: App) -> Self {
        let all = remember(move || {
            let (status, inputs) = (app.status.read(), app.inputs.read());
            calculators::find(&inputs.route)
                .filter(|calculator| runner::is_ready(calculator))
                .map_or(Vec::new(), |calculator| calculator.form(&inputs, &status.problems))
        });
        Self { app, all }
    }

    pub fn inputs(self) -> AnyView {
        self.list(false)
    }

    /// The simulation's controls, with its output.
    pub fn play(self) -> AnyView {
        all(vec![self.list(true), report::blocks(self.app, |report| &report.play, "")])
    }

    fn list(self, play: bool) -> AnyView {
        let keys = move || {
            let all = self.all.read();
            let shown = |index: &usize| !all[*index].controls.is_empty() && (all[*index].place == Place::Play) == play;
            (0..all.len()).filter(shown).map(|index| index.to_string()).collect()
        };
        keyed(keys, move |key| self.section(key.parse().unwrap_or(0)))
    }

    fn section(self, index: usize) -> AnyView {
        let app = self.app;
        let Some(Section { title, place, shelf, .. }) = self.all.read_untracked().get(index).cloned() else {
            return nothing();
        };
        let controls =
            remember(move || self.all.read().get(index).map_or(Vec::new(), |section| section.controls.clone()));
        let list = el("div.controls").child(control::list(app, controls, App::edit));
        let shelf = shelf
            .filter(|_| !untrack(|| app.is_embedded()))
            .map_or_else(nothing, |shelf| shelf::shelf(app, shelf.into()));
        let heading = move |tag| live(move || el(tag).reads(app, title).done());
        if place != Place::Folded && !(index > 0 && place == Place::Open && untrack(|| app.is_embedded())) {
            return el(if place == Place::Play { "section.card play" } else { "section.group" })
                .child(heading("h2"))
                .child(shelf)
                .with(list)
                .done();
        }
        // A message must be seen, so it unfolds its section.
        let id = format!("group-{index}");
        let section = el("details.group").set("id", &id).child(heading("summary")).child(shelf).with(list).done();
        crate::ui::watch(move || {
            if controls.read().iter().any(|control: &Control| !control.error.is_nothing()) {
                crate::platform::unfold(&id);
            }
        });
        section
    }
}
