//! Where an item comes from: monsters, shops, recipes and exchanges.

use super::lines::named;
use super::order::Order;
use super::places;
use crate::hunting::monster_page::access;
use crate::hunting::question::Hunting;
use crate::world::{monster_link, yielded, zone_link};
use engine::report::Table;
use engine::{Say, Text, formula, row, say, text};
use lineage2::catalogue::{ItemId, Monster};
use lineage2::hunting::spots::{Site, Spot};
use lineage2::items::world::{Loot, World};

/// A common material has dozens.
const MOST_EXCHANGES: usize = 6;

struct Source {
    monster: &'static Monster,
    /// A kill's mean counts.
    dropped: Option<f64>,
    spoiled: Option<f64>,
    /// Or why there are none.
    hours: Result<f64, Say>,
}

/// What keeps any build from farming it.
fn closed(monster: &Monster, world: &World) -> Option<Say> {
    if !monster.has_stats() {
        Some(say!("new on your server: no stats or place"))
    } else if monster.details.raid {
        Some(say!("raid boss"))
    } else if let Some(closed) = monster.details.access {
        Some(access(closed))
    } else if monster.is_minion {
        Some(say!("comes with a leader"))
    } else if !monster.details.spawned || world.most_kills(monster.id).is_none() {
        Some(say!("does not roam"))
    } else {
        (!monster.is_farmed()).then(|| say!("its figures are in dispute"))
    }
}

/// For an item that no hunt of the build's gives.
pub fn why_not(item: ItemId, hunting: &Hunting) -> Say {
    let with_monster = |loot: &'static Loot| Some((loot, hunting.world.monster(loot.monster)?));
    let all: Vec<_> = hunting.world.loot_with(item).filter_map(with_monster).collect();
    let is_open = |monster: &Monster| monster.is_minion || closed(monster, hunting.world).is_none();
    let open: Vec<_> = all.iter().filter(|(_, monster)| is_open(monster)).collect();
    let is_rated = |(loot, monster): &&(&Loot, &Monster)| hunting.server.loot_rates.yielded(loot, monster, None) > 0.0;
    if all.is_empty() && hunting.world.crystals.iter().any(|gear| gear.crystal == item) {
        say!("from crystallising gear that you cannot get")
    } else if all.is_empty() {
        say!("no source in our tables, which lack quests, fishing and the manor")
    } else if all.iter().all(|(_, monster)| monster.details.raid) {
        say!("only raid bosses drop it")
    } else if open.is_empty() {
        say!("none of the monsters that have it can be farmed alone")
    } else if !open.iter().any(is_rated) {
        say!("never at your rates")
    } else if open.iter().all(|(loot, _)| loot.is_spoil) && !hunting.spoils() {
        say!("only by spoil")
    } else {
        say!("the monsters that have it are too strong for you")
    }
}

/// The quickest first, and then those with no hours, by level. `spots` is nothing until the hunts are worked out.
fn ranked(order: &Order, spots: Option<&[Spot]>, hunting: &Hunting) -> Vec<Source> {
    let (rates, level) = (&hunting.server.loot_rates, Some(hunting.build.level));
    let all: Vec<&Loot> = hunting.world.loot_with(order.item.id).collect();
    let source = |rolls: &[&Loot]| {
        let monster = hunting.world.monster(rolls[0].monster)?;
        let mean_count = |is_spoil: bool| {
            let of_that_kind = rolls.iter().filter(|loot| loot.is_spoil == is_spoil);
            of_that_kind.map(|loot| rates.yielded(loot, monster, level)).reduce(|sum, more| sum + more)
        };
        let is_here = |spot: &&Spot| matches!(spot.site, Site::Monster(own) if own.id == monster.id);
        let hours = match (closed(monster, hunting.world), spots.map(|spots| spots.iter().find(is_here))) {
            (Some(why), _) => Err(why),
            (None, None) => Err(Say::Nothing),
            (None, Some(None)) => Err(say!("too dangerous").only_if(hunting.has_build)),
            (None, Some(Some(spot))) => match spot.hauls.iter().find(|haul| haul.item == order.item.id) {
                Some(haul) => Ok(order.count as f64 / haul.pieces),
                None if spot.unswept.iter().any(|haul| haul.item == order.item.id) => Err(say!("only by spoil")),
                None => Err(say!("never at your rates")),
            },
        };
        Some(Source { monster, dropped: mean_count(false), spoiled: mean_count(true), hours })
    };
    let sources = all.chunk_by(|one, next| one.monster == next.monster).filter_map(source).collect();
    let hours = |source: &Source| *source.hours.as_ref().unwrap_or(&f64::INFINITY);
    odds::sorted_by(sources, |one, other| {
        hours(one).total_cmp(&hours(other)).then(one.monster.level.cmp(&other.monster.level))
    })
}

/// Its most crowded zone.
pub fn place(monster: &Monster, world: &World) -> Say {
    let places = world.places_of(monster.id);
    places.first().map_or(Say::Nothing, |(zone, _)| Say::Name(zone.name, zone.name_ru).linked(&zone_link(zone)))
}

/// Those that the player can farm, and the rest. An empty table is left out.
pub fn monsters(order: &Order, spots: Option<&[Spot]>, hunting: &Hunting) -> impl Iterator<Item = Table> + use<> {
    let sources = ranked(order, spots, hunting);
    let table = |id, title: Text, second: Text, is_farmed: bool| {
        let header =
            row![text!("Monster"), second, text!("A kill drops"), text!("Spoil"), text!("Level"), text!("Where")];
        let row = |Source { monster, dropped, spoiled, hours }: &Source| {
            let named = |name: &str, mean: Option<f64>| {
                mean.map_or(Say::Nothing, |mean| Say::result(&format!("{name}@{}", monster.id), &yielded(mean)))
            };
            row![
                monster_link(monster),
                hours.clone().map_or_else(|why| why, Say::Rounded),
                named("drop", *dropped),
                named("spoil", *spoiled),
                monster.level,
                place(monster, hunting.world)
            ]
        };
        let rows = sources.iter().filter(|source| source.hours.is_ok() == is_farmed).map(row).collect();
        Table { rows, sortable: true, ..Table::new(id, &title, header) }.without_empty_columns()
    };
    let farmed = Table {
        note: say!("Hours are on average, killing nothing else. Drops are mean counts at your level and rates."),
        ..table("sources", text!("Whom to farm"), text!("Hours"), true)
    };
    let title = if farmed.rows.is_empty() { text!("Who has it") } else { text!("Others that have it") };
    let others = Table { folded: !farmed.rows.is_empty(), ..table("other_sources", title, text!("Why not"), false) };
    [farmed, others].into_iter().filter(|table| !table.rows.is_empty())
}

/// Nothing if it has no shop, recipe or exchange.
pub fn offers(item: ItemId, world: &World) -> Option<Table> {
    let listed = |materials: &[(ItemId, i32)]| {
        let one = |&(id, count): &(ItemId, i32)| {
            Say::list("", vec![named(id, count.into(), world), formula!("\u{a0}×\u{a0}{0}", count).only_if(count > 1)])
        };
        Say::list(", ", materials.iter().map(one).collect())
    };
    let mut table =
        Table::new("offers", &text!("Shops, recipes and exchanges"), row![text!("From"), text!("It takes")]);
    if let Some(shop) = world.shop(item) {
        table.push(row![places::towns(shop, 3), say!("{0} adena", Say::Money(shop.price))]);
    }
    for recipe in world.recipes_for(item) {
        let batch = say!("makes {0}", recipe.count).only_if(recipe.count > 1);
        table.push(row![say!("the {0} recipe", Say::Percent(recipe.percent)).aside(batch), listed(&recipe.materials)]);
    }
    for exchange in world.exchanges_for(item).take(MOST_EXCHANGES) {
        let batch = say!("makes {0}", exchange.count).only_if(exchange.count > 1);
        table.push(row![places::trader(exchange).aside(batch), listed(&exchange.materials)]);
    }
    let more = world.exchanges_for(item).count().saturating_sub(MOST_EXCHANGES);
    table.note = say!("and {0} more", more).only_if(more > 0);
    (!table.rows.is_empty()).then_some(table)
}
