//! The controls of a table of one figure, while there is one.

use super::{once_downloaded, use_app};
use crate::state::App;
use engine::input::{Control, Widget};
use engine::tabulate::{self, Direction};
use engine::{Inputs, Listing, OnDemand, Say, on_demand, say, text};
use leptos::prelude::*;
use ui::{Boxes, platform};

/// Most visits make no table, so its code is downloaded with the first.
static CODE: &OnDemand<Code> = on_demand!(table, table_controls: Code = Code { start: tabulate::start, card });

#[derive(Clone, Copy)]
struct Code {
    start: fn(&mut Inputs, &str),
    card: fn() -> AnyView,
}

/// Asks for a table of a result, and goes to its controls.
pub async fn make_table(app: App, result: String) {
    let Some(code) = CODE.download().await else {
        return app.act(|session| session.tell(Listing::failed(), None));
    };
    app.change(Say::Text(tabulate::RESULT.label), |inputs| (code.start)(inputs, &result));
    platform::after(0, || platform::reveal(&platform::control_id("rows/by"), true));
}

#[component]
pub fn Tabulation() -> impl IntoView {
    let is_asked = Boxes::of_question().watch(tabulate::is_asked);
    view! { <Show when=move || is_asked.get()>{once_downloaded(CODE, |code| (code.card)())}</Show> }
}

fn card() -> AnyView {
    let (runner, boxes) = (use_app().runner, Boxes::of_question());
    let heading = move || Control {
        error: runner.problem_of(tabulate::RESULT.name),
        ..Control::new(tabulate::RESULT.name, &text!("A table of one figure"), Widget::Entry(Vec::new()), "")
    };
    let remove = |inputs: &mut Inputs, _: &str| {
        tabulate::remove(inputs);
        Ok(Say::Nothing)
    };
    view! {
        <section class="card wide tabulation">
            <div class="controls">
                {boxes.control(heading, remove)}
                <Axis direction=Direction::Rows />
                <Axis direction=Direction::Columns />
            </div>
        </section>
    }
    .into_any()
}

#[component]
fn Axis(direction: Direction) -> impl IntoView {
    let (runner, boxes, input) = (use_app().runner, Boxes::of_question(), direction.input());
    let list = boxes.watch(move |inputs| {
        let mut options = Vec::new();
        if direction == Direction::Columns {
            options.push((String::new(), say!("none: draw a line")));
        }
        for parameter in direction.choices(inputs) {
            options.push((parameter.clone(), inputs.calculator().label_of(&parameter)));
        }
        input.part("by", &input.label, Widget::Select(options), &direction.get(inputs).0)
    });
    let vary = move |inputs: &mut Inputs, parameter: &str| {
        direction.vary(inputs, parameter);
        Ok(Say::Nothing)
    };
    let values = boxes.watch(move |inputs| direction.get(inputs).1);
    let values_box = move || Control {
        error: runner.problem_of(input.name),
        ..Control::new(input.name, &text!("Values: 1, 2, 5..9"), Widget::Line, &values.read())
    };
    let set_values = move |inputs: &mut Inputs, text: &str| {
        direction.set_values(inputs, text);
        Ok(Say::Nothing)
    };
    let is_in_use = boxes.watch(move |inputs| direction == Direction::Rows || !inputs.get(input).is_empty());
    view! {
        {boxes.control(move || list.get(), vary)}
        <Show when=move || is_in_use.get()>{boxes.control(values_box, set_values)}</Show>
    }
}
