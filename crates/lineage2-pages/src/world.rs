//! The download of items, drops and places, and their names.

use crate::catalogue::{DOWNLOAD, monster_name};
use crate::edition::EDITION;
use crate::server::Server;
use engine::edition::{self, Edition};
use engine::input::{Choice, Problem};
use engine::{Download, Inputs, Last, Link, OnDemand, Say, from_part, say, text};
use lineage2::catalogue::{ItemId, Monster};
use lineage2::character::gear::Gear;
use lineage2::items::world::{Item, World, Zone};
use lineage2::server::datapack::Datapack;
use std::str::FromStr;
use std::sync::LazyLock;

type Reader = fn() -> engine::Catalogue;

static READER: OnDemand<Reader> = OnDemand::new("world", || Box::pin(download()));
pub static WORLD: Download = Download {
    read: &READER,
    failed: text!(
        "The tables of drops, recipes and places could not be downloaded. Check the connection and try \
         again; your inputs are kept."
    ),
};

/// With all that it is made from.
async fn download() -> Option<Reader> {
    let own = from_part!(world, world_reader: Reader = read);
    let (own, catalogue, has_tables) =
        futures::future::join3(own, DOWNLOAD.read.download(), ui::fetch_edition_tables()).await;
    own.filter(|_| catalogue.is_some() && has_tables)
}

fn read() -> engine::Catalogue {
    static READ: LazyLock<World> = LazyLock::new(|| {
        let catalogue = DOWNLOAD.read.at_hand().and_then(|read| read().downcast_ref());
        World::read(catalogue.expect("it was downloaded with the world")).unwrap_or_else(|error| panic!("{error}"))
    });
    &*READ
}

/// Our own tables, whatever the server.
pub fn stock(inputs: &Inputs) -> &'static World {
    inputs.catalogue()
}

fn laid_over(stock: &'static World, edition: &Edition) -> Result<&'static World, Say> {
    let tables = edition.tables.get().cloned().transpose()?.unwrap_or_default();
    if tables.is_empty() {
        return Ok(stock);
    }
    let datapack = Datapack::read(&tables).map_err(|_| session::edition::damaged())?;
    // Like our own tables, it is referred to for as long as the page lives.
    Ok(Box::leak(Box::new(stock.with(Box::leak(Box::new(datapack))))))
}

/// As the player's server has it.
pub fn checked(inputs: &Inputs) -> Result<&'static World, Problem> {
    thread_local! {
        static LAST: Last<(String, u64), Result<&'static World, Say>> = Last::default();
    }
    let Some(edition) = edition::named(&inputs.thing::<Server>().edition) else { return Ok(stock(inputs)) };
    let key = (edition.name.clone(), edition.made);
    let world = LAST.with(|last| last.get(&key)).unwrap_or_else(|| laid_over(stock(inputs), &edition));
    LAST.with(|last| last.set(key, world.clone()));
    world.map_err(|cause| EDITION.problem(cause))
}

/// For names and lists. An answer takes [`checked`], so that ours never stands in for a damaged edition.
pub fn of(inputs: &Inputs) -> &'static World {
    checked(inputs).unwrap_or_else(|_| stock(inputs))
}

/// One that only a datapack has has no page.
pub fn monster_link(monster: &Monster) -> Say {
    let link = Link::new("l2/monster").with("monster", &monster.id.to_string()).to_string();
    if monster.has_stats() { monster_name(monster).linked(&link) } else { monster_name(monster) }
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
