//! The parameters of a server's multipliers and prices.

use super::value::{OTHER_SCROLLS, Server};
use engine::input::number::Range;
use engine::input::{Field, Group, Input, Optional};
use engine::{Inputs, Text, fields, home, say, text};
use lineage2::upgrades::enchant::Scroll;
use lineage2::upgrades::plan::Market;

const fn rate(name: &'static str, label: Text) -> Input<f64> {
    Input::decimal(name, label, 0.0, 1e6, "1")
}

pub static DROP_RATE: Input<f64> = rate("multiplier", text!("Drop rate, ×")).at(home!(Server.drop_rate));
/// The same, as the pages about Interlude's items name it.
static ITEM_DROP_RATE: Input<f64> = rate("drop_rate", DROP_RATE.field.label).at(home!(Server.drop_rate));
static SPOIL_RATE: Input<f64> = rate("spoil_rate", text!("Spoil rate, ×")).at(home!(Server.spoil_rate));
static EXP_RATE: Input<f64> = rate("exp_rate", text!("Experience, ×")).at(home!(Server.reward_rates.exp));
static SP_RATE: Input<f64> = rate("sp_rate", Text("SP, ×")).at(home!(Server.reward_rates.sp));
static ADENA_RATE: Input<f64> = rate("adena_rate", text!("Adena, ×")).at(home!(Server.reward_rates.adena));
static STONE_RATE: Input<f64> =
    rate("seal_stone_rate", text!("Seal stones, ×")).at(home!(Server.reward_rates.ancient_adena));

pub const REWARDS: Group =
    Group::of("l2-rewards", text!("My server’s rates"), fields![EXP_RATE, ADENA_RATE, SP_RATE, STONE_RATE, SPOIL_RATE]);
pub const DROPS: Group = Group::of("l2-drops", REWARDS.title, fields![DROP_RATE]);
pub const ITEM_DROPS: Group = Group { fields: fields![ITEM_DROP_RATE], ..DROPS };

pub const fn price(name: &'static str, label: Text, default: &'static str) -> Input<f64> {
    Input::number(name, label, Range { shorthand: true, ..Range::decimal(0.0, 1e15) }, default)
}

pub const fn optional_price(name: &'static str, label: Text) -> Optional<f64> {
    price(name, label, "").or(|_, _| say!("not sold"))
}

pub static NORMAL: Input<f64> = price("price_normal", text!("Normal scroll"), "10").at(home!(Server.prices.normal));
static BLESSED: Optional<f64> =
    optional_price("price_blessed", text!("Blessed scroll")).at(home!(Server.prices.others[0]));
static ANCIENT: Optional<f64> =
    optional_price("price_ancient", text!("Ancient scroll")).at(home!(Server.prices.others[1]));
static GIANT: Optional<f64> = optional_price("price_giant", text!("Giant’s scroll")).at(home!(Server.prices.others[2]));
static DROP_ONE: Optional<f64> =
    optional_price("price_drop_one", text!("Drop-one scroll")).at(home!(Server.prices.others[3]));
pub static STONE: Optional<f64> = optional_price("price_stone", text!("Lucky stone")).at(home!(Server.prices.stone));

pub const PRICES: Group =
    Group::of("l2-prices", text!("Prices"), fields![NORMAL, BLESSED, ANCIENT, GIANT, DROP_ONE, STONE]);

pub fn price_of(scroll: Scroll) -> &'static Field {
    match scroll {
        Scroll::Normal => &NORMAL,
        Scroll::Blessed => &BLESSED,
        Scroll::Ancient => &ANCIENT,
        Scroll::Giant => &GIANT,
        Scroll::DropOne => &DROP_ONE,
    }
}

/// `item` is the price of what is enchanted.
pub fn read(inputs: &Inputs, item: f64) -> Market {
    let prices = &inputs.thing::<Server>().prices;
    let others = OTHER_SCROLLS.into_iter().zip(prices.others).filter_map(|(scroll, price)| Some((scroll, price?)));
    Market { item, scrolls: [(Scroll::Normal, prices.normal)].into_iter().chain(others).collect(), stone: prices.stone }
}
