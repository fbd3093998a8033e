//! The parameters of what an upgrade's item and scrolls cost.

use super::parameters::{GOAL, has_late_scrolls};
use super::value::{Prices, Upgrade};
use engine::input::number::Range;
use engine::input::{Group, Input, Optional};
use engine::{Inputs, Say, Text, fields, formula, home, row, say, text};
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
static READY_ITEM: Optional<f64> = optional_price("price_ready", text!("The ready item, to compare"))
    .at(home!(Upgrade.prices.ready_item))
    .hint(text!("Only the cheapest plan of an enchant uses it."));
pub static NORMAL: Input<f64> = price("price_normal", text!("Normal scroll"), "10").at(home!(Upgrade.prices.normal));
static BLESSED: Optional<f64> =
    optional_price("price_blessed", text!("Blessed scroll")).at(home!(Upgrade.prices.blessed));
static ANCIENT: Optional<f64> = optional_price("price_ancient", text!("Ancient scroll"))
    .at(home!(Upgrade.prices.ancient))
    .when(|inputs| is_offered(&ANCIENT, inputs));
static GIANT: Optional<f64> = optional_price("price_giant", text!("Giant’s scroll"))
    .at(home!(Upgrade.prices.giant))
    .when(|inputs| is_offered(&GIANT, inputs));
static DROP_ONE: Optional<f64> = optional_price("price_drop_one", text!("Drop-one scroll"))
    .at(home!(Upgrade.prices.drop_one))
    .when(|inputs| is_offered(&DROP_ONE, inputs));
pub static STONE: Optional<f64> = optional_price("price_stone", text!("Lucky stone"))
    .at(home!(Upgrade.prices.stone))
    .when(|inputs| is_offered(&STONE, inputs));

fn is_offered(late_price: &Optional<f64>, inputs: &Inputs) -> bool {
    has_late_scrolls(inputs) || inputs.get(late_price).is_some()
}

pub const OF_ITEM: Group = Group::of(GOAL.part, text!("The item’s price"), fields![NEW_ITEM, READY_ITEM]).on_the_page();
pub const OF_SCROLLS: Group =
    Group::of("l2-prices", text!("Prices"), fields![NORMAL, BLESSED, ANCIENT, GIANT, DROP_ONE, STONE]).on_the_page();

/// Names the prices that count and are still their defaults. Those are no market's, so they give no verdict.
pub fn placeholders(prices: &Prices, counts_normal: bool, counts_item: bool) -> Say {
    let named = |input: &Input<f64>, price: f64| {
        formula!("{0}: {1}", input.label, Say::Money(price)).only_if(input.spell(&price) == input.default)
    };
    let normal = named(&NORMAL, prices.normal).only_if(counts_normal);
    let item = named(&NEW_ITEM, prices.new_item).only_if(counts_item);
    let both = Say::list("; ", row![normal, item]);
    say!("The sums rest on example prices ({0}). A verdict needs real ones.", both).only_if(!both.is_nothing())
}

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
