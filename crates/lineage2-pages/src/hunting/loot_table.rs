//! A monster's drops or spoil, at the server's rates and with no penalty for the level.

use crate::items::drop_page;
use crate::world::{item_link, item_name, yielded};
use engine::report::Table;
use engine::text::ToSay;
use engine::{Say, formula, row, say, text};
use lineage2::catalogue::Monster;
use lineage2::items::drops::{Pieces, RateRule};
use lineage2::items::loot_rates::{LootRate, LootRates};
use lineage2::items::world::{Loot, World};

pub fn of(monster: &Monster, is_spoil: bool, rates: &LootRates, world: &World) -> Table {
    let (id, title) = if is_spoil { ("spoil", text!("Spoil")) } else { ("drops", text!("Drops")) };
    let header = row![text!("Item"), text!("Chance"), text!("Count"), text!("A kill gives")];
    let usual = rates.usual(monster, is_spoil);
    let mut table = Table { note: note(monster, is_spoil, rates), ..Table::new(id, &title, header) };
    let rolls = world.loot_of(monster.id).iter().filter(|loot| loot.is_spoil == is_spoil).collect();
    let rolls = odds::sorted_by(rolls, |one, other| other.percent.total_cmp(&one.percent));
    let has_counts = rolls.iter().any(|loot| loot.most * rates.of(loot, monster).amount != 1.0);
    for (index, loot) in rolls.iter().enumerate() {
        let Some(item) = world.item(loot.item) else { continue };
        let rate = rates.of(loot, monster);
        let [least, most] = [loot.least, loot.most].map(|count| count * rate.amount);
        let count = if least == most { least.to_say() } else { formula!("{0}–{1}", least, most) };
        // An item may have two rolls, and its first row has the sum.
        let is_first = rolls[..index].iter().all(|earlier| earlier.item != loot.item);
        let sum =
            rolls.iter().filter(|roll| roll.item == loot.item).map(|roll| rates.yielded(roll, monster, None)).sum();
        let name = format!("{}@{}", if is_spoil { "spoil" } else { "drop" }, item.id);
        table.push(row![
            item_name(item).linked(&item_link(item.id, 1.0)).aside(in_words(rate).only_if(rate != usual)),
            chance(loot, monster, rates),
            count.only_if(has_counts),
            Say::result(&name, &yielded(sum)).only_if(is_first)
        ]);
    }
    table.without_empty_columns()
}

/// It leads to the calculator of drops.
fn chance(loot: &Loot, monster: &Monster, rates: &LootRates) -> Say {
    let (each, rate) = (rates.one_kill(loot, monster), rates.of(loot, monster));
    let overflows = rates.rule == RateRule::Overflow && each.mean() > 1.0;
    let shown = if overflows { Say::Percent(100.0 * each.mean()) } else { Say::Chance(each.any()) };
    let [least, most] = [loot.least, loot.most].map(|count| ((count * rate.amount).round() as usize).max(1));
    let own_rate = Some(rate.chance).filter(|&rate| rate != rates.drop.chance);
    match drop_page::link(loot.percent, Pieces { least, most }, own_rate) {
        Some(link) => shown.linked(&link),
        None => shown,
    }
}

fn in_words(LootRate { chance, amount }: LootRate) -> Say {
    let amount = say!("amount ×{0}", Say::Precise(amount)).only_if(amount != 1.0);
    Say::list(", ", row![say!("rate ×{0}", Say::Precise(chance)), amount])
}

fn note(monster: &Monster, is_spoil: bool, rates: &LootRates) -> Say {
    let usual = rates.usual(monster, is_spoil);
    let rate = in_words(usual);
    let whose = if monster.details.raid && !is_spoil {
        say!("For a character near level {0}, with the raid bosses’ {1}.", monster.level, rate)
    } else {
        say!("For a character near level {0}, at {1}.", monster.level, rate)
    };
    let rule = match rates.rule {
        RateRule::Overflow => say!("Each whole 100% is a sure drop."),
        RateRule::Capped => say!("A chance stops at 100%."),
        RateRule::Rolls => say!("The rate is the number of rolls, and the chance is of one drop or more."),
    };
    Say::list(" ", row![whose, rule.only_if(usual.chance > 1.0)])
}
