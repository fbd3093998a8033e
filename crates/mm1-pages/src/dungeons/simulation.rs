//! The inputs of the pages that roll a party's fights.

use engine::input::{Control, Input, Parameter, Spelling, Widget};
use engine::play::{self, SEED_RANGE};
use engine::{Say, text};
use leptos::prelude::AnyView;
use ui::{Boxes, Component};

/// The work between partial reports.
pub const DRAFT_WORK: usize = 20_000_000;

pub const fn fights_input(default: &'static str) -> Input<usize> {
    Input::count("fights", text!("Fights to play"), 1, 1_000_000, default)
}

pub static SEED: Input<u64> = {
    let spelling = Spelling {
        read: |text, _| SEED_RANGE.read(text).map(|seed| seed as u64),
        write: u64::to_string,
        describe: |seed, _| Say::Plain(seed.to_string()),
    };
    Input::spelled("seed", text!("Dice number"), spelling, "1")
        .written("0 to 4294967295")
        .hint(play::SEED_HINT)
        .followed_by(&Component(roll_again))
};

fn roll_again() -> AnyView {
    let button = || Control::new("seed/new", &text!("Roll again"), Widget::Roll, "").wide();
    Boxes::of_question().control(button, |inputs, seed| SEED.edit(inputs, seed))
}
