//! The inputs of the pages that roll a party's fights.

use engine::input::{Control, Controls, Input, Parameter, Spelling, Widget};
use engine::play::{self, SEED_RANGE};
use engine::{Inputs, Say, text};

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
        .with(&Controls { draw, press: |inputs, _, seed| inputs.put(SEED.name, seed), choices: |_| Vec::new() })
};

fn draw(inputs: &Inputs) -> Vec<Control> {
    vec![(&SEED as &dyn Parameter).control(inputs), SEED.part("new", &text!("Roll again"), Widget::Roll, "").wide()]
}
