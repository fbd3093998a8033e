//! What a plan rests on, and what would shorten it most.

use super::lines::{named, opening};
use super::order::{MARKET, ROUTE};
use super::planner::{Plans, Solved};
use super::{steps, ways};
use crate::character::build::{self, SPOIL};
use crate::hunting::question::Hunting;
use engine::{Link, Say, row, say};
use lineage2::catalogue::ItemId;
use lineage2::hunting::spots::Spot;
use lineage2::items::crafting::listed;
use lineage2::items::plan::{Means, Request};
use odds::Pace;

/// A smaller share of the hours is not worth a sentence.
const NOTABLE: f64 = 0.05;

pub fn rests_on(solved: &Solved, hunting: &Hunting) -> Say {
    let uses = |is_so: fn(Means) -> bool| {
        solved.list.trades.iter().any(|(place, _)| is_so(solved.economy.trades[*place].means))
    };
    let grounds = row![
        solved.economy.income().map_or(Say::Nothing, |income| say!("up to {0} adena an hour", Say::Money(income))),
        say!("a dwarf to craft for you, at no fee").only_if(uses(|means| matches!(means, Means::Recipe(_)))),
        say!("your prices").only_if(uses(|means| matches!(means, Means::OwnPrice))),
        say!("a market that sells at the reference prices")
            .only_if(uses(|means| matches!(means, Means::ReferencePrice)))
    ];
    let counted = Say::list("; ", [vec![build::introduce(&hunting.build)], grounds].concat());
    say!("It rests on: {0}.", counted)
}

/// The plan for another request, if that is notably better.
async fn quicker(request: Request<'_>, now: &Solved, spots: &[Spot], pace: &Pace) -> Option<Solved> {
    let other = Plans::new(request, spots, pace).await.ok()?.best;
    let is_quicker = other.plan.hours < now.plan.hours * (1.0 - NOTABLE);
    let finds_less = other.plan.to_find < now.plan.to_find * (1.0 - NOTABLE);
    (other.beats(now) && other.lacking_adena() == 0.0 && (is_quicker || finds_less)).then_some(other)
}

/// For the material whose hunting holds the plan up most, unless that step is `done`.
async fn price_to_ask(request: Request<'_>, now: &Solved, done: &[String], spots: &[Spot], pace: &Pace) -> Option<Say> {
    let Solved { economy, plan, list } = now;
    let is_lacking = |item: ItemId| {
        let hunt = economy.main_hunt(plan, item).map(|main| &economy.hunts[plan.hunts[main].0]);
        !hunt.is_some_and(|hunt| done.contains(&steps::hunt_key(spots[hunt.spot].site)))
    };
    let materials =
        list.gathered.iter().copied().filter(|&(item, _)| listed(request.wanted, item).is_none() && is_lacking(item));
    let hours_of = |&(item, pieces): &_| listed(&plan.worths, item).unwrap_or(0.0) * pieces;
    let (item, pieces) = materials.max_by(|one, other| hours_of(one).total_cmp(&hours_of(other)))?;
    let owned = [request.owned, &[(item, economy.owns(item) + pieces)]].concat();
    let saved = plan.hours - quicker(Request { owned: &owned, ..request }, now, spots, pace).await?.plan.hours;
    // Paying this for all of them takes no longer than they save.
    let most = saved * economy.income()? / pieces;
    let advice = say!(
        "Ask the market for {0}: it takes {1} h of the plan, and is worth up to {2} a piece.",
        named(item, pieces, request.prices.world),
        Say::Rounded(saved),
        Say::Money(most)
    );
    Some(Say::list(" ", row![advice, opening(item, say!("Enter its price"))]))
}

pub async fn all(
    request: Request<'_>,
    now: &Solved,
    done: &[String],
    spots: &[Spot],
    hunting: &Hunting,
    pace: &Pace,
) -> Vec<Say> {
    let outcome = |change: Say, other: &Solved| {
        let left = say!("still to find: {0}", ways::lacking(other, hunting)).only_if(!other.is_complete());
        say!("{0}, about {1}.", change, say!("{0} h", Say::Rounded(other.plan.hours)).aside(left))
    };
    let setting = |words: Say, name: &str| words.linked(&Link::new(ROUTE).with(name, "1").to_string());
    let mut advice: Vec<Say> = Vec::new();
    if now.is_complete() {
        advice.extend(price_to_ask(request, now, done, spots, pace).await);
    }
    if spots.iter().any(|spot| !spot.unswept.is_empty())
        && let Some(other) = quicker(Request { with_spoiler: true, ..request }, now, spots, pace).await
    {
        advice.push(outcome(setting(say!("With a spoiler"), SPOIL.name), &other));
    }
    if !request.has_market
        && let Some(other) = quicker(Request { has_market: true, ..request }, now, spots, pace).await
    {
        let market = setting(say!("If the market sold at the game’s reference prices"), MARKET.name);
        advice.push(outcome(market, &other));
    }
    advice
}
