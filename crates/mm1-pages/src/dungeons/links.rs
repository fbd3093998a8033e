//! The routes of the pages that lead to one another, and the links between them.

use super::map;
use engine::Link;
use mm1::dungeons::place::Place;

pub const EXPLORE: &str = "mm1/explore";
pub const MAPS: &str = "mm1/maps";
pub const SPOT: &str = "spot";

pub fn explore(place: Place) -> String {
    let link = Link::new(EXPLORE).with(map::PARAMETER, place.map.file);
    place.fixed.map_or(link.clone(), |fixed| link.with(SPOT, &fixed.spelled_square())).to_string()
}
