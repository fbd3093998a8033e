use crate::kernels::add_scaled;
use crate::{Pace, finish};

/// An absorbing Markov chain. State number `size` is the end.
///
/// ```
/// // Tosses until two heads in a row. The state counts the heads so far.
/// let mut chain = odds::Chain::new(2);
/// for heads in 0..2 {
///     chain.add(heads, heads + 1, 0.5);
///     chain.add(heads, 0, 0.5);
/// }
/// let tosses = chain.totals(vec![vec![1.0, 1.0]]);
/// assert_eq!(tosses[0][0], 6.0);
/// ```
#[derive(Clone, Debug)]
pub struct Chain {
    size: usize,
    /// Row-major, `size` rows of `size + 1` chances.
    moves: Vec<f64>,
}

impl Chain {
    pub fn new(size: usize) -> Self {
        Self { size, moves: vec![0.0; size * (size + 1)] }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Adds a move. Any `to` from `size` up ends the chain.
    pub fn add(&mut self, from: usize, to: usize, chance: f64) {
        self.moves[from * (self.size + 1) + to.min(self.size)] += chance;
    }

    pub(crate) fn row(&self, from: usize) -> &[f64] {
        &self.moves[from * (self.size + 1)..][..self.size + 1]
    }

    /// The chance to end on the next move, from each state. As a reward it totals to the chance of ever ending.
    pub fn exits(&self) -> Vec<f64> {
        (0..self.size).map(|state| self.row(state)[self.size]).collect()
    }

    /// For each list of rewards per visit, the expected total from every state; infinite if the chain can collect
    /// for ever.
    ///
    /// States are eliminated from the top. The chance to leave a state is the sum of its ways out, never
    /// `1 − stay` (the Grassmann–Taksar–Heyman method).
    pub fn totals(self, rewards: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
        finish(self.paced_totals(rewards, &Pace::default()))
    }

    /// The same, for a chain with thousands of states.
    pub async fn paced_totals(mut self, mut rewards: Vec<Vec<f64>>, pace: &Pace) -> Vec<Vec<f64>> {
        let size = self.size;
        for state in (0..size).rev() {
            pace.spend(20 * state).await;
            let (lower, rest) = self.moves.split_at_mut(state * (size + 1));
            let row = &mut rest[..=size];
            let leave = row[..state].iter().sum::<f64>() + row[size];
            for reward in rewards.iter_mut().filter(|reward| reward[state] > 0.0) {
                reward[state] = if leave > 0.0 { reward[state] / leave } else { f64::INFINITY };
            }
            if leave > 0.0 {
                row.iter_mut().for_each(|chance| *chance /= leave);
            } else {
                row[size] = 1.0;
            }
            for (other, other_row) in lower.chunks_mut(size + 1).enumerate() {
                let enters = other_row[state];
                if enters > 0.0 {
                    add_scaled(other_row, &row[..state], enters);
                    other_row[size] += enters * row[size];
                    rewards.iter_mut().for_each(|reward| reward[other] += enters * reward[state]);
                }
            }
        }
        for reward in &mut rewards {
            for state in 0..size {
                pace.spend(2 * state).await;
                let onward = self.row(state)[..state].iter().zip(reward.iter()).filter(|(chance, _)| **chance > 0.0);
                let later: f64 = onward.map(|(chance, total)| chance * total).sum();
                reward[state] += later;
            }
        }
        rewards
    }

    /// The same walk from `start`, in which only moves out of the `counted` states take time. It starts in a new
    /// last state, whose one move is extra.
    pub fn counting(&self, start: usize, counted: &dyn Fn(usize) -> bool) -> Self {
        let mut chain = Self::new(self.size + 1);
        chain.add(self.size, start, 1.0);
        for from in 0..self.size {
            for (to, &chance) in self.row(from).iter().enumerate() {
                chain.add(from, if to == self.size { chain.size } else { to }, chance);
            }
        }
        for skipped in (0..self.size).filter(|&state| !counted(state)) {
            let mut onward = chain.row(skipped).to_vec();
            onward[skipped] = 0.0;
            let leave: f64 = onward.iter().sum();
            for row in chain.moves.chunks_mut(self.size + 2).filter(|_| leave > 0.0) {
                let enters = std::mem::take(&mut row[skipped]);
                add_scaled(row, &onward, enters / leave);
            }
        }
        chain
    }

    /// Where `weights` (one per state, then the end) stand after one move.
    pub(crate) fn advance(&self, weights: &[f64]) -> Vec<f64> {
        let mut next = vec![0.0; self.size + 1];
        next[self.size] = weights[self.size];
        for (state, &weight) in weights[..self.size].iter().enumerate().filter(|(_, weight)| **weight > 0.0) {
            add_scaled(&mut next, self.row(state), weight);
        }
        next
    }

    /// Two moves as one. Rows are rescaled to 1, or rounding would double with every squaring.
    pub(crate) fn squared(&self) -> Self {
        let mut moves = Vec::with_capacity(self.moves.len());
        for state in 0..self.size {
            let row = self.advance(self.row(state));
            let total: f64 = row.iter().sum();
            moves.extend(row.iter().map(|chance| chance / total));
        }
        Self { size: self.size, moves }
    }
}
