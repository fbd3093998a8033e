//! What an item would do for a character.

use crate::combat::gauges;
use crate::party::{Hero, gear};
use engine::report::{Block, Table};
use engine::{Report, Say, formula, row, say, text};
use mm1::character::items::Item;
use mm1::rules::Rules;
use odds::Pace;

/// Puts the comparison first in the report.
pub async fn compare(hero: &Hero, item: &'static Item, rules: Rules, pace: &Pace, report: &mut Report) {
    let mut wearing = hero.clone();
    wearing.wear(item.slot, Some(item));
    let now = gauges::against_peers(&hero.character(), rules, pace).await.gauges;
    let then = gauges::against_peers(&wearing.character(), rules, pace).await.gauges;

    let mut table =
        Table::new("tried", &say!("What if: {0}", item.name), row![text!("Figure"), text!("Now"), item.name]);
    let mut changes = Vec::new();
    let rounded = |value: &Say| if let Say::Number(number) = value { Say::Rounded(*number) } else { value.clone() };
    for (now, then) in now.iter().zip(&then) {
        let change = then.change_from(now).map(|(words, _)| words);
        table.push(row![now.label, rounded(&now.value), rounded(&then.value).marked_if(change.is_some())]);
        changes.extend(change);
    }
    let effect = if changes.is_empty() { say!("no change") } else { Say::list(", ", changes) };
    report
        .summary
        .insert(0, formula!("{0}: {1}.", Say::Name(item.name, "").marked_if(true).aside(gear::detail(item)), effect));
    report.warn(
        say!("This class may not use {0}. Its numbers are counted anyway.", item.name)
            .only_if(!item.suits(hero.class, rules)),
    );
    report.blocks.insert(0, Block::Table(table));
}
