//! The scroll to enchant with, or the prices from which the cheapest is chosen.

use engine::input::number::Range;
use engine::input::{Field, Group, Input, Optional};
use engine::{Inputs, Text, fields, options, say, text};
use lineage2::enchant::Scroll;
use lineage2::plan::Market;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scrolls {
    Only(Scroll),
    Cheapest,
}

pub static SCROLL: Input<Scrolls> = Input::choice(
    "scroll",
    text!("Scroll"),
    options![
        ("normal", Scrolls::Only(Scroll::Normal), text!("Normal")),
        ("blessed", Scrolls::Only(Scroll::Blessed), text!("Blessed")),
        ("ancient", Scrolls::Only(Scroll::Ancient), text!("Ancient")),
        ("giant", Scrolls::Only(Scroll::Giant), text!("Giant’s")),
        ("drop_one", Scrolls::Only(Scroll::DropOne), text!("Drops one level")),
        ("cheapest", Scrolls::Cheapest, text!("Cheapest plan")),
    ],
);

const fn price(name: &'static str, label: Text, default: &'static str) -> Input<f64> {
    Input::number(name, label, Range { shorthand: true, ..Range::decimal(0.0, 1e15) }, default)
}

const fn optional_price(name: &'static str, label: Text) -> Optional<f64> {
    price(name, label, "").or(|_, _| say!("not sold"))
}

static ITEM: Input<f64> = price("price_item", text!("A new item"), "1000").hint(text!("Shorthand works: 300k, 1.5kk."));
static NORMAL: Input<f64> = price("price_normal", text!("Normal scroll"), "10");
static BLESSED: Optional<f64> = optional_price("price_blessed", text!("Blessed scroll"));
static ANCIENT: Optional<f64> = optional_price("price_ancient", text!("Ancient scroll"));
static GIANT: Optional<f64> = optional_price("price_giant", text!("Giant’s scroll"));
static DROP_ONE: Optional<f64> = optional_price("price_drop_one", text!("Drop-one scroll"));
pub static STONE: Optional<f64> = optional_price("price_stone", text!("Lucky stone"));
pub static READY: Optional<f64> =
    price("price_ready", text!("The ready item, to compare"), "").or(|_, _| say!("not sold"));

pub const GROUP: Group =
    Group::new(text!("Prices"), fields![ITEM, NORMAL, BLESSED, ANCIENT, GIANT, DROP_ONE, STONE, READY])
        .examples()
        .open_on_phones()
        .when(|_, link| SCROLL.peek(link) == Some(Scrolls::Cheapest));

pub fn scroll_name(scroll: Scroll) -> Text {
    SCROLL.label_of(Scrolls::Only(scroll))
}

pub fn price_of(scroll: Scroll) -> &'static Field {
    match scroll {
        Scroll::Normal => &NORMAL,
        Scroll::Blessed => &BLESSED,
        Scroll::Ancient => &ANCIENT,
        Scroll::Giant => &GIANT,
        Scroll::DropOne => &DROP_ONE,
    }
}

pub fn read(inputs: &Inputs) -> Market {
    let price = |scroll| match scroll {
        Scroll::Normal => Some(inputs.get(&NORMAL)),
        Scroll::Blessed => inputs.get(&BLESSED),
        Scroll::Ancient => inputs.get(&ANCIENT),
        Scroll::Giant => inputs.get(&GIANT),
        Scroll::DropOne => inputs.get(&DROP_ONE),
    };
    let scrolls = Scroll::KINDS.into_iter().filter_map(|scroll| Some((scroll, price(scroll)?))).collect();
    Market { item: inputs.get(&ITEM), scrolls, stone: inputs.get(&STONE) }
}
