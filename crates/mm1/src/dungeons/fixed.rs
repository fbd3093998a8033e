//! The encounters that wait on a marked square.

use super::encounter::{Expedition, Pack};
use super::map::Map;
use super::way::Way;
use crate::combat::monster::Entry;
use odds::Dice;
use odds::table::Table;
use std::sync::LazyLock;

/// From `least` to `most` of one monster.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub entry: &'static Entry,
    pub least: i32,
    pub most: i32,
}

#[derive(Debug)]
pub struct Fixed {
    pub map: &'static Map,
    pub square: (i32, i32),
    /// Each is as likely. An empty one is an ordinary random encounter.
    pub line_ups: Vec<Vec<Band>>,
    /// As the table writes them.
    pub(super) monsters: &'static str,
    pub is_repeatable: bool,
    pub is_avoidable: bool,
    pub surprises: bool,
    /// Random groups join while this is below the party's budget.
    pub level_sum: usize,
    /// To meet it again. Without them it is met once an outing.
    pub reset_steps: Option<i32>,
    pub way: Way,
    /// From where Fly lands.
    pub flown: Option<Way>,
}

/// `110x5`, or `110x1d4+3`.
fn band(entry: &str) -> Option<Band> {
    let (index, count) = entry.split_once('x')?;
    let (die, plus) = count.strip_prefix("1d").map_or(("", count), |roll| roll.split_once('+').unwrap_or((roll, "0")));
    let (die, plus) = (die.parse().unwrap_or(0), plus.parse::<i32>().ok()?);
    Some(Band { entry: Entry::find(index.parse().ok()?)?, least: plus + die.min(1), most: plus + die })
}

pub static FIXED: LazyLock<Vec<Fixed>> = LazyLock::new(|| {
    Table::new("fixed_encounters", include_str!("../../data/fixed_encounters.tsv")).read_built_in(|record| {
        let line_up = |bands: &str| bands.split_whitespace().map(band).collect();
        let (way, mut flown) = (Way::read(record, "way", true)?, Way::read(record, "fly_way", false)?);
        let is_passed = |key: &&str| flown.legs.iter().any(|leg| key.split(',').next() == Some(leg.map.file));
        flown.scripted = way.scripted.iter().copied().filter(is_passed).collect();
        Ok(Fixed {
            map: record.with("map", Map::find)?,
            square: (record.whole("x")?, record.whole("y")?),
            line_ups: record.with("monsters", |all| all.split('|').map(line_up).collect())?,
            monsters: record.text("monsters")?,
            is_repeatable: record.flag("repeatable")?,
            is_avoidable: record.flag("avoidable")?,
            surprises: record.flag("surprised")?,
            level_sum: record.whole("level_sum")? as usize,
            reset_steps: record.optional("reset_steps", |steps| steps.parse().ok())?,
            way,
            flown: (!flown.legs.is_empty()).then_some(flown),
        })
    })
});

impl Fixed {
    /// By a key such as `AREAC3,7,2`.
    pub fn find(key: &str) -> Option<&'static Self> {
        let (map, square) = key.split_once(',')?;
        Self::at(Map::find(map)?, square)
    }

    /// `square` is such as `7,2`.
    pub fn at(map: &Map, square: &str) -> Option<&'static Self> {
        let (x, y) = square.split_once(',')?;
        let square = (x.trim().parse().ok()?, y.trim().parse().ok()?);
        FIXED.iter().find(|fixed| fixed.square == square && fixed.map.file == map.file)
    }

    /// As [`Self::at`] reads it.
    pub fn spelled_square(&self) -> String {
        format!("{},{}", self.square.0, self.square.1)
    }

    pub fn roll(&self, expedition: &Expedition, dice: &mut Dice) -> Vec<Pack> {
        let line_up = &self.line_ups[dice.roll(self.line_ups.len() as i32) as usize - 1];
        let packs = line_up.iter().map(|band| (band.entry, band.least + dice.roll(band.most - band.least + 1) - 1));
        expedition.joining(packs.collect(), self.level_sum, dice)
    }
}

impl PartialEq for Fixed {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
