//! The download of items, drops and places, and their names.

use engine::input::Choice;
use engine::{Download, Inputs, Link, Say, on_demand, say, text};
use lineage2::catalogue::ItemId;
use lineage2::character::gear::Gear;
use lineage2::items::world::{Item, World, Zone};
use std::str::FromStr;
use std::sync::LazyLock;

pub static WORLD: Download = Download {
    read: on_demand!(world, world_reader: fn() -> engine::Catalogue = read),
    failed: text!(
        "The tables of drops, recipes and places could not be downloaded. Check the connection and try \
         again; your inputs are kept."
    ),
};

fn read() -> engine::Catalogue {
    static READ: LazyLock<World> = LazyLock::new(|| World::read().unwrap_or_else(|error| panic!("{error}")));
    &*READ
}

pub fn of(inputs: &Inputs) -> &'static World {
    inputs.catalogue()
}

/// What `find` has under a numeric id.
pub fn by_id<Id: FromStr, T>(id: &str, inputs: &Inputs, find: fn(&'static World, Id) -> Option<T>) -> Result<T, Say> {
    id.trim().parse().ok().and_then(|id| find(of(inputs), id)).ok_or_else(|| crate::catalogue::unknown(id))
}

pub fn item_name(item: &Item) -> Say {
    Say::Names(item.name, item.name_ru)
}

pub fn item_link(item: ItemId, count: f64) -> String {
    Link::new("l2/item").with("item", &item.to_string()).with("count", &count.clamp(1.0, 1e5).to_string()).to_string()
}

/// To one plan for all of them. An item may come more than once.
pub fn items_link(items: &[ItemId]) -> String {
    let count = |item: &ItemId| items.iter().filter(|other| *other == item).count();
    let firsts = items.iter().enumerate().filter(|(place, item)| !items[..*place].contains(item));
    let mut counted = firsts.map(|(_, item)| (item, count(item)));
    let Some((first, count)) = counted.next() else { return Link::new("l2/item").to_string() };
    let also = engine::input::joined(counted.map(|(item, count)| format!("{item}:{count}")));
    Link::parse(&item_link(*first, count as f64)).with("also", &also).to_string()
}

/// To the plan for all that is worn.
pub fn outfit_link(gear: &Gear) -> String {
    let pieces = gear.armor.iter().map(|worn| worn.piece.id);
    items_link(&gear.weapon.map(|weapon| weapon.id).into_iter().chain(pieces).collect::<Vec<_>>())
}

pub fn item_choices(inputs: &Inputs) -> Vec<Choice> {
    of(inputs).items.iter().map(item_choice).collect()
}

fn item_choice(item: &Item) -> Choice {
    let price = say!("{0} adena", Say::Money(item.price)).only_if(item.price > 0.0);
    Choice::new(&item.id, &item_name(item), price).known_as(&crate::slang::of(item.name))
}

pub fn zone_name(zone: &Zone) -> Say {
    Say::Names(zone.name, zone.name_ru)
}

/// It leads to that zone's monsters.
pub fn zone_link(zone: &Zone) -> String {
    Link::new("l2/farm").with("zone", &zone.id.to_string()).to_string()
}

pub fn territory(zone: &Zone) -> Say {
    Say::Name(zone.territory, zone.territory_ru)
}

/// A mean count from one kill. A rare one reads as "1 in N".
pub fn yielded(mean: f64) -> Say {
    if mean > 0.0 && mean < 0.001 { Say::Chance(odds::Chance::new(mean)) } else { Say::Number(mean) }
}
