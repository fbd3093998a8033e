//! `monsters`: the opponents of a party, front first.

use super::monster;
use engine::input::number::Range;
use engine::input::{Control, Controls, Input, Problem, Spelling, Widget, entries};
use engine::{Inputs, Say, formula, say, text};
use mm1::encounter::Pack;
use mm1::party::MAX_MONSTERS;

pub static MONSTERS: Input<Vec<Pack>> = {
    let spelling = Spelling {
        read: |text, _| packs(text),
        write: |packs| spell_packs(packs),
        describe: |packs, _| in_words(packs),
    };
    Input::spelled("monsters", text!("Monsters"), spelling, "5x6")
        .written("`5x6,10`: index and count, 15 in all")
        .with(&Controls { draw, press, choices: |_| monster::choices().collect() })
};

pub fn in_words(packs: &[Pack]) -> Say {
    Say::list(", ", packs.iter().map(|(entry, count)| formula!("{0}\u{a0}×\u{a0}{1}", entry.name, *count)).collect())
}

fn press(inputs: &mut Inputs, key: &str, text: &str) {
    let mut packs = inputs.get(&MONSTERS);
    match key.parse().ok().filter(|place: &usize| *place < packs.len()) {
        Some(place) => packs[place].1 = text.parse().unwrap_or(0),
        None if packs.len() < MAX_MONSTERS => packs.extend(monster::find(text).map(|entry| (entry, 1))),
        None => {}
    }
    packs.retain(|(_, count)| *count > 0);
    // The list may be empty, or too long, on the way to another. The page says so.
    inputs.set(&MONSTERS, packs);
}

/// `5x6`, or `5` for one.
fn pack(entry: &str) -> Result<Pack, Say> {
    let (index, count) = entry.split_once('x').unwrap_or((entry, "1"));
    Ok((monster::find(index)?, Range::whole(1, MAX_MONSTERS as i32).read(count)? as i32))
}

fn packs(list: &str) -> Result<Vec<Pack>, Say> {
    let list = entries(list);
    if list.len() > 2 * MAX_MONSTERS {
        return Err(say!("list at most {0}.", MAX_MONSTERS));
    }
    list.into_iter().map(pack).collect()
}

pub fn check(inputs: &Inputs) -> Result<(), Problem> {
    match inputs.get(&MONSTERS).iter().map(|(_, count)| *count as usize).sum() {
        1..=MAX_MONSTERS => Ok(()),
        count => Err(MONSTERS.problem(say!("there are {0}. A fight takes from 1 to {1}.", count, MAX_MONSTERS))),
    }
}

pub fn spell_packs(packs: &[Pack]) -> String {
    packs.iter().map(|(entry, count)| format!("{}x{count}", entry.index)).collect::<Vec<_>>().join(",")
}

fn draw(inputs: &Inputs) -> Vec<Control> {
    let counts = || Widget::Entry((1..=MAX_MONSTERS as i32).collect());
    let listed =
        inputs.get(&MONSTERS).into_iter().enumerate().map(|(place, (entry, count))| {
            MONSTERS.part(&place.to_string(), &entry.name, counts(), &count.to_string())
        });
    listed
        .chain([MONSTERS.part("add", &text!("Add a monster, behind those listed"), Widget::Pick(say!("Choose…")), "")])
        .collect()
}
