//! A place's way and its map's fixed encounters, and the places where a monster lives.

use super::{links, outings};
use crate::names;
use engine::report::Table;
use engine::{Say, row, say, text};
use mm1::combat::monster::{Entry, PER_LEVEL};
use mm1::dungeons::encounter::TOP_GROUP_LEVEL;
use mm1::dungeons::fixed::{FIXED, Fixed};
use mm1::dungeons::map::{MAPS, Map};
use mm1::dungeons::place::Place;
use mm1::dungeons::way::Way;

/// A longer line-up ends in dots.
const MOST_NAMED: usize = 4;

pub fn way(way: &Way) -> Table {
    let mut table =
        Table::new("way", &text!("The way"), row![text!("Map"), text!("Steps"), text!("Steps between encounters")]);
    for (place, leg) in way.legs.iter().enumerate() {
        let name = outings::linked(Place { map: leg.map, fixed: None })
            .aside(say!("after flying").only_if(way.flies_after == Some(place)));
        table.push(row![name, leg.steps, leg.map.steps_per_encounter]);
    }
    let fixed = way.fixed_encounters().map(|fixed| outings::name(Place { map: fixed.map, fixed: Some(fixed) }));
    let forced = say!("{0} random {0|encounter|encounters}", way.forced).only_if(way.forced > 0);
    let met = Say::list("; ", [forced].into_iter().chain(fixed).collect());
    table.note = say!("There is no way round: {0}.", met).only_if(!met.is_nothing());
    table
}

pub fn fixed_encounters(map: &'static Map) -> Table {
    let row = |fixed: &'static Fixed| {
        let (monsters, place) = (outings::monsters(fixed, MOST_NAMED), Place { map, fixed: Some(fixed) });
        let remarks = row![
            say!("only once").only_if(!fixed.is_repeatable),
            say!("always surprises").only_if(fixed.surprises),
            say!("can be declined").only_if(fixed.is_avoidable),
            names::needs(&fixed.way.needs)
        ];
        let monsters = if fixed.is_repeatable { monsters.linked(&links::explore(place)) } else { monsters };
        row![monsters.aside(Say::list("; ", remarks)), outings::square(fixed)]
    };
    Table {
        rows: FIXED.iter().filter(|fixed| fixed.map == map).map(row).collect(),
        ranked: true,
        ..Table::new("fixed", &text!("Fixed encounters"), row![text!("Monsters"), text!("Square")])
    }
}

pub fn homes(entry: &Entry) -> Table {
    let level = (entry.index as usize).div_ceil(PER_LEVEL);
    let roams = |map: &&Map| {
        level <= TOP_GROUP_LEVEL && (map.min_level..=map.max_level.max(map.min_level)).contains(&(level as i32))
    };
    let maps = odds::sorted_by_key(MAPS.iter().filter(roams).collect(), |map| map.max_level - map.min_level);
    let has_it = |fixed: &&Fixed| fixed.line_ups.iter().flatten().any(|band| band.entry.index == entry.index);
    let fixed = FIXED.iter().filter(has_it).map(|fixed| {
        let place = Place { map: fixed.map, fixed: fixed.is_repeatable.then_some(fixed) };
        row![names::map(fixed.map).linked(&links::explore(place)), say!("on square {0}", outings::square(fixed))]
    });
    let random = maps.into_iter().map(|map| row![outings::linked(Place { map, fixed: None }), say!("at random")]);
    Table {
        rows: fixed.chain(random).collect(),
        ranked: true,
        note: say!(
            "A random group’s level is at most half your highest level and 4 more, unless the map has nothing weaker."
        ),
        ..Table::new("homes", &text!("Where it lives"), row![text!("Map"), text!("Met")])
    }
}
