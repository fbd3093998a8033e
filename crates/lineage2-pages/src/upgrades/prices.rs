//! The parameters of what an upgrade's item and scrolls cost.

use super::parameters::GOAL;
use super::value::Upgrade;
use engine::input::number::Range;
use engine::input::{Group, Input, Optional};
use engine::{Say, Text, fields, home, say, text};
use lineage2::upgrades::scroll::Scroll;

pub const fn price(name: &'static str, label: Text, default: &'static str) -> Input<f64> {
    Input::number(name, label, Range { shorthand: true, ..Range::decimal(0.0, 1e15) }, default)
}

const fn optional_price(name: &'static str, label: Text) -> Optional<f64> {
    price(name, label, "").or(|_, _| say!("not sold"))
}

pub static NEW_ITEM: Input<f64> = price("price_item", text!("A new item"), "1000")
    .hint(text!("Shorthand works: 300k, 1.5kk."))
    .at(home!(Upgrade.prices.new_item));
static READY_ITEM: Optional<f64> =
    optional_price("price_ready", text!("The ready item, to compare")).at(home!(Upgrade.prices.ready_item));
pub static NORMAL: Input<f64> = price("price_normal", text!("Normal scroll"), "10").at(home!(Upgrade.prices.normal));
static BLESSED: Optional<f64> =
    optional_price("price_blessed", text!("Blessed scroll")).at(home!(Upgrade.prices.blessed));
static ANCIENT: Optional<f64> =
    optional_price("price_ancient", text!("Ancient scroll")).at(home!(Upgrade.prices.ancient));
static GIANT: Optional<f64> = optional_price("price_giant", text!("Giant’s scroll")).at(home!(Upgrade.prices.giant));
static DROP_ONE: Optional<f64> =
    optional_price("price_drop_one", text!("Drop-one scroll")).at(home!(Upgrade.prices.drop_one));
pub static STONE: Optional<f64> = optional_price("price_stone", text!("Lucky stone")).at(home!(Upgrade.prices.stone));

pub const OF_ITEM: Group = Group::of(GOAL.part, text!("The item’s price"), fields![NEW_ITEM, READY_ITEM]).on_the_page();
pub const OF_SCROLLS: Group =
    Group::of("l2-prices", text!("Prices"), fields![NORMAL, BLESSED, ANCIENT, GIANT, DROP_ONE, STONE]).on_the_page();

/// A scroll as a thing to own or buy.
pub fn scroll_item(scroll: Scroll) -> Say {
    Say::Text(match scroll {
        Scroll::Normal => NORMAL.label,
        Scroll::Blessed => BLESSED.label,
        Scroll::Ancient => ANCIENT.label,
        Scroll::Giant => GIANT.label,
        Scroll::DropOne => DROP_ONE.label,
    })
}
