//! The choice of a map.

use crate::names;
use engine::input::number::quoted;
use engine::input::{Choice, Input, Spelling};
use engine::{Say, formula, say, text};
use mm1::dungeons::map::{MAPS, Map};

pub const PARAMETER: &str = "map";

pub const fn map_input(default: &'static str) -> Input<&'static Map> {
    let spelling =
        Spelling { read: |file, _| find(file), write: |map| map.file.to_owned(), describe: |map, _| names::map(map) };
    Input::spelled(PARAMETER, text!("Map"), spelling, default)
        .picked(|_| choices())
        .written("a map’s file name, such as `SORPIGAL`")
}

fn find(file: &str) -> Result<&'static Map, Say> {
    Map::find(file).ok_or_else(|| say!("there is no map “{0}”. Choose from the list.", quoted(file)))
}

pub fn levels(map: &Map) -> Say {
    if map.min_level == map.max_level {
        formula!("{0}", map.min_level)
    } else {
        formula!("{0}–{1}", map.min_level, map.max_level)
    }
}

pub fn choices() -> Vec<Choice> {
    let detail = |map: &Map| say!("monsters of level {0}, up to {1}", levels(map), map.max_monsters);
    MAPS.iter().map(|map| Choice::new(&map.file, &names::map(map), detail(map))).collect()
}
