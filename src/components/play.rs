//! "Try your luck": the simulation's buttons and boxes, with its output.

use super::{Blocks, Form};
use engine::input::{Control, Place, Widget};
use engine::play::{self, Mode};
use engine::{Inputs, Say, Text, text};
use leptos::prelude::*;
use ui::{Boxes, Parameters, phrase};

#[component]
pub fn Play(form: Form) -> impl IntoView {
    let (group, fold) = form.folds(&[Place::Play]).pop()?;
    let boxes = Boxes::of_question();
    let mode = boxes.watch(play::mode);
    // A button that rolls sends a fresh seed.
    let button = move |id: &'static str, label: Text, widget: Widget, press: fn(&mut Inputs, &str)| {
        let control = move || Control::new(id, &label, widget.clone(), "");
        boxes.control(control, move |inputs, seed| {
            press(inputs, seed);
            Ok(Say::Nothing)
        })
    };
    Some(view! {
        <section class="card play">
            <h2>{phrase(group.title)}</h2>
            <Parameters controls=Memo::new(move |_| fold.get().controls)>
                {button("play/one", text!("Play one run"), Widget::Roll, |inputs, seed| play::start(inputs, Mode::One, seed))}
                {button("play/many", text!("Play many runs"), Widget::Roll, |inputs, seed| play::start(inputs, Mode::Many, seed))}
                <Show when=move || mode.get() == Some(Mode::One)>
                    {button("play/next", text!("Next step"), Widget::Button, |inputs, _| play::show_more(inputs, 1))}
                    {button("play/end", text!("To the end"), Widget::Button, |inputs, _| play::show_more(inputs, play::MAX_STEPS))}
                </Show>
                <Show when=move || mode.get().is_some()>
                    {button("play/off", text!("Clear"), Widget::Button, |inputs, _| play::stop(inputs))}
                </Show>
            </Parameters>
        </section>
        <Blocks part=|report| &report.play />
    })
}
