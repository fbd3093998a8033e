//! `monsters`: the opponents of a party, front first.

use super::foe;
use crate::input::number::Range;
use crate::input::{Control, Editor, Field, Kind, Widget, entries};
use crate::text::formula;
use crate::{Link, Say, say, text};
use mm1::monster::{Entry, Monster};
use mm1::party::MAX_MONSTERS;
use mm1::rules::Rules;

pub static MONSTERS: Field = Field::new(
    "monsters",
    text!("Monsters", "Монстры"),
    Kind::Custom(Editor {
        check: |text| packs(text).map(|packs| spell_packs(&packs)),
        controls: monster_controls,
        edit: |field, link, key, text| {
            let mut packs = packs_so_far(link.value(field));
            match key.parse().ok().filter(|&place: &usize| place < packs.len()) {
                Some(place) => packs[place].1 = text.parse().unwrap_or(0),
                None => packs.extend(foe::find(text).map(|entry| (entry, 1))),
            }
            packs.retain(|(_, count)| *count > 0);
            link.set(field.name, &spell_packs(&packs));
        },
        choices: |_, _| foe::choices().collect(),
        describe: |text| {
            Say::list(
                ", ",
                packs_so_far(text).iter().map(|(entry, count)| formula!("{0} × {1}", entry.name, *count)).collect(),
            )
        },
    }),
    "5x6",
);

/// A kind of monster and how many: `5x6`, or `5` for one.
type Pack = (&'static Entry, i32);

fn pack(entry: &str) -> Result<Pack, Say> {
    let (index, count) = entry.split_once('x').unwrap_or((entry, "1"));
    let found = foe::find(index).ok_or_else(|| foe::describe(index).err().unwrap_or_default())?;
    Ok((found, Range::whole(1, MAX_MONSTERS as i32).read(count)? as i32))
}

fn packs_so_far(list: &str) -> Vec<Pack> {
    entries(list).into_iter().take(2 * MAX_MONSTERS).filter_map(|entry| pack(entry).ok()).collect()
}

fn packs(list: &str) -> Result<Vec<Pack>, Say> {
    let packs = entries(list).into_iter().map(pack).collect::<Result<Vec<Pack>, Say>>()?;
    match packs.iter().map(|(_, count)| *count as usize).sum() {
        1..=MAX_MONSTERS => Ok(packs),
        count => Err(say!(
            "there are {0}. A fight takes from 1 to {1}.",
            "их {0}. В бою может быть от 1 до {1}.",
            count,
            MAX_MONSTERS
        )),
    }
}

fn spell_packs(packs: &[Pack]) -> String {
    packs.iter().map(|(entry, count)| format!("{}x{count}", entry.index)).collect::<Vec<_>>().join(",")
}

fn monster_controls(field: &Field, link: &Link) -> Vec<Control> {
    let counts = || Widget::Entry((1..=MAX_MONSTERS as i32).collect());
    let listed = packs_so_far(link.value(field))
        .into_iter()
        .enumerate()
        .map(|(place, (entry, count))| field.part(&place.to_string(), &entry.name, counts(), &count.to_string()));
    listed
        .chain([field.part(
            "add",
            &text!("Add a monster", "Добавить монстра"),
            Widget::Pick(say!("Choose…", "Выберите…")),
            "",
        )])
        .collect()
}

pub fn read(inputs: &Link, rules: Rules) -> Vec<Monster> {
    packs_so_far(inputs.value(&MONSTERS))
        .into_iter()
        .flat_map(|(entry, count)| vec![entry.monster(rules); count as usize])
        .collect()
}
