//! The linear programme: the fewest hours in which, for adena and for every item, what is owned, gathered, bought and
//! made is at least what is spent, sold and wanted.

use super::economy::Economy;
use crate::catalogue::ItemId;
use crate::items::crafting::{ByItem, listed};
use crate::items::world::ADENA;
use microlp::{ComparisonOp, OptimizationDirection, Problem, Solution, Variable};
use std::collections::BTreeMap;

const ANY: (f64, f64) = (0.0, f64::INFINITY);
/// A smaller amount is the solver's rounding.
pub(super) const NOISE: f64 = 1e-9;

/// Means, so no count need be whole.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub hours: f64,
    /// The hours of each of the economy's hunts that is used, by its place there.
    pub hunts: Vec<(usize, f64)>,
    /// The same for the attempts at its trades.
    pub trades: Vec<(usize, f64)>,
    /// What is gathered and not sold.
    pub kept: ByItem,
    /// How many portions are still to find.
    pub to_find: f64,
    /// The hours that one more of an item would save.
    pub worths: ByItem,
    /// Gear that the hunts give as its crystals, each with that crystal.
    pub scrap: Vec<(ItemId, ItemId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    NoWay,
    /// The amounts are too far apart for the solver.
    Numerical,
}

/// The terms of each item's balance.
#[derive(Default)]
struct Ledger(BTreeMap<ItemId, BTreeMap<Variable, f64>>);

impl Ledger {
    fn enter(&mut self, item: ItemId, variable: Variable, amount: f64) {
        *self.0.entry(item).or_default().entry(variable).or_default() += amount;
    }
}

fn solved(problem: &Problem) -> Result<Solution, Unsolved> {
    match problem.solve() {
        Ok(outcome) => outcome.into_solution().map_err(|_| Unsolved::Numerical),
        Err(microlp::Error::Infeasible) => Err(Unsolved::NoWay),
        Err(_) => Err(Unsolved::Numerical),
    }
}

impl Economy {
    /// The share of a portion that one piece is. A portion is what one use of it takes, so that a recipe and its
    /// seventeen blades weigh alike.
    fn portion_of(&self, item: ItemId) -> f64 {
        let uses = self.trades.iter().flat_map(|trade| &trade.materials).chain(&self.wanted);
        1.0 / uses.filter(|(used, _)| *used == item).map(|(_, count)| *count).fold(1.0, f64::max)
    }

    /// A variable for each trade. Each portion that is found costs `finding`.
    fn enter_trades(&self, problem: &mut Problem, finding: f64) -> (Vec<Variable>, Ledger) {
        let mut ledger = Ledger(self.wanted.iter().map(|(item, _)| (*item, BTreeMap::new())).collect());
        let mut variables = Vec::new();
        for trade in &self.trades {
            let attempts =
                problem.add_var(if trade.is_finding() { finding * self.portion_of(trade.product) } else { 0.0 }, ANY);
            ledger.enter(trade.product, attempts, trade.mean());
            for &(material, count) in &trade.materials {
                ledger.enter(material, attempts, -count);
            }
            variables.push(attempts);
        }
        (variables, ledger)
    }

    fn lacking(&self, item: ItemId) -> f64 {
        listed(&self.wanted, item).unwrap_or(0.0) - self.owns(item)
    }

    /// However long it takes, so that whatever can be gathered is free.
    fn fewest_to_find(&self) -> Result<f64, Unsolved> {
        if !self.trades.iter().any(|trade| trade.is_finding()) {
            return Ok(0.0);
        }
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        let (_, Ledger(mut balances)) = self.enter_trades(&mut problem, 1.0);
        for item in self.hunts.iter().flat_map(|hunt| &hunt.hauls).map(|haul| haul.item).chain([ADENA]) {
            balances.remove(&item);
        }
        for (item, terms) in balances {
            problem.add_constraint(terms, ComparisonOp::Ge, self.lacking(item));
        }
        Ok(solved(&problem)?.objective())
    }

    /// Adena is left out if no hunt earns any, and the list then says how much is still to find.
    pub fn plan(&self) -> Result<Plan, Unsolved> {
        let to_find = self.fewest_to_find()?;
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        let (attempts, mut ledger) = self.enter_trades(&mut problem, 0.0);
        let findings = self.trades.iter().zip(&attempts).filter(|(trade, _)| trade.is_finding());
        let findings: Vec<_> = findings.map(|(trade, pieces)| (*pieces, self.portion_of(trade.product))).collect();
        problem.add_constraint(findings, ComparisonOp::Le, if to_find > NOISE { to_find * (1.0 + NOISE) } else { 0.0 });

        let (mut hours, mut gathered) = (Vec::new(), Ledger::default());
        for hunt in &self.hunts {
            let spent = problem.add_var(1.0, ANY);
            ledger.enter(ADENA, spent, self.worth(hunt));
            for haul in &hunt.hauls {
                gathered.enter(haul.item, spent, haul.pieces);
            }
            hours.push(spent);
        }
        // All that is gathered counts as sold, and what is kept gives up its price. Nothing else is ever sold.
        let mut kept = Vec::new();
        for (item, terms) in gathered.0 {
            let pieces = problem.add_var(0.0, ANY);
            problem.add_constraint(terms.into_iter().chain([(pieces, -1.0)]), ComparisonOp::Ge, 0.0);
            ledger.enter(item, pieces, 1.0);
            ledger.enter(ADENA, pieces, -self.sale_prices[&item]);
            kept.push((item, pieces));
        }
        if self.richest().is_none() {
            ledger.0.remove(&ADENA);
        }
        let balance = |(item, terms)| (item, problem.add_constraint(terms, ComparisonOp::Ge, self.lacking(item)));
        let balances: Vec<_> = ledger.0.into_iter().map(balance).collect();

        let solution = solved(&problem)?;
        let used = |variables: &[Variable]| -> Vec<(usize, f64)> {
            let values = variables.iter().map(|variable| solution.var_value(*variable));
            values.enumerate().filter(|(_, value)| *value > 0.0).collect()
        };
        let hunts = used(&hours);
        Ok(Plan {
            hours: hunts.iter().map(|(_, hours)| hours).sum::<f64>() + 0.0,
            hunts,
            trades: used(&attempts).into_iter().filter(|(_, attempts)| *attempts > NOISE).collect(),
            kept: kept.into_iter().map(|(item, pieces)| (item, solution.var_value(pieces))).collect(),
            to_find: if to_find > NOISE { to_find } else { 0.0 },
            worths: balances.into_iter().filter_map(|(item, row)| Some((item, solution.dual(row)?))).collect(),
            scrap: Vec::new(),
        })
    }
}

impl Plan {
    /// Fewer things to find come before fewer hours.
    pub fn beats(&self, other: &Self) -> bool {
        let is_tie = (self.to_find - other.to_find).abs() <= 1e-6 * self.to_find;
        if is_tie { self.hours < other.hours } else { self.to_find < other.to_find }
    }
}
