//! The plain ways to an item, beside its plan.

use super::lines::{named, opening};
use super::order::Order;
use super::planner::{Plans, Solved};
use super::{places, sources, steps};
use crate::hunting::question::Hunting;
use engine::report::Table;
use engine::{Say, Text, row, say, text};
use lineage2::hunting::spots::Spot;
use lineage2::items::plan::{Means, Method};

/// With the ending of its result's name.
pub fn name(method: Method) -> (Text, &'static str) {
    match method {
        Method::Farm => (text!("Farm it"), "farm"),
        Method::Craft => (text!("Craft it"), "craft"),
        Method::Exchange => (text!("Exchange for it"), "exchange"),
        Method::Crystallise => (text!("Crystallise gear"), "crystallise"),
        Method::Buy => (text!("Buy it"), "buy"),
    }
}

/// What the build cannot get for a plan.
pub fn lacking(solved: &Solved, hunting: &Hunting) -> Say {
    let trades = solved.list.trades.iter().map(|&(place, attempts)| (&solved.economy.trades[place], attempts));
    let finds = trades.filter(|(trade, _)| trade.is_finding());
    let adena = say!("{0} adena", Say::Money(solved.lacking_adena())).only_if(solved.lacking_adena() > 0.0);
    Say::list(", ", finds.map(|(trade, count)| named(trade.product, count, hunting.world)).chain([adena]).collect())
}

fn how(solved: &Solved, spots: &[Spot], order: &Order, hunting: &Hunting) -> Say {
    let Solved { economy, plan, list } = solved;
    let trades = list.trades.iter().map(|&(place, _)| &economy.trades[place]);
    match trades.rev().find(|trade| trade.product == order.item.id).map(|trade| trade.means) {
        _ if !solved.is_complete() => say!("still to find: {0}", lacking(solved, hunting)),
        Some(Means::Recipe(recipe)) => say!("the {0} recipe", Say::Percent(recipe.percent)),
        Some(Means::Exchange(exchange)) => places::trader(exchange),
        Some(Means::Shop(shop)) => places::towns(shop, 1),
        Some(Means::OwnPrice) => opening(order.item.id, say!("at your price")),
        Some(Means::ReferencePrice) => say!("at the reference price"),
        Some(Means::Crystallising | Means::Finding) => Say::Nothing,
        None => economy.main_hunt(plan, order.item.id).map_or(Say::Nothing, |main| {
            steps::site_name(spots[economy.hunts[plan.hunts[main].0].spot].site, hunting.world)
        }),
    }
}

pub fn table(plans: &Plans, spots: &[Spot], order: &Order, hunting: &Hunting) -> Table {
    let mut table = Table::new("ways", &text!("Plain ways"), row![text!("Way"), text!("Hours"), text!("How")]);
    let has = |method| plans.ways.iter().any(|(own, _)| *own == method);
    // A trader's odd offer for quest tokens is no news beside a way that works.
    let is_news = |(method, way): &&(Method, Solved)| {
        *method != Method::Exchange || way.is_complete() || !plans.best.is_complete()
    };
    for (method, way) in plans.ways.iter().filter(is_news) {
        let (label, key) = name(*method);
        let hours = Say::result(&format!("hours@{key}"), &Say::Rounded(way.plan.hours)).only_if(way.is_complete());
        table.push(row![label, hours, how(way, spots, order, hunting)]);
    }
    if !has(Method::Farm) && hunting.world.loot_with(order.item.id).next().is_some() {
        table.push(row![name(Method::Farm).0, Say::Nothing, sources::why_not(order.item.id, hunting)]);
    }
    if !has(Method::Buy) {
        let worth = plans.best.worth_a_piece(order);
        let worth = worth.map_or(Say::Nothing, |worth| say!("quicker below {0} a piece", Say::Money(worth)));
        let how = row![say!("no shop sells it"), worth, opening(order.item.id, say!("enter the market’s price"))];
        table.push(row![name(Method::Buy).0, Say::Nothing, Say::list("; ", how)]);
    }
    table.without_empty_columns()
}
