//! `monsters`: the opponents of a party, front first.

use crate::combat::target;
use engine::input::number::Range;
use engine::input::{Control, Input, Problem, Spelling, Widget, entries};
use engine::{Inputs, Say, formula, say, text};
use leptos::prelude::*;
use mm1::combat::battle::MAX_MONSTERS;
use mm1::dungeons::encounter::Pack;
use ui::{Boxes, Component};

pub static MONSTERS: Input<Vec<Pack>> = {
    let spelling = Spelling {
        read: |text, _| packs(text),
        write: |packs| spell_packs(packs),
        describe: |packs, _| in_words(packs),
    };
    Input::spelled("monsters", text!("Monsters"), spelling, "5x6")
        .written("`5x6,10`: index and count, 15 in all")
        .drawn_by(&Component(pack_list))
};

pub fn in_words(packs: &[Pack]) -> Say {
    let pack = |(entry, count): &Pack| formula!("{0}\u{a0}×\u{a0}{1}", Say::Name(entry.name, ""), *count);
    Say::list(", ", packs.iter().map(pack).collect())
}

/// `5x6`, or `5` for one.
fn pack(entry: &str) -> Result<Pack, Say> {
    let (index, count) = entry.split_once('x').unwrap_or((entry, "1"));
    Ok((target::find(index)?, Range::whole(1, MAX_MONSTERS as i32).read(count)? as i32))
}

fn packs(list: &str) -> Result<Vec<Pack>, Say> {
    let list = entries(list);
    if list.len() > 2 * MAX_MONSTERS {
        return Err(say!("list at most {0}.", MAX_MONSTERS));
    }
    list.into_iter().map(pack).collect()
}

pub fn check(packs: &[Pack]) -> Result<(), Problem> {
    match packs.iter().map(|(_, count)| *count as usize).sum() {
        1..=MAX_MONSTERS => Ok(()),
        count => Err(MONSTERS.problem(say!("there are {0}. A fight takes from 1 to {1}.", count, MAX_MONSTERS))),
    }
}

pub fn spell_packs(packs: &[Pack]) -> String {
    packs.iter().map(|(entry, count)| format!("{}x{count}", entry.index)).collect::<Vec<_>>().join(",")
}

/// A line for each group, and a list to add one from. There may be none, or too many, on the way; the page says so.
fn pack_list() -> AnyView {
    let boxes = Boxes::of_question();
    let packs = boxes.watch(|inputs| inputs.get(&MONSTERS));
    let line = move |place: usize| {
        let control = move || {
            let (name, count) = packs.read().get(place).map_or(("", 0), |(entry, count)| (entry.name, *count));
            let counts = Widget::Entry((1..=MAX_MONSTERS as i32).collect());
            Control::new(&format!("monsters/{place}"), &name, counts, &count.to_string())
        };
        boxes.control(control, move |inputs, count| {
            set_count(inputs, place, count.parse().ok());
            Ok(Say::Nothing)
        })
    };
    let adder = || {
        let label = text!("Add a monster, behind those listed");
        Control::new("monsters/add", &label, Widget::Pick(say!("Choose…")), "")
    };
    view! {
        <For each=move || 0..packs.read().len() key=|place| *place children=line />
        {boxes.picker(adder, |_| target::choices().collect(), add)}
    }
    .into_any()
}

/// No count removes the group.
fn set_count(inputs: &mut Inputs, place: usize, count: Option<i32>) {
    let mut packs = inputs.get(&MONSTERS);
    if place >= packs.len() {
        return;
    }
    match count {
        Some(count) => packs[place].1 = count,
        None => _ = packs.remove(place),
    }
    inputs.set(&MONSTERS, packs);
}

fn add(inputs: &mut Inputs, index: &str) -> Result<Say, Say> {
    let mut packs = inputs.get(&MONSTERS);
    if packs.len() >= MAX_MONSTERS {
        return Err(say!("list at most {0}.", MAX_MONSTERS));
    }
    packs.push((target::find(index)?, 1));
    inputs.set(&MONSTERS, packs);
    Ok(Say::Nothing)
}
