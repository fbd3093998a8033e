//! The inputs of the pages that roll a party's fights.

use engine::input::{Editor, Input, Widget};
use engine::play::{self, SEED_RANGE};
use engine::{Say, text};

pub const fn fights_input(default: &'static str) -> Input<usize> {
    Input::count("fights", text!("Fights to play"), 1, 1_000_000, default)
}

pub static SEED: Input<u64> = {
    let editor = Editor {
        check: |text| seed(text).map(|seed| seed.to_string()),
        controls: |field, link| {
            vec![field.control(link, Widget::Line), field.part("new", &text!("Roll again"), Widget::Roll, "").wide()]
        },
        edit: |field, link, _, seed| link.set(field.name, seed),
        ..Editor::PLAIN
    };
    Input::custom("seed", text!("Dice number"), editor, seed, "1").written("0 to 4294967295").hint(play::SEED_HINT)
};

fn seed(text: &str) -> Result<u64, Say> {
    SEED_RANGE.read(text).map(|seed| seed as u64)
}
