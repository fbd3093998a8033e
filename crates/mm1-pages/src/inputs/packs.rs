//! `monsters`: the opponents of a party, front first.

use super::monster;
use engine::input::number::Range;
use engine::input::{Control, Editor, Field, Input, Widget, entries};
use engine::{Link, Say, formula, say, text};
use mm1::encounter::Pack;
use mm1::party::MAX_MONSTERS;

pub static MONSTERS: Input<Vec<Pack>> = {
    let editor = Editor {
        check: |text| packs(text).map(|packs| spell_packs(&packs)),
        controls: monster_controls,
        edit,
        choices: |_, _| monster::choices().collect(),
        describe: |list| in_words(&packs_so_far(list)),
    };
    Input::custom("monsters", text!("Monsters"), editor, packs, "5x6").written("`5x6,10`: index and count, 15 in all")
};

pub fn in_words(packs: &[Pack]) -> Say {
    Say::list(", ", packs.iter().map(|(entry, count)| formula!("{0}\u{a0}×\u{a0}{1}", entry.name, *count)).collect())
}

fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    let mut packs = packs_so_far(link.value(field));
    match key.parse().ok().and_then(|place: usize| packs.get_mut(place)) {
        Some((_, count)) => *count = text.parse().unwrap_or(0),
        None => packs.extend(monster::find(text).map(|entry| (entry, 1))),
    }
    packs.retain(|(_, count)| *count > 0);
    link.set(field.name, &spell_packs(&packs));
}

/// `5x6`, or `5` for one.
fn pack(entry: &str) -> Result<Pack, Say> {
    let (index, count) = entry.split_once('x').unwrap_or((entry, "1"));
    Ok((monster::find(index)?, Range::whole(1, MAX_MONSTERS as i32).read(count)? as i32))
}

fn packs_so_far(list: &str) -> Vec<Pack> {
    entries(list).into_iter().take(2 * MAX_MONSTERS).filter_map(|entry| pack(entry).ok()).collect()
}

fn packs(list: &str) -> Result<Vec<Pack>, Say> {
    let packs = entries(list).into_iter().map(pack).collect::<Result<Vec<Pack>, Say>>()?;
    match packs.iter().map(|(_, count)| *count as usize).sum() {
        1..=MAX_MONSTERS => Ok(packs),
        count => Err(say!("there are {0}. A fight takes from 1 to {1}.", count, MAX_MONSTERS)),
    }
}

pub fn spell_packs(packs: &[Pack]) -> String {
    packs.iter().map(|(entry, count)| format!("{}x{count}", entry.index)).collect::<Vec<_>>().join(",")
}

fn monster_controls(field: &Field, link: &Link) -> Vec<Control> {
    let counts = || Widget::Entry((1..=MAX_MONSTERS as i32).collect());
    let listed = packs_so_far(link.value(field))
        .into_iter()
        .enumerate()
        .map(|(place, (entry, count))| field.part(&place.to_string(), &entry.name, counts(), &count.to_string()));
    listed
        .chain([field.part("add", &text!("Add a monster, behind those listed"), Widget::Pick(say!("Choose…")), "")])
        .collect()
}
