//! The 55 maps: their doors, and the numbers of their random encounters.

use odds::table::Table;
use std::sync::LazyLock;

/// One of the game's maps. Its percents may pass 100, which counts as 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map {
    /// The game's own file name.
    pub file: &'static str,
    /// With the square of the overworld that it lies in, if any: `C-2 Sorpigal`.
    pub name: &'static str,
    pub outdoors: bool,
    pub lock_level: i32,
    pub bash_value: i32,
    pub steps_per_encounter: i32,
    pub rests_per_encounter: i32,
    pub min_level: i32,
    pub max_level: i32,
    pub max_monsters: usize,
    pub party_first: i32,
    pub monsters_first: i32,
    pub retreat: i32,
    pub surrender: i32,
    pub bribe: i32,
}

pub static MAPS: LazyLock<Vec<Map>> = LazyLock::new(|| {
    Table::new("maps", include_str!("../../data/maps.tsv")).read_built_in(|record| {
        Ok(Map {
            file: record.text("map_file")?,
            name: record.text("name")?,
            outdoors: record.flag("outdoors")?,
            lock_level: record.whole("lock_level")?,
            bash_value: record.whole("bash_value")?,
            steps_per_encounter: record.whole("steps_per_encounter")?,
            rests_per_encounter: record.whole("rests_per_encounter")?,
            min_level: record.whole("min_level")?,
            max_level: record.whole("max_level")?,
            max_monsters: record.whole("max_monsters")? as usize,
            party_first: record.whole("party_first")?,
            monsters_first: record.whole("monsters_first")?,
            retreat: record.whole("retreat")?,
            surrender: record.whole("surrender")?,
            bribe: record.whole("bribe")?,
        })
    })
});

pub fn maps() -> impl Iterator<Item = Map> {
    MAPS.iter().copied()
}

impl Map {
    pub fn find(file: &str) -> Option<&'static Self> {
        MAPS.iter().find(|map| map.file.eq_ignore_ascii_case(file))
    }
}
