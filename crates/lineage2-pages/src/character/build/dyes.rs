//! Dyes: the net change to each base stat, as in `str4,con-4`.

use crate::names::word;
use engine::input::number::{Range, quoted};
use engine::input::{Choice, Spelling, entries};
use engine::{Say, formula, say};
use lineage2::character::build::Build;
use lineage2::character::dyes::cost;
use lineage2::stats::bonus::BaseStat;

const MOST: i32 = 99;
pub const RANGE: Range = Range::whole(-MOST, MOST);

pub const SPELLING: Spelling<[i32; 6]> = Spelling {
    read: |text, _| parse(text),
    write: |changes| spell(*changes),
    describe: |changes, _| in_words(*changes),
};

pub fn sum(one: [i32; 6], other: [i32; 6]) -> [i32; 6] {
    std::array::from_fn(|stat| (one[stat] + other[stat]).clamp(-MOST, MOST))
}

pub fn parse(list: &str) -> Result<[i32; 6], Say> {
    let mut changes = [0; 6];
    for entry in entries(list) {
        let named = entry
            .split_at_checked(3)
            .and_then(|(key, change)| Some((BaseStat::from_key(&key.to_ascii_lowercase())?, change)));
        let (stat, change) =
            named.ok_or_else(|| say!("“{0}” is not a stat and a change, such as str4 or con-4.", quoted(entry)))?;
        let change = RANGE.read(change).map_err(|cause| formula!("{0}, {1}", word(stat.key()), cause))?;
        let net = stat.of_mut(&mut changes);
        *net = RANGE.read(&(*net + change as i32).to_string())? as i32;
    }
    Ok(changes)
}

fn changed(changes: [i32; 6]) -> impl Iterator<Item = (BaseStat, i32)> {
    BaseStat::ALL.into_iter().zip(changes).filter(|(_, change)| *change != 0)
}

pub fn spell(changes: [i32; 6]) -> String {
    changed(changes).map(|(stat, change)| stat.key().to_owned() + &change.to_string()).collect::<Vec<_>>().join(",")
}

pub fn in_words(changes: [i32; 6]) -> Say {
    let gains_first =
        changed(changes).filter(|(_, change)| *change > 0).chain(changed(changes).filter(|(_, change)| *change < 0));
    Say::list(
        ", ",
        gains_first.map(|(stat, change)| formula!("{0} {1}", word(stat.key()), Say::signed(change))).collect(),
    )
}

/// The dyes that a build's class can buy: the strongest first, and of those the one that costs it least.
pub fn choices(build: &Build) -> Vec<Choice> {
    let order = |changes: [i32; 6]| (-changes.into_iter().max().unwrap_or(0), cost(build.class, changes));
    let dyes = odds::sorted_by_key(build.dyes_on_sale(), |dye| order(dye.changes)).into_iter();
    let dyes = dyes.map(|dye| Choice::new(&spell(dye.changes), &in_words(dye.changes), Say::Nothing));
    [Choice::new(&"", &say!("Remove all dyes"), Say::Nothing)].into_iter().chain(dyes).collect()
}
