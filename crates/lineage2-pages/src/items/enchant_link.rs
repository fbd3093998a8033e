//! The way from an Interlude item on to Enchanting.

use crate::hunting::question::Hunting;
use crate::luck::character::LUC;
use crate::server::Server;
use crate::server::version::VERSION;
use crate::upgrades::parameters::{ITEM, SCROLL};
use crate::upgrades::prices::{NEW_ITEM, NORMAL};
use crate::upgrades::value::Scrolls;
use engine::{Link, Say, say};
use lineage2::catalogue::{Grade, ItemId};
use lineage2::items::crafting::{Prices, listed};
use lineage2::items::enchanting::Enchanting;
use lineage2::items::world::enchant_scroll;
use lineage2::server::version::Version;

/// For gear with a grade, at `price` a piece. `last_scroll_price` is the upgrade's.
pub fn onward(item: ItemId, price: f64, last_scroll_price: f64, hunting: &Hunting) -> Say {
    let Some(enchanting) = Enchanting::of(item, hunting.build.catalogue) else { return Say::Nothing };
    let price = price.round().min(1e15);
    let scroll_price = scroll_price(enchanting.scroll, last_scroll_price, hunting.prices());

    let mut link = Link::new("l2/enchant");
    // The default server is a late one, whose luck would flatter an Interlude item.
    let switches = enchants_as_default(&hunting.server);
    let version = if switches { Version::Interlude } else { hunting.server.version };
    if switches {
        link.set(VERSION.name, &VERSION.spell(&version));
        link.set(LUC.name, &LUC.spell(&None));
    }
    link.set(ITEM.name, hunting.server.enchant_rates.nearest_item(version, enchanting.ladder));
    link.set(SCROLL.name, &SCROLL.spell(&Scrolls::Cheapest));
    link.set(NEW_ITEM.name, &NEW_ITEM.spell(&price));
    link.set(NORMAL.name, &NORMAL.spell(&scroll_price));
    say!("Then enchant it, at {0} a piece and {1} a scroll", Say::Money(price), Say::Money(scroll_price))
        .linked(&link.to_string())
        .aside(say!("sets the server to Interlude").only_if(switches))
}

/// Whether the player has set nothing that a change of version would put out of use.
fn enchants_as_default(server: &Server) -> bool {
    let (version, rates) = (server.version, &server.enchant_rates);
    let has_scroll_rates = rates.scrolls_count(version) && rates.scrolls.iter().any(|scroll| !scroll.is_empty());
    let has_typed_rates = has_scroll_rates || rates.changes_to(version).next().is_some();
    version == Version::default() && server.luck.is_none() && !has_typed_rates
}

/// A price that the player typed on Enchanting stays, unless this very scroll has one under “My prices”.
fn scroll_price(scroll: ItemId, last: f64, prices: Prices) -> f64 {
    let all_scrolls =
        Grade::ALL.into_iter().flat_map(|grade| [enchant_scroll(grade, true), enchant_scroll(grade, false)]);
    let is_from_a_link = all_scrolls.flatten().any(|other| prices.of(other) == Some(last));
    let is_typed = last > 0.0 && NORMAL.spell(&last) != NORMAL.default && !is_from_a_link;
    if is_typed && listed(prices.typed, scroll).is_none() {
        return last;
    }
    prices.of(scroll).unwrap_or(last)
}
