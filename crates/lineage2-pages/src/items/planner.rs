//! The plan for an order, and the plain ways beside it.

use super::order::Order;
use crate::hunting::question::Hunting;
use engine::Last;
use lineage2::character::build::Build;
use lineage2::hunting::spots::Spot;
use lineage2::hunting::{Aim, Conditions, Hunter};
use lineage2::items::crafting::ByItem;
use lineage2::items::plan::{Economy, List, Method, Plan, Request, Unsolved};
use lineage2::items::world::ADENA;
use odds::Pace;
use std::rc::Rc;

thread_local! {
    /// They outlast a change of the order, the stock, or a material's price.
    static SPOTS: Last<(Build, Conditions), Rc<[Spot]>> = Last::default();
}

fn hunt_of(hunting: &Hunting) -> (Build, Conditions) {
    (hunting.build.clone(), hunting.conditions.for_fights_of(&hunting.build))
}

pub fn known_spots(hunting: &Hunting) -> Option<Rc<[Spot]>> {
    SPOTS.with(|last| last.get(&hunt_of(hunting)))
}

pub async fn spots(hunting: &Hunting, pace: &Pace) -> Rc<[Spot]> {
    let (build, conditions) = hunt_of(hunting);
    let spots: Rc<[Spot]> = Hunter::new(build, conditions, Aim::Income).spots(pace).await.into();
    SPOTS.with(|last| last.set(hunt_of(hunting), Rc::clone(&spots)));
    spots
}

pub fn request<'a>(order: &'a Order, wanted: &'a ByItem, owned: &'a ByItem, hunting: &'a Hunting) -> Request<'a> {
    Request {
        wanted,
        owned,
        prices: hunting.prices(),
        has_market: order.has_market,
        recipe: order.recipe,
        with_spoiler: false,
    }
}

/// A plan, with what its places refer to.
#[derive(Clone)]
pub struct Solved {
    pub economy: Rc<Economy>,
    pub plan: Plan,
    pub list: List,
}

impl Solved {
    /// The adena that its hours would earn, for each piece that is still lacking. Nothing for several items.
    pub fn worth_a_piece(&self, order: &Order) -> Option<f64> {
        let lacking = order.count as f64 - self.economy.owns(order.item.id);
        let is_priced = self.is_complete() && self.plan.hours > 0.0 && order.also.is_empty() && lacking > 0.0;
        self.economy.income().filter(|_| is_priced).map(|income| self.plan.hours * income / lacking)
    }

    async fn new(mut economy: Economy, pace: &Pace) -> Result<Self, Unsolved> {
        // The solver cannot pause, so each programme has a step of its own.
        pace.pause().await;
        let mut plan = economy.plan()?;
        economy.count_scrap_as_crystals(&mut plan);
        Ok(Self { list: economy.list(&plan), plan, economy: Rc::new(economy) })
    }

    /// Whether it needs nothing that the build cannot get, adena included.
    pub fn is_complete(&self) -> bool {
        self.plan.to_find == 0.0 && self.lacking_adena() == 0.0
    }

    /// For a build that earns nothing.
    pub fn lacking_adena(&self) -> f64 {
        if self.economy.richest().is_some() {
            return 0.0;
        }
        let hunts = self.plan.hunts.iter().map(|&(place, hours)| hours * self.economy.hunts[place].adena);
        (self.list.adena - hunts.sum::<f64>() - self.economy.owns(ADENA)).max(0.0)
    }

    pub fn beats(&self, other: &Self) -> bool {
        if self.is_complete() == other.is_complete() { self.plan.beats(&other.plan) } else { self.is_complete() }
    }
}

pub struct Plans {
    pub best: Solved,
    /// Those that exist, where one kind of item is wanted.
    pub ways: Vec<(Method, Solved)>,
}

impl Plans {
    pub async fn new(request: Request<'_>, spots: &[Spot], pace: &Pace) -> Result<Self, Unsolved> {
        let (economy, mut ways) = (request.economy(spots), Vec::new());
        let mut is_one_piece = false;
        if let [(item, count)] = *request.wanted {
            is_one_piece = count - economy.owns(item) <= 1.0;
            for method in Method::ALL {
                let Some(narrowed) = economy.only_by(method, item) else { continue };
                match Solved::new(narrowed, pace).await {
                    Ok(way) => ways.push((method, way)),
                    Err(Unsolved::NoWay) => {}
                    Err(failure) => return Err(failure),
                }
            }
        }
        // One piece cannot be half crafted and half dropped.
        let mixed = if is_one_piece && !ways.is_empty() { None } else { Some(Solved::new(economy, pace).await?) };
        let all = ways.iter().map(|(_, way)| way).chain(&mixed);
        let best =
            all.reduce(|best, other| if other.beats(best) { other } else { best }).ok_or(Unsolved::NoWay)?.clone();
        Ok(Self { best, ways })
    }
}
