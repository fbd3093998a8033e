//! One step of backward induction: the best of several gambles, given what each outcome is worth.

/// A choice in one state, and the states that it leads to.
#[derive(Clone, Copy, Debug)]
pub struct Gamble {
    pub from: usize,
    pub fails: f64,
    /// After a success, one for each of its shares.
    pub won: [usize; 3],
    pub lost: usize,
}

impl Gamble {
    /// `after` has each state's chance to win in the end. `shares` sum to 1.
    ///
    /// A sure thing comes to exactly 1, and nothing else does.
    #[inline]
    pub fn chance(&self, shares: &[f64], after: &[f64]) -> f64 {
        let first = after[self.won[0]];
        let others = shares.iter().zip(self.won).skip(1).map(|(share, state)| share * (after[state] - first));
        let won = if shares.len() > 1 { first + others.sum::<f64>() } else { first };
        let loss = self.fails * (won - after[self.lost]);
        let chance = won - loss;
        if chance == 1.0 && loss > 0.0 { 1.0 - f64::EPSILON } else { chance }
    }

    /// Raises each state's `best` chance to that of its gambles.
    #[inline(never)]
    pub fn take_best(gambles: &[Self], shares: &[f64], after: &[f64], best: &mut [f64]) {
        for gamble in gambles {
            let (chance, best) = (gamble.chance(shares, after), &mut best[gamble.from]);
            *best = if chance > *best { chance } else { *best };
        }
    }
}
