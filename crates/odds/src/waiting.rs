use crate::{Chain, Chance, Pace, TIE};

/// How many moves a chain takes to end. Built by repeated squaring, so 10¹⁶ moves cost about fifty products.
pub struct Waiting {
    /// Entry `k` makes `2^k` moves at once.
    leaps: Vec<Chain>,
    start: Vec<f64>,
    ever: f64,
    /// Whether a run can be of any length.
    loops: bool,
}

impl Waiting {
    /// Covers `horizon` moves, and enough more for every percentile up to 99.9.
    pub async fn new(chain: Chain, start: usize, horizon: f64, pace: &Pace) -> Self {
        const MOST_LEAPS: usize = 1000;
        let size = chain.size();
        let ever = chain.clone().totals(vec![chain.exits()])[0][start];
        let enough = (ever * (1.0 - TIE)).min(0.999);
        let mut weights = vec![0.0; size + 1];
        weights[start] = 1.0;
        // A run that outlasts the number of states has been round a loop.
        let late = (0..size).fold(weights.clone(), |weights, _| chain.advance(&weights));
        let loops = late[..size].iter().any(|&weight| weight > 0.0);
        let (mut leaps, mut reach) = (vec![chain], 1.0);
        while let Some(last) = leaps.last().filter(|last| reach < horizon || last.row(start)[size] < enough) {
            if leaps.len() == MOST_LEAPS {
                break;
            }
            leaps.push(last.squared());
            reach *= 2.0;
            pace.spend(size * size * size).await;
        }
        Self { leaps, start: weights, ever, loops }
    }

    pub fn within(&self, moves: f64) -> Chance {
        let (mut weights, mut left) = (self.start.clone(), moves);
        for (length, leap) in self.longest_first() {
            if left >= length {
                weights = leap.advance(&weights);
                left -= length;
            }
        }
        let ended = weights.pop().unwrap_or(0.0);
        Chance::weighed(ended, weights.iter().sum()).uncertain_if(self.loops)
    }

    /// The fewest moves whose cumulative chance reaches `share`; infinite if none does.
    pub fn percentile(&self, share: f64) -> f64 {
        if self.ever < share - TIE {
            return f64::INFINITY;
        }
        let (mut weights, mut moves) = (self.start.clone(), 0.0);
        for (length, leap) in self.longest_first() {
            let next = leap.advance(&weights);
            if next[leap.size()] < share - TIE {
                weights = next;
                moves += length;
            }
        }
        moves + 1.0
    }

    fn longest_first(&self) -> impl Iterator<Item = (f64, &Chain)> {
        self.leaps.iter().enumerate().rev().map(|(power, leap)| (2f64.powi(power as i32), leap))
    }
}
