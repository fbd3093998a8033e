//! A plan in whole crafts and pieces, worked down from what is wanted.

use super::economy::{Economy, Trade};
use super::programme::Plan;
use crate::catalogue::ItemId;
use crate::items::crafting::{ByItem, listed};
use crate::items::world::ADENA;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub struct List {
    /// What the hunts must give.
    pub gathered: ByItem,
    /// The attempts at each of the economy's trades that is used, each after those that give its materials.
    pub trades: Vec<(usize, f64)>,
    /// What those cost.
    pub adena: f64,
}

/// Rounds up, but for the solver's rounding.
fn whole(count: f64) -> f64 {
    (count - 1e-6).ceil().max(0.0)
}

impl Economy {
    /// The plan's trades that give an item, each with the pieces that it gives, the largest first.
    fn makers(&self, plan: &Plan, item: ItemId) -> Vec<(usize, f64)> {
        let own = plan.trades.iter().filter(|(place, _)| self.trades[*place].product == item);
        let pieces = own.map(|&(place, attempts)| (place, attempts * self.trades[place].mean()));
        odds::sorted_by(pieces.collect(), |one, other| other.1.total_cmp(&one.1))
    }

    /// Every item that the plan uses, before its materials.
    pub(super) fn top_down(&self, plan: &Plan) -> Vec<ItemId> {
        let (mut seen, mut order) = (vec![ADENA], Vec::new());
        for (item, _) in self.wanted.iter().rev() {
            self.add_after_materials(*item, plan, &mut seen, &mut order);
        }
        order.reverse();
        order
    }

    fn add_after_materials(&self, item: ItemId, plan: &Plan, seen: &mut Vec<ItemId>, order: &mut Vec<ItemId>) {
        if seen.contains(&item) {
            return;
        }
        seen.push(item);
        for (place, _) in self.makers(plan, item) {
            for (material, _) in &self.trades[place].materials {
                self.add_after_materials(*material, plan, seen, order);
            }
        }
        order.push(item);
    }

    /// With a recipe that may fail at its mean.
    pub fn list(&self, plan: &Plan) -> List {
        self.list_with(plan, &self.top_down(plan), &mut |trade, successes| successes / trade.chance)
    }

    /// `attempts_for` says how many attempts so many successes take.
    pub(super) fn list_with(
        &self,
        plan: &Plan,
        order: &[ItemId],
        attempts_for: &mut dyn FnMut(&Trade, f64) -> f64,
    ) -> List {
        let mut demand: BTreeMap<ItemId, f64> = self.wanted.iter().copied().collect();
        let mut list = List::default();
        for &item in order {
            let lacking = whole(demand.get(&item).unwrap_or(&0.0) - self.owns(item));
            let makers = self.makers(plan, item);
            let kept = listed(&plan.kept, item).unwrap_or(0.0);
            // What failed crafts use up comes from all the plan's sources, in the plan's proportions.
            let planned = kept + makers.iter().map(|(_, pieces)| pieces).sum::<f64>();
            let growth = (lacking / whole(planned).max(1.0)).max(1.0);
            // A small chance of a lucky drop is not counted on, and a large one is waited for.
            let gathered = if makers.is_empty() { lacking } else { (growth * kept).round().min(lacking) };
            if gathered > 0.0 {
                list.gathered.push((item, gathered));
            }
            // The lesser makers give what the plan has them give, and the largest the rest.
            let mut left = lacking - gathered;
            for (rank, &(place, pieces)) in makers.iter().enumerate().rev() {
                let trade = &self.trades[place];
                let needed = whole(left / trade.count);
                let successes = if rank == 0 { needed } else { (growth * pieces / trade.count).round().min(needed) };
                if successes > 0.0 {
                    let attempts = attempts_for(trade, successes);
                    left -= successes * trade.count;
                    for (material, count) in &trade.materials {
                        *demand.entry(*material).or_default() += attempts * count;
                    }
                    list.trades.push((place, attempts));
                }
            }
        }
        list.trades.reverse();
        List { adena: demand.get(&ADENA).copied().unwrap_or(0.0), ..list }
    }

    /// Of the plan's hunts, by its place among them, the one that gives most of an item.
    pub fn main_hunt(&self, plan: &Plan, item: ItemId) -> Option<usize> {
        let pieces = plan.hunts.iter().map(|&(place, hours)| hours * self.hunts[place].pieces(item)).enumerate();
        pieces
            .filter(|(_, pieces)| *pieces > 0.0)
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(place, _)| place)
    }

    /// All that the plan's hunts give of an item.
    pub fn gathers(&self, plan: &Plan, item: ItemId) -> f64 {
        plan.hunts.iter().map(|&(place, hours)| hours * self.hunts[place].pieces(item)).sum()
    }
}

impl super::HuntingHour {
    /// Of an item, in an hour.
    pub fn pieces(&self, item: ItemId) -> f64 {
        self.hauls.iter().filter(|haul| haul.item == item).map(|haul| haul.pieces).sum()
    }

    /// That those come in.
    pub fn drops(&self, item: ItemId) -> f64 {
        self.hauls.iter().filter(|haul| haul.item == item).map(|haul| haul.drops).sum()
    }
}
