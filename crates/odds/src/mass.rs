use crate::kernels::{add_scaled, convolve};

/// Probability spread over a window of whole numbers. It need not sum to 1: solvers move it around in place.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mass {
    start: usize,
    cells: Vec<f64>,
}

/// A NaN counts as heavy, so that it reaches the answer and is caught there.
fn outweighs(weight: f64, floor: f64) -> bool {
    weight > floor || weight.is_nan()
}

impl Mass {
    pub fn at(value: usize, weight: f64) -> Self {
        Self { start: value, cells: vec![weight] }
    }

    pub fn from_cells(start: usize, cells: Vec<f64>) -> Self {
        Self { start, cells }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The width of the window, which is what an operation on it costs.
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn start(&self) -> usize {
        self.start
    }

    pub fn end(&self) -> usize {
        self.start + self.cells.len()
    }

    pub fn total(&self) -> f64 {
        self.cells.iter().fold(0.0, |sum, cell| sum + cell)
    }

    pub fn get(&self, value: usize) -> f64 {
        value.checked_sub(self.start).and_then(|index| self.cells.get(index)).copied().unwrap_or(0.0)
    }

    /// Each value that has weight, in order.
    pub fn iter(&self) -> impl Iterator<Item = (usize, f64)> + '_ {
        (self.start..).zip(self.cells.iter().copied()).filter(|&(_, weight)| outweighs(weight, 0.0))
    }

    /// Widens the window to cover `from..to` and returns those cells.
    fn window(&mut self, from: usize, to: usize) -> &mut [f64] {
        if self.cells.is_empty() {
            self.start = from;
        } else if from < self.start {
            let mut cells = vec![0.0; self.start - from];
            cells.extend_from_slice(&self.cells);
            *self = Self { start: from, cells };
        }
        if to > self.end() {
            self.cells.resize(to - self.start, 0.0);
        }
        &mut self.cells[from - self.start..to - self.start]
    }

    pub fn add_at(&mut self, value: usize, weight: f64) {
        if outweighs(weight, 0.0) {
            self.window(value, value + 1)[0] += weight;
        }
    }

    /// Each weight moved to `change` of its value. `change` must never decrease.
    pub fn mapped(&self, change: impl Fn(usize) -> usize) -> Self {
        if self.is_empty() {
            return Self::default();
        }
        let start = change(self.start);
        let mut cells = vec![0.0; change(self.end() - 1) + 1 - start];
        for (value, weight) in (self.start..).zip(&self.cells) {
            cells[change(value) - start] += weight;
        }
        Self { start, cells }
    }

    /// Adds `other × factor`.
    pub fn add(&mut self, other: &Self, factor: f64) {
        if outweighs(factor, 0.0) && !other.is_empty() {
            add_scaled(self.window(other.start, other.end()), &other.cells, factor);
        }
    }

    /// Adds `source × factor` moved up by each value of `steps`. Returns the weight that reached `limit`, which is
    /// left out.
    pub fn add_moved(&mut self, source: &Self, steps: &Self, factor: f64, limit: usize) -> f64 {
        if source.is_empty() || steps.is_empty() || factor == 0.0 {
            return 0.0;
        }
        let from = source.start + steps.start;
        let to = (source.end() + steps.end() - 1).min(limit);
        if from < to {
            convolve(self.window(from, to), &source.cells, &steps.cells, factor);
        }
        let (mut reached, mut tail, mut edge) = (0.0, 0.0, source.cells.len());
        for (step, &weight) in (steps.start..).zip(&steps.cells) {
            while edge > 0 && source.start + edge - 1 + step >= limit {
                edge -= 1;
                tail += source.cells[edge];
            }
            reached += weight * tail;
        }
        reached * factor
    }

    /// Drops cells lighter than `floor` from both ends, and returns their weight.
    pub fn trim(&mut self, floor: f64) -> f64 {
        let keep = |cell: &f64| outweighs(*cell, floor);
        let end = self.cells.iter().rposition(keep).map_or(0, |last| last + 1);
        let mut dropped: f64 = self.cells.drain(end..).sum();
        let first = self.cells.iter().position(keep).unwrap_or(0);
        dropped += self.cells.drain(..first).sum::<f64>();
        self.start += first;
        dropped
    }

    /// Scaled to sum to 1, unless there is no weight at all.
    pub(crate) fn scaled_to_one(mut self) -> Option<Self> {
        self.trim(0.0);
        let total = self.total();
        self.cells.iter_mut().for_each(|cell| *cell /= total);
        outweighs(total, 0.0).then_some(self)
    }
}
