//! A hero's condition.

use super::hero::Hero;
use engine::input::number::quoted;
use engine::input::{Choice, Input, Spelling, entries, joined};
use engine::{Say, Text, say, text};
use mm1::character::ailment::{Ailment, Ailments};

const GOOD: (&str, Text) = ("good", text!(condition: "good"));

fn named(ailment: Ailment) -> (&'static str, Text) {
    match ailment {
        Ailment::Eradicated => ("eradicated", text!(condition: "eradicated")),
        Ailment::Dead => ("dead", text!(condition: "dead")),
        Ailment::Stone => ("stone", text!(condition: "stone")),
        Ailment::Unconscious => ("unconscious", text!(condition: "unconscious")),
        Ailment::Paralyzed => ("paralyzed", text!(condition: "paralysed")),
        Ailment::Poisoned => ("poisoned", text!(condition: "poisoned")),
        Ailment::Diseased => ("diseased", text!(condition: "diseased")),
        Ailment::Silenced => ("silenced", text!(condition: "silenced")),
        Ailment::Blind => ("blind", text!(condition: "blind")),
        Ailment::Asleep => ("asleep", text!(condition: "asleep")),
    }
}

fn each(ailments: Ailments) -> Vec<(&'static str, Text)> {
    if ailments == Ailments::default() { vec![GOOD] } else { ailments.iter().map(named).collect() }
}

pub fn in_words(ailments: Ailments) -> Say {
    Say::list(", ", each(ailments).into_iter().map(|(_, name)| Say::Text(name)).collect())
}

/// Nothing for a good one.
pub fn of(hero: &Hero) -> Say {
    in_words(hero.ailments).only_if(hero.ailments != Ailments::default())
}

fn read(text: &str) -> Result<Ailments, Say> {
    let find = |key: &str| {
        let unknown =
            || say!("“{0}” is not one of: {1}.", quoted(key), joined(Ailment::ALL.map(|ailment| named(ailment).0)));
        Ailment::ALL.into_iter().find(|&ailment| named(ailment).0.eq_ignore_ascii_case(key)).ok_or_else(unknown)
    };
    entries(text).into_iter().filter(|key| !key.eq_ignore_ascii_case(GOOD.0)).map(find).collect()
}

pub const fn input() -> Input<Ailments> {
    let spelling = Spelling {
        read: |text, _| read(text),
        write: |ailments| joined(each(*ailments).into_iter().map(|(key, _)| key)),
        describe: |ailments, _| in_words(*ailments),
    };
    let choices = |_: &engine::Inputs| {
        [GOOD]
            .into_iter()
            .chain(Ailment::ALL.map(named))
            .map(|(key, name)| Choice::new(&key, &name, Say::Nothing))
            .collect()
    };
    Input::spelled("condition", text!(hero: "Condition"), spelling, GOOD.0).picked(choices).written(
        "`good`, or any of `eradicated`, `dead`, `stone`, `unconscious`, `paralyzed`, `poisoned`, \
             `diseased`, `silenced`, `blind`, `asleep`",
    )
}
