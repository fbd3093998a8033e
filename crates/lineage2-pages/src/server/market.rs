//! The parameters of a server's multipliers of drops and rewards.

use super::value::Server;
use engine::input::number::Range;
use engine::input::{Group, Input};
use engine::{Text, fields, home, text};

const fn rate(name: &'static str, label: Text) -> Input<f64> {
    Input::number(name, label, Range::multiplier(0.0, 1e6), "1")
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
