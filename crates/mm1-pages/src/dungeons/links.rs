//! The routes of the pages that lead to one another, and the links between them.

use super::map;
use engine::Link;
use mm1::dungeons::map::Map;

pub const EXPLORE: &str = "mm1/explore";
pub const MAPS: &str = "mm1/maps";
pub const TRIP: &str = "mm1/trip";

pub fn explore(map: &Map) -> String {
    Link::new(EXPLORE).with(map::PARAMETER, map.file).to_string()
}

pub fn trip(map: &Map) -> String {
    Link::new(TRIP).with(map::PARAMETER, map.file).to_string()
}
