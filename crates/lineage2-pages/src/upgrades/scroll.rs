//! The scroll to enchant with, or the prices from which the cheapest is chosen.

use super::ladder::{FROM, STONE, TO};
use crate::names::scroll_name;
use crate::server::Server;
use crate::server::market::{self, optional_price, price};
use engine::input::{Control, Controls, Group, Input, Optional, Parameter, Widget};
use engine::{Inputs, fields, options, text};
use lineage2::upgrades::enchant::Scroll;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scrolls {
    Only(Scroll),
    Cheapest,
}

pub static SCROLL: Input<Scrolls> = Input::choice(
    "scroll",
    text!("Scroll"),
    options![
        ("normal", Scrolls::Only(Scroll::Normal), scroll_name(Scroll::Normal)),
        ("blessed", Scrolls::Only(Scroll::Blessed), scroll_name(Scroll::Blessed)),
        ("ancient", Scrolls::Only(Scroll::Ancient), scroll_name(Scroll::Ancient)),
        ("giant", Scrolls::Only(Scroll::Giant), scroll_name(Scroll::Giant)),
        ("drop_one", Scrolls::Only(Scroll::DropOne), scroll_name(Scroll::DropOne)),
        ("cheapest", Scrolls::Cheapest, text!("Cheapest plan")),
    ],
)
.with(&Controls { draw, press: |_, _, _| {}, choices: |_| Vec::new() });

/// A link may still name a scroll that its version lacks.
fn draw(inputs: &Inputs) -> Vec<Control> {
    let mut control = (&SCROLL as &dyn Parameter).control(inputs);
    if let (Widget::Select(options), false) = (&mut control.widget, inputs.thing::<Server>().version.has_late_scrolls())
    {
        options.retain(|(key, _)| matches!(key.as_str(), "normal" | "blessed" | "cheapest") || *key == control.text);
    }
    vec![control]
}

pub static ITEM_PRICE: Input<f64> =
    price("price_item", text!("A new item"), "1000").hint(text!("Shorthand works: 300k, 1.5kk."));
pub static READY: Optional<f64> = optional_price("price_ready", text!("The ready item, to compare"));

fn is_cheapest(_: &Group, inputs: &Inputs) -> bool {
    inputs.get(&SCROLL) == Scrolls::Cheapest
}

const SHARED: &str = "l2-goal";
pub const GOAL: Group = Group::new(text!("Goal"), fields![FROM, TO, SCROLL, STONE]).shared(SHARED);
pub const ITEM_PRICES: Group =
    Group::new(text!("The item’s price"), fields![ITEM_PRICE, READY]).shared(SHARED).when(is_cheapest);
/// The server's, shown on the page because the plan turns on them.
pub const PRICES: Group = market::PRICES.on_the_page().when(is_cheapest);
