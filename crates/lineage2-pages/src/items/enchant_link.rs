//! The way from an Interlude item on to Enchanting.

use crate::hunting::question::Hunting;
use crate::server::version::VERSION;
use crate::upgrades::prices::NORMAL;
use engine::{Link, Say, say};
use lineage2::catalogue::Slot;
use lineage2::catalogue::{Grade, ItemId};
use lineage2::items::crafting::listed;
use lineage2::items::world::enchant_scroll;
use lineage2::server::version::Version;

/// For gear with a grade, at `price` a piece.
pub fn onward(item: ItemId, price: f64, last_scroll_price: f64, hunting: &Hunting) -> Say {
    let catalogue = hunting.build.catalogue;
    let (kind, grade) = match (catalogue.weapon(item), catalogue.armor(item)) {
        (Some(weapon), _) => ("weapon", weapon.grade),
        (_, Some(piece)) if piece.slot == Slot::FullArmor => ("full_armor", piece.grade),
        (_, Some(piece)) if piece.slot.is_jewel() => ("jewelry", piece.grade),
        (_, Some(piece)) => ("armor", piece.grade),
        _ => return Say::Nothing,
    };
    let Some(scroll) = enchant_scroll(grade, kind == "weapon") else {
        return Say::Nothing;
    };
    let (mut server, price) = (hunting.server.clone(), price.round().min(1e15));
    let scroll_price = scroll_price(scroll, last_scroll_price, hunting);
    let mut link = Link::parse("l2/enchant?scroll=cheapest");
    // The default server is a late one, whose luck would flatter an Interlude item.
    let switches = server.version == Version::default();
    if switches {
        server.version = Version::Interlude;
        link = link.with(VERSION.name, &VERSION.spell(&server.version)).with("luc", "none");
    }
    link = link.with("price_item", &price.to_string()).with(NORMAL.name, &scroll_price.to_string());
    let nearest = [kind, if kind == "weapon" { kind } else { "armor" }];
    if let Some(own) = nearest.into_iter().find(|near| server.items().iter().any(|own| own == near)) {
        link.set("item", own);
    }
    say!("Then enchant it, at {0} a piece and {1} a scroll", Say::Money(price), Say::Money(scroll_price))
        .linked(&link.to_string())
        .aside(say!("sets the server to Interlude").only_if(switches))
}

/// A price that the player typed on Enchanting stays, unless this very scroll has one under “My prices”.
fn scroll_price(scroll: ItemId, now: f64, hunting: &Hunting) -> f64 {
    let prices = hunting.prices();
    let is_of_a_grade = Grade::ALL
        .into_iter()
        .flat_map(|grade| [true, false].map(|for_weapon| enchant_scroll(grade, for_weapon)))
        .flatten()
        .any(|own| prices.of(own) == Some(now));
    let is_typed = now > 0.0 && NORMAL.spell(&now) != NORMAL.field.default && !is_of_a_grade;
    prices.of(scroll).filter(|_| !is_typed || listed(prices.own, scroll).is_some()).unwrap_or(now)
}
