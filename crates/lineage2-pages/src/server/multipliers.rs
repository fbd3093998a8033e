//! The parameters of a server's multipliers of rewards and loot.

use super::value::Server;
use engine::input::number::{Range, quoted};
use engine::input::{Group, Input, Spelling, entries, joined};
use engine::{Say, Text, fields, home, options, say, text};
use lineage2::items::drops::RateRule;
use lineage2::items::loot_rates::ItemRate;
use lineage2::server::files::{MOST_ITEM_RATES, MOST_MULTIPLIER};

pub const TIMES: Range = Range::multiplier(0.0, MOST_MULTIPLIER);

const fn rate(name: &'static str, label: Text) -> Input<f64> {
    Input::number(name, label, TIMES, "1")
}

pub static EXP_RATE: Input<f64> = rate("exp_rate", text!("Experience, ×")).at(home!(Server.reward_rates.exp));
pub static SP_RATE: Input<f64> = rate("sp_rate", Text("SP, ×")).at(home!(Server.reward_rates.sp));
pub static ADENA_RATE: Input<f64> = rate("adena_rate", text!("Adena, ×")).at(home!(Server.reward_rates.adena));
pub static STONE_RATE: Input<f64> =
    rate("seal_stone_rate", text!("Seal stones, ×")).at(home!(Server.reward_rates.ancient_adena));

pub static DROP_RATE: Input<f64> = rate("drop_rate", text!("Drop rate, ×")).at(home!(Server.loot_rates.drop.chance));
/// The same, as the links of `l2/drop` and `l2/tables` name it.
pub const fn multiplier() -> Input<f64> {
    rate("multiplier", text!("Drop rate, ×")).at(home!(Server.loot_rates.drop.chance))
}
pub static MULTIPLIER: Input<f64> = multiplier();
pub static SPOIL_RATE: Input<f64> =
    rate("spoil_rate", text!("Spoil rate, ×")).at(home!(Server.loot_rates.spoil.chance));
pub static RAID_RATE: Input<f64> =
    rate("raid_rate", text!("Raid drop rate, ×")).at(home!(Server.loot_rates.raid.chance));
pub static DROP_AMOUNT: Input<f64> =
    rate("drop_amount", text!("Drop amount, ×")).at(home!(Server.loot_rates.drop.amount));
pub static SPOIL_AMOUNT: Input<f64> =
    rate("spoil_amount", text!("Spoil amount, ×")).at(home!(Server.loot_rates.spoil.amount));
pub static RAID_AMOUNT: Input<f64> =
    rate("raid_amount", text!("Raid drop amount, ×")).at(home!(Server.loot_rates.raid.amount));

pub static RULE: Input<RateRule> = Input::choice(
    "rate_rule",
    text!("How a rate applies"),
    options![
        ("overflow", RateRule::Overflow, text!("Past 100%, more drops (Lucera)")),
        ("capped", RateRule::Capped, text!("Stops at 100% (L2J, Mobius)")),
        ("rolls", RateRule::Rolls, text!("×5 is five rolls (aCis)")),
    ],
)
.at(home!(Server.loot_rates.rule));

pub static ITEM_RATES: Input<Vec<ItemRate>> = {
    let spelling = Spelling::<Vec<ItemRate>> {
        read: |text, _| read_item_rates(text),
        write: |rates| joined(rates.iter().map(spell_item_rate)),
        describe: |rates, _| say!("{0} {0|item|items}", rates.len()).only_if(!rates.is_empty()),
    };
    Input::spelled("item_rates", text!("Items with rates of their own"), spelling, "")
        .hint(text!("Item id, rate and amount, as 1864:2:5, with commas between items."))
        .written("up to 2,000 of `id:rate:amount`; an empty rate or amount is that of the monster's other drops")
        .at(home!(Server.loot_rates.items))
};

/// Ids are not checked, as a server's files name items of other chronicles too.
fn read_item_rates(text: &str) -> Result<Vec<ItemRate>, Say> {
    let times = |text: &str| if text.trim().is_empty() { Ok(None) } else { TIMES.read(text).map(Some) };
    let item_rate = |entry: &str| {
        let unreadable = || say!("“{0}” is not an item’s id, rate and amount, such as 1864:2:5.", quoted(entry));
        let [id, chance, amount] = entry.split(':').collect::<Vec<_>>()[..] else { return Err(unreadable()) };
        Ok(ItemRate {
            item: id.trim().parse().map_err(|_| unreadable())?,
            chance: times(chance)?,
            amount: times(amount)?,
        })
    };
    match entries(text) {
        list if list.len() > MOST_ITEM_RATES => Err(say!("list at most {0}.", MOST_ITEM_RATES)),
        list => list.into_iter().map(item_rate).collect(),
    }
}

pub fn spell_item_rate(rate: &ItemRate) -> String {
    let [chance, amount] =
        [rate.chance, rate.amount].map(|times| times.map_or(String::new(), |times| times.to_string()));
    format!("{}:{chance}:{amount}", rate.item)
}

pub const REWARDS: Group =
    Group::of("l2-rewards", text!("My server’s rates"), fields![EXP_RATE, ADENA_RATE, SP_RATE, STONE_RATE, SPOIL_RATE]);
pub const DROPS: Group = Group::of("l2-drops", REWARDS.title, fields![DROP_RATE, RULE]);
/// All that only a known monster or item has a use for.
pub const LOOT: Group =
    Group::of("l2-loot", REWARDS.title, fields![RAID_RATE, DROP_AMOUNT, SPOIL_AMOUNT, RAID_AMOUNT, ITEM_RATES]);
