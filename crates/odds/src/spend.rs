//! The money that a chain spends before it ends.

use crate::kernels::add_scaled;
use crate::{Chain, Chance, Pace, TIE, gcd};

/// One move of a chain and what it costs.
#[derive(Clone, Copy, Debug)]
pub struct Purchase {
    pub from: usize,
    pub to: usize,
    pub chance: f64,
    pub price: f64,
}

/// A sum of money that suffices with some chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    pub amount: f64,
    /// The step that prices were rounded to, when the exact grid would be too fine.
    pub rounded_to: Option<f64>,
}

/// The most grid cells that a [`Spending`]'s scale may span.
const CELLS: f64 = 4000.0;

/// A move with its price in cells.
struct Paid {
    from: usize,
    to: usize,
    cells: usize,
    chance: f64,
}

/// The distribution of the spend, worked out as far as it is asked about.
///
/// Money is counted in the prices' common unit. If that is too fine, each price is split between its two
/// neighbours on a coarser grid, in the proportion that keeps its mean.
pub struct Spending {
    size: usize,
    start: usize,
    unit: f64,
    exact: bool,
    paid: Vec<Paid>,
    /// The mean visits to each state before anything is paid.
    visits: Vec<Vec<f64>>,
    /// Row `b` holds the chance, from each state, to end within `b` cells, and the chance not to.
    within: Vec<f64>,
    beyond: Vec<f64>,
}

impl Spending {
    /// `scale` is the size of the sums that will be asked about. It must be finite.
    pub fn new(size: usize, moves: &[Purchase], start: usize, scale: f64) -> Self {
        let exact = common_unit(moves).filter(|unit| scale / unit <= CELLS);
        let unit = exact.unwrap_or(scale.max(1e-3) / CELLS);
        let mut free = Chain::new(size);
        let mut paid = Vec::new();
        for &Purchase { from, to, chance, price } in moves.iter().filter(|purchase| purchase.chance > 0.0) {
            let cells = if exact.is_some() { (price / unit).round() } else { price / unit };
            for (cells, part) in [(cells.floor(), 1.0 - cells.fract()), (cells.floor() + 1.0, cells.fract())] {
                let chance = chance * part;
                if cells == 0.0 && to < size {
                    free.add(from, to, chance);
                } else if chance > 0.0 {
                    free.add(from, size, chance);
                    paid.push(Paid { from, to, cells: cells as usize, chance });
                }
            }
        }
        let one_each = (0..size).map(|state| (0..size).map(|other| f64::from(u8::from(other == state))).collect());
        let visits = free.totals(one_each.collect());
        let exact = exact.is_some() || moves.iter().all(|purchase| purchase.price == 0.0);
        Self { size, start, unit, exact, paid, visits, within: Vec::new(), beyond: Vec::new() }
    }

    /// The step that prices were rounded to, if they were.
    pub fn rounded_to(&self) -> Option<f64> {
        (!self.exact).then_some(self.unit)
    }

    /// The chance to spend `amount` or less.
    pub async fn within(&mut self, amount: f64, pace: &Pace) -> Chance {
        let cells = (amount / self.unit + 1e-9) as usize;
        while self.within.len() <= cells * self.size {
            self.add_row();
            pace.spend(2 * (self.size * self.size + self.paid.len())).await;
        }
        let at = cells * self.size + self.start;
        Chance::weighed(self.within[at], self.beyond[at])
    }

    /// The smallest budget that suffices with chance `share`. By Markov's inequality, `mean` bounds the search.
    pub async fn percentile(&mut self, share: f64, mean: f64, pace: &Pace) -> Budget {
        let mut cells = 0.0;
        while cells * self.unit <= mean / (1.0 - share)
            && self.within(cells * self.unit, pace).await.value() < share - TIE
        {
            cells += 1.0;
        }
        Budget { amount: cells * self.unit, rounded_to: self.rounded_to() }
    }

    fn add_row(&mut self) {
        let (size, budget) = (self.size, self.within.len() / self.size);
        for (rows, if_ended) in [(&mut self.within, 1.0), (&mut self.beyond, 0.0)] {
            let mut after_paying = vec![0.0; size];
            for paid in &self.paid {
                after_paying[paid.from] += paid.chance
                    * match budget.checked_sub(paid.cells) {
                        None => 1.0 - if_ended,
                        Some(_) if paid.to >= size => if_ended,
                        Some(left) => rows[left * size + paid.to],
                    };
            }
            rows.resize((budget + 1) * size, 0.0);
            for (visits, &chance) in self.visits.iter().zip(&after_paying).filter(|(_, chance)| **chance > 0.0) {
                add_scaled(&mut rows[budget * size..], visits, chance);
            }
        }
    }
}

/// The smallest budget that suffices with chance `share`. `mean` is the mean spend from `start`.
pub async fn spend_percentile(
    size: usize,
    moves: &[Purchase],
    start: usize,
    mean: f64,
    share: f64,
    pace: &Pace,
) -> Budget {
    if mean == 0.0 || !mean.is_finite() {
        return Budget { amount: mean, rounded_to: None };
    }
    Spending::new(size, moves, start, mean).percentile(share, mean, pace).await
}

/// The largest unit that divides every price, if prices are whole thousandths.
fn common_unit(moves: &[Purchase]) -> Option<f64> {
    let mut unit = 0;
    for thousandths in moves.iter().map(|purchase| purchase.price * 1000.0) {
        if (thousandths - thousandths.round()).abs() > 1e-6 {
            return None;
        }
        unit = gcd(unit, thousandths.round() as u64);
    }
    (unit > 0).then_some(unit as f64 / 1000.0)
}
