//! Percentiles of the money that a chain spends before it ends.

use crate::{Chain, Pace, TIE, gcd};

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

/// The most grid cells that the mean spend may span.
const CELLS: f64 = 4000.0;

/// The smallest budget that suffices with chance `share`. `mean` is the mean spend from `start`.
///
/// Money is counted in the prices' common unit. If that is too fine, each price is split between its two
/// neighbours on a coarser grid, in the proportion that keeps its mean.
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
    let exact = common_unit(moves).filter(|unit| mean / unit <= CELLS);
    let unit = exact.unwrap_or(mean / CELLS);
    let mut free = Chain::new(size);
    let mut paid = Vec::new();
    for purchase in moves.iter().filter(|purchase| purchase.chance > 0.0) {
        let cells = if exact.is_some() { (purchase.price / unit).round() } else { purchase.price / unit };
        for (cells, part) in [(cells.floor(), 1.0 - cells.fract()), (cells.floor() + 1.0, cells.fract())] {
            let chance = purchase.chance * part;
            if cells == 0.0 && purchase.to < size {
                free.add(purchase.from, purchase.to, chance);
            } else if chance > 0.0 {
                free.add(purchase.from, size, chance);
                paid.push((purchase.from, purchase.to, cells as usize, chance));
            }
        }
    }
    let one_each = (0..size).map(|state| (0..size).map(|other| f64::from(u8::from(other == state))).collect());
    let visits = free.totals(one_each.collect());

    // Row b holds the chance to end within b cells, from each state. Markov's inequality bounds the search.
    let mut ends: Vec<f64> = Vec::new();
    let mut budget = 0;
    while budget as f64 <= mean / unit / (1.0 - share) {
        add_row(&mut ends, size, &paid, &visits);
        if ends[budget * size + start] >= share - TIE {
            break;
        }
        budget += 1;
        pace.spend(size * size + paid.len()).await;
    }
    Budget { amount: budget as f64 * unit, rounded_to: exact.is_none().then_some(unit) }
}

fn add_row(ends: &mut Vec<f64>, size: usize, paid: &[(usize, usize, usize, f64)], visits: &[Vec<f64>]) {
    let budget = ends.len() / size;
    let mut after_paying = vec![0.0; size];
    for &(from, to, cells, chance) in paid.iter().filter(|paid| paid.2 <= budget) {
        after_paying[from] += chance * if to >= size { 1.0 } else { ends[(budget - cells) * size + to] };
    }
    ends.resize((budget + 1) * size, 0.0);
    for (visits, &chance) in visits.iter().zip(&after_paying).filter(|(_, chance)| **chance > 0.0) {
        crate::kernels::add_scaled(&mut ends[budget * size..], visits, chance);
    }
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
